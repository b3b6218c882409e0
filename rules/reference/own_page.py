"""A family's own page of rules, as passages that the reference can show and search."""

import re
from collections.abc import Iterator

from rules.profile import Profile
from rules.reference.parts import Rule, rule

OWN_PAGE = "own_page"
# The work of indexing them grows with the square of their number.
_MOST_PASSAGES = 100
_HEADING = "Our own page says"
_IN_A_TITLE = r"(?:[^\d\n.:]|\d{4}){0,100}"
_TITLE = re.compile(
    rf"{_IN_A_TITLE}\b(?:(?i:rules)|H(?i:and (?:and|&) )F(?i:oot))\b{_IN_A_TITLE}:?\n"
)
_PIECE = re.compile(r".{1,600}(?:\n+|\Z)|.{1,600}[.!?] |.{1,600} |.{1,600}|\n+")


def own_page(profile: Profile) -> Iterator[Rule]:
    page = profile.own_page
    if title := _TITLE.match(page):
        # Not as a written rule, or search would give it for any question that names the game.
        yield rule("written_page_title", _HEADING, title[0].strip(), settings=OWN_PAGE)
        page = page[title.end() :]
    for number, passage in enumerate(_passages(page), start=1):
        key = f"written_page_{number}"
        yield rule(key, _HEADING, passage, settings=f"written {OWN_PAGE}")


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
