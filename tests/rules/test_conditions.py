"""Bonuses and cards that count for nothing or against a side, and bonuses that replace a score."""

import pytest

import rules
from rules.checks import game_warnings
from rules.fingerprints import scoring_fingerprint
from rules.reference import reference

MODERN, PARTNERS = rules.preset("modern"), rules.preset("partners")
TWO_BOOKS = {"has": "books", "count": 2}


def lines(profile, **counted):
    return [
        (line.label, line.points) for line in rules.score(profile, rules.Tally(**counted)).lines
    ]


@pytest.mark.parametrize(
    ("books", "threes", "cards"),
    [
        (0, ("3 red threes laid, with no book", -500), ("Cards on the table, with no book", -200)),
        (1, ("3 red threes laid, with fewer than 2 books", 0), ("Cards on the table", 200)),
        (2, ("3 red threes laid", 500), ("Cards on the table", 200)),
    ],
)
def test_threes_count_against_a_side_then_for_nothing_then_for_it(books, threes, cards):
    counted = {"books": {"dirty": books}, "bonuses": {"red_three": 3}, "melded": 200}
    assert lines(MODERN, **counted)[-2:] == [threes, cards]


def test_cards_can_count_for_nothing_without_a_kind_of_book():
    profile = PARTNERS.changed({"cards.nothing_unless": {"has": "book", "book": "clean"}})
    assert lines(profile, melded=90) == [("Cards on the table, with no clean book", 0)]
    assert lines(profile, books={"clean": 1}, melded=90)[-1] == ("Cards on the table", 90)
    with pytest.raises(rules.RulesError, match=r"cards\.nothing_unless\.book: There is no kind"):
        PARTNERS.changed({"cards.nothing_unless": {"has": "book", "book": "grand"}})


def test_cards_that_never_score_can_still_count_against_a_side():
    profile = MODERN.changed({"cards.table_scores": False})
    assert lines(profile, melded=90) == [("Cards on the table, with no book", -90)]
    assert rules.score(profile, rules.Tally(books={"clean": 1}, melded=90)).total == 500


def test_a_special_hand_is_the_whole_score_but_for_an_adjustment():
    counted = {"bonuses": {"run_hand": 1, "red_three": 2}, "leftover": 85, "went_out": True}
    tally = rules.Tally(**counted, adjustment=-50)
    score = rules.score(MODERN, tally)
    assert (score.base, score.count, score.total) == (3000, 0, 2950)
    assert score.lines[0].label == "1 run hand, in place of all else"
    assert rules.tally_warnings(MODERN, tally, side_size=2, players=4) == []


def test_a_special_hand_that_counts_for_nothing_replaces_nothing():
    profile = MODERN.changed({"bonuses.run_hand.nothing_unless": TWO_BOOKS})
    tally = rules.Tally(books={"clean": 1}, bonuses={"run_hand": 1}, melded=70)
    assert rules.score(profile, tally).total == 570


def test_a_special_hand_beside_books_or_another_is_warned_of():
    tally = rules.Tally(books={"clean": 2}, bonuses={"pairs_hand": 1, "run_hand": 1})
    assert rules.tally_warnings(MODERN, tally) == [
        "1 pairs hand and 1 run hand were added up, though each is a side's whole score.",
        "With 1 pairs hand and 1 run hand, the books and cards on the table don't count.",
    ]


def test_a_special_hand_ends_a_round_that_somebody_must_end():
    profile = MODERN.changed({"going_out.nobody_out_allowed": False})
    sides, nothing = [rules.Side(("Ann",)), rules.Side(("Bo",))], rules.Tally(total=0)
    rounds = [[rules.Tally(bonuses={"run_hand": 1}), nothing], [nothing, nothing]]
    game = rules.Game(profile, sides, rounds)
    assert game_warnings(game, rules.score_game(game)) == ["Round 2: nobody went out."]


def test_each_of_these_settings_parts_the_stats():
    changes = [
        {},
        {"cards.negative_unless": TWO_BOOKS},
        {"cards.negative_unless": TWO_BOOKS, "cards.table_scores": False},
        {"cards.nothing_unless": TWO_BOOKS},
        {"bonuses.red_three.nothing_unless": TWO_BOOKS},
        {"bonuses.red_three.replaces_score": True},
    ]
    assert len({scoring_fingerprint(PARTNERS.changed(each)) for each in changes}) == len(changes)


def test_the_reference_has_these_rules_and_their_assumptions_where_they_belong():
    said = {rule.key: rule for section in reference(MODERN) for rule in section.rules}
    against = "They count against a side that ends the round with no book."
    for key in ("red_threes", "black_threes", "cards_in_books"):
        assert against in said[key].sentences
    assert "It replaces the side's whole score" in said["bonuses"].text
    assert (len(said["bonuses"].assumed), said["cut"].assumed) == (6, ())
