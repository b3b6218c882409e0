"""Winners move up: the next game's tables, from the last one's results."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product
from random import Random

from rules.draws.problem import Pair, Problem, Row, seat_everyone, shuffled
from rules.draws.search import LAST_PARTNER, SAME_PARTNER, Search
from rules.draws.seating import DrawError, Sitting

STEPS_FOR_A_SEAT = 100


def ladder(last: Sitting, chance: Random) -> list[int]:
    """Lists a game's players in their new order, from the top table down.

    Winners go up one table, and the others stay. At the top the winners stay, and the side that
    came last goes to the bottom. Chance settles a tie, as a cut of the cards would.
    """
    tables = sorted(last.tables, key=lambda table: table.number)
    # By the table that a side goes to, and then those who were there before those who come.
    places: list[tuple[tuple[int, int], tuple[int, ...]]] = []
    for index, table in enumerate(tables):
        if table.totals is None:
            raise DrawError(f"Table {table.number} has no result yet, so nobody can move up.")
        results = shuffled(list(zip(table.totals, table.sides, strict=True)), chance)
        results.sort(key=lambda result: -result[0])
        for rank, (_, side) in enumerate(results):
            if index and rank == 0:
                places.append(((index - 1, 1), side))
            elif not index and rank == len(results) - 1:
                places.append(((len(tables) - 1, 1), side))
            else:
                places.append(((index, 0), side))
    return [player for _, side in sorted(places, key=lambda place: place[0]) for player in side]


def move_up(problem: Problem, order: Sequence[int | None], chance: Random) -> Row:
    """Seats one game in a ladder's order, with new partners at each table.

    Whoever comes in takes the place of someone who has left (None) or now sits out.
    """
    [layout] = problem.layouts
    [playing] = seat_everyone(problem, [], chance)
    moving = [player for player in playing if player not in layout.keep]
    coming_in = (player for player in moving if player not in order)
    places = [p if p in playing else next(coming_in, None) for p in order]
    queue = iter([p for p in [*places, *coming_in] if p is not None and p not in layout.keep])
    tables = {}
    for index in sorted(range(len(layout.tables)), key=layout.numbers.__getitem__):
        staying = [player for player in playing if layout.keep.get(player) == index]
        tables[index] = [*staying, *islice(queue, len(layout.tables[index]) - len(staying))]
    table_of = {player: index for index in tables for player in tables[index]}
    _keep_apart(table_of, problem.apart, layout.keep)
    keep = dict(sorted(table_of.items(), key=lambda place: place[1]))
    search = Search(replace(problem, layouts=[replace(layout, keep=keep)]), [list(keep)])
    for fault in (SAME_PARTNER, LAST_PARTNER):
        search.reduce(fault, STEPS_FOR_A_SEAT * layout.seats, chance)
    return search.rows[0]


def _keep_apart(table_of: dict[int, int], apart: Collection[Pair], kept: Collection[int]) -> None:
    """Parts any two who must not meet, by the shortest swap on the ladder that does it.

    `table_of` is in the ladder's order. Those who have `kept` a table don't move.
    """

    def meetings(tables: Mapping[int, int]) -> list[Pair]:
        return [(a, b) for a, b in apart if a in tables and tables[a] == tables.get(b)]

    rung = {player: n for n, player in enumerate(table_of) if player not in kept}
    for pair in meetings(table_of):
        before = set(meetings(table_of))
        swaps = product(rung.keys() & pair, rung) if pair in before else ()
        for one, other in sorted(swaps, key=lambda swap: abs(rung[swap[0]] - rung[swap[1]])):
            swapped = {one: table_of[other], other: table_of[one]}
            if set(meetings(table_of | swapped)) <= before - {pair}:
                table_of.update(swapped)
                break
