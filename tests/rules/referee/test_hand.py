import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from rules import referee
from rules.best_melds import budget
from rules.referee import Meld
from tests.rules.play.positions import rules_with
from tests.rules.referee.asking import cards, profile_of, said

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
PROFILES = {
    **{key: key for key in ("partners", "club", "canasta", "pagat", "smith", "samba", "straights")},
    "one meld": rules_with("straights", opening__several_melds=False),
    "small books": rules_with("straights", melds__book_size=4, melds__most_cards=4),
    "pairs": rules_with("samba", melds__least_cards=2, melds__least_naturals=1, melds__book_size=3),
    "threes": rules_with("straights", melds__red_threes=True, melds__rank_again="any_time"),
    "free threes": rules_with("smith", bonuses=[]),
    "three of a rank": rules_with("straights", opening__least_of_a_rank=3, melds__straights=False),
    "four of a rank": rules_with(
        "partners", opening__least_of_a_rank=4, melds__rank_again="any_time"
    ),
    "one kind": rules_with(
        "straights", melds__wild_melds="one_kind", melds__no_wild_ranks=["7", "8"]
    ),
    "dear 2s": rules_with("pagat", melds__wild_melds="twos", cards__laid__2=60, opening__over=True),
    "2s alone": rules_with("pagat", melds__wild_melds="twos", opening__several_melds=False),
    "wild late": rules_with("pennies", melds__naturals_before_wild=3, melds__wild_melds="one_kind"),
    "wild to open": rules_with(
        "samba", melds__naturals_before_wild=5, melds__wild_free_to_open=True
    ),
}


def ask(profile, typed, need=50):
    return referee.judge_hand(profile_of(profile), cards(typed), need)


def most_by_trying_every_way(profile, hand):
    """Splits the hand in every way, and lets the referee's ruling on new melds judge each."""

    @cache
    def legal(meld):
        is_costly = profile.bonus("red_three_caught") and any(c.is_red_three for c in meld)
        return not is_costly and not Meld(profile, meld, opening=True).fault_when_laid

    def splits(left):
        if not left:
            yield ()
            return
        first, *rest = left
        yield from splits(rest)
        for size in range(len(rest) + 1):
            for others in dict.fromkeys(combinations(rest, size)):
                if legal(meld := (first, *others)):
                    remaining = list((Counter(rest) - Counter(others)).elements())
                    yield from ((meld, *more) for more in splits(remaining))

    def points(melds):
        each = [Meld(profile, meld).points for meld in melds]
        return sum(each) if profile.opening.several_melds else max(each, default=0)

    ways = sorted(set(splits(sorted(hand, key=str))), key=points, reverse=True)
    # With nothing to reach, a side that is opening is judged on its melds alone.
    return next((points(way) for way in ways if referee.judge_melds(profile, way, -1).verdict), 0)


def close_hand(chance, size, spread, suits):
    """Deals from a few neighbouring ranks, so that melds compete for the cards."""
    low = chance.randrange(len(RANKS) - spread + 1)
    deck = [
        rank + suit for rank in RANKS[low : low + spread] for suit in suits if rank + suit != "3"
    ]
    deck += ["2", "joker"] * (1 + len(deck) // 12)
    return cards(" ".join(chance.choices(deck, k=size)))


@pytest.mark.parametrize("name", PROFILES)
@pytest.mark.slow
def test_it_lays_as_much_as_a_search_of_every_way(name):
    profile, chance, found = profile_of(PROFILES[name]), random.Random(name), set()
    for _ in range(30):
        suits = chance.choice(["h", "hs", "hds", ["h", "s", "", "r"]])
        hand = close_hand(chance, chance.randint(6, 9), chance.randint(1, 5), suits)
        if profile.melds.all_wild and chance.random() < 0.5:
            hand = hand[4:] + cards(" ".join(chance.choices(["2", "joker"], k=4)))
        ruling = referee.judge_hand(profile, hand, 60)
        most = most_by_trying_every_way(profile, hand)
        opens = most > 60 if profile.opening.over else most >= 60
        assert ruling.verdict == opens, referee.spell_melds([hand])
        # A book that the hand holds whole is kept, so long as the hand still opens.
        has_book = max(Counter(card.rank for card in hand).values()) >= profile.melds.book_size
        is_exact = not (opens and has_book) and (most or not profile.opening.least_of_a_rank)
        assert ruling.points == most or not is_exact, referee.spell_melds([hand])
        melds = [meld.cards for meld in ruling.melds]
        assert not most or referee.judge_melds(profile, melds, ruling.points - 1).verdict
        assert Counter(sum(melds, ruling.kept)) == Counter(hand)
        found.add(ruling.verdict)
    assert found == {True, False}


@pytest.mark.parametrize(
    ("profile", "typed", "points", "words"),
    [
        ("partners", "K K K 9 9 2 5 5 A joker 7", 130, "Yes, with 130 Lay these 3 melds."),
        ("partners", "K 9 K K", 30, "30 of 50 You need 20 more."),
        ("partners", "K 9 joker", 0, "0 of 50 These cards make no meld."),
        ("partners", "K*10", 100, "Lay these 2 melds."),
        ("partners", "K*8", 70, "Lay this meld."),
        ("straights", "9h 5h 7h 4h 8h 6h 10h", 50, "Lay this meld."),
        ("straights", "Qh Kh Ah As Ad", 60, "Lay this meld."),
        ("straights", "Q K A", 40, "40 of 50"),
        ("straights", "J Q K A", 50, "must all be of one suit"),
        (rules_with("straights", cards__laid__black3=5), "3 3 3 K K K K", None, "Red or black?"),
        ("partners", "", None, "Which cards?"),
        ("partners", "K*61", None, "Give at most 60."),
    ],
)
def test_rulings(profile, typed, points, words):
    ruling = ask(profile, typed)
    assert ruling.points == points
    assert words in said(ruling)


def test_an_opening_in_words_shows_the_melds_and_no_verdict():
    ruling = ask("partners", "K K K 4", "a clean book")
    assert (ruling.verdict, ruling.points, ruling.kept) == (None, 30, cards("4"))


@pytest.mark.parametrize("key", ["straights", "samba"])
def test_thirty_cards_are_answered(key):
    chance = random.Random(key)
    for spread in range(3, 13):
        hand = close_hand(chance, 30, spread, "hdcs")
        assert referee.judge_hand(profile_of(key), hand, 50).verdict


def test_a_search_past_its_limit_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(budget, "MAX_STEPS", 5)
    ruling = ask("partners", "K K K A A A")
    assert (ruling.verdict, ruling.headline, len(ruling.kept)) == (None, "Too many ways to try", 6)
