"""A family's games as CSV or XLSX, for people. spreadsheets/own_export.py reads them back."""

from collections.abc import Iterator
from typing import IO

from django.db.models import Count, Max

from scorekeeper.models import Family, Side
from scorekeeper.store.loading import LoadedGame, load_games
from scorekeeper.transfer.batches import in_batches
from scorekeeper.transfer.sheet_writing import (
    UTF8_MARK,
    Cell,
    add_sheet,
    append_row,
    csv_text,
    new_workbook,
)

WITH_COMPUTER = "with the computer"
# How a CSV file begins, so that it is known before it is read.
CSV_OPENING = "Game,Date,Round,Player 1,"
_BEFORE_PLAYERS = ("Game", "Date", "Round")
_AFTER_PLAYERS = (
    *("Base", "Count", "Score", "Running total", "Went out", "Round note"),
    *("Status", "Rules", "Place", "Game note", "Game ID", "Won", "Online"),
)
_OF_GAMES = ("Game", "Date", "Side", "Total", "Won", "Status", "Rules", "Place")
_WIDTHS = dict.fromkeys(("Side", "Rules", "Place", "Round note", "Game note"), 24)


def family_csv(family: Family) -> Iterator[str]:
    """Yields the CSV in pieces."""
    partners = _most_partners(family)
    yield UTF8_MARK + csv_text([_headings(partners)])
    for number, loaded in _loaded_games(family):
        yield csv_text(list(_round_rows(number, loaded, partners)))


def write_xlsx(family: Family, file: IO[bytes]) -> None:
    partners = _most_partners(family)
    book = new_workbook()
    games = add_sheet(book, "Games", _OF_GAMES, _WIDTHS)
    rounds = add_sheet(book, "Rounds", _headings(partners), _WIDTHS)
    for number, loaded in _loaded_games(family):
        for row in _game_rows(number, loaded):
            append_row(games, row)
        for row in _round_rows(number, loaded, partners):
            append_row(rounds, row)
    book.save(file)


def _loaded_games(family: Family) -> Iterator[tuple[int, LoadedGame]]:
    games = family.games.not_deleted().oldest_first()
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
    online = WITH_COMPUTER if game.with_computer else "yes" if game.played_online else None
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
            label = "Final" if game.totals_only else index + 1
            last = [note, str(game.uid), _won(loaded, place), online]
            yield [number, game.played_on, label, *names, *counts, *details, *last]
            note = None
