"""A link that holds the rules themselves, and its QR code for a cheat sheet."""

from dataclasses import dataclass

import segno
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

import rules
from rules.link import fragment

# In millimetres. A phone's camera reads dots of this size from paper.
_MODULE = 0.4
_QUIET_ZONE = 4
# The characters in a code of version 19, which is then 40 mm across.
MOST_ON_PAPER = 792
# With a page to itself, a code may be of version 27, and its dots larger.
_MOST_IF_LARGE, _LARGE_MODULE = 1465, 0.5


@dataclass(frozen=True)
class RulesCode:
    svg: SafeString
    # Its width and height, in millimetres.
    side: float
    has_words: bool


def link_to_rules(site: str, profile: rules.Profile, *, words: bool = True) -> str:
    return f"{site}{reverse('no_family:our_rules')}#{fragment(profile, words=words)}"


def rules_code(site: str, profile: rules.Profile, *, large: bool = False) -> RulesCode | None:
    """Makes a code that is small enough to scan, if need be without the written rules."""
    most, module = (_MOST_IF_LARGE, _LARGE_MODULE) if large else (MOST_ON_PAPER, _MODULE)
    for words in (True, False):
        if len(link := link_to_rules(site, profile, words=words)) <= most:
            code = segno.make(link, error="l", micro=False)
            svg = code.svg_inline(scale=module, unit="mm", border=_QUIET_ZONE, title="QR code")
            side = code.symbol_size(module, _QUIET_ZONE)[0]
            return RulesCode(mark_safe(svg), side, words)
    return None
