"""The parts of a profile that say how the cards are played. None of them changes a score."""

import math
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter

from rules.cards import CARDS, NATURALS, Card, Natural
from rules.validation import FrozenModel, Problem, Text, Whole

T = TypeVar("T")

MAX_ROUNDS = 10
MAX_STACK = 30
ByRound = Annotated[tuple[T, ...], Field(min_length=1, max_length=MAX_ROUNDS)]
FewCards = Annotated[Whole, Field(ge=1, le=MAX_STACK)]
FewOrNone = Annotated[Whole, Field(ge=0, le=MAX_STACK)]
SomeCards = Annotated[tuple[Card, ...], Field(max_length=len(CARDS))]


def for_round(values: Sequence[T], round_number: int) -> T:
    """Picks a round's value from a list. Rounds past its end keep the last."""
    return values[min(round_number, len(values)) - 1]


def _one_or_by_round(size: Any) -> BeforeValidator:
    """Reads a number or a list by round. A list that never changes is kept as its number."""
    one: TypeAdapter[int] = TypeAdapter(size)
    several: TypeAdapter[tuple[int, ...]] = TypeAdapter(ByRound[size])

    def read(value: object) -> int | tuple[int, ...]:
        if not isinstance(value, list | tuple):
            return one.validate_python(value)
        sizes = several.validate_python(value)
        return sizes if len(set(sizes)) > 1 else sizes[0]

    return BeforeValidator(read)


class TableAdvice(FrozenModel):
    """The usual sides, players and decks. Advice only: any table can play any rules."""

    side_size: Annotated[Whole, Field(ge=1, le=6)] = 2
    usual_players: Annotated[Whole, Field(ge=2, le=12)] = 4
    advice: Text = ""
    decks_per_player: Annotated[float, Field(ge=0, le=3, allow_inf_nan=False)] = 1.0
    extra_decks: FewOrNone = 1
    least_decks: FewCards = 2
    jokers_per_deck: Annotated[Whole, Field(ge=0, le=4)] = 2

    @property
    def cards_in_a_deck(self) -> int:
        return 52 + self.jokers_per_deck

    def decks(self, players: int) -> int:
        return max(self.least_decks, math.ceil(self.decks_per_player * players) + self.extra_decks)


class Stacks(NamedTuple):
    """How many cards one player is dealt in a round."""

    hand: int
    knee: int
    foot: int


class Deal(FrozenModel):
    # A list goes by round. So `knee` and `foot` are true if any round has one.
    hand: Annotated[int | tuple[int, ...], _one_or_by_round(FewCards)] = 11
    knee: Annotated[int | tuple[int, ...], _one_or_by_round(FewOrNone)] = 0
    foot: Annotated[int | tuple[int, ...], _one_or_by_round(FewOrNone)] = 11
    draw: ByRound[FewCards] = (2,)
    # Each player sees the bottom card of both piles, and picks which is the hand.
    choose_hand: bool = False
    # What earns the foot: an empty hand; that, once the side has opened; or a finished book.
    foot_after: Literal["hand", "opening", "book"] = "hand"
    first_turn_moves: bool = True

    @property
    def by_round(self) -> list[Stacks]:
        """Each round's deal, as far as the longest list goes: one, if it never changes."""
        lists = [(n,) if isinstance(n, int) else n for n in (self.hand, self.knee, self.foot)]
        rounds = range(1, max(map(len, lists)) + 1)
        return [Stacks(*(for_round(sizes, number) for sizes in lists)) for number in rounds]

    @property
    def most_cards(self) -> int:
        """The most cards that a player is dealt in any round."""
        return max(map(sum, self.by_round))

    def stacks(self, round_number: int) -> Stacks:
        return for_round(self.by_round, round_number)

    def contradictions(self) -> Iterator[Problem]:
        if any(stacks.knee and not stacks.foot for stacks in self.by_round):
            yield Problem(("knee",), "A knee is played before the foot, so it needs a foot.")


# What a finished book still takes: nothing, natural cards, or wild cards too.
Growth = Literal["closed", "naturals", "any"]
# The same for a book of wild cards. "matching" keeps one of only 2s, or only jokers, as it is.
WildGrowth = Literal["closed", "matching", "any"]


