"""A made-up first round that fits the rules, scored by the engine."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, islice

from rules.cards import NATURALS, Card, groups_of
from rules.profile import RED_THREE, RED_THREE_CAUGHT, Profile
from rules.reference.parts import Rule, ValueRow, rule
from rules.reference.phrases import most_wild, when
from rules.rules_of_scoring import Book
from rules.scoring import score
from rules.tally import Tally, card_points
from rules.text.words import counted, format_number, listed

_RANKS: tuple[Card, ...] = ("K", "9", "A", "6", "Q", "10", "4", "J", "8", "5", "7")
_MAX_BOOKS = 12


def example(profile: Profile) -> Iterator[Rule]:
    quota = profile.quota(1)
    needed = Counter(quota.books) + Counter({profile.books[0].key: quota.any})
    if needed.total() <= _MAX_BOOKS:
        partner_holds = {"K": 2, "5": 1} if profile.table.side_size > 1 else {}
        tally = _tally(profile, needed, RED_THREE, partner_holds, went_out=True)
        yield _worked(profile, tally, "example_out", "One side goes out in round 1")
    one_book = Counter([profile.books[:2][-1].key])
    held: dict[str, int] = {profile.wild_cards[-1]: 1, "A": 2, "Q": 3, "4": 2}
    tally = _tally(profile, one_book, RED_THREE_CAUGHT, held)
    yield _worked(profile, tally, "example_caught", "A side is caught with cards")


def _tally(
    profile: Profile,
    books: Counter[str],
    bonus: str,
    leftover: dict[str, int],
    went_out: bool = False,
) -> Tally:
    ranks = cycle(_RANKS)
    melded: Counter[str] = Counter()
    for book in profile.books:
        for rank in islice(ranks, books[book.key]):
            melded.update(_cards_of(profile, book, rank))
    melded[next(ranks)] += profile.melds.least_cards
    return Tally(
        books=dict(books),
        bonuses={bonus: 1} if profile.bonus(bonus) else {},
        melded=dict(melded),
        leftover=leftover,
        went_out=went_out,
    )


def _cards_of(profile: Profile, book: Book, spare_rank: Card) -> list[Card]:
    size = profile.melds.book_size
    if book.made_of == "straight":
        return list(NATURALS[:size])
    if book.made_of == "wild" and not book.rank:
        return list(islice(cycle(("2", *profile.wild_cards)), size))
    wild = min(2, most_wild(profile.melds, size)) if book.made_of == "dirty" else 0
    twos: list[Card] = ["2"] * wild
    if book.rank == "red3":
        return twos
    rank: Card = "black3" if book.rank == "3" else book.rank or spare_rank
    return [rank] * (size - wild) + twos


def _worked(profile: Profile, tally: Tally, key: str, heading: str) -> Rule:
    scored = score(profile, tally)
    books = [book.counted(count) for book in profile.books if (count := tally.books.get(book.key))]
    melded = _working(tally.melded, profile.cards.laid)
    leftover = _working(tally.leftover, profile.cards.costs)
    rows = []
    for part, subtotal in (("base", scored.base), ("count", scored.count)):
        rows += [
            ValueRow(line.label, format_number(line.points))
            for line in scored.lines
            if line.part == part
        ]
        rows.append(ValueRow(part.title(), format_number(subtotal or 0), is_sum=True))
    return rule(
        key,
        heading,
        f"It has {listed([*books, 'one more meld'])}.",
        when(profile.cards.table_counts, f"The cards on its table come to {melded}."),
        when(
            tally.leftover,
            f"{'A partner' if tally.went_out else 'It'} still holds cards that come to {leftover}.",
        ),
        rows=[*rows, ValueRow("Round score", format_number(scored.total), is_sum=True)],
    )


def _working(cards: int | Mapping[str, int], values: Mapping[Card, int]) -> str:
    """Spells out a sum of cards, as in "90 (1 card at 50 and 2 cards at 20)"."""
    counts = cards if isinstance(cards, Mapping) else {}
    terms = [
        f"{counted(count, 'card')} at {format_number(group.points)}"
        for group in groups_of(values)
        if (count := sum(counts.get(card, 0) for card in group.cards))
    ]
    return f"{format_number(card_points(cards, values))} ({listed(terms)})"
