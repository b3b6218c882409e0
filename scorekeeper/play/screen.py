"""What the table's screen shows a seat or a watcher. It is worked out from their view alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rules import play
from rules.legality import Meld
from rules.play.choices import Choices, Selection, advised, choices
from rules.play.deck import spell
from rules.playing_cards import Cards, spell_melds
from rules.text.words import capital
from scorekeeper.play.shown_cards import HeldCard, ShownMeld, held_cards
from scorekeeper.play.shown_sides import (
    Latest,
    Player,
    Presence,
    ShownSide,
    other_players,
    shown_side,
)


@dataclass
class Screen:
    view: play.PublicView
    names: Sequence[str]
    selection: Selection = field(default_factory=Selection)
    new_cards: Cards = ()
    # What was played, the latest last.
    lines: Sequence[str] = ()
    latest: Latest | None = None
    hint: play.Advice | None = None
    # Why a move was refused.
    problem: str = ""
    # By seat, at an online table.
    presence: Mapping[int, Presence] = field(default_factory=dict)
    # Why nobody may move for now, if that is so.
    stopped: str = ""

    @property
    def own(self) -> play.View | None:
        """The view with its hand, or None for a watcher."""
        return self.view if isinstance(self.view, play.View) else None

    @property
    def table(self) -> play.Table:
        return self.view.table

    @property
    def has_turn(self) -> bool:
        return self.own is not None and self.table.turn == self.own.seat and not self.stopped

    @property
    def has_partner(self) -> bool:
        return bool(self.own and self.table.partners(self.own.seat))

    @property
    def is_frozen(self) -> bool:
        return self.view.profile.pile.freezes and self.table.is_frozen

    @property
    def ready_text(self) -> str:
        return spell_melds(self.selection.ready)

    @property
    def status(self) -> str:
        table = self.table
        if self.stopped or table.turn is None:
            return self.stopped or "The round is over."
        if self.has_turn:
            return self.question or "Your turn."
        name, presence = self.names[table.turn], self.presence.get(table.turn)
        if presence == "away":
            return f"Waiting for {name}, who is away."
        if presence == "stand-in":
            return f"The computer is playing for {name}."
        return f"{name} is playing." if table.asker is None else f"Waiting for {name} to answer."

    @property
    def question(self) -> str:
        """What a partner is asking this seat."""
        asker = self.table.asker
        return (
            f"{self.names[asker]} asks: may I go out?"
            if self.has_turn and asker is not None
            else ""
        )

    @cached_property
    def players(self) -> list[Player]:
        return other_players(self.view, self.names, self.presence)

    @cached_property
    def sides(self) -> list[ShownSide]:
        return [
            shown_side(self.view, side, self.names, self.selection, self.latest)
            for side in range(len(self.table.sides))
        ]

    @property
    def ours(self) -> ShownSide | None:
        return self.sides[self.own.side] if self.own else None

    @property
    def theirs(self) -> list[ShownSide]:
        return [side for side in self.sides if side is not self.ours]

    @property
    def ready(self) -> list[ShownMeld]:
        return [
            ShownMeld(place, Meld(self.view.profile, cards), place == self.selection.onto)
            for place, cards in enumerate(self.selection.ready)
        ]

    @property
    def to_come(self) -> str:
        view = self.own
        if not view or not view.table.has_foot:
            return ""
        return "In your foot" if view.in_foot(view.seat) else f"{capital(view.next_stack)} to come"

    @cached_property
    def hand(self) -> list[HeldCard]:
        return held_cards(self.own.hand if self.own else (), self.selection, self.new_cards)

    @cached_property
    def choices(self) -> Choices:
        if not self.own or not self.has_turn:
            return Choices()
        if self.hint:
            return advised(self.own, self.hint.move)
        return choices(self.own, self.selection)

    def likely_choices(self) -> Iterator[tuple[str, Choices]]:
        """Works out the commonest selections ahead, so that their buttons need no request."""
        if not self.own or not self.has_turn:
            return
        cards = [held.card for held in self.hand]
        lots: list[Cards] = [()]
        if self.table.stage == "melding":
            lots += [(card,) for card in cards]
            lots += [tuple(other for other in cards if other.rank == card.rank) for card in cards]
        for lot in dict.fromkeys(lots):
            selection = Selection(lot, ready=self.selection.ready)
            yield " ".join(sorted(spell(lot))), choices(self.own, selection)
