"""Text from a file, in whichever encoding it was saved."""

import codecs


def decode(content: bytes) -> str:
    """UTF-8 with or without a mark, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    try:
        text = content.decode(_likely_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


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
