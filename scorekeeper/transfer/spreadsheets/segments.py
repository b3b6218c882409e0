"""Cutting lines where the sheet itself marks a break."""

from collections.abc import Iterable
from functools import lru_cache

from rules.text.dates import written_date
from scorekeeper.transfer.spreadsheets.lines import Line
from scorekeeper.transfer.spreadsheets.unscored_games import Draft


def day_of(line: Line | Draft) -> object:
    return line.date and _read_day(line.date.text)


@lru_cache(maxsize=20_000)
def _read_day(text: str) -> object:
    return written_date(text) or text.lower()


def cut_into_segments(lines: Iterable[Line], *, totals_end: bool = False) -> list[list[Line]]:
    """Cuts wherever the date or the game's number changes, or a new game is announced."""
    runs: list[list[Line]] = []
    day, game, restated = None, "", False
    for line in lines:
        # Where the date is written once for each game, writing it again begins another.
        again = restated and (line.date or line.game) and not line.sums
        changed = day_of(line) not in (None, day) or line.game not in ("", game)
        ended = totals_end and runs and runs[-1][-1].sums == "total" and not line.sums
        if not runs or line.announced or changed or again or ended:
            runs.append([])
        runs[-1].append(line)
        restated = not line.date and not line.game
        day, game = day_of(line) or day, line.game or game
    return runs


def cut_at_gaps(lines: list[Line]) -> list[list[Line]]:
    chunks: list[list[Line]] = []
    for line in lines:
        if not chunks or (line.after_gap and not line.sums):
            chunks.append([])
        chunks[-1].append(line)
    return chunks
