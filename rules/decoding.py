"""Text from a file, in whichever encoding it was saved."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from rules.validation import Problem, RulesError

# Given a free choice, the library reads Núñez in Windows-1252 as Núńez.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]
# The usual threshold rejects a short file of accented names. This still rejects UTF-16 as UTF-8.
_MAX_MESS = 3
# How UTF-8 writes the usual accents and curly quotes. No Windows-1252 text has these.
_UTF_8 = re.compile(rb"[\xc3-\xc5][\x80-\xbf]\w|\xc3[\x80-\xbf]|\xe2\x80")
_MIXED = (
    "This text mixes two encodings, UTF-8 and another. Check its accents, and save it as UTF-8."
)


def decode(content: bytes) -> str:
    """Decodes UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends, or raises RulesError."""
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=_MAX_MESS)
    if not readings:
        raise RulesError(Problem((), "This is not text that can be read. Save it as UTF-8."))
    reading = min(readings, key=_unusualness)
    if not reading.encoding.startswith("utf") and _UTF_8.search(content):
        raise RulesError(Problem((), _MIXED))
    text = str(reading).lstrip("\ufeff")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _unusualness(reading: CharsetMatch) -> list[bool]:
    """Puts the usual encodings first. In a few lines, the library may rank garble above them."""
    return [usual not in reading.could_be_from_charset for usual in ("utf_8", "cp1252", "latin_1")]
