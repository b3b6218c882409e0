"""Columns of names: which of them hold a side's players, and which side's."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rules.text.words import listed, quoted
from scorekeeper.store.names import name_key
from scorekeeper.transfer.cells import is_blank, read_names
from scorekeeper.transfer.labels import FIGURES
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column
from scorekeeper.transfer.spreadsheets.headings import plain, read_heading
from scorekeeper.transfer.spreadsheets.tables import Table

_SAMPLE = 200
_SIDES = {
    "us": "us|our|ours|we|my|me|i|for",
    "them": "them|their|theirs|they|opp|opps|opponents?|opposing|against|versus|vs|v",
    "winners": "win|wins|won|winners?|winning",
    "losers": "lost|lose|losers?|losing|runners?",
}
RESULTS = {"winners", "losers"}
_FILLER = re.compile(
    r"(?:team|side|pair|couple|seat|player|name|partner|teammate)s?|with|[pst]|who"
)
_PARTNER = re.compile(r"\b(partner|teammate|with)\b")
_NAME = re.compile(r"[^\W\d_][^\d ]{0,20}( [^\d ]{1,20}){0,2}")
_NO_NAME = re.compile(r"(?i)[ynwl]|yes|no|true|false|tie|win|won|loss|lost|\w+days?")


def side_word(heading: str) -> str:
    """Returns what tells one side's headings from another's: the red of "Red 1", or a number."""
    words = re.findall(r"\d+|[^\W\d]+", plain(heading))
    after = (word for before, word in pairwise(words) if before in ("team", "side", "pair"))
    word = next((each for each in (*after, *words) if not _FILLER.fullmatch(each)), "us")
    return next((side for side, said in _SIDES.items() if re.fullmatch(said, word)), word)


def is_partner(column: Column) -> bool:
    return bool(_PARTNER.search(plain(column.text)))


def find_names(columns: Sequence[Column], table: Table, reading: Reading) -> None:
    """Labels each column of names, and asks about any that may hold somebody's players."""
    figures = [c for c in columns if c.use in FIGURES or (not c.use and c.is_numeric and c.label)]
    sides = {side_word(c.label) for c in figures if c.label}
    headed = {c.side for c in columns if c.use in FIGURES} - {""}
    words = [c for c in columns if c.values and not (c.is_numeric or c.chosen)]
    words = [c for c in words if c.use in ("", "winner", "loser", "opponent", "ignore")]
    # A dealer or a winner is one of the row's players already.
    words = [c for c in words if not _repeats_players(c, columns, table)]
    for column in _named_by_headings(words, figures, sides):
        column.use = "name"
    if not any(column.use == "name" for column in columns) and len(headed) < 2:
        unknown = [column for column in words if not column.use]
        for column in ([c for c in unknown if _holds_names(c, columns)] or unknown)[:1]:
            column.use = "name"
    named = {side_word(column.text) for column in columns if column.use == "name"}
    for column in (c for c in figures if named and not c.use):
        if len(named & sides) > 1 and side_word(column.label) in named:
            column.use = "score"
    for column in columns:
        if named and not column.use and column.caption and column.is_numeric:
            column.use = "score"
    _ask_about_the_rest(words, columns, table, reading)


def _named_by_headings(words: list[Column], figures: list[Column], sides: set[str]) -> list[Column]:
    """Picks the columns of words whose headings are about a side, as "Red 1" and "Losers" are."""
    said = {side_word(column.text) for column in words if column.text}
    whole = [c for c in figures if c.use in FIGURES and not c.round]
    both = len({c.side for c in whole}) > 1 or len({c.key for c in whole}) < len(whole)
    about = sides | ({"us", "them"} if both else set())
    about |= RESULTS if "losers" in said else set()
    words = [c for c in words if c.use != "ignore" or _NAME.fullmatch(c.values[0])]
    words = [c for c in words if c.text and not c.mostly(_NO_NAME.fullmatch)]
    found = [c for c in words if side_word(c.text) in about or is_partner(c)]
    # If Seat 1 and Seat 2 are players, then so is Seat 3.
    stems = {re.sub(r"\d", "", column.key) for column in found}
    return [column for column in words if re.sub(r"\d", "", column.key) in stems]


