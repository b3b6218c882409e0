"""Melds, books, threes and the opening."""

from collections.abc import Iterator

from rules.own_words import SortOfBook, books_in_words, penalties_for_holding
from rules.profile import RED_THREE, RED_THREE_CAUGHT, Profile
from rules.reference.parts import Rule, rule
from rules.reference.phrases import (
    WHOLE_HAND_OPENS,
    laying_threes,
    made_of,
    meld_size,
    most_wild,
    needs_more_naturals,
    opening_includes,
    openings,
    ranks,
    sentence,
    when,
    worth,
)
from rules.reference.points import bonus_terms
from rules.rules_of_play import Melds
from rules.rules_of_scoring import Bonus, Book
from rules.text.words import capital, counted, format_number, listed

_USUAL_NAMES = {
    "clean": "clean book",
    "dirty": "dirty book",
    "wild": "wild book",
    "straight": "straight",
}
_GROWTH = {
    "closed": "is closed: it takes no more cards",
    "naturals": "takes more natural cards, but no wild card",
    "any": "takes more cards, wild ones too, within the limit on wild cards",
}
_WILD_GROWTH = {
    "closed": "is closed",
    "matching": "takes more of them, but one of only 2s, or only jokers, takes just its own kind",
    "any": "takes more of them",
}
_WILD_MELDS = {
    "any": "Yes. A meld may be all wild cards, and they count as one rank.",
    "one_kind": "Yes. A meld may be all 2s or all jokers, but never the two together.",
    "twos": "Only 2s may: a meld may be all 2s, with no joker.",
}


def melds(profile: Profile) -> Iterator[Rule]:
    rules = profile.melds
    yield rule(
        "meld_size",
        "What is a meld?",
        f"A meld is {meld_size(rules)} of one rank, from 4 up to ace, in any suits: "
        "all kings, say, or all 9s.",
        when(
            rules.most_cards and {rules.clean_book_takes, rules.dirty_book_takes} != {"closed"},
            "Only a finished book grows past that.",
        ),
        settings="melds.least_cards melds.most_cards",
    )
    yield from _wild_cards(profile)
    yield rule(
        "straights",
        "May I meld a straight?",
        f"Yes: {meld_size(rules)} of one suit in a row, from 4 up to ace, with no wild card."
        if rules.straights
        else _only_for(profile, "straight") or "No. A run such as 4, 5, 6 is not a meld.",
        settings="melds.straights",
    )
    yield rule(
        "book_kinds",
        "What makes a book?",
        f"A meld of {counted(rules.book_size, 'card')} is a book: square it up into a stack.",
        *map(_kind_of_book, profile.books),
        settings="melds.book_size books",
        is_list=True,
        own_names=(
            (name, _USUAL_NAMES.get(book.made_of, "book"))
            for book in profile.books
            for name in (book.name, book.many)
        ),
    )
    yield rule(
        "finished_book",
        "May I add to a finished book, and may it be a wild card?",
        *_growth(rules),
        settings="melds.clean_book_takes melds.dirty_book_takes melds.wild_book_takes",
    )
    yield rule(
        "rank_again",
        "May we start a rank again?",
        {
            "never": "No. A side has only one meld of each rank in a round.",
            "when_closed": "Only when your meld or book of that rank can take no more cards.",
            "after_book": "Yes, once your meld of that rank is a finished book.",
            "any_time": "Yes, at any time: a side may have two unfinished melds of one rank.",
        }[rules.rank_again],
        settings="melds.rank_again",
    )
    yield _red_threes(profile)
    laid_black = profile.bonus_for("black_threes_laid")
    own_books = [book for book in profile.books_of_threes if book.rank == "3"]
    never = _only_for(profile, "black3", "They are melded only") or (
        "They are never melded" + when(not laid_black, ", so discard them") + "."
    )
    yield rule(
        "black_threes",
        "What do black threes cost, and can they be melded?",
        *(_laid_black_threes(profile, laid_black) if laid_black else ()),
        _caught_black_three(profile),
        {
            "never": when(not own_books, never),
            "like_any_rank": "They may be melded like any other rank.",
            "three_alone": "Exactly three of them make a meld, with no wild card.",
            "going_out": "They may be melded only as you go out, with no wild card.",
            "whole_book": f"They go down only as a whole book: {rules.book_size} at once, with no "
            "wild card.",
        }[rules.black_threes],
        _in_their_books(own_books, only=rules.black_threes == "never"),
        when(
            profile.melds_black_threes,
            f"Melded, each {worth(profile.cards.laid['black3'] * profile.cards.table_scores)}.",
        ),
        settings="melds.black_threes cards.laid.black3 cards.caught.black3 melds.threes_laid "
        "melds.threes_replaced" + (f" bonuses.{laid_black.key}" if laid_black else ""),
    )


