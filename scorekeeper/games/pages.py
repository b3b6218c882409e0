"""A game's page: the board, with the entry form behind it, so that scoring needs no connection."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from rules.words import signed
from scorekeeper.access import Request
from scorekeeper.games.board import Board
from scorekeeper.games.changes import Refused
from scorekeeper.games.sheet import Sheet
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.rounds.fields import EntryFields, form_values


def game_page(
    request: Request, sheet: Sheet, *, status: int = 200, **entry: object
) -> HttpResponse:
    """With `entry`, the page opens on the form for one side's round."""
    context = {"entering": bool(entry), "working": None, "explanation": "", **entry}
    context |= board_context(request, sheet)
    if request.role.may_score and not entry:
        context["blank_fields"] = _blank_fields(sheet.game.rules_id)
    return render(request, "games/game.html", context, status=status)


@contextmanager
def refusal_as_message(request: Request) -> Iterator[None]:
    """For a button that leads back to the board whether or not its action could be done."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))


def board_context(request: Request, sheet: Sheet) -> dict[str, Any]:
    board = Board(sheet)
    return {
        "game": sheet.game,
        "board": board,
        "state": _state(board, request.role.may_score),
        "may_score": request.role.may_score,
        "is_member": request.role.is_member,
    }


def _state(board: Board, may_score: bool) -> dict[str, Any]:
    """What the page's scripts need to open any side's form by themselves."""
    game, sheet = board.game, board.sheet
    state: dict[str, Any] = {
        "version": game.version,
        "open": game.is_open,
        "heading": board.heading,
        "announcement": board.announcement,
    }
    if not may_score:
        return state
    last_round = board.profile.end.rounds
    return state | {
        "rules": game.rules_id or "",
        "round": board.round,
        "roundToScore": board.round_to_score,
        "openings": [str(need) for need in board.profile.opening.by_round],
        "lastRound": last_round and max(last_round, board.round or 0, len(board.standings.rounds)),
        "goingOut": [signed(points) for points in board.profile.going_out.points],
        "sides": [
            {
                "id": side.pk,
                "name": name,
                "first": side.first_round,
                "last": side.last_round,
                "players": [seat.player_id for seat in sheet.seats if seat.side_id == side.pk],
            }
            for side, name in zip(sheet.sides, board.names, strict=True)
        ],
        "entries": {
            f"{number}/{side_id}": {
                "version": entry.version,
                "done": bool(entry.tally and not entry.tally.partial),
                "values": entry.tally and form_values(entry.tally, board.profile),
            }
            for (number, side_id), entry in sheet.entries.items()
        },
    }


@lru_cache(maxsize=64)
def _blank_fields(rules_digest: str | None) -> str:
    fields = EntryFields(profile_of(rules_digest), rules_known=rules_digest is not None)
    return render_to_string("rounds/_fields.html", {"fields": fields})
