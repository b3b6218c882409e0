"""A growing deal, jokers, openings without wild cards or with a whole hand, and books of threes."""

from random import Random

import pytest

import rules
from rules import play
from rules.book_checks import book_warnings
from rules.checks import tally_warnings
from rules.fingerprints import game_fingerprint
from rules.pictures import book_pictures, value_pictures
from rules.play.deck import read_card
from rules.play.lessons import lessons
from rules.play.lessons.setting_out import set_out
from rules.referee import judge_adding, judge_hand, judge_melds, read_cards, read_melds, spell_melds
from rules.reference import at_a_glance, reference
from rules.rule_file import read_rules, write_rules
from tests.rules.play.test_any_deal import play_out

PARTNERS, CLUB = rules.preset("partners"), rules.preset("club")


def with_threes(base, rank, made_of="clean", **changes):
    book = {"key": "threes", "name": "book of threes", "points": 1000}
    books = [*base.setting("books"), book | {"made_of": made_of, "rank": rank}]
    return base.changed({"books": books} | changes)


VARIED = {
    "growing": PARTNERS.changed({"deal.hand": [11, 13, 15], "deal.foot": [0, 13]}),
    "no jokers": PARTNERS.changed({"table.jokers_per_deck": 0}),
    "four jokers": PARTNERS.changed({"table.jokers_per_deck": 4}),
    "naturals open": PARTNERS.changed({"opening.wilds_count": False}),
    "whole hand": PARTNERS.changed({"opening.whole_hand": True, "deal.hand": 4}),
    "black book": CLUB.changed({"melds.black_threes": "whole_book"}),
    "red book": with_threes(CLUB, "red3"),
    "any threes": with_threes(CLUB, "3"),
    "dirty threes": with_threes(CLUB, "3", "dirty"),
    "laid red book": with_threes(PARTNERS, "red3"),
}


def said(profile, key):
    return next(" ".join(r.lines) for s in reference(profile) for r in s.rules if r.key == key)


def dealt(profile, hand, *melds, **changes):
    hand, *melds = (tuple(map(read_card, cards.split())) for cards in (hand, *melds))
    return play.load(set_out(profile, hand, melds=melds) | changes)


@pytest.mark.parametrize("name", VARIED)
@pytest.mark.slow
def test_a_whole_game_is_dealt_played_and_scored(name):
    dice = Random(name)
    for number in range(1, 5):
        deal = play_out(VARIED[name], 4, dice, number)
        for tally in deal.tallies():
            assert tally_warnings(VARIED[name], tally, number, side_size=2, players=4) == []


@pytest.mark.parametrize("name", VARIED)
def test_they_come_back_from_a_file_and_keep_every_lesson(name):
    profile = VARIED[name]
    assert read_rules(write_rules(profile).encode()) == profile
    assert book_warnings(profile) == []
    assert all(picture.cards for picture in book_pictures(profile))
    taught = {lesson.key for lesson in lessons(profile)}
    assert taught >= {"turn", "opening", "books", "put-ready", "pile", "going-out"}


@pytest.mark.parametrize("name", ["growing", "no jokers", "naturals open", "whole hand"])
def test_rules_of_play_do_not_split_the_stats(name):
    assert game_fingerprint(VARIED[name]) == game_fingerprint(PARTNERS)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"deal.hand": [11, 0]}, r"deal.hand\[2\]: “0” is too small"),
        ({"deal.hand": []}, "deal.hand: This can't be empty"),
        ({"deal.hand": "lots"}, "deal.hand: "),
        ({"deal.foot": [11] * 11}, "at most 10"),
        ({"deal.knee": 5, "deal.foot": [11, 0]}, "needs a foot"),
        ({"table.jokers_per_deck": 5}, "the most is 4"),
    ],
)
def test_a_deal_that_cannot_be_is_refused_by_name(changes, message):
    with pytest.raises(rules.RulesError, match=message):
        PARTNERS.changed(changes)


