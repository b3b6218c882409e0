"""What a sheet says twice: a score that each partner lists, and rows or games that repeat."""

from collections.abc import Iterable, Iterator, Sequence

from rules.text.words import side_name
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.layouts import Layout
from scorekeeper.transfer.spreadsheets.lines import Line
from scorekeeper.transfer.spreadsheets.segments import cut_into_segments, day_of
from scorekeeper.transfer.spreadsheets.unscored_games import Draft, players_of


def counts_once(where: str, reading: Reading) -> bool:
    """Asks about something that repeats. Until it is answered, it counts once."""
    question = "This repeats what is above it. Was it written twice, or played twice?"
    if reading.ask("repeats", where, question) == "each":
        return False
    reading.remark(where, "Left out, as it repeats what is above it.")
    return True


def _says(line: Line) -> object:
    sides = (
        (players_of(names), tuple(mark[:3] for mark in marks))
        for names, marks in line.sides.items()
    )
    return line.round, line.label, frozenset(sides)


def without_repeats(
    lines: list[Line], layout: Layout, reading: Reading, *, adjacent: bool
) -> list[Line]:
    """Drops a line that repeats the one above it, or else any other of the same day and game."""
    kept = []
    for run in cut_into_segments(lines):
        seen: set[object] = set()
        for line in run:
            says = _says(line)
            is_scored = not line.sums and any(mark.value for mark in line.marks)
            if not (is_scored and says in seen and counts_once(layout.where(line.row), reading)):
                kept.append(line)
            if adjacent:
                seen.clear()
            seen.add(says)
    return kept


def once_for_partners(lines: list[Line], layout: Layout, reading: Reading) -> list[Line]:
    """Counts a score once, on a sheet where each partner has a row that names the other."""
    if all(len(side.name_columns) < 2 for side in layout.sides):
        return lines
    # The lines that no partner has repeated yet, by their day and game, and what they say.
    waiting: dict[object, list[Line]] = {}
    repeats: dict[int, Line] = {}
    day, game = None, ""
    for line in lines:
        day, game = day_of(line) or day, line.game or game
        same = waiting.setdefault((day, game, line.round, frozenset(_figures(line))), [])
        if same and all(_first(line) != _first(other) for other in same):
            repeats[line.row] = same[0]
        else:
            same.clear()
        same.append(line)
    # In a long list, a few scores agree by chance.
    if not repeats or len(repeats) * 4 < len(lines):
        return lines
    matched = {*repeats, *(line.row for line in repeats.values())}
    for run in cut_into_segments(lines):
        lone: dict[object, Line] = {}
        for line in (line for line in run if line.row not in matched and line.marks):
            other = lone.setdefault((line.round, frozenset(map(players_of, line.sides))), line)
            if _first(other) != _first(line):
                message = (
                    f"{side_name(next(iter(line.sides)))} are partners, but their rows differ."
                )
                reading.refuse(layout.where(line.row), message)
    for mark in (mark for line in lines if line.row in repeats for mark in line.marks):
        layout.table.use(mark.row, mark.column)
    reading.remark(layout.where(min(repeats)), "Partners list the same score, which counts once.")
    return [line for line in lines if line.row not in repeats]


def _first(line: Line) -> str:
    return next(iter(line.sides))[0]


def _figures(line: Line) -> Iterator[object]:
    for names, marks in line.sides.items():
        yield players_of(names), tuple(mark[:3] for mark in marks if mark.use != "went-out")


def without_repeated_games(drafts: Sequence[Draft], reading: Reading) -> Iterable[Draft]:
    """Drops a game that the file has already, or that only repeats a part of its neighbour."""
    seen: set[int] = set()
    for index, draft in enumerate(drafts):
        scores = _scores(draft)
        # A hash, since the figures of every game would take a lot of memory.
        says = hash((day_of(draft), draft.game, scores))
        others = (*drafts[max(index - 1, 0) : index], *drafts[index + 1 : index + 2])
        is_part = any(
            (day_of(other), other.game) == (day_of(draft), draft.game)
            and len(other.rounds) > len(draft.rounds)
            and scores < _scores(other)
            for other in others
        )
        if not (scores and (says in seen or is_part) and counts_once(draft.where, reading)):
            yield draft
        seen.add(says)


def _scores(draft: Draft) -> frozenset[object]:
    return frozenset(
        (players, number, mark.use, mark.value)
        for players, side in draft.sides.items()
        for number, marks in side.rounds.items()
        for mark in marks
        if mark.value
    )
