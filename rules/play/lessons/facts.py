"""What a newcomer must know of the rules in use, in a sentence or two."""

from collections.abc import Iterable

from rules.cards import groups_of
from rules.play.coverage import threes_laid
from rules.profile import Profile
from rules.reference import phrases
from rules.reference.phrases import when
from rules.rules_of_scoring import Book
from rules.text.words import capital, counted, format_number, listed, with_article


def aim(profile: Profile) -> str:
    who = "You score" if profile.table.side_size == 1 else "You and your partner score together,"
    runs = when(profile.melds.straights, ", or runs of one suit")
    return f"{who} by collecting cards of one rank, such as kings{runs}."


def discards(profile: Profile) -> str:
    melds, laid = profile.melds, threes_laid(profile)
    is_spare = not (
        profile.bonus_for("black_threes_laid")
        or melds.black_threes == "like_any_rank"
        or "black3" in profile.pile.barred_discards
    )
    books = [book.many for book in profile.books_of_threes]
    red = "A red three is a risk to keep." if books else "Never keep a red three."
    books += ["books of black threes"] * (melds.black_threes == "whole_book")
    alone = when(melds.black_threes == "three_alone", " unless you meld exactly three")
    once_open = when(melds.threes_laid == "once_open", " once your side has opened")
    return _said(
        when(is_spare, f"Black threes are of little use{alone}, so discard them first."),
        when(laid, f"{laid} are a bonus, and are laid for you{once_open}."),
        when(not profile.bonus_for("red_threes_laid"), red),
        when(books, f"But {melds.book_size} threes can go down at once, in {listed(books, 'or')}."),
        phrases.barred_discards(profile),
    )


def card_values(profile: Profile) -> str:
    values = profile.cards.laid
    groups = groups_of({c: n for c, n in values.items() if c != "joker" or c in profile.wild_cards})
    return " ".join(f"{group.label}: {format_number(group.points)}." for group in groups)


def openings(profile: Profile) -> str:
    opening = profile.opening
    later = "A higher total" if opening.by_total else "A later round"
    return _said(
        "Your side has opened, and may now lay more melds, or add to its own.",
        phrases.opening_includes(profile),
        when(not opening.wilds_count, phrases.WILDS_ADD_NOTHING),
        when(opening.whole_hand, phrases.WHOLE_HAND_OPENS),
        when(phrases.varies(opening.needs), f"{later} may take more to open."),
    )


def wild_cards(profile: Profile) -> str:
    melds = profile.melds
    share = {
        "fewer": "A meld needs more natural cards than wild ones.",
        "equal": "Up to half of a meld may be wild.",
        "half": "A meld needs two natural cards for each wild one.",
        "any": f"A meld needs at least {counted(melds.least_naturals, 'natural card')}.",
    }[melds.wild_share]
    before = counted(melds.naturals_before_wild or 0, "natural card")
    start = "Once your side has opened, a" if melds.wild_free_to_open else "A"
    return _said(
        share,
        when(melds.most_wild, f"It holds at most {counted(melds.most_wild or 0, 'wild card')}."),
        when(melds.naturals_before_wild, f"{start} wild card joins only {before} or more."),
        when(melds.no_wild_ranks, f"{capital(phrases.ranks(melds.no_wild_ranks))} take none."),
    )


def finished_books(profile: Profile) -> str:
    takes = {profile.melds.clean_book_takes, profile.melds.dirty_book_takes}
    special = (book for book in profile.books if book.rank and book.made_of in ("clean", "dirty"))
    closed = "A finished book takes no more cards." if len(takes) == 1 else ""
    return _said(closed if "closed" in takes else "A book may still grow.", worth(special))


def worth(books: Iterable[Book]) -> str:
    return " ".join(
        f"{capital(with_article(book.name))} is worth {format_number(book.points)}."
        for book in books
    )


def wild_melds(profile: Profile) -> str:
    return {
        "any": "2s and jokers, mixed or not",
        "one_kind": "all 2s or all jokers",
        "twos": "2s, with no joker",
    }[profile.melds.wild_melds]


def pile_needs(profile: Profile) -> str:
    return {
        "pair": "if you hold two cards of its top card’s rank, and meld all three",
        "pair_or_open_meld": "if its top card matches a pair in your hand, or an unfinished meld",
        "meld": "if you can meld its top card at once",
    }[profile.pile.needs]


def pile_limits(profile: Profile) -> str:
    pile = profile.pile
    brings = "all of its cards" if pile.take == "all" else f"up to {counted(pile.cards, 'card')}"
    return _said(
        f"The pile brings {brings}, so keep pairs for it.",
        {
            "no": "Your side must have opened first.",
            "top_card": "You may take it to open, but of its cards only the top one counts.",
            "top_meld": "You may take it to open, if the top card’s meld is enough by itself.",
            "any": "You may take it to open.",
        }[pile.to_open],
        when(pile.blocked_by, f"Nobody can take it with {phrases.blockers(profile)} on top."),
        when(
            pile.freezes and pile.needs != "pair",
            "A wild card or red three in it freezes it: then, as before you open, it takes a pair.",
        ),
        when(not pile.top_finishes_book, "Its top card may not finish a book."),
        when(
            pile.first_turn_takes_top,
            "A round’s first turn may take just the top card, and one from the stock.",
        ),
    )


def foot(profile: Profile) -> str:
    deal = profile.deal
    return _said(
        when(deal.stacks(1).knee, "Your foot comes after your knee, in the same way."),
        when(deal.foot_after != "book", "If you discard your last card, you play on next turn."),
        "Reach your foot early: cards that you never played count against your side.",
    )


def going_out(profile: Profile) -> str:
    rules, end = profile.going_out, profile.end
    has_partner = profile.table.side_size > 1 and profile.deal.stacks(1).foot
    until = (
        f"After {counted(end.rounds, 'round')}"
        if end.rounds
        else f"Once a side has {format_number(end.target or 0)}"
    )
    return _said(
        when(has_partner and rules.partner_in_foot, "Your partner must be in the foot too."),
        "Each side now scores its books and bonuses"
        f"{when(profile.cards.table_scores, ' and the cards that it laid')}, "
        "less the cards that it was caught holding.",
        when(has_partner and not rules.leftovers_charged, "Your partner’s cards cost nothing."),
        f"{until}, the highest total wins.",
        phrases.floating(profile),
    )


def _said(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
