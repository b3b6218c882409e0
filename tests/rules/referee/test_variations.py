"""House rules change the rulings that they bear on, and no others."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rules
from tests.rules.play.positions import rules_with
from tests.rules.referee.asking import add, go_out, lay, said, take

CORE = ("smith", "smith-10000", "club", "partners", "straights")
USUAL_BOOKS = {"clean": 2, "dirty": 2}


def with_book(key, **book):
    books = [*rules.preset(key).setting("books"), {"key": "own", "points": 900, **book}]
    return rules_with(key, books=books)


@pytest.mark.parametrize("key", CORE)
@pytest.mark.parametrize("allowed", [True, False])
def test_straights(key, allowed):
    profile = rules_with(key, melds__straights=allowed)
    assert lay(profile, "4h 5h 6h").verdict is allowed
    assert lay(profile, "Qh Kh Ah", 40).verdict is allowed
    assert add(profile, "4h 5h 6h", "7h").verdict is allowed


@pytest.mark.parametrize("key", CORE)
@pytest.mark.parametrize(
    ("takes", "natural", "wild"),
    [("closed", False, False), ("naturals", True, False), ("any", True, True)],
)
def test_adding_to_a_finished_book(key, takes, natural, wild):
    for setting, book in (("clean_book_takes", "K*7"), ("dirty_book_takes", "K*6 2")):
        profile = rules_with(key, **{f"melds__{setting}": takes})
        assert (add(profile, book, "K").verdict, add(profile, book, "2").verdict) == (natural, wild)


@pytest.mark.parametrize("key", CORE)
def test_a_second_open_meld_of_a_rank(key):
    assert lay(key, "K K K, K K 2").verdict is False
    assert lay(rules_with(key, melds__rank_again="any_time"), "K K K, K K 2").verdict is True


@pytest.mark.parametrize("key", CORE)
def test_a_new_book_is_needed_once_one_is_finished(key):
    profile = rules_with(
        key,
        melds__clean_book_takes="closed",
        melds__dirty_book_takes="closed",
        melds__rank_again="when_closed",
    )
    assert add(profile, "K*7", "K").verdict is False
    assert add(profile, "K*6 2", "K").verdict is False
    assert lay(profile, "K*7, K K K").verdict is True


def test_red_threes_that_are_laid_for_a_bonus_leave_the_melds():
    laid = {"key": "red_three", "name": "red three laid", "points": 100}
    bonuses = [*rules.preset("smith").setting("bonuses"), laid]
    assert "still costs 300" in said(lay("smith", "3h 3d 3h"))
    assert (
        lay(rules_with("smith", bonuses=bonuses, melds__red_threes=False), "3h*3").verdict is False
    )


@pytest.mark.parametrize("key", CORE)
@pytest.mark.parametrize(
    "change",
    [{"cards__table_scores": False}, {"deal__choose_hand": True}, {"table__extra_decks": 3}],
)
def test_variations_that_bear_on_no_ruling(key, change):
    """Cards that aren't scored on the table still count toward opening."""
    assert lay(rules_with(key, **change), "K K joker, 9 9 9", 100).headline == "Yes: 100 of 100"


@pytest.mark.parametrize(
    ("change", "typed", "need", "before"),
    [
        ({"melds__least_cards": 4}, "K*3", None, True),
        ({"melds__most_cards": 8}, "K*8", None, False),
        ({"melds__least_naturals": 3}, "K K 2", None, True),
        ({"melds__most_wild": 0}, "K K 2", None, True),
        ({"melds__wild_share": "equal"}, "K K 2 2", None, False),
        ({"melds__all_wild": True}, "2 2 2", None, False),
        ({"melds__black_threes": "like_any_rank"}, "3s 3s 2", None, False),
        ({"melds__red_threes": True}, "3h 3h 3d", None, False),
        ({"melds__rank_again": "never"}, "K*7, K*3", None, True),
        ({"melds__book_size": 6}, "K*6, K*3", None, False),
        ({"opening__several_melds": False}, "K*3, Q*3", 50, True),
        ({"cards__laid__8": 5}, "8*5", 50, True),
    ],
)
def test_each_setting_turns_a_ruling_on_melds(change, typed, need, before):
    assert lay("partners", typed, need).verdict is before
    assert lay(rules_with("partners", **change), typed, need).verdict is not before


@pytest.mark.parametrize(
    ("change", "asked", "before"),
    [
        ({"pile__take": "never"}, {"hand": "K K"}, True),
        ({"pile__needs": "meld"}, {"hand": "K 2"}, False),
        ({"pile__needs": "pair_or_open_meld"}, {"onto": "K*3"}, False),
        ({"pile__to_open": "any"}, {"hand": "K K", "need": 50, "others": "Q*3"}, False),
        ({"melds__least_cards": 4}, {"hand": "K K"}, True),
        ({"melds__rank_again": "any_time"}, {"hand": "K K", "onto": "K*6"}, False),
    ],
)
def test_each_setting_turns_a_ruling_on_the_pile(change, asked, before):
    assert take("partners", "K", **asked).verdict is before
    assert take(rules_with("partners", **change), "K", **asked).verdict is not before


