"""Checks on a meld by itself, and on several of one rank."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.cards import NATURALS
from rules.legality.faults import Fault
from rules.legality.meld import Meld
from rules.playing_cards import Cards, PlayingCard

# For each `wild_share`: the natural cards needed for each wild one, and how many more.
_SHARES = {"fewer": (1, 1), "equal": (1, 0), "half": (2, 0), "any": (0, 0)}


def fault_of_laying(meld: Meld) -> Fault | None:
    """Finds why the cards can't be laid as a new meld."""
    most = _most_when_laid(meld)
    if most is not None and len(meld.cards) > most and not _fault_of_kind(meld):
        return Fault("too_many_cards", {"most": most, "cards": len(meld.cards)})
    return fault_of_meld(meld) or fault_of_joining(meld, meld.cards)


def fault_of_meld(meld: Meld) -> Fault | None:
    """Finds why a meld can't lie on the table, however it came to its size."""
    if (fault := _fault_of_kind(meld)) or meld.is_three_alone:
        return fault
    least = meld.profile.melds.least_cards
    if len(meld.cards) < least:
        return Fault("too_few_cards", {"least": least, "cards": len(meld.cards)})
    return None if meld.made_of in ("wild", "straight") else _fault_of_wild_cards(meld)


def fault_of_joining(meld: Meld, played: Cards) -> Fault | None:
    """Finds why the wild cards among `played`, which the meld now holds, came too soon."""
    melds, natural = meld.profile.melds, len(meld.naturals)
    least = melds.naturals_before_wild or 0
    if not 0 < natural < least or not any(card.is_wild for card in played):
        return None
    if melds.wild_free_to_open and meld.opening:
        return None
    rule = "once_open" if melds.wild_free_to_open else "always"
    return Fault("wild_too_soon", {"rule": rule, "naturals": least, "natural": natural})


def bars_its_rank(meld: Meld) -> bool:
    """True if the side may start no other meld of this one's rank."""
    rule = meld.profile.melds.rank_again
    return meld.rank_key is not None and (
        rule == "never"
        or (rule == "when_closed" and meld.takes != "closed")
        or (rule == "after_book" and not meld.is_book)
    )


def fault_of_starting(meld: Meld, table: Iterable[Meld]) -> Fault | None:
    """Finds why the melds already on a side's table leave no place for a new one of this rank."""
    if any(other.rank_key == meld.rank_key and bars_its_rank(other) for other in table):
        return Fault("rank_twice", {"rank": meld.rank_key, "rule": meld.profile.melds.rank_again})
    return None


def faults_of_ranks(melds: Iterable[Meld]) -> Iterator[Fault]:
    """Checks several melds of one rank: all but the last to be laid must have made way."""
    barring = [meld for meld in melds if bars_its_rank(meld)]
    for rank, count in Counter(meld.rank_key for meld in barring).items():
        if count > 1:
            yield Fault("rank_twice", {"rank": rank, "rule": barring[0].profile.melds.rank_again})


def _most_when_laid(meld: Meld) -> int | None:
    melds = meld.profile.melds
    closes = meld.made_of == "wild" and melds.wild_book_takes == "closed"
    return melds.book_size if closes else melds.most_cards


def _fault_of_kind(meld: Meld) -> Fault | None:
    if meld.made_of == "straight":
        return _fault_of_straight(meld)
    return _fault_of_wild_meld(meld) if meld.made_of == "wild" else _fault_of_threes(meld)


def _fault_of_wild_meld(meld: Meld) -> Fault | None:
    melds, ranks = meld.profile.melds, {card.rank for card in meld.cards}
    if not melds.all_wild:
        return Fault("no_wild_melds")
    if {"any": False, "one_kind": len(ranks) > 1, "twos": "joker" in ranks}[melds.wild_melds]:
        return Fault("wild_meld_mixed", {"rule": melds.wild_melds})
    return None


def _fault_of_wild_cards(meld: Meld) -> Fault | None:
    melds, wild, natural = meld.profile.melds, meld.wild_count, len(meld.naturals)
    if wild and melds.most_wild == 0:
        return Fault("no_wild_cards")
    if wild and meld.rank_key in melds.no_wild_ranks:
        return Fault("rank_takes_no_wild", {"rank": meld.rank_key})
    if melds.most_wild is not None and wild > melds.most_wild:
        return Fault("too_many_wild", {"most": melds.most_wild, "wild": wild})
    each, more = _SHARES[melds.wild_share]
    if natural < wild * each + more:
        return Fault("wild_share", {"rule": melds.wild_share, "natural": natural, "wild": wild})
    if natural < melds.least_naturals:
        return Fault("too_few_naturals", {"least": melds.least_naturals, "natural": natural})
    return None


def _fault_of_threes(meld: Meld) -> Fault | None:
    threes = [card for card in meld.cards if card.rank == "3"]
    if not threes or meld.is_book_of_threes or not (fault := _fault_of_melding(meld, threes)):
        return None
    kinds = meld.profile.books_of_threes
    if kinds and (fault.code in ("no_threes", "no_red_threes") or any(map(meld.is_of, kinds))):
        return Fault("threes_not_their_book", {"kinds": kinds})
    return fault


def _fault_of_melding(meld: Meld, threes: list[PlayingCard]) -> Fault | None:
    """Finds what the rules on melding threes have against a meld."""
    black, red = meld.profile.melds.black_threes, meld.profile.melds.red_threes
    if black == "never" and not red:
        return Fault("no_threes")
    if not red and any(card.is_red_three for card in threes):
        return Fault("no_red_threes")
    if black == "like_any_rank" or not any(card.is_black_three for card in threes):
        return None
    if black == "never":
        return Fault("no_black_threes")
    if not all(card.is_black_three for card in meld.cards):
        return Fault("black_threes_mixed")
    if black == "three_alone" and len(meld.cards) != 3:
        return Fault("black_threes_not_three")
    if black == "going_out" and not meld.going_out:
        return Fault("black_threes_too_soon")
    if black == "whole_book" and not meld.is_book:
        return Fault("black_threes_not_a_book", {"size": meld.profile.melds.book_size})
    return None


def _fault_of_straight(meld: Meld) -> Fault | None:
    ranks = [card.rank for card in meld.naturals]
    places = [place for place, rank in enumerate(("3", *NATURALS)) if rank in ranks]
    repeats, has_gap = len(places) < len(ranks), places[-1] - places[0] >= len(meld.cards)
    if not meld.profile.melds.straights:
        return Fault("mixed_ranks" if repeats or has_gap else "no_straights")
    if repeats:
        return Fault("straight_repeats")
    if has_gap:
        return Fault("straight_has_gap")
    if meld.wild_count:
        return Fault("straight_has_wild")
    if "3" in ranks:
        return Fault("straight_has_three")
    suits = {card.suit for card in meld.cards if card.suit}
    if len(suits) > 1 or len({card.colour for card in meld.cards if card.colour}) > 1:
        return Fault("straight_mixes_suits")
    return None
