"""What a newcomer must know of the rules in use, in a sentence or two."""

from rules.cards import groups_of
from rules.play.table import most_wild_cards
from rules.profile import Profile
from rules.reference.phrases import BLOCKERS, WHOLE_HAND_OPENS, WILDS_ADD_NOTHING
from rules.text.words import counted, format_number, listed


def aim(profile: Profile) -> str:
    who = "You score" if profile.table.side_size == 1 else "You and your partner score together,"
    return f"{who} by collecting cards of one rank, such as kings."


def threes(profile: Profile) -> str:
    melds, said = profile.melds, []
    if melds.black_threes != "like_any_rank":
        said.append("Black threes are of little use, so discard them first.")
    books = [book.many for book in profile.books_of_threes]
    if profile.bonus_for("red_threes_laid"):
        said.append("Red threes are a bonus, and are laid for you.")
    else:
        said.append("A red three is a risk to keep." if books else "Never keep a red three.")
    if melds.black_threes == "whole_book":
        books.append("books of black threes")
    if books:
        said.append(f"But {melds.book_size} threes can go down at once, in {listed(books, 'or')}.")
    return " ".join(said)


def card_values(profile: Profile) -> str:
    values = profile.cards.laid
    groups = groups_of({c: n for c, n in values.items() if c != "joker" or c in profile.wild_cards})
    return " ".join(f"{group.label}: {format_number(group.points)}." for group in groups)


def openings(profile: Profile) -> str:
    said = {
        WILDS_ADD_NOTHING: not profile.opening.wilds_count,
        WHOLE_HAND_OPENS: profile.opening.whole_hand,
        "Later rounds may ask for more.": len(set(profile.opening.needs)) > 1,
    }
    return " ".join(words for words, holds in said.items() if holds)


def wild_cards(profile: Profile) -> str:
    most = counted(most_wild_cards(profile), "wild card")
    return f"A book may hold at most {most}. A star on a meld stands for each."


def pile_needs(profile: Profile) -> str:
    return {
        "pair": "if you hold two cards of its top card’s rank, and meld all three",
        "pair_or_open_meld": "if its top card matches a pair in your hand, or an unfinished meld",
        "meld": "if you can meld its top card at once",
    }[profile.pile.needs]


def pile_limits(profile: Profile) -> str:
    pile = profile.pile
    brings = "all of its cards" if pile.take == "all" else f"up to {counted(pile.cards, 'card')}"
    said = [f"The pile brings {brings}, so keep pairs for it."]
    if pile.to_open == "no":
        said.append("Your side must have opened first.")
    if blockers := listed((BLOCKERS[key] for key in pile.blocked_by), "or"):
        said.append(f"Nobody can take it with {blockers} on top.")
    if pile.freezes:
        said.append("A wild card in it freezes it: then only a pair of the top card takes it.")
    return " ".join(said)
