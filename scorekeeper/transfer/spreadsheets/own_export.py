"""Reading our own CSV and XLSX exports, where no name is split and each game keeps its status."""

import uuid
from collections import defaultdict
from contextlib import suppress

import rules
from rules.game import Status
from rules.game_file import MAX_ROUNDS_PLAYED
from rules.text.dates import written_date
from rules.text.words import format_number, quoted
from rules.validation import MAX_TEXT_LENGTH
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.transfer.cells import read_figure, unescape_formula
from scorekeeper.transfer.reading import Calendar, FoundGame, Reading
from scorekeeper.transfer.spreadsheet_export import WITH_COMPUTER
from scorekeeper.transfer.spreadsheets.grid import Grid, Row, where
from scorekeeper.transfer.spreadsheets.headings import plain, round_number
from scorekeeper.transfer.spreadsheets.lines import says_yes
from scorekeeper.transfer.spreadsheets.scores import plain_tally

_STATUSES: dict[str, Status] = {"": "ended", "finished": "ended"}
_STATUSES |= {"playing": "playing", "abandoned": "abandoned"}


class _BadCell(Exception):
    """A cell that can't be read. Its arguments are the column's heading and what is wrong."""


class _Sheet:
    def __init__(self, name: str, header: Row) -> None:
        self.name = name
        self.columns = {plain(heading): index for index, heading in enumerate(header.cells)}
        self.players = sorted(each for each in self.columns if each.startswith("player "))

    def text(self, row: Row, heading: str) -> str:
        return unescape_formula(row.at(self.columns[heading])) if heading in self.columns else ""

    def figure(self, row: Row, heading: str) -> int | None:
        try:
            return read_figure(self.text(row, heading))
        except ValueError as error:
            raise _BadCell(heading, str(error)) from None

    def where(self, row: Row, heading: str) -> str:
        return where(self.name, row.number, self.columns.get(heading))


def read_own_export(grid: Grid, reading: Reading) -> None:
    assert grid.own_header
    sheet = _Sheet(grid.name, grid.own_header)
    games: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in grid.rows[grid.rows.index(grid.own_header) + 1 :]:
        if sheet.text(row, "player 1") or sheet.text(row, "round"):
            games[plain(sheet.text(row, "game")), sheet.text(row, "game id")].append(row)
        else:
            reading.remark(where(grid.name, row.number), "Left out, as it is no part of a game.")
    reading.is_own_export = all(_uid(game_id) for _, game_id in games)
    dates = [written_date(sheet.text(rows[0], "date")) for rows in games.values()]
    calendar = Calendar(reading, dates)
    presets = {rules.preset(key).name: rules.preset(key) for key in rules.preset_keys()}
    if usual := reading.choices.usual_profile:
        presets.setdefault(usual.name, usual)
    uids = set()
    for rows, written in zip(games.values(), dates, strict=True):
        first = rows[0]
        date, status = sheet.text(first, "date"), plain(sheet.text(first, "status"))
        if date and not written:
            reading.refuse(sheet.where(first, "date"), f"{quoted(date)} is not a date.")
        if status not in _STATUSES:
            message = f"{quoted(status)} is not finished, playing or abandoned."
            reading.refuse(sheet.where(first, "status"), message)
            continue
        tallies = _tallies(sheet, rows, reading)
        if len(tallies) < 2:
            reading.refuse(where(grid.name, first.number), "A game takes two sides.")
            continue
        profile = presets.get(sheet.text(first, "rules")) or reading.choices.profile
        day = written and calendar.day(written, date, sheet.where(first, "date"))
        engine_game = rules.Game(
            profile or profile_of(None), *_table(tallies), _STATUSES[status], day
        )
        uid, online = _uid(sheet.text(first, "game id")), plain(sheet.text(first, "online"))
        reading.add(
            FoundGame(
                engine_game,
                where(grid.name, first.number),
                rules_known=profile is not None,
                totals_only=plain(sheet.text(first, "round")) == "final",
                place=sheet.text(first, "place"),
                note=next(filter(None, (sheet.text(row, "game note") for row in rows)), ""),
                # A game made by copying another's rows is a game of its own.
                uid=None if uid in uids else uid,
                played_online=says_yes(online) or online == WITH_COMPUTER,
                with_computer=online == WITH_COMPUTER,
            )
        )
        uids.add(uid)


Tallies = dict[tuple[str, ...], dict[int, rules.Tally | None]]


def _uid(text: str) -> uuid.UUID | None:
    with suppress(ValueError):
        return uuid.UUID(text)
    return None


def _tallies(sheet: _Sheet, rows: list[Row], reading: Reading) -> Tallies:
    tallies: Tallies = defaultdict(dict)
    for row in rows:
        names = tuple(filter(None, (sheet.text(row, heading) for heading in sheet.players)))
        label = sheet.text(row, "round")
        number = 1 if plain(label) == "final" else round_number(label)
        try:
            if not names:
                raise _BadCell("player 1", "Whose score is this? Add the name.")
            if not number or number > MAX_ROUNDS_PLAYED:
                raise _BadCell("round", f"{quoted(label)} is not a round's number.")
            if number in tallies[names]:
                raise _BadCell("round", f"Round {number} is there twice.")
            tallies[names][number] = _tally(sheet, row)
        except _BadCell as bad:
            reading.refuse(sheet.where(row, bad.args[0]), bad.args[1])
    return {names: rounds for names, rounds in tallies.items() if rounds}


def _tally(sheet: _Sheet, row: Row) -> rules.Tally | None:
    """Reads a row's tally: just the score, if the base and count don't add up to it."""
    base, count, score = (sheet.figure(row, heading) for heading in ("base", "count", "score"))
    if score is None and base is None and count is None:
        return None
    if score is None:
        parts = format_number((base or 0) + (count or 0))
        raise _BadCell("score", f"The score is missing: is it {parts}?")
    adds_up = base is not None and count is not None and base + count == score
    tally = plain_tally(score, base if adds_up else None, says_yes(sheet.text(row, "went out")))
    note = sheet.text(row, "round note")[:MAX_TEXT_LENGTH]
    return tally.model_copy(update={"note": note}) if note else tally


def _table(tallies: Tallies) -> tuple[list[rules.Side], list[list[rules.Tally | None]]]:
    """Works out the sides and rounds. A side's rows show when it came and went."""
    dealt = max(number for rounds in tallies.values() for number in rounds)
    sides = [
        rules.Side(names, min(rounds), max(rounds) if max(rounds) < dealt else None)
        for names, rounds in tallies.items()
    ]
    table = [[rounds.get(number) for rounds in tallies.values()] for number in range(1, dealt + 1)]
    while table and not any(table[-1]):
        table.pop()
    return sides, table
