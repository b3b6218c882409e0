"""A game's page: the board, with the entry form behind it, so that scoring needs no connection."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from rules.text.words import format_number
from scorekeeper.games.board import Board
from scorekeeper.games.entry_fields import EntryFields, form_values
from scorekeeper.games.grid import grids
from scorekeeper.games.phone_rules import for_phone
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import LoadedGame
from scorekeeper.web.access import Request


def game_page(
    request: Request, loaded: LoadedGame, *, status: int = 200, **entry: object
) -> HttpResponse:
    """Draws a game's page. With `entry`, it opens on the form for one side's round."""
    context = {"entering": bool(entry), "breakdown": None, "explanation": "", **entry}
    context |= board_context(request, loaded)
    if request.role.may_score and not entry:
        context["blank_fields"] = _blank_fields(loaded.game.rules_id)
    return render(request, "games/game.html", context, status=status)


@contextmanager
def refusal_as_message(request: Request) -> Iterator[None]:
    """Turns a refusal into a message, for a button that leads back to the board either way."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))


def board_context(request: Request, loaded: LoadedGame) -> dict[str, Any]:
    board = Board(loaded)
    return {
        "game": loaded.game,
        "board": board,
        # Called by the template, so that the big board doesn't pay for it.
        "grids": partial(grids, board),
        "state": _state(board, request.role.may_score),
        "may_score": request.role.may_score,
        "is_member": request.role.is_member,
    }


def _state(board: Board, may_score: bool) -> dict[str, Any]:
    """Returns what the page's scripts need to open any side's form by themselves."""
    game, loaded = board.game, board.loaded
    state: dict[str, Any] = {
        "version": game.version,
        "open": game.is_open,
        "heading": board.heading,
        "announcement": board.announcement,
        "result": _result(board),
    }
    if not may_score:
        return state
    last_round = board.profile.end.rounds
    return state | {
        "rules": game.rules_id or "",
        "profile": _profile_for_phone(game.rules_id),
        "round": board.round,
        "roundToScore": board.round_to_score,
        "lastRound": last_round and max(last_round, board.round or 0, len(board.scoreboard.rounds)),
        "sides": [
            {
                "id": side.pk,
                "uid": side.uid,
                "name": name,
                "colour": side.position,
                "first": side.first_round,
                "last": board.last_round_of(side),
                "players": [seat.player_id for seat in loaded.seats if seat.side_id == side.pk],
            }
            for side, name in zip(loaded.sides, board.names, strict=True)
            if not loaded.never_played(side)
        ],
        "entries": {
            f"{number}/{side_id}": {
                "version": entry.version,
                "done": bool(entry.tally and not entry.tally.partial),
                "values": entry.tally and form_values(entry.tally, board.profile),
            }
            for (number, side_id), entry in loaded.entries.items()
        },
    }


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


@lru_cache(maxsize=64)
def _profile_for_phone(rules_digest: str | None) -> dict[str, Any]:
    return for_phone(profile_of(rules_digest))


@lru_cache(maxsize=64)
def _blank_fields(rules_digest: str | None) -> str:
    fields = EntryFields(profile_of(rules_digest), rules_known=rules_digest is not None)
    return render_to_string("rounds/_fields.html", {"fields": fields})
