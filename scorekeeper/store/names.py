"""People's names: `ann`, `Ann ` and `Ann` are one player."""

import unicodedata

MAX_NAME_LENGTH = 60
ADD_AN_INITIAL = "If two people share a name, add an initial."
# Controls, lone surrogates, and marks that are unseen or would turn the rest of a line around.
_UNSEEN = frozenset("\u200b\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode doesn't split these into a letter and a mark.
_STROKED = str.maketrans("łøđ", "lod")


def tidy_name(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    seen = (c for c in spaced if c not in _UNSEEN and unicodedata.category(c) not in ("Cc", "Cs"))
    return "".join(seen).strip()


def name_key(name: str) -> str:
    return tidy_name(name).replace("’", "'").casefold()


def alphabetical(name: str) -> str:
    """Returns a key to sort by, which puts Émile among the Es."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
