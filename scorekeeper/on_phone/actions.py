"""Taking in what a phone did out of reach. Each action is safe to do twice."""

import datetime
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

import rules
from scorekeeper.families.actions import learn_time_zone
from scorekeeper.games import actions as games
from scorekeeper.models import Family, Game, Side
from scorekeeper.on_phone.rematches import same_rematch
from scorekeeper.on_phone.sent import BegunGame, Declaration, Person
from scorekeeper.store.changes import Refused, lock_family, lock_game
from scorekeeper.store.loading import load_game
from scorekeeper.store.names import MAX_NAME_LENGTH, name_key
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.store.rule_copies import stored_profile
from scorekeeper.web.forms import time_zones

# A game's old receipts can go, since a phone repeats a declaration only until it hears back.
MAX_RECEIPTS = 1000


class RulesChanged(Refused):
    """The rules that New game showed have been edited or deleted since."""


@transaction.atomic
def take_game(*, family: Family, begun: BegunGame) -> tuple[Game, list[Side | None]]:
    """Starts a game that a phone began, or finds it. Returns it, and each of the phone's sides.

    A rematch may be one that another phone began too, and raises MayBeTheSame if that is in
    doubt. A side is None if it has been taken out since the game first arrived.
    """
    family = lock_family(family)
    if game := family.games.filter(uid=begun.uid).first():
        by_uid = {side.uid: side for side in game.sides.all()}
        return game, [by_uid.get(uid) for uid in begun.sides]

    if begun.is_waiting and all(choice.digest != begun.rules for choice in rule_choices(family)):
        raise RulesChanged("Its rules have just been changed.")
    if begun.time_zone in time_zones():
        learn_time_zone(family=family, time_zone=begun.time_zone)
    begun_at = begun.begun_at(timezone.now())
    if begun.apart_from and (other := family.games.filter(uid=begun.apart_from).first()):
        # This phone began the shared game, and the other came to it later.
        begun_at = other.created_at - datetime.timedelta(microseconds=1)
    names = _names_today(family, [*begun.seats, *filter(None, [begun.sitting_out])])
    seating = [(name, seat.side) for name, seat in zip(names, begun.seats, strict=False)]
    before = family.games.filter(uid=begun.after).first() if begun.after else None
    profile = _profile(begun, before)
    if before:
        same = same_rematch(
            begun, before=before, seating=seating, profile=profile, begun_at=begun_at
        )
        if same:
            return same[0], [*same[1]]

    game = games.start_game(
        family=family,
        profile=profile,
        seating=seating,
        uid=begun.uid,
        sitting_out=names[-1] if begun.sitting_out else "",
        side_uids=begun.sides,
        begun_at=begun_at,
    )
    if before:
        _lead_on_to(game, before)
    return game, [*game.sides.all()]


def _names_today(family: Family, people: Sequence[Person]) -> list[str]:
    """Returns a different name for each, after any renames and merges since the phone heard."""
    names: dict[str, str] = {}
    for person in people:
        known = family.players.filter(Q(uid=person.uid) | Q(merged__uid=person.uid))
        player = person.uid and known.first()
        # Two who sat at one table are two people, even if they have been merged.
        numbered = (f"{person.name[: MAX_NAME_LENGTH - 3]} {n}" for n in range(2, len(people) + 2))
        wanted = (player.name if player else person.name, person.name, *numbered)
        name = next(each for each in wanted if name_key(each) not in names)
        names[name_key(name)] = name
    return list(names.values())


def _lead_on_to(game: Game, before: Game) -> None:
    """Leads the boards of the game before on to this one, unless they have this evening's game."""
    while (later := before.rematch) and not later.deleted_at:
        is_recent = game.created_at - later.created_at < games.ONE_EVENING
        if later.created_at > game.created_at or (later.is_open and is_recent):
            return
        before = later
    games.note_rematch(game=before, rematch=game)


def _profile(begun: BegunGame, before: Game | None) -> rules.Profile:
    """Returns the rules that the game was played by, whatever has become of them since."""
    if stored := stored_profile(begun.rules):
        return stored
    if begun.profile:
        return rules.Profile.load(begun.profile)
    if before:
        return before.profile
    raise Refused("The site no longer has the rules that it was played by.")


@transaction.atomic
def take_declaration(*, game: Game, declared: Declaration) -> Game:
    """Does what the table declared, once. Raises Refused if it would cut short others' scores."""
    game = lock_game(game)
    if not game.receipts.get_or_create(uid=declared.uid)[1]:
        return game
    game.receipts.filter(pk__in=game.receipts.order_by("-pk")[MAX_RECEIPTS:]).delete()
    if game.deleted_at:
        raise Refused("The game was deleted. Bring it back first.")
    loaded = load_game(game)
    scored = max((n for (n, _), entry in loaded.entries.items() if entry.tally), default=0)
    carried_on = scored > declared.scored
    match declared.type:
        case "end" | "abandon" if carried_on and game.is_open:
            raise Refused(f"Another phone has gone on to round {scored}.")
        case "abandon" if loaded.scoreboard.finished and game.declared != Game.Declared.ABANDONED:
            raise Refused("Another phone has finished the game.")
        case "end":
            games.end_game(game=game, drop_unfinished_rounds=declared.drop)
        case "abandon":
            games.abandon_game(game=game)
        case "resume":
            games.resume_game(game=game)
        case "another_round" if not carried_on:
            games.play_another_round(game=game)
    game.refresh_from_db()
    return game
