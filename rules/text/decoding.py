"""Text from a file, in whichever encoding it was saved."""

import codecs
import re

_STRAY_BYTES = re.compile("[\udc80-\udcff]+")


def decode(content: bytes) -> str:
    """Decodes UTF-8 with or without a mark, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    encoding = _likely_encoding(content)
    if encoding == "utf-8":
        text = _STRAY_BYTES.sub(_as_windows, content.decode(errors="surrogateescape"))
    else:
        text = content.decode(encoding, errors="replace")
    return re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff"))


def _as_windows(stray: re.Match[str]) -> str:
    """Decodes as Windows-1252 only the bytes that are not UTF-8.

    A file edited on two machines then keeps all of its accents.
    """
    return stray[0].encode(errors="surrogateescape").decode("cp1252", errors="replace")


def _likely_encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows itself by the zero in every other byte of digits and commas.
    start = content[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
