"""Records. Whoever set one first keeps it until it is beaten, not just equalled."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from rules.text.words import counted, format_number, listed
from scorekeeper.stats.careers import Career
from scorekeeper.stats.results import Person, Result, SideResult

# A figure, and the side or the player that made it.
Claim = tuple[int, SideResult | Person]
_value = itemgetter(0)


class Kind(NamedTuple):
    label: str
    words: Callable[[int], str] = format_number
    lowest: bool = False
    # Pages name the holder, and cheer a new record, only where it is one to be proud of.
    is_an_honour: bool = True


# No lambdas: records are pickled on their way from a worker.
def _behind(points: int) -> str:
    return f"{format_number(points)} behind"


def _margin(points: int) -> str:
    return f"by {format_number(points)}" if points else "a tie"


def _wins(wins: int) -> str:
    return counted(wins, "win")


BEST_ROUND = Kind("Best round")
WORST_ROUND = Kind("Worst round", lowest=True, is_an_honour=False)
MOST_BOOKS = Kind("Most books in a round")
BEST_GAME = Kind("Best game")
BIGGEST_COMEBACK = Kind("Biggest comeback", _behind)
CLOSEST_FINISH = Kind("Closest finish", _margin, lowest=True)
LONGEST_STREAK = Kind("Longest streak", _wins)


@dataclass(frozen=True, slots=True)
class RecordValue:
    value: int
    holder: str
    game_id: int
    date: datetime.date | None


@dataclass(frozen=True, slots=True)
class Record:
    kind: Kind
    mark: RecordValue
    beaten: RecordValue | None

    @property
    def words(self) -> str:
        return self.kind.words(self.mark.value)

    @property
    def shown_holder(self) -> str:
        return self.mark.holder if self.kind.is_an_honour else "It happens to us all"

    @property
    def beaten_words(self) -> str:
        return self.kind.words(self.beaten.value) if self.beaten else ""


class RecordBook:
    """The records among games that can be compared."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self.games = 0
        self._records: dict[Kind, Record | None] = dict.fromkeys(kinds)

    @property
    def records(self) -> list[Record]:
        return [record for record in self._records.values() if record]

    def offer(self, kind: Kind, claims: Sequence[Claim], result: Result) -> None:
        """Takes a game's best claim as the record, if it beats the one that stands.

        Call it at most once a game for each kind, so that what was beaten is another game's.
        """
        if not claims:
            return
        old = self._records[kind]
        best = (min if kind.lowest else max)(map(_value, claims))
        if old is None or (best < old.mark.value if kind.lowest else best > old.mark.value):
            holders = dict.fromkeys(holder.name for value, holder in claims if value == best)
            mark = RecordValue(best, self._in_words(holders), result.game_id, result.date)
            self._records[kind] = Record(kind, mark, old.mark if old else None)

    def _in_words(self, holders: Iterable[str]) -> str:
        return "; ".join(holders)


class RoundRecords(RecordBook):
    """The round records among games under one scoring."""

    def __init__(self) -> None:
        super().__init__((BEST_ROUND, WORST_ROUND, MOST_BOOKS))

    def add(self, result: Result) -> None:
        self.games += 1
        sides = _eligible(result.sides)
        points = [(each.points, side) for side in sides for each in side.rounds if each]
        books = [(each.books, s) for s in sides for each in s.rounds if each and each.books]
        self.offer(BEST_ROUND, points, result)
        self.offer(WORST_ROUND, points, result)
        self.offer(MOST_BOOKS, books, result)


class GameRecords(RecordBook):
    """The game records among games under one scoring and one ending."""

    def __init__(self) -> None:
        super().__init__((BEST_GAME, BIGGEST_COMEBACK, CLOSEST_FINISH))

    def add(self, result: Result) -> None:
        self.games += 1
        if not result.was_full_length:
            return
        stayed = [side for side in result.sides if side.contends]
        eligible = _eligible(stayed)
        meetings = [
            (winner, other)
            for winner in eligible
            if winner.won
            for other in stayed
            if other is not winner
        ]
        deficits = [
            (behind, winner) for winner, other in meetings if (behind := deficit(winner, other))
        ]
        margins = [(winner.total - other.total, winner) for winner, other in meetings]
        self.offer(BEST_GAME, [(side.total, side) for side in eligible], result)
        self.offer(BIGGEST_COMEBACK, deficits, result)
        self.offer(CLOSEST_FINISH, margins, result)


class StreakRecord(RecordBook):
    """The longest run of wins, which compares under any rules."""

    def __init__(self) -> None:
        super().__init__((LONGEST_STREAK,))

    def add(self, result: Result, careers: Sequence[Career]) -> None:
        """Offers the streaks of a game's players, whose `careers` already have the game."""
        self.games += 1
        regulars = [career for career in careers if not career.player.is_occasional]
        runs = [(career.streak, career.player) for career in regulars if career.streak > 1]
        self.offer(LONGEST_STREAK, runs, result)

    def _in_words(self, holders: Iterable[str]) -> str:
        return listed(holders)


def _eligible(sides: Sequence[SideResult]) -> list[SideResult]:
    """Picks the sides that can hold a record: not those of occasional players alone."""
    return [side for side in sides if side.regulars]


def deficit(winner: SideResult, other: SideResult) -> int:
    """Returns the furthest that `winner` was behind, after any round that both scored."""
    behind = furthest = 0
    for own, theirs in zip(winner.rounds, other.rounds, strict=True):
        behind += (theirs.points if theirs else 0) - (own.points if own else 0)
        if own and theirs and behind > furthest:
            furthest = behind
    return furthest
