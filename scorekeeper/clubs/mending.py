"""Fitting a night's draw to who is here now, and saying who moves by it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules import draws
from rules.text.words import listed
from scorekeeper.clubs.cards import on_the_cards
from scorekeeper.clubs.drawing import as_drawn, moved_between, seating_of, store_draw
from scorekeeper.models import Night, Place
from scorekeeper.store.names import alphabetical
from scorekeeper.store.nights import LoadedSitting, drop_draw, load_sittings


@dataclass(frozen=True)
class Move:
    name: str
    # Such as "Table 3, with Bo".
    place: str


def mend_draw(night: Night, took_card_of: Mapping[int, int]) -> None:
    """Fits a locked night's games to come to who is here, or else drops them, to be drawn again.

    `took_card_of` has, by leaver, the newcomer who was given their numbered card.
    """
    loaded = load_sittings(night.sittings.all())
    ahead = [each for each in loaded if not each.sitting.started_at]
    if not ahead:
        return
    here = night.present_ids
    played = [as_drawn(each) for each in loaded if each.sitting.started_at]
    changes = [_changes_in(each) for each in ahead]
    by_hand = [frozenset(p for p in each if each[p] == Place.Change.SWAPPED) for each in changes]
    standing = [
        replace(as_drawn(each).renamed(took_card_of), by_hand=by_hand[index])
        for index, each in enumerate(ahead)
    ]
    seating = seating_of(night)
    mended = draws.mend(standing, here, seating, played=played)
    printed = on_the_cards(night)[len(played) :]
    is_mostly_new = 2 * len(here.intersection(standing[0].players)) < len(here)
    is_worth_keeping = printed or any(here & swapped for swapped in by_hand)
    drop_draw(night)
    if (is_mostly_new and not is_worth_keeping) or not all(game.tables for game in mended):
        return
    nearest_cards = draws.mend(printed, here, seating, played=played)
    for index, (old, new) in enumerate(zip(standing, mended, strict=True)):
        if printed and not old.by_hand and (not played or _is_near(old, nearest_cards[index])):
            new = nearest_cards[index]
        marks = moved_between(old, new) | changes[index]
        if printed:
            # Once play has begun, those who go back to their cards have to be told too.
            told = moved_between(old, new) if played else {}
            swapped = dict.fromkeys(old.by_hand, Place.Change.SWAPPED)
            marks = told | moved_between(printed[index], new) | swapped
        # As a new row, so that Start on a page that shows the old seats is refused.
        ahead[index].sitting.pk = None
        store_draw(night, ahead[index].sitting, new, marks)


def who_moves(night: Night) -> list[tuple[int, list[Move]]]:
    """Lists, for the game in hand and each to come, those who are not where they were drawn."""
    latest = night.latest_sitting
    sittings = night.sittings.filter(number__gte=latest.number if latest else 1)
    return [(each.sitting.number, _moves_in(each)) for each in load_sittings(sittings)]


def _changes_in(loaded: LoadedSitting) -> dict[int, str]:
    return dict(loaded.sitting.places.exclude(change="").values_list("player", "change"))


def _is_near(old: draws.Sitting, new: draws.Sitting) -> bool:
    """True if no more than two tables differ for each player who has come or gone."""
    moved = moved_between(old, new) | moved_between(new, old)
    tables = (*old.tables, *new.tables)
    differing = {table.number for table in tables if moved.keys() & set(table.players)}
    return len(differing) <= 2 * len(set(old.players).symmetric_difference(new.players))


def _moves_in(loaded: LoadedSitting) -> list[Move]:
    changed = _changes_in(loaded)
    moves = [Move(player.name, "Sits out") for player in loaded.out if player.pk in changed]
    for table in loaded.tables:
        for side in table.sides:
            for player in (player for player in side.players if player.pk in changed):
                partners = listed(other.name for other in side.players if other != player)
                place = f"Table {table.number}" + (f", with {partners}" if partners else "")
                moves.append(Move(player.name, place))
    return sorted(moves, key=lambda move: alphabetical(move.name))
