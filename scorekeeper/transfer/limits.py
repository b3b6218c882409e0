"""How much one import may hold. docs/import-export.md states these."""

from typing import IO

from rules.text.words import format_number

MB = 1024 * 1024
MAX_FILE_SIZE = 20 * MB
# Only the command takes this much, so that no family outgrows its own export.
MAX_FAMILY_FILE_SIZE = 250 * MB
MAX_UNPACKED_SIZE = 200 * MB
MAX_GAMES = 50_000
MAX_SCORES = 2_000_000
MAX_NIGHTS = 10_000
MAX_NAMES = 5_000
MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
MAX_CELLS = 8_000_000
MAX_SHEETS = 1_000
MAX_PROBLEMS = 100
MAX_LINE_LENGTH = MB
# A workbook's characters, and the memory and seconds of CPU that its reader starts with.
MAX_WORKBOOK_TEXT = 50_000_000
MAX_WORKBOOK_MEMORY = 250 * MB
MAX_WORKBOOK_SECONDS = 6


class Unreadable(Exception):
    """A file that can't be read any further. Its message is for the user."""


class TooBig(Unreadable):
    """A file past a limit. Nothing that was read of it is worth scoring or showing."""


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise TooBig(f"The file has more than {format_number(most)} {things}. Split it in parts.")


def read_at_most(file: IO[bytes], largest: int = MAX_FILE_SIZE) -> bytes:
    content = file.read(largest + 1)
    if len(content) > largest:
        raise TooBig(f"The file is too big: the most is {largest // MB} MB.")
    return content
