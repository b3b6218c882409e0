"""Turns and melds in words, and the question before a pure wild meld is spoiled."""

import pytest

from rules import play
from rules.play.choices.labels import caution, label
from rules.play.narration import describe_meld, sum_up
from tests.rules.play.positions import set_out

TABLE = ["Kh Ks Kd Kh Ks Kd", "9h 9s 9d", "8h 8s 8d"]
LONG = "meld @0 Kc, @1 9c, Qh Qs 2c"


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["draw"], "Ann drew 2 cards."),
        (["draw", "discard 4c"], "Ann discarded the 4 of clubs."),
        (["draw", "meld @1 9c"], "Ann added a 9 to the 9s."),
        (["draw", LONG], "Ann laid 5 cards and finished a book."),
        (["draw", LONG, "discard 4c"], "Ann laid 5 cards, finished a book and discarded the 4."),
        (
            ["take Jh Js", LONG, "discard 4c"],
            "Ann took the pile, finished a book and picked up the foot.",
        ),
    ],
)
def test_a_turn_is_told_in_a_few_words(moves, words):
    hand = "Kc 9c Qh Qs 2c Jh Js 4c"
    deal = set_out(hand, foot="5c 5d", melds=TABLE, pile="Jd", drawn=False)
    turn = [deal.push(move) for move in moves]
    assert sum_up("Ann", [(each.move, play.narrate(each, "Ann")) for each in turn]) == words


def test_a_meld_is_described_with_each_kind_of_wild_card():
    melds = ["2h 2h 2s 2c 2d", "joker 2h 2s 2c 2d", "Kh 2c Ks joker Kd Kc Kc", "6h 4h 5h"]
    assert list(map(describe_meld, set_out("4c", by="straights", melds=melds).view(0).melds)) == [
        "Five 2s",
        "Four 2s and a joker",
        "Five kings with a 2 and a joker: a dirty book",
        "A straight from the 4 to the 6 of hearts",
    ]


@pytest.mark.parametrize(
    ("by", "meld", "card", "is_asked"),
    [
        ("straights", "2h 2h 2s 2c 2d", "joker", True),
        ("straights", "joker joker joker", "2c", True),
        ("straights", "2h 2h 2s 2c 2d", "2c", False),
        ("straights", "2h 2s joker", "joker", False),
        ("straights", "Kh Ks Kd", "joker", False),
        ("pagat", "2h 2h 2s 2c 2d", "joker", False),
    ],
)
def test_mixing_wild_cards_asks_first_only_where_it_costs_points(by, meld, card, is_asked):
    view = set_out(f"{card} 4c 5c", by=by, melds=[meld]).view(0)
    question = caution(view, play.Move.read(f"meld @0 {card}"))
    assert question.endswith("would be worth 1,000, not 2,000.") if is_asked else not question


def test_a_button_says_when_it_finishes_a_book():
    view = set_out("Kc 4c 5c", melds=TABLE).view(0)
    assert label(view, play.Move.read("meld @0 Kc")) == "Finish our book of kings"
