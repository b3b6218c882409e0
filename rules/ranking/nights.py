"""Adds up one night's games for each player or pair."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.ranking.measures import Totals, rounded

# Whoever is ranked: one player, or a pair in order.
Entrant = tuple[int, ...]


class SideResult(NamedTuple):
    players: Entrant
    points: int
    won: bool


class SittingResults(NamedTuple):
    """One of a night's games: the tables that have finished it, and who sat it out."""

    tables: Sequence[Sequence[SideResult]]
    out: Collection[int] = ()


NightResults = Sequence[SittingResults]
NightTotals = Mapping[Entrant, Totals]


def night_totals(night: NightResults, *, by_pair: bool) -> NightTotals:
    """Returns the totals of everyone who has played or sat out a game with a result.

    A game sat out is worth the entrant's own average that night, in points and in wins. For a
    player who has not yet played, it is worth the room's.
    """
    games: dict[Entrant, list[tuple[int, bool, int]]] = defaultdict(list)
    for side, lead in _with_leads(night):
        for entrant in [tuple(sorted(side.players))] if by_pair else zip(side.players):
            games[entrant].append((side.points, side.won, lead))
    outs = [set(sitting.out) for sitting in night if sitting.tables and sitting.out]
    room = [game for played in games.values() for game in played]
    # Who is whose partner is only known from a game, so a pair waits for its first.
    waiting = [] if by_pair else [(player,) for out in outs for player in out]
    totals = {}
    for entrant in dict.fromkeys([*games, *waiting]):
        played = games.get(entrant, [])
        sat_out = sum(out.issuperset(entrant) for out in outs)
        points, wins, leads = zip(*(played or room), strict=True)
        counted = len(played) + sat_out
        totals[entrant] = Totals(
            nights=1,
            games=len(played),
            sat_out=sat_out,
            points=rounded(sum(points) * counted, len(points)),
            wins=rounded(10 * sum(wins) * counted, len(wins)) / 10,
            lead=rounded(sum(leads) * counted, len(leads)),
            best_game=max(points) if played else 0,
        )
    return totals


def totals_with_substitutes(night: NightResults) -> NightTotals:
    """Returns a night's totals by pair, where a pair keeps its total when a partner changes.

    Whoever played only beside one player is listed with that player, under that player's total.
    """
    own = night_totals(night, by_pair=False)
    sides: dict[int, list[Entrant]] = defaultdict(list)
    for side, _ in _with_leads(night):
        for player in side.players:
            sides[player].append(side.players)
    listed: dict[int, list[int]] = defaultdict(list)
    for player, played_in in sides.items():
        always_there = set(played_in[0]).intersection(*played_in)
        stayed = max(always_there, key=lambda p: (own[p,].games, own[p,].sat_out, p))
        listed[stayed].append(player)
    return {tuple(sorted(players)): own[stayed,] for stayed, players in listed.items()}


def totals_of_fixed_pairs(night: NightResults, partners: Mapping[int, int | None]) -> NightTotals:
    """Returns a night's totals for a season by pair, in which a substitute plays for the pair.

    That is the one fixed pair that they can have played for, or else the pair as it first played.
    """
    sides = [tuple(sorted(side.players)) for side, _ in _with_leads(night)]
    playing = {player for side in sides for player in side}
    totals = {}
    for players, total in totals_with_substitutes(night).items():
        fixed = {
            tuple(sorted((player, partner)))
            for player in players
            if (partner := partners.get(player)) and (partner in players or partner not in playing)
        }
        first = next((s for s in sides if len(s) > 1 and set(s).issubset(players)), players)
        totals[fixed.pop() if len(fixed) == 1 else first] = total
    return totals


def points_for_sitting_out(totals: Totals) -> int:
    """Returns how many of one night's points are for games sat out."""
    # Rounding moved the total by half a point at most, so this gives back the points scored.
    return totals.points - rounded(totals.points * totals.games, totals.games + totals.sat_out)


def _with_leads(night: NightResults) -> Iterator[tuple[SideResult, int]]:
    """Yields each side, with its points less those of the best other side at its table."""
    for sitting in night:
        for table in sitting.tables:
            best, second, *_ = sorted([side.points for side in table], reverse=True) * 2
            for side in table:
                yield side, side.points - (second if side.points == best else best)