def _only_for(profile: Profile, sort: SortOfBook, only: str = "Only") -> str:
    """Makes an exception of books that the settings forbid, but that the family has in words."""
    books = listed((book.many for book in books_in_words(profile, sort)), "or")
    return when(books, f"{only} for {books}, as your table makes them.")


def _in_their_books(books: list[Book], *, only: bool) -> str:
    """Says which books threes may make. `only` is for threes that go in no other meld."""
    names = listed((book.many for book in books), "or")
    lead = "They are melded only in" if only else "They may also make"
    return when(books, f"{lead} {names}{when(only, ', laid whole')}, where they bear no penalty.")


def _caught_black_three(profile: Profile) -> str:
    value = profile.cards.costs["black3"]
    penalty = -sum(bonus.points for bonus in penalties_for_holding(profile, "black3"))
    cost = worth(-value - penalty) if value or penalty else "costs nothing"
    parts = f": a penalty of {format_number(penalty)}, and {format_number(value)} as a card"
    return f"A black three that you are caught with {cost}{when(value and penalty, parts)}."


def _laid_black_threes(profile: Profile, bonus: Bonus) -> Iterator[str]:
    yield laying_threes(profile, "a black three")
    yield f"Each one laid {worth(bonus.points)}."
    yield from bonus_terms(profile, bonus)


def _growth(rules: Melds) -> Iterator[str]:
    clean, dirty = rules.clean_book_takes, rules.dirty_book_takes
    wild_book = f"A book of wild cards {_WILD_GROWTH[rules.wild_growth]}."
    if clean == dirty:
        yield f"A finished book {_GROWTH[clean]}."
    else:
        yield f"A clean book {_GROWTH[clean]}."
        yield f"A dirty book {_GROWTH[dirty]}."
    if clean == dirty == "closed":
        yield when(rules.all_wild and rules.wild_book_takes, wild_book)
        return
    yield when(clean == "any", "A wild card turns a clean book dirty.")
    yield when(dirty != "closed", "A dirty book never turns clean.")
    if rules.straights:
        grows = "is closed" if clean == "closed" else "may grow at either end"
        yield f"A finished straight {grows}."
    yield when(rules.all_wild, wild_book)


def _wild_limits(rules: Melds) -> Iterator[str]:
    """States the limits on wild cards, but for any that a stricter one makes needless."""
    if rules.most_wild == 0:
        yield "But in these rules none may join a meld of natural cards."
        return
    naturals = rules.least_naturals
    can_outnumber = most_wild(rules, 2 * naturals + 1) > naturals
    yield {
        "fewer": "A meld needs more natural cards than wild ones.",
        "equal": "At most half of a meld may be wild.",
        "half": "A meld needs at least twice as many natural cards as wild ones.",
        "any": when(can_outnumber, "They may outnumber the natural cards."),
    }[rules.wild_share]
    if needs_more_naturals(rules):
        yield f"A meld needs at least {counted(naturals, 'natural card')}."
    if rules.most_wild is not None:
        yield f"A meld may hold at most {counted(rules.most_wild, 'wild card')}."
    if before := rules.naturals_before_wild:
        start = "Once your side has opened, a" if rules.wild_free_to_open else "A"
        yield f"{start} wild card may join only a meld with {counted(before, 'natural card')}."
    if (in_a_book := most_wild(rules, rules.book_size)) != rules.most_wild:
        yield f"So a book of {rules.book_size} may hold at most {counted(in_a_book, 'wild card')}."
    if rules.no_wild_ranks:
        yield f"{capital(ranks(rules.no_wild_ranks))} take no wild card."


