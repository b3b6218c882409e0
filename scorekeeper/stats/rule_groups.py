"""Which games' points can be compared, and what to call each such group."""

import datetime
from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from django.utils.formats import date_format

UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class PlayedBy:
    """Rounds compare when `scoring` is equal, and whole games when `game` is."""

    COLUMNS: ClassVar = ("name", "scoring_fingerprint", "game_fingerprint")

    name: str
    scoring: str
    game: str

    @classmethod
    def of(cls, name: str | None, scoring: str | None, game: str | None) -> "PlayedBy":
        """From a RulesCopy's `COLUMNS`, which are None for a game whose rules nobody knows."""
        return cls(name or "Rules not known", scoring or UNKNOWN, game or UNKNOWN)


class RuleNames:
    """Rules that were only renamed go by their latest name; changed rules say when they ended."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[PlayedBy, datetime.date | None]] = {}

    def add(self, rules: PlayedBy, date: datetime.date | None) -> None:
        """Oldest first."""
        self._latest.pop(rules.game, None)
        self._latest[rules.game] = rules, date

    def of_games(self) -> dict[str, str]:
        """By game fingerprint, the last played first. No two names are alike."""
        names = {}
        used: Counter[str] = Counter()
        for key, (rules, date) in reversed(self._latest.items()):
            name = rules.name
            if used[name] and date:
                name += f", until {date_format(date, 'M Y')}"
            used[name] += 1
            names[key] = f"{name} ({used[name]})" if used[name] > 1 else name
        return names

    def of_scoring(self, scoring: str) -> str:
        names = self.of_games().items()
        return " / ".join(name for key, name in names if self._latest[key][0].scoring == scoring)
