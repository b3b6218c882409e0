"""What a watcher can see, and what one seat can."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.play.deck import spell
from rules.play.table import Melds, Table
from rules.playing_cards import Cards
from rules.profile import Profile


@dataclass(frozen=True, kw_only=True)
class PublicView:
    """The table, and how many cards lie face down."""

    table: Table
    hands: tuple[int, ...]
    knees: tuple[int, ...]
    feet: tuple[int, ...]
    stock: int

    @property
    def profile(self) -> Profile:
        return self.table.profile

    @property
    def turns_in_stock(self) -> int:
        """How many more turns the stock has for each seat."""
        return self.stock // (self.table.draw * len(self.table.seats))

    def in_foot(self, seat: int) -> bool:
        """True if a seat has picked up all that it was dealt."""
        return not self.knees[seat] and not self.feet[seat]

    def as_dict(self) -> dict[str, Any]:
        return self.table.as_dict() | {
            "hands": list(self.hands),
            "knees": list(self.knees),
            "feet": list(self.feet),
            "stock": self.stock,
        }


@dataclass(frozen=True, kw_only=True)
class View(PublicView):
    """What everyone sees, and one seat's own hand."""

    seat: int
    # Empty until the seat has chosen its hand, by the `bottoms` of its two stacks.
    hand: Cards
    bottoms: Cards = ()

    @cached_property
    def side(self) -> int:
        return self.table.side_of(self.seat)

    @property
    def melds(self) -> Melds:
        """The melds of the seat's own side."""
        return self.table.melds[self.side]

    @property
    def next_stack(self) -> str:
        """Names the face-down stack that the seat will pick up next."""
        return "knee" if self.knees[self.seat] else "foot"

    def as_dict(self) -> dict[str, Any]:
        return super().as_dict() | {
            "seat": self.seat,
            "hand": spell(self.hand),
            "bottoms": spell(self.bottoms),
        }
