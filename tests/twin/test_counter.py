"""The counter, and tallyMelds under it, score a table just as dealt play does."""

from random import Random

import pytest

import rules
from rules import play
from rules.cards import NATURALS
from rules.legality import Meld
from rules.legality.laying import fault_of_laying, fault_of_meld, faults_of_ranks
from rules.playing_cards import read_cards
from scorekeeper.games.phone_rules import for_phone
from tests.counting import dealt_sides, side_taps, table_taps
from tests.twin.phone import ask

PARTNERS = rules.preset("partners")
PRESETS = [rules.preset(key) for key in rules.preset_keys()]
USUAL_BOOKS = PARTNERS.as_dict()["books"]


def book(key, made_of, **more):
    return {"key": key, "name": f"{key} book", "points": 1000, "made_of": made_of, **more}


THREES = [book("reds", "clean", rank="red3"), book("threes", "clean", rank="3")]
WILD = [book("one", "wild", wild_mix="one_kind"), book("few", "wild", least_jokers=2)]
CAUGHT = [{"key": "red_three_caught", "name": "red three caught", "points": -300}]
BLACK = {"key": "black", "name": "black three", "points": 50, "counts": "black_threes_laid"}
OWN_RULES = [
    PARTNERS.changed(changes)
    for changes in (
        {"books": USUAL_BOOKS + THREES},
        {"books": USUAL_BOOKS + THREES, "bonuses": CAUGHT},
        {"books": [*USUAL_BOOKS, book("threes", "dirty", rank="3")], "bonuses": CAUGHT},
        {"melds.black_threes": "whole_book"},
        {"bonuses": [*PARTNERS.as_dict()["bonuses"], BLACK]},
        {
            "melds.book_size": 5,
            "melds.most_cards": 5,
            "cards.laid.9": 5,
            "table.jokers_per_deck": 4,
        },
        {"books": USUAL_BOOKS + WILD, "melds.all_wild": True, "melds.wild_melds": "one_kind"},
    )
]


def counter(calls):
    return ask(calls, "counter.js")


def counted(tally, *names):
    """Picks parts of an entry, less those that are empty."""
    return {name: tally[name] for name in names if tally.get(name)}


@pytest.mark.slow
def test_dealt_tables_come_to_the_same_by_tally_melds_and_by_the_counters_keys():
    profiles = [each for each in PRESETS + OWN_RULES if not play.refusal(each, 4)]
    sides = [(each, side) for each in profiles for side in dealt_sides(each, range(2))]
    tallied = counter(
        [
            ["tallyMelds", profile.as_dict(), [*side.melds, *([three] for three in side.laid)]]
            for profile, side in sides
        ]
    )
    entered = counter([["enter", for_phone(each), side_taps(each, side)] for each, side in sides])
    for (profile, side), by_function, by_keys in zip(sides, tallied, entered, strict=True):
        dealt = side.tally.as_dict()
        dealt.get("bonuses", {}).pop("concealed", None)
        assert counted(by_function, "books", "melded") == counted(dealt, "books", "melded")
        parts = ("books", "bonuses", "melded", "leftover")
        assert counted(by_keys, *parts) == counted(dealt, *parts), profile.name


@pytest.mark.slow
def test_a_side_of_classic_partners_takes_at_most_21_taps():
    sides = list(dealt_sides(PARTNERS, range(2_000_000, 2_000_100)))
    taps = [table_taps(PARTNERS, side.melds) for side in sides]
    entered = counter([["enter", for_phone(PARTNERS), each] for each in taps])
    for side, tally in zip(sides, entered, strict=True):
        assert counted(tally, "books", "melded") == counted(side.tally.as_dict(), "books", "melded")
    average = sum(map(len, taps)) / len(sides)
    print(
        f"{average:.1f} taps and {sum(len(s.melds) for s in sides) / len(sides):.1f} melds a side"
    )
    assert average <= 21


def random_meld(random):
    size = random.choice([3, 4, 5, 7, 7, 7, 8])
    if random.random() < 0.1:
        return list(NATURALS[random.randrange(4) :][:size])
    naturals = random.choice([["K"], ["7"], ["A"], ["black3"], ["red3"], ["red3", "black3"], ["2"]])
    wild = random.choice([0, 0, 1, 2, 3, 4, size])
    wilds = random.choice([["2"], ["joker"], ["2", "joker"]])
    return [random.choice(wilds if place < wild else naturals) for place in range(size)]


def as_meld(profile, words):
    return Meld(profile, read_cards(" ".join(words)), going_out=True, opening=True)


def test_any_meld_is_the_same_kind_of_book_and_is_remarked_on_if_it_is_forbidden():
    random = Random(1)
    cases = [(each, random_meld(random)) for each in PRESETS + OWN_RULES for _ in range(80)]
    tallies = counter([["tallyMelds", for_phone(each), [words]] for each, words in cases])
    faults = counter([["faultsOfMelds", for_phone(each), [words]] for each, words in cases])
    for (profile, words), tally, [remark] in zip(cases, tallies, faults, strict=True):
        meld = as_meld(profile, words)
        fault = fault_of_laying(meld)
        if fault and fault.code == "too_many_cards" and meld.takes != "closed":
            fault = fault_of_meld(meld)
        assert bool(remark) == bool(fault), (profile.name, words, remark)
        if not fault:
            assert tally["books"] == ({meld.book.key: 1} if meld.book else {}), words


def test_a_second_meld_of_a_rank_is_remarked_on_where_it_is_forbidden():
    tables = [[["K"] * one, ["K"] * other] for one, other in ((3, 4), (7, 4), (4, 7), (7, 7))]
    cases = [(profile, table) for profile in PRESETS for table in tables]
    faults = counter([["faultsOfMelds", for_phone(profile), table] for profile, table in cases])
    for (profile, table), remarks in zip(cases, faults, strict=True):
        assert any(remarks) == any(faults_of_ranks(as_meld(profile, each) for each in table))


def test_tally_melds_as_documented_and_with_threes():
    melds = [["K", "K", "K", "2", "joker"], ["9", "9", "9"], ["4h"] * 7]
    smith, laid, not_laid = (each.as_dict() for each in (rules.preset("smith"), *OWN_RULES[:2]))
    assert counter(
        [
            ["tallyMelds", PARTNERS.as_dict(), melds],
            ["tallyMelds", PARTNERS.as_dict(), []],
            ["tallyMelds", smith, [["3h", "3", "red3"]]],
            ["tallyMelds", laid, [["red3"] * 7]],
            ["tallyMelds", not_laid, [["red3"] * 7, ["red3"] * 3 + ["black3"] * 4]],
        ]
    ) == [
        {"books": {"clean": 1}, "melded": {"8-K": 6, "A,2": 1, "joker": 1, "4-7,black3": 7}},
        {"books": {}, "melded": 0},
        {"books": {}, "bonuses": {"red_three_caught": 2}, "melded": {"4-7,black3": 1}},
        {"books": {"reds": 1}, "bonuses": {"red_three": 7}, "melded": 0},
        {"books": {"reds": 1, "threes": 1}, "melded": {"4-7,black3": 4}},
    ]
