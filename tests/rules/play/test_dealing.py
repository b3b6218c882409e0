"""The deal, rules that can't be dealt, and reading a position."""

from collections import Counter

import pytest

import rules
from rules import play
from tests.rules.play.positions import rules_with, set_out

PARTNERS = rules.preset("partners")
PAIRS = [[0, 2], [1, 3]]


def test_classic_partners_deals_eleven_and_eleven_from_five_decks():
    position = play.deal(PARTNERS, PAIRS, first=3, seed=7).as_dict()
    assert [len(cards) for cards in position["hands"] + position["feet"]] == [11] * 8
    assert (position["rules"], position["turn"], position["drawn"]) == ("partners", 3, False)
    stacks = [*position["hands"], *position["feet"], position["stock"], position["pile"]]
    cards = Counter(card for stack in stacks for card in stack)
    assert (cards["Kh"], cards["joker"]) == (5, 10)
    assert cards.total() + sum(position["red_threes"]) == 270


def test_a_wild_card_or_red_three_is_covered_at_the_deal():
    piles = [play.deal(PARTNERS, PAIRS, seed=seed).table.pile for seed in range(40)]
    assert any(len(pile) > 1 for pile in piles)
    for *under, top in piles:
        assert all(card.is_wild or card.is_red_three for card in under)
        assert not top.is_wild and not top.is_red_three


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    def stock(seed):
        return play.deal(PARTNERS, PAIRS, seed=seed).as_dict()["stock"]

    assert stock(1) == stock(1) != stock(2)
    assert stock(None) != stock(None)


def test_only_modern_is_refused_among_the_presets():
    refused = {key: play.refusal(rules.preset(key), 4) for key in rules.preset_keys()}
    assert [key for key, why in refused.items() if why] == ["modern"]
    assert "special hand" in refused["modern"]


@pytest.mark.parametrize(
    ("profile", "sides", "why"),
    [
        (PARTNERS, [[0]], "2 to 8 players, not 1"),
        (PARTNERS, [[seat] for seat in range(9)], "not 9"),
        (PARTNERS, [[0, 1]], "two sides or more"),
        (PARTNERS, [[0, 1], [1, 3]], "each is on one side"),
        (rules_with(table__decks_per_player=0, deal__hand=30), PAIRS, "2 decks can’t deal 4"),
        (rules_with(books__dirty__made_of="other"), PAIRS, "takes dirty books"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_the_reason(profile, sides, why):
    with pytest.raises(play.CannotDeal, match=why):
        play.deal(profile, sides)


def test_rules_that_are_not_enforced_are_listed():
    assert play.not_enforced(PARTNERS) == []
    assert play.not_enforced(rules.preset("club")) == [
        "A dealer may deal instead, and then there is no cut.",
        "Exact cuts are not scored, as nobody cuts.",
    ]
    in_words = rules_with(opening__by_round=["a clean book"])
    assert play.not_enforced(in_words) == ["Opening with a clean book: any meld opens."]
    assert set_out("4c 4d 4h 5c 6c", by=in_words).push("meld 4c 4d 4h")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"rules": "nonesuch"}, "no rules called"),
        ({"pile": ["Kx"]}, r"pile\[1\]: “Kx” is not a card"),
        ({"hands": [[]]}, "hands: Give one for each of the 4 seats"),
        ({"totals": [0]}, "totals: Give one for each of the 2 sides"),
        ({"turn": 4}, "only 4 seats"),
        ({"went_out": 1}, "Nobody has a turn"),
        ({"asker": 1}, "must be a partner"),
        ({"format": 2}, "format"),
        ({"trumps": "hearts"}, "no key “trumps”"),
    ],
)
def test_a_position_that_cannot_be_read_says_where(change, why):
    with pytest.raises(rules.RulesError, match=why):
        play.load(set_out("4c 5c").as_dict() | change)


def test_a_position_cannot_choose_between_a_hand_and_no_foot():
    with pytest.raises(rules.RulesError, match="both a hand and a foot"):
        set_out("Kh 4c", choosing=[0])


def test_a_watcher_sees_what_every_seat_sees_and_no_hand():
    deal = play.deal(rules.preset("partners"), sides=[[0, 2], [1, 3]], seed=1)
    watched, seen = deal.public_view().as_dict(), deal.view(2).as_dict()
    assert seen.keys() - watched.keys() == {"seat", "hand", "bottoms"}
    assert watched.items() <= seen.items()
