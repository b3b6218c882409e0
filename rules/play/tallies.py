"""Counts each side's cards as a table would, for the one scorer."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.cards import Card, groups_of
from rules.legality import Meld, bonus_for_laying
from rules.play.position import Position
from rules.play.table import books_with_threes
from rules.playing_cards import PlayingCard
from rules.tally import Tally


def tally_of(position: Position, side: int) -> Tally:
    table = position.table
    seats, profile = table.sides[side], table.profile
    melds = [meld for meld in table.melds[side] if not _earns_laying_bonus(meld)]
    threes = [card for meld in table.melds[side] if meld not in melds for card in meld.cards]
    red = table.red_threes[side] + sum(card.is_red_three for card in threes)
    black = table.black_threes[side] + sum(card.is_black_three for card in threes)
    melded = [card for meld in melds for card in meld.cards]
    stacks = (position.hands, position.knees, position.feet)
    left = [card for by_seat in stacks for seat in seats for card in by_seat[seat]]
    loose = [card for m in melds if not m.is_book_of_threes for card in m.cards]
    went_out = table.went_out in seats
    counts = (
        (profile.bonus_for("red_threes_laid"), red),
        (profile.bonus_for("black_threes_laid"), black),
        (profile.bonus_for("red_threes_caught"), sum(c.is_red_three for c in loose + left)),
        (profile.bonus_for("concealed"), int(went_out and table.concealed)),
    )
    return Tally(
        books=dict(books_with_threes(profile, melds, red)),
        bonuses={bonus.key: count for bonus, count in counts if bonus and count},
        melded=_by_value(melded, profile.cards.laid),
        leftover=_by_value(left, profile.cards.costs),
        went_out=went_out,
    )


def _earns_laying_bonus(meld: Meld) -> bool:
    """True for threes of one colour that score as laid for a bonus, though they lie as a meld."""
    is_alike = len({card.scores_as for card in meld.cards}) == 1
    return is_alike and bonus_for_laying(meld.profile, meld.cards[0]) is not None


def _by_value(cards: Iterable[PlayingCard], values: Mapping[Card, int]) -> dict[str, int] | int:
    held = Counter(card.scores_as for card in cards)
    counts = {group.key: sum(held[card] for card in group.cards) for group in groups_of(values)}
    return {key: count for key, count in counts.items() if count} or 0
