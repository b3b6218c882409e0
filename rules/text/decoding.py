"""Text from a file, in whichever encoding it was saved."""

import codecs
import re

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_AS_WINDOWS = {0xDC00 + n: bytes([n]).decode("cp1252", errors="replace") for n in range(128, 256)}


def decode(content: bytes) -> str:
    """Decodes UTF-8 with or without a mark, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    encoding = _likely_encoding(content)
    if encoding == "utf-8":
        text = content.decode(errors="surrogateescape")
        if _STRAY_BYTE.search(text):
            # Only the bytes that aren't UTF-8, so a file edited on two machines keeps its accents.
            text = text.translate(_AS_WINDOWS)
    else:
        text = content.decode(encoding, errors="replace")
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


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
