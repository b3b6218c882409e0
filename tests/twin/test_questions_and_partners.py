"""The phone doubts the same scores as the server, and seats the same partners."""

from random import Random

import rules
from rules.impossible import doubts
from scorekeeper.games.partners import as_a_list, seat_partners, typed_partners
from scorekeeper.games.phone_rules import for_phone
from tests.rules.test_other_families import VARIED
from tests.twin.phone import assert_same, plain
from tests.twin.random_games import random_profile, random_tally

DOUBTS = [
    *("end in 0 or 5", "one to a", "come to at least", "were counted", "can make"),
    *("all the cards", "red threes are", "5 threes are", "can come to"),
]
NAMES = ["Ann", "Bob", "Cy", "Dee", "Ed", "Flo", "Gus", "Hal, Jr.", "Mary Ann"]
BETWEEN = [" & ", " & ", " & ", ", ", ", ", " and ", "/", " vs ", "; "]


def with_a_slip(random, tally):
    slips = [{}, {}, {"melded": 48_500}, {"books": dict.fromkeys(tally.books, 785)}]
    if tally.kind != "itemised":
        slips = [{}, {"total" if tally.kind == "total" else "count": random.randint(-9, 9) * 4000}]
    return tally.model_copy(update=random.choice(slips))


def test_doubts():
    random = Random(0)
    profiles = [
        *map(rules.preset, rules.preset_keys()),
        *[*VARIED.values()] * 3,
        *(random_profile(random) for _ in range(30)),
    ]
    cases = []
    for profile in profiles * 25:
        tally = with_a_slip(random, random_tally(random, profile))
        size, players = random.choice([(1, 2), (2, 4), (3, 6)])
        found = doubts(
            profile, tally, rules.score(profile, tally, 2), side_size=size, players=players
        )
        # A game on a phone alone holds the whole profile.
        sent = random.choice([for_phone(profile), profile.as_dict()])
        cases.append((["doubts", sent, tally.as_dict(), 2, size, players], found))
    assert_same(cases)
    said = " ".join(doubt for _, found in cases for doubt in found)
    assert [doubt for doubt in DOUBTS if doubt not in said] == []


def test_partners():
    cases = []
    for random in map(Random, range(400)):
        first, *names = seated = random.sample(NAMES, random.randint(2, 8))
        typed = names[: random.randint(1, len(names))]
        text = first + "".join(random.choice(BETWEEN) + name for name in typed)
        partners = typed_partners(as_a_list(text), [])
        cases += [
            (["asAList", text], as_a_list(text)),
            (["typedPartners", as_a_list(text), []], partners),
            (["seatPartners", seated, partners], plain(seat_partners(seated, partners))),
        ]
    assert_same(cases)
    assert sum(call[0] == "seatPartners" and bool(answer) for call, answer in cases) > 30
