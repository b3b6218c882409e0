import pytest

import rules
from rules.book_checks import book_warnings
from tests.rules.play.positions import rules_with
from tests.rules.referee.test_house_play import with_wild_books


@pytest.mark.parametrize("key", rules.preset_keys())
def test_every_book_of_a_preset_can_be_made(key):
    assert book_warnings(rules.preset(key)) == []


@pytest.mark.parametrize(
    ("profile", "words"),
    [
        (with_wild_books({}, {}), "“Wild 1” and “Wild 2” can't be told apart"),
        (with_wild_books({}, {"rank": "2"}, melds__wild_melds="twos"), "“Wild 2” and “Wild 1”"),
        (with_wild_books({"least_jokers": 8}), "“Wild 1” can never be made: the rules"),
        (with_wild_books({"wild_mix": "mixed", "rank": "2"}), "“Wild 1” can never be made"),
        (with_wild_books({"rank": "joker"}, melds__wild_melds="twos"), "“Wild 1” can never"),
        (
            with_wild_books({}, {"wild_mix": "mixed"}, {"wild_mix": "one_kind"}),
            "“Wild 1” can never be made: its cards always make another kind",
        ),
        (rules_with("partners", books__dirty__made_of="clean"), "“Clean book” and “Dirty book”"),
        (rules_with("partners", melds__most_wild=0), "“Dirty book” can never"),
        (rules_with("partners", melds__naturals_before_wild=7), "“Dirty book” can never"),
        (
            rules_with("pennies", books__sevens__made_of="dirty", melds__no_wild_ranks=["7"]),
            "“Book of sevens” can never",
        ),
        (rules_with("partners", books__dirty__made_of="other"), "Nothing says what “Dirty book”"),
        (rules_with("samba", melds__book_size=12), "“Samba” can never"),
        (rules_with("pagat", melds__all_wild=False), "“Wild book” can never"),
    ],
)
def test_a_warning(profile, words):
    (warning,) = book_warnings(profile)
    assert words in warning


@pytest.mark.parametrize(
    "profile",
    [
        with_wild_books({"wild_mix": "one_kind"}, {"wild_mix": "mixed"}),
        with_wild_books({}, {"least_jokers": 8}, melds__wild_book_takes="any"),
        rules_with("smith", melds__naturals_before_wild=8),
        rules_with("partners", books__dirty__made_of="other", books__dirty__note="Any seven."),
    ],
)
def test_no_warning(profile):
    assert book_warnings(profile) == []
