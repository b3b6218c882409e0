"""An award for everyone who played in a year: kind, true of them, and as varied as can be."""

import datetime
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.formats import date_format

from rules.text.words import format_number
from scorekeeper.stats.outings import Outing
from scorekeeper.stats.ratios import Ratio
from scorekeeper.stats.results import Person
from scorekeeper.store.names import alphabetical, name_key

# Margins, as shares of a side's total: a game that was close, and one that was well fought.
_CLOSE, _WELL_FOUGHT = 0.05, 0.3
_PLENTY = 4
_DAY = "F\N{NO-BREAK SPACE}j"


class Award(NamedTuple):
    player: Person
    title: str
    reason: str


class Feat(NamedTuple):
    figure: int
    # The day or the words that go with it.
    detail: datetime.date | str = ""
    # False if some of the player's games were kept in too little detail to count it in full.
    is_exact: bool = True


class Kind(NamedTuple):
    title: str
    # With {figure} and {detail} from the feat.
    reason: str
    # The smallest figure that is worth an award.
    least: int = 1
    # Whether a sole leader gets "more than anyone else". Never for points, as rules differ.
    is_a_contest: bool = False
    # -1 where less is better.
    sign: int = 1


# The finest first.
WINS = Kind("The winning hand", "Won {figure} games", 2, is_a_contest=True)
EVERY_GAME = Kind("Always dealt in", "Played in every one of the {figure} games", 3)
STREAK = Kind("On a roll", "Won {figure} games in a row", 3, is_a_contest=True)
GAMES = Kind("A pillar of the table", "Played {figure} games", 5, is_a_contest=True)
WENT_OUT = Kind("Fleet of foot", "Went out in {figure} rounds", 2, is_a_contest=True)
CLEAN_BOOKS = Kind("Clean hands", "Made {figure} clean books", 3, is_a_contest=True)
BOOKS = Kind("The librarian", "Made {figure} books", 5, is_a_contest=True)
ROUNDS_WON = Kind("Round by round", "Outscored the table in {figure} rounds", 2, is_a_contest=True)
PARTNERS = Kind("The good mixer", "Played with {figure} different partners", 3, is_a_contest=True)
PLACES = Kind("Have cards, will travel", "Played in {figure} places", 3, is_a_contest=True)
WIN_RATE = Kind("A safe pair of hands", "Won {detail}", 60)
COMEBACK = Kind("Never say die", "Came from {figure} points behind to win on {detail}", 100)
CLOSE_WIN = Kind("Nerves of steel", "Won by just {figure} points on {detail}", 2, sign=-1)
FAST_STARTS = Kind("Quick off the mark", "Led after the first round in {figure} games", 2)
BIG_ROUND = Kind("A round to remember", "Took a round with {figure} points on {detail}", 100)
NEAR_MISS = Kind("Down to the wire", "Came within {figure} points of a win on {detail}", 2, sign=-1)
PARTNERSHIP = Kind("Two of a kind", "Played {figure} games as {detail}’s partner", 2)
LONG_DAY = Kind("Just one more", "Played {figure} games in one day, on {detail}", 3)
MONTHS = Kind("Rain or shine", "Came to the table in {figure} different months", 4)
A_WIN = Kind("A red-letter day", "Won a game on {detail}")
BIG_GAME = Kind("Well played", "Scored {figure} points in a game on {detail}", 100)
COMPANY = Kind("Good company", "Shared a table with {figure} other players", 3)
WELCOME = Kind("Always welcome", "Pulled up a chair on {detail}")


def awards_for(outings: Iterable[Outing], games: int) -> list[Award]:
    """Gives one award to each person in a year's `outings`, which come oldest first."""
    played: dict[Person, list[Outing]] = defaultdict(list)
    for outing in outings:
        for player in outing.side.players:
            if not player.is_computer:
                played[player].append(outing)
    players = sorted(played, key=lambda player: alphabetical(player.name))
    feats: dict[Kind, dict[Person, Feat]] = defaultdict(dict)
    for player in players:
        for kind, feat in _feats(player, played[player], games).items():
            feats[kind][player] = feat
    leaders = {kind: _leader(kind, feats[kind]) for kind in feats}
    given = _share_out(players, feats, leaders)
    return [
        Award(player, kind.title, _reason(kind, feats[kind][player], leaders[kind] == player))
        for player in players
        for kind in [given[player]]
    ]


