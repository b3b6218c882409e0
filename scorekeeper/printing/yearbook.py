"""What a yearbook adds to a year's review: the closest games' charts, and the list of games."""

import calendar
import datetime
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, cycle, groupby, islice
from typing import NamedTuple, cast
from unicodedata import bidirectional

from rules.text.words import counted, format_number, listed
from scorekeeper.pictures.charts import LineChart, line_chart
from scorekeeper.stats.outings import Outing
from scorekeeper.stats.results import Result, SideResult
from scorekeeper.stats.review import YearInReview, results_in

# More would take the PDF past its time limit.
MAX_GAMES_LISTED = 5000
# Felt, red and gold. Dashes tell the lines apart in grey.
_INKS = ("#14503a", "#b3261e", "#b8892b")


class CloseGame(NamedTuple):
    date: datetime.date
    headline: str
    scores: list[str]
    # None if only the totals were kept.
    chart: LineChart | None


class Line(NamedTuple):
    """A game in the list. Only a day's first game has its `day`."""

    day: str
    winners: str
    others: str


def also_played(review: YearInReview) -> str:
    """Names those who are not in the standings."""
    ranked = {career.player for career in review.stats.ranked}
    return listed(award.player.name for award in review.games.awards if award.player not in ranked)


def close_games(review: YearInReview) -> Iterator[CloseGame]:
    for winner in review.games.closest:
        sides = _in_order(winner.result)
        scores = [_scores([side]) for side in sides]
        yield CloseGame(winner.date, _headline(winner), scores, _chart(sides))


def games_by_month(family_id: int, review: YearInReview) -> dict[str, list[Line]]:
    months: dict[str, list[Line]] = {}
    results = islice(results_in(family_id, review.scope), MAX_GAMES_LISTED)
    for date, of_day in groupby(results, lambda result: cast(datetime.date, result.date)):
        month = calendar.month_name[date.month]
        lines = months.setdefault(month, [])
        for number, result in enumerate(of_day):
            sides = _in_order(result)
            winners = _scores([side for side in sides if side.won])
            others = _scores([side for side in sides if not side.won])
            lines.append(Line("" if number else f"{month[:3]} {date.day}", winners, others))
    return months


def _in_order(result: Result) -> list[SideResult]:
    return sorted(result.sides, key=lambda side: side.finish, reverse=True)


def _scores(sides: list[SideResult]) -> str:
    return " · ".join(f"{_with_direction(side.name)} {format_number(side.total)}" for side in sides)


def _with_direction(name: str) -> str:
    """Marks the end of a right-to-left name, or its score would be drawn before it."""
    is_right_to_left = any(bidirectional(letter) in ("R", "AL") for letter in name)
    return f"{name}\N{LEFT-TO-RIGHT MARK}" if is_right_to_left else name


def _headline(winner: Outing) -> str:
    if winner.won_outright:
        return f"{winner.side.name}, by {counted(winner.margin, 'point')}"
    return "A tie"


def _chart(sides: list[SideResult]) -> LineChart | None:
    """Draws the totals after each round, unless its lines wouldn't end at the final totals."""
    played = list(filter(any, zip(*(side.rounds for side in sides), strict=True)))
    totals = [
        [0, *accumulate(each.points if each else 0 for each in rounds)]
        for rounds in zip(*played, strict=True)
    ]
    if [each[-1] for each in totals] != [side.total for side in sides]:
        return None
    labels = ["Start", *map(str, range(1, len(played) + 1))]
    series = [(side.name, each) for side, each in zip(sides, totals, strict=True)]
    chart = line_chart(series, labels, "Totals after each round")
    lines = [replace(line, ink=ink) for line, ink in zip(chart.lines, cycle(_INKS))]
    return replace(chart, lines=lines)
