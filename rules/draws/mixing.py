"""Seats games so that players meet as many others as they can."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations
from random import Random

from rules.draws.designs import round_robin, straight_lines
from rules.draws.problem import Groups, Problem, Row, seat_everyone, shuffled
from rules.draws.search import KEPT_APART, LAST_PARTNER, SAME_PARTNER, SAME_TABLE, Search
from rules.draws.symmetry import turning_games

# The most steps for one search. A small night gets fewer, and several fresh starts.
STEPS = 280_000
STEPS_FOR_A_SEAT = 1_000
MAX_STARTS = 12
RENAMINGS = 6_000
# The most tables in a room that counts as small.
SMALL_ROOM = 12


def mix(problem: Problem, chance: Random) -> list[Row]:
    """Returns the best seats found for each game."""
    if problem.played:
        search = _best_of_starts(problem, chance)
    else:
        # Before any game, players are alike but for their names. So the pattern is found apart
        # from the seed, which only says who is who, and no seed is unlucky.
        layouts = [replace(layout, keep={}) for layout in problem.layouts]
        plain = Problem(problem.players, problem.table_size, layouts)
        pattern = _best_pattern(plain, Random(0))
        names = _names(problem, pattern, chance)
        wishes = plain.groups([[names[player] for player in row] for row in pattern.rows])
        search = _start(problem, wishes, chance)
        if search.cost // SAME_TABLE > pattern.cost // SAME_TABLE:
            _improve(search, _steps(problem) // 4, chance)
    if problem.last_partners:
        search.reduce(LAST_PARTNER, _steps(problem) // 6, chance)
    return search.rows


def _steps(problem: Problem) -> int:
    # A step takes longer at a larger table.
    most = STEPS * 4 // max(4, problem.table_size)
    return min(most, STEPS_FOR_A_SEAT * sum(layout.seats for layout in problem.layouts))


def _improve(search: Search, steps: int, chance: Random) -> Search:
    search.reduce(KEPT_APART, steps // 16, chance)
    search.reduce(SAME_PARTNER, steps // 2, chance)
    search.reduce(SAME_TABLE, steps, chance)
    return search


def _start(problem: Problem, wishes: Sequence[Groups], chance: Random) -> Search:
    return Search(problem, seat_everyone(problem, wishes, chance))


def _best_of_starts(problem: Problem, chance: Random) -> Search:
    """Searches from random seats, and in a long night from several.

    There few partners are left to swap to, and each start fixes who sits out when.
    """
    steps = _steps(problem)
    starts = min(STEPS // max(steps, 1), MAX_STARTS) if problem.is_long else 1
    best = _improve(_with_new_partners(problem, chance), steps // starts, chance)
    for _ in range(2 * (starts - 1)):
        if not best.has(SAME_TABLE):
            break
        other = _improve(_with_new_partners(problem, chance), steps // starts, chance)
        best = min(best, other, key=lambda search: search.cost)
    return best


def _with_new_partners(problem: Problem, chance: Random) -> Search:
    steps = _steps(problem)
    best = _start(problem, [], chance)
    best.reduce(SAME_PARTNER, steps // 6, chance)
    for _ in range(MAX_STARTS if problem.is_long else 0):
        if not best.has(SAME_PARTNER):
            break
        other = _start(problem, [], chance)
        other.reduce(SAME_PARTNER, steps // (2 * MAX_STARTS), chance)
        best = min(best, other, key=lambda search: search.cost)
    return best


def _best_pattern(problem: Problem, chance: Random) -> Search:
    """Tries each way to start a night, until one can't be beaten, and returns the best."""
    found = []
    for search in _patterns(problem, chance):
        found.append(search)
        if not search.has(SAME_TABLE):
            break
    best = min(found, key=lambda search: search.cost)
    if best.has(SAME_PARTNER) and problem.layouts[0].shapes[0][0] == 2:
        found.append(
            _improve(_start(problem, _all_partners(problem), chance), _steps(problem) // 2, chance)
        )
    return min(found, key=lambda search: search.cost)


def _patterns(problem: Problem, chance: Random) -> Iterator[Search]:
    tables, size, games = len(problem.layouts[0].tables), problem.table_size, len(problem.layouts)
    if size == 2:
        design = round_robin(problem.players) * games
    else:
        design = straight_lines(tables, size, games)
        # A search from random seats is enough until a player meets about half of the others.
        if len(design) < games and 2 * games * (size - 1) > problem.players:
            design = turning_games(tables, size, games, to_beat=len(design)) or design
    if design:
        yield _improve(_start(problem, design, chance), _steps(problem), chance)
    # In a large room, random seats can't catch up with a design that has most of the games.
    if tables <= SMALL_ROOM or 4 * len(design) < 3 * games:
        yield _best_of_starts(problem, chance)


def _all_partners(problem: Problem) -> list[Groups]:
    """Returns games in which everyone partners everyone in turn."""
    sides = problem.table_size // 2
    games = [
        [list(chain(*pairs[first : first + sides])) for first in range(0, len(pairs), sides)]
        for pairs in round_robin(problem.players)
    ]
    return games * len(problem.layouts)


def _names(problem: Problem, pattern: Search, chance: Random) -> list[int]:
    """Says which player takes each place in a pattern.

    Those who are kept apart, or keep different tables, get places that don't meet, and last week's
    partners get places that aren't partners, as far as swapping two names at a time can find them.
    """
    keep, met, partnered = problem.layouts[0].keep, pattern.met.times, pattern.partnered.times
    wishes = [
        *(
            (a, b, SAME_TABLE if keep[a] != keep[b] else -SAME_TABLE, met)
            for a, b in combinations(keep, 2)
        ),
        *((a, b, KEPT_APART, met) for a, b in problem.apart),
        *((a, b, LAST_PARTNER, partnered) for a, b in problem.last_partners),
    ]
    wanted: list[list[tuple[int, int, list[list[int]]]]] = [[] for _ in range(problem.players)]
    for a, b, cost, times in wishes:
        wanted[a].append((b, cost, times))
        wanted[b].append((a, cost, times))
    places = shuffled(range(problem.players), chance)

    def cost_of(player: int) -> int:
        place = places[player]
        return sum(cost * times[place][places[other]] for other, cost, times in wanted[player])

    for _ in range(RENAMINGS if any(wanted) else 0):
        a, b = chance.randrange(problem.players), chance.randrange(problem.players)
        if before := cost_of(a) + cost_of(b):
            places[a], places[b] = places[b], places[a]
            if cost_of(a) + cost_of(b) > before:
                places[a], places[b] = places[b], places[a]
    return sorted(range(problem.players), key=places.__getitem__)