def _wild_cards(profile: Profile) -> Iterator[Rule]:
    rules = profile.melds
    yield rule(
        "wild_cards",
        "How many wild cards may a meld hold?",
        f"{'Jokers and 2s' if profile.table.jokers_per_deck else '2s'} are wild: "
        "they stand in for natural cards.",
        *_wild_limits(rules),
        settings="melds.wild_share melds.least_naturals melds.most_wild "
        "melds.naturals_before_wild melds.wild_free_to_open melds.no_wild_ranks",
    )
    yield rule(
        "all_wild",
        "May wild cards make a book of their own?",
        _WILD_MELDS[rules.wild_melds]
        if rules.all_wild
        else _only_for(profile, "wild") or "No. Every meld needs natural cards.",
        settings="melds.all_wild melds.wild_melds",
    )


def _kind_of_book(book: Book) -> str:
    cards = made_of(book) or "a kind of their own"
    on_top = when(book.top_card, f"; put a {book.top_card} card on top")
    return f"{capital(book.many)} are {cards}{on_top}. {sentence(book.note)}".strip()


def _red_threes(profile: Profile) -> Rule:
    laid, caught = profile.bonus_for("red_threes_laid"), profile.bonus_for("red_threes_caught")
    caught = caught or next(iter(penalties_for_holding(profile, "red3")), None)
    said = []
    if laid:
        said += [
            laying_threes(profile, "a red three"),
            f"Each one laid {worth(laid.points)}.",
            *bonus_terms(profile, laid),
        ]
    if caught:
        said += [
            f"Each one that you are caught with {worth(caught.points)}.",
            *bonus_terms(profile, caught),
        ]
    values = [bonus.points for bonus in (laid, caught) if bonus]
    books = profile.books_of_threes
    helps = any(points > 0 for points in (*values, *(book.points for book in books)))
    hurts = any(points < 0 for points in values) or bool(laid and laid.negative_unless)
    return rule(
        "red_threes",
        "Do red threes help or hurt?",
        {
            (True, True): "They can do either.",
            (True, False): "They help.",
            (False, True): "They hurt, so discard them.",
            (False, False): "Neither: they score nothing.",
        }[helps, hurts],
        *said,
        "They may be melded, but then count as caught, and add nothing toward opening."
        if profile.melds.red_threes
        else when(not books, "They never go in a meld."),
        _in_their_books(books, only=not profile.melds.red_threes),
        settings=" ".join(
            f"bonuses.{key}{part}"
            for key in (laid.key if laid else RED_THREE, caught.key if caught else RED_THREE_CAUGHT)
            for part in ("", ".points", ".steps")
        )
        + " melds.red_threes melds.threes_laid melds.threes_replaced",
    )


def opening(profile: Profile) -> Iterator[Rule]:
    rules = profile.opening
    needs = rules.needs
    in_points = any(isinstance(need, int) for need in needs)
    reach = "more than" if rules.over else "at least"
    yield rule(
        "opening_need",
        "What must we open with?",
        "The first cards that your side melds in a round must be laid in one turn, and "
        + (f"come to {reach} these points." if in_points else "be as follows."),
        when(
            in_points and any(isinstance(need, str) for need in needs),
            "Where it is given in words, lay down what they say.",
        ),
        when(rules.by_total, "It goes by your side's own total before the round."),
        rows=openings(profile),
        settings="opening.by_round opening.by_total opening.over",
    )
    yield rule(
        "opening_counts",
        "What counts toward the opening?",
        "You may add up several melds." if rules.several_melds else "One meld must do it alone.",
        opening_includes(profile),
        "Only the cards' own values count, wild cards included; bonuses and red threes don't."
        if rules.wilds_count
        else "Only natural cards' values count; wild cards, bonuses and red threes don't.",
        when(rules.whole_hand, WHOLE_HAND_OPENS),
        *(
            f"{capital(bonus.many)} need no opening."
            for bonus in profile.bonuses
            if bonus.waives_opening
        ),
        settings="opening.several_melds opening.least_of_a_rank opening.wilds_count "
        "opening.whole_hand bonuses",
    )
