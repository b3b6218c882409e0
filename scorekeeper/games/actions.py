"""Starting, ending, deleting and changing a game."""

import datetime
import uuid
from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils import timezone

import rules
from scorekeeper.games.left_out import leave_out, put_back, rounds_with_entries
from scorekeeper.games.play_offs import end_may_move, make_ordinary, overtaken_round
from scorekeeper.games.rematches import next_table
from scorekeeper.models import Family, Game, Seat, Side
from scorekeeper.models.tokens import new_code
from scorekeeper.store.changes import Refused, commit_change, lock_game
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame, load_game
from scorekeeper.store.names import name_key
from scorekeeper.store.online_tables import check_not_being_dealt
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of

# Within one evening, a second phone's "Play again" joins the first one's game.
ONE_EVENING = datetime.timedelta(hours=12)


@transaction.atomic
def start_game(
    *,
    family: Family,
    profile: rules.Profile,
    seating: Sequence[tuple[str, int]],
    uid: uuid.UUID | None = None,
    sitting_out: str = "",
    side_uids: Sequence[uuid.UUID] = (),
    begun_at: datetime.datetime | None = None,
) -> Game:
    """Starts a game, or returns the one that `uid` has already started.

    `seating` is each player's name and side, clockwise. `sitting_out` comes in at Play again.
    A game that a phone began out of reach has `side_uids` and `begun_at` already.
    """
    begun_at = begun_at or timezone.now()
    game, created = Game.objects.get_or_create(
        family=family,
        uid=uid or uuid.uuid4(),
        defaults={
            "rules": copy_of(profile),
            "played_on": timezone.localdate(begun_at, family.zone),
            "created_at": begun_at,
            "code": new_code(),
        },
    )
    if created:
        names = [name for name, _ in seating]
        players = players_named(family, [*names, sitting_out] if sitting_out else names)
        if sitting_out:
            game.sitting_out = players[name_key(sitting_out)]
            game.save(update_fields=["sitting_out"])
        numbers = sorted({side for _, side in seating})
        uids = side_uids or [uuid.uuid4() for _ in numbers]
        sides = {
            number: Side.objects.create(game=game, position=position, uid=uids[position])
            for position, number in enumerate(numbers)
        }
        Seat.objects.bulk_create(
            Seat(game=game, side=sides[side], player=players[name_key(name)], position=place)
            for place, (name, side) in enumerate(seating)
        )
    return game


@transaction.atomic
def play_again(*, game: Game) -> Game:
    """Starts a game with the same players and rules, less any side that dropped out or retired.

    Whoever sat out comes in. Raises Refused if someone would be left without their partner, or
    without an opponent.
    """
    game = lock_game(_latest_turn(game))
    rematch = game.rematch
    if rematch and rematch.is_open and timezone.now() - rematch.created_at < ONE_EVENING:
        return rematch
    chairs, sitting_out = next_table(load_game(game))
    rematch = start_game(
        family=game.family,
        profile=game.profile,
        seating=[(player.name, side) for player, side in chairs],
        sitting_out=sitting_out.name if sitting_out else "",
    )
    note_rematch(game=game, rematch=rematch)
    return rematch


@transaction.atomic
def note_rematch(*, game: Game, rematch: Game) -> None:
    """Leads the boards of a locked game on to its rematch."""
    game.rematch = rematch
    game.version += 1
    game.save(update_fields=["rematch", "version"])


def _latest_turn(game: Game) -> Game:
    """Follows this evening's rematches, so that a tap on an old board skips nobody's turn."""
    turns = game.family.games.finished().filter(created_at__gt=timezone.now() - ONE_EVENING)
    while game.sitting_out_id and (later := turns.filter(pk=game.rematch_id or 0).first()):
        game = later
    return game


@transaction.atomic
def play_another_round(*, game: Game, only_if_tied: bool = False) -> None:
    """Deals a finished game one more round. After a tie it is a play-off, for the tied alone."""
    game = lock_game(game)
    check_not_being_dealt(game)
    loaded = load_game(game)
    scoreboard = loaded.scoreboard
    tied = len(scoreboard.winners) > 1
    if not scoreboard.finished or game.totals_only or (only_if_tied and not tied):
        return
    if not tied:
        make_ordinary(loaded, scoreboard)
        _take_back_the_end(loaded)
    entered = (number for (number, _), entry in loaded.entries.items() if entry.tally)
    game.rounds_dealt = max(entered, default=1) + 1
    if tied and not any(round_.play_off for round_ in scoreboard.rounds):
        game.play_off_from = game.rounds_dealt
    event = "Playing another round to settle the tie." if tied else "Playing one more round."
    commit_change(game, "declared", "rounds_dealt", "play_off_from", event=event)


