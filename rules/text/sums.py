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
# No pile of cards is worth under 5, or written as 050.
_TWO_PILES = re.compile(r"(\d\d|[5-9]) ([1-9]\d\d)", re.ASCII)
_DECIMAL = re.compile(r"[\d,]*[.,]\d+", re.ASCII)


def read_sum(typed: str) -> int:
    """Works out `1,050`, `−745`, `(585)` or `7x10+2*50`, or raises ValueError, naming the cause."""
    return _within_limit(sum(_terms(typed)), typed)


def read_piles(typed: str) -> int:
    """Works out a sum of piles of cards, where `50 100` may be two of them, and so is refused."""
    points = read_sum(typed)
    if spaced := _TWO_PILES.search(unicodedata.normalize("NFKC", typed)):
        one, other = spaced.groups()
        raise ValueError(
            f"{quoted(spaced[0])} could be two numbers or one. Type {one}+{other}, or {one}{other}."
        )
    return points


def read_leftover(typed: str) -> int:
    """Works out the points that come off: `85+60`, `−85+60` and `−85−60` are all 145."""
    points = read_piles(typed)
    if not starts_with_minus(typed):
        if points < 0:
            raise ValueError(f"{quoted(typed)} comes to less than 0.")
        return points
    terms = _terms(typed)
    if len({term < 0 for term in terms[1:] if term}) > 1:
        raise ValueError(f"{quoted(typed)} mixes + and −. Leave out the first −: it all comes off.")
    return _within_limit(sum(map(abs, terms)), typed)


def starts_with_minus(typed: str) -> bool:
    return typed.translate(_SIGNS).lstrip().startswith(("-", "("))


def _terms(typed: str) -> list[int]:
    if len(typed) > MAX_SUM_LENGTH:
        raise ValueError(f"{quoted(typed)} is too long: at most {MAX_SUM_LENGTH} characters.")
    if typed.isascii() and typed.isdigit():
        return [int(typed)]
    text = unicodedata.normalize("NFKC", typed).translate(_SIGNS).strip().lstrip("=")
    if text.startswith("(") and text.endswith(")") and _WHOLE.fullmatch(text[1:-1].strip()):
        text = "-" + text[1:-1]
    # A sign left hanging at the end is a sum still being typed.
    terms = re.findall(r"([-+\s]*)([^-+]+)", text.rstrip("+-* "))
    if not terms:
        raise ValueError(f"{quoted(typed)} has no number in it.")
    return [
        (-1 if "-" in signs else 1) * math.prod(_whole(part, typed) for part in term.split("*"))
        for signs, term in terms
    ]


def _within_limit(total: int, typed: str) -> int:
    if abs(total) > MAX_NUMBER:
        raise ValueError(f"{quoted(typed)} is too big: the most is {format_number(MAX_NUMBER)}.")
    return total


def _whole(part: str, typed: str) -> int:
    part = part.strip()
    if _WHOLE.fullmatch(part):
        return int(re.sub(r"\D", "", part))
    if _DECIMAL.fullmatch(part):
        raise ValueError(f"{quoted(typed)} is not a whole number.")
    if re.fullmatch(r"[\d,]+(\s+[\d,]+)+", part):
        raise ValueError(f"{quoted(typed)} needs a + between its numbers.")
    raise ValueError(f"{quoted(typed)} is not a number or a sum.")
