"""The words of a winner's certificate. There is none for what nobody has won."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.formats import date_format

from rules.ranking import Measure
from rules.text.words import counted, listed
from scorekeeper.clubs.standings.report import Standings
from scorekeeper.printing.measures import text_height
from scorekeeper.stats.review import YearInReview
from scorekeeper.store.loading import LoadedGame

# In points. Each is a class in print/base.css.
_SIZES = (48, 36, 26, 18, 13, 9)
# The room for the names, in millimetres.
_WIDTH, _HEIGHT = 158, 54
_MOST_NAMED = 12


@dataclass(frozen=True)
class Certificate:
    title: str
    # A name for each winning player or side.
    winners: Sequence[str]
    deed: str
    score: str
    occasion: str

    @property
    def names(self) -> str:
        if (more := len(self.winners) - _MOST_NAMED) > 0:
            return listed([*self.winners[:_MOST_NAMED], counted(more, "other")])
        return listed(self.winners)

    @property
    def size(self) -> int:
        """The largest type in which the names fit."""
        fitting = (s for s in _SIZES if text_height(self.names, _WIDTH, s, bold=True) <= _HEIGHT)
        return next(fitting, _SIZES[-1])


def of_a_game(loaded: LoadedGame) -> Certificate | None:
    game, scoreboard = loaded.game, loaded.scoreboard
    if game.deleted_at or not scoreboard.winners:
        return None
    sides = [loaded.engine_game.sides[side] for side in scoreboard.winners]
    total = scoreboard.totals[scoreboard.winners[0]]
    how = "won a game of" if len(sides) == 1 else "shared the win in a game of"
    points = f"with {counted(total, 'point')}{_each(sides)}" if total > 0 else ""
    day = date_format(game.played_on, "F j, Y") if game.played_on else ""
    return Certificate(
        _title("Winner", sum(len(side.players) for side in sides)),
        [side.name for side in sides],
        f"who {how} Hand and Foot",
        points,
        " · ".join(filter(None, (game.place, day))),
    )


def of_a_year(review: YearInReview) -> Certificate | None:
    if not (winners := review.winners):
        return None
    # Those who share a place have the same wins and games.
    wins = winners[0].wins
    each = _each(winners) if wins.sum < wins.of else ""
    return Certificate(
        f"{_title('Champion', len(winners))} of {review.year}",
        [career.player.name for career in winners],
        f"who {_came_first(winners)} at Hand and Foot",
        f"winning {wins.of_games}{each}",
        " · ".join(filter(None, (_span(sorted(review.stats.games_by_day)), review.played))),
    )


def of_a_season(standings: Standings) -> Certificate | None:
    if not (rows := [row for row in standings.rows if row.place == 1]):
        return None
    figure = rows[0].figure
    result = {
        Measure.POINTS: f"{figure} points",
        Measure.WINS: f"{figure} win{'' if figure == '1' else 's'}",
        Measure.AVERAGE: f"an average of {figure} points",
    }[standings.method.rank_by]
    return Certificate(
        _title("Season champion", sum(len(row.player_ids) for row in rows)),
        [row.name for row in rows],
        f"who {_came_first(rows)} at Hand and Foot",
        f"with {result}{_each(rows)}",
        f"{standings.title} · {_span(standings.dates)}",
    )


def _title(one: str, people: int) -> str:
    return one if people == 1 else f"{one}s"


def _each(winners: Sequence[object]) -> str:
    return " each" if len(winners) > 1 else ""


def _came_first(winners: Sequence[object]) -> str:
    return "shared first place" if len(winners) > 1 else "came first"


def _span(days: Sequence[datetime.date]) -> str:
    """Says from when to when, so that one printed before the end is still true."""
    first, last = days[0], days[-1]
    start = date_format(first, "F j" if first.year == last.year else "F j, Y")
    end = date_format(last, "F j, Y")
    return end if first == last else f"{start} to {end}"
