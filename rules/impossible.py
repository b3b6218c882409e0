"""What can't be true of one side's round. static/js/engine/impossible.js is its twin."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rules.cards import NATURALS, THREES_OF_A_COLOUR, WILD_CARDS, Card
from rules.profile import Profile
from rules.rules_of_scoring import Book, Role
from rules.scoring import Score, replacing_bonuses
from rules.tally import Tally, card_points
from rules.text.words import counted, format_number


def impossibilities(
    profile: Profile, tally: Tally, scored: Score, *, side_size: int | None, players: int | None
) -> list[str]:
    """Lists what no round could have. `players` is the number at the whole table."""
    found = [*_odd_total(profile, scored.total), *_too_many_bonuses(profile, tally, side_size)]
    if tally.kind == "itemised" and not replacing_bonuses(profile, tally):
        if not tally.partial:
            found += _too_few_cards(profile, tally)
        if players:
            found += _more_than_the_decks_hold(profile, tally, profile.table.decks(players))
    return found


def doubts(
    profile: Profile, tally: Tally, scored: Score, *, side_size: int, players: int
) -> list[str]:
    """Lists what the entry form asks about: what is impossible, and a typed figure out of reach.

    A stored total gets no warning for its size, since it may be a whole game's.
    """
    found = impossibilities(profile, tally, scored, side_size=side_size, players=players)
    decks = profile.table.decks(players)
    cards = max(_all_cards(profile, v, decks) for v in (profile.cards.laid, profile.cards.costs))
    books = _most_books(profile, decks) * max((abs(b.points) for b in profile.books), default=0)
    # A side may take its penalties off the count.
    bonuses = sum(
        abs(bonus.worth(bonus.most_for(side_size) or decks * THREES_OF_A_COLOUR))
        for bonus in profile.bonuses
    )
    base = books + bonuses + max(map(abs, profile.going_out.points))
    limits = ((tally.base, base), (tally.count, cards + bonuses), (tally.total, base + cards))
    return found + [
        f"{format_number(typed)} is more than a round with {counted(decks, 'deck')} can come to."
        for typed, most in limits
        if typed is not None and abs(typed) > most
    ]


def _odd_total(profile: Profile, total: int) -> Iterator[str]:
    if total % 5 and not any(value % 5 for value in _every_value(profile)):
        yield f"{format_number(total)} doesn't end in 0 or 5, as scores under these rules do."


def _every_value(profile: Profile) -> Iterator[int]:
    yield from profile.cards.laid.values()
    yield from profile.cards.caught.values()
    yield from profile.going_out.points
    yield from (kind.points for kind in (*profile.books, *profile.bonuses))
    yield from (step.points for bonus in profile.bonuses for step in bonus.steps)


def _too_many_bonuses(profile: Profile, tally: Tally, side_size: int | None) -> Iterator[str]:
    for bonus in profile.bonuses:
        count = tally.bonuses.get(bonus.key, 0)
        most = bonus.most_for(side_size)
        if most is not None and count > most:
            yield f"{bonus.counted(count)}, but it is one to a {bonus.once_per}."


def _too_few_cards(profile: Profile, tally: Tally) -> Iterator[str]:
    if not profile.cards.table_scores:
        return
    books = counted(tally.book_count, "book")
    made = (book for book in profile.books if book.key in tally.books)
    least = sum(tally.books[book.key] * _cheapest(profile, book) for book in made)
    melded = card_points(tally.melded, profile.cards.laid)
    # A red three has no value, so it is not among the cards that are counted.
    of_threes = sum(tally.books.get(book.key, 0) for book in profile.books if book.is_of_threes)
    cards_needed = (tally.book_count - of_threes) * profile.melds.book_size
    if melded < least:
        at_least, counted_to = format_number(least), format_number(melded)
        yield f"The cards in {books} come to at least {at_least}, not {counted_to}."
    elif isinstance(tally.melded, dict) and (cards := sum(tally.melded.values())) < cards_needed:
        yield f"It takes {cards_needed} cards to make {books}, and {cards} were counted."


def _cheapest(profile: Profile, book: Book) -> int:
    """Returns the fewest card points that one book of a kind can hold."""
    cards: tuple[Card, ...] = WILD_CARDS if book.made_of == "wild" else NATURALS
    if book.rank == "red3" or book.rank == "3":
        return 0
    if book.rank:
        cards = (book.rank,)
    elif book.made_of != "wild" and profile.melds.black_threes in ("like_any_rank", "whole_book"):
        cards += ("black3",)
    if book.made_of in ("dirty", "other"):
        cards += WILD_CARDS
    return profile.melds.book_size * min(profile.cards.laid[card] for card in cards)


def _all_cards(profile: Profile, values: Mapping[Card, int], decks: int) -> int:
    in_a_deck = {"joker": profile.table.jokers_per_deck, "black3": THREES_OF_A_COLOUR}
    return decks * sum(value * in_a_deck.get(card, 4) for card, value in values.items())


def _most_books(profile: Profile, decks: int) -> int:
    return decks * profile.table.cards_in_a_deck // profile.melds.book_size


def _more_than_the_decks_hold(profile: Profile, tally: Tally, decks: int) -> Iterator[str]:
    in_decks = counted(decks, "deck")
    if tally.book_count > _most_books(profile, decks):
        yield f"{counted(tally.book_count, 'book')} are more than {in_decks} can make."
    for _, cards, values in tally.card_fields(profile):
        if (points := card_points(cards, values)) > _all_cards(profile, values, decks):
            yield f"{format_number(points)} is more than all the cards in {in_decks} come to."
    if tally.bonuses or profile.books_of_threes:
        yield from _too_many_threes(profile, tally, decks)


def _too_many_threes(profile: Profile, tally: Tally, decks: int) -> Iterator[str]:
    in_books: Counter[str | None] = Counter()
    for book in profile.books:
        if book.made_of == "clean":
            in_books[book.rank] += tally.books.get(book.key, 0) * profile.melds.book_size
    roles: Counter[Role | None] = Counter()
    for bonus in profile.bonuses:
        roles[bonus.role] += tally.bonuses.get(bonus.key, 0)
    # The red threes that are laid may be the ones that make the book.
    red = max(roles["red_threes_laid"], in_books["red3"]) + roles["red_threes_caught"]
    counts = (("red ", red, 1), ("black ", roles["black_threes_laid"], 1), ("", in_books["3"], 2))
    for colour, threes, colours in counts:
        if threes > decks * THREES_OF_A_COLOUR * colours:
            yield f"{threes} {colour}threes are more than there are in {counted(decks, 'deck')}."
