"""A family's games as CSV or XLSX, for people. spreadsheets/own_export.py reads them back."""

import csv
import datetime
import io
import re
from collections.abc import Iterator
from typing import IO, Any

from django.db.models import Count, F, Max

from scorekeeper.models import Family, Side
from scorekeeper.store.loading import LoadedGame, load_games
from scorekeeper.transfer.cells import escape_formula
from scorekeeper.transfer.family_export import in_batches

FINAL = "Final"
_BEFORE_PLAYERS = ("Game", "Date", "Round")
_AFTER_PLAYERS = (
    *("Base", "Count", "Score", "Running total", "Went out", "Round note"),
    *("Status", "Rules", "Place", "Game note", "Game ID", "Won"),
)
_OF_GAMES = ("Game", "Date", "Side", "Total", "Won", "Status", "Rules", "Place")
Cell = str | int | datetime.date | None


def family_csv(family: Family) -> Iterator[str]:
    """Yields the CSV in pieces. The mark at its start tells Excel that it is UTF-8."""
    partners = _most_partners(family)
    yield "\ufeff" + _csv([_headings(partners)])
    for number, loaded in _loaded_games(family):
        yield _csv(list(_round_rows(number, loaded, partners)))


def write_xlsx(family: Family, file: IO[bytes]) -> None:
    # Imported here because it is big, and the server seldom needs it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def text_cell(page: Any, text: str) -> Any:
        # The cell's type keeps it text; only a name's own apostrophe needs guarding.
        text = escape_formula(text) if text.startswith("'") else text
        cell = WriteOnlyCell(page, re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", "", text))
        cell.data_type, cell.quotePrefix = "s", escape_formula(text) != text
        return cell

    def append(page: Any, row: list[Cell]) -> None:
        # Any other text is safe as it is, and a plain value is much quicker to write.
        risky = re.compile(r"^['=#+@-]|[\x00-\x1f\ufffe\uffff]").search
        page.append([text_cell(page, v) if isinstance(v, str) and risky(v) else v for v in row])

    partners = _most_partners(family)
    book = Workbook(write_only=True)
    games, rounds = book.create_sheet("Games"), book.create_sheet("Rounds")
    for page, headings in ((games, list(_OF_GAMES)), (rounds, _headings(partners))):
        page.freeze_panes = "A2"
        cells = [text_cell(page, str(heading)) for heading in headings]
        for column, cell in enumerate(cells, start=1):
            cell.font = Font(bold=True)
            wide = cell.value in ("Side", "Rules", "Place", "Round note", "Game note")
            page.column_dimensions[get_column_letter(column)].width = 24 if wide else 13
        page.append(cells)
    for number, loaded in _loaded_games(family):
        for row in _game_rows(number, loaded):
            append(games, row)
        for row in _round_rows(number, loaded, partners):
            append(rounds, row)
    book.save(file)


def _loaded_games(family: Family) -> Iterator[tuple[int, LoadedGame]]:
    games = family.games.not_deleted().order_by(F("played_on").asc(nulls_first=True), "pk")
    return enumerate((loaded for some in in_batches(games) for loaded in load_games(some)), start=1)


def _most_partners(family: Family) -> int:
    sides = Side.objects.filter(game__family=family, game__deleted_at=None)
    return int(sides.annotate(size=Count("seats")).aggregate(most=Max("size", default=1))["most"])


def _headings(partners: int) -> list[Cell]:
    """Returns the headings. Partners have a column each, since a name may hold an & or a +."""
    return [*_BEFORE_PLAYERS, *(f"Player {n + 1}" for n in range(partners)), *_AFTER_PLAYERS]


def _details(loaded: LoadedGame) -> list[Cell]:
    game = loaded.game
    return [str(game.state), game.profile.name if game.rules_id else None, game.place or None]


def _won(loaded: LoadedGame, side: int) -> str | None:
    return "yes" if side in loaded.scoreboard.winners else None


def _game_rows(number: int, loaded: LoadedGame) -> Iterator[list[Cell]]:
    for index, (name, total) in enumerate(zip(loaded.names, loaded.scoreboard.totals, strict=True)):
        yield [number, loaded.game.played_on, name, total, _won(loaded, index), *_details(loaded)]


def _round_rows(number: int, loaded: LoadedGame, partners: int) -> Iterator[list[Cell]]:
    """Yields a row for each side in each round that it plays.

    Rows show when a side came and went, so those who stayed have one for the round after it left.
    """
    game, sides, rounds = loaded.game, loaded.engine_game.sides, loaded.scoreboard.rounds
    details, note = _details(loaded), game.note or None
    changes = (max(side.first_round, (side.last_round or 0) + 1) for side in sides)
    last_round = max(len(rounds), *changes)
    for index in range(last_round):
        for place, side in enumerate(sides):
            tally = rounds[index].tallies[place] if index < len(rounds) else None
            counts: list[Cell] = [None] * 6
            if tally and (score := rounds[index].scores[place]):
                counts = [score.base, score.count, score.total, rounds[index].running_totals[place]]
                counts += ["yes" if tally.went_out else None, tally.note or None]
            elif not loaded.plays(index + 1, loaded.sides[place]):
                continue
            names = [*side.players, *[None] * (partners - len(side.players))]
            label = FINAL if game.totals_only else index + 1
            last = [note, str(game.uid), _won(loaded, place)]
            yield [number, game.played_on, label, *names, *counts, *details, *last]
            note = None


def _csv(rows: list[list[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [escape_formula(v) if isinstance(v, str) else v for v in r] for r in rows
    )
    return text.getvalue()
