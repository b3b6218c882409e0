"""A whole position: the table, and every card that lies face down."""

from dataclasses import dataclass
from typing import Any

from rules.play.deck import spell
from rules.play.table import Table
from rules.play.view import PublicView, View
from rules.playing_cards import PlayingCard

Stack = list[PlayingCard]


@dataclass(kw_only=True)
class Position:
    """Hands, knees and feet go by seat. The stock's next card is first."""

    table: Table
    hands: list[Stack]
    knees: list[Stack]
    feet: list[Stack]
    stock: Stack
    # Seeds the shuffle of the pile into a new stock. No view holds it.
    secret: str

    def public_view(self) -> PublicView:
        return PublicView(
            table=self.table,
            hands=tuple(map(len, self.hands)),
            knees=tuple(map(len, self.knees)),
            feet=tuple(map(len, self.feet)),
            stock=len(self.stock),
        )

    def view(self, seat: int) -> View:
        if seat not in self.table.seats:
            raise ValueError(f"There is no seat {seat} at this table.")
        hand, foot = self.hands[seat], self.feet[seat]
        is_choosing = seat in self.table.choosing
        return View(
            **vars(self.public_view()),
            seat=seat,
            hand=() if is_choosing else tuple(hand),
            bottoms=(*hand[-1:], *foot[-1:]) if is_choosing else (),
        )

    def as_dict(self) -> dict[str, Any]:
        return self.table.as_dict() | {
            "hands": list(map(spell, self.hands)),
            "knees": list(map(spell, self.knees)),
            "feet": list(map(spell, self.feet)),
            "stock": spell(self.stock),
            "secret": self.secret,
        }