def _ask_about_the_rest(
    words: list[Column], columns: Sequence[Column], table: Table, reading: Reading
) -> None:
    names = [column for column in columns if column.use == "name"]
    players = {key for column in names for value in column.values for key in _keys(value)}
    sides = {column.side for column in columns if column.use in FIGURES}
    # The first column of a paper sheet names its rows.
    rest = [c for c in words if not c.use and (names or c is not columns[0] or _is_plain(c))]
    rest = [column for column in rest if _holds_names(column, columns)]
    for column in columns:
        theirs = {key for value in column.values for key in _keys(value)}
        is_known = not theirs.isdisjoint(players | reading.known_names)
        # On a row for each side, the opponents have rows of their own.
        if column in rest and not (names and side_word(column.text) == "them"):
            differs = column.values[:1] != column.values[1:2]
            nameless = len(rest) > 1 or {"us", "them"} <= set(map(side_word, sides))
            column.is_doubted = is_known or (differs if names else nameless)
        elif column.use in ("loser", "opponent") and not column.is_numeric:
            column.use = "other-names"
        may_be = column in rest or (column.use in ("", "ignore") and not column.chosen)
        seated = is_known or _repeats_players(column, columns, table)
        if may_be and (column in rest or seated) and _holds_names(column, columns):
            column.use = "other-names"


def _is_plain(column: Column) -> bool:
    return bool(column.text) and not any(read_heading(value).use for value in column.values)


def _keys(text: str) -> set[str]:
    return set() if is_blank(text) else set(map(name_key, read_names(text)))


def _holds_names(column: Column, columns: Sequence[Column]) -> bool:
    samples = [c.values[0] for c in columns if c.use == "name" and c.values]
    has_capitals = not "".join(samples or (c.text for c in columns)).islower()

    def is_name(text: str) -> bool:
        if _NO_NAME.fullmatch(text) or read_heading(text).use in FIGURES:
            return False
        return not (has_capitals and text.islower()) and all(map(_NAME.fullmatch, read_names(text)))

    return column.mostly(is_name)


def _repeats_players(column: Column, columns: Sequence[Column], table: Table) -> bool:
    """True if each name in a column is in the headings, or among its own row's players."""
    if not column.values or column.is_numeric:
        return False
    headed = {key for other in columns if other.use in FIGURES for key in _keys(other.label)}
    names = [other for other in columns if other.use == "name"]
    cells = (row for row in table.body[:_SAMPLE] if row.at(column.index) in column.values)
    return not is_partner(column) and all(
        _keys(row.at(column.index)) <= headed.union(*(_keys(row.at(c.index)) for c in names))
        for row in cells
    )


def seat(names: list[Column], sides: list[list[Column]], table: Table, reading: Reading) -> None:
    """Gives each column of names its side's number, or asks where the headings don't show it."""
    words = {side_word(own[0].label): number for number, own in enumerate(sides, start=1)}
    said: list[str] = []
    bare = [column for column in names if is_partner(column) and side_word(column.text) == "us"]
    for column in names:
        # A lone "Partner" is ours, if we are a side. Otherwise it goes with the name before it.
        follows = said and column in bare and (len(bare) > 1 or "us" not in words)
        said.append(said[-1] if follows else side_word(column.text))
    seats = [words.get(word, 0) if len(words) == len(sides) else 0 for word in said]
    if len(empty := set(range(1, len(sides) + 1)).difference(seats)) == 1 and 0 in seats:
        # Opponent, Opponent's score; and the rest are the other side's.
        seats = [number or min(empty) for number in seats]
    if len(sides) == 1 and not RESULTS.issubset(said):
        seats = [1] * len(names)
    elif len(sides) == 1 and not all(column.chosen for column in names):
        raise ValueError("There are winners and losers here, but only one side's scores.")
    elif not all(seats) or (len(set(seats)) < len(sides) and not all(s[0].label for s in sides)):
        seats = _by_place(names, sides) or _in_order(names, sides, table, reading)
    for column, number in zip(names, seats, strict=True):
        column.side_number = column.side_number or number


def _by_place(names: list[Column], sides: list[list[Column]]) -> list[int]:
    """Seats the names, if each side's stand just before its scores or just after them."""
    starts = [own[0].index for own in sides]
    passed = [sum(start < column.index for start in starts) for column in names]
    for seats in ([count + 1 for count in passed], passed):
        if set(seats) == set(range(1, len(sides) + 1)) and starts == sorted(starts):
            return seats
    return []


def _in_order(
    names: list[Column], sides: list[list[Column]], table: Table, reading: Reading
) -> list[int]:
    if any(side_word(own[0].label) in RESULTS and not own[0].chosen for own in sides):
        raise ValueError("These are the winning and losing scores, but no heading says whose.")
    seats = [index * len(sides) // len(names) + 1 for index in range(len(names))]
    is_plain = len(names) == len(sides) and not any(map(is_partner, names))
    if is_plain or all(column.side_number for column in names):
        return seats
    question = f"Who played with whom, of {listed(quoted(c.text) for c in names[:8])}?"
    if reading.ask("partners", table.where(names[0].index), question) == "across":
        return [index % len(sides) + 1 for index in range(len(names))]
    return seats
