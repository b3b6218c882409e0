"""The ways in which a play can break the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Code = Literal[
    # One meld.
    "too_few_cards",
    "too_many_cards",
    "no_wild_melds",
    "wild_meld_mixed",
    "no_wild_cards",
    "rank_takes_no_wild",
    "wild_too_soon",
    "too_many_wild",
    "wild_share",
    "too_few_naturals",
    "no_threes",
    "no_red_threes",
    "no_black_threes",
    "black_threes_mixed",
    "black_threes_not_three",
    "black_threes_too_soon",
    "black_threes_not_a_book",
    "threes_not_their_book",
    "mixed_ranks",
    "no_straights",
    "straight_repeats",
    "straight_has_wild",
    "straight_has_three",
    "straight_has_gap",
    "straight_mixes_suits",
    # A three by itself.
    "not_laid_alone",
    "three_before_opening",
    # Several melds.
    "rank_twice",
    "short_of_opening",
    "opening_lacks_naturals",
    # Adding to a meld.
    "table_meld_illegal",
    "book_closed",
    "book_takes_no_wild",
    "book_takes_its_kind",
    "wild_meld_takes_no_natural",
    "other_rank",
    "past_the_book",
    # The pile.
    "pile_never_taken",
    "pile_before_opening",
    "pile_blocked",
    "pair_needed",
    "wild_is_no_pair",
    "pile_frozen",
    "pile_frozen_until_open",
    "pair_or_meld_needed",
    "top_not_melded",
    "no_room",
    "top_finishes_book",
    # Discarding.
    "discard_barred",
    "last_discard_barred",
    # Going out.
    "books_missing",
    "not_in_foot",
    "partner_not_in_foot",
    "partner_must_agree",
    "must_discard",
    "must_not_discard",
]


@dataclass(frozen=True)
class Fault:
    """A rule that is broken, the numbers and cards involved, and any faults behind it."""

    code: Code
    facts: Mapping[str, Any] = field(default_factory=dict)
    causes: tuple["Fault", ...] = ()
