"""What the table's screen shows a seat or a watcher. It is worked out from their view alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rules import play
from rules.play.choices import Selection, advised, choices
from rules.play.deck import by_rank, spell
from rules.playing_cards import Cards, spell_melds
from rules.text.words import capital, counted
from scorekeeper.play.buttons import Bar, bar_of
from scorekeeper.play.face_up import FaceUp
from scorekeeper.play.shown_cards import held_cards
from scorekeeper.play.shown_sides import Presence, ShownSide, other_players, shown_side


@dataclass
class Screen:
    view: play.PublicView
    face_up: FaceUp
    selection: Selection = field(default_factory=Selection)
    new_cards: Cards = ()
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

    @cached_property
    def names(self) -> list[str]:
        """The seats' names, with "You" for this one's."""
        own = self.own.seat if self.own else None
        return ["You" if seat == own else name for seat, name in enumerate(self.face_up.names)]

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
    def sides(self) -> list[ShownSide]:
        return [
            shown_side(self.view, side, self.names, self.face_up, self.selection.ready)
            for side in range(len(self.table.sides))
        ]

    def bar(self) -> Bar:
        """Returns the buttons for the chosen cards, or for the hint."""
        if not self.own or not self.has_turn:
            return Bar(text=self.status)
        if not self.hint:
            bar = self._bar_for(self.own, self.selection)
            return bar | {"note": self.problem} if self.problem else bar
        bar = bar_of(self.own, advised(self.own, self.hint.move))
        chosen = "; ".join(card.name for card in self.selection.cards)
        return bar | {
            "question": self.question,
            "note": f"Hint: {self.hint.reason}",
            "spoken": chosen and f"Chosen: {chosen}.",
        }

    def likely_bars(self) -> dict[str, Bar]:
        """Returns the bars for the commonest selections, so that those need no request."""
        if not self.own or not self.has_turn:
            return {}
        cards = by_rank(self.own.hand) if self.table.stage == "melding" else ()
        lots = [(), *((card,) for card in cards)]
        lots += [tuple(other for other in cards if other.rank == card.rank) for card in cards]
        return {
            " ".join(sorted(spell(lot))): self._bar_for(
                self.own, Selection(lot, ready=self.selection.ready)
            )
            for lot in dict.fromkeys(lots)
        }

    def as_data(self) -> dict[str, Any]:
        """Returns the cards and words that the phone draws: see static/js/play/types.d.ts."""
        own, face_up = self.own, self.face_up
        return {
            "status": self.status,
            "has_turn": self.has_turn,
            "players": other_players(self.view, self.names, self.presence),
            "sides": self.sides,
            "stock": self.view.stock,
            "pile": self._pile(),
            "lines": [self._to_you(told.seat, told.line) for told in face_up.moves],
            "latest": [self._to_you(seat, words) for seat, words in face_up.latest],
            "mover": face_up.moves[-1].seat if face_up.moves else None,
            "ready": spell_melds(self.selection.ready),
            "own": own and self._own_cards(own),
        }

    def _bar_for(self, view: play.View, selection: Selection) -> Bar:
        return bar_of(view, choices(view, selection)) | {"question": self.question}

    def _to_you(self, seat: int | None, line: str) -> str:
        if not self.own or seat != self.own.seat:
            return line
        rest = line.removeprefix(f"{self.face_up.names[self.own.seat]} ")
        return line if rest == line else f"You {rest}"

    def _pile(self) -> dict[str, Any]:
        pile, words = self.table.pile, "The pile is empty"
        is_frozen = self.view.profile.pile.freezes and self.table.is_frozen
        if pile:
            words = f"The pile: {counted(len(pile), 'card')}, with the {pile[-1].name} on top"
        return {
            "size": len(pile),
            # The second shows while a discard is on its way.
            "cards": spell(pile[-2:]),
            "is_frozen": is_frozen,
            "description": f"{words}, frozen" if is_frozen else words,
        }

    def _own_cards(self, view: play.View) -> dict[str, Any]:
        to_come = "In your foot" if view.in_foot(view.seat) else f"{view.next_stack} to come"
        return {
            "side": view.side,
            "hand": held_cards(view.hand, self.selection, self.new_cards),
            "bottoms": spell(view.bottoms),
            "onto": self.selection.onto,
            "to_come": capital(to_come) if view.table.has_foot else "",
            "suits_matter": view.profile.melds.straights,
        }
