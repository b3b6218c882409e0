"""Ratings by Weng and Lin's Plackett–Luce method, as openskill has it."""

import copyreg
import math
from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter
from statistics import fmean
from typing import Self

from openskill.models import PlackettLuce, PlackettLuceRating

from scorekeeper.stats.results import SideResult

NEWCOMER = 1500
# The luck of the cards (beta) outweighs our doubt about a newcomer (sigma), so no one game moves
# a rating far. A little doubt returns with each game (tau), so twenty years never freeze one.
_MODEL = PlackettLuce(mu=NEWCOMER, sigma=100, beta=150, tau=3)
# Stats come from a worker pickled, and openskill's compiled class can't be without this.
copyreg.pickle(PlackettLuceRating, lambda rating: (PlackettLuceRating, (rating.mu, rating.sigma)))


class _Teams(list[list[PlackettLuceRating]]):
    """Teams to be rated in place. openskill would spend most of its time copying them."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Ratings:
    start = NEWCOMER

    def __init__(self) -> None:
        self._by_player: dict[int, PlackettLuceRating] = defaultdict(_newcomer)

    def of(self, player_id: int) -> float:
        return self._by_player[player_id].mu

    def add(self, sides: Sequence[SideResult]) -> None:
        if len(sides) < 2:
            return
        sides = sorted(sides, key=attrgetter("finish"), reverse=True)
        teams = [[self._by_player[player.id] for player in side.players] for side in sides]
        size = max(map(len, teams))
        finishes = [side.finish for side in sides]
        # Only a tie needs ranks, and openskill is quicker without them.
        is_tied = len(set(finishes)) < len(finishes)
        ranks = [float(finishes.index(finish)) for finish in finishes] if is_tied else None
        rated = _MODEL.rate(_Teams([_filled(team, size) for team in teams]), ranks=ranks)
        for side, team in zip(sides, rated, strict=True):
            for player, rating in zip(side.players, team, strict=False):
                self._by_player[player.id] = rating


def _newcomer() -> PlackettLuceRating:
    return _MODEL.rating()


def _filled(team: list[PlackettLuceRating], size: int) -> list[PlackettLuceRating]:
    """Fills a short side with its own average, since the method adds up partners' strengths."""
    if len(team) == size:
        return team
    mu = fmean(rating.mu for rating in team)
    sigma = math.sqrt(fmean(rating.sigma**2 for rating in team))
    return team + [_MODEL.rating(mu, sigma) for _ in range(size - len(team))]