def test_the_deal_goes_by_round():
    profile = VARIED["growing"].changed({"table.jokers_per_deck": 3})
    views = [play.deal(profile, [[0], [1]], n, seed=1).public_view() for n in (1, 2, 3, 9)]
    assert [(view.hands[0], view.feet[0]) for view in views] == [(11, 0), (13, 13), *[(15, 13)] * 2]
    assert "Round 2: 13 in the hand, 13 in the foot From round 3: 15" in said(profile, "deal")
    assert at_a_glance(profile).table.startswith(
        "5 decks (3 jokers each) for 4 · by round, 11, 13, 15 in the hand; 0, 13, 13 in the foot"
    )
    late = rules.preset("canasta").changed({"deal.hand": [11, 27]})
    assert "can’t deal 4 players" in play.refusal(late, 4)


def test_rules_with_no_jokers_show_and_advise_none():
    profile = VARIED["no jokers"]
    words = [line for s in reference(profile) for r in s.rules for line in r.lines]
    assert [line for line in words if "joker" in line.lower()] == [
        "Shuffle 5 decks together for 4 players, with the jokers taken out."
    ]
    pictures = (*book_pictures(profile), *value_pictures(profile))
    assert "joker" not in spell_melds(picture.cards for picture in pictures)
    assert "joker" not in str([(each.position["hands"], each.steps) for each in lessons(profile)])
    assert "joker" not in str(judge_melds(profile, read_melds("4 4 4"), 60).reasons)


@pytest.mark.parametrize("jokers", [0, 2, 4])
def test_the_decks_hold_as_many_points_as_their_jokers_make(jokers):
    """A deck has 80 in 4 to 7, 240 in 8 to king, 160 in aces and 2s, and 10 in black threes."""
    profile = PARTNERS.changed({"table.jokers_per_deck": jokers})
    most = 5 * (490 + 50 * jokers)
    assert not tally_warnings(profile, rules.Tally(melded=most), players=4)
    assert tally_warnings(profile, rules.Tally(melded=most + 5), players=4)


def test_wild_cards_make_a_meld_but_add_nothing_toward_opening():
    profile = VARIED["naturals open"]
    ruling = judge_melds(profile, read_melds("K K joker"), 50)
    assert (ruling.verdict, ruling.headline) == (False, "Not yet: 20 of 50")
    assert judge_melds(profile, read_melds("K K joker, 9 9 9"), 50).verdict
    best = judge_hand(profile, read_cards("K K K A A 2 2 joker 5"), 50)
    assert (best.points, sum(meld.wild_count for meld in best.melds)) == (70, 1)
    with pytest.raises(play.IllegalMove, match=r"That makes 20.*Wild cards add nothing"):
        dealt(profile, "Kh Ks joker 5c 6c").push("meld Kh Ks joker")
    assert "make 70" in play.suggest(dealt(profile, "Kh Ks Kd Ah As 2c 2d 5c").view(0)).reason


@pytest.mark.parametrize("several", [True, False])
def test_a_whole_hand_opens_whatever_it_comes_to(several):
    profile = VARIED["whole hand"].changed({"opening.several_melds": several})
    melds = read_melds("4 4 4, 5 5 5")
    assert judge_melds(profile, melds, 50, whole_hand=True).verdict
    assert not judge_melds(profile, melds, 50).verdict
    assert not judge_melds(PARTNERS, melds, 50, whole_hand=True).verdict
    assert judge_hand(profile, read_cards("4 5 4 5 4 5"), 50).headline.endswith("whole hand opens")
    assert not judge_hand(profile, read_cards("4 5 4 5 4 5 K"), 50).verdict

    hand, move = "4h 4s 4d 5h 5s 5d", "meld 4h 4s 4d, 5h 5s 5d"
    for short in (dealt(profile, f"{hand} Kh"), dealt(PARTNERS, hand)):
        with pytest.raises(play.IllegalMove, match="too few to open"):
            short.push(move)
    deal = dealt(profile, hand)
    deal.push(play.suggest(deal.view(0)).move)
    assert deal.view(0).in_foot(0)


