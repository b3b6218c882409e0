"""Reading several names from one box. `static/js/shared/names.js` does the same on the phone."""

import re
from collections.abc import Iterable

from scorekeeper.store.names import name_key, tidy_name

_BETWEEN_NAMES = re.compile(r"([,;&\n\t]|\sand\s|(?<=[^\W\d])\s*[+/])", re.IGNORECASE)
_SUFFIX = re.compile(r"[JS]r\.?|[js]r\.|II|III|IV")
# How many separators a known name may have in it.
_MOST_JOINS = 4


def split_names(text: str, known: Iterable[str] = ()) -> list[str]:
    """Splits at commas, semicolons, lines, &, +, / and "and".

    A known name stays whole, unless its parts are all known too. So does "Bob, Jr.".
    """
    keys = set(map(name_key, known))
    # Names are at the even places, with the separators between them.
    pieces = _BETWEEN_NAMES.split(text)
    names = []
    while pieces:
        lengths = range(min(len(pieces), 2 * _MOST_JOINS + 1), 1, -2)
        length = next((n for n in lengths if _is_one_name(pieces[:n], keys)), 1)
        names.append(tidy_name("".join(pieces[:length])))
        del pieces[: length + 1]
    return [name for name in names if name]


def _is_one_name(pieces: list[str], keys: set[str]) -> bool:
    parts = [name_key(part) for part in pieces[::2]]
    has_suffix = pieces[1:-1] == [","] and all(parts) and bool(_SUFFIX.fullmatch(pieces[2].strip()))
    if name_key("".join(pieces)) in keys:
        return has_suffix or not keys.issuperset(parts)
    return has_suffix and parts[1] not in keys
