"""Removes invitation links and other secrets from log lines."""

import logging
import re

# Published rules are the only secret in a path; a database error may quote a stored one.
_SECRETS = re.compile(r"(?<=/published/)[\w-]+|(?<=\)=\()[^)]*|(?<=Failing row contains ).*")


class RedactingFormatter(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security"):
            # A stranger's odd request is worth a line, not a traceback.
            record.exc_info = None
        return _SECRETS.sub("…", super().format(record))
