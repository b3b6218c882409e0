"""Geometry for line charts, which templates/charts/line.html draws as inline SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rules.words import figure

WIDTH, HEIGHT = 320, 150
_TOP, _RIGHT, _BOTTOM = 10, 14, 24
_LETTER_WIDTH = 8
_MOST_LABELS = 6
# With six colours, twelve lines all differ, and the first four differ in black and white.
_DASHES = ("none", "9 5", "1 6", "12 5 1 5")
_COLOURS = 6


@dataclass(frozen=True)
class Line:
    name: str
    points: str
    last: int
    dashes: str
    colour: int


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
    width: int = WIDTH
    height: int = HEIGHT
    right: int = WIDTH - _RIGHT


def line_chart(
    series: Sequence[tuple[str, Sequence[int]]], labels: Sequence[str], description: str
) -> LineChart:
    """Each series is a name and one value for each label. `description` is for screen readers."""
    values = [value for _, each in series for value in each]
    levels = _round_levels(min(values), max(values))
    left = _LETTER_WIDTH * max(len(figure(level)) for level in levels) + 8

    def x(index: int) -> int:
        return round(left + index * (WIDTH - left - _RIGHT) / max(len(labels) - 1, 1))

    def y(value: int) -> int:
        share = (levels[-1] - value) / (levels[-1] - levels[0])
        return round(_TOP + share * (HEIGHT - _TOP - _BOTTOM))

    lines = [
        Line(
            name,
            " ".join(f"{x(index)},{y(value)}" for index, value in enumerate(each)),
            each[-1],
            _DASHES[place % len(_DASHES)],
            place % _COLOURS,
        )
        for place, (name, each) in enumerate(series)
    ]
    every = math.ceil(len(labels) / _MOST_LABELS)
    across = [Tick(x(index), label) for index, label in enumerate(labels) if index % every == 0]
    return LineChart(description, lines, across, [Tick(y(n), figure(n)) for n in levels], left)


def _round_levels(low: int, high: int) -> list[int]:
    """A few round figures that take in everything from low to high."""
    rough = max((high - low) / 4, 1)
    unit: int = 10 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    first = low // step
    return [n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)]
