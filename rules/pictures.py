"""Cards to draw beside the rules: an example of each book, and the cards of each value.

>>> import rules
>>> dirty = book_pictures(rules.preset("partners"))[1]
>>> dirty.label, dirty.value, " ".join(map(str, dirty.cards))
('Dirty book', '300', '9 9 2 9 joker 9 black9')
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

from rules.cards import CARDS, NATURALS, WILD_CARDS, Card, Group, card_name
from rules.profile import Profile
from rules.referee import Cards, Meld, PlayingCard
from rules.reference.phrases import most_wild
from rules.rules_of_scoring import Book
from rules.text.words import capital, format_number

_WILD_CARDS_SHOWN = 2
_RED, _BLACK = PlayingCard("3", colour="red"), PlayingCard("3", colour="black")
_THREES = {"red3": [_RED], "black3": [_BLACK], "3": [_RED, _BLACK]}


@dataclass(frozen=True)
class Picture:
    label: str
    value: str
    # Empty for a book that only its note describes.
    cards: Cards
    note: str = ""


def book_pictures(profile: Profile) -> list[Picture]:
    """Gives each kind of book an example that the referee would call by that name."""
    return [
        Picture(
            capital(book.name),
            format_number(book.points),
            next((c for c in _tries(profile, book) if Meld(profile, c).book == book), ()),
        )
        for book in profile.books
    ]


def value_pictures(profile: Profile) -> list[Picture]:
    """Groups the cards that score alike, the dearest first, each shown by its first and last."""
    laid, costs = profile.cards.laid, profile.cards.costs
    never_laid = not profile.melds_black_threes
    groups: dict[tuple[int, int], list[Card]] = defaultdict(list)
    for card in CARDS:
        if card in NATURALS or card in profile.wild_cards:
            groups[laid[card], costs[card]].append(card)

    def picture(label: str, cards: Cards, points: int, cost: int) -> Picture:
        caught = f"{format_number(-cost)} if caught" if cost != points else ""
        return Picture(label, format_number(points), cards, caught)

    pictures = [
        picture(
            Group(tuple(cards), 0).label if cards[1:] else capital(card_name(cards[0])),
            tuple(map(PlayingCard, dict.fromkeys((cards[0], cards[-1])))),
            *values,
        )
        for values, cards in sorted(groups.items(), reverse=True)
    ]
    three, cost = (_BLACK,), costs["black3"]
    if never_laid:
        return [*pictures, Picture("Black three", format_number(-cost), three, "if caught")]
    return [*pictures, picture("Black three", three, laid["black3"], cost)]


def _tries(profile: Profile, book: Book) -> Iterator[Cards]:
    """Yields cards that may be that book. Another kind may have claimed a rank."""
    size = profile.melds.book_size
    if book.made_of == "straight":
        yield tuple(PlayingCard(rank, "h", "red") for rank in NATURALS[:size])
    elif book.made_of == "wild":
        # An even mix for choice, with the jokers spread among the 2s.
        best = size // 2 if "joker" in profile.wild_cards else 0
        for jokers in sorted(book.joker_counts(size), key=lambda n: (abs(n - best), n)):
            steps = ((place + 1) * jokers // size - place * jokers // size for place in range(size))
            yield tuple(PlayingCard(WILD_CARDS[step]) for step in steps)
    elif book.made_of != "other":
        dirty = book.made_of == "dirty"
        shown = min(most_wild(profile.melds, size), _WILD_CARDS_SHOWN) * dirty
        wild = profile.wild_cards[:shown]
        for rank in (book.rank,) if book.rank else ("9" if dirty else "Q", *NATURALS):
            if dirty and rank in profile.melds.no_wild_ranks:
                continue
            naturals = _THREES.get(rank) or [PlayingCard(rank)]
            cards = list(islice(cycle(naturals), size - len(wild)))
            if rank not in _THREES:
                cards[-1] = replace(cards[-1], colour=book.top_card or "")
            for place, card in enumerate(wild, start=1):
                cards.insert(min(2 * place, len(cards) - 1), PlayingCard(card))
            yield tuple(cards)
