"""What a phone's browser and outbox send."""

import uuid
from typing import Any

from scorekeeper.games.entry_fields import counted_kinds
from scorekeeper.models import Game, Side

HEADERS = {
    "User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile Safari/604.1",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-US,en;q=0.9",
    "Origin": "http://127.0.0.1",
    "Referer": "http://127.0.0.1/games/1/",
}
SAVE_HEADERS = HEADERS | {"Accept": "application/json"}
FORM = {"kind": "itemised", "books.clean": 2, "books.dirty": 3, "melded": 485, "leftover": 35}
_LEFT_BLANK = (
    *("adjustment", "note", "base", "count", "total"),
    *("melded.cards", "leftover.cards", "follows"),
)


def first_save(game: Game, round_number: int, side: Side) -> tuple[str, dict[str, Any]]:
    """Returns the address and the whole form of a side's first save of a round."""
    form: dict[str, Any] = dict.fromkeys(_LEFT_BLANK, "")
    for name, _ in counted_kinds(game.profile):
        form |= {name: 0, f"{name}.more": ""}
    form |= FORM | {"rules": game.rules_id}
    form |= {"version": 0, "was_open": "on", "save_id": uuid.uuid4().hex}
    return game.entry_url(round_number, side), form | {"game_uid": game.uid, "side_uid": side.uid}
