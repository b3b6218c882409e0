from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rules.draws import DrawError, Format, Seating, Sitting, Table, draw
from rules.draws.fields import finite_field
from tests.rules.draws.counting import (
    everyone_in,
    meetings,
    partnerships,
    repeats,
    shapes,
    sitting_out_spread,
    table_of,
)


def players(count):
    return list(range(1, count + 1))


@pytest.mark.parametrize(
    ("count", "games", "least"),
    [
        (16, 5, 0),
        (24, 6, 0),
        (24, 12, 12 * 6 * 6 - 276),  # Meetings, less the pairs that there are.
        (40, 8, 0),
        (100, 6, 0),
        (20, 5, 0),
        (24, 7, 0),
        (28, 9, 0),
        (32, 9, 0),
        (40, 13, 0),
        (64, 21, 0),
        (400, 30, 0),
    ],
)
@pytest.mark.slow
def test_table_mates_repeat_as_little_as_can_be(count, games, least):
    for seed in (0, 41):
        night = draw(players(count), games, seed=seed)
        assert [everyone_in(game) for game in night] == [players(count)] * games
        assert repeats(meetings(night)) == least
        assert repeats(partnerships(night)) == 0


@pytest.mark.parametrize(
    ("count", "games"), [(4, 3), (5, 5), (6, 7), (7, 10), (8, 7), (13, 13), (14, 15), (28, 27)]
)
@pytest.mark.slow
def test_no_partner_comes_twice_until_there_is_none_left(count, games):
    night = draw(players(count), games)
    assert repeats(partnerships(night)) == 0
    for so_far in range(1, games + 1):
        assert sitting_out_spread(night[:so_far], players(count)) <= 1


@pytest.mark.parametrize(("count", "games"), [(12, 3), (13, 3), (12, 4), (14, 4)])
def test_in_a_small_room_nobody_shares_a_table_more_than_twice(count, games):
    for seed in (0, 1, 41):
        night = draw(players(count), games, seed=seed)
        assert max(meetings(night).values()) == 2
        assert repeats(partnerships(night)) == 0


@pytest.mark.parametrize(("count", "games"), [(5, 5), (8, 7), (9, 9), (12, 11)])
@pytest.mark.slow
def test_in_a_full_rotation_everyone_opposes_everyone(count, games):
    for seed in (0, 41):
        night = draw(players(count), games, seed=seed)
        assert len(meetings(night) - partnerships(night)) == count * (count - 1) // 2


@pytest.mark.parametrize(
    ("count", "games", "form"), [(8, 5, "rotating"), (16, 5, "rotating"), (12, 4, "pairs")]
)
def test_two_players_are_kept_apart(count, games, form):
    seating = Seating(Format(form), apart=[(1, 2), (5, 1)])
    first = draw(players(count), games, seating, seed=3)
    for night in (first, draw(players(count), games - 1, seating, played=first[:1])):
        assert not {(1, 2), (1, 5)} & set(meetings(night))


@pytest.mark.parametrize(
    ("count", "games", "size", "most"), [(8, 6, 4, 3), (9, 6, 4, 3), (12, 6, 6, 4)]
)
def test_a_long_night_keeps_no_two_together(count, games, size, most):
    assert max(meetings(draw(players(count), games, Seating(table_size=size))).values()) <= most


def test_partners_who_must_repeat_do_so_evenly():
    assert set(partnerships(draw(players(8), 14)).values()) == {2}


def test_a_seed_gives_one_draw_whatever_the_order_of_the_roster():
    night = draw(players(13), 3, seed=5)
    assert draw(players(13)[::-1], 3, seed=5) == night != draw(players(13), 3, seed=6)


@pytest.mark.parametrize(
    ("count", "seating", "expected"),
    [
        (11, Seating(), [(2, 2), (2, 2)]),
        (9, Seating(sit_out=False), [(2, 2), (2, 3)]),
        (10, Seating(sit_out=False), [(2, 2), (2, 2, 2)]),
        (10, Seating(sit_out=False, side_size=3), [(2, 2), (3, 3)]),
        (7, Seating(sit_out=False), [(1, 1, 1), (2, 2)]),
        (13, Seating(table_size=6), [(2, 2, 2), (2, 2, 2)]),
        (13, Seating(table_size=6, sit_out=False), [(1, 1, 1), (2, 2), (2, 2, 2)]),
        (8, Seating(table_size=6, sit_out=False), [(2, 2), (2, 2)]),
        (9, Seating(Format.SINGLES, sit_out=False), [(1,) * 4, (1,) * 5]),
        (10, Seating(Format.PAIRS, sit_out=False), [(2, 2), (2, 2, 2)]),
        (7, Seating(Format.PAIRS), [(1, 2), (2, 2)]),
    ],
)
def test_the_sizes_of_tables_and_sides(count, seating, expected):
    assert [shapes(game) for game in draw(players(count), 2, seating)] == [expected] * 2


