"""Drawing the games of a night that have yet to start, and storing the draw.

A draw can take seconds, so it is worked out before the lock is taken. It is stored only if what
it rests on has not changed in the meantime.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, zip_longest

from django.db.models import Max

from rules import draws
from rules.text.words import listed
from scorekeeper.clubs.cards import on_the_cards
from scorekeeper.clubs.tables import make_games
from scorekeeper.models import Attendance, Night, Place, Sitting
from scorekeeper.store.changes import Refused
from scorekeeper.store.nights import LoadedSitting, load_sittings, night_change

Pair = tuple[int, int]
_TRIES = 3


@dataclass(frozen=True)
class _Inputs:
    """Everything that the next draw of a night rests on."""

    players: list[int]
    games: int
    seating: draws.Seating
    played: list[draws.Sitting]
    last_partners: list[Pair]
    seed: int
    # See `Sitting.drawn_from`.
    placings: list[list[int]] | None = None
    # The games to come, as numbered cards have them.
    printed: list[draws.Sitting] = field(default_factory=list)

    def draw(self) -> list[draws.Sitting]:
        if self.printed and len(self.players) >= self.seating.table_size:
            return draws.mend(self.printed, self.players, self.seating, played=self.played)
        try:
            return draws.draw(
                self.players,
                self.games,
                self.seating,
                played=self.played,
                last_partners=self.last_partners,
                seed=self.seed,
            )
        except draws.DrawError as error:
            raise Refused(str(error)) from None


class ResultsAwaited(Refused):
    """Winners can't move up until every table has a result."""


def draw_ahead(*, night: Night) -> None:
    """Draws the games to come, unless their draw stands. Winners move up one game at a time."""
    for _ in range(_TRIES):
        if (inputs := _inputs(night)) is None:
            return
        drawn = inputs.draw()
        with night_change(night) as night:
            if _inputs(night) == inputs:
                night.sittings.filter(number__gt=len(inputs.played)).delete()
                _store(night, drawn, inputs)
                return
    raise Refused("The night kept changing while it was being drawn. Try again.")


def outdated_draw(night: Night) -> Sitting | None:
    """Returns the next game if winners move up, and a result has changed since it was drawn."""
    if night.format != Night.Format.MOVE_UP:
        return None
    drawn = night.next_sitting
    if drawn is None or drawn.drawn_from is None:
        return None
    before = load_sittings(night.sittings.filter(number=drawn.number - 1))
    return drawn if any(each.placings != drawn.drawn_from for each in before) else None


def pairs_that_move_up(night: Night) -> list[Pair]:
    """Returns the fixed pairs who are here, if winners move up. With any, all keep partners."""
    if night.format != Night.Format.MOVE_UP:
        return []
    return _fixed_pairs(night.present)


def add_table(*, night: Night, sitting: Sitting, players: Sequence[int]) -> None:
    """Seats `players`, who have no table in a game that has started, at a new one."""
    seating = draws.Seating(
        draws.Format.SINGLES if night.format == Night.Format.SINGLES else draws.Format.ROTATING,
        table_size=night.table_size,
        side_size=night.side_size,
        sit_out=False,
    )
    pairs = _fixed_pairs(night.attendances.filter(player__in=players))
    if pairs and night.format in Night.WITH_PAIRS:
        seating = draws.Seating(draws.Format.PAIRS, night.table_size, sit_out=False, pairs=pairs)
    [drawn] = _Inputs(list(players), 1, seating, [], [], night.seed).draw()
    with night_change(night) as night:
        places = sitting.places.exclude(table=None)
        here = night.present.filter(player__in=players)
        if here.count() < len(players) or places.filter(player__in=players).exists():
            raise Refused("The seats have changed since that page was opened. Look again.")
        last = places.aggregate(last=Max("table"))["last"]
        if not last:
            raise Refused("That game has been drawn again. Look at the new tables.")
        sitting.places.filter(player__in=players).delete()
        changes = dict.fromkeys(players, Place.Change.SWAPPED)
        Place.objects.bulk_create(_places(sitting, drawn, changes, after_table=last))
        night.sittings.filter(pk=sitting.pk).update(swapped=True)
        sitting.refresh_from_db()
        if sitting.started_at:
            make_games(night, sitting)


def _inputs(night: Night) -> _Inputs | None:
    """Reads what the next draw rests on, or returns None if there is nothing to draw."""
    fresh = Night.objects.filter(pk=night.pk, ended_at=None, deleted_at=None).first()
    if fresh is None:
        return None
    outdated = outdated_draw(fresh)
    sittings = [sitting for sitting in night.sittings.all() if sitting != outdated]
    if len(sittings) >= fresh.game_count:
        return None
    moves_up = fresh.format == Night.Format.MOVE_UP
    if moves_up and any(sitting.started_at is None for sitting in sittings):
        return None
    night, played = fresh, load_sittings(sittings)
    if moves_up and played:
        _check_results(played[-1])
    return _Inputs(
        sorted(night.present_ids),
        night.game_count - len(played),
        seating_of(night),
        [as_drawn(each, with_totals=moves_up and each is played[-1]) for each in played],
        _last_partners(night),
        night.seed,
        played[-1].placings if moves_up and played else None,
        on_the_cards(night)[len(played) :],
    )


