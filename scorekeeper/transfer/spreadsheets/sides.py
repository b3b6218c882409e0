"""Which of a table's columns belong to which side."""

from collections import Counter, defaultdict
from itertools import pairwise

from rules.text.words import quoted
from scorekeeper.transfer.cells import read_names
from scorekeeper.transfer.labels import FIGURES
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.columns import Column, SideColumns
from scorekeeper.transfer.spreadsheets.headings import round_number
from scorekeeper.transfer.spreadsheets.names import RESULTS, is_partner, seat, side_word
from scorekeeper.transfer.spreadsheets.players import confirmed
from scorekeeper.transfer.spreadsheets.tables import Table

Groups = list[list[Column]]


def sides_of(columns: list[Column], table: Table, reading: Reading) -> list[SideColumns]:
    """Groups columns into sides, or raises ValueError, naming what is missing."""
    figures = [column for column in columns if column.use in FIGURES]
    if not figures:
        raise ValueError("No column of scores was found under these headings.")
    figures += (column for column in columns if column.use == "went-out" and column.label)
    names = [column for column in columns if column.use == "name"]
    if any(column.values for column in names):
        sides = _named_in_cells(names, figures, table, reading)
    else:
        groups = _as_numbered(_under_headings(figures), figures)
        sides = [SideColumns(own, read_names(own[0].label)) for own in groups]
    sides = [side for side in sides if side.names or side.name_columns]
    doubted = [column for column in columns if column.is_doubted]
    if not doubted:
        sides = confirmed(sides, table, reading)
    for column in doubted:
        uses = [f"name-{n}" for n in range(1, len(sides) + 1)] if len(sides) > 1 else ["name"]
        firsts = sorted((side.figures[0] for side in sides), key=lambda c: c.side_number or 0)
        whose = (f"Yes, with the scores under {quoted(each.title)}" for each in firsts)
        answers = dict(zip(uses, whose, strict=False)) | {"other-names": "No"}
        question = f"Are the names under {quoted(column.title)} a side's players?"
        reading.ask_about(column.handle, table.where(column.index), question, answers)
    return sides


def _by_heading(figures: list[Column]) -> dict[str, list[Column]]:
    groups = defaultdict(list)
    for column in figures:
        groups[column.side].append(column)
    return groups


def _under_headings(figures: list[Column]) -> Groups:
    groups = _by_heading(figures)
    unnamed = groups.pop("", [])
    if len(groups) < 2:
        raise ValueError("The players' names were not found, in the headings or in a column.")
    first = next(iter(groups.values()))
    for column in (column for column in unnamed if not column.side_number):
        # In Ann, Total, Bo, Total each total is its neighbour's. A lone one adds up the sides.
        lefts = [own for own in groups.values() if any(c.index == column.index - 1 for c in own)]
        if lefts and (lefts[0] is first or any(c.use == column.use for c in first[1:])):
            column.label = lefts[0][0].label
            lefts[0].append(column)
        elif column.chosen:
            raise ValueError(f"It isn't clear whose figures are under {quoted(column.text)}.")
        else:
            column.use = "ignore"
    return list(groups.values())


def _as_numbered(groups: Groups, figures: list[Column]) -> Groups:
    """Moves each column that the user has given to a side. The rest are numbered from the left."""
    numbered = {n: [c for c in own if not c.side_number] for n, own in enumerate(groups, start=1)}
    for column in (column for column in figures if column.side_number):
        numbered.setdefault(column.side_number or 0, []).append(column)
    sides = [numbered.get(n, []) for n in range(1, max(n for n in numbered if numbered[n]) + 1)]
    if [] in sides:
        raise ValueError(f"No column has the scores of side {sides.index([]) + 1}.")
    return sides


def _named_in_cells(
    names: list[Column], figures: list[Column], table: Table, reading: Reading
) -> list[SideColumns]:
    alone = [column for column in figures if column.is_a_player]
    figures = [column for column in figures if not column.is_a_player]
    if not figures:
        figures, alone = alone, []
    groups = _as_numbered(_beside_names(names, figures), figures)
    seat(names, groups, table, reading)
    if stray := next((c for c in names if (c.side_number or 0) > len(groups)), None):
        raise ValueError(f"No column has the scores of the players under {quoted(stray.title)}.")
    sides = []
    for number, own in enumerate(groups, start=1):
        seated = [column for column in names if column.side_number == number]
        # Ann, Ann's partner: the heading is one of the players.
        heading = own[0].label if len(groups) > 1 and all(map(is_partner, seated)) else ""
        if not seated and not heading:
            raise ValueError(f"It isn't clear whose scores are under {quoted(own[0].title)}.")
        sides.append(SideColumns(own, read_names(heading), seated))
        for column in (*own, *seated):
            column.side_number = number if len(groups) > 1 else None
    for column in figures:
        column.use = column.use if any(column in own for own in groups) else "ignore"
    sides.sort(key=lambda side: (side.name_columns or side.figures)[0].index)
    return sides + [SideColumns([column], read_names(column.label)) for column in alone]


def _beside_names(names: list[Column], figures: list[Column]) -> Groups:
    by_heading = _by_heading(figures)
    headed = [own for heading, own in by_heading.items() if heading]
    if len(headed) > len(names) and all(round_number(own[0].label) for own in headed):
        # Player, Score 1, Score 2.
        for column in figures:
            column.round, column.label = column.round or round_number(column.label), ""
        headed = []
    for left, column in pairwise(figures) if len(names) == 1 else ():
        # Round 1, Total, Round 2, Total.
        if left.round and not column.round and sum(c.key == column.key for c in figures) > 1:
            column.round = left.round
    is_theirs = len(headed) == 1 and side_word(headed[0][0].label) in ("us", "them", "winners")
    if headed and (len(by_heading) == len(names) or is_theirs):
        # Team, Score, Opponent, Opponent's score.
        headed = list(by_heading.values())
    said = {side_word(column.text) for column in names}
    # Beside each side's own score, a winning score only repeats one.
    own = [g for g in headed if g[0].chosen or side_word(g[0].label) not in RESULTS - said]
    if len(headed) > 1:
        return own if len(own) > 1 else headed
    # In Team, Score, Team, Score, each side has its own Score.
    groups: dict[int, list[Column]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for column in figures:
        groups[seen[column.key] if len(names) > 1 or not column.round else 0].append(column)
        seen[column.key] += 1
    return list(groups.values())
