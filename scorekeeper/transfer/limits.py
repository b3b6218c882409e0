"""How much one import may hold. docs/import-command.md states these."""

from typing import IO

from rules.text.words import format_number

MB = 1024 * 1024
MAX_FILE_SIZE = 20 * MB
MAX_UNPACKED_SIZE = 200 * MB
# These keep an import under 500 MB, and its write lock short. Our own exports may pass them.
MAX_GAMES = 15_000
MAX_SCORES = 160_000
MAX_FIGURES = 600_000
MAX_ROWS = 200_000
MAX_CELLS = 2_000_000
MAX_NAMES = 5_000
MAX_COLUMNS = 1_000
# With the empty ones, which a spreadsheet may save by the million.
MAX_ROWS_SAVED = 2_000_000
MAX_CELLS_SAVED = 8_000_000
MAX_SHEETS = 1_000
MAX_PROBLEMS = 100
MAX_LINE_LENGTH = MB
# A workbook's characters, and the memory and seconds of CPU that its reader starts with.
MAX_WORKBOOK_TEXT = 50_000_000
MAX_WORKBOOK_MEMORY = 250 * MB
MAX_WORKBOOK_SECONDS = 6
ANY_SIZE = "Whoever runs the site can restore a bigger export, on its This computer page."


class Unreadable(Exception):
    """A file that can't be read any further. Its message is for the user."""


class TooBig(Unreadable):
    """A file past a limit. Nothing that was read of it is worth scoring or showing."""


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise TooBig(f"The file has more than {format_number(most)} {things}. Split it in parts.")


def read_at_most(file: IO[bytes]) -> bytes:
    content = file.read(MAX_FILE_SIZE + 1)
    if len(content) > MAX_FILE_SIZE:
        raise TooBig(f"The file is too big: the most is {MAX_FILE_SIZE // MB} MB. {ANY_SIZE}")
    return content
