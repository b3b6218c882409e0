"""Reading a file of any kind. What it holds says which kind it is; its name plays no part."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rules import RulesError
from rules.decoding import decode
from rules.game_file import parse_json
from scorekeeper.transfer import phone_file
from scorekeeper.transfer.bg_stats import read_bg_stats
from scorekeeper.transfer.family_file import KIND
from scorekeeper.transfer.limits import (
    MAX_GAMES,
    MAX_LINE_LENGTH,
    MB,
    TooBig,
    Unreadable,
    read_at_most,
)
from scorekeeper.transfer.own_json import read_family, read_game_files, read_phone_file
from scorekeeper.transfer.reading import Choices, Reading
from scorekeeper.transfer.spreadsheet_export import CSV_OPENING
from scorekeeper.transfer.spreadsheets import read_sheets, read_text
from scorekeeper.transfer.spreadsheets.workbook import workbook_grids

_NOT_TABLES = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel file. Save it as .xlsx or CSV, with no password",
    b"%PDF": "a PDF. Copy its table into a spreadsheet",
    b"\x89PNG": "a picture. Type its scores into a spreadsheet",
    b"\xff\xd8\xff": "a picture. Type its scores into a spreadsheet",
    b"\x1f\x8b": "a packed file. Unpack it first",
    b"SQLite format": "a backup, which `handfoot restore` reads",
}
_NO_MEMORY = "This computer hasn't the memory to read the file. Split it in parts."
_LINE = re.compile(r"\S.*")
_JSON = re.compile(r"\s*(```\w*\s*)?(//.*\s*)?(\{|\[\s*[\[\]{])")


def content_of(file: Path) -> bytes:
    """Reads a file on this computer, or raises OSError or TooBig. Our exports may be any size."""
    with file.open("rb") as opened:
        # An editor may have indented it, or saved it as UTF-16.
        start = opened.peek()[:400].replace(b"\0", b"")
        is_ours = any(mark.encode() in start for mark in (f'"{KIND}"', CSV_OPENING))
        return opened.read() if is_ours else read_at_most(opened)


def read_file(
    content: bytes, choices: Choices, progress: Callable[[str], None] = lambda _: None
) -> Reading:
    """Reads a file of any kind. Whatever is wrong with it is in the reading's problems."""
    reading = Reading(choices, progress)
    try:
        _read(content, reading)
    except (TooBig, MemoryError) as error:
        reading.games.clear()
        reading.problems.append(str(error) if isinstance(error, TooBig) else _NO_MEMORY)
    except (Unreadable, RulesError) as error:
        reading.problems.append(str(error))
    if reading.ready and not reading.games and not reading.family:
        reading.problems.append(" ".join(["No games were found.", *reading.remarks[:1]]))
    return reading


def _read(content: bytes, reading: Reading) -> None:
    for start, what in _NOT_TABLES.items():
        if content.startswith(start):
            raise Unreadable(f"This is {what}.")
    if content.startswith(b"PK\x03\x04"):
        read_sheets(workbook_grids(content), reading)
    elif _JSON.match((text := decode(content))[:4000]):
        data = _one_or_a_line_each(text)
        # A family's export may be large.
        del text
        _read_json(data, reading)
    else:
        _check_line_lengths(text)
        read_text(text, reading)


def _check_line_lengths(text: str) -> None:
    """Refuses a line so long that merely counting its cells would take too much memory."""
    if found := re.search(f"(?m)^.{{{MAX_LINE_LENGTH + 1}}}", text):
        row = text.count("\n", 0, found.start()) + 1
        raise TooBig(f"Row {row} is too long: the most is {MAX_LINE_LENGTH // MB} MB.")


def _read_json(data: object, reading: Reading) -> None:
    keys = {key.strip().lower() for key in data} if isinstance(data, dict) else set()
    if isinstance(data, list) and (not data or any(map(_is_game_file, data))):
        read_game_files(data, reading)
    elif isinstance(data, dict) and "plays" in keys:
        read_bg_stats(data, reading)
    elif isinstance(data, dict) and data.get("kind") == phone_file.KIND:
        read_phone_file(data, reading)
    elif isinstance(data, dict) and data.get("kind") == phone_file.UNSENT_KIND:
        raise Unreadable(
            "These are a phone's unsent scores. Open the file under More, Games with no family, "
            "Save or open a file of games."
        )
    elif isinstance(data, dict) and ("kind" in keys or {"games", "format"} <= keys):
        read_family(data, reading)
    elif _is_game_file(data):
        read_game_files([data], reading)
    else:
        raise Unreadable(
            "This JSON seems to be another app's: it is not a family's export, a game file or "
            "from BG Stats. Save the scores from that app as CSV, and import that."
        )


def _is_game_file(data: object) -> bool:
    return isinstance(data, dict) and any(key.strip().lower() in ("rules", "sides") for key in data)


def _one_or_a_line_each(text: str) -> object:
    try:
        return parse_json(text)
    except RulesError as error:
        if "Extra data" in str(error):
            lines = [line[0] for line in islice(_LINE.finditer(text), MAX_GAMES + 1)]
            with suppress(RulesError):
                return [parse_json(line) for line in lines]
        raise
