"""A game's page: the board, with the entry form behind it, so that scoring needs no connection."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from cachetools import LRUCache, cached
from django.contrib.messages import get_messages
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

import rules
from rules.fingerprints import digest
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request
from scorekeeper.games.entry_fields import EntryFields
from scorekeeper.games.phone_record import for_a_watcher, game_record
from scorekeeper.games.plain_board import PlainBoard
from scorekeeper.models import Game, Visit
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.store.loading import LoadedGame, load_game

_ROUTES = {
    "board": "games:board",
    "certificate": "printing:certificate",
    "options": "games:menu",
    "print": "printing:menu",
    "rules": "reference:rules",
    "running_total": "rounds:running_total",
}
_MEMBERS_ROUTES = {"records": "stats:game_records"} | {
    name: f"games:{name}"
    for name in (
        "abandon",
        "another_round",
        "bring_back",
        "details",
        "end",
        "invite",
        "play_again",
        "resume",
    )
}


def game_page(
    request: Request, loaded: LoadedGame, *, status: int = 200, big: bool = False, **entry: object
) -> HttpResponse:
    """Draws a game's page. With `entry`, it opens on the form for one side's round."""
    game, may_score = loaded.game, request.role.may_score
    state = _state(request, game, game_record(loaded), big=big)
    state["messages"] = [{"level": m.level_tag, "text": str(m)} for m in get_messages(request)]
    state["has_guests"] = may_score and _has_guests(game)
    context = {
        "entering": bool(entry),
        "warnings": (),
        "explanation": "",
        **entry,
        "game": game,
        "big": big,
        "family_id": game.family_id,
        "may_score": may_score,
        "links": game_links(game, request.role),
        "plain": PlainBoard(loaded),
        "state": state,
    }
    if may_score and not entry:
        context["blank_fields"] = _blank_fields(game.rules_id)
    template = "games/big_board.html" if big else "games/game.html"
    return render(request, template, context, status=status)


def game_state(request: Request, game: Game, *, big: bool) -> dict[str, Any]:
    """Returns the `State` of static/js/game/live.js, for a page that has waited for a change."""
    return _state(request, game, _record(game), big=big)


def blank_game_context(
    profile: rules.Profile, *, family_id: int | None = None, links: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """Returns the context of games/game.html for a page that takes its game from the phone.

    The game's uid goes in the address's fragment, as `#UID/`. With `family_id` it is a family's
    game that the site has yet to see. `links` may have "home", "rules" and "print".
    """
    return {
        "may_score": True,
        "family_id": family_id,
        "links": dict(links or {}),
        "rules_digest": digest(profile.as_dict()),
        "blank_fields": render_to_string("rounds/_fields.html", {"fields": EntryFields(profile)}),
    }


def game_links(game: Game, role: Role) -> dict[str, str]:
    """Returns the addresses that a role's board leads to. It offers only these."""
    links = dict(_links(game.pk, role.is_member))
    if game.sitting_id or game.played_online:
        # A club night's draw, or an online table, seats the next game.
        links.pop("play_again", None)
    if role.is_member and game.is_being_dealt:
        del links["end"], links["abandon"], links["invite"]
    if role.is_member:
        links["home"] = reverse("families:home", args=[game.family_id])
    return links


def _state(request: Request, game: Game, record: dict[str, Any], *, big: bool) -> dict[str, Any]:
    may_score, is_being_dealt = request.role.may_score, game.is_being_dealt
    state = {
        "version": game.version,
        "open": game.is_open,
        "may_score": may_score,
        "game": record if may_score else for_a_watcher(record),
    }
    if game.played_online:
        state["online"] = {"is_being_dealt": is_being_dealt, "with_computer": game.with_computer}
    if is_being_dealt or not game.is_open:
        state["onward"] = _onward(request, game, big=big)
    return state


def _onward(request: Request, game: Game, *, big: bool) -> str:
    """Draws the way on from a game, unless that is Play again, which the phone draws itself."""
    if not big and "play_again" in game_links(game, request.role):
        return ""
    template = "games/_big_follow.html" if big else "games/_play_again.html"
    context = {"game": game, "class": "primary wide" if game.is_open else "wide"}
    return render_to_string(template, context, request).strip()


def _has_guests(game: Game) -> bool:
    guests = game.visits.current().filter(kind=Visit.Kind.GUEST)
    return game.sitting_id is not None or guests.exists()


# A table's phones all ask at once, so the first loads the game and the others wait for it.
# The key has the time, because a restored backup may repeat a version.
@cached(
    LRUCache(64),
    key=lambda game: (game.pk, game.version, game.updated_at),
    condition=threading.Condition(),
)
def _record(game: Game) -> dict[str, Any]:
    return game_record(load_game(game))


@lru_cache(maxsize=256)
def _links(game_id: int, is_member: bool) -> dict[str, str]:
    routes = _ROUTES | _MEMBERS_ROUTES if is_member else _ROUTES
    return {name: reverse(route, kwargs={"game_id": game_id}) for name, route in routes.items()}


@lru_cache(maxsize=64)
def _blank_fields(rules_digest: str | None) -> str:
    fields = EntryFields(profile_of(rules_digest), rules_known=rules_digest is not None)
    return render_to_string("rounds/_fields.html", {"fields": fields})
