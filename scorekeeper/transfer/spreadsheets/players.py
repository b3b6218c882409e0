"""Asking whether a heading is a player. It may be a pot, or the gap between the scores."""

import re
from collections import Counter

from rules.text.words import quoted
from scorekeeper.store.names import name_key
from scorekeeper.transfer.cells import figure_in
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column, SideColumns
from scorekeeper.transfer.spreadsheets.tables import Table

_SAMPLE = 50
_MAX_SIDES_COMPARED = 30
_MAY_BE_MONEY = re.compile(
    r"(?i)\b((jack)?pot|kitty|pool|prizes?|purse|bank|bets?|ante|money|cash|winnings|paid)\b|[$£€]"
)


def confirmed(sides: list[SideColumns], table: Table, reading: Reading) -> list[SideColumns]:
    """Asks about each heading that may be no player, and drops those that the user says are not."""
    pairs = [side for side in sides if len(side.names) > 1]
    ours = reading.choices.known_names
    among = any(s.name_columns or not ours.isdisjoint(map(name_key, s.names)) for s in sides)
    can_compare = 2 < len(sides) <= _MAX_SIDES_COMPARED
    for side in sides:
        # With a base and a count of its own, a heading is no pot.
        column, *others = side.figures
        if others or column.chosen or not side.names or not column.values:
            continue
        is_known = not reading.known_names.isdisjoint(map(name_key, side.names))
        is_alone = can_compare and side not in pairs and _rows(column, pairs, table)
        if is_alone and column.label == column.text:
            question = f"Is {quoted(column.text)}, and any like it, a player with no partner?"
            if not is_known:
                reading.ask("alone", table.where(column.index), question)
            column.use = "ignore" if reading.answer("alone") == "ignore" else column.use
        elif not is_known and reading.answer("names") != "headings":
            is_odd = is_alone or (column.use == "running" != sides[0].figures[0].use)
            is_odd = is_odd or (len(side.names) == 1 and bool(_MAY_BE_MONEY.search(column.label)))
            is_last = can_compare and side is sides[-1] and side not in pairs
            if among or is_odd or (is_last and _is_worked_out(column, sides[:-1], table)):
                ask_if_a_player(column, table, reading, yes=column.use)
    _ask_about_unscored_partners(sides, table, reading)
    return [side for side in sides if side.figures[0].use != "ignore"]


def ask_if_a_player(column: Column, table: Table, reading: Reading, *, yes: str) -> None:
    question = f"Is {quoted(column.label)} a player? The family has nobody of that name."
    answers = {yes: "Yes, a new player", "ignore": "No: not used"}
    reading.ask_about(column.handle, table.where(column.index), question, answers)


def _ask_about_unscored_partners(sides: list[SideColumns], table: Table, reading: Reading) -> None:
    """Asks where every other column is empty, as it is when partners share a merged cell."""
    empty = [side.figures[0] for side in sides if not any(c.values for c in side.figures)]
    if len(empty) > 1 and empty == [side.figures[0] for side in sides[1::2]]:
        for column in (column for column in empty if not column.chosen):
            question = (
                f"{quoted(column.text)} has no scores. If partners share one, "
                "put both names in its heading, as in “Ann & Bo”, and send the file again."
            )
            answers = {"ignore": "They didn't play"}
            reading.ask_about(column.handle, table.where(column.index), question, answers)


def _is_worked_out(column: Column, others: list[SideColumns], table: Table) -> bool:
    """True if a column never changes, or is the sum, the gap, the most or the least of the rest."""
    rows = _rows(column, others, table)
    # Partners who have a column each repeat each other.
    if all(min(Counter([own, *beside]).values()) > 1 for own, beside in rows):
        return False
    is_steady = len(rows) > 1 and len({own for own, _ in rows}) == 1
    return is_steady or any(
        all((abs(own) if work_out is _gap else own) == work_out(beside) for own, beside in rows)
        for work_out in (sum, max, min, _gap)
    )


def _gap(scores: list[int]) -> int:
    return max(scores) - min(scores)


def _rows(column: Column, others: list[SideColumns], table: Table) -> list[tuple[int, list[int]]]:
    """Lists a column's figures, each with those of two or more other sides in its row."""
    rows = []
    for row in table.body[:_SAMPLE]:
        beside = [
            f for side in others if (f := figure_in(row.at(side.figures[0].index))) is not None
        ]
        if (own := figure_in(row.at(column.index))) is not None and len(beside) > 1:
            rows.append((own, beside))
    return rows
