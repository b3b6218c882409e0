"""Which games' points can be compared, and what to call each such group."""

import datetime
from collections import Counter
from dataclasses import dataclass

from django.utils.formats import date_format

from scorekeeper.models import RulesCopy

UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class RuleGroup:
    """The rules of a game, as the stats group them.

    Rounds compare when `scoring` is equal, and whole games when `game` is.
    """

    name: str
    scoring: str
    game: str
    # How a game by them ends. Both are None when the rules are unknown.
    rounds: int | None = None
    target: int | None = None

    @classmethod
    def of(cls, copy: RulesCopy | None) -> "RuleGroup":
        if copy is None:
            return cls("Rules not known", UNKNOWN, UNKNOWN)
        end = copy.data["end"]
        fingerprints = copy.scoring_fingerprint, copy.game_fingerprint
        return cls(copy.name, *fingerprints, end.get("rounds"), end.get("target"))


class RuleNames:
    """Names groups of rules: renamed ones by their latest name, changed ones by when they ended."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[RuleGroup, datetime.date | None]] = {}

    def add(self, rules: RuleGroup, date: datetime.date | None) -> None:
        """Notes the rules of a game. Add games oldest first."""
        self._latest.pop(rules.game, None)
        self._latest[rules.game] = rules, date

    def of_games(self) -> dict[str, str]:
        """Returns names by game fingerprint, the last played first. No two are alike."""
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
