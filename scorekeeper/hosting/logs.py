"""Keeps secrets and endless repeats out of the log."""

import logging
import re
import traceback
from collections.abc import Iterator
from typing import Any

# Published rules and shared standings have a secret in their path, and a database error may quote
# a stored one.
_SECRETS = re.compile(
    r"(?<=/published/)[\w-]+|(?<=/standings/)\w{32}|(?<=\)=\()[^)]*|(?<=Failing row contains ).*"
)
# An error that is raised under these may quote the cards of a game in play.
_HOLDS_CARDS = ("rules.play.", "scorekeeper.play.")


class RedactingFormatter(logging.Formatter):
    """Removes invitation links and other secrets from log lines."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security"):
            # A stranger's odd request is worth a line, not a traceback.
            record.exc_info = None
        if record.exc_info:
            # Another handler may have left its own wording there.
            record.exc_text = None
        return _SECRETS.sub("…", super().format(record))

    def formatException(self, ei: Any) -> str:
        """Writes a traceback. One from dealt play has each error's kind, and not its message."""
        errors = list(_with_causes(ei[1]))
        if any(map(_may_name_cards, errors)):
            return "\n".join(map(_without_message, reversed(errors)))
        return super().formatException(ei)


def _may_name_cards(error: BaseException) -> bool:
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    return any(frame.f_globals.get("__name__", "").startswith(_HOLDS_CARDS) for frame in frames)


def _without_message(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__))
    kind = f"{type(error).__name__}: its message is left out, as it may name hidden cards."
    return f"Traceback (most recent call last):\n{frames}{kind}"


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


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