class Melds(FrozenModel):
    least_cards: FewCards = 3
    # The most that a meld holds when laid. Only a finished book that may grow passes it.
    most_cards: FewCards | None = None
    book_size: FewCards = 7
    least_naturals: FewCards = 2
    most_wild: FewOrNone | None = None
    # Wild cards against naturals: fewer; no more; at most half as many; or no such limit.
    wild_share: Literal["fewer", "equal", "half", "any"] = "fewer"
    # The natural cards that a meld needs for a wild card to be laid in it, or added to it.
    naturals_before_wild: FewCards | None = None
    # The melds with which a side opens need no such number.
    wild_free_to_open: bool = False
    no_wild_ranks: Annotated[tuple[Natural, ...], Field(max_length=len(NATURALS))] = ()
    all_wild: bool = False
    # What an all-wild meld may hold. Unless 2s and jokers mix, each is a rank of its own.
    wild_melds: Literal["any", "one_kind", "twos"] = "any"
    # Runs of one suit, from 4 up to ace, with no wild card.
    straights: bool = False
    # "three_alone" is exactly three of them. Only "like_any_rank" takes a wild card.
    black_threes: Literal["never", "like_any_rank", "three_alone", "going_out", "whole_book"] = (
        "never"
    )
    # A melded red three still costs what a caught one does, and adds nothing toward opening.
    red_threes: bool = False
    # For threes that a bonus counts as laid: when they go down, and whether a card is drawn.
    threes_laid: Literal["at_once", "once_open"] = "at_once"
    threes_replaced: bool = True
    clean_book_takes: Growth = "closed"
    dirty_book_takes: Growth = "closed"
    # None follows the dirty book.
    wild_book_takes: WildGrowth | None = None
    # When a rank may start again: "when_closed" is once its meld can take no more cards.
    rank_again: Literal["never", "when_closed", "after_book", "any_time"] = "after_book"

    @property
    def wild_growth(self) -> WildGrowth:
        """What a finished book of wild cards takes."""
        return self.wild_book_takes or ("any" if self.dirty_book_takes == "any" else "closed")

    def contradictions(self) -> Iterator[Problem]:
        if self.book_size < self.least_cards:
            yield Problem(("book_size",), "A book can't be smaller than the smallest meld.")
        if self.most_cards is not None and self.most_cards < self.book_size:
            yield Problem(("most_cards",), "A meld must be able to hold a whole book.")
        if self.least_naturals > self.book_size:
            yield Problem(("least_naturals",), "That is more cards than a whole book has.")


class Pile(FrozenModel):
    take: Literal["never", "top", "all"] = "top"
    # How many come with "top": all of them, if there are fewer.
    cards: FewCards = 7
    # "pair": a natural pair for the top card. "meld": any way to meld it at once.
    # "pair_or_open_meld": that pair, or an unfinished meld that takes it.
    needs: Literal["pair", "meld", "pair_or_open_meld"] = "pair"
    # A wild card or red three in the pile, or a side not yet open, makes it need the pair.
    freezes: bool = False
    # Whether a side may take it to open, and what then counts toward the opening: of the pile
    # only its top card; only the meld made with that card; or anything.
    to_open: Literal["no", "top_card", "top_meld", "any"] = "no"
    blocked_by: tuple[Literal["black3", "red3", "wild"], ...] = ("black3",)
    # The round's first turn may take the top card and one from the stock instead.
    first_turn_takes_top: bool = False
    # Whether the top card, with the cards that are melded to take it, may finish a book.
    top_finishes_book: bool = True
    # Cards that may not be discarded: all round, or until the side, or every side, has a book
    # of that rank.
    barred_discards: SomeCards = ()
    barred_until: Literal["round_ends", "own_book", "every_book"] = "round_ends"
    # When the stock runs out, the pile but for its top card is shuffled into a new one.
    reshuffled: bool = False


Topic = Literal["setup", "turn", "melds", "pile", "foot", "going_out", "scoring", "end", "other"]


class WrittenRule(FrozenModel):
    """A rule that is only words: it is shown, and never judged or scored."""

    topic: Topic = "other"
    text: Annotated[Text, Field(min_length=1)]
