"""One dealt round, from the shuffle to the tallies."""

from typing import Any

from rules.play.checks import check
from rules.play.moves import IllegalMove, Move
from rules.play.position import Position
from rules.play.table import Table
from rules.play.tallies import tally_of
from rules.play.turns import Played, make_move
from rules.play.view import PublicView, View
from rules.tally import Tally


class Deal:
    """A round in play. Make one with `deal` or `load`."""

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def table(self) -> Table:
        return self._position.table

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the round is over."""
        return self.table.turn

    def view(self, seat: int) -> View:
        return self._position.view(seat)

    def public_view(self) -> PublicView:
        """Returns what a watcher sees: the table, and no hand."""
        return self._position.public_view()

    def push(self, move: Move | str) -> Played:
        """Makes a move for the seat whose turn it is, or raises IllegalMove and changes nothing."""
        if (seat := self.turn) is None:
            raise IllegalMove("The round is over.")
        move = Move.read(move) if isinstance(move, str) else move
        view = self.view(seat)
        check(view, move)
        make_move(self._position, view, move)
        return Played(seat, move, view, self.view(seat))

    def tallies(self) -> list[Tally]:
        """Counts each side's round as it stands, hidden cards too."""
        return [tally_of(self._position, side) for side in range(len(self.table.sides))]

    def as_dict(self) -> dict[str, Any]:
        """Returns the whole position as plain data, for `load`. No player may be shown it."""
        return self._position.as_dict()
