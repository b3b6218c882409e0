"""Each column's label: what the user has said, or else a guess from its heading and values."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise

from rules.text.dates import find_date
from rules.text.words import quoted
from scorekeeper.store.names import name_key
from scorekeeper.transfer.cells import error_message, figure_in, is_error, read_names
from scorekeeper.transfer.labels import FIGURES, PARTS, USES, split_use
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column, headed_columns
from scorekeeper.transfer.spreadsheets.grid import letter
from scorekeeper.transfer.spreadsheets.headings import (
    ALSO_NAMES,
    plain,
    read_heading,
    round_number,
)
from scorekeeper.transfer.spreadsheets.names import find_names
from scorekeeper.transfer.spreadsheets.players import ask_if_a_player
from scorekeeper.transfer.spreadsheets.tables import SCORE_SIZED, Table

_OPENINGS = {*range(15, 100, 5), *range(100, 301, 10)}


def read_columns(table: Table, reading: Reading) -> list[Column]:
    columns = list(headed_columns(table))
    _find_parts_under_sides(columns, table, reading)
    _take_labels(columns, table, reading)
    usual = max((column.size for column in columns if column.use != "date"), default=0)
    # Names that the user has given to side 1 or side 2 leave each side's column of scores as it is.
    numbered = any(column.side_number for column in columns if column.use == "name")
    numbered = numbered and not any(column.use in FIGURES for column in columns)
    named = not numbered and (
        any(column.use == "name" and not column.is_numeric for column in columns)
        or _names_are_in_cells(columns, table, reading)
    )
    for column in columns:
        if column.chosen:
            continue
        is_known = not column.use and name_key(column.label) in reading.known_names
        if is_known and column.is_numeric and not named:
            column.use = "score"
        else:
            column.use = _settled(column, columns, table, usual, named)
    _find_rounds(columns)
    _number_the_openings(columns)
    find_names(columns, table, reading)
    for column in [column for column in columns if column.use in ("", "extra")]:
        column.use = _unknown(column, columns, table, reading)
    return columns


def _take_labels(columns: Sequence[Column], table: Table, reading: Reading) -> None:
    """Gives columns the labels that the user has chosen, now or for an earlier sheet."""
    keys = Counter(column.key for column in columns)
    for column in columns:
        by_letter = letter(column.index).lower()
        column.handle = column.key if keys[column.key] == 1 else f"{column.key} {by_letter}"
        # A letter that is another column's heading means that one.
        chosen = reading.chosen_use(
            column.handle, column.key, *[by_letter] * (by_letter not in keys)
        )
        if not chosen:
            if is_error(column.text):
                reading.refuse(table.where(column.index), error_message(column.text))
            continue
        use, column.side_number = split_use(chosen)
        if use == "side":
            use, column.label, column.is_a_player = "score", column.text, True
        elif use in PARTS and not column.use:
            column.label = ""
        column.use, column.chosen = use, chosen


def _find_parts_under_sides(columns: Sequence[Column], table: Table, reading: Reading) -> None:
    """Gives a side its columns with unknown headings, such as a "Naturals" that each side has."""
    known = {c.label: c.use for c in reversed(columns) if c.label and c.use}
    unknown: dict[str, dict[str, Column]] = defaultdict(dict)
    for column in (c for c in columns if c.label and c.is_numeric and not c.use):
        prefixes = (label for label in known if column.label.startswith(f"{label} "))
        if owner := column.over or next(prefixes, ""):
            unknown[column.label.removeprefix(f"{owner} ")][owner] = column
    for by_owner in (each for each in unknown.values() if len(each) > 1):
        for owner, column in by_owner.items():
            sure = len(read_names(owner)) > 1 or known.get(owner) in (*PARTS, "books")
            if sure or not column.over or _is_no_player(column, table, reading):
                column.use, column.label = "extra", owner


def _names_are_in_cells(columns: Sequence[Column], table: Table, reading: Reading) -> bool:
    """Asks about a column of words that may be the sides, where unknown headings may be too."""
    figures = [c for c in columns if not c.use and c.label and c.size >= SCORE_SIZED]
    headed = {name for column in columns for name in read_names(column.label)}
    first = next((c.values[:2] for c in columns if c.use == "round"), [])
    for column in columns if len(figures) > 1 else ():
        names = [read_names(value) for value in column.values if not read_heading(value).use]
        if column.use or not column.text or column.figures or len(set(names)) < 2:
            continue
        # Sides show as pairs of names, as several rows for round 1, or as names that alternate.
        like_sides = min(map(len, names)) > 1 or first == ["1", "1"] or names[:2] == names[2:4]
        if like_sides and headed.isdisjoint(chain(*names)):
            column.use = "name" if _is_no_player(figures[0], table, reading) else ""
            return bool(column.use)
    return False


def _is_no_player(column: Column, table: Table, reading: Reading) -> bool:
    question = f"Is {quoted(column.text)} a player, or a part of somebody's score?"
    return reading.ask("names", table.where(column.index), question) == "elsewhere"


def _settled(
    column: Column, columns: Sequence[Column], table: Table, usual: float, named: bool
) -> str:
    """Returns the use that a column's values bear out, where scores are of the `usual` size."""
    use, small = column.use, column.size < min(SCORE_SIZED / 2, usual / 10)
    if not named and column.is_numeric and _is_also_a_name(column):
        column.label = column.text
        return "score"
    if use == "name" and column.is_numeric and not (named and small and column.key == "team"):
        column.label = column.text
        return "ignore" if small or named else "score"
    if use in ("winner", "loser", "opponent") and column.is_numeric:
        return "ignore"
    if use == "opening" and not are_openings(column.figures):
        return "count" if column.is_numeric and not small else "ignore"
    if use == "date" and column.values and not any(other.key == "month" for other in columns):
        return use if re.search(r"\d{2}|\d\W\d|#", ", ".join(column.values)) else "ignore"
    if column.key == "year" and _has_only_years(columns, table):
        return "date"
    if use == "place" and column.mostly(round_number):
        return "ignore"
    if use == "went-out" and column.size >= SCORE_SIZED / 2:
        return "bonus"
    if use in ("books", "base") and 0 < max(map(abs, column.figures), default=0) < 30:
        return "books"
    if use == "books":
        return "bonus" if column.figures else "ignore"
    if use in FIGURES and column.values and not re.search(r"[\d#]", "".join(column.values)):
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


