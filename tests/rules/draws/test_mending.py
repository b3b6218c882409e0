from dataclasses import replace
from functools import cache
from random import Random

import pytest

from rules.draws import Format, Seating, draw, mend
from tests.rules.draws.counting import (
    everyone_in,
    meetings,
    partnerships,
    repeats,
    shapes,
    sitting_out_spread,
    table_of,
)


@cache
def drawn(count, games=4):
    return draw(range(count), games)


def changed_tables(before, after):
    old, new = ({t.number: set(map(frozenset, t.sides)) for t in g.tables} for g in (before, after))
    return {number for number in {*old, *new} if old.get(number) != new.get(number)}


@pytest.mark.parametrize("form", [Format.ROTATING, Format.PAIRS, Format.SINGLES])
@pytest.mark.parametrize(("size", "sit_out"), [(4, True), (4, False), (6, True), (6, False)])
@pytest.mark.slow
def test_a_leaver_or_a_latecomer_changes_at_most_two_tables(form, size, sit_out):
    chance, seating = Random(size), Seating(form, size, sit_out=sit_out)
    here = list(range(25))
    night = draw(here, 2, seating)
    for step, comes in enumerate([0] * 7 + [1, 0, 0, 0] + [1] * 8):
        here = [*here, 100 + step] if comes else chance.sample(here, len(here) - 1)
        before, night = night, mend(night, here, seating)
        for old, new in zip(before, night, strict=True):
            assert everyone_in(new) == sorted(here)
            assert len(changed_tables(old, new)) <= 2
            assert len(new.out) < size if sit_out else not new.out
            assert all(len(table.sides) > 1 for table in new.tables)


@pytest.mark.parametrize("count", [20, 21, 22, 23])
def test_sitting_out_stays_fair_and_partners_new(count):
    first, *rest = drawn(count)
    for here in ([*range(count), 99], range(1, count), range(count - 1)):
        night = [first, *mend(rest, here, Seating(), played=[first])]
        assert sitting_out_spread(night, here) <= 1
        assert repeats(partnerships(night)) == 0
        assert not any(99 in game.out for game in night)
        assert {shape for game in night for shape in shapes(game)} == {(2, 2)}


def test_a_substitute_takes_over_every_place():
    night = mend(drawn(21), [*range(20), 99], Seating())
    for old, new in zip(drawn(21), night, strict=True):
        assert [table_of(new, p) for p in (*range(20), 99)] == [table_of(old, p) for p in range(21)]
        assert len(changed_tables(old, new)) <= 1


def test_a_substitute_joins_the_partner_who_stays():
    seating = Seating(Format.PAIRS, pairs=[(0, 1)])
    before = draw(range(12), 3, seating)
    after = mend(before, [*range(1, 12), 99], replace(seating, pairs=[]))
    assert partnerships(after)[1, 99] == 3
    assert [table_of(game, 99) for game in after] == [table_of(game, 0) for game in before]


def test_someone_who_missed_a_game_does_not_sit_out_the_next_for_a_leaver():
    first, second = drawn(20, 2)
    leaver, late, *_ = second.tables[0].players
    missed = first.renamed({late: 99})
    [after] = mend([second], set(range(20)) - {leaver}, Seating(), played=[missed])
    assert late not in after.out
    assert len(changed_tables(second, after)) == 2


def test_four_latecomers_make_a_table_and_move_nobody():
    [before] = drawn(20, 1)
    [after] = mend([before], range(24), Seating())
    assert changed_tables(before, after) == {6}


def test_those_placed_by_hand_stay_when_their_table_loses_a_player():
    [before] = drawn(20, 1)
    leaver, stays, *_ = before.tables[2].players
    here = set(range(20)) - {leaver}
    [after] = mend([replace(before, by_hand=frozenset([stays]))], here, Seating())
    assert (table_of(after, stays), len(changed_tables(before, after))) == (3, 2)


def test_a_latecomer_gets_a_kept_table_or_is_kept_apart():
    here = [*range(29), 99]
    assert {table_of(g, 99) for g in mend(drawn(29), here, Seating(keep={99: 7}))} == {7}
    apart = [(player, 99) for player in range(4)]
    assert not set(apart) & set(meetings(mend(drawn(29), here, Seating(apart=apart))))