def seating_of(night: Night) -> draws.Seating:
    """Reads how those who are here are to be seated. Numbered cards ignore their wishes."""
    if night.card_players:
        return draws.Seating()
    here = list(night.present.order_by("player"))
    return draws.Seating(
        draws.Format(night.format),
        table_size=night.table_size,
        side_size=night.side_size,
        sit_out=night.sit_out,
        pairs=_fixed_pairs(here) if night.format in Night.WITH_PAIRS else [],
        keep={each.player_id: each.keeps_table for each in here if each.keeps_table},
        apart=[(each.player_id, each.apart_from_id) for each in here if each.apart_from_id],
    )


def moved_between(old: draws.Sitting, new: draws.Sitting) -> dict[int, str]:
    """Marks the players of `new` who had another table or partner in `old`, or no place."""

    def places(game: draws.Sitting) -> dict[int, object]:
        seated = {p: (t.number, set(side)) for t in game.tables for side in t.sides for p in side}
        return {**dict.fromkeys(game.out, "out"), **seated}

    before = places(old)
    return {p: Place.Change.MOVED for p, place in places(new).items() if before.get(p) != place}


def _check_results(last: LoadedSitting) -> None:
    if waiting := [str(table.number) for table in last.tables if table.is_open]:
        tables = f"table{'s' * (len(waiting) > 1)} {listed(waiting)}"
        raise ResultsAwaited(f"Winners can't move up until there is a result from {tables}.")


def as_drawn(loaded: LoadedSitting, *, with_totals: bool = False) -> draws.Sitting:
    tables = (
        draws.Table(
            table.number,
            tuple(tuple(player.pk for player in side.players) for side in table.sides),
            # Placings stand in for points, since the most points don't always win.
            tuple(-placing for placing in table.placings) if with_totals else None,
        )
        for table in loaded.tables
    )
    return draws.Sitting(tuple(tables), tuple(player.pk for player in loaded.out))


def _fixed_pairs(here: Iterable[Attendance]) -> list[Pair]:
    partners = {each.player_id: each.partner_id for each in here}
    return [(a, b) for a, b in partners.items() if b and a < b and partners.get(b) == a]


def _last_partners(night: Night) -> list[Pair]:
    earlier = Night.objects.filter(family=night.family_id, played_on__lte=night.played_on)
    places = Place.objects.filter(
        sitting__night=earlier.filter(deleted_at=None).exclude(pk=night.pk).first(),
        table__isnull=False,
    )
    sides: dict[tuple[object, ...], list[int]] = {}
    for *side, player in places.order_by("player").values_list(
        "sitting", "table", "side", "player"
    ):
        sides.setdefault(tuple(side), []).append(player)
    return sorted({pair for players in sides.values() for pair in combinations(players, 2)})


def _store(night: Night, drawn: Sequence[draws.Sitting], inputs: _Inputs) -> None:
    for index, game in enumerate(drawn):
        number = len(inputs.played) + index + 1
        changes = moved_between(inputs.printed[index], game) if inputs.printed else {}
        sitting = Sitting(night=night, number=number, drawn_from=inputs.placings)
        store_draw(night, sitting, game, changes)


def store_draw(
    night: Night, sitting: Sitting, drawn: draws.Sitting, changes: Mapping[int, str]
) -> None:
    """Saves a new sitting of a locked night. `changes` has each `Place.change` that isn't blank."""
    sitting.save()
    Place.objects.bulk_create(_places(sitting, drawn, changes))
    if night.format == Night.Format.PAIRS:
        _keep_drawn_pairs(night, drawn)


def _places(
    sitting: Sitting, drawn: draws.Sitting, changes: Mapping[int, str], after_table: int = 0
) -> Iterator[Place]:
    def place(player: int, **seat: int) -> Place:
        return Place(sitting=sitting, player_id=player, change=changes.get(player, ""), **seat)

    for table in drawn.tables:
        # Partners sit apart: one from each side in turn.
        turns = (each for turn in zip_longest(*table.sides) for each in enumerate(turn))
        chairs = [(side, player) for side, player in turns if player is not None]
        for position, (side, player) in enumerate(chairs):
            yield place(player, table=after_table + table.number, side=side, position=position)
    yield from map(place, drawn.out)


def _keep_drawn_pairs(night: Night, drawn: draws.Sitting) -> None:
    """Makes a fixed pair of any two without a partner whom the draw put together."""
    single = {each.player_id: each for each in night.attendances.filter(partner=None)}
    paired = []
    for side in (side for table in drawn.tables for side in table.sides):
        if len(side) == 2 and all(player in single for player in side):
            one, other = (single.pop(player) for player in side)
            one.partner_id, other.partner_id = other.player_id, one.player_id
            paired += [one, other]
    Attendance.objects.bulk_update(paired, ["partner"])
