"""Setting up a night, and saying who is there.

Coming and going mends the games that have yet to start. Any other change that bears on the draw
drops them, and `drawing.draw_ahead` then draws them again.
"""

import datetime
import uuid
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields

from django.db.models import Q
from django.utils import timezone

import rules
from rules.draws import MAX_PLAYERS
from rules.text.words import counted, format_number
from scorekeeper.clubs.cards import hand_out_cards
from scorekeeper.clubs.mending import mend_draw
from scorekeeper.games.actions import bring_back_game, delete_game, update_game
from scorekeeper.models import Attendance, Family, Night, Player, Season
from scorekeeper.models.clubs import new_seed
from scorekeeper.store.changes import Refused, family_change
from scorekeeper.store.names import name_key
from scorekeeper.store.nights import drop_draw, night_change
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of

_BEARING_ON_THE_DRAW = (
    "format",
    "table_size",
    "side_size",
    "sit_out",
    "card_players",
    "card_games",
)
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
    climbs: bool = False
    card_players: int | None = None
    card_games: int | None = None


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
        last = family.nights.filter(deleted_at=None).first()
        night = Night(family=family, uid=uid or uuid.uuid4())
        if last:
            night.prizes, night.best_game_prize = last.prizes, last.best_game_prize
        _apply(plan, night)
        _admit(night, came, walk_ins)
        hand_out_cards(night, night.present_ids)
        return night


def update_night(*, night: Night, plan: Plan, rename_season: bool = False) -> None:
    """Changes a night. New rules and a new time limit are for the games that have yet to start."""
    with night_change(night) as night:
        started = night.sittings.exclude(started_at=None).count()
        if plan.game_count < started:
            raise Refused(f"The night has had {counted(started, 'game')} already.")
        bearing = _BEARING_ON_THE_DRAW if started else (*_BEARING_ON_THE_DRAW, "game_count")
        if any(getattr(night, name) != getattr(plan, name) for name in bearing):
            drop_draw(night)
        night.sittings.filter(number__gt=plan.game_count).delete()
        has_other_cards = night.card_players != plan.card_players
        if night.format == Night.Format.PAIRS and plan.format != night.format:
            night.attendances.update(partner=None)
        for game in night.games.filter(played_on=night.played_on).exclude(played_on=plan.played_on):
            update_game(game=game, played_on=plan.played_on, place=game.place, note=game.note)
        season = night.season
        if _find_season(night.family, plan.season) in (None, season) and (
            rename_season or season.nights.count() == 1
        ):
            season.name = plan.season
            season.save(update_fields=["name"])
        _apply(plan, night)
        if has_other_cards:
            hand_out_cards(night, night.present_ids)
        Season.objects.filter(pk=season.pk, nights=None).delete()
        night.games.redraw_boards()


def delete_night(*, night: Night) -> None:
    """Deletes a night with its tables' games, in a way that can be taken back."""
    with night_change(night, even_deleted=True) as night:
        if not night.deleted_at:
            night.deleted_at = timezone.now()
            night.save(update_fields=["deleted_at"])
            for game in night.games:
                delete_game(game=game)


def bring_back_night(*, night: Night) -> None:
    """Brings back a night, and the games that were deleted with it, but none deleted before."""
    with night_change(night, even_deleted=True) as night:
        if night.deleted_at:
            games = night.games.filter(deleted_at__gte=night.deleted_at)
            night.deleted_at = None
            night.save(update_fields=["deleted_at"])
            for game in games:
                bring_back_game(game=game)


def change_attendance(
    *,
    night: Night,
    came: Collection[int] = (),
    went: Collection[int] = (),
    walk_ins: Sequence[Sequence[str]] = (),
) -> None:
    """Notes who has arrived and who has gone. Games that have started stay as they are."""
    with night_change(night) as night:
        before, were_here = _state(night), night.present_ids
        going = night.present.filter(player__in=went)
        given_up = {card: player for card, player in going.values_list("card", "player") if card}
        going.update(left=True)
        places = night.places.filter(player__in=went)
        played = places.exclude(table=None).exclude(sitting__started_at=None).values("player")
        never_played = night.attendances.filter(player__in=went).exclude(player__in=played)
        struck_off = list(never_played.values_list("player", flat=True))
        never_played.delete()
        places.filter(player__in=struck_off).exclude(sitting__started_at=None).delete()
        _admit(night, came, walk_ins)
        # Once play has begun, only new arrivals get a card, so that nobody else has to move.
        hand_out_cards(
            night, night.present_ids - (were_here if night.latest_sitting else set()), given_up
        )
        if _state(night) != before:
            arrivals = night.present.exclude(player__in=were_here)
            cards = arrivals.values_list("card", "player")
            mend_draw(night, {given_up[card]: new for card, new in cards if card in given_up})


