"""Filters and tags that every template has."""

import json
from collections.abc import Iterable
from functools import cache

from django import template
from django.core.serializers.json import DjangoJSONEncoder
from django.templatetags.static import static
from django.utils.safestring import SafeString

from rules.referee import PlayingCard
from rules.text import words
from scorekeeper.web.card_drawing import Fan, fan
from scorekeeper.web.icons import icon
from scorekeeper.web.links import qr_svg, url_of
from scorekeeper.web.preferences import text_size
from scorekeeper.web.rule_sources import RulesSource
from scorekeeper.web.tabs import tabs

register = template.Library()
register.filter("signed", words.signed)
register.filter("listed", words.listed)
register.filter("qr_code", qr_svg)
register.filter("tabs", tabs)
register.filter("text_size", text_size)
register.simple_tag(icon)
# Django's own `static` and `url` work each address out again on every page.
register.simple_tag(cache(static), name="static")
register.simple_tag(url_of)


@register.filter
def format_number(value: object) -> object:
    """Numbers as the table writes them. Words, such as an opening may be, pass through."""
    return words.format_number(value) if isinstance(value, int) else value


@register.filter
def json_text(value: object) -> SafeString:
    """Returns the text of a JSON script element, more quickly than `json_script`."""
    text = json.dumps(value, cls=DjangoJSONEncoder)
    return SafeString(text.replace("<", "\\u003C"))


@register.simple_tag
def rules_url(source: RulesSource, name: str) -> str:
    return source.url(name)


@register.inclusion_tag("_cards.html")
def cards(held: str | PlayingCard | Iterable[PlayingCard], any_suit: bool = True) -> dict[str, Fan]:
    """Draws a card or a fan of them, as in {% cards "K K joker" %}. It scales with the font."""
    return {"fan": fan(held, any_suit=any_suit)}


@register.inclusion_tag("_back.html")
def back_link(to: str, label: str = "Back") -> dict[str, str]:
    """Draws the arrow at the start of a header. `label` is its name for a screen reader."""
    return {"to": to, "label": label}
