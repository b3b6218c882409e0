"""Where wild cards do the most good."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from rules.legality import Meld
from rules.play.computer.layout import Layout
from rules.play.computer.prospects import Prospects
from rules.playing_cards import Cards

# Being rid of a pair, which stands in the way of reaching the foot, or of going out.
_PAIR_IN_HAND = 35
_PAIR_IN_FOOT = 56


@dataclass(frozen=True)
class Use:
    """Cards to lay, on the meld at `place` or as a new one, and the gain for each wild card."""

    gain: float
    cards: Cards
    place: int | None

    def make(self, layout: Layout) -> bool:
        if self.place is not None:
            return layout.add(self.place, self.cards)
        return not layout.spoils(self.cards) and layout.start(self.cards)


def spend_wild(layout: Layout, prospects: Prospects, least: float = -inf) -> bool:
    """Makes the best legal use of a wild card, if any gains at least so much."""
    uses = sorted(_uses(layout, prospects), key=lambda use: -use.gain)
    return any(use.make(layout) for use in uses if use.gain >= least)


def build_wild_book(layout: Layout, prospects: Prospects) -> bool:
    """Makes the best legal use of wild cards toward a book of their own, if there is one."""
    places = [p for p, meld in enumerate(layout.melds) if not meld.naturals and not meld.is_book]
    uses = sorted(_uses(layout, prospects), key=lambda use: -use.gain)
    return any(
        use.make(layout)
        for use in uses
        if use.place in (None, *places) and all(card.is_wild for card in use.cards)
    )


def _uses(layout: Layout, prospects: Prospects) -> Iterator[Use]:
    if not (wilds := tuple(layout.wilds)):
        return
    profile, groups = layout.view.profile, layout.groups
    rules = profile.melds
    for place, meld in enumerate(layout.melds):
        if meld.made_of == "straight" or meld.takes == "closed":
            continue
        held = len(groups.get(meld.rank_key or "", ()))
        now, short = prospects.of_meld(meld, held), rules.book_size - len(meld.cards)
        # One card, of either kind for a meld of wild cards; or all that finish the book.
        lots = [wilds[:1], *([wilds[-1:]] if meld.made_of == "wild" else [])]
        for cards in (*lots, *([wilds[:short]] if 1 < short <= len(wilds) else [])):
            gain = prospects.of_meld(meld.plus(*cards), held) - now
            yield Use(gain / len(cards), cards, place)
    for rank, naturals in groups.items():
        short = rules.least_cards - len(naturals)
        if 0 < short <= len(wilds) and len(naturals) >= rules.least_naturals:
            gain = prospects.of_set(rank, len(naturals), short) - prospects.of_set(
                rank, len(naturals), 0
            )
            gain += _PAIR_IN_FOOT if layout.view.in_foot(layout.view.seat) else _PAIR_IN_HAND
            yield Use(gain / short, (*naturals, *wilds[:short]), None)
    if rules.all_wild:
        kinds = [tuple(card for card in wilds if card.rank == rank) for rank in ("2", "joker")]
        for cards in (lot[: rules.book_size] for lot in (*kinds, wilds)):
            if len(cards) >= rules.least_cards:
                yield Use(prospects.of_meld(Meld(profile, cards)) / len(cards), cards, None)
