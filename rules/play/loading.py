"""Reads a position from plain data, as `Deal.as_dict` writes it or a lesson sets it out."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator

from rules.play.coverage import MAX_PLAYERS
from rules.play.dealing import fault_of_sides
from rules.play.deals import Deal
from rules.play.deck import read_card
from rules.play.position import Position
from rules.play.table import Table, on_table
from rules.playing_cards import PlayingCard
from rules.presets import preset
from rules.profile import Profile
from rules.validation import Count, FrozenModel, Problem, Whole

# More than the most decks that any rules deal.
_MAX_CARDS = 3000


def _rules(value: object) -> Profile:
    if isinstance(value, Profile):
        return value
    return preset(value) if isinstance(value, str) else Profile.load(value)


_Card = Annotated[PlayingCard, PlainValidator(lambda text: read_card(str(text)))]
_Stack = Annotated[list[_Card], Field(max_length=_MAX_CARDS)]
_Seat = Annotated[Whole, Field(ge=0, lt=MAX_PLAYERS)]


class _Saved(FrozenModel):
    format: Literal[1] = 1
    rules: Annotated[Any, PlainValidator(_rules)]
    round: Annotated[Whole, Field(ge=1)]
    sides: Annotated[tuple[tuple[_Seat, ...], ...], Field(max_length=MAX_PLAYERS)]
    totals: tuple[Whole, ...]
    turn: _Seat | None
    drawn: bool
    went_out: _Seat | None
    hands: list[_Stack]
    feet: list[_Stack]
    melds: list[list[Annotated[_Stack, Field(min_length=1)]]]
    red_threes: tuple[Count, ...]
    pile: _Stack
    stock: _Stack
    knees: list[_Stack] | None = None
    black_threes: tuple[Count, ...] | None = None
    first_turn: bool = False
    choosing: tuple[_Seat, ...] = ()
    asker: _Seat | None = None
    agreed: bool | None = None
    new_in_foot: tuple[_Seat, ...] = ()
    have_laid: tuple[_Seat, ...] | None = None
    concealed: bool | None = None
    reshuffles: Count = 0
    secret: str = ""

    def contradictions(self) -> Iterator[Problem]:
        if why := fault_of_sides(self.sides):
            yield Problem(("sides",), why)
            return
        players = sum(map(len, self.sides))
        for key in ("hands", "knees", "feet"):
            if (stacks := getattr(self, key)) is not None and len(stacks) != players:
                yield Problem((key,), f"Give one for each of the {players} seats.")
        for key in ("totals", "melds", "red_threes", "black_threes"):
            if (by_side := getattr(self, key)) is not None and len(by_side) != len(self.sides):
                yield Problem((key,), f"Give one for each of the {len(self.sides)} sides.")
        for key in ("turn", "went_out", "asker"):
            if (getattr(self, key) or 0) >= players:
                yield Problem((key,), f"There are only {players} seats, numbered from 0.")
        if self.turn is not None and self.went_out is not None:
            yield Problem(("turn",), "Nobody has a turn once somebody has gone out.")
        if self.choosing and self.choosing != tuple(
            ((self.turn or 0) + step) % players for step in range(min(players, len(self.choosing)))
        ):
            yield Problem(("choosing",), "Hands are chosen in turn, from the seat to move.")
        stacks = enumerate(zip(self.hands, self.feet, strict=False))
        if any(seat in self.choosing and not all(both) for seat, both in stacks):
            yield Problem(("choosing",), "A seat needs both a hand and a foot to choose between.")
        if self.asker is not None and not any(
            self.asker in side and self.turn in set(side) - {self.asker} for side in self.sides
        ):
            yield Problem(("asker",), "The seat to move must be a partner of the one that asks.")


def load(data: object) -> Deal:
    """Reads a position, or raises RulesError."""
    saved = _Saved.load(data)
    opened = (
        seat for side, melds in zip(saved.sides, saved.melds, strict=True) if melds for seat in side
    )
    have_laid = frozenset(opened if saved.have_laid is None else saved.have_laid)
    table = Table(
        profile=saved.rules,
        round_number=saved.round,
        sides=saved.sides,
        totals=saved.totals,
        turn=saved.turn,
        melds=tuple(
            tuple(on_table(saved.rules, tuple(cards)) for cards in melds) for melds in saved.melds
        ),
        red_threes=saved.red_threes,
        black_threes=saved.black_threes or (0,) * len(saved.sides),
        pile=tuple(saved.pile),
        drawn=saved.drawn,
        went_out=saved.went_out,
        first_turn=saved.first_turn,
        choosing=saved.choosing,
        asker=saved.asker,
        agreed=saved.agreed,
        new_in_foot=frozenset(saved.new_in_foot),
        have_laid=have_laid,
        concealed=_is_concealed(saved, have_laid),
        reshuffles=saved.reshuffles,
    )
    position = Position(
        table=table,
        hands=saved.hands,
        knees=saved.knees or [[] for _ in saved.hands],
        feet=saved.feet,
        stock=saved.stock,
        secret=saved.secret,
    )
    return Deal(position)


def _is_concealed(saved: _Saved, have_laid: frozenset[int]) -> bool:
    if saved.concealed is not None:
        return saved.concealed
    return (saved.went_out if saved.turn is None else saved.turn) not in have_laid
