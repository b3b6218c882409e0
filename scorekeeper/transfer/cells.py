"""What one cell says: a figure, some names, or nothing."""

import re
import unicodedata
from functools import lru_cache

from rules.text.dates import find_date
from rules.text.sums import read_sum
from rules.text.words import quoted
from scorekeeper.store.names import tidy_name

_NOTHING = re.compile(r"[-–—−_.?x/*]*|n/?a|#n/a|none|null|dnp|absent|sat out|unknown")
_PLAIN = re.compile(r"-?\d{1,6}", re.ASCII)
_NO_FRACTION = re.compile(r"(?<=\d)([.,]00?|(?<=\d{4})[.,]0+)(?=[-)]?$)")
_EXPONENT = re.compile(r"[-+]?\d(\.\d{1,15})?e[-+]?\d\d?", re.ASCII)
_PARTNERS = re.compile(r"\s*(?:,\s*and\s|&amp;|[&+/,;]|\sand\s)\s*", re.IGNORECASE)
_RELATIVES = re.compile(
    r"(?i)hand\b.{0,20}\b(foot|feet)|hand.?n?.?foot|\bh ?& ?f\b|canasta|samba|bolivia|triple play"
    r"|pennies from heaven"
)
# What Excel, Google Sheets and LibreOffice write for a formula that fails, or a column too narrow.
_ERROR = re.compile(r"#[A-Z][A-Z/0]{2,9}[!?]|#{3,}|Err:\d{3}")
# After a name, but not after an initial or a Jr.
_STRAY_MARK = re.compile(r"(?<=[^\W\d]{3})\.$|(?<=[^\W\d]) ?[*:]$")
# A spreadsheet would run a cell that starts so, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[-=+@\t\r]")


def is_blank(text: str) -> bool:
    # Nan is somebody's grandmother.
    return text in ("", "NaN", "nan") or (len(text) < 12 and bool(_NOTHING.fullmatch(text.lower())))


def is_error(text: str) -> bool:
    return text.startswith(("#", "Err:")) and bool(_ERROR.fullmatch(text))


def error_message(text: str) -> str:
    if text.startswith("###"):
        return f"{quoted(text)} stands for a value too wide to show. Widen the column."
    return f"{quoted(text)} is a formula's error. Mend the formula, or type the value."


@lru_cache(maxsize=20_000)
def read_figure(text: str) -> int | None:
    """Reads a cell's number, or raises ValueError. A blank is None, which is not a zero."""
    if is_blank(text):
        return None
    if _PLAIN.fullmatch(text):
        return int(text)
    plain = unicodedata.normalize("NFKC", text).lower().replace("−", "-").lstrip("'")
    plain = _NO_FRACTION.sub("", re.sub(r"\s?(pts?|points)\.?$", "", plain))
    if _EXPONENT.fullmatch(plain) and float(plain).is_integer():
        plain = str(int(float(plain)))
    elif re.fullmatch(r"[\d,.' ]+[-–]", plain):
        plain = "-" + plain[:-1]
    elif find_date(plain):
        raise ValueError(f"{quoted(text)} is a date, where a score should be.")
    try:
        return read_sum(plain)
    except ValueError as error:
        raise ValueError(str(error).replace(quoted(plain), quoted(text), 1)) from None


@lru_cache(maxsize=20_000)
def figure_in(text: str) -> int | None:
    """Returns a cell's number, or None for anything else, to tell what a row or column holds."""
    try:
        return read_figure(text) if re.search(r"\d", text) else None
    except ValueError:
        return None


@lru_cache(maxsize=2_000)
def read_names(text: str) -> tuple[str, ...]:
    """Splits a cell into partners, joined by &, and, + or /. A name such as =1+1 is left whole."""
    text = re.sub("[\uff01-\uff5e]+", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = re.sub(r"(?i)^(?:team|side) ?\w{1,3} ?(?:[-–:] ?(.+)|\((.+)\))$", r"\1\2", text)
    names = [tidy_name(part) for part in _PARTNERS.split(text)]
    if _FORMULA.match(text) or not all(re.search(r"[^\d\s]", name) for name in names):
        names = [tidy_name(part) for part in re.split(r" (?:&|and) ", text)]
    return tuple(unescape_formula(_STRAY_MARK.sub("", name)) for name in names if name)


def is_hand_and_foot(title: str) -> bool:
    """True if a title names Hand and Foot or a relative."""
    return bool(_RELATIVES.search(unicodedata.normalize("NFKC", title)))


def escape_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
