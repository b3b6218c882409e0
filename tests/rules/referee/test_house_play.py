"""The rarer rules of play that families have."""

import pytest

import rules
from rules import legality, referee
from rules.checks import tally_warnings
from rules.pictures import book_pictures
from rules.reference import at_a_glance
from tests.rules.play.positions import rules_with
from tests.rules.referee.asking import add, cards, go_out, lay, said, take

PLAIN_BOOKS = rules.preset("partners").setting("books")
ENOUGH = {"clean": 2, "dirty": 2}


def with_wild_books(*marks, **settings):
    """Classic partners with wild books worth 1,000, 2,000 and so on, in that order."""
    wild = [
        {"key": f"w{n}", "name": f"wild {n}", "points": 1000 * n, "made_of": "wild"} | mark
        for n, mark in enumerate(marks, start=1)
    ]
    return rules_with("partners", books=[*PLAIN_BOOKS, *wild], melds__all_wild=True, **settings)


@pytest.mark.parametrize(
    ("marks", "points_by_jokers"),
    [
        ([{"wild_mix": "mixed"}, {"wild_mix": "one_kind"}], "21111112"),
        ([{}, {"wild_mix": "one_kind"}], "21111112"),
        ([{"wild_mix": "mixed"}, {}], "21111112"),
        ([{}, {"least_jokers": 4}, {"rank": "2"}], "31112222"),
        ([{"least_jokers": 2}, {"least_jokers": 5}, {"rank": "joker"}], "00111223"),
        ([{"wild_mix": "one_kind"}, {"wild_mix": "mixed", "least_jokers": 6}], "10000021"),
    ],
)
def test_wild_books_are_told_apart_by_what_is_in_them(marks, points_by_jokers):
    profile = with_wild_books(*marks)
    books = [lay(profile, f"joker*{n} 2*{7 - n}").melds[0].book for n in range(8)]
    assert "".join(str(book.points // 1000 if book else 0) for book in books) == points_by_jokers
    assert all(picture.cards for picture in book_pictures(profile))


def test_books_that_differ_only_in_their_notes_are_both_named():
    ruling = lay(with_wild_books({"note": "All 2s."}, {"note": "Mixed."}), "2*4 joker*3")
    assert "don’t tell it from a wild 2 (2,000)" in said(ruling)
    assert ruling.written == ("Wild 1: All 2s.", "Wild 2: Mixed.")


@pytest.mark.parametrize(
    ("kinds", "verdicts"),
    [
        ("any", [True, True, True, False]),
        ("one_kind", [True, True, False, True]),
        ("twos", [True, False, False, False]),
    ],
)
def test_which_wild_cards_meld_alone(kinds, verdicts):
    profile = with_wild_books({}, melds__wild_melds=kinds)
    typed = ("2*3", "joker*3", "2 2 joker", "2*3, joker*3")
    assert [lay(profile, each).verdict for each in typed] == verdicts
    assert add(profile, "2*3", "joker").verdict is (kinds == "any")
    assert take(rules_with("straights", melds__wild_melds=kinds), "2", "joker 2 2").verdict


def test_a_book_of_2s_counts_as_clean():
    profile = with_wild_books({"rank": "2", "counts_as": "clean"}, melds__wild_melds="twos")
    assert lay(profile, "2*7").melds[0].book.key == "w1"
    assert go_out(profile, {"clean": 1, "w1": 1, "dirty": 2}).verdict
    assert not go_out(profile, {"clean": 2, "w1": 1, "dirty": 1}).verdict


@pytest.mark.parametrize(
    ("takes", "verdicts"),
    [
        ("closed", [False, False, False, False]),
        ("matching", [True, False, True, True]),
        ("any", [True, True, True, True]),
    ],
)
def test_what_a_finished_wild_book_takes(takes, verdicts):
    profile = rules_with("straights", melds__wild_book_takes=takes)
    asked = (("2*7", "2"), ("2*7", "joker"), ("2*6 joker", "joker"))
    found = [add(profile, *each) for each in asked] + [lay(profile, "2*8")]
    assert [ruling.verdict for ruling in found] == verdicts


@pytest.mark.parametrize("free", [True, False])
def test_natural_cards_before_a_wild_one(free):
    profile = rules_with("canasta", melds__naturals_before_wild=5, melds__wild_free_to_open=free)
    assert lay(profile, "K K K").verdict and lay(profile, "K*5 2").verdict
    assert "joins only 5 natural cards or more, and this has 4" in said(lay(profile, "K*4 2"))
    assert [add(profile, "K*4", extra).verdict for extra in ("2", "K 2")] == [False, True]
    # What was laid to open stays legal, and takes natural cards.
    assert [add(profile, "K K 2", extra).verdict for extra in ("K", "2")] == [True, False]
    assert lay(profile, "K K joker", 50).verdict is free
    assert lay(profile, "K K joker", has_opened=False).verdict is free
    assert take(profile, "K", "K K joker", need=50).verdict is free
    assert take(profile, "K", "K K", others="9 9 2", need=50).verdict is free
    assert take(profile, "K", "K 2").verdict is False
    assert referee.judge_hand(profile, cards("K K joker"), 50).verdict is free


def test_a_wild_card_must_not_finish_a_book_too_soon():
    profile = rules_with("smith", melds__naturals_before_wild=7, melds__clean_book_takes="naturals")
    assert add(profile, "K*6", "K 2").verdict is False


def test_ranks_that_take_no_wild_card():
    profile = rules_with("partners", melds__no_wild_ranks=["7", "A"])
    assert "A meld of aces takes no wild card" in said(lay(profile, "A A 2"))
    assert [add(profile, meld, "joker").verdict for meld in ("7*3", "8*3")] == [False, True]
    assert referee.judge_hand(profile, cards("A A 7 7 4 4 2 joker"), 50).points == 60


def test_going_out_without_the_foot():
    profile = rules_with("partners", going_out__needs_foot=False)
    assert go_out("partners", ENOUGH, in_foot=False).verdict is False
    ruling = go_out(profile, ENOUGH, in_foot=False)
    assert ruling.verdict and "unplayed foot counts against you" in said(ruling)
    tally = rules.Tally(books=ENOUGH, melded=400, leftover=95, went_out=True)
    assert tally_warnings(profile, tally, side_size=1) == []


def test_threes_that_are_laid_once_open():
    profile = rules_with("partners", melds__threes_laid="once_open", melds__threes_replaced=False)
    assert "Draw a card in its place" in said(lay("partners", "3h", has_opened=False))
    assert "only once your side has opened" in said(lay(profile, "3h", has_opened=False))
    assert lay(profile, "3h").verdict and "not replaced" in said(lay(profile, "3h 3d"))
    assert [lay(key, "3s").verdict for key in ("partners", "club")] == [False, False]
    (black,) = cards("3s")
    assert legality.fault_of_laying_alone(profile, black, has_opened=True).code == "not_laid_alone"


def test_a_bonus_says_what_it_counts_under_any_name():
    lucky = {"key": "lucky", "name": "lucky card", "points": 100, "counts": "red_threes_laid"}
    profile = rules_with("club", bonuses=[lucky])
    assert profile.bonus_for("red_threes_laid").key == "lucky" and lay(profile, "3h").verdict
    assert rules.preset("canasta").bonus_for("concealed").key == "concealed"
    with pytest.raises(rules.RulesError, match="“red three laid” counts that"):
        rules_with("partners", bonuses=[lucky, *rules.preset("partners").setting("bonuses")])


def test_an_opening_that_must_be_over_its_figure():
    profile = rules_with("partners", opening__over=True)
    assert "50, and it takes over 50 You need 5 more" in said(lay(profile, "K*5", 50))
    assert lay(profile, "K*4, 4*3", 50).verdict
    assert referee.judge_hand(profile, cards("K*5 4"), 50).verdict is False
    assert at_a_glance(profile).openings[0].value == "over 50"


@pytest.mark.parametrize(
    ("key", "hand", "onto", "verdict"),
    [
        ("partners", "K K", "K*3", True),
        ("partners", "K K", "K*4", False),
        ("partners", "K K", "K*7", True),
        ("partners", "K*6", "", True),
        ("canasta", "", "K*5", True),
        ("canasta", "", "K*6", False),
        ("canasta", "", "K*7", True),
    ],
)
def test_the_top_card_may_not_finish_a_book(key, hand, onto, verdict):
    ruling = take(rules_with(key, pile__top_finishes_book=False), "K", hand, onto)
    assert ruling.verdict is verdict
    assert verdict or "may not finish a book" in said(ruling)


@pytest.mark.parametrize(
    ("until", "verdicts"),
    [
        ("round_ends", [False, False, False]),
        ("own_book", [False, True, True]),
        ("every_book", [False, False, True]),
    ],
)
def test_a_rank_that_may_not_be_discarded(until, verdicts):
    profile, (seven, eight) = rules_with("pennies", pile__barred_until=until), cards("7 8")
    found = [
        referee.judge_discard(profile, seven, has_book=ours, others_have_book=theirs).verdict
        for ours, theirs in ((False, True), (True, False), (True, True))
    ]
    assert found == verdicts
    assert referee.judge_discard(profile, eight).verdict
    assert referee.judge_discard(profile, seven, has_choice=False).verdict


def test_pennies_has_no_seven_as_a_last_discard():
    books = dict.fromkeys(("clean", "dirty", "sevens", "wild"), 1)
    found = [go_out("pennies", books, last_card=card).verdict for card in cards("7 8")]
    assert found == [False, True]


def test_the_cheat_sheet_has_them_all():
    profile = rules_with(
        "pennies",
        melds__naturals_before_wild=4,
        melds__no_wild_ranks=["7", "A"],
        melds__wild_melds="twos",
        melds__threes_laid="once_open",
        pile__top_finishes_book=False,
        going_out__needs_foot=False,
        going_out__quota=[{}],
    )
    glance = at_a_glance(profile)
    words = " ".join([*(step.rest for step in glance.turn), *glance.melds, *glance.going_out])
    for expected in (
        "A wild card needs 4 naturals.",
        "No wild card in 7s or aces.",
        "A meld may be all 2s.",
        "Lay a red three once you have opened",
        "That may not finish a book.",
        "7s may not be discarded until every side has a book of them.",
        "7s can't be the last discard.",
        "Your foot may be unplayed.",
        "No book is needed.",
    ):
        assert expected in words
    assert "no books" not in words