def test_players_take_turns_at_the_table_of_three():
    night = draw(players(19), 4, Seating(sit_out=False))
    alone = [p for game in night for t in game.tables if len(t.sides) == 3 for p in t.players]
    assert len(set(alone)) == 12


def test_tables_of_six_need_not_repeat():
    assert repeats(meetings(draw(players(42), 7, Seating(table_size=6)))) == 0


@pytest.mark.parametrize(("count", "games"), [(24, 5), (18, 4), (25, 4)])
def test_at_tables_of_six_nobody_meets_a_third_time_to_save_others_a_second(count, games):
    night = draw(players(count), games, Seating(table_size=6))
    assert max(meetings(night).values()) == 2
    assert repeats(partnerships(night)) == 0


def test_fixed_pairs_meet_every_other_pair_once():
    asked = [(1, 14), (2, 13)]
    night = draw(players(14), 7, Seating(Format.PAIRS, pairs=asked))
    pairs = partnerships(night)
    assert list(pairs.values()) == [6] * 7
    assert set(asked) <= set(pairs)
    assert {times for pair, times in meetings(night).items() if pair not in pairs} == {1}


def test_pairs_drawn_by_lot_stay_together_when_the_rest_is_drawn_again():
    first = draw(players(8), 1, Seating(Format.PAIRS))
    rest = draw(players(10), 2, Seating(Format.PAIRS, sit_out=False), played=first, seed=9)
    assert set(partnerships(rest)) == {*partnerships(first), (9, 10)}


def test_players_keep_their_tables_at_no_cost():
    keep = {3: 1, 8: 4, 20: 9}
    night = draw(players(24), 5, Seating(keep=keep))
    assert [{p: table_of(game, p) for p in keep} for game in night] == [keep] * 5
    assert [table.number for table in night[0].tables] == [1, 2, 3, 4, 5, 9]
    assert repeats(meetings(night)) == 0


@pytest.mark.parametrize(("count", "games"), [(16, 5), (24, 6), (12, 3)])
def test_last_weeks_partners_are_avoided_at_no_cost(count, games):
    last_week = draw(players(count), games)
    night = draw(players(count), games, last_partners=partnerships(last_week))
    assert not partnerships(night) & partnerships(last_week)
    assert repeats(meetings(night)) == repeats(meetings(last_week))


def test_last_weeks_partners_give_way_to_tonights():
    night = draw(players(4), 3, last_partners=[(1, 2), (3, 1)])
    assert repeats(partnerships(night)) == 0


def test_a_late_arrival_and_an_early_leaver_are_drawn_around_what_was_played():
    first, second, *_ = draw(players(13), 4)
    leaver = second.tables[0].players[0]
    here = [player for player in players(14) if player != leaver]
    rest = draw(here, 3, played=[first])
    assert [everyone_in(game) for game in rest] == [here] * 3
    assert repeats(partnerships([first, *rest])) == 0
    assert sitting_out_spread([first, *rest], here) == 1
    assert not any(14 in game.out for game in rest)


LAST_GAME = Sitting(
    (
        Table(1, ((1, 2), (3, 4)), (900, 100)),
        Table(2, ((5, 6), (7, 8)), (-50, 100)),
        Table(3, ((9, 10), (11, 12)), (900, 100)),
    )
)


def moved_up(here, last=LAST_GAME, **settings):
    [game] = draw(here, 2, Seating(Format.MOVE_UP, **settings), played=[last])
    return game, [set(table.players) for table in game.tables]