def _feats(player: Person, own: Sequence[Outing], games: int) -> dict[Kind, Feat]:
    """Measures a player for every kind of award, the finest first."""

    def on_a_day(figure: Callable[[Outing], int], among: Iterable[Outing], sign: int = 1) -> Feat:
        best = max(among, key=lambda outing: sign * figure(outing), default=None)
        return Feat(figure(best), best.date) if best else Feat(0)

    def different(things: Iterable[Hashable]) -> Feat:
        return Feat(len(set(filter(None, things))))

    is_itemised = all(each.is_itemised for each in own)
    has_rounds = all(each.has_rounds for each in own)
    wins = sum(each.side.won for each in own)
    won = [each for each in own if each.won_outright]
    lost = [each for each in own if not each.side.won]
    # As in the standings, a game with the computer neither extends nor breaks a streak.
    runs = groupby(each.side.won for each in own if not each.result.with_computer)
    partners = Counter(p.name for each in own for p in each.side.players if _is_other(p, player))
    met = {p for each in own for side in each.result.sides for p in side.players}
    partner, together = max(partners.items(), key=lambda item: item[1], default=("", 0))
    [(busiest_day, in_a_day)] = Counter(each.date for each in own).most_common(1)
    return {
        WINS: Feat(wins),
        EVERY_GAME: Feat(games if len(own) == games else 0),
        STREAK: Feat(max((len(list(run)) for is_won, run in runs if is_won), default=0)),
        GAMES: Feat(len(own)),
        WENT_OUT: Feat(sum(each.went_out for each in own), is_exact=is_itemised),
        CLEAN_BOOKS: Feat(sum(each.clean_books for each in own), is_exact=is_itemised),
        BOOKS: Feat(sum(each.books for each in own), is_exact=is_itemised),
        ROUNDS_WON: Feat(sum(len(each.rounds_won) for each in own), is_exact=has_rounds),
        PARTNERS: different(partners),
        PLACES: different(name_key(place) for place in {each.result.place for each in own}),
        WIN_RATE: Feat(100 * wins // len(own) if wins > 2 else 0, Ratio(wins, len(own)).of_games),
        COMEBACK: on_a_day(lambda each: each.furthest_behind, won),
        CLOSE_WIN: on_a_day(lambda each: each.margin, (w for w in won if w.gap <= _CLOSE), -1),
        FAST_STARTS: Feat(sum(0 in each.rounds_won for each in own), is_exact=has_rounds),
        BIG_ROUND: on_a_day(lambda each: max(each.rounds_won.values(), default=0), own),
        NEAR_MISS: on_a_day(lambda each: -each.margin, (n for n in lost if n.gap <= _CLOSE), -1),
        PARTNERSHIP: Feat(together, partner),
        LONG_DAY: Feat(in_a_day, busiest_day),
        MONTHS: different(each.date.month for each in own),
        A_WIN: on_a_day(lambda each: 1, won if wins <= 2 else ()),
        BIG_GAME: on_a_day(
            lambda each: each.side.total, (g for g in own if g.side.won or g.gap <= _WELL_FOUGHT)
        ),
        COMPANY: Feat(sum(_is_other(other, player) for other in met)),
        WELCOME: Feat(1, own[0].date),
    }


def _is_other(person: Person, player: Person) -> bool:
    return person != player and not person.is_computer


def _leader(kind: Kind, feats: Mapping[Person, Feat]) -> Person | None:
    """Returns whoever is alone in the lead, if every other player's figure is known in full."""
    best = max(feats, key=lambda player: feats[player].figure)
    others = [feat for player, feat in feats.items() if player != best]
    is_ahead = all(feat.is_exact and feat.figure < feats[best].figure for feat in others)
    return best if kind.is_a_contest and others and is_ahead else None


def _share_out(
    players: Sequence[Person],
    feats: Mapping[Kind, Mapping[Person, Feat]],
    leaders: Mapping[Kind, Person | None],
) -> dict[Person, Kind]:
    """Picks each player's award.

    A player who leads in something gets that award. The others go in turn, starting with whoever
    has earned the fewest. Each gets the least used award, and then the one they stand out in most.
    """
    earned = {p: [kind for kind in feats if feats[kind][p].figure >= kind.least] for p in players}
    given: dict[Person, Kind] = {}
    for kind, leader in leaders.items():
        if leader and kind in earned[leader]:
            given.setdefault(leader, kind)
    times = Counter(given.values())
    best_first = {
        kind: sorted(-kind.sign * feat.figure for feat in feats[kind].values() if feat.figure)
        for kind in feats
    }

    def drawbacks(kind: Kind, player: Person) -> tuple[int, bool, int]:
        as_good = bisect_right(best_first[kind], -kind.sign * feats[kind][player].figure)
        return times[kind], kind in (COMPANY, WELCOME), as_good

    for player in sorted(players, key=lambda player: len(earned[player])):
        if player not in given:
            # The last is the welcome, which is too little for somebody who has done plenty.
            choices = earned[player][:-1] if len(earned[player]) > _PLENTY else earned[player]
            given[player] = min(choices, key=lambda kind: drawbacks(kind, player))
            times[given[player]] += 1
    return given


def _reason(kind: Kind, feat: Feat, leads: bool) -> str:
    figure = ("" if feat.is_exact else "at least ") + format_number(feat.figure)
    detail = feat.detail if isinstance(feat.detail, str) else date_format(feat.detail, _DAY)
    reason = kind.reason.format(figure=figure, detail=detail)
    return f"{reason}, more than anyone else." if leads else f"{reason}."
