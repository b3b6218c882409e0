"""Setting up a night, and saying who is there.

A change that bears on the draw drops the games that have yet to start. `drawing.draw_ahead` then
draws them again.
"""

import datetime
import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields

from django.db.models import Q

import rules
from rules.draws import MAX_PLAYERS
from rules.text.words import counted, format_number
from scorekeeper.games.actions import delete_game, update_game
from scorekeeper.models import Attendance, Family, Game, Night, Place, Player, Season
from scorekeeper.models.clubs import new_seed
from scorekeeper.store.changes import Refused, family_change
from scorekeeper.store.names import name_key
from scorekeeper.store.nights import drop_draw, night_change
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of

_BEARING_ON_THE_DRAW = ("game_count", "format", "table_size", "side_size", "sit_out")
_CARRIED_TO_A_NEW_SEASON = (
    "rank_by",
    "by_pair",
    "best_nights",
    "least_nights",
    "prizes",
    "best_game_prize",
)


@dataclass(frozen=True)
class Plan:
    """What an organiser settles about a night."""

    name: str
    played_on: datetime.date
    # An earlier season's name is that season, and any other starts one.
    season: str
    profile: rules.Profile
    game_count: int
    minutes: int | None = None
    warning_minutes: int = 10
    format: str = Night.Format.ROTATING
    table_size: int = 4
    side_size: int = 2
    sit_out: bool = True


def add_to_roster(*, family: Family, names: Sequence[str]) -> int:
    """Adds the names that the club lacks, brings back any who retired, and counts both."""
    with family_change(family):
        playing = family.players.filter(retired=False)
        before = playing.count()
        players = players_named(family, names)
        ids = [players[name_key(name)].pk for name in names]
        family.players.filter(pk__in=ids).update(retired=False)
        return playing.count() - before


def create_night(
    *,
    family: Family,
    plan: Plan,
    came: Collection[int] = (),
    walk_ins: Sequence[Sequence[str]] = (),
    uid: uuid.UUID | None = None,
) -> Night:
    """Sets up a night, or returns the one that `uid` already has.

    `came` has players' ids. Each of `walk_ins` is a name, or the two names of a fixed pair.
    """
    with family_change(family):
        if uid and (night := family.nights.filter(uid=uid).first()):
            return night
        last = family.nights.first()
        night = Night(family=family, uid=uid or uuid.uuid4())
        if last:
            night.prizes, night.best_game_prize = last.prizes, last.best_game_prize
        _apply(plan, night)
        _admit(night, came, walk_ins)
        return night


def update_night(*, night: Night, plan: Plan, rename_season: bool = False) -> None:
    """Changes a night. New rules and a new time limit are for the games that have yet to start."""
    with night_change(night) as night:
        started = night.sittings.exclude(started_at=None).count()
        if plan.game_count < started:
            raise Refused(f"The night has had {counted(started, 'game')} already.")
        if any(getattr(night, name) != getattr(plan, name) for name in _BEARING_ON_THE_DRAW):
            drop_draw(night)
        if night.format == Night.Format.PAIRS and plan.format != night.format:
            night.attendances.update(partner=None)
        games = Game.objects.filter(sitting__night=night)
        for game in games.filter(played_on=night.played_on).exclude(played_on=plan.played_on):
            update_game(game=game, played_on=plan.played_on, place=game.place, note=game.note)
        season = night.season
        if _find_season(night.family, plan.season) in (None, season) and (
            rename_season or season.nights.count() == 1
        ):
            season.name = plan.season
            season.save(update_fields=["name"])
        _apply(plan, night)
        _drop_if_empty(season)
        games.redraw_boards()


def delete_night(*, night: Night) -> None:
    """Erases a night. Its tables' games go to the deleted games, from where they can come back."""
    with night_change(night) as night:
        games = Game.objects.filter(sitting__night=night)
        for game in games:
            delete_game(game=game)
        games.update(sitting=None, table_number=None)
        Night.objects.filter(pk=night.pk).delete()
        _drop_if_empty(night.season)


def change_attendance(
    *,
    night: Night,
    came: Collection[int] = (),
    went: Collection[int] = (),
    walk_ins: Sequence[Sequence[str]] = (),
) -> None:
    """Notes who has arrived and who has gone. Games that have started stay as they are."""
    with night_change(night) as night:
        before = _state(night)
        going = night.attendances.filter(player__in=went)
        places = Place.objects.filter(sitting__night=night, player__in=went)
        played = places.exclude(table=None).exclude(sitting__started_at=None).values("player")
        never_played = list(going.exclude(player__in=played).values_list("player", flat=True))
        going.update(left=True)
        going.filter(player__in=never_played).delete()
        places.filter(player__in=never_played).delete()
        _admit(night, came, walk_ins)
        if _state(night) != before:
            drop_draw(night)


