"""How much one import may hold. docs/import-export.md states these."""

from typing import IO

from rules.words import figure

MB = 1024 * 1024
LARGEST_FILE = 20 * MB
# Only the command takes this much, so that no family outgrows its own export.
LARGEST_FAMILY_FILE = 250 * MB
LARGEST_UNPACKED = 200 * MB
MOST_GAMES = 50_000
MOST_SCORES = 2_000_000
MOST_NAMES = 5_000
MOST_ROWS = 1_000_000
MOST_COLUMNS = 1_000
MOST_CELLS = 8_000_000
MOST_SHEETS = 1_000
MOST_PROBLEMS = 100


class Unreadable(Exception):
    """A file that can't be read any further. Its message is for the user."""


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise Unreadable(f"The file has more than {figure(most)} {things}. Split it in parts.")


def read_at_most(file: IO[bytes], largest: int = LARGEST_FILE) -> bytes:
    content = file.read(largest + 1)
    if len(content) > largest:
        raise Unreadable(f"The file is too big: the most is {largest // MB} MB.")
    return content