def test_winners_move_up_and_change_partners():
    game, tables = moved_up(players(12))
    assert tables == [{1, 2, 7, 8}, {5, 6, 9, 10}, {11, 12, 3, 4}]
    assert repeats(partnerships([LAST_GAME, game])) == 0


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"apart": [(1, 8)]}, [{1, 2, 7, 5}, {8, 6, 9, 10}, {11, 12, 3, 4}]),
        ({"apart": [(1, 8), (1, 5)]}, [{1, 2, 7, 6}, {5, 8, 9, 10}, {11, 12, 3, 4}]),
        ({"apart": [(1, 8)], "keep": {8: 1}}, [{5, 2, 7, 8}, {1, 6, 9, 10}, {11, 12, 3, 4}]),
        ({"apart": [(1, 8)], "pairs": [(1, 2)]}, [{1, 2, 5, 6}, {7, 8, 9, 10}, {11, 12, 3, 4}]),
    ],
)
def test_on_the_ladder_one_of_two_kept_apart_goes_to_the_nearest_other_seat(settings, expected):
    assert moved_up(players(12), **settings)[1] == expected


def test_fixed_pairs_move_up_together():
    game, tables = moved_up(players(12), pairs=[(1, 2)])
    assert tables == [{1, 2, 7, 8}, {5, 6, 9, 10}, {11, 12, 3, 4}]
    assert set(partnerships([game])) == set(partnerships([LAST_GAME]))


def test_on_the_ladder_a_newcomer_takes_a_leavers_place_and_a_kept_table_holds():
    _, tables = moved_up([*players(11), 13], keep={7: 2})
    assert tables == [{1, 2, 8, 5}, {7, 6, 9, 10}, {11, 13, 3, 4}]


def test_nobody_moves_up_without_a_result():
    last = Sitting((replace(LAST_GAME.tables[0], totals=None),))
    with pytest.raises(DrawError, match="Table 1 has no result"):
        moved_up(players(4), last)


@pytest.mark.slow
def test_any_night_seats_everyone_once():
    chance = Random(17)
    for seed in range(120):
        here = chance.sample(range(100), chance.randint(8, 19))
        seating = Seating(
            chance.choice(list(Format)),
            table_size=chance.choice([4, 6]),
            side_size=chance.choice([2, 3]),
            sit_out=chance.random() < 0.5,
            pairs=[(here[0], here[1])] * chance.randint(0, 1),
            keep={here[0]: chance.randint(1, 6)},
        )
        [first] = draw(here, 1, seating, seed=seed)
        scored = [
            replace(t, totals=tuple(chance.choices([0, 5], k=len(t.sides)))) for t in first.tables
        ]
        played = [replace(first, tables=tuple(scored))]
        second = draw(here, 1, seating, played=played, seed=seed)[0]
        assert sitting_out_spread([first, second], here) <= 1
        here = here[: len(here) - chance.randint(0, 2)] + [100, 101][: chance.randint(0, 2)]
        rest = draw(here, 2, seating, played=played, seed=seed)
        assert everyone_in(rest[0]) == sorted(here)
        for game in rest:
            assert max(Counter(table.number for table in game.tables).values()) == 1
        for game in (first, second, *rest):
            assert table_of(game, here[0]) in (seating.keep[here[0]], None)


@pytest.mark.parametrize(
    ("here", "games", "seating", "message"),
    [
        (range(10**9), 3, None, "at most 400 players"),
        (range(8), 31, None, "at most 30 games"),
        (range(8), 0, None, "at least one game"),
        (range(3), 1, None, "needs 4 players, and 3 are here"),
        ([], 1, Seating(Format.PAIRS, sit_out=False), "0 are here"),
        ([1, 2, 3, 3], 1, None, "listed twice"),
        (range(8), 1, Seating(table_size=5), "of four or six"),
        (range(8), 1, Seating(keep=dict.fromkeys(range(5), 2)), "keep table 2 than it has seats"),
        (range(8), 1, Seating(keep={0: 1, 1: 2, 2: 3}), "keep 3 different tables"),
        (range(8), 1, Seating(Format.PAIRS, pairs=[(0, 1), (1, 2)]), "two fixed pairs"),
        (range(8), 1, Seating(Format.PAIRS, pairs=[(0, 1)], keep={0: 1, 1: 2}), "Partners can't"),
    ],
)
def test_what_cannot_be_drawn_is_refused(here, games, seating, message):
    with pytest.raises(DrawError, match=message):
        draw(here, games, seating)


@pytest.mark.parametrize("order", [2, 7, 8, 9])
def test_a_field_multiplies_out_sums(order):
    field = finite_field(order)
    for a, b, c in product(range(order), repeat=3):
        assert field.multiply(a, field.add(b, c)) == field.add(
            field.multiply(a, b), field.multiply(a, c)
        )
