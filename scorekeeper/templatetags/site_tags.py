"""Filters and tags that every template has."""

from django import template

from rules.text import words
from scorekeeper.web.links import qr_svg
from scorekeeper.web.rule_sources import RulesSource
from scorekeeper.web.tabs import tabs

register = template.Library()
register.filter("signed", words.signed)
register.filter("listed", words.listed)
register.filter("qr_code", qr_svg)
register.filter("tabs", tabs)


@register.filter
def format_number(value: object) -> object:
    """Numbers as the table writes them. Words, such as an opening may be, pass through."""
    return words.format_number(value) if isinstance(value, int) else value


@register.simple_tag
def rules_url(source: RulesSource, name: str) -> str:
    return source.url(name)
