"""Each fault of `rules.legality`, in the table's words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.legality import Code, Fault, Meld, counted_to_open
from rules.playing_cards import PlayingCard
from rules.profile import Profile
from rules.reference.phrases import WILDS_ADD_NOTHING, made_of, opening_includes
from rules.text.words import capital, counted, format_number, with_article

# Where a code has several sentences, the fact called "rule" picks one.
SENTENCES: Mapping[Code, str | Mapping[str, str]] = {
    "too_few_cards": "A meld needs at least {least} cards, and this has {cards}.",
    "too_many_cards": "A meld is laid with at most {most} cards, and this has {cards}.",
    "no_wild_melds": "Wild cards can’t make a meld of their own.",
    "wild_meld_mixed": {
        "one_kind": "A meld of wild cards is all 2s or all jokers, never both.",
        "twos": "Only 2s make a meld of their own, with no joker.",
    },
    "no_wild_cards": "A meld may hold no wild card.",
    "rank_takes_no_wild": "A meld of {rank} takes no wild card.",
    "wild_too_soon": {
        rule: start + " wild card joins only {naturals} or more, and this has {natural}."
        for rule, start in {"always": "A", "once_open": "Once your side has opened, a"}.items()
    },
    "too_many_wild": "A meld may hold at most {most}, not {wild}.",
    "wild_share": {
        rule: sentence + ", and this has {natural} natural and {wild} wild."
        for rule, sentence in {
            "fewer": "A meld needs more natural cards than wild ones",
            "equal": "At most half of a meld may be wild",
            "half": "A meld needs two natural cards for each wild one",
        }.items()
    },
    "too_few_naturals": "A meld needs at least {least} natural cards, not {natural}.",
    "no_threes": "Threes are never melded.",
    "no_red_threes": "Red threes are never melded.",
    "no_black_threes": "Black threes are never melded.",
    "black_threes_mixed": "Black threes are melded alone, with no wild card or any other.",
    "black_threes_not_three": "A meld of black threes is exactly three of them.",
    "black_threes_too_soon": "Black threes are melded only as you go out.",
    "black_threes_not_a_book": "Black threes go down only as a whole book, all {size} at once.",
    "threes_not_their_book": "These threes go down only as a whole book: {kinds}.",
    "mixed_ranks": "The cards of a meld are all one rank, and these are not.",
    "no_straights": "A meld is all one rank: these rules have no straights.",
    "straight_repeats": "A meld is all one rank, or else a straight with no rank twice.",
    "straight_has_wild": "A straight takes no wild card, and any other meld is all one rank.",
    "straight_has_three": "A straight runs from 4 up to ace, with no three.",
    "straight_has_gap": "A straight has no gaps, and any other meld is all one rank.",
    "straight_mixes_suits": "A straight is all one suit.",
    "not_laid_alone": "{A_card} is not laid by itself.",
    "three_before_opening": "{A_card} is laid only once your side has opened.",
    "rank_twice": {
        "never": "A side has only one meld of {rank}.",
        "when_closed": "A second meld of {rank} can’t start while the first can still grow.",
        "after_book": "A second meld of {rank} can’t start until the first is a finished book.",
    },
    "short_of_opening": "You need {short} more.",
    "opening_lacks_naturals": "{includes}",
    "table_meld_illegal": "The meld on the table isn’t legal itself.",
    "book_closed": "A finished {book} is closed, and takes no more cards.",
    "book_takes_no_wild": "A finished {book} takes natural cards, but no wild ones.",
    "book_takes_its_kind": "A finished {book} takes only more {cards}.",
    "wild_meld_takes_no_natural": "A meld of wild cards takes only wild cards.",
    "other_rank": "A meld of {rank} takes no other rank.",
    "past_the_book": "The book is finished at {size} cards.",
    "pile_never_taken": "The discard pile is never taken.",
    "pile_before_opening": "The pile can be taken only once your side has opened.",
    "pile_blocked": {
        "black3": "A black three on top blocks the pile.",
        "red3": "A red three on top blocks the pile.",
        "wild": "A wild card on top blocks the pile.",
    },
    "pair_needed": "You need {pair}.",
    "wild_is_no_pair": "A wild card can’t stand in for one.",
    "pile_frozen": "The pile is frozen by a wild card or red three in it, so you need {pair}.",
    "pile_frozen_until_open": "The pile is frozen until your side has opened, so you need {pair}.",
    "pair_or_meld_needed": "With no unfinished meld that takes the top card, you need {pair}.",
    "top_not_melded": "The top card must be melded at once.",
    "no_room": (
        "Your meld has room for only {room} of these {cards} cards, "
        "and the rest can’t start another."
    ),
    "top_finishes_book": "The top card, and the cards melded with it, may not finish a book.",
    "discard_barred": {
        "round_ends": "{A_card} may not be discarded.",
        "own_book": "{A_card} may not be discarded until your side has a book of them.",
        "every_book": "{A_card} may not be discarded until every side has a book of them.",
    },
    "last_discard_barred": "{A_card} may not be your last discard.",
    "books_missing": "You still need {missing}.",
    "not_in_foot": {
        "hand": "You must be playing from your foot.",
        "opening": "You must be playing from your foot, which comes only after opening.",
        "book": "You must be playing from your foot, which is earned by finishing a book.",
    },
    "partner_not_in_foot": "Your partner must have played from the foot.",
    "partner_must_agree": "Your partner must agree.",
    "must_discard": "You must keep a last card to discard.",
    "must_not_discard": "You must meld every card, with no last discard.",
}
COUNTS_OF_THE_PILE = {
    "top_card": "Of the pile, only its top card counts toward opening.",
    "top_meld": "Only the meld made with the top card counts toward opening.",
    "any": "Any of the cards that you take count toward opening.",
}


def explain(profile: Profile, *faults: Fault) -> str:
    """Puts faults into words, each followed by its causes."""
    return " ".join(
        f"{sentence(profile, fault)} {explain(profile, *fault.causes)}".strip() for fault in faults
    )


def sentence(profile: Profile, fault: Fault) -> str:
    """Puts one fault into words, without its causes."""
    template = SENTENCES[fault.code]
    if not isinstance(template, str):
        template = template[fault.facts["rule"]]
    return template.format_map({**fault.facts, **_phrases(profile, fault)})


def left_uncounted(melds: Sequence[Meld]) -> Iterator[str]:
    """Says which of these melds' cards add nothing toward opening."""
    counting = counted_to_open(melds)
    if len(counting) < len(melds):
        yield "One meld must open alone, so only the best counts."
    if not melds[0].profile.opening.wilds_count and any(meld.wild_count for meld in counting):
        yield WILDS_ADD_NOTHING
    if any(card.is_red_three for meld in counting for card in meld.cards):
        yield "Red threes add nothing."


