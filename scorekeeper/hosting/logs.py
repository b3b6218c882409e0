"""Keeps secrets and endless repeats out of the log."""

import logging
import re

# Published rules and shared standings have a secret in their path, and a database error may quote
# a stored one.
_SECRETS = re.compile(
    r"(?<=/published/)[\w-]+|(?<=/standings/)\w{32}|(?<=\)=\()[^)]*|(?<=Failing row contains ).*"
)


class RedactingFormatter(logging.Formatter):
    """Removes invitation links and other secrets from log lines."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security"):
            # A stranger's odd request is worth a line, not a traceback.
            record.exc_info = None
        return _SECRETS.sub("…", super().format(record))


class OnceAMinute(logging.Filter):
    """Drops a line that was already logged this minute, so that a lasting fault floods nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._minute = 0
        self._logged: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        if (minute := int(record.created // 60)) != self._minute:
            self._minute, self._logged = minute, set()
        line = record.getMessage()
        is_new = line not in self._logged
        self._logged.add(line)
        return is_new
