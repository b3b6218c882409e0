"""What the computer is called, at a table and in the family's history."""

import re

from scorekeeper.store.names import name_key


def computer_name(number: int) -> str:
    return "Computer" if number == 1 else f"Computer {number}"


def is_computer_name(name: str) -> bool:
    return re.fullmatch(r"computer( \d)?", name_key(name)) is not None
