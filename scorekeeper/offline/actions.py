"""Taking in what a phone did out of reach. Each action is safe to do twice."""

import datetime
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

import rules
from scorekeeper.games import actions as games
from scorekeeper.models import Family, Game, Side
from scorekeeper.offline.sent import BegunGame, Declaration, Person
from scorekeeper.store.changes import Refused, lock_family, lock_game
from scorekeeper.store.loading import load_game
from scorekeeper.store.names import MAX_NAME_LENGTH, name_key
from scorekeeper.store.rule_copies import stored_profile

# A rematch that is over is the phone's own only if the two began within this long of each other.
ONE_GAME = datetime.timedelta(hours=3)


@transaction.atomic
def take_game(*, family: Family, begun: BegunGame) -> tuple[Game, list[Side | None]]:
    """Starts a game that a phone began, or finds it. Returns it, and each of the phone's sides.

    A rematch that another phone began at the same table is the same game. A side is None if it
    has been taken out since the game first arrived.
    """
    family = lock_family(family)
    if game := family.games.filter(uid=begun.uid).first():
        by_uid = {side.uid: side for side in game.sides.all()}
        return game, [by_uid.get(uid) for uid in begun.sides]

    begun_at = begun.begun_at(timezone.now())
    names = _names_today(family, [*begun.seats, *filter(None, [begun.sitting_out])])
    seating = [(name, seat.side) for name, seat in zip(names, begun.seats, strict=False)]
    before = _game_before(family, begun, begun_at)
    rematch = before and before.rematch
    if rematch and _began_together(rematch, begun_at) and (sides := _sides_of(rematch, seating)):
        return rematch, [*sides]

    game = games.start_game(
        family=family,
        profile=_profile(begun, before),
        seating=seating,
        uid=begun.uid,
        sitting_out=names[-1] if begun.sitting_out else "",
        side_uids=begun.sides,
        begun_at=begun_at,
    )
    if before and not (rematch and rematch.is_open and _began_together(rematch, begun_at)):
        games.note_rematch(before, game)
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


def _game_before(family: Family, begun: BegunGame, begun_at: datetime.datetime) -> Game | None:
    """Returns the game that this one follows, past any rematches that were over when it began."""
    game = family.games.filter(uid=begun.after).first() if begun.after else None
    while game and (later := game.rematch) and not later.is_open and later.updated_at < begun_at:
        game = later
    return game


def _began_together(rematch: Game, begun_at: datetime.datetime) -> bool:
    apart = abs(rematch.created_at - begun_at)
    return not rematch.deleted_at and apart < (games.ONE_EVENING if rematch.is_open else ONE_GAME)


def _sides_of(game: Game, seating: Sequence[tuple[str, int]]) -> list[Side]:
    """Returns the game's side for each side of `seating`, or none unless it has them all."""
    loaded = load_game(game)
    theirs = {frozenset(map(name_key, loaded.players(side))): side for side in loaded.sides}
    ours = [
        frozenset(name_key(name) for name, side in seating if side == number)
        for number in sorted({side for _, side in seating})
    ]
    return [theirs[players] for players in ours] if set(ours) <= set(theirs) else []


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
