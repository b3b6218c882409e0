"""Whole numbers and small sums, as people type them."""

import math
import re
import unicodedata

from rules.text.words import format_number, quoted

MAX_NUMBER = 999_999
MAX_SUM_LENGTH = 400

_SIGNS = str.maketrans(dict.fromkeys("−–—‐", "-") | dict.fromkeys("×xX", "*") | {"’": "'"})
# "350 135" is more likely two piles than one number, so a space groups only smaller figures.
_WHOLE = re.compile(r"\d+|[1-9]\d{0,2}([,.'])\d{3}(\1\d{3})*|[1-9]\d?( \d{3})+", re.ASCII)
_DECIMAL = re.compile(r"[\d,]*[.,]\d+", re.ASCII)


def read_sum(typed: str) -> int:
    """Works out `1,050`, `−745`, `(585)` or `7x10+2*50`, or raises ValueError, naming the cause."""
    if len(typed) > MAX_SUM_LENGTH:
        raise ValueError(f"{quoted(typed)} is too long: at most {MAX_SUM_LENGTH} characters.")
    text = unicodedata.normalize("NFKC", typed).translate(_SIGNS).strip().lstrip("=")
    if text.startswith("(") and text.endswith(")") and _WHOLE.fullmatch(text[1:-1].strip()):
        text = "-" + text[1:-1]
    # A sign left hanging at the end is a sum still being typed.
    terms = re.findall(r"([-+\s]*)([^-+]+)", text.rstrip("+-* "))
    if not terms:
        raise ValueError(f"{quoted(typed)} has no number in it.")
    total = sum(
        (-1 if "-" in signs else 1) * math.prod(_whole(part, typed) for part in term.split("*"))
        for signs, term in terms
    )
    if abs(total) > MAX_NUMBER:
        raise ValueError(f"{quoted(typed)} is too big: the most is {format_number(MAX_NUMBER)}.")
    return total


def starts_with_minus(typed: str) -> bool:
    return typed.translate(_SIGNS).lstrip().startswith(("-", "("))


def _whole(part: str, typed: str) -> int:
    part = part.strip()
    if _WHOLE.fullmatch(part):
        return int(re.sub(r"\D", "", part))
    if _DECIMAL.fullmatch(part):
        raise ValueError(f"{quoted(typed)} is not a whole number.")
    if re.fullmatch(r"[\d,]+(\s+[\d,]+)+", part):
        raise ValueError(f"{quoted(typed)} needs a + between its numbers.")
    raise ValueError(f"{quoted(typed)} is not a number or a sum.")
