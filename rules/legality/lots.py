"""Parting a handful of natural cards into the melds that they are meant for."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile

from rules.cards import NATURALS
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile

_RANKS = ("3", *NATURALS)
# Among more cards there are too many runs to try, so they are parted by rank alone.
_MOST_FOR_RUNS = 24


def part(
    profile: Profile, cards: Cards, fits: Callable[[Cards], bool]
) -> tuple[tuple[Cards, ...], Cards]:
    """Returns sets and runs that each fit, and the cards left over, which are as few as can be."""
    fits, has_runs = cache(fits), profile.melds.straights and len(cards) <= _MOST_FOR_RUNS

    @cache
    def best(left: Cards) -> tuple[tuple[Cards, ...], Cards]:
        if not left:
            return (), ()
        same = tuple(card for card in left if card.rank == left[0].rank)
        lots, rest = best(left[len(same) :])
        found = ((same, *lots), rest) if fits(same) else (lots, same + rest)
        for run in _runs_from_lowest(left) if has_runs else ():
            if found[1] and fits(run):
                lots, rest = best(_without(left, run))
                found = ((run, *lots), rest) if len(rest) < len(found[1]) else found
        return found

    return best(tuple(sorted(cards, key=lambda card: (_RANKS.index(card.rank), card.suit))))


def runs_with(card: PlayingCard, cards: Cards) -> list[Cards]:
    """Lists the cards that make an unbroken run of one suit with `card`, the most first."""
    held = {each.rank: each for each in cards if each.suit == card.suit}
    place = _RANKS.index(card.rank)
    below, above = (
        tuple(held[rank] for rank in takewhile(held.__contains__, ranks))
        for ranks in (_RANKS[:place][::-1], _RANKS[place + 1 :])
    )
    runs = (below[:b] + above[:a] for b in range(len(below) + 1) for a in range(len(above) + 1))
    return sorted(filter(None, runs), key=len, reverse=True)


def _runs_from_lowest(cards: Cards) -> Iterator[Cards]:
    """Lists the runs of one suit that start at the first card's rank, the longest first."""
    held = {(card.rank, card.suit): card for card in cards}
    ranks = _RANKS[_RANKS.index(cards[0].rank) :]
    for suit in dict.fromkeys(card.suit for card in cards if card.rank == ranks[0]):
        length = next((n for n, rank in enumerate(ranks) if (rank, suit) not in held), len(ranks))
        for end in range(length, 0, -1):
            yield tuple(held[rank, suit] for rank in ranks[:end])


def _without(cards: Cards, run: Cards) -> Cards:
    left = list(cards)
    for card in run:
        left.remove(card)
    return tuple(left)
