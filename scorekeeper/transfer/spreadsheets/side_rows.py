"""Rows that hold one side or one player each, and who sat down with whom."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from rules.text.words import side_name
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.layouts import Layout
from scorekeeper.transfer.spreadsheets.lines import Line
from scorekeeper.transfer.spreadsheets.segments import cut_at_gaps, cut_into_segments, day_of
from scorekeeper.transfer.spreadsheets.unscored_games import Draft, players_of

# So many players are as likely to have sat at two tables as at one.
_CROWD = 8


def in_order_of_games(lines: list[Line]) -> list[Line]:
    """Brings each game's rows together, which a list sorted by player has far apart."""
    runs = cut_into_segments(lines)
    lone = sum(len({names for line in run for names in line.sides}) == 1 for run in runs)
    if lone * 2 <= len(runs) or not all(line.date or line.game for line in lines):
        return lines
    games = defaultdict(list)
    for line in lines:
        games[day_of(line), line.game].append(line)
    return [line for game in games.values() for line in game]


def with_partners(lines: list[Line], layout: Layout, reading: Reading) -> list[Line]:
    """Joins partners who have a row each, under one team's name, and repeat the team's score."""
    kept: list[Line] = []
    for run in cut_into_segments(lines) if any(line.team for line in lines) else ():
        teams: dict[object, Line] = {}
        for line in run:
            ((names, marks),) = line.sides.items()
            first = teams.get((line.team, line.round, line.sums)) if line.team else None
            partners, theirs = next(iter(first.sides.items())) if first else (names, [])
            if not first or len(names) > 1 or players_of(names) & players_of(partners):
                teams[line.team, line.round, line.sums] = line
                kept.append(line)
                continue
            if marks and theirs and [m[:3] for m in marks] != [m[:3] for m in theirs]:
                message = f"{side_name(partners + names)} are partners, but their scores differ."
                reading.refuse(layout.where(line.row), message)
            for mark in marks if theirs else ():
                layout.table.use(mark.row, mark.column)
            first.sides = {partners + names: theirs or marks}
    return kept or lines


def join_partners(draft: Draft, reading: Reading) -> Draft:
    """Joins partners who have a column or a row each, and so both have their side's figures."""
    sides = {key: side for key, side in draft.sides.items() if side.rounds}
    chosen = any(c.is_a_player or c.side_number for c in draft.layout.by_use["score"] if c.chosen)
    alike = defaultdict(list)
    for key, side in sides.items() if len(sides) > 3 and not chosen else ():
        marks = ((n, m.use, m.value) for n, own in side.rounds.items() for m in own)
        alike[frozenset(mark for mark in marks if mark[1] != "went-out")].append(key)
    if len(alike) < 2 or min(map(len, alike.values())) < 2 or max(map(len, sides)) > 1:
        return draft
    for first, *partners in alike.values():
        for side in map(draft.sides.pop, partners):
            sides[first].names += side.names
            sides[first].totals += side.totals
            for mark in chain.from_iterable(side.rounds.values()):
                draft.layout.table.use(mark.row, mark.column)
    reading.remark(draft.where, "Players with just the same scores are taken to be partners.")
    return draft


def join_side_rows(lines: list[Line], layout: Layout, reading: Reading) -> Iterator[Line]:
    """Joins rows that have one side each into lines that have all who sat down together."""
    runs = cut_into_segments(lines)
    # An empty row parts games where that is the sheet's habit; otherwise it is a stray.
    habit = all(run[0].after_gap for run in runs[1:])
    for run in runs:
        chunks = cut_at_gaps(run)
        teams = all(len(names) > 1 for line in run for names in line.sides)
        parted = habit and (len(runs) > 1 or teams or len(_until_a_repeat(run)) > 1)
        parts = chunks if parted and min(map(len, chunks)) > 1 else [run]
        marked = len(runs) > 1 or len(parts) > 1
        for part in parts:
            if (size := reading.answer("sides")).isdigit():
                cuts = (part[at : at + int(size)] for at in range(0, len(part), int(size)))
                tables = [table for cut in cuts for table in _until_a_repeat(cut)]
            else:
                tables = _until_a_repeat(part)
                if _ends_are_unclear(part, tables) or (not marked and _may_be_more_games(tables)):
                    place = layout.where(part[0].row)
                    reading.ask("sides", place, "How many sides played in each game?")
            for first, *others in tables:
                for other in others:
                    first.details = [*first.details, *other.details]
                    first.sides |= other.sides
                yield first


def _ends_are_unclear(lines: list[Line], tables: list[list[Line]]) -> bool:
    """True if games differ in size, and would end elsewhere if read upwards."""
    sizes = [len(table) for table in tables]
    upwards = [len(table) for table in reversed(_until_a_repeat(lines[::-1]))]
    return len(set(sizes)) > 1 and sizes != upwards


def _may_be_more_games(tables: list[list[Line]]) -> bool:
    """True if games may have run together, into one that is a crowd or twice another."""
    longest = max(tables, key=len)
    players = sum(len(names) for line in longest for names in line.sides)
    twice_another = any(len(longest) >= 2 * len(table) > 2 for table in tables)
    return len(longest) >= 4 and (players >= _CROWD or twice_another)


def _until_a_repeat(lines: list[Line]) -> list[list[Line]]:
    tables: list[list[Line]] = []
    seated: set[str] = set()
    for line in lines:
        players = players_of(next(iter(line.sides)))
        if not tables or seated & players or line.sums != tables[-1][0].sums:
            tables.append([])
            seated = set()
        tables[-1].append(line)
        seated |= players
    return tables
