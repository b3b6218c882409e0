"""Moving a phone's games into a family."""

import uuid
from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse

from scorekeeper.models import Family, Game
from scorekeeper.scorer.later_scores import take_later_scores
from scorekeeper.store.changes import Refused
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.files import read_file
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.plan import plan_import
from scorekeeper.transfer.reading import Choices


class Place(NamedTuple):
    """Where a game is kept now."""

    family: str
    url: str
    # False if the family has a copy that couldn't take all of the phone's scores.
    whole: bool


def move_games(
    *, family: Family, content: bytes, other_families: Sequence[Family] = ()
) -> dict[uuid.UUID, Place]:
    """Imports a phone's file, and brings up to date any game that one of these families has.

    Raises Refused.
    """
    reading = read_file(content, Choices())
    sent = [game.history for game in reading.games if game.history]
    if reading.ready and (reading.family or len(sent) < len(reading.games)):
        raise Refused("This is not a file of a phone's games.")
    games = Game.objects.filter(family__in=[family, *other_families])
    games = games.filter(uid__in=[game.uid for game in sent]).select_related("family")
    earlier = {game.uid: game for game in games}
    reading.games = [game for game in reading.games if game.uid not in earlier]
    plan = plan_import(reading, family)
    if not reading.ready:
        raise Refused(next(iter(reading.problems), "This is not a file of a phone's games."))
    if plan.new_games:
        import_at_once(family=family, file_name="Games moved from a phone", rows=GameRows(plan))

    # One with no uid here was logged by hand, with the same date, players and scores.
    logged = Place(family.name, reverse("history:list", args=[family.pk]), whole=True)
    places = dict.fromkeys((game.uid for game in sent), logged)
    stored = {game.uid: game for game in games.all()}
    for game in sent:
        if kept := stored.get(game.uid):
            whole = game.uid not in earlier or take_later_scores(
                game=kept, sent=game, profiles=reading.profiles
            )
            places[game.uid] = Place(kept.family.name, kept.get_absolute_url(), whole)
    return places
