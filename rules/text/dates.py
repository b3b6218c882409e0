"""Dates as people write them."""

import datetime
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rules.text.words import quoted

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS) + "|sept"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"'?(?P<year>\d{4}|\d\d)(?![\d:])"
_GAP = r"[-/.,\s]{0,3}"
_SPELLINGS = [
    re.compile(rf"(?<![\da-z])(?<!\d[-/.]){pattern}", re.ASCII)
    for pattern in (
        r"(?P<year>\d{4}) ?[-/.] ?(?P<month>\d\d?) ?[-/.] ?(?P<day>\d\d?)(?!\d)",
        rf"(?P<year>\d{{4}}){_GAP}(?P<month>{MONTH}){_GAP}{_DAY}(?![\d:])",
        rf"(?P<day>\d\d?) ?(?P<mark>[-/.]) ?(?P<month>\d\d?) ?(?P=mark) ?{_YEAR}",
        rf"(?P<month>{MONTH}){_GAP}{_DAY}[-/.,\s]{{1,3}}{_YEAR}",
        rf"{_DAY}{_GAP}(?:of )?(?P<month>{MONTH}){_GAP}{_YEAR}",
    )
]
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)


class WrittenDate(NamedTuple):
    """A date as written, read each way round. A way that gives no real day is None."""

    day_first: datetime.date | None
    month_first: datetime.date | None

    @property
    def ambiguous(self) -> bool:
        return None not in self and self.day_first != self.month_first

    def read(self, *, day_first: bool = False) -> datetime.date | None:
        return (self.day_first if day_first else None) or self.month_first or self.day_first


def find_date(text: str) -> WrittenDate | None:
    """Finds a date with a day, a month and a year anywhere in `text`."""
    return _find_date(text[:200])


@lru_cache(maxsize=20_000)
def _find_date(text: str) -> WrittenDate | None:
    text = unicodedata.normalize("NFKC", text).lower().replace("–", "-").replace("’", "'")
    found = next(filter(None, (spelling.search(text) for spelling in _SPELLINGS)), None)
    if found is None:
        return None
    year, day = _full_year(found["year"]), int(found["day"])
    if found["month"].isdigit():
        month = int(found["month"])
    else:
        month = [name[:3] for name in _MONTHS].index(found["month"][:3]) + 1
    as_written = _real(year, month, day)
    swapped = _real(year, day, month) if "mark" in found.groupdict() else as_written
    return WrittenDate(as_written, swapped)


def written_date(text: str) -> WrittenDate | None:
    """Reads text that is meant as a date, so 20240131 and a spreadsheet's 45322 count too."""
    if re.fullmatch(r"(19|20)\d{6}", text, re.ASCII):
        return find_date(f"{text[:4]}-{text[4:6]}-{text[6:]}")
    if serial := re.fullmatch(r"([1-6]\d{4})([.,]\d+)?", text, re.ASCII):
        day = _SPREADSHEET_EPOCH + datetime.timedelta(int(serial[1]))
        return WrittenDate(day, day)
    return find_date(text)


def read_date(text: str) -> datetime.date:
    """Reads one date, or raises ValueError, naming the cause."""
    written = written_date(text.strip())
    if written is None or (day := written.read()) is None:
        raise ValueError(f"{quoted(text)} is not a date. Write it as in 2024-11-28.")
    if written.ambiguous:
        raise ValueError(
            f"{quoted(text)} could be {written.month_first} or {written.day_first}: "
            "write the one that is meant."
        )
    return day


def _full_year(written: str) -> int:
    if len(written) == 4:
        return int(written)
    year = 2000 + int(written)
    return year if year <= datetime.date.today().year + 1 else year - 100


def _real(year: int, month: int, day: int) -> datetime.date | None:
    with suppress(ValueError):
        return datetime.date(year, month, day)
    return None
