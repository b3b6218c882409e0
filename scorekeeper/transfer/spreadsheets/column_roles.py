"""What each column holds, once its values have been looked at too."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rules.text.dates import find_date, written_date
from rules.text.words import quoted
from scorekeeper.transfer.cells import read_names
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column, headed_columns
from scorekeeper.transfer.spreadsheets.derived_columns import (
    has_a_partner,
    leave_out_derived_columns,
)
from scorekeeper.transfer.spreadsheets.grid import letter, where
from scorekeeper.transfer.spreadsheets.headings import (
    ALSO_NAMES,
    FIGURES,
    plain,
    read_heading,
    round_number,
)
from scorekeeper.transfer.spreadsheets.tables import SCORE_SIZED, Table

_RESULT = re.compile(r"winn(ing|er)|los(ing|er)|top")


def read_columns(table: Table, reading: Reading) -> list[Column]:
    columns = list(headed_columns(table))
    for column in columns:
        choices = reading.choices.columns
        if use := choices.get(column.key) or choices.get(letter(column.index).lower()):
            column.chosen = True
            column.use, column.label = (
                ("score", column.text) if use == "side" else (use, column.label)
            )
    usual = max((column.size for column in columns if column.use != "date"), default=0)
    named = any(column.use == "name" and not column.is_numeric for column in columns)
    for column in columns:
        if not column.chosen:
            column.use = _settled(column, columns, table, usual, named)
            if column.use == "summary" and column.key == "max" and not named:
                place = where(table.sheet, table.header.number, column.index)
                reading.remark(
                    place, f"{quoted(column.text)} is taken for the highest score, and no player."
                )
    _find_rounds(columns)
    _number_the_openings(columns)
    _find_names(columns)
    if not any(column.use == "name" for column in columns):
        leave_out_derived_columns(columns, table, reading)
    for column in columns:
        if not column.use:
            _give_up_on(column, columns, table, reading)
    return columns


def _settled(
    column: Column, columns: Sequence[Column], table: Table, usual: float, named: bool
) -> str:
    """Returns the use that a column's values bear out.

    `usual` is the size of the table's scores.
    """
    use, small = column.use, column.size < min(SCORE_SIZED / 2, usual / 10)
    if plain(column.text) in ALSO_NAMES and not named and _is_a_players(column, columns, table):
        column.label = column.text
        return "score"
    if column.label and not named and column.is_numeric and _cuts_into_partners(column):
        column.label = column.text
        return "score"
    if _RESULT.fullmatch(column.side) and not named and _has_other_sides(columns):
        return "ignore"
    if use == "name" and column.is_numeric:
        column.label = column.text
        return "ignore" if small or named else "score"
    if use in ("winner", "loser") and any(other.use == "loser" for other in columns):
        return "ignore" if column.is_numeric else "name"
    if use == "opponent":
        scores = [other for other in columns if other.use in FIGURES and not other.round]
        theirs = len({c.side for c in scores}) > 1 or len({c.key for c in scores}) < len(scores)
        return "name" if theirs else "ignore"
    if use == "winner" and _has_own_score(column, columns):
        return "name"
    if use == "opening" and not _are_openings(column.figures):
        return "count" if column.is_numeric and not small else "ignore"
    if (
        use == "date"
        and not any(other.key == "month" for other in columns)
        and column.values
        and not any(map(re.compile(r"\d{2}|\d\W\d").search, column.values))
    ):
        return "ignore"
    if column.key == "year" and _has_only_years(columns, table):
        return "date"
    if use == "place" and column.mostly(round_number):
        return "ignore"
    if use == "went-out" and column.size >= SCORE_SIZED / 2:
        return "bonus"
    if use in ("books", "base") and column.figures and max(map(abs, column.figures)) < 30:
        return "books"
    if use == "books":
        return "bonus" if column.figures else "ignore"
    if use in FIGURES and column.values and not any(re.search(r"\d", v) for v in column.values):
        return "ignore"
    if use == "count" and column.key == "table" and (small or not column.is_numeric):
        # At a club, the table's number tells one night's games apart.
        return "game" if named and len(set(column.values)) > 1 else "ignore"
    if use:
        return use
    if column.values and column.mostly(find_date):
        return "date"
    if column.round or (column.caption and named):
        return "score"
    if column.label and not named and not _counts_rounds(column) and _may_be_a_side(column, usual):
        return "score"
    return ""


def _has_only_years(columns: Sequence[Column], table: Table) -> bool:
    """True if a year is all that says when each game was played."""
    titles = [table.sheet, *(cell for row in table.above for cell in row.cells)]
    return not any(map(find_date, titles)) and not any(
        c.use in ("date", "summary") or c.caption or c.mostly(find_date) for c in columns
    )


def _is_a_players(column: Column, columns: Sequence[Column], table: Table) -> bool:
    """True if a column headed Max is a player, not the row's highest score."""
    others = {figure for other in columns if other is not column for figure in other.figures}
    is_a_copy = {*column.figures} <= others
    named = [c for c in columns if c.label and c.is_numeric and plain(c.text) not in ALSO_NAMES]
    is_a_copy = is_a_copy and not has_a_partner(column, named, table)
    scored = column.is_numeric and max(map(abs, column.figures)) >= SCORE_SIZED
    return scored and not is_a_copy and not _are_openings(column.figures) and column.size < 20_000


def _cuts_into_partners(column: Column) -> bool:
    """True if one of our words is a partner's whole name, as in "Ann & Count"."""
    names = read_names(column.text)
    return (
        len(names) > 1
        and column.label.strip() != column.text
        and any(read_heading(name).use and not read_heading(name).label for name in names)
        and not all(read_heading(name).use for name in names)
    )


