"""The parts of a profile that give points, set the opening, and end a round or the game."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, TypeAdapter

from rules.cards import WILD_CARDS, BookRank, Card, read_group
from rules.rules_of_play import MAX_ROUNDS, ByRound, FewCards, SomeCards, for_round
from rules.text.words import counted, format_number, plural_of
from rules.validation import Count, FrozenModel, Key, Name, Points, Problem, Text, Whole, Worth

USUAL_VALUES = {
    card: points
    for group, points in {"4-7": 5, "8-K": 10, "A,2": 20, "joker": 50, "black3": 5}.items()
    for card in read_group(group)[0]
}
# People write what a card costs as 100 or as −100.
Cost = Annotated[Points, AfterValidator(lambda points: abs(points))]


def _card_by_card(values: object) -> object:
    """Lets a file give a value to a whole group, as in `8-K = 10`."""
    if not isinstance(values, dict):
        return values
    return {card: value for key, value in values.items() for card in read_group(str(key))[0]}


def _with_usual_values(values: object) -> object:
    given = _card_by_card(values)
    return USUAL_VALUES | given if isinstance(given, dict) else given


class Condition(FrozenModel):
    """What a side must have: a meld, `count` books of any kind, or that many of `book`."""

    has: Literal["meld", "books", "book"]
    count: Annotated[Count, Field(ge=1)] = 1
    book: Key | None = None


# What happens in play for a bonus to be earned, where the rules of play need to know.
Role = Literal["red_threes_laid", "red_threes_caught", "black_threes_laid", "concealed"]
# The keys that release 1.0.0's presets had. Any other may be a family's own, for anything.
ROLE_OF_KEY: dict[str, Role] = {
    "red_three": "red_threes_laid",
    "red_three_caught": "red_threes_caught",
    "concealed": "concealed",
}


class BookCondition(Condition):
    """A condition on the cards on the table, which are themselves a meld."""

    has: Literal["books", "book"]


class CardValues(FrozenModel):
    laid: Annotated[dict[Card, Worth], BeforeValidator(_with_usual_values)] = Field(
        default={}, validate_default=True
    )
    # Only the cards that cost something other than their laid value.
    caught: Annotated[dict[Card, Cost], BeforeValidator(_card_by_card)] = {}
    table_scores: bool = True
    # For the cards on the table, as for a bonus.
    negative_unless: BookCondition | None = None
    nothing_unless: BookCondition | None = None

    @property
    def table_counts(self) -> bool:
        """True if the cards on the table can change a score, for a side or against it."""
        return self.table_scores or self.negative_unless is not None

    @property
    def costs(self) -> dict[Card, int]:
        """What every card costs when it is left in a hand or foot."""
        return self.laid | self.caught


class Kind(FrozenModel):
    """Something that a side counts: a kind of book, or of bonus."""

    key: Key
    name: Name
    plural: Text = ""
    points: Points
    # Common things are on the first screen of the entry form; the rest are behind "More".
    common: bool = False
    note: Text = ""

    @property
    def many(self) -> str:
        """Its name for more than one, as in "books of sevens" and "whole books at once"."""
        return self.plural or plural_of(self.name)

    def counted(self, count: int) -> str:
        return counted(count, self.name, self.many)


class Book(Kind):
    # "other" is known only by its note, so the referee never names it.
    made_of: Literal["clean", "dirty", "wild", "straight", "other"] = "other"
    # Narrows it to one rank: sevens are "clean" of rank 7; jokers are "wild" of rank joker.
    rank: BookRank | None = None
    # These narrow a wild book: to all 2s or all jokers, or both together; to so many jokers.
    wild_mix: Literal["one_kind", "mixed"] | None = None
    least_jokers: FewCards | None = None
    # The kind of book whose place it can fill for going out.
    counts_as: Key | None = None
    top_card: Literal["red", "black"] | None = None

    @property
    def is_of_threes(self) -> bool:
        """True for a book of red threes, or of any threes. Its cards bear no penalty.

        It may be laid whole, whatever the rules on melding threes say.
        """
        return self.rank in ("red3", "3")

    def joker_counts(self, size: int) -> frozenset[int]:
        """Returns the numbers of jokers that make `size` wild cards a book of this kind."""
        counts = set(range(self.least_jokers or 0, size + 1))
        if self.rank:
            counts &= {size if self.rank == "joker" else 0}
        if self.wild_mix:
            counts = counts & {0, size} if self.wild_mix == "one_kind" else counts - {0, size}
        return frozenset(counts)

    def contradictions(self) -> Iterator[Problem]:
        for name in ("wild_mix", "least_jokers"):
            if getattr(self, name) and self.made_of != "wild":
                yield Problem((name,), "This is only for a book that is made of wild cards.")
        if self.rank is None or self.made_of == "other":
            return
        if self.made_of == "straight":
            yield Problem(("rank",), "A straight is not of one rank.")
        elif (self.rank in WILD_CARDS) != (self.made_of == "wild"):
            yield Problem(("rank",), "2s and jokers make wild books, and other cards don't.")


class Step(FrozenModel):
    """A set value: `count` of a bonus are worth `points` in all.

    Each one more adds the usual value.
    """

    count: Annotated[Count, Field(ge=1)]
    points: Points


class Bonus(Kind):
    """A bonus, or with negative points a penalty."""

    steps: Annotated[tuple[Step, ...], Field(max_length=30)] = ()
    # A side that fails both conditions gets the negative points.
    negative_unless: Condition | None = None
    nothing_unless: Condition | None = None
    # It is the side's whole score for the round, but for an adjustment.
    replaces_score: bool = False
    once_per: Literal["side", "player"] | None = None
    # Known at the deal, so it can be recorded before the round is played.
    at_deal: bool = False
    needs_going_out: bool = False
    waives_opening: bool = False
    # The keys in ROLE_OF_KEY need not say it.
    counts: Role | None = None

    @property
    def role(self) -> Role | None:
        return self.counts or ROLE_OF_KEY.get(self.key)

    def most_for(self, side_size: int | None) -> int | None:
        """Returns how many a side can have in a round; None if unlimited, or unknown."""
        return {"side": 1, "player": side_size, None: None}[self.once_per]

    @property
    def ladder(self) -> tuple[int, ...]:
        """What 1, 2, 3 and so on are worth, if each has a total of its own; else nothing."""
        counts = [step.count for step in self.steps if step.count > 1]
        if len(counts) < 2 or counts != list(range(2, len(counts) + 2)):
            return ()
        return tuple(self.worth(count) for count in (1, *counts))

    def worth(self, count: int) -> int:
        reached = [step for step in self.steps if step.count <= count]
        if not reached:
            return count * self.points
        return reached[-1].points + (count - reached[-1].count) * self.points

    def contradictions(self) -> Iterator[Problem]:
        for index, (lower, step) in enumerate(pairwise(self.steps), start=1):
            if step.count <= lower.count:
                yield Problem(("steps", index, "count"), f"This must be above {lower.count}.")


Conditional = Bonus | CardValues
# The settings of either that hold a condition.
CONDITIONS = ("negative_unless", "nothing_unless")


def _points_or_words(value: object) -> int | str:
    with suppress(ValueError):
        return _WORTH.validate_python(value)
    if isinstance(value, str) and any(letter.isalpha() for letter in value):
        return _NAME.validate_python(value)
    raise ValueError("An opening is a number of points, or words such as “a clean book”.")


_WORTH: TypeAdapter[int] = TypeAdapter(Worth)
_NAME: TypeAdapter[str] = TypeAdapter(Name)
Need = Annotated[int | str, PlainValidator(_points_or_words)]


class Band(FrozenModel):
    """The opening for totals from `total` up. The lowest band has no `total`."""

    total: Points | None = None
    need: Need


class Opening(FrozenModel):
    by_round: Annotated[tuple[Need, ...], Field(max_length=MAX_ROUNDS)] = ()
    by_total: Annotated[tuple[Band, ...], Field(max_length=12)] = ()
    several_melds: bool = True
    # The melds must come to more than the figure, and not just reach it.
    over: bool = False
    # One of the melds must hold so many natural cards of a rank, or else be all wild.
    least_of_a_rank: FewCards | None = None
    wilds_count: bool = True
    # Melds that leave no card in the hand open, whatever they come to.
    whole_hand: bool = False

    @property
    def needs(self) -> tuple[int | str, ...]:
        return self.by_round or tuple(band.need for band in self.by_total)

    @property
    def worded_by_round(self) -> list[int | str]:
        return [self.worded(need) for need in self.by_round]

    def worded(self, need: int | str) -> int | str:
        """Gives an opening as the table is told it: 50, or "over 50"."""
        return f"over {format_number(need)}" if self.over and isinstance(need, int) else need

    def need(self, round_number: int, total: int) -> int | str:
        if self.by_round:
            return for_round(self.by_round, round_number)
        reached = [band for band in self.by_total if band.total is None or band.total <= total]
        return reached[-1].need

    def contradictions(self) -> Iterator[Problem]:
        if bool(self.by_round) == bool(self.by_total):
            yield Problem(("by_round",), "Give the opening either by round or by total.")
        if self.by_total and self.by_total[0].total is not None:
            yield Problem(("by_total", 0, "total"), "The lowest band has no total to start from.")
        for index, (lower, band) in enumerate(pairwise(self.by_total), start=1):
            path = ("by_total", index, "total")
            if band.total is None:
                yield Problem(path, "Say from which total this band starts.")
            elif lower.total is not None and band.total <= lower.total:
                yield Problem(
                    path, f"Bands go upward: this must be above {format_number(lower.total)}."
                )


class Quota(FrozenModel):
    """The books needed to go out: so many of each kind, and `any` more of whatever kind."""

    books: dict[Key, Count] = {}
    any: Count = 0

    @property
    def total(self) -> int:
        return self.any + sum(self.books.values())


class GoingOut(FrozenModel):
    points: ByRound[Points] = (100,)
    quota: ByRound[Quota]
    discard: Literal["required", "optional", "never"] = "optional"
    ask_partner: bool = False
    partner_in_foot: bool = False
    # False lets a player go out from the hand, with the foot unplayed.
    needs_foot: bool = True
    barred_last_discards: SomeCards = ()
    # A player who can't go out may still meld her last cards. Her turn ends with no discard.
    floating: bool = False
    leftovers_charged: bool = True
    nobody_out_allowed: bool = True


class End(FrozenModel):
    rounds: Annotated[Whole, Field(ge=1, le=MAX_ROUNDS)] | None = None
    target: Annotated[Worth, Field(ge=1)] | None = None
    ties: Literal["share", "play_on"] = "share"

    def contradictions(self) -> Iterator[Problem]:
        if (self.rounds is None) == (self.target is None):
            yield Problem(("rounds",), "A game ends either after some rounds or at a target.")
