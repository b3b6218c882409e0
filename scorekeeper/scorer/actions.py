"""Moving a phone's games into a family."""

import uuid
from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse

from scorekeeper.models import Family, Game
from scorekeeper.store.changes import Refused
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.family_file import ExportedGame
from scorekeeper.transfer.files import read_file
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.plan import plan_import
from scorekeeper.transfer.reading import Choices


class Place(NamedTuple):
    """Where a game is kept now."""

    family: str
    url: str
    # False if the family has an earlier copy, which lacks scores that the phone has.
    whole: bool


def move_games(
    *, family: Family, content: bytes, other_families: Sequence[Family] = ()
) -> dict[uuid.UUID, Place]:
    """Imports a phone's file, less any game that one of these families has. Raises Refused."""
    reading = read_file(content, Choices())
    sent = [game.history for game in reading.games if game.history]
    if reading.ready and (reading.family or len(sent) < len(reading.games)):
        raise Refused("This is not a file of a phone's games.")
    games = Game.objects.filter(family__in=[family, *other_families])
    games = games.filter(uid__in=[game.uid for game in sent]).select_related("family")
    earlier = {game.uid: game for game in games.prefetch_related("entries__side")}
    reading.games = [game for game in reading.games if game.uid not in earlier]
    plan = plan_import(reading, family)
    if not reading.ready:
        raise Refused(next(iter(reading.problems), "This is not a file of a phone's games."))
    if plan.new_games:
        import_at_once(family=family, file_name="Games moved from a phone", rows=GameRows(plan))

    # One with no uid here was logged by hand, with the same date, players and scores.
    logged = Place(family.name, reverse("history:list", args=[family.pk]), whole=True)
    stored = {game.uid: game for game in games.all()}
    return {
        game.uid: Place(
            kept.family.name,
            kept.get_absolute_url(),
            game.uid not in earlier or _has_every_score(earlier[game.uid], game),
        )
        if (kept := stored.get(game.uid))
        else logged
        for game in sent
    }


def _has_every_score(kept: Game, sent: ExportedGame) -> bool:
    """True if each score that holds on the phone is in the stored game, even if corrected since."""
    stored = [(entry.round, entry.side.position, entry.counted) for entry in kept.entries.all()]
    return all((*slot, tally.as_dict()) in stored for slot, tally in sent.holding().items())
