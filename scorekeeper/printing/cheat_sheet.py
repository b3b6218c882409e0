"""The rules at a glance on paper: the cheat sheet and table cards, and the size of their type."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Literal, get_args

import rules
from rules.pictures import Picture, book_pictures, value_pictures
from rules.reference import Glance, ValueRow
from rules.reference.phrases import ranks
from scorekeeper.house_rules.rules_code import RulesCode
from scorekeeper.pdf.paper import Paper
from scorekeeper.printing.grids import split_evenly
from scorekeeper.printing.measures import (
    NO_BREAK,
    PAGE_HEIGHTS,
    PAGE_WIDTH,
    POINT,
    READABLE,
    tallest,
    text_height,
    text_width,
)

# In points. Each is a class in print/base.css.
SIZES = (16, 15, 14, 13, 12, READABLE)
# In millimetres, as the stylesheets have them.
_TITLE, _DRAWN_CARD, _GUTTER = 9, 18.5, 3.5
_CAPTION, _BETWEEN_DRAWINGS, _SPARE = 4.5, 2, 3
_CARD_WIDTH, _CARD_HEIGHTS = 89, {"letter": 122, "a4": 131}
_TILES_ACROSS, _BOOKS_ACROSS, _VALUES_ACROSS, _VALUES_ACROSS_A_CARD = 5, 3, 7, 5
# What a cheat sheet draws, from the most to the least.
Drawn = Literal["books and cards", "cards", ""]


class CheatSheet:
    """One page, with drawn cards if they fit, in the largest type that does."""

    def __init__(
        self,
        profile: rules.Profile,
        glance: Glance,
        whose: str,
        paper: Paper,
        code: RulesCode | None = None,
    ) -> None:
        self.code = code
        self.glance = glance
        self.whose = whose
        self.openings = opening_rows(glance)
        books = [
            replace(picture, label=row.label)
            for picture, row in zip(book_pictures(profile), glance.books_and_bonuses, strict=False)
        ]
        self.books = split_evenly(books, _BOOKS_ACROSS) if books else []
        self.values = split_evenly(value_pictures(profile), _VALUES_ACROSS)
        self.book_rows = glance.books_and_bonuses[: len(profile.books)]
        self.bonus_rows = glance.books_and_bonuses[len(profile.books) :]
        fitting = self._fitting(paper)
        if not fitting:
            # The code is not worth a second page, but it may go on one that is needed anyway.
            self.code = None
            fitting = self._fitting(paper)
            self.code = None if fitting else code
        self.fits = bool(fitting)
        self.drawn, self.size = fitting[0] if fitting else ("", READABLE)

    def _fitting(self, paper: Paper) -> list[tuple[Drawn, int]]:
        return [
            (drawn, size)
            for drawn in get_args(Drawn)
            for size in SIZES
            if self._height(size, drawn=drawn) <= PAGE_HEIGHTS[paper] - _SPARE
        ]

    def _height(self, size: int, *, drawn: Drawn) -> float:
        glance, half = self.glance, PAGE_WIDTH / 2 - _GUTTER
        narrow, wide = 0.4 * PAGE_WIDTH - 2 * _GUTTER, 0.6 * PAGE_WIDTH - _GUTTER
        melds, going_out = _list(glance.melds, half, size), _list(glance.going_out, half, size)
        if drawn == "books and cards":
            values = (
                _drawings(self.books, PAGE_WIDTH, size)
                + _drawings(self.values, PAGE_WIDTH, size)
                + max(_list(_turn(glance), wide, size), _table(self.bonus_rows, narrow, size))
                + max(melds, going_out)
            )
        elif drawn:
            values = (
                _drawings(self.values, PAGE_WIDTH, size)
                + _list(_turn(glance), PAGE_WIDTH, size)
                + max(
                    _table(self.book_rows, half, size) + melds,
                    _table(self.bonus_rows, half, size) + going_out,
                )
            )
        else:
            cards, rows = glance.cards, glance.books_and_bonuses
            values = (
                max(_table(cards, narrow, size), _table(rows, wide, size))
                + _list(_turn(glance), PAGE_WIDTH, size)
                + max(melds, going_out)
            )
        code = self.code.side if self.code else 0
        byline = f"{self.whose} · {glance.table}"
        beside_code = (
            _TITLE
            + text_height(byline, 0.95 * (PAGE_WIDTH - code), size)
            + (_CAPTION if code else 0)
            + _heading(size)
            + sum(_tiles(row, PAGE_WIDTH - code, size) for row in self.openings)
        )
        return (
            max(beside_code, code)
            + (3 + bool(drawn) + bool(glance.written)) * _heading(size)
            + values
            + _list(glance.written, PAGE_WIDTH, size)
        )


class TableCard:
    """A quarter of a page on each side: values on the front, and how to play on the back."""

    def __init__(self, profile: rules.Profile, glance: Glance, paper: Paper) -> None:
        self.glance = glance
        self.name = profile.name
        self.name_size = 19 if text_width(self.name, 19, bold=True) <= _CARD_WIDTH else 14
        self.deal = f"{glance.table} · {ranks(profile.wild_cards)} are wild"
        self.openings = opening_rows(glance)
        # Side by side on so small a card, pairs would run together.
        values = [replace(value, cards=value.cards[-1:]) for value in value_pictures(profile)]
        self.values = split_evenly(values, _VALUES_ACROSS_A_CARD)
        room = _CARD_HEIGHTS[paper]
        # Values too many for the front go on to the back. Failing that, a card is half a page.
        self.quarter = self._share_values(room)
        self.copies = range(4 if self.quarter else 2)
        room *= 1 if self.quarter else 2
        self.drawn = self._front(READABLE, drawn=True) <= room
        self.front_size = _largest(lambda size: self._front(size, drawn=self.drawn) <= room)
        self.back_size = _largest(lambda size: self._back(size) <= room)

    def _share_values(self, room: float) -> bool:
        """Keeps as many values on the front as fit. Returns whether both faces then do."""
        rows = self.glance.books_and_bonuses
        for kept in range(len(rows), 0, -1):
            self.front_rows, self.back_rows = rows[:kept], rows[kept:]
            if max(self._front(READABLE, drawn=False), self._back(READABLE)) <= room:
                return True
        self.front_rows, self.back_rows = rows, ()
        return False

    def _front(self, size: int, *, drawn: bool) -> float:
        """Measures the front. Its openings and drawn cards fill the width, so they never grow."""
        if drawn:
            values = _drawings(self.values, _CARD_WIDTH, READABLE)
        else:
            each = (
                f"{row.label} = {row.value};".replace(" ", NO_BREAK) for row in self.glance.cards
            )
            values = text_height(" ".join(each), 0.95 * _CARD_WIDTH, size)
        return (
            text_height(self.name, _CARD_WIDTH, self.name_size, bold=True)
            + _heading(READABLE)
            + sum(_tiles(row, _CARD_WIDTH, READABLE) for row in self.openings)
            + values
            + _table(self.front_rows, _CARD_WIDTH, size)
            + 4
        )

    def _back(self, size: int) -> float:
        lines = [*_turn(self.glance), *self.glance.going_out]
        table = text_height(self.deal, _CARD_WIDTH) + 2
        table += _table(self.back_rows, _CARD_WIDTH, size) if self.back_rows else 0
        return table + 2 * _heading(size) + _list(lines, _CARD_WIDTH, size)


def opening_rows(glance: Glance) -> list[Sequence[ValueRow]]:
    return split_evenly(glance.openings, _TILES_ACROSS)


def _largest(fits: Callable[[int], bool]) -> int:
    return next(filter(fits, SIZES), READABLE)


def _turn(glance: Glance) -> list[str]:
    return [f"{step.verb} {step.rest}" for step in glance.turn]


def _heading(size: int) -> float:
    return 2.3 * size * POINT + 0.4


def _list(lines: Iterable[str], width: float, size: int) -> float:
    em = size * POINT
    return sum(text_height(line, width - 1.5 * em, size) + 0.2 * em for line in lines)


def _table(rows: Iterable[ValueRow], width: float, size: int) -> float:
    em = size * POINT
    figure = min(max(text_width(row.value, size, bold=True) for row in rows), 0.45 * width)
    return sum(
        max(
            text_height(row.label, width - figure - 0.6 * em, size),
            text_height(row.value, figure + 0.1, size, bold=True),
        )
        + 0.35 * em
        for row in rows
    )


def _tiles(openings: Sequence[ValueRow], width: float, size: int) -> float:
    each = width / len(openings) - 1.7
    label = tallest((opening.label for opening in openings), each, size)
    value = tallest((opening.value for opening in openings), each, size, bold=True)
    return label + max(value, 2 * size * POINT) + 3


def _drawings(rows: Sequence[Sequence[Picture]], width: float, size: int) -> float:
    def words(picture: Picture, each: float) -> float:
        label = text_height(picture.label, each, size) + text_height(picture.note, each, size)
        return label + 1.5 * size * POINT

    heights = (_DRAWN_CARD + max(words(p, width / len(row) - 2) for p in row) for row in rows)
    return sum(heights) + _BETWEEN_DRAWINGS * len(rows[1:])