@pytest.mark.parametrize(
    ("key", "top", "hand", "used"),
    [
        ("partners", "K", "5 K 9 K", "K and K"),
        ("partners", "K", "K*7", "K, K, K, K, K and K"),
        ("canasta", "K", "K 5 2", "K and 2"),
        ("straights", "5h", "4s 6h 7h K", "6♥ and 7♥"),
        ("straights", "2", "9 K K", "K and K"),
    ],
)
def test_cards_that_do_not_go_with_the_top_one_stay_in_the_hand(key, top, hand, used):
    ruling = take(key, top, hand)
    assert (ruling.verdict, ruling.reasons[-1].text) == (True, f"Of your cards, use only {used}.")


def test_what_blocks_the_pile():
    assert take("straights", "2", "2 2").verdict is True
    blocked = take(rules_with("straights", pile__blocked_by=["wild"]), "2", "2 2")
    assert "A wild card on top blocks the pile. The round’s first turn may" in said(blocked)


def test_a_concealed_hand_needs_no_opening():
    assert lay("canasta", "4*7, 5*4", 120).verdict is False
    assert lay("canasta", "4*7, 5*4", 120, going_out=True).verdict is True
    assert lay("samba", "4*7, 5*4", 120, going_out=True).verdict is False


def test_a_familys_own_book_is_named():
    aces = with_book("partners", name="ace book", made_of="dirty", rank="A")
    assert "Yes: an ace book" in said(lay(aces, "A*6 2"))
    assert lay(aces, "A*7").headline == "Yes: a clean book"


def test_a_book_that_the_rules_do_not_list_is_given_no_value():
    assert "list no bonus" in said(lay(rules_with("partners", melds__all_wild=True), "2*7"))


def test_an_opening_in_words_is_shown_and_not_judged():
    ruling = lay("partners", "K*7", "a clean book")
    assert (ruling.verdict, ruling.written) == (None, ("To open: a clean book",))
    assert lay("partners", "K K", "a clean book").verdict is False
    assert take("bicycle", "K", "K K", need="a clean book").verdict is None


def test_a_book_in_words_is_shown_and_never_named():
    profile = with_book("partners", name="sunset", note="Seven red cards.")
    ruling = lay(profile, "Kh*7")
    assert (ruling.headline, ruling.written) == ("Yes: a clean book", ("Sunset: Seven red cards.",))
    assert lay(profile, "K*3").written == ()


def test_cards_that_may_be_a_book_in_words_are_not_refused():
    profile = with_book("partners", name="book of black threes", rank="black3")
    assert lay(profile, "3s*7").verdict is None
    assert lay(profile, "3s*3").verdict is False


def test_written_rules_show_with_their_own_topic():
    profile = rules_with(
        "partners", written=[{"topic": t, "text": t} for t in ("melds", "pile", "end")]
    )
    rulings = lay(profile, "K*3"), add(profile, "K*3", "K"), take(profile, "K", "K K")
    assert [ruling.written for ruling in rulings] == [("melds",), ("melds",), ("melds", "pile")]
    assert go_out(profile, USUAL_BOOKS).written == ()
    told = rules_with("partners", written=[{"topic": "going_out", "text": "Knock first."}])
    assert go_out(told, {}).written == ("Knock first.",)
    assert (lay("smith", "K*3").verdict, lay("smith", "K*3").written) == (True, ())


@pytest.mark.parametrize(
    ("ruling", "words"),
    [
        (lay("partners", "K K joker, 9 9 9", 120), "You need 20 more. A 2 on the 9s would do it."),
        (lay("partners", "A A A, K K 2", 120), "One more ace would do it."),
        (lay("partners", "K*3, 9 9 2 2"), "Meld 2: A meld needs more natural cards than wild"),
        (lay("straights", "4 5 6"), "must all be of one suit"),
        (add("smith", "K*7", "2"), "that makes a dirty book It is then no longer a clean book."),
        (add("club", "K*6", "2 2"), "finished at 7 cards. A finished black pile takes natural"),
        (go_out("club", {"clean": 1}), "You still need 1 red pile and 2 black piles."),
        (go_out("samba", {"clean": 1}), "You still need 1 book of any kind."),
    ],
)
def test_reasons(ruling, words):
    assert words in said(ruling)


@pytest.mark.parametrize(
    ("key", "need", "verdict"),
    [
        ("partners", None, False),
        ("smith", None, True),
        ("smith", 15, None),
        ("straights", None, None),
    ],
)
def test_a_threes_colour_is_asked_for_only_where_it_matters(key, need, verdict):
    assert lay(key, "3 3 3", need).verdict is verdict


SOME_CARDS = st.lists(st.sampled_from(["K", "K", "K", "Qh", "Ah", "2", "joker", "3", "3s"]))


@given(st.sampled_from(rules.preset_keys()), SOME_CARDS, SOME_CARDS)
def test_every_ruling_has_a_reason_and_ignores_the_order_of_cards(key, some, more):
    def rulings(order):
        one, other = " ".join(order(some)), " ".join(order(more))
        return lay(key, f"{one}, {other}", 50), add(key, one, other), take(key, "K", one, other)

    for ruling, reordered in zip(rulings(list), rulings(sorted), strict=True):
        assert ruling.reasons
        assert ruling.verdict is reordered.verdict
