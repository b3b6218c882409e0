"""A family's own page of rules, as passages that the reference can show and search."""

import re
from collections.abc import Iterator

from rules.profile import Profile
from rules.reference.parts import Rule, rule

OWN_PAGE = "own_page"
# The work of indexing them grows with the square of their number.
_MOST_PASSAGES = 100
_PIECE = re.compile(r".{1,600}(?:\n+|\Z)|.{1,600}[.!?] |.{1,600} |.{1,600}|\n+")


def own_page(profile: Profile) -> Iterator[Rule]:
    for number, passage in enumerate(_passages(profile.own_page), start=1):
        key = f"written_page_{number}"
        yield rule(key, "Our own page says", passage, settings=f"written {OWN_PAGE}")


def _passages(page: str) -> Iterator[str]:
    """Cuts a page after each line, but keeps a heading or a short row with what follows it."""
    least, passage = max(40, len(page) // _MOST_PASSAGES), ""
    for piece in _PIECE.findall(page):
        passage += piece
        if len(passage.strip()) >= least:
            yield passage.strip()
            passage = ""
    if passage.strip():
        yield passage.strip()
