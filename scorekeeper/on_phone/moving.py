"""Moving a phone's games into a family: an import of their file, with its questions asked first."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from django.http import QueryDict
from django.template.loader import render_to_string
from django.urls import reverse

from scorekeeper.models import Family, Game
from scorekeeper.store.changes import Refused
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.files import read_file
from scorekeeper.transfer.forms import MoveForm, chosen
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.plan import Plan, plan_import
from scorekeeper.transfer.reading import Reading

_NOT_A_PHONES = "This is not a file of a phone's games."


def move_games(
    *, family: Family, content: bytes, answers: str = "", other_families: Sequence[Family] = ()
) -> dict[str, Any]:
    """Returns where each game now is, or else questions to answer first. Raises Refused.

    `answers` is the form of those questions, as a query string. A game that one of the phone's
    other families has already is brought up to date there.
    """
    sent = QueryDict(answers)
    reading = read_file(content, chosen(sent, family))
    if reading.ready and (reading.family or not all(game.history for game in reading.games)):
        raise Refused(_NOT_A_PHONES)
    plans = _plans(reading, family, other_families)
    if not reading.ready:
        raise Refused(next(iter(reading.problems), _NOT_A_PHONES))
    form = MoveForm(list(plans.values()), family)
    if form.fields and "answered" not in sent:
        questions = render_to_string(
            "on_phone/no_family/_questions.html", {"form": form, "family": family}
        )
        return {"saved": False, "asks": True, "questions": questions}
    places: dict[str, dict[str, Any]] = {}
    for owner, plan in plans.items():
        if plan.adds_something:
            import_at_once(family=owner, file_name="Games moved from a phone", rows=GameRows(plan))
        places |= _places(owner, plan)
    return {"saved": True, "games": places}


def _plans(reading: Reading, family: Family, others: Sequence[Family]) -> dict[Family, Plan]:
    """Shares out the games: each to the family that has it, or else to `family`, which is first."""
    stored = Game.objects.filter(family__in=[family, *others])
    stored = stored.filter(uid__in=[game.uid for game in reading.games])
    owners: dict[object, int] = {}
    for uid, owner_id in stored.values_list("uid", "family"):
        if uid not in owners or owner_id == family.pk:
            owners[uid] = owner_id
    plans = {}
    for owner in dict.fromkeys([family, *others]):
        games = [game for game in reading.games if owners.get(game.uid, family.pk) == owner.pk]
        choices = reading.choices
        if owner != family:
            choices = dataclasses.replace(choices, players={})
        if games or owner == family:
            part = dataclasses.replace(reading, games=games, choices=choices)
            plans[owner] = plan_import(part, owner)
    return plans


def _places(family: Family, plan: Plan) -> dict[str, dict[str, Any]]:
    """Says where each game is kept, and whether the family has the `whole` of the phone's copy."""
    stored = {game.uid: game for game in family.games.filter(uid__in=[g.uid for g in plan.games])}
    places = {}
    for game in plan.games:
        kept = stored.get(game.uid)
        # With no uid here, it is one that the user has said is the same as another.
        is_there = not kept.deleted_at if kept else bool(game.difference)
        places[str(game.found.uid)] = {
            "family": family.name,
            "url": kept.get_absolute_url() if kept else reverse("history:list", args=[family.pk]),
            "whole": is_there and not game.is_undecided,
        }
    return places
