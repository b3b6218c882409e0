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
# An entrant's points in one game, whether they won it, and their lead.
_Game = tuple[int, bool, int]


def night_totals(night: NightResults, *, by_pair: bool) -> NightTotals:
    """Returns the totals of everyone who has played or sat out a game with a result.

    A game sat out is worth the entrant's own average that night, in points and in wins. For a
    player who has not yet played, it is worth the room's.
    """
    games: dict[Entrant, list[_Game]] = defaultdict(list)
    for side, lead in _with_leads(night):
        game = side.points, side.won, lead
        for entrant in [tuple(sorted(side.players))] if by_pair else zip(side.players):
            games[entrant].append(game)
    totals = {entrant: _added_up(played) for entrant, played in games.items()}
    outs = [set(sitting.out) for sitting in night if sitting.tables and sitting.out]
    # Who is whose partner is only known from a game, so a pair waits for its first.
    resting = games if by_pair else [(player,) for out in outs for player in out]
    for entrant in dict.fromkeys(resting if outs else ()):
        if sat_out := sum(out.issuperset(entrant) for out in outs):
            played = games.get(entrant, [])
            basis = _added_up(played or [game for each in games.values() for game in each])
            counted = len(played) + sat_out
            totals[entrant] = Totals(
                nights=1,
                games=len(played),
                sat_out=sat_out,
                points=rounded(basis.points * counted, basis.games),
                wins=rounded(10 * int(basis.wins) * counted, basis.games) / 10,
                lead=rounded(basis.lead * counted, basis.games),
                best_game=basis.best_game if played else 0,
            )
    return totals


def _added_up(games: Sequence[_Game]) -> Totals:
    points, wins, leads = zip(*games, strict=True)
    return Totals(1, len(games), 0, sum(points), float(sum(wins)), sum(leads), max(points))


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
