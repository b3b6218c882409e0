"""Draws a night, or the rest of one, for players known by any whole numbers."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, combinations
from random import Random

from rules.draws.layout import Layout, lay_out, table_size
from rules.draws.mixing import mix
from rules.draws.moving_up import ladder, move_up
from rules.draws.problem import Pair, Problem, Row
from rules.draws.seating import DrawError, Format, Seating, Sitting, Table

MAX_PLAYERS = 400
MAX_GAMES = 30

# Those who move as one: a player, or a fixed pair. A `Problem` knows each by its index.
Entrant = tuple[int, ...]


def draw(
    players: Collection[int],
    games: int,
    seating: Seating | None = None,
    *,
    played: Sequence[Sitting] = (),
    last_partners: Iterable[Pair] = (),
    seed: int = 0,
) -> list[Sitting]:
    """Seats the players who are here now for that many more games, or raises DrawError.

    `played` are the night's earlier games. When winners move up only one game is returned, since
    the next depends on it.
    """
    seating = seating or Seating()
    _check(players, games, len(played), seating)
    chance, last_partners = Random(seed), list(last_partners)
    if seating.keeps_pairs:
        entrants = fixed_pairs(sorted(players), seating, played, last_partners, chance)
    else:
        entrants = [(player,) for player in sorted(players)]
    index = {player: n for n, entrant in enumerate(entrants) for player in entrant}
    moves_up = seating.format == Format.MOVE_UP
    layout = _layout(index, seating)
    problem = _problem(index, seating, [layout] * (1 if moves_up else games), played, last_partners)
    if moves_up and played:
        order = [index.get(player) for player in ladder(played[-1], chance)]
        once = [n for place, n in enumerate(order) if n is None or n not in order[:place]]
        rows = [move_up(problem, once, chance)]
    else:
        rows = mix(problem, chance)
    return [_sitting(players, entrants, layout, row) for row in rows]


def _check(players: Collection[int], games: int, played: int, seating: Seating) -> None:
    if len(players) > MAX_PLAYERS:
        raise DrawError(f"A night has at most {MAX_PLAYERS} players, not {len(players):,}.")
    if games + played > MAX_GAMES:
        raise DrawError(f"A night has at most {MAX_GAMES} games, not {games + played:,}.")
    if games < 1:
        raise DrawError("A draw needs at least one game.")
    if seating.table_size not in (4, 6) or seating.side_size not in (2, 3):
        raise DrawError("Tables are of four or six, and sides of two or three.")
    if len(set(players)) < len(players):
        raise DrawError("A player is listed twice.")
    if len(set(chain(*seating.pairs))) < 2 * len(seating.pairs):
        raise DrawError("A player is in two fixed pairs.")


def fixed_pairs(
    players: Sequence[int],
    seating: Seating,
    so_far: Sequence[Sitting],
    last_partners: Iterable[Pair],
    chance: Random,
) -> list[Entrant]:
    """Pairs the players as asked, or else as they last played, or else by lot."""
    earlier = [side for game in reversed(so_far) for table in game.tables for side in table.sides]
    entrants: list[Entrant] = []
    alone = set(players)
    for side in (*seating.pairs, *earlier):
        if len(side) == 2 and alone.issuperset(side):
            entrants.append(tuple(side))
            alone.difference_update(side)
    rest, count = sorted(alone), len(alone) // 2
    if count:
        layout = Layout(range(len(rest)), [(2,)] * count, range(count), {})
        index = {player: n for n, player in enumerate(rest)}
        avoided = _among(last_partners, index), _among(seating.apart, index)
        lot = Problem(len(rest), 2, [layout], last_partners=avoided[0], apart=avoided[1])
        [row] = mix(lot, chance)
        entrants += [(rest[a], rest[b]) for a, b in zip(row[::2], row[1::2], strict=True)]
        alone.difference_update(rest[n] for n in row)
    return entrants + [(player,) for player in alone]


def _layout(index: Mapping[int, int], seating: Seating) -> Layout:
    keep: dict[int, int] = {}
    for player, number in sorted(seating.keep.items()):
        if player in index and keep.setdefault(index[player], number) != number:
            raise DrawError(f"Partners can't keep both table {keep[index[player]]} and {number}.")
    layout = lay_out(sorted(set(index.values())), seating, keep)
    if not layout.seats:
        here = "1 is" if len(index) == 1 else f"{len(index)} are"
        raise DrawError(f"A table needs {seating.table_size} players, and {here} here.")
    return layout


def _problem(
    index: Mapping[int, int],
    seating: Seating,
    layouts: Sequence[Layout],
    so_far: Sequence[Sitting],
    last_partners: Iterable[Pair],
) -> Problem:
    """Counts who has met, partnered, played and sat out so far."""

    def here(players: Iterable[int]) -> list[int]:
        return sorted({index[player] for player in players if player in index})

    count, apart = len(set(index.values())), _among(seating.apart, index)
    problem = Problem(count, table_size(seating), layouts, apart=apart)
    for sitting in so_far:
        problem.sat_out.update(here(sitting.out))
        for table in sitting.tables:
            size = len(table.sides if seating.keeps_pairs else table.players)
            odd = [] if size == problem.table_size else [problem.odd_table]
            problem.played.update(here(table.players))
            problem.met.update(combinations(here(table.players) + odd, 2))
            for side in table.sides:
                problem.partnered.update(combinations(here(side), 2))
    if seating.keeps_pairs or seating.format == Format.SINGLES:
        return problem
    return replace(problem, last_partners=_among(last_partners, index))


def _among(pairs: Iterable[Pair], index: Mapping[int, int]) -> list[Pair]:
    """Returns the pairs who are both here, once each and by index."""
    found = [(index[a], index[b]) for a, b in pairs if a in index and b in index]
    return sorted({(min(a, b), max(a, b)) for a, b in found if a != b})


def _sitting(
    players: Collection[int], entrants: Sequence[Entrant], layout: Layout, row: Row
) -> Sitting:
    tables = []
    for number, sides in zip(layout.numbers, layout.sides, strict=True):
        seated = (sorted(p for seat in side for p in entrants[row[seat]]) for side in sides)
        tables.append(Table(number, tuple(map(tuple, seated))))
    tables.sort(key=lambda table: table.number)
    out = set(players).difference(*(table.players for table in tables))
    return Sitting(tuple(tables), tuple(sorted(out)))
