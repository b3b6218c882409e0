"""The table's words, with the other names that people know them by."""

from collections.abc import Iterator

from rules.profile import Profile
from rules.reference.parts import Rule, rule
from rules.reference.phrases import when
from rules.text.words import counted


def glossary(profile: Profile) -> Iterator[Rule]:
    deal = profile.deal
    meanings = {
        "Base": "A side's books, bonuses, penalties and going out, added up. Some say meld count.",
        "Book": f"A meld of {counted(profile.melds.book_size, 'card')}. Also called a pile or a "
        "canasta." + _own_names(profile, "wild", "straight"),
        "Caught": "Still held when the round ends. Such cards are the leftovers.",
        "Clean": "With no wild card. Also called red or natural." + _own_names(profile, "clean"),
        "Count": "The part of a side's score that comes from the cards' own values.",
        "Dirty": "With a wild card in it. Also called black or mixed."
        + _own_names(profile, "dirty"),
        "Discard pile": "The face-up cards that players have thrown away. Often just “the pile”.",
        "Foot": when(deal.foot, "The cards that you play last, face down until then."),
        "Frozen": when(
            profile.pile.freezes and profile.pile.take != "never",
            "Said of a discard pile that only a natural pair can take.",
        ),
        "Going out": "Playing your very last card, which ends the round.",
        "Hand": "The cards that you pick up and play first.",
        "Knee": when(deal.knee, "The cards that you play between the hand and the foot."),
        "Meld": "Matching cards laid face up on the table; also, to lay them there.",
        "Natural card": "Any card from 4 up to ace: not a wild card.",
        "Opening": "A side's first melds of a round. Also called going down, or the minimum meld.",
        "Rank": "What a card is, whatever its suit: all kings are one rank.",
        "Round": "One deal, played out and scored.",
        "Side": "Partners who score together, or one player alone. Also called a team.",
        "Stock": "The face-down cards that you draw from. Also called the draw pile.",
        "Straight": when(
            profile.melds.straights, "Cards of one suit in a row. Also called a run or a sequence."
        ),
        "Three": "Also called a trey. Hearts and diamonds are red; clubs and spades are black.",
        "Wild card": "A joker or a 2. A 2 is also called a deuce."
        if profile.table.jokers_per_deck
        else "A 2, also called a deuce.",
    }
    for word, meaning in meanings.items():
        if meaning:
            yield rule("word_" + word.lower().replace(" ", "_"), word, meaning)


def _own_names(profile: Profile, *kinds: str) -> str:
    """Lists what these rules call a plain book of a kind, if they have a word of their own."""
    return "".join(
        f" Here, {book.made_of} books are called {book.many}."
        for book in profile.books
        if book.made_of in kinds
        and not (book.rank or book.wild_mix or book.least_jokers)
        and book.made_of not in book.name.lower()
    )
