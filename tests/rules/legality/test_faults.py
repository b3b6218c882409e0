from typing import get_args

import pytest

import rules
from rules import legality
from rules.legality import Fault, Meld
from rules.playing_cards import PlayingCard
from rules.referee.wording import SENTENCES
from tests.rules.referee.asking import cards


def meld(typed, key="partners"):
    return Meld(rules.preset(key), cards(typed))


def test_every_code_has_its_words():
    assert set(SENTENCES) == set(get_args(legality.Code))


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("K K 2", None),
        ("K*8", Fault("too_many_cards", {"most": 7, "cards": 8})),
        ("K K 2 2", Fault("wild_share", {"rule": "fewer", "natural": 2, "wild": 2})),
        ("4h 5h 6h", Fault("no_straights")),
    ],
)
def test_laying(typed, fault):
    assert legality.fault_of_laying(meld(typed)) == fault


def test_a_rank_twice():
    faults = legality.faults_of_ranks(map(meld, ["K K K", "9*7", "K K 2", "9 9 9"]))
    assert list(faults) == [Fault("rank_twice", {"rank": "K", "rule": "after_book"})]


def test_opening():
    melds = [meld("K K joker"), meld("9 9 9")]
    assert legality.fault_of_opening(melds, 100) is None
    assert legality.fault_of_opening(melds, 120).facts == {"points": 100, "need": 120, "short": 20}


def test_a_fault_carries_its_cause():
    closed = Fault("book_closed", {"book": rules.preset("partners").book("clean")})
    fault = legality.fault_of_adding(meld("K*6"), cards("K K"))
    assert fault == Fault("past_the_book", {"size": 7}, (closed,))


@pytest.mark.parametrize(
    ("typed", "has_opened", "fault"),
    [
        ("K K K", True, None),
        ("K K K", False, Fault("pile_before_opening")),
        (
            "K K 2",
            True,
            Fault("pair_needed", {"top": PlayingCard("K")}, (Fault("wild_is_no_pair"),)),
        ),
    ],
)
def test_taking_the_pile(typed, has_opened, fault):
    found = legality.fault_of_taking(meld(typed), meld(""), frozen=False, has_opened=has_opened)
    assert found == fault


def test_going_out_lists_every_fault():
    facts = dict.fromkeys(("in_foot", "discards", "partner_in_foot", "partner_agrees"), False)
    faults = legality.faults_of_going_out(rules.preset("smith"), {}, 1, has_partner=False, **facts)
    assert [fault.code for fault in faults][:2] == ["books_missing", "not_in_foot"]
