"""Cards and positions for lessons."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from rules.pictures import book_pictures
from rules.play.deck import SUITED, read_card, spell
from rules.play.lessons.lesson import LEARNER
from rules.play.table import FORMAT, on_table
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile

_SUITS = "hsdc"
# Cards that suit no lesson's melds, so that a learner has something to discard.
SPARE = tuple(map(read_card, ("3s", "4d", "6c")))
_PILE = (read_card("5h"),)
_FILLER = tuple(card for card in SUITED if card.rank in ("10", "4", "6", "5"))


def of_rank(rank: str, count: int, start: int = 0) -> Cards:
    suits = ("" if rank == "joker" else _SUITS[(start + n) % 4] for n in range(count))
    return tuple(read_card(rank + suit) for suit in suits)


def run_of(suit: str, ranks: Sequence[str]) -> Cards:
    return tuple(read_card(rank + suit) for rank in ranks)


def spare_card(profile: Profile) -> PlayingCard:
    """Picks a spare card that may be discarded."""
    return min(SPARE, key=lambda card: card.scores_as in profile.pile.barred_discards)


def plain_ranks(profile: Profile) -> list[str]:
    """Lists ranks to teach with, first those with no special book or rule of their own."""
    special = {book.rank for book in profile.books} | {card.rank for card in SPARE}
    special |= {*profile.melds.no_wild_ranks, *profile.pile.barred_discards}
    return sorted(("K", "9", "Q", "8", "J", "10", "7", "5", "A"), key=special.__contains__)


def books_to_go_out(profile: Profile) -> list[Cards]:
    """Makes the books that the first round needs, each of another rank where it can be."""
    quota, pictures = profile.quota(1), book_pictures(profile)
    wanted = [key for key, count in quota.books.items() for _ in range(count)]
    wanted += [profile.books[0].key] * quota.any
    ranks = cycle(plain_ranks(profile)[1:])
    books = []
    for key, rank in zip(wanted, ranks, strict=False):
        kind, picture = next(
            p for p in zip(profile.books, pictures, strict=True) if p[0].key == key
        )
        as_drawn = tuple(_dealt(card, place) for place, card in enumerate(picture.cards))
        varied = tuple(c if c.is_wild else read_card(rank + c.suit) for c in as_drawn)
        books.append(varied if on_table(profile, varied).book == kind else as_drawn)
    return [book for book in books if book]


def _dealt(card: PlayingCard, place: int) -> PlayingCard:
    """Gives a picture's card a suit. A three keeps its colour."""
    if card.rank == "3":
        return read_card("3h" if card.is_red_three else "3s")
    return of_rank(card.rank, 1, 0 if card.suit else place)[0]


def set_out(
    profile: Profile,
    hand: Cards,
    *,
    melds: Sequence[Cards] = (),
    pile: Cards = _PILE,
    drawn: bool = True,
    in_foot: bool = False,
) -> dict[str, Any]:
    """Returns a first round's position, with the learner to move and the usual number a side."""
    sides = [[0], [1]] if profile.table.side_size == 1 else [[0, 2], [1, 3]]
    seats, deal = range(2 * len(sides[0])), profile.deal.stacks(1)

    def stacks(size: int) -> list[list[str]]:
        return [spell((_FILLER[seat::3] * size)[:size]) for seat in seats]

    hands = stacks(3 if in_foot else deal.hand)
    hands[LEARNER] = spell(hand)
    return {
        "format": FORMAT,
        "rules": profile,
        "round": 1,
        "sides": sides,
        "totals": [0, 0],
        "turn": LEARNER,
        "drawn": drawn,
        "went_out": None,
        "hands": hands,
        "knees": stacks(0 if in_foot else deal.knee),
        "feet": stacks(0 if in_foot else deal.foot),
        "melds": [
            list(map(spell, melds)),
            [spell(of_rank("A", profile.melds.least_cards))] * in_foot,
        ],
        "red_threes": [0, 0],
        "pile": spell(pile),
        "stock": spell(_FILLER[::3] * 10),
    }
