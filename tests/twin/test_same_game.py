"""Two copies of a game come to the same on the phone and on the site, and lose nothing."""

import pytest

from rules import Tally
from rules.same_game import Copy, Ending, disputes, may_have_parted, merged
from tests.twin.phone import assert_same, plain

SLOTS = [(1, 0), (1, 1), (2, 0)]
ENDINGS = [
    *[Ending()] * 3,
    Ending("ended", ended_with=((1,), (1,))),
    Ending("ended", ended_with=((1, 2), (1,))),
    Ending("abandoned"),
    Ending(rounds_dealt=2, play_off_from=2),
]


def versions(*totals):
    return [total and Tally(total=total) for total in totals]


def any_copy(dice):
    held = (dice.choices([None, 10, 10, 20, 30], k=dice.choice([0, 1, 1, 2, 3])) for _ in SLOTS)
    scores = {slot: versions(*some) for slot, some in zip(SLOTS, held, strict=True) if some}
    return Copy(scores, dice.choice(ENDINGS))


def for_phone(copy):
    scores = {f"{number}/{side}": some for (number, side), some in copy.scores.items()}
    return plain({"scores": scores, "ending": copy.ending._asdict()})


@pytest.mark.parametrize(
    ("ours", "theirs", "holds"),
    [
        ([10], [10, 20], 20),
        ([10, 20], [10], 20),
        ([10, 20], [10, 20, 10], 10),
        ([10, 20, 10], [10, 20], 10),
        ([10], [10, None], None),
        ([10], [20], "ask"),
        ([10, 20], [10, 30, 40], "ask"),
        ([10], [None], "ask"),
    ],
)
def test_a_score_is_later_only_if_its_copy_has_seen_the_others(ours, theirs, holds):
    one, other = (Copy({(1, 0): versions(*totals)}) for totals in (ours, theirs))
    tally = merged(one, other).holds((1, 0))
    assert ("ask" if disputes(one, other) else tally and tally.total) == holds


def test_any_two_copies(dice):
    cases = []
    for _ in range(1500):
        ours, theirs, theirs_is_right = any_copy(dice), any_copy(dice), dice.random() < 0.5
        both = merged(ours, theirs, theirs_is_right=theirs_is_right)
        for slot, own in ours.scores.items():
            assert both.scores[slot][: len(own)] == own
        for slot, other in theirs.scores.items():
            assert all(tally in both.scores[slot] for tally in other if tally)
        assert (merged(both, theirs), disputes(both, theirs).slots) == (both, [])

        slots, ending = disputes(ours, theirs)
        found = {"slots": [f"{number}/{side}" for number, side in slots], "ending": ending}
        sent = [for_phone(ours), for_phone(theirs)]
        cases += [
            (["disputes", *sent], found),
            (["merged", *sent, theirs_is_right], for_phone(both)),
        ]
    assert_same(cases)


@pytest.mark.parametrize(
    ("unsent", "played_to", "is_in_doubt"),
    [
        ([(1, 0), (1, 1)], 1, False),
        ([(1, 0), (2, 0), (3, 0)], 3, False),
        ([(1, 0), (1, 1)], 2, True),
        ([(1, 0), (1, 1), (2, 0)], 1, True),
        ([], 4, False),
    ],
)
def test_a_clash_is_in_doubt_if_a_whole_table_was_scored_and_either_played_on(
    unsent, played_to, is_in_doubt
):
    assert may_have_parted(1, unsent, played_to) is is_in_doubt
