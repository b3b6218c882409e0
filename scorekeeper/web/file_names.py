"""Names for the files that the site sends."""

import re
import unicodedata


def file_stem(text: str) -> str:
    """Makes a name of small letters and hyphens. Unlike `slugify`, it keeps Hindi's vowel signs."""
    letters = unicodedata.normalize("NFKC", text).lower()
    kept = (c for c in letters if c in "-_" or c.isspace() or unicodedata.category(c)[0] in "LMN")
    return re.sub(r"[-\s]+", "-", "".join(kept)).strip("-_")
