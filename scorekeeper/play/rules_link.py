"""The link from a table to the rules that it was dealt by."""

from contextlib import suppress
from urllib.parse import urlencode

from django.urls import resolve

import rules
from scorekeeper.access.overrides import TooManyOverrides, pack_overrides
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.models import DealtGame, Game, HouseRules
from scorekeeper.web.links import next_query


def rules_link(rules_page: str, table: str, **place: str) -> str:
    """Links to the rules, and names the way back to this `place` at the table."""
    query = urlencode({name: value for name, value in place.items() if value})
    return rules_page + next_query(f"{table}?{query}" if query else table)


def page_as_dealt(game: DealtGame) -> str:
    """Returns the game's page of rules, or one that holds them if they have changed or gone."""
    if not _page_still_holds(game):
        key = rules.default_preset_key()
        with suppress(TooManyOverrides):
            changes = pack_overrides(rules.preset(key), game.profile)
            return RulesSource.of_changed(key, changes).url("reference:rules")
    return game.rules_page


def _page_still_holds(game: DealtGame) -> bool:
    houses = HouseRules.objects.filter(family__deleted_at=None)
    owner: HouseRules | Game | None
    match resolve(game.rules_page).kwargs:
        case {"rules_id": pk}:
            owner = houses.filter(pk=pk).first()
        case {"token": token}:
            owner = houses.filter(published_as=token).first()
        case {"game_id": pk}:
            owner = Game.objects.not_deleted().filter(pk=pk, family__deleted_at=None).first()
        case _:
            # A preset's address says all that its rules are.
            return True
    return owner is not None and owner.profile == game.profile
