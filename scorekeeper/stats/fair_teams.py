"""The most even sides that a table's players can make."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations, zip_longest
from statistics import fmean

from scorekeeper.models import Family
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.stats.ratings import NEWCOMER
from scorekeeper.store.names import name_key
from scorekeeper.store.seating import into_sides

# Players go by their place in the seating that was given.
Team = tuple[int, ...]
# How uneven some sides are, and the sides.
Division = tuple[float, tuple[Team, ...]]
_NO_FAIRER = 1e-6


def fairest_seating(family: Family, names: Sequence[str], sides: int) -> list[str]:
    """Reorders `names` so that `into_sides` makes the fairest sides of them."""
    careers = family_stats(family).careers.values()
    known = {name_key(career.player.name): career.rating for career in careers}
    ratings = [known.get(name_key(name), NEWCOMER) for name in names]
    return [names[place] for place in fairest_order(ratings, sides)]


def fairest_order(ratings: Sequence[float], sides: int) -> list[int]:
    """Finds the order that brings each side's average closest to the table's, by least squares.

    Nobody moves unless that makes it fairer.
    """
    places = tuple(range(len(ratings)))
    if not 1 < sides < len(places):
        return list(places)
    average = fmean(ratings)

    @cache
    def unevenness(team: Team) -> float:
        return (fmean(ratings[place] for place in team) - average) ** 2

    @cache
    def fairest(players: Team, sizes: tuple[int, ...]) -> Division:
        return min(divisions(players, sizes)) if players else (0, ())

    def divisions(players: Team, sizes: tuple[int, ...]) -> Iterator[Division]:
        """Every side that the first player could be on, with the best that the rest can do."""
        for size in set(sizes):
            at = sizes.index(size)
            for partners in combinations(players[1:], size - 1):
                team = (players[0], *partners)
                rest = tuple(place for place in players if place not in team)
                uneven, teams = fairest(rest, sizes[:at] + sizes[at + 1 :])
                yield unevenness(team) + uneven, (team, *teams)

    as_seated = [tuple(side) for side in into_sides(places, sides)]
    least, teams = fairest(places, tuple(map(len, as_seated)))
    if sum(map(unevenness, as_seated)) - least < _NO_FAIRER:
        return list(places)
    in_turn = zip_longest(*sorted(teams, key=len, reverse=True))
    return [place for place in chain.from_iterable(in_turn) if place is not None]
