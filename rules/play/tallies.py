"""Counts each side's cards as a table would, for the one scorer."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.cards import Card, groups_of
from rules.play.position import Position
from rules.playing_cards import PlayingCard
from rules.tally import Tally


def tally_of(position: Position, side: int) -> Tally:
    table = position.table
    seats, profile = table.sides[side], table.profile
    melded = [card for meld in table.melds[side] for card in meld.cards]
    stacks = (position.hands, position.knees, position.feet)
    left = [card for by_seat in stacks for seat in seats for card in by_seat[seat]]
    loose = [card for m in table.melds[side] if not m.is_book_of_threes for card in m.cards]
    went_out = table.went_out in seats
    counts = (
        (profile.bonus_for("red_threes_laid"), table.red_threes[side]),
        (profile.bonus_for("red_threes_caught"), sum(c.is_red_three for c in loose + left)),
        (profile.bonus_for("concealed"), int(went_out and table.concealed)),
    )
    return Tally(
        books=dict(table.books(side)),
        bonuses={bonus.key: count for bonus, count in counts if bonus and count},
        melded=_by_value(melded, profile.cards.laid),
        leftover=_by_value(left, profile.cards.costs),
        went_out=went_out,
    )


def _by_value(cards: Iterable[PlayingCard], values: Mapping[Card, int]) -> dict[str, int] | int:
    held = Counter(card.scores_as for card in cards)
    counts = {group.key: sum(held[card] for card in group.cards) for group in groups_of(values)}
    return {key: count for key, count in counts.items() if count} or 0
