"""What the table's screen shows one seat. It is worked out from that seat's view alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rules import play
from rules.legality import Meld
from rules.play.choices import Choices, Selection, advised, choices
from rules.play.deck import spell
from rules.playing_cards import Cards, spell_melds
from rules.text.words import capital
from scorekeeper.play.shown_cards import HeldCard, ShownMeld, held_cards
from scorekeeper.play.shown_sides import Latest, Player, ShownSide, other_players, shown_side


@dataclass
class Screen:
    view: play.View
    names: Sequence[str]
    selection: Selection = field(default_factory=Selection)
    new_cards: Cards = ()
    # What was played, the latest last.
    lines: Sequence[str] = ()
    latest: Latest | None = None
    hint: play.Advice | None = None
    # Why a move was refused.
    problem: str = ""

    @property
    def table(self) -> play.Table:
        return self.view.table

    @property
    def has_turn(self) -> bool:
        return self.table.turn == self.view.seat

    @property
    def has_partner(self) -> bool:
        return bool(self.table.partners(self.view.seat))

    @property
    def is_frozen(self) -> bool:
        return self.view.profile.pile.freezes and self.table.is_frozen

    @property
    def ready_text(self) -> str:
        return spell_melds(self.selection.ready)

    @property
    def status(self) -> str:
        table = self.table
        if table.turn is None:
            return "The round is over."
        if not self.has_turn:
            return f"{self.names[table.turn]} is playing."
        if table.asker is not None:
            return f"{self.names[table.asker]} asks to go out."
        return "Your turn."

    @cached_property
    def players(self) -> list[Player]:
        return other_players(self.view, self.names)

    @cached_property
    def sides(self) -> list[ShownSide]:
        return [
            shown_side(self.view, side, self.names, self.selection, self.latest)
            for side in range(len(self.table.sides))
        ]

    @property
    def ours(self) -> ShownSide:
        return self.sides[self.view.side]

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
        view = self.view
        if not view.profile.deal.foot:
            return ""
        return "In your foot" if view.in_foot(view.seat) else f"{capital(view.next_stack)} to come"

    @cached_property
    def hand(self) -> list[HeldCard]:
        return held_cards(self.view.hand, self.selection, self.new_cards)

    @cached_property
    def choices(self) -> Choices:
        if not self.has_turn:
            return Choices()
        if self.hint:
            return advised(self.view, self.hint.move)
        return choices(self.view, self.selection)

    def likely_choices(self) -> Iterator[tuple[str, Choices]]:
        """Works out the commonest selections ahead, so that their buttons need no request."""
        if not self.has_turn:
            return
        cards = [held.card for held in self.hand]
        lots: list[Cards] = [()]
        if self.table.stage == "melding":
            lots += [(card,) for card in cards]
            lots += [tuple(other for other in cards if other.rank == card.rank) for card in cards]
        for lot in dict.fromkeys(lots):
            selection = Selection(lot, ready=self.selection.ready)
            yield " ".join(sorted(spell(lot))), choices(self.view, selection)
