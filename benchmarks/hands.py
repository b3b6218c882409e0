"""Can I open, with 30 cards and straights allowed, against the referee's page for those melds."""

import random
from collections.abc import Iterator
from functools import partial
from urllib.parse import urlencode

import rules
from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from rules.best_melds import best_melds
from rules.cards import NATURALS
from rules.playing_cards import read_cards, spell_melds
from scorekeeper.families.actions import create_family

HANDS = 40
KEY = "straights"
DECK = [rank + suit for rank in ("2", "3", *NATURALS) for suit in "hdcs"] + ["joker"] * 2


def measure() -> Iterator[Measurement]:
    request, chance = Visitor(create_family(name="Hands").invitation).request, random.Random(1)
    times = []
    for _ in range(HANDS):
        hand = " ".join(chance.sample(DECK * 5, 30))
        melds = spell_melds(best_melds(rules.preset(KEY), read_cards(hand)))
        pages = [
            partial(request, f"/rules/{KEY}/{page}/?{urlencode({'cards': cards})}")
            for page, cards in (("hand", hand), ("opening", melds))
        ]
        times.append(median_times(*pages, runs=5, warm_up=1))
    times.sort(key=lambda pair: pair[0] / pair[1])
    for name, limit, (taken, baseline) in (
        ("A hand of 30 cards", 2, times[HANDS // 2]),
        (f"The slowest of {HANDS} such hands", 5, times[-1]),
    ):
        yield Measurement(f"{name}, against a ruling on its melds", taken, "ms", baseline, limit)
