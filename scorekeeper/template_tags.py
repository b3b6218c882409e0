"""Filters and tags that every template has."""

from collections.abc import Iterable, Mapping

from django import template
from django.shortcuts import resolve_url

from rules.referee import PlayingCard
from rules.text import words
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.access.table_access import table_in_play
from scorekeeper.models import Family, Game, Night
from scorekeeper.navigation.preferences import text_size
from scorekeeper.navigation.tabs import tabs
from scorekeeper.pictures.card_drawing import PIPS, Fan, fan
from scorekeeper.pictures.icons import icon
from scorekeeper.web.links import next_query, other_hosts, qr_svg

register = template.Library()
register.filter("signed", words.signed)
register.filter("counted", words.counted)
register.filter("listed", words.listed)
register.filter("next_query", next_query)
register.filter("other_hosts", other_hosts)
register.filter("pip", lambda suit: PIPS[suit])
register.filter("qr_code", qr_svg)
register.filter("table_in_play", table_in_play)
register.filter("tabs", tabs)
register.filter("text_size", text_size)
register.simple_tag(icon)


@register.filter
def format_number(value: object) -> object:
    """Numbers as the table writes them. Words, such as an opening may be, pass through."""
    return words.format_number(value) if isinstance(value, int) else value


@register.filter
def at(mapping: Mapping[object, object], key: object) -> object:
    return mapping.get(key, "")


@register.simple_tag
def rules_url(source: RulesSource, name: str) -> str:
    return source.url(name)


@register.inclusion_tag("_cards.html")
def cards(held: str | PlayingCard | Iterable[PlayingCard], any_suit: bool = True) -> dict[str, Fan]:
    """Draws a card or a fan of them, as in {% cards "K K joker" %}. It scales with the font."""
    return {"fan": fan(held, any_suit=any_suit)}


@register.inclusion_tag("_back.html")
def back_link(to: str | Family | Game | Night, label: str = "Back") -> dict[str, str]:
    """Draws the arrow at the start of a header. `label` is its name for a screen reader."""
    return {"to": resolve_url(to), "label": label}


@register.inclusion_tag("_post_button.html")
def post_button(label: str, to: str, *args: object, look: str = "wide") -> dict[str, str]:
    """Draws a button that posts to an address, or to a route with its arguments."""
    return {"label": label, "action": resolve_url(to, *args), "class": look}


@register.simple_block_tag
def capture(content: str) -> str:
    """Saves part of a page in a variable, as in {% capture as name %}...{% endcapture %}."""
    return content
