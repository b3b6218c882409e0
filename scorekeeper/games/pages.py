"""A game's page: the board, with the entry form behind it, so that scoring needs no connection."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

import rules
from rules.fingerprints import digest
from rules.text.words import format_number
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request
from scorekeeper.games.board import Board
from scorekeeper.games.entry_fields import EntryFields
from scorekeeper.games.grid import grids
from scorekeeper.games.phone_record import game_record
from scorekeeper.models import Game
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.store.loading import LoadedGame
from scorekeeper.web.phone_templates import partials_json

# What the phone draws by itself.
PARTIALS = (
    "games/_board.html",
    "games/board/_missing.html",
    "games/board/_options.html",
    "rounds/_doubts.html",
    "rounds/_lines.html",
    "rounds/_total.html",
)
_ROUTES = {
    "board": "games:board",
    "options": "games:menu",
    "print": "printing:menu",
    "rules": "reference:rules",
    "running_total": "rounds:running_total",
}
_MEMBERS_ROUTES = {"invite": "games:invite"} | {
    name: f"games:{name}"
    for name in ("abandon", "another_round", "bring_back", "details", "end", "play_again", "resume")
}


def game_page(
    request: Request, loaded: LoadedGame, *, status: int = 200, **entry: object
) -> HttpResponse:
    """Draws a game's page. With `entry`, it opens on the form for one side's round."""
    context = {"entering": bool(entry), "breakdown": None, "explanation": "", **entry}
    context |= board_context(request, loaded)
    context |= {"family_id": loaded.game.family_id, "partials": partials_json(*PARTIALS)}
    if request.role.may_score and not entry:
        context["blank_fields"] = _blank_fields(loaded.game.rules_id)
    return render(request, "games/game.html", context, status=status)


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
        "partials": partials_json(*PARTIALS, "rounds/_count.html"),
        "blank_fields": render_to_string("rounds/_fields.html", {"fields": EntryFields(profile)}),
    }


def game_links(game: Game, role: Role) -> dict[str, str]:
    """Returns the addresses that a role's board leads to. The partials offer only these."""
    links = dict(_links(game.pk, role.is_member))
    if game.sitting_id or game.played_online:
        # A club night's draw, or an online table, seats the next game.
        links.pop("play_again", None)
    if role.is_member and game.is_being_dealt:
        del links["end"], links["abandon"], links["invite"]
    if role.is_member:
        links["home"] = reverse("families:home", args=[game.family_id])
    return links


def board_context(request: Request, loaded: LoadedGame) -> dict[str, Any]:
    board = Board(loaded)
    return {
        "game": loaded.game,
        "board": board,
        # Called by the template, so that the big board doesn't pay for it.
        "grids": partial(grids, board),
        "state": _state(board, request.role.may_score),
        "links": game_links(loaded.game, request.role),
        "may_score": request.role.may_score,
        "is_member": request.role.is_member,
    }


def _state(board: Board, may_score: bool) -> dict[str, Any]:
    """Returns what the page's scripts need to carry on by themselves."""
    game = board.game
    state: dict[str, Any] = {
        "version": game.version,
        "open": game.is_open,
        "heading": board.heading,
        "announcement": board.announcement,
        "result": _result(board),
    }
    if not may_score:
        return state
    odd = {(row.number, cell.side.pk) for row in board.rounds for cell in row.cells if cell.odd}
    record = game_record(board.loaded, odd)
    return state | {"rules": record["rules"], "round": board.round, "game": record}


def _result(board: Board) -> dict[str, Any] | None:
    """Returns a won game as the `Result` that static/js/game/result_picture.js draws."""
    if not board.result or board.game.deleted_at:
        return None
    return {
        "title": board.result,
        "margin": board.won_by,
        "occasion": board.occasion,
        "text": board.message,
        "sides": [
            {
                "place": card.place,
                "name": card.name,
                "total": format_number(card.total),
                "note": card.progress,
                "colour": card.side.position,
            }
            for card in board.cards
        ],
    }


@lru_cache(maxsize=256)
def _links(game_id: int, is_member: bool) -> dict[str, str]:
    routes = _ROUTES | _MEMBERS_ROUTES if is_member else _ROUTES
    return {name: reverse(route, kwargs={"game_id": game_id}) for name, route in routes.items()}


@lru_cache(maxsize=64)
def _blank_fields(rules_digest: str | None) -> str:
    fields = EntryFields(profile_of(rules_digest), rules_known=rules_digest is not None)
    return render_to_string("rounds/_fields.html", {"fields": fields})
