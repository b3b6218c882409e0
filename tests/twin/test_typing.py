"""The phone reads sums and the entry form just as the server does, and refuses in its words."""

from random import Random

import rules
from rules.text.sums import read_leftover, read_piles, read_sum
from scorekeeper.games.entry_fields import counted_kinds, form_values
from scorekeeper.games.phone_rules import for_phone
from scorekeeper.rounds.breakdown import ScoreBreakdown
from scorekeeper.rounds.forms import TallyForm
from scorekeeper.web.forms import SumField
from tests.twin.phone import assert_same
from tests.twin.random_games import random_profile, random_tally

READERS = {"readSum": read_sum, "readPiles": read_piles, "readLeftover": read_leftover}
NUMBERS = ["0", "5", "50", "85", "100", "485", "050", "1,050", "1.050", "1’050", "1 050", "４８５"]
BETWEEN = [*"+++--−–—‐x×X*  ", " + ", "+-", "\u00a0", "\u202f", "\t"]
STRAY = [*"()=,.'é²＋－😀", "999999", "000", "\n"]
EDGES = [
    *("", " ", "-", "-0", "(585)", "( 585 )", "(5+5)", "==5", "= 5", "-85+60-5", "-85-0+60"),
    *("999999", "999999+1", "-999999", "-999999+999999", "1,000.000", "112 345", "5**5", "1e5"),
    *("9" * 20 + "-" + "9" * 19 + "8", "9" * 400, "0" * 400, "0" * 401, "😀" * 400, "é" * 40),
]
BOXES = ["", "", " ", "0", "0", "2", "7", "35", "485", "350+135", "−120", "-85-60", "50 100"]
SLIPS = ["4.5", "abc", "999", "1000", "-1", "-", "350 135", "50 100"]


def random_typing(random):
    parts = [random.choice(["", "", "", "-", "−", "(", " "])]
    for _ in range(random.randint(1, 4)):
        parts += [random.choice(NUMBERS), random.choice(BETWEEN)]
    if random.random() < 0.7:
        parts.pop()
    if random.random() < 0.3:
        parts.insert(random.randint(0, len(parts)), random.choice(STRAY))
    return "".join(parts)


def number_or_refusal(read, typed):
    try:
        return read(typed)
    except ValueError as refusal:
        return str(refusal)


def test_sums():
    random = Random(0)
    typings = [*EDGES, *(random_typing(random) for _ in range(4000))]
    assert_same(
        ([name, typed], number_or_refusal(read, typed))
        for typed in typings
        for name, read in READERS.items()
    )


def random_values(random, profile):
    """A saved score's values, some of them then typed over."""
    values = form_values(random_tally(random, profile), profile) if random.random() < 0.8 else {}
    counts = [name + more for name, _ in counted_kinds(profile) for more in ("", ".more")]
    for names in (counts, ["melded", "leftover", "base", "count", "total", "adjustment"]):
        for name in random.sample(names, random.randint(0, 2)):
            values[name] = random.choice(BOXES if random.random() < 0.85 else SLIPS)
    others = {
        "kind": ["itemised", "base_and_count", "total"],
        "partial": ["on", "on", ""],
        "note": [" ", " Misdeal "],
        "melded.cards": ["", "[", "7", '[["3", 7, 5, "Threes"]]'],
    }
    return values | {k: random.choice(v) for k, v in others.items() if random.random() < 0.2}


def reading_of(profile, values):
    form = TallyForm(values, profile)
    tally = form.tally if form.is_valid() else None
    # The phone reads what was counted even when a bonus leaves the cards no line.
    profile = profile.changed({f"bonuses.{b.key}.replaces_score": False for b in profile.bonuses})
    lines = ScoreBreakdown(profile, tally, rules.score(profile, tally), []).lines if tally else []
    boxes = [name for name, field in form.fields.items() if isinstance(field, SumField)]
    return {
        "tally": tally and tally.as_dict(),
        "problems": form.problems,
        "invalid": [name for name in form.errors if name in form.fields],
        "numbers": {n: form.cleaned_data[n] for n in boxes if form.cleaned_data.get(n) is not None},
        "counted": {line.key: cards for line, cards in lines if cards},
    }


def test_the_entry_form():
    cases = []
    for random in map(Random, range(150)):
        profile = random_profile(random)
        for values in (random_values(random, profile) for _ in range(8)):
            cases.append((["readTally", for_phone(profile), values], reading_of(profile, values)))
    assert_same(cases)
    for part in ("tally", "problems", "counted"):
        assert sum(bool(reading[part]) for _, reading in cases) > 100
