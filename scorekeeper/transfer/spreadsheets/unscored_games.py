"""One game's figures, gathered from its lines."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rules.game_file import MAX_ROUNDS_PLAYED
from scorekeeper.store.names import name_key
from scorekeeper.transfer.cells import read_names
from scorekeeper.transfer.limits import Unreadable
from scorekeeper.transfer.spreadsheets.layouts import Layout
from scorekeeper.transfer.spreadsheets.lines import Line, Mark, Written, says_yes

Players = frozenset[str]
_TOO_MANY = 1000


@lru_cache(maxsize=4096)
def players_of(names: tuple[str, ...]) -> Players:
    return frozenset(map(name_key, names))


@dataclass(slots=True)
class DraftSide:
    names: tuple[str, ...]
    rounds: dict[int, list[Mark]] = field(default_factory=dict)
    # Rows of totals, each with the round that it follows.
    totals: list[tuple[int, Mark]] = field(default_factory=list)


@dataclass(slots=True)
class Draft:
    """One game's figures, not yet checked."""

    layout: Layout
    row: int
    date: Written | None
    game: str = ""
    totals_only: bool = False
    sides: dict[Players, DraftSide] = field(default_factory=dict)
    # The round of each line, in order.
    rounds: list[int] = field(default_factory=list)
    details: list[tuple[str, str]] = field(default_factory=list)

    @property
    def where(self) -> str:
        return self.layout.where(self.row)

    def add(self, line: Line, number: int) -> None:
        self.details += line.details
        if not line.sums:
            self.rounds.append(number)
        for names, marks in line.sides.items():
            side = self.sides.setdefault(players_of(names), DraftSide(names))
            # A bonus for the whole game goes with its last round.
            last = max((mark.round or 0 for mark in marks), default=0)
            for mark in [*marks, *_went_out(line, names)]:
                if mark.use in ("bonus", "penalty") and not (line.sums or mark.round) and last:
                    side.rounds.setdefault(last, []).append(mark)
                elif line.sums or (self.layout.has_round_columns and not mark.round):
                    side.totals.append((number if line.sums else MAX_ROUNDS_PLAYED, mark))
                else:
                    side.rounds.setdefault(mark.round or number, []).append(mark)
            if max(len(self.sides), len(side.totals), len(side.rounds.get(number, ()))) > _TOO_MANY:
                raise Unreadable(f"{self.where}: This game never seems to end. Mark where it does.")

    def has(self, line: Line, number: int, *, same: bool = False) -> bool:
        """True if one of the line's figures is there already, or with `same`, if all are."""
        if same:
            return all(
                (side := self.sides.get(players_of(names)))
                and mark[:2] in (kept[:2] for kept in side.rounds.get(number, ()))
                for names, marks in line.sides.items()
                for mark in marks
            )
        return any(
            (kept.column, kept.use) == (mark.column, mark.use)
            and mark.use not in ("bonus", "penalty")
            for names, marks in line.sides.items()
            if (side := self.sides.get(players_of(names)))
            for kept in side.rounds.get(number, ())
            for mark in marks
        )


def _went_out(line: Line, names: tuple[str, ...]) -> Iterator[Mark]:
    for use, text in line.details:
        ticked = len(line.sides) == 1 and says_yes(text)
        if use == "went-out" and (ticked or players_of(read_names(text)) & players_of(names)):
            yield Mark("went-out", 1, None, line.row, -1)
