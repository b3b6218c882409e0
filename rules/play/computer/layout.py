"""Cards tried out on the side's melds, a few at a time, to be made as one move."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rules import legality
from rules.cards import NATURALS
from rules.legality import Meld
from rules.losses import loses_points
from rules.play.computer.outlook import naturals_by_rank
from rules.play.deck import by_rank
from rules.play.moves import Lay, Move
from rules.play.view import View
from rules.playing_cards import Cards, PlayingCard


class Layout:
    def __init__(self, view: View, *, going_out: bool = False) -> None:
        self.view = view
        self.hand = list(view.hand)
        self.melds = list(view.melds)
        self._blank = Meld(view.profile, (), going_out=going_out, opening=not view.melds)
        self._lays: list[tuple[int, Lay]] = []
        self._fixed = 0

    @property
    def wilds(self) -> list[PlayingCard]:
        """The wild cards in hand, jokers first."""
        return [card for card in reversed(by_rank(self.hand)) if card.is_wild]

    @property
    def groups(self) -> dict[str, list[PlayingCard]]:
        return naturals_by_rank(self.hand)

    @property
    def changed(self) -> list[Meld]:
        """The melds that have been started or added to."""
        return [self.melds[place] for place, _ in self._lays]

    def move(self) -> Move:
        return Move("meld", tuple(lay for _, lay in self._lays))

    def keep_apart(self) -> None:
        """Leaves the lays so far as they are: cards added later get lays of their own."""
        self._fixed = len(self._lays)

    def places(self, rank: str | None) -> list[int]:
        """Lists the melds of a rank that take cards, the unfinished first. None finds straights."""
        found = [p for p, m in enumerate(self.melds) if m.rank_key == rank and m.takes != "closed"]
        return sorted(found, key=lambda place: self.melds[place].is_book)

    def takes(self, place: int, cards: Sequence[PlayingCard]) -> bool:
        meld, added = self.melds[place], tuple(cards)
        if legality.fault_of_adding(meld, added) or loses_points(meld, added):
            return False
        return not self.spoils((*meld.cards, *added)) or bool(meld.wild_count)

    def spoils(self, cards: Sequence[PlayingCard]) -> bool:
        """True if these put a wild card with a rank whose clean book is needed to go out."""
        table = self.view.table
        needed = table.profile.quota(table.round_number).books
        return any(card.is_wild for card in cards) and any(
            book.key in needed
            and book.made_of == "clean"
            and any(card.rank == book.rank for card in cards)
            and not any(meld.book == book for meld in self.melds)
            for book in table.profile.books
            if book.rank
        )

    def add(self, place: int, cards: Sequence[PlayingCard]) -> bool:
        """Adds cards to a meld if that is legal and loses no points, and says whether it did."""
        if not cards or not self.takes(place, cards):
            return False
        was_book = self.melds[place].is_book
        self.melds[place] = self.melds[place].plus(*cards)
        earlier = [i for i, (at, _) in enumerate(self._lays) if at == place and i >= self._fixed]
        if earlier and not was_book:
            lay = self._lays[earlier[-1]][1]
            self._lays[earlier[-1]] = place, Lay((*lay.cards, *cards), lay.onto)
        else:
            self._lays.append((place, Lay(tuple(cards), place)))
        self.set_aside(cards)
        return True

    def start(self, cards: Sequence[PlayingCard]) -> bool:
        """Lays a new meld if that is legal and loses no points, and says whether it did."""
        meld = self._blank.plus(*cards)
        fault = legality.fault_of_laying(meld) or legality.fault_of_starting(meld, self.melds)
        if fault or loses_points(meld):
            return False
        self._lays.append((len(self.melds), Lay(tuple(cards))))
        self.melds.append(meld)
        self.set_aside(cards)
        return True

    def lay_rank(self, rank: str, *, keep: int = 0) -> bool:
        """Lays a rank's natural cards: to fill a meld, to start one, or else onto a book."""
        melds, before = self.view.profile.melds, len(self.hand)
        while cards := self.groups.get(rank, [])[keep:]:
            places = self.places(rank)
            room = melds.book_size - len(self.melds[places[0]].cards) if places else 0
            if not (
                (room > 0 and self.add(places[0], cards[:room]))
                or (len(cards) >= melds.least_cards and self.start(cards[: melds.book_size]))
                or (rank == "3" and len(cards) >= 3 and self.start(cards[:3]))
                or any(self.add(place, cards) for place in places)
            ):
                break
        return len(self.hand) < before

    def lay_book_of_threes(self) -> bool:
        """Lays threes that may go down as a whole book, and adds any more that it takes."""
        before = len(self.hand)
        if cards := legality.whole_book_of_threes(self.view.profile, tuple(self.hand)):
            self.start(cards)
        for place in self.places("3"):
            if self.melds[place].is_book_of_threes:
                for three in [card for card in self.hand if card.rank == "3"]:
                    self.add(place, [three])
        return len(self.hand) < before

    def start_with_wild(self) -> bool:
        """Makes a meld of the dearest pair, or of whatever else needs wild cards to be one."""
        profile, wilds = self.view.profile, self.wilds
        groups = sorted(
            self.groups.values(),
            key=lambda cards: (-len(cards), -profile.cards.laid[cards[0].scores_as or "4"]),
        )
        return any(
            self.start([*cards, *wilds[:short]])
            for cards in groups
            if 0 < (short := profile.melds.least_cards - len(cards)) <= len(wilds)
            and not self.spoils([*cards, *wilds])
        )

    def extend_straights(self) -> bool:
        before = len(self.hand)
        for place in self.places(None):
            suit = self.melds[place].cards[0].suit
            while any(self.add(place, [c]) for c in by_rank(self.hand) if c.suit == suit):
                pass
        return len(self.hand) < before

    def start_straight(self, least: int) -> bool:
        """Lays the hand's longest run of one suit, if it has at least so many cards."""
        melds = self.view.profile.melds
        longest = max(runs(self.hand), key=len, default=()) if melds.straights else ()
        return len(longest) >= least and self.start(longest[: melds.book_size])

    def take_back_one(self) -> None:
        """Takes back a card to discard, from a meld that is no worse for losing it."""
        for index, (place, lay) in enumerate(self._lays):
            meld = self.melds[place]
            smaller = replace(meld, cards=meld.cards[:-1])
            is_last = all(at != place for at, _ in self._lays[index + 1 :])
            if is_last and smaller.is_book == meld.is_book and not legality.fault_of_meld(smaller):
                self.melds[place] = smaller
                self._lays[index : index + 1] = [(place, Lay(lay.cards[:-1], lay.onto))] * (
                    len(lay.cards) > 1
                )
                self.hand.append(lay.cards[-1])
                return

    def set_aside(self, cards: Iterable[PlayingCard]) -> None:
        """Takes cards out of the hand that the layout draws on."""
        for card in cards:
            self.hand.remove(card)


def runs(cards: Iterable[PlayingCard]) -> Iterator[Cards]:
    """Lists the longest runs of one suit that the cards hold."""
    held = {(card.suit, card.rank): card for card in cards}
    for suit in sorted({suit for suit, _ in held}):
        row = [held.get((suit, rank)) for rank in NATURALS]
        for is_held, run in groupby(row, key=bool):
            if is_held:
                yield tuple(card for card in run if card)
