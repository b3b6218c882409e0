"""What the table's screen shows one seat. It is worked out from that seat's view alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rules import play
from rules.legality import Meld
from rules.play.choices import Choices, Selection, action_for, choices, points_ready
from rules.play.deck import by_rank, by_suit, spell
from rules.play.narration import meld_name
from rules.play.table import books_in
from rules.playing_cards import Cards, PlayingCard, spell_melds
from rules.quotas import books_missing
from rules.text.words import capital, counted, format_number, listed, side_name


@dataclass(frozen=True)
class HeldCard:
    card: PlayingCard
    # Tells copies of one card apart, as in "Kh-1".
    key: str
    place_by_suit: int
    is_chosen: bool
    is_new: bool


@dataclass(frozen=True)
class ShownMeld:
    """A meld, drawn as one of its cards with a count."""

    place: int
    meld: Meld
    is_chosen: bool = False
    is_changed: bool = False

    @property
    def top(self) -> PlayingCard:
        """A book's card of the colour that marks its kind, if it has one; else its lowest."""
        cards, book = by_rank(self.meld.cards), self.meld.book
        marks = (c for c in self.meld.naturals if book and c.colour == book.top_card)
        return next(marks, cards[0])

    @property
    def count(self) -> str:
        meld = self.meld
        if meld.made_of == "straight":
            return f"to {by_rank(meld.cards)[-1].rank}"
        return str(len(meld.cards))

    @property
    def stars(self) -> str:
        """One for each wild card among natural ones."""
        return "★" * self.meld.wild_count if self.meld.made_of == "dirty" else ""

    @property
    def description(self) -> str:
        meld, cards = self.meld, by_rank(self.meld.cards)
        name = capital(meld_name(meld))
        if meld.made_of == "straight":
            name += f" from the {cards[0].name} to the {cards[-1].rank_name}"
        wild = f", {meld.wild_count} wild" if meld.made_of == "dirty" else ""
        book = f", a {meld.book.name if meld.book else 'book'}" if meld.is_book else ""
        return f"{name}: {counted(len(cards), 'card')}{wild}{book}"


@dataclass(frozen=True)
class ShownSide:
    number: int
    name: str
    total: int
    melds: list[ShownMeld]
    # Its books so far, or what it needs to open or to go out.
    progress: str
    red_threes: int


@dataclass(frozen=True)
class Player:
    name: str
    side: int
    holds: str
    is_partner: bool
    has_turn: bool


@dataclass
class Screen:
    view: play.View
    names: Sequence[str]
    selection: Selection = field(default_factory=Selection)
    new_cards: Cards = ()
    # What was played, the latest last, and the seat and move of that latest.
    lines: Sequence[str] = ()
    latest: tuple[int, play.Move] | None = None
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
        """The other seats, clockwise."""
        view, table, count = self.view, self.table, len(self.table.seats)
        return [
            Player(
                name=self.names[seat],
                side=table.side_of(seat),
                holds=self._holds(seat),
                is_partner=table.side_of(seat) == view.side,
                has_turn=seat == table.turn,
            )
            for seat in ((view.seat + step) % count for step in range(1, count))
        ]

    @cached_property
    def sides(self) -> list[ShownSide]:
        return [self._side(side) for side in range(len(self.table.sides))]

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
        """The cards in hand, by rank, less those that are put ready."""
        ready = Counter(card for cards in self.selection.ready for card in cards)
        cards = by_rank((Counter(self.view.hand) - ready).elements())
        held, suited = Counter(cards), by_suit(cards)
        chosen, new, seen = (
            Counter(self.selection.cards),
            Counter(self.new_cards),
            Counter[PlayingCard](),
        )
        shown = []
        for card in cards:
            copy = seen[card]
            seen[card] += 1
            is_new = copy >= held[card] - new[card]
            shown.append(
                HeldCard(card, f"{card}-{copy}", suited.index(card), copy < chosen[card], is_new)
            )
        return shown

    @cached_property
    def choices(self) -> Choices:
        if not self.has_turn:
            return Choices()
        if self.hint:
            return Choices(action_for(self.view, self.hint.move))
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

    def _holds(self, seat: int) -> str:
        view, cards = self.view, self.view.hands[seat]
        if not view.profile.deal.foot:
            return counted(cards, "card")
        if view.in_foot(seat):
            return f"{cards}, in foot"
        return f"{cards} + {'knee, foot' if view.knees[seat] else 'foot'}"

    def _side(self, side: int) -> ShownSide:
        table, is_ours = self.table, side == self.view.side
        changed = self._changed(side)
        melds = [
            ShownMeld(place, meld, is_ours and place == self.selection.onto, place in changed)
            for place, meld in enumerate(table.melds[side])
        ]
        ranks = [card.rank for card in by_rank(shown.top for shown in melds)]
        melds.sort(key=lambda shown: (not shown.meld.is_book, ranks.index(shown.top.rank)))
        return ShownSide(
            number=side,
            name=self._name_of(side),
            total=table.totals[side],
            melds=melds,
            progress=self._progress(side),
            red_threes=table.red_threes[side],
        )

    def _name_of(self, side: int) -> str:
        sides = self.table.sides
        if len(sides) == 2 and len(sides[side]) > 1:
            return "Us" if side == self.view.side else "Them"
        return side_name(self.names[seat] for seat in sides[side])

    def _changed(self, side: int) -> set[int]:
        """Finds the melds that the latest move laid or added to."""
        if not self.latest or self.table.side_of(self.latest[0]) != side:
            return set()
        lays, count = self.latest[1].lays, len(self.table.melds[side])
        started = sum(lay.onto is None for lay in lays)
        return {lay.onto for lay in lays if lay.onto is not None} | set(
            range(count - started, count)
        )

    def _progress(self, side: int) -> str:
        table, profile = self.table, self.view.profile
        if not table.melds[side]:
            need = profile.opening.worded(table.need(side))
            if (
                side == self.view.side
                and self.selection.ready
                and isinstance(table.need(side), int)
            ):
                return f"{format_number(points_ready(self.view, self.selection.ready))} of {need}"
            return f"To open: {need}"
        books = books_in(table.melds[side])
        if side != self.view.side:
            return listed(kind.counted(n) for kind in profile.books if (n := books[kind.key]))
        missing = books_missing(profile, books, table.round_number)
        return (
            f"To go out: {profile.describe_quota(missing)}" if missing else "Enough books to go out"
        )
