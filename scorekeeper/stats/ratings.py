"""Ratings by Weng and Lin's Plackett–Luce method, as openskill has it."""

import copyreg
import math
from collections.abc import Sequence
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from scorekeeper.stats.results import SideResult

NEWCOMER = 1500
# The luck of the cards (beta) outweighs our doubt about a newcomer (sigma), so no one game moves
# a rating far. A little doubt returns with each game (tau), so twenty years never freeze one.
_MODEL = PlackettLuce(mu=NEWCOMER, sigma=100, beta=150, tau=3)
# Stats come from a worker pickled, and openskill's compiled class can't be without this.
copyreg.pickle(PlackettLuceRating, lambda rating: (PlackettLuceRating, (rating.mu, rating.sigma)))


class Ratings:
    start = NEWCOMER

    def __init__(self) -> None:
        self._by_player: dict[int, PlackettLuceRating] = {}

    def of(self, player_id: int) -> float:
        return self._rating(player_id).mu

    def add(self, sides: Sequence[SideResult]) -> None:
        if len(sides) < 2:
            return
        size = max(len(side.players) for side in sides)
        teams = [_filled([self._rating(p.id) for p in side.players], size) for side in sides]
        ranks = [float(sum(other.finish > side.finish for other in sides)) for side in sides]
        for side, team in zip(sides, _MODEL.rate(teams, ranks=ranks), strict=True):
            for player, rating in zip(side.players, team, strict=False):
                self._by_player[player.id] = rating

    def _rating(self, player_id: int) -> PlackettLuceRating:
        return self._by_player.get(player_id) or _MODEL.rating()


def _filled(team: list[PlackettLuceRating], size: int) -> list[PlackettLuceRating]:
    """Fills a short side with its own average, since the method adds up partners' strengths."""
    if len(team) == size:
        return team
    mu = fmean(rating.mu for rating in team)
    sigma = math.sqrt(fmean(rating.sigma**2 for rating in team))
    return team + [_MODEL.rating(mu, sigma) for _ in range(size - len(team))]
