"""A game's rounds, laid out to fit a phone whatever the number of sides."""

from dataclasses import dataclass

from rules.text.words import format_number, signed
from scorekeeper.games.board import Board, Cell, RoundRow, SideCard

# As many five-figure scores as fit beside a name on a phone.
ROUNDS_ACROSS = 4


@dataclass(frozen=True)
class Label:
    """What heads a row or a column: a side, in its colour, or a round, with its opening."""

    text: str
    note: str = ""
    colour: str = ""


@dataclass(frozen=True)
class GridCell:
    id: str
    url: str
    figure: str
    mark: str
    odd: bool
    # Base and count, where there is room for them.
    parts: str
    # All of it, with its side and round, for a screen reader.
    spoken: str

    @property
    def long(self) -> bool:
        """True for a figure that needs smaller type to fit a narrow column."""
        return len(self.figure) > len("12,345")


@dataclass(frozen=True)
class GridRow:
    label: Label
    # None where the side had no part in the round.
    cells: list[GridCell | None]


@dataclass(frozen=True)
class Grid:
    layout: str
    corner: str
    columns: list[Label]
    rows: list[GridRow]


def grids(board: Board) -> list[Grid]:
    """Lays out the rounds. Two sides go across; more go down, in a grid for each few rounds."""
    rounds, cards = board.rounds, board.cards
    if not rounds:
        return []
    if len(cards) <= 2:
        rows = [
            GridRow(_round(board, row), [_cell(row, card, roomy=True) for card in cards])
            for row in rounds
        ]
        return [Grid("sides-across", _corner(board), [_side(card) for card in cards], rows)]
    return [
        _sides_down(board, rounds[first : first + ROUNDS_ACROSS])
        for first in range(0, len(rounds), ROUNDS_ACROSS)
    ]


def _sides_down(board: Board, rounds: list[RoundRow]) -> Grid:
    rows = [
        GridRow(_side(card), [_cell(row, card, roomy=False) for row in rounds])
        for card in board.cards
    ]
    columns = [_round(board, row) for row in rounds]
    played = [row for row in rows if any(row.cells)]
    return Grid("sides-down", _corner(board), columns, played)


def _corner(board: Board) -> str:
    return "" if board.game.totals_only else "Round"


def _side(card: SideCard) -> Label:
    return Label(card.name, colour=f"colour-{card.side.position}")


def _round(board: Board, row: RoundRow) -> Label:
    if board.game.totals_only:
        return Label("Total")
    note = f"open {format_number(row.opening)}" if isinstance(row.opening, int) else ""
    return Label(str(row.number), note)


def _cell(row: RoundRow, card: SideCard, *, roomy: bool) -> GridCell | None:
    cell = next((cell for cell in row.cells if cell.side is card.side), None)
    if cell is None:
        return None
    figure, mark, parts = cell.figure, cell.mark, _parts(cell) if roomy else ""
    said = filter(None, [cell.name, figure, mark, "Check" if cell.odd else "", parts])
    return GridCell(
        id=f"score-{row.number}-{cell.side.pk}",
        url=cell.url,
        figure=figure,
        mark=mark,
        odd=cell.odd,
        parts=parts,
        spoken=f"{' '.join(said)}, round {row.number}",
    )


def _parts(cell: Cell) -> str:
    score = cell.score
    if score is None or score.base is None or score.count is None:
        return ""
    parts = f"base {format_number(score.base)}, count {format_number(score.count)}"
    return f"{parts}, adjusted {signed(score.adjustment)}" if score.adjustment else parts
