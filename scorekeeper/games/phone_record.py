"""A game as a phone holds it: the `GameRecord` of static/js/engine/record_types.d.ts."""

from functools import lru_cache
from typing import Any

from django.forms.models import model_to_dict

from rules.checks import side_warnings
from scorekeeper.games.left_out import left_out
from scorekeeper.games.phone_rules import for_phone
from scorekeeper.models import Entry
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.store.loading import LoadedGame

_GAME_FIELDS = (
    "uid",
    "played_on",
    "place",
    "note",
    "declared",
    "rounds_dealt",
    "play_off_from",
    "first_seat",
    "totals_only",
)
_SIDE_FIELDS = ("id", "uid", "position", "first_round", "last_round", "ended_with")


def game_record(loaded: LoadedGame) -> dict[str, Any]:
    """Returns all that a phone needs to draw a game's board, and to play again."""
    game, waiting = loaded.game, loaded.game.sitting_out
    versions = {slot: entry.version for slot, entry in loaded.entries.items()}
    return {
        **model_to_dict(game, _GAME_FIELDS),
        "rules": game.rules_id or "",
        "profile": _profile_for_phone(game.rules_id),
        "sitting_out": waiting.name if waiting and not waiting.retired else "",
        "deleted": game.deleted_at is not None,
        "sides": [model_to_dict(side, _SIDE_FIELDS) for side in loaded.sides],
        "seats": [
            {
                "name": seat.player.name,
                "side": seat.side_id,
                "player": seat.player_id,
                "uid": seat.player.uid,
                "retired": seat.player.retired,
            }
            for seat in loaded.seats
        ],
        "entries": {
            f"{number}/{side_id}": _entry_record(loaded, entry)
            for (number, side_id), entry in loaded.entries.items()
        },
        # What each corrected score would go back to, for an undo with no connection.
        "earlier": {
            f"{entry.round}/{entry.side_id}": [{"version": entry.version, "tally": tally.as_dict()}]
            for entry in loaded.history
            if entry.version == versions.get((entry.round, entry.side_id), 0) - 1
            and (tally := entry.tally_under(game.profile))
        },
    }


def for_a_watcher(record: dict[str, Any]) -> dict[str, Any]:
    """Leaves out what only saving a score and playing again need."""
    return record | {
        "sitting_out": "",
        "earlier": {},
        "sides": [side | {"uid": ""} for side in record["sides"]],
        "seats": [{"name": seat["name"], "side": seat["side"]} for seat in record["seats"]],
    }


def _entry_record(loaded: LoadedGame, entry: Entry) -> dict[str, Any]:
    """`odd` says that the score has a warning, which a phone can't work out."""
    tally, side = entry.tally, loaded.side(entry.side_id)
    record: dict[str, Any] = {
        "version": entry.version,
        "tally": tally and tally.as_dict(),
        "odd": False,
    }
    if side and tally:
        index = loaded.sides.index(side)
        record["odd"] = bool(side_warnings(loaded.engine_game, tally, entry.round, index))
    elif side and (waiting := left_out(loaded, entry.round, side)):
        record["left_out"] = waiting.as_dict()
    return record


@lru_cache(maxsize=64)
def _profile_for_phone(rules_digest: str | None) -> dict[str, Any]:
    return for_phone(profile_of(rules_digest))
