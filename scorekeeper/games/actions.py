"""Starting a game, and the turns that its life can take."""

import datetime
import uuid
from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

import rules
from scorekeeper.games.changes import Refused, lock, publish
from scorekeeper.games.sheet import load_sheet
from scorekeeper.models import Entry, Family, Game, RulesCopy, Seat, Side
from scorekeeper.models.tokens import new_code
from scorekeeper.names import name_key
from scorekeeper.players.roster import players_named
from scorekeeper.rounds.entries import append_entry

# Within one evening, a second phone's "Play again" joins the first one's game.
ONE_EVENING = datetime.timedelta(hours=12)


@transaction.atomic
def start_game(
    *,
    family: Family,
    profile: rules.Profile,
    seating: Sequence[tuple[str, int]],
    uid: uuid.UUID | None = None,
) -> Game:
    """`seating` is each player's name and side, clockwise. The same `uid` starts one game."""
    game, created = Game.objects.get_or_create(
        family=family,
        uid=uid or uuid.uuid4(),
        defaults={
            "rules": RulesCopy.objects.keep(profile),
            "played_on": family.today(),
            "code": new_code(),
        },
    )
    if created:
        players = players_named(family, (name for name, _ in seating))
        numbers = sorted({side for _, side in seating})
        sides = {n: Side.objects.create(game=game, position=numbers.index(n)) for n in numbers}
        Seat.objects.bulk_create(
            Seat(game=game, side=sides[side], player=players[name_key(name)], position=place)
            for place, (name, side) in enumerate(seating)
        )
    return game


@transaction.atomic
def play_again(*, game: Game) -> Game:
    """The same table and rules, less any side that dropped out."""
    game = lock(game)
    rematch = game.rematch
    if rematch and rematch.is_open and timezone.now() - rematch.created_at < ONE_EVENING:
        return rematch
    seats = load_sheet(game).seats
    staying = [seat for seat in seats if seat.side.contends]
    if len({seat.side_id for seat in staying}) > 1:
        seats = staying
    seating = [(seat.player.name, seat.side.position) for seat in seats]
    game.rematch = start_game(family=game.family, profile=game.profile, seating=seating)
    game.version += 1
    game.save(update_fields=["rematch", "version"])
    return game.rematch


@transaction.atomic
def play_another_round(*, game: Game) -> None:
    game = lock(game)
    standings = load_sheet(game).standings
    if standings.finished:
        game.declared = ""
        game.rounds_dealt = sum(played.begun for played in standings.rounds) + 1
        publish(game, "declared", "rounds_dealt", event="Playing one more round.")


@transaction.atomic
def end_game(*, game: Game, drop_unfinished_rounds: bool = False) -> None:
    game = lock(game)
    sheet = load_sheet(game)
    if sheet.standings.finished:
        return
    rounds = [played for played in sheet.standings.rounds if played.begun]
    dropped = [played for played in rounds if drop_unfinished_rounds and not played.complete]
    counting = [played for played in rounds if played not in dropped]
    if not counting:
        raise Refused("No round has been scored, so nobody can win. Abandon the game instead.")
    if disputed := [played.number for played in counting if played.disputed]:
        raise Refused(f"First settle which side went out in round {disputed[0]}.")
    for played in dropped:
        for side in sheet.sides:
            if sheet.tally(played.number, side):
                mark = _left_out_mark(sheet.entries[played.number, side.pk])
                append_entry(sheet, played.number, side, None, save_id=mark)
    game.declared, game.rounds_dealt = Game.Declared.ENDED, 0
    publish(game, "declared", "rounds_dealt", event="The table ended the game.")


@transaction.atomic
def abandon_game(*, game: Game) -> None:
    game = lock(game)
    if game.declared != Game.Declared.ABANDONED:
        game.declared = Game.Declared.ABANDONED
        publish(game, "declared", event="The game was abandoned.")


@transaction.atomic
def resume_game(*, game: Game) -> None:
    game = lock(game)
    if not game.declared or game.totals_only:
        return
    sheet = load_sheet(game)
    sides = {side.pk: side for side in sheet.sides}
    for entry in sheet.history:
        if sheet.entries[entry.round, entry.side_id].save_id == _left_out_mark(entry):
            append_entry(sheet, entry.round, sides[entry.side_id], entry.tally_under(game.profile))
    game.declared = ""
    publish(game, "declared", event="The game was taken up again.")


def _left_out_mark(entry: Entry) -> uuid.UUID:
    """The id of the version that clears an entry for an early end, so that it can come back."""
    return uuid.uuid5(entry.save_id, "left out")


@transaction.atomic
def delete_game(*, game: Game) -> None:
    game = lock(game)
    if not game.deleted_at:
        game.deleted_at = timezone.now()
        publish(game, "deleted_at", event="The game was deleted.")


@transaction.atomic
def bring_back_game(*, game: Game) -> None:
    game = lock(game)
    if game.deleted_at:
        game.deleted_at = None
        publish(game, "deleted_at", event="The game was brought back.")


@transaction.atomic
def describe_game(*, game: Game, played_on: datetime.date | None, place: str, note: str) -> None:
    game = lock(game)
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
        publish(game, "played_on", "place", "note", event=" ".join(changes))


@transaction.atomic
def change_rules(*, game: Game, profile: rules.Profile) -> None:
    """Scores the whole game again by other rules. What was counted before stays in its log."""
    game = lock(game)
    old, copy = game.profile, RulesCopy.objects.keep(profile)
    if copy.pk == game.rules_id:
        return
    sheet = load_sheet(game)
    game.rules = copy
    for side in sheet.sides:
        for number in range(1, sheet.last_round + 1):
            tally = sheet.tally(number, side)
            if tally and (carried := rules.carry_over(tally, old, profile)) != tally:
                append_entry(sheet, number, side, carried)
    publish(game, "rules", event=f"The rules changed from {old.name} to {profile.name}.")
