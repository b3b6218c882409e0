"""Games in which no two players meet twice, built by formula. Players count from 0."""

from rules.draws.fields import finite_field
from rules.draws.problem import Groups


def round_robin(players: int) -> list[Groups]:
    """Pairs everyone with everyone once, by turning a circle. Of an odd number, one rests."""
    circle = players - 1 + players % 2
    return [
        [[(turn + n) % circle, (turn - n) % circle] for n in range(1, circle // 2 + 1)]
        + ([] if players % 2 else [[turn, circle]])
        for turn in range(circle)
    ]


def straight_lines(tables: int, size: int, games: int) -> list[Groups]:
    """Seats up to that many games, if the number of tables is a power of a prime.

    The players stand in `size` columns. A table is a straight line across them, in a finite field,
    and a game is all the lines of one slope. After those, each column plays among itself.
    """
    if tables == 1:
        return [[list(range(size))]]
    field = finite_field(tables)
    if not field or tables < size:
        return []
    design = []
    for slope in range(min(tables, games)):
        rises = [field.multiply(slope, column) for column in range(size)]
        design.append(
            [
                [column * tables + field.add(start, rise) for column, rise in enumerate(rises)]
                for start in range(tables)
            ]
        )
    if tables % size == 0 and games > tables:
        one_game = [[list(range(first, first + size)) for first in range(0, tables, size)]]
        for game in straight_lines(tables // size, size, games - tables) or one_game:
            design.append(
                [[column * tables + p for p in group] for column in range(size) for group in game]
            )
    return design
