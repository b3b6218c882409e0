"""Reading our own JSON: a family's export, a phone's games, and game files."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from rules import RulesError
from rules.game_file import load_game
from rules.text.dates import WrittenDate, written_date
from rules.validation import Problem, TooMuchData, check_size
from scorekeeper.transfer.club_file import ExportedNight, ExportedSeason
from scorekeeper.transfer.family_file import FORMAT, ExportedGame, FamilyFile, as_engine_game
from scorekeeper.transfer.limits import MAX_GAMES, TooBig, Unreadable, check_count
from scorekeeper.transfer.phone_file import PhoneFile
from scorekeeper.transfer.reading import Calendar, FoundGame, Reading

File = TypeVar("File", FamilyFile, PhoneFile)
Item = TypeVar("Item", ExportedGame, ExportedSeason, ExportedNight)


def read_family(data: dict[str, Any], reading: Reading) -> None:
    reading.is_own_export = True
    seasons, nights = data.pop("seasons", []), data.pop("nights", [])
    reading.family = _read_with_games(FamilyFile, data, reading)
    reading.seasons = [each for _, each in _read_each(ExportedSeason, "seasons", seasons, reading)]
    reading.nights = [each for _, each in _read_each(ExportedNight, "nights", nights, reading)]
    if not reading.problems:
        _check_nights(reading)


def read_phone_file(data: dict[str, Any], reading: Reading) -> None:
    _read_with_games(PhoneFile, data, reading)


def _read_with_games(kind: type[File], data: dict[str, Any], reading: Reading) -> File | None:
    """Adds a file's games to the reading, and returns the rest of it, unless that is wrong."""
    if isinstance(number := data.get("format"), int) and number > FORMAT:
        raise Unreadable(f"This export has format {number}, from a later release. Upgrade first.")
    games = data.pop("games", None)
    try:
        check_size(data)
        file = kind.load(data)
    except RulesError as error:
        _refuse(reading, error)
        return None
    reading.profiles = file.rules
    for index, exported in _read_each(ExportedGame, "games", games, reading):
        try:
            engine_game = as_engine_game(exported, file.rules)
        except RulesError as error:
            _refuse(reading, error, "games", index)
            continue
        where, known = f"games[{index + 1}]", exported.rules is not None
        reading.add(
            FoundGame(
                engine_game,
                where,
                known,
                exported.totals_only,
                exported.place,
                exported.note,
                exported.uid,
                exported,
            )
        )
    return file


def _read_each(
    kind: type[Item], key: str, items: object, reading: Reading
) -> Iterator[tuple[int, Item]]:
    if not isinstance(items, list):
        raise Unreadable(f"{key}: This should be a list.")
    uids = set()
    for index, item in enumerate(items):
        # Let go of it, or a big file would be in memory twice.
        items[index] = None
        try:
            _check_size(item)
            exported = kind.load(item)
        except RulesError as error:
            _refuse(reading, error, key, index)
            continue
        if exported.uid in uids:
            reading.refuse(f"{key}[{index + 1}].uid", f"Another of the {key} has this too.")
        uids.add(exported.uid)
        yield index, exported


def _check_size(item: object) -> None:
    """Checks a game's log a line at a time, so that one of any length comes back."""
    if isinstance(item, dict):
        logs = [key for key in ("entries", "events") if isinstance(item.get(key), list)]
        for line in (line for key in logs for line in item[key]):
            check_size(line)
        item = item | dict.fromkeys(logs)
    check_size(item)


def _check_nights(reading: Reading) -> None:
    """Checks the nights against the seasons, rules and games that they refer to."""
    seasons = {season.uid for season in reading.seasons}
    seats = {game.uid: game.history.seats for game in reading.games if game.history}
    taken = set()
    for number, night in enumerate(reading.nights, start=1):
        where = f"nights[{number}]"
        if night.season not in seasons:
            reading.refuse(f"{where}.season", "The file has no such season.")
        if night.rules >= len(reading.profiles):
            reading.refuse(f"{where}.rules", "The file has no such rules.")
        for game_number, sitting in enumerate(night.sittings, start=1):
            for table in (table for table in sitting.tables if table.game):
                which = f"Table {table.number} of game {game_number}"
                if table.game in taken:
                    reading.refuse(where, f"{which} has the same game as another table.")
                elif table.game not in seats:
                    reading.remark(where, f"{which} has a game that is not in the file.")
                elif seats[table.game] != table.seats:
                    reading.refuse(where, f"{which} has other seats than its game has.")
                taken.add(table.game)


def read_game_files(games: Sequence[object], reading: Reading) -> None:
    check_count(len(games), MAX_GAMES, "games")
    dated = [
        (index, game, key, written)
        for index, game in enumerate(games)
        if isinstance(game, dict)
        for key in game
        if key.strip().lower() == "date" and (written := _date_in(game[key]))
    ]
    calendar = Calendar(reading, [written for *_, written in dated])
    for index, game, key, written in dated:
        where = f"[{index + 1}].date" if len(games) > 1 else "date"
        day = calendar.day(written, game[key], where)
        game[key] = day and day.isoformat()
    for index, data in enumerate(games):
        try:
            reading.add(FoundGame(load_game(data), f"Game {index + 1}"))
        except RulesError as error:
            _refuse(reading, error, *[index] * (len(games) > 1))


def _date_in(value: object) -> WrittenDate | None:
    return None if isinstance(value, dict | list) else written_date(str(value))


def _refuse(reading: Reading, error: RulesError, *path: str | int) -> None:
    for problem in error.problems:
        message = str(Problem((*path, *problem.path), problem.message))
        if isinstance(error, TooMuchData):
            raise TooBig(message)
        reading.refuse("", message)
