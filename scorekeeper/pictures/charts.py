"""Geometry for the charts that templates/charts/ draws as inline SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, groupby, pairwise
from operator import attrgetter

from rules.text.words import format_number

WIDTH, HEIGHT = 320, 150
_TOP, _RIGHT, _BOTTOM = 10, 14, 27
# Of the lettering in the templates, which is big enough to read on a 320 px screen.
_LETTER_WIDTH = 9
_MAX_LABELS = 6
_COLOURS = 12
# Four dashes with each of three marks: twelve lines all differ, even in black and white.
_DASHES = ("none", "9 5", "1 6", "12 5 1 5")
# Paths, drawn from a point of the line: none, a square and a triangle.
_MARKS = ("", "m-3,-3h6v6h-6z", "m0,-4.5l4.5,8h-9z")
_THICK, _THIN = 2.5, 1.5


@dataclass(frozen=True)
class Line:
    name: str
    points: list[str]
    last: int
    colour: int
    dashes: str
    mark: str
    # For a PDF, where no stylesheet reaches inside a chart.
    ink: str = "currentColor"


@dataclass(frozen=True)
class Tick:
    at: int
    label: str


@dataclass(frozen=True)
class LineChart:
    description: str
    lines: list[Line]
    across: list[Tick]
    up: list[Tick]
    left: int
    thickness: float
    width: int = WIDTH
    height: int = HEIGHT
    right: int = WIDTH - _RIGHT


@dataclass(frozen=True)
class Column:
    label: str
    value: int
    at: int
    top: int


@dataclass(frozen=True)
class ColumnChart:
    description: str
    columns: list[Column]
    thickness: int
    foot: int
    width: int = WIDTH
    height: int = HEIGHT


def line_chart(
    series: Sequence[tuple[str, Sequence[int]]],
    labels: Sequence[str],
    description: str,
    *,
    of_percentages: bool = False,
) -> LineChart:
    """Lays out a line chart.

    Each series is a name and one value for each label. `description` is for screen readers.
    A series with no name is the only one, and is shaded beneath in place of a key.
    """
    values = [value for _, each in series for value in each]
    levels = [0, 25, 50, 75, 100] if of_percentages else _round_levels(min(values), max(values))
    names = [f"{level}%" if of_percentages else format_number(level) for level in levels]
    left = _LETTER_WIDTH * max(map(len, names)) + 8

    def x(index: int) -> int:
        along = index / (len(labels) - 1) if len(labels) > 1 else 0.5
        return round(left + along * (WIDTH - left - _RIGHT))

    def y(value: int) -> int:
        share = (levels[-1] - value) / (levels[-1] - levels[0])
        return round(_TOP + share * (HEIGHT - _TOP - _BOTTOM))

    lines = [
        Line(
            name,
            points=[f"{x(index)},{y(value)}" for index, value in enumerate(each)],
            last=each[-1],
            colour=place % _COLOURS,
            dashes=_DASHES[place % len(_DASHES)],
            mark=_MARKS[place // len(_DASHES) % len(_MARKS)],
        )
        for place, (name, each) in enumerate(series)
    ]
    across = _with_room([Tick(x(index), label) for index, label in enumerate(labels)])
    up = [Tick(y(level), name) for level, name in zip(levels, names, strict=True)]
    thickness = _THIN if len(lines) > len(_DASHES) else _THICK
    return LineChart(description, lines, across, up, left, thickness)


def column_chart(counts: Sequence[tuple[str, int]], description: str) -> ColumnChart:
    """Lays out a column chart.

    Each count has a label of a letter or so, and is written above its column.
    """
    pitch = WIDTH // len(counts)
    foot, room = HEIGHT - _BOTTOM, HEIGHT - _BOTTOM - 2 * _TOP
    most = max(1, *(value for _, value in counts))
    columns = [
        Column(label, value, pitch * index + pitch // 2, foot - math.ceil(room * value / most))
        for index, (label, value) in enumerate(counts)
    ]
    return ColumnChart(description, columns, thickness=pitch * 2 // 3, foot=foot)


def _with_room(ticks: Sequence[Tick]) -> list[Tick]:
    """Picks evenly spaced labels that neither touch, repeat nor run off the edge."""

    def half(tick: Tick) -> int:
        return _LETTER_WIDTH * len(tick.label) // 2

    def fit(some: Sequence[Tick]) -> bool:
        return all(b.at - a.at > half(a) + half(b) + _LETTER_WIDTH for a, b in pairwise(some))

    inside = [Tick(min(tick.at, WIDTH - half(tick)), tick.label) for tick in ticks]
    spacings = (inside[::every] for every in count(math.ceil(len(ticks) / _MAX_LABELS)))
    spaced = next(filter(fit, spacings))
    return [next(same) for _, same in groupby(spaced, attrgetter("label"))]


def _round_levels(low: int, high: int) -> list[int]:
    """Picks a few round numbers that take in everything from low to high."""
    rough = max((high - low) / 4, 1)
    unit: int = 10 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    first = low // step
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]