@pytest.mark.parametrize(
    ("name", "cards", "book"),
    [
        ("black book", "3s " * 7, "clean"),
        ("black book", "3s " * 6, None),
        ("black book", "3s " * 6 + "2", None),
        ("black book", "3s " * 6 + "3h", None),
        ("red book", "3h " * 7, "threes"),
        ("red book", "3h " * 6, None),
        ("red book", "3h " * 6 + "3s", None),
        ("red book", "3s " * 7, None),
        ("any threes", "3h " * 3 + "3s " * 4, "threes"),
        ("any threes", "3s " * 7, "threes"),
        ("any threes", "3h " * 6 + "2", None),
        ("dirty threes", "3h " * 6 + "2", "threes"),
        ("dirty threes", "3h " * 4 + "2 2 2", None),
    ],
)
def test_threes_go_down_only_as_their_book(name, cards, book):
    ruling = judge_melds(VARIED[name], read_melds(cards))
    assert ruling.verdict is bool(book)
    if book:
        assert ruling.melds[0].book.key == book
        assert "costs" not in str(ruling.reasons)


def test_a_book_of_threes_takes_only_what_keeps_it_one():
    book = read_cards("3h " * 7)
    assert judge_adding(VARIED["red book"], book, read_cards("3d")).verdict
    assert not judge_adding(VARIED["red book"], book, read_cards("3s")).verdict


@pytest.mark.parametrize(
    ("name", "threes", "total"),
    [
        ("any threes", "3h 3h 3d 3s 3s 3c 3c", 1000 + 20 + 30),
        ("red book", "3h 3h 3d 3d 3d 3h 3h", 1000 + 30),
        ("black book", "3s 3s 3c 3c 3c 3s 3s", 500 + 35 + 30),
    ],
)
def test_the_computer_lays_a_book_of_threes_and_its_cards_bear_no_penalty(name, threes, total):
    profile = VARIED[name]
    deal = dealt(profile, f"{threes} 9h 5c", "Kh Ks Kd")
    advice = play.suggest(deal.view(0))
    assert advice.reason.startswith("This finishes")
    deal.push(advice.move)
    tally = deal.tallies()[0]
    assert rules.score(profile, tally.model_copy(update={"leftover": 0})).total == total


def test_the_computer_keeps_threes_that_are_nearly_a_book():
    hand = "3h 3h 3d 3s 3s 3c 9h 5c"
    assert play.suggest(dealt(VARIED["any threes"], hand, "Kh Ks Kd").view(0)).move.card.rank != "3"
    assert play.suggest(dealt(CLUB, hand, "Kh Ks Kd").view(0)).move.card.is_red_three


def test_red_threes_that_are_laid_for_a_bonus_make_their_book():
    deal = dealt(VARIED["laid red book"], "9h 5c", "Kh Ks Kd", red_threes=[8, 2])
    assert [tally.books for tally in deal.tallies()] == [{"threes": 1}, {}]


def test_a_book_of_threes_needs_no_card_points_but_the_decks_must_hold_it():
    def warnings(**tally):
        return tally_warnings(VARIED["red book"], rules.Tally(**tally), players=4)

    assert warnings(books={"threes": 1}, melded={"K": 3}) == []
    assert warnings(books={"threes": 1}, bonuses={"red_three_caught": 2}) == [
        "9 red threes are more than there are in 4 decks."
    ]


def test_the_reference_says_what_threes_may_do():
    assert "only as a whole book: 7 at once" in said(VARIED["black book"], "black_threes")
    for key in ("red_threes", "black_threes"):
        words = said(VARIED["any threes"], key)
        assert "melded only in books of threes, laid whole, where they bear no penalty" in words
        assert "never" not in words