def update_attendance(
    *, night: Night, player: Player, keeps_table: int | None, partner_id: int | None
) -> None:
    """Sets the table that a player keeps, and their fixed partner."""
    with night_change(night) as night:
        before = _state(night)
        attendance = night.attendances.filter(player=player).first()
        if attendance is None:
            raise Refused(f"{player} is no longer on this night's list.")
        night.attendances.filter(player=player).update(keeps_table=keeps_table)
        if partner_id != attendance.partner_id:
            if partner_id and not night.attendances.filter(player=partner_id).exists():
                raise Refused("That partner is no longer on this night's list.")
            _pair(night, player.pk, partner_id)
        if _state(night) != before:
            drop_draw(night)


def shuffle(*, night: Night, seed: int) -> None:
    """Drops the draw for another, unless a tap before this one has changed the `seed`."""
    with night_change(night) as night:
        if night.seed == seed:
            night.seed = new_seed()
            night.save(update_fields=["seed"])
            drop_draw(night)


def _apply(plan: Plan, night: Night) -> None:
    for name in {field.name for field in fields(plan)} - {"season", "profile"}:
        setattr(night, name, getattr(plan, name))
    night.rules = copy_of(plan.profile)
    if not night.pk or name_key(night.season.name) != name_key(plan.season):
        found = _find_season(night.family, plan.season)
        night.season = found or _start_season(night.family, plan.season)
    night.save()


def _find_season(family: Family, name: str) -> Season | None:
    return next((s for s in family.seasons.all() if name_key(s.name) == name_key(name)), None)


def _start_season(family: Family, name: str) -> Season:
    """Starts a season that is ranked as the latest is."""
    ranking = family.seasons.values(*_CARRIED_TO_A_NEW_SEASON).first() or {}
    return family.seasons.create(name=name, **ranking)


def _drop_if_empty(season: Season) -> None:
    Season.objects.filter(pk=season.pk, nights=None).delete()


def _admit(night: Night, came: Collection[int], walk_ins: Sequence[Sequence[str]]) -> None:
    """Puts players on a locked night's list, with the table and partner that they had last time."""
    players = players_named(night.family, [name for names in walk_ins for name in names])
    named = [[players[name_key(name)].pk for name in names] for names in walk_ins]
    ids = {player.pk for player in players.values()}.intersection(came).union(*named)
    night.attendances.filter(player__in=ids).update(left=False)
    new = ids.difference(night.attendances.values_list("player", flat=True))
    if (count := night.attendances.count() + len(new)) > MAX_PLAYERS:
        raise Refused(f"That makes {format_number(count)} players. A night takes {MAX_PLAYERS}.")

    earlier = Attendance.objects.filter(player__in=new, night__played_on__lte=night.played_on)
    rows = earlier.order_by("night__played_on", "night_id")
    last = {
        row[0]: row[1:]
        for row in rows.values_list("player", "keeps_table", "partner", "night__format")
    }
    arrivals = []
    for player in sorted(new):
        table, partner, format_ = last.get(player, (None, None, ""))
        partner = partner if format_ == night.format else None
        arrivals.append(
            Attendance(night=night, player_id=player, keeps_table=table, partner_id=partner)
        )
    Attendance.objects.bulk_create(arrivals)
    for one, other in (pair for pair in named if len(pair) == 2):
        _pair(night, one, other)
    _drop_one_sided_pairs(night)


def _pair(night: Night, player_id: int, partner_id: int | None) -> None:
    both = [player_id, partner_id] if partner_id else [player_id]
    night.attendances.filter(Q(partner__in=both) | Q(player__in=both)).update(partner=None)
    if partner_id:
        night.attendances.filter(player=player_id).update(partner=partner_id)
        night.attendances.filter(player=partner_id).update(partner=player_id)


def _drop_one_sided_pairs(night: Night) -> None:
    """Frees whoever's partner is here with somebody else. An absent partner is remembered."""
    partners = dict(night.attendances.values_list("player", "partner"))
    freed = [one for one, other in partners.items() if other and partners.get(other, one) != one]
    night.attendances.filter(player__in=freed).update(partner=None)


def _state(night: Night) -> set[tuple[object, ...]]:
    return set(night.attendances.values_list("player", "left", "keeps_table", "partner"))