@transaction.atomic
def end_game(
    *, game: Game, drop_unfinished_rounds: bool = True, keep_rounds: Collection[int] = ()
) -> None:
    """Ends the game, without the rounds that not every side has counted.

    `keep_rounds` are those that the table chose to count all the same. An unfinished play-off is
    always left out, so its tie holds.
    """
    game = lock_game(game)
    check_not_being_dealt(game)
    loaded = load_game(game)
    if loaded.scoreboard.finished:
        return
    rounds = [round_ for round_ in loaded.scoreboard.rounds if round_.begun]
    unfinished = (each for each in rounds if drop_unfinished_rounds and not each.complete)
    dropped = [round_ for round_ in unfinished if round_.number not in keep_rounds]
    counting = [round_ for round_ in rounds if round_ not in dropped]
    if not counting:
        raise Refused("No round has been scored, so nobody can win. Abandon the game instead.")
    if disputed := [round_.number for round_ in counting if round_.disputed]:
        raise Refused(f"First settle which side went out in round {disputed[0]}.")
    if any(each.number == game.play_off_from and not each.play_off for each in rounds):
        # The table carried on from there, so ending must not make a play-off of those rounds.
        game.play_off_from = None
    leave_out(loaded, [round_.number for round_ in dropped], loaded.sides)
    game.declared, game.rounds_dealt = Game.Declared.ENDED, 0
    _note_scores_at_the_end(loaded)
    if not loaded.scoreboard.finished:
        play_off = range(len(loaded.scoreboard.rounds), loaded.last_round + 1)
        leave_out(loaded, play_off, loaded.sides)
        _note_scores_at_the_end(loaded)
    fields = ("declared", "rounds_dealt", "play_off_from")
    commit_change(game, *fields, event="The table ended the game.", loaded=loaded)


def _note_scores_at_the_end(loaded: LoadedGame) -> None:
    for index, side in enumerate(loaded.sides):
        side.ended_with = list(loaded.engine_game.counted_rounds(index))
    Side.objects.bulk_update(loaded.sides, ["ended_with"])
    loaded.rescore()


def _take_back_the_end(loaded: LoadedGame) -> None:
    loaded.game.declared = ""
    for side in loaded.sides:
        side.ended_with = None
    loaded.game.sides.update(ended_with=None)
    loaded.rescore()


@transaction.atomic
def abandon_game(*, game: Game) -> None:
    game = lock_game(game)
    check_not_being_dealt(game)
    if game.declared != Game.Declared.ABANDONED:
        game.declared = Game.Declared.ABANDONED
        commit_change(game, "declared", event="The game was abandoned.")


@transaction.atomic
def resume_game(*, game: Game, only_if_abandoned: bool = False) -> None:
    """Takes back what the table last declared: that the game was abandoned, or else ended."""
    game = lock_game(game)
    loaded = load_game(game)
    abandoned = game.declared == Game.Declared.ABANDONED
    if abandoned and any(side.ended_with is not None for side in loaded.sides):
        game.declared = Game.Declared.ENDED
    elif abandoned or (game.declared and not game.totals_only and not only_if_abandoned):
        before = loaded.scoreboard
        _take_back_the_end(loaded)
        # The game now runs past its play-off, so there is no tie to settle.
        if not abandoned and overtaken_round(loaded):
            make_ordinary(loaded, before)
        put_back(loaded, rounds_with_entries(loaded), loaded.sides)
    else:
        return
    fields = ("declared", "rounds_dealt", "play_off_from")
    commit_change(game, *fields, event="The game was taken up again.")


@transaction.atomic
def delete_game(*, game: Game) -> None:
    game = lock_game(game)
    check_not_being_dealt(game)
    if not game.deleted_at:
        game.deleted_at = timezone.now()
        commit_change(game, "deleted_at", event="The game was deleted.")


@transaction.atomic
def bring_back_game(*, game: Game) -> None:
    game = lock_game(game)
    if game.deleted_at:
        if game.sitting and game.sitting.night.deleted_at:
            raise Refused("This game's night is deleted. Bring the night back, from Club nights.")
        game.deleted_at = None
        commit_change(game, "deleted_at", event="The game was brought back.")


@transaction.atomic
def update_game(*, game: Game, played_on: datetime.date | None, place: str, note: str) -> None:
    game = lock_game(game)
    changes = [
        f"The {label} changed from “{old or ''}” to “{new or ''}”."
        for label, old, new in (
            ("date", game.played_on, played_on),
            ("place", game.place, place),
            ("note", game.note, note),
        )
        if old != new
    ]
    if changes:
        game.played_on, game.place, game.note = played_on, place, note
        commit_change(game, "played_on", "place", "note", event=" ".join(changes))


@transaction.atomic
def change_rules(*, game: Game, profile: rules.Profile) -> None:
    """Scores the whole game again by other rules. What was counted before stays in its log."""
    game = lock_game(game)
    check_not_being_dealt(game)
    old, copy = game.profile, copy_of(profile)
    if copy.pk == game.rules_id:
        return
    loaded = load_game(game)
    with end_may_move(loaded):
        game.rules = copy
        loaded.rescore()
        for side in loaded.sides:
            for number in range(1, loaded.last_round + 1):
                tally = loaded.tally(number, side)
                if tally and (carried := rules.carry_over(tally, old, profile)) != tally:
                    append_entry(loaded, number, side, carried)
    commit_change(game, "rules", event=f"The rules changed from {old.name} to {profile.name}.")