def rank_in_words(rank_key: str) -> str:
    """Names a meld's rank in the plural, as in "kings"."""
    return "wild cards" if rank_key == "wild" else f"{PlayingCard(rank_key).rank_name}s"


def _phrases(profile: Profile, fault: Fault) -> dict[str, Any]:
    """Words the facts that can't stand in a sentence as they are."""
    if fault.code == "opening_lacks_naturals":
        return {"includes": opening_includes(profile)}
    match fault.facts:
        case {"kinds": kinds}:
            size = profile.melds.book_size
            return {"kinds": "; or ".join(f"{size} {made_of(kind)}" for kind in kinds)}
        case {"rank": rank}:
            return {"rank": rank_in_words(rank)}
        case {"book": book, "card": card}:
            return {"book": book.name if book else "book", "cards": f"{card.rank_name}s"}
        case {"card": card}:
            name = f"{card.colour or 'black'} three" if card.rank == "3" else card.rank_name
            return {"A_card": capital(with_article(name))}
        case {"naturals": naturals}:
            return {"naturals": counted(naturals, "natural card")}
        case {"book": book}:
            return {"book": book.name if book else "book"}
        case {"top": top} if top.is_wild:
            return {"pair": "a natural pair, and a wild card on top has none"}
        case {"top": top}:
            return {"pair": f"two {top.rank_name}s from your hand"}
        case {"missing": missing}:
            return {"missing": profile.describe_quota(missing)}
        case {"short": short}:
            return {"short": format_number(short)}
        case {"most": most, "wild": _}:
            return {"most": counted(most, "wild card")}
    return {}