def _has_other_sides(columns: Sequence[Column]) -> bool:
    """True if there are sides other than the "Winning" and "Losing" of a score's heading."""
    return sum(c.is_numeric and c.label == c.text != "" for c in columns) > 1


def _has_own_score(column: Column, columns: Sequence[Column]) -> bool:
    return any(c.use in FIGURES and c.label.lower().startswith("win") for c in columns) and any(
        c.use == "name" or c.label.lower().startswith("los") for c in columns if c is not column
    )


def _may_be_a_side(column: Column, usual: float) -> bool:
    if not column.values:
        return True
    figures = column.figures
    if not figures:
        # A lone score that can't be read is still a score, and is refused in its place.
        return len(column.values) == 1 and bool(re.search(r"\d{3}", column.values[0]))
    steady = len(figures) > 2 and {b - a for a, b in pairwise(figures)} <= {0, 1} and any(figures)
    # Every card is worth a multiple of five; minutes, years and table numbers seldom all are.
    odd = any(figure % 5 for figure in figures)
    tiny = 0 < max(map(abs, figures)) < min(usual / 10, 300 if odd else SCORE_SIZED / 2)
    return column.is_numeric and not tiny and not (steady and odd)


def _are_openings(figures: list[int]) -> bool:
    return len(set(figures)) <= 6 and all(15 <= f <= 300 and f % 5 == 0 for f in figures)


def _counts_rounds(column: Column) -> bool:
    """True if a column goes 1, 2, 3, and perhaps starts again."""
    numbers = [number for value in column.values if (number := round_number(value))]
    labels = sum(read_heading(value).use in FIGURES for value in column.values)
    steps = all(b in (1, a, a + 1) for a, b in pairwise(numbers))
    enough = (len(numbers) + labels) * 3 >= len(column.values) * 2
    return bool(numbers) and numbers[0] == 1 and steps and enough


def _find_rounds(columns: Sequence[Column]) -> None:
    """Looks for the rounds' numbers among columns whose heading says nothing."""
    dates = next((column.values for column in columns if column.use == "date"), [])
    for column in columns:
        if column.use or not column.values:
            continue
        has_rounds = any(c.round or (c.use == "round" and c.text) for c in columns)
        numbers = [number for value in column.values if (number := round_number(value))]
        spelled = column.mostly(lambda value: read_heading(value).round)
        if column.mostly(lambda value: read_heading(value).use == "game"):
            column.use = "game"
        elif column.mostly(lambda value: read_heading(value).use in FIGURES) and not numbers:
            column.use = "label"
        elif spelled or (_counts_rounds(column) and not has_rounds):
            # Numbers that never start again may just count the rows.
            once = numbers.count(1) == 1 and not spelled
            games = (
                len(set(dates)) > 1 or len(numbers) > 12 or any(c.use == "game" for c in columns)
            )
            column.use = "ignore" if once and games and len(numbers) > 1 else "round"
        elif not column.label and _rise_like_openings(column):
            column.use = "opening"
        elif not column.text and column.index == columns[0].index and column.size > 20_000:
            column.use = "date" if column.mostly(written_date) else ""
    if not any(column.use == "round" or column.round for column in columns):
        for column in columns:
            if column.use == "opening" and not column.label and _rise_like_openings(column):
                column.use = "round"


def _number_the_openings(columns: Sequence[Column]) -> None:
    """Numbers the rounds, where their columns are headed 50, 90, 120 and 150."""
    openings = sorted({column.round for column in columns if column.round})
    if _are_openings(openings):
        for column in columns:
            column.round = column.round and openings.index(column.round) + 1


def _rise_like_openings(column: Column) -> bool:
    figures = column.figures
    order = sorted(set(figures))
    if len(order) < 3 or not _are_openings(figures) or figures[0] != order[0]:
        return False
    return all(order.index(b) in (0, order.index(a) + 1) for a, b in pairwise(figures)) and all(
        a != b for a, b in pairwise(figures)
    )


def _find_names(columns: Sequence[Column]) -> None:
    """Looks for names in the first column of words, where the headings have none."""
    if any(column.use == "name" for column in columns):
        return
    words = [c for c in columns if not c.use and c.values and not c.is_numeric]
    labels = {column.side for column in columns if column.use in FIGURES} - {""}
    if len(labels) > 1:
        # Home, Away, Home score, Away score; or Us, Our score, Them, Their score.
        scores = {c.index for c in columns if c.use in FIGURES and c.label != c.text}
        names = [c for c in words if c.side in labels or (c.label and c.index + 1 in scores)]
        if len(names) == len(labels) and all(len(c.values[0]) > 1 for c in names):
            for column in names:
                column.use = "name"
        return
    if words:
        words[0].use = "name"
        for column in columns:
            if not column.use and column.caption and column.is_numeric:
                column.use = "score"


def _give_up_on(column: Column, columns: Sequence[Column], table: Table, reading: Reading) -> None:
    place = where(table.sheet, table.header.number, column.index)
    column.use = "ignore"
    if not column.is_numeric:
        if not column.label or column is columns[0]:
            column.use = "label"
        elif any(abs(figure) >= SCORE_SIZED for figure in column.figures):
            reading.remark(place, f"{quoted(column.text)} is not used, though it has figures.")
    elif column.label:
        reading.remark(place, f"{quoted(column.text)} is not used, though it has figures.")
    elif column.size >= SCORE_SIZED and not _counts_rounds(column):
        left = next((other for other in columns if other.index == column.index - 1), None)
        if left and left.use == "score" and left.values[:1] == column.values[:1]:
            column.use, column.label, column.round = "running", left.label, left.round
        elif column.figures != sorted(column.figures) or len(column.figures) < 20:
            reading.refuse(place, "This column has figures but no heading. Say whose they are.")
