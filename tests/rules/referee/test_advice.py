"""No advice, from the referee or the computer, lays a meld that loses points."""

import json
from pathlib import Path

import pytest

import rules
from rules import play, referee
from tests.rules.play.positions import CLEAN, refusal, rules_with, set_out
from tests.rules.referee.asking import cards, lay, melds, profile_of, said, take

RED_THREES_MELD = rules_with("partners", melds__red_threes=True)
SMITH_WITH_PILE = rules_with("smith", pile__take="all", pile__blocked_by=[])


@pytest.mark.parametrize(
    ("profile", "hand", "need", "verdict", "best", "words"),
    [
        ("smith", "A A A red3 red3 2 2 2", 50, True, "A A A 2 2", "each would cost you 300"),
        ("smith", "A A A red3 red3 2 2 2", 200, False, "A A A 2 2", "160 of 200"),
        (RED_THREES_MELD, "red3 red3 joker", 50, False, "", "each would cost you 200"),
        ("smith", "K*7 2", 50, True, "K*7", "Yes, with 70"),
        ("smith", "K*7 2", 90, True, "K*7 2", "can’t open and keep a clean book"),
        ("partners", "K*9 2 2", 50, True, "K*7, K K 2", "Yes, with 110"),
        ("straights", "2*7 joker", 90, True, "2*7", "Yes, with 140"),
        ("modern", "K K K A A joker 7 7 7 Q Q 2", 125, True, "A A joker, K K K, Q Q 2", "7s stay"),
        ("modern", "A*4 K*5 7 7 7", 125, True, "A*4, K*5", "at a risk You can’t open without"),
    ],
)
def test_the_best_melds(profile, hand, need, verdict, best, words):
    ruling = referee.judge_hand(profile_of(profile), cards(hand), need)
    assert ruling.verdict is verdict
    assert tuple(meld.cards for meld in ruling.melds) == (melds(best) if best else ())
    assert words in said(ruling)


def test_a_wild_meld_is_found_where_the_opening_must_include_one():
    ruling = referee.judge_hand(rules.preset("modern"), cards("K K Q Q 2 2 2 joker"), 125)
    assert (ruling.verdict, ruling.points) == (True, 130)
    assert "unfinished wild meld costs 2,000" in said(ruling)


def test_the_card_that_would_open_spoils_no_book():
    assert "A 2 on the kings would do it" in said(lay("smith", "K*6", 90))
    assert "would do it" not in said(lay("smith", "K*7", 90))


def test_the_pile_is_taken_with_black_threes_before_red_ones():
    ruling = take(SMITH_WITH_PILE, "3s", "3h 3s 3c K")
    assert ruling.reasons[-1].text == "Of your cards, use only 3♠ and 3♣."


@pytest.mark.parametrize("level", play.LEVELS)
@pytest.mark.parametrize(
    "position",
    [
        # A wild card would turn a clean book dirty: to reach the foot, and on the last turn.
        {"hand": "2c 9d", "by": "smith", "melds": CLEAN, "foot": "5c 5d"},
        {"hand": "2c 9d Jd Qd", "by": "smith", "melds": CLEAN, "foot": "5c", "stock": "Qs"},
        {"hand": "3h 3d 3h 2c joker 9d", "by": "smith", "foot": "5c"},
        {"hand": "3h 3d 9d", "by": SMITH_WITH_PILE, "melds": CLEAN, "foot": "5c"}
        | {"pile": "Kc Kd 2c 3s", "drawn": False},
    ],
)
def test_the_hint_lays_nothing_at_a_loss(position, level):
    deal = set_out(**position)
    assert play.suggest(deal.view(0), level).move.verb in ("discard", "draw")


def test_a_dealt_game_holds_to_what_an_opening_must_include():
    by = rules_with("partners", opening__least_of_a_rank=3)
    deal = set_out("Ah As joker 9d 4c", by=by, foot="5c")
    assert "3 natural cards of one rank" in refusal(deal, "meld Ah As joker")
    assert play.suggest(deal.view(0)).move.verb == "discard"


def test_a_stored_copy_of_modern_gives_no_plain_yes_against_its_written_rule():
    file = Path(__file__).parents[2] / "releases" / "1.1.0" / "presets.json"
    stored = rules.Profile.load(json.loads(file.read_bytes())["modern"]["data"])
    ruling = referee.judge_hand(stored, cards("K K 2 Q Q joker A A 2"), 125)
    assert (ruling.answer, ruling.headline) == (None, "Check the written rules")
    assert "An opening includes three natural cards of a rank, or a wild meld." in ruling.written
    assert referee.judge_melds(stored, melds("K K K")).answer is True
    assert referee.judge_melds(stored, melds("K K 2"), has_opened=False).answer is None


@pytest.mark.parametrize(
    ("text", "meld", "answer"),
    [
        ("No melds of 7s.", "K K K", True),
        ("No melds of 7s.", "7 7 7", None),
        ("Sevens or aces can’t be melded", "K K 2", True),
        ("No wild cards in a book of 7s.", "K K K", True),
        ("No wild cards in a book of 7s.", "7 7 2", None),
        ("No melds of black threes.", "3 3 3", None),
        ("Only 7s may be melded.", "K K K", None),
        ("No melds before a book of 7s.", "K K K", None),
        ("No melds of 7s, or of three cards.", "K K K", None),
        ("Do not meld if you hold a red three.", "K K K", None),
        ("To open, you need a clean meld.", "K K 2", True),
        ("To open you need a clean meld, and kings stay clean.", "K K 2", None),
        ("An opening must be clean. So must the next meld.", "K K 2", None),
        ("After opening, melds take no wild cards.", "K K 2", None),
    ],
)
def test_a_written_rule_spares_a_yes_only_if_it_plainly_cannot_apply(text, meld, answer):
    written = [{"topic": "melds", "text": text}]
    profile = rules_with("smith", written=written, melds__red_threes=True)
    ruling = lay(profile, meld)
    assert (ruling.verdict, ruling.answer) == (True, answer)


@pytest.mark.parametrize("key", rules.preset_keys())
def test_no_presets_written_rule_clouds_an_ordinary_ruling(key):
    assert lay(key, "K*4, Q*4, J*5", 125).answer is True
    assert referee.judge_discard(rules.preset(key), *cards("4")).answer is True


def test_the_pile_is_judged_by_the_melds_that_a_hand_parts_into():
    assert take("straights", "K", "K K A A A", need=90).verdict is True
    assert take("straights", "K", "K K 4 4 4", need=90).headline == "Not yet: 45 of 90"
    assert "at least 3 cards, and this has 2" in said(take("straights", "K", "K 4 4 4", need=90))