def _is_also_a_name(column: Column) -> bool:
    """True for scores under one of our words that is a player's name: Max, or "Ann & Count"."""
    if plain(column.text) in ALSO_NAMES:
        sized = max(map(abs, column.figures), default=0) >= SCORE_SIZED and column.size < 20_000
        return sized and not are_openings(column.figures)
    partners = [read_heading(name) for name in read_names(column.text)]
    return any(not p.use for p in partners) and any(p.use and not p.label for p in partners)


def _may_be_a_side(column: Column, usual: float) -> bool:
    if not column.values:
        return True
    figures = column.figures
    if not figures:
        # A lone score that can't be read is still a score, and is refused in its place.
        return column.is_numeric or bool(re.fullmatch(r".*\d{3}.*", "\n".join(column.values)))
    steady = len(figures) > 2 and {b - a for a, b in pairwise(figures)} <= {0, 1} and any(figures)
    # Every card is worth a multiple of five; minutes, years and table numbers seldom all are.
    odd = any(figure % 5 for figure in figures)
    tiny = 0 < max(map(abs, figures)) < min(usual / 10, 300 if odd else SCORE_SIZED / 2)
    return column.is_numeric and not tiny and not (steady and odd)


def are_openings(figures: list[int]) -> bool:
    return len(set(figures)) <= 6 and all(f in _OPENINGS for f in figures)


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
        # On a paper sheet, the titles of rounds stand among the names of their parts.
        titles = sum(bool(read_heading(value).round) for value in column.values)
        spelled = titles * 2 > (len(column.values) if column.label else 0)
        if column.mostly(lambda value: read_heading(value).use == "game"):
            column.use = "game"
        elif column.mostly(lambda value: read_heading(value).use in FIGURES) and not numbers:
            column.use = "label"
        elif spelled or (_counts_rounds(column) and not has_rounds):
            # Numbers that never start again may just count the rows.
            once = numbers.count(1) == 1 and not spelled
            games = len(set(dates)) > 1 or len(numbers) > 12 or "game" in {c.use for c in columns}
            column.use = "ignore" if once and games and len(numbers) > 1 else "round"
        elif not column.label and _rise_like_openings(column):
            column.use = "opening"
    if not any(column.use == "round" or column.round for column in columns):
        for column in columns:
            if column.use == "opening" and not column.label and _rise_like_openings(column):
                column.use = "round"


def _number_the_openings(columns: Sequence[Column]) -> None:
    """Numbers the rounds, where their columns are headed 50, 90, 120 and 150."""
    openings = sorted({column.round for column in columns if column.round})
    if are_openings(openings):
        for column in columns:
            column.round = column.round and openings.index(column.round) + 1


def _rise_like_openings(column: Column) -> bool:
    figures = column.figures
    order = sorted(set(figures))
    if len(order) < 3 or not are_openings(figures) or figures[0] != order[0]:
        return False
    return all(a != b and order.index(b) in (0, order.index(a) + 1) for a, b in pairwise(figures))


def _unknown(column: Column, columns: Sequence[Column], table: Table, reading: Reading) -> str:
    """Returns the use of a column that nothing explains, and asks about one of points."""
    place, uses = table.where(column.index), {other.use for other in columns}
    if not column.is_numeric:
        return "label" if not column.label or column is columns[0] else "ignore"
    scores = [other for other in columns if other.use == "score" and not other.round]
    if column.label and "name" in uses and not column.use and len(scores) > 1:
        # It can't add to every side's score, so it is a player or nothing.
        if column.size >= SCORE_SIZED and reading.answer("extras") != "ignore":
            ask_if_a_player(column, table, reading, yes="side")
    elif column.label and (column.use or "name" in uses):
        whole = uses & {"score", "total", "running"} or {"base", "count"} <= uses
        points = any(column.figures) and column.mostly(lambda v: (figure_in(v) or 0) % 5 == 0)
        points = points or column.size >= SCORE_SIZED
        if (points or not (whole or _counts_rounds(column))) and reading.adds(place, column.text):
            column.label = column.label if column.use else ""
            return "bonus"
    elif column.label and any(column.figures) and not any(f % 5 for f in column.figures):
        ask_if_a_player(column, table, reading, yes="side")
    elif not column.label and column.size >= SCORE_SIZED:
        question = "This column has figures but no heading. What are they?"
        answers = {use: USES[use] for use in ("running", "date", "ignore")}
        reading.ask_about(column.handle, place, question, answers)
    return "ignore"