def set_cards(*, night: Night, cards: Mapping[int, int | None]) -> None:
    """Says which numbered card each of those players holds, by their ids."""
    with night_change(night) as night:
        before = _state(night)
        night.attendances.filter(card__in=[card for card in cards.values() if card]).update(
            card=None
        )
        for player, card in cards.items():
            night.attendances.filter(player=player).update(card=card)
        if _state(night) != before:
            drop_draw(night)


def update_attendance(
    *,
    night: Night,
    player: Player,
    keeps_table: int | None,
    partner_id: int | None,
    apart_from_id: int | None = None,
) -> None:
    """Sets the table that a player keeps, their fixed partner, and whom they are kept from."""
    with night_change(night) as night:
        before = _state(night)
        attendance = night.attendances.filter(player=player).first()
        if attendance is None:
            raise Refused(f"{player} is no longer on this night's list.")
        apart_from = night.family.players.filter(pk=apart_from_id or 0).first()
        night.attendances.filter(player=player).update(
            keeps_table=keeps_table, apart_from=apart_from
        )
        if partner_id != attendance.partner_id:
            if partner_id and not night.attendances.filter(player=partner_id).exists():
                raise Refused("That partner is no longer on this night's list.")
            _pair(night, player.pk, partner_id)
        # Numbered cards ignore these wishes, so their draw stands.
        if _state(night) != before and not night.card_players:
            drop_draw(night)


def shuffle(*, night: Night, seed: int) -> None:
    """Drops the draw and picks a new seed. A second tap has the old `seed`, and does nothing.

    The new draw follows no numbered cards.
    """
    with night_change(night) as night:
        if night.seed == seed:
            night.seed, night.card_players, night.card_games = new_seed(), None, None
            night.save(update_fields=["seed", "card_players", "card_games"])
            night.attendances.update(card=None)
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


def _admit(night: Night, came: Collection[int], walk_ins: Sequence[Sequence[str]]) -> None:
    """Puts players on a locked night's list, with the wishes that they had last time."""
    players = players_named(night.family, [name for names in walk_ins for name in names])
    named = [[players[name_key(name)].pk for name in names] for names in walk_ins]
    ids = {player.pk for player in players.values()}.intersection(came).union(*named)
    night.attendances.filter(player__in=ids).update(left=False)
    new = ids.difference(night.attendances.values_list("player", flat=True))
    if (count := len(night.present_ids | new)) > MAX_PLAYERS:
        raise Refused(f"That makes {format_number(count)} players. A night takes {MAX_PLAYERS}.")
    if night.attendances.count() + len(new) > Night.MOST_ON_THE_LIST:
        raise Refused(f"A night takes {Night.MOST_ON_THE_LIST} names, with those who have left.")

    earlier = Attendance.objects.filter(player__in=new, night__played_on__lte=night.played_on)
    rows = earlier.filter(night__deleted_at=None).order_by("night__played_on", "night_id")
    last = {
        row[0]: row[1:]
        for row in rows.values_list(
            "player", "keeps_table", "partner", "apart_from", "night__format"
        )
    }
    arrivals = []
    for player in sorted(new):
        table, partner, apart, format_ = last.get(player, (None, None, None, ""))
        partner = partner if format_ == night.format else None
        arrivals.append(
            Attendance(
                night=night,
                player_id=player,
                keeps_table=table,
                partner_id=partner,
                apart_from_id=apart,
            )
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
    columns = ("player", "left", "keeps_table", "partner", "apart_from", "card")
    return set(night.attendances.values_list(*columns))
