"""A profile: one whole set of rules, as data."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from rules.cards import CARDS, WILD_CARDS, Card, Group, groups_of
from rules.rules_of_play import MAX_ROUNDS, Deal, Melds, Pile, TableAdvice, WrittenRule, for_round
from rules.rules_of_scoring import (
    CONDITIONS,
    Bonus,
    Book,
    CardValues,
    Condition,
    Conditional,
    End,
    GoingOut,
    Opening,
    Quota,
    Role,
)
from rules.stored_form import stored_form
from rules.text.words import counted, listed, quoted
from rules.validation import FrozenModel, Name, Page, Path, Points, Problem, Text

# The two bonuses that game files, the reference and the stats know by key.
RED_THREE = "red_three"
RED_THREE_CAUGHT = "red_three_caught"

# The settings that may have a value for each round.
_BY_ROUND = (
    *("opening.by_round", "going_out.points", "going_out.quota"),
    *("deal.hand", "deal.knee", "deal.foot", "deal.draw"),
)


class Profile(FrozenModel):
    format: Literal[1] = 1
    name: Name
    credit: Text = ""
    table: TableAdvice = TableAdvice()
    deal: Deal = Deal()
    cards: CardValues = CardValues()
    books: Annotated[tuple[Book, ...], Field(min_length=1, max_length=16)]
    bonuses: Annotated[tuple[Bonus, ...], Field(max_length=16)] = ()
    melds: Melds = Melds()
    pile: Pile = Pile()
    opening: Opening
    going_out: GoingOut
    end: End
    written: Annotated[tuple[WrittenRule, ...], Field(max_length=40)] = ()
    # The family's rules as they wrote them. It is shown and searched, and scores nothing.
    own_page: Page = ""
    # Settings that the source doesn't give, such as "books.clean.points", each with a remark.
    assumed: Annotated[dict[Name, Text], Field(max_length=100)] = {}
    # Not a setting: the going-out points of the rounds that `from_round` skipped.
    earlier_going_out: Annotated[tuple[Points, ...], Field(max_length=MAX_ROUNDS)] = ()

    def as_dict(self) -> dict[str, Any]:
        """Returns the profile as it is stored: the same data from release to release."""
        return stored_form(self)

    def every_value(self) -> dict[str, Any]:
        """Returns each setting that has a value, with the defaults that `as_dict` leaves out."""
        return self.model_dump(mode="json", exclude_none=True)

    def book(self, key: str | None) -> Book | None:
        return next((book for book in self.books if book.key == key), None)

    def bonus(self, key: str) -> Bonus | None:
        return next((bonus for bonus in self.bonuses if bonus.key == key), None)

    def bonus_for(self, role: Role) -> Bonus | None:
        """Finds the bonus that counts something in play, whatever the family calls it."""
        return next((bonus for bonus in self.bonuses if bonus.role == role), None)

    def going_out_points(self, round_number: int) -> int:
        return for_round(self.going_out.points, round_number)

    def quota(self, round_number: int) -> Quota:
        return for_round(self.going_out.quota, round_number)

    def describe_quota(self, quota: Quota) -> str:
        """Puts a quota into words, as in "2 clean books and 2 dirty books"."""
        parts = [book.counted(n) for book in self.books if (n := quota.books.get(book.key))]
        if quota.any:
            parts.append(f"{counted(quota.any, 'more book' if parts else 'book')} of any kind")
        return listed(parts) or "no books"

    @property
    def wild_cards(self) -> tuple[Card, ...]:
        """The wild cards that are in the decks."""
        return WILD_CARDS if self.table.jokers_per_deck else ("2",)

    @property
    def books_of_threes(self) -> list[Book]:
        """The kinds of book of red threes, or of any threes, that are told by their cards."""
        return [book for book in self.books if book.is_of_threes and book.made_of != "other"]

    @property
    def melds_black_threes(self) -> bool:
        """True if a black three can lie in a meld or a book."""
        return self.melds.black_threes != "never" or any(book.rank == "3" for book in self.books)

    @property
    def laid_groups(self) -> tuple[Group, ...]:
        """The cards that can lie on the table, by value."""
        threes = self.melds_black_threes
        return groups_of({c: self.cards.laid[c] for c in CARDS if threes or c != "black3"})

    def conditions(self) -> Iterator[tuple[Path, Condition]]:
        """Lists each condition on the cards or a bonus, with where it is."""
        holders: dict[Path, Conditional] = {("cards",): self.cards}
        holders |= {("bonuses", index): bonus for index, bonus in enumerate(self.bonuses)}
        for path, holder in holders.items():
            for name in CONDITIONS:
                if condition := getattr(holder, name):
                    yield (*path, name), condition

    def setting(self, name: str) -> Any:
        """Returns the value at a dotted name. Books and bonuses go by key: `books.clean.points`."""
        holder, step = _locate(self.model_dump(mode="json"), name)
        return holder[step]

    def changed(self, settings: Mapping[str, object]) -> Self:
        """Returns a copy with other values, which are then no longer assumptions.

        Raises RulesError.
        """
        data = self.model_dump(mode="json")
        for name, value in settings.items():
            holder, step = _locate(data, name)
            holder[step] = value
        return self.load(data).without_assumptions_changed_from(self)

    def from_round(self, first: int) -> Self:
        """Returns the rules of a game whose round 1 is round `first` of these.

        The going-out points that it skips are kept, so that the stats know it as these rules.
        """
        data = self.model_dump(mode="json")
        points = data["going_out"]["points"]
        data["earlier_going_out"] += points[: min(first, len(points)) - 1]
        for name in _BY_ROUND:
            holder, step = _locate(data, name)
            if isinstance(values := holder[step], list):
                holder[step] = values[first - 1 :] or values[-1:]
        return self.load(data)

    def without_assumptions_changed_from(self, earlier: "Profile") -> Self:
        def unchanged(name: str) -> bool:
            try:
                return bool(self.setting(name) == earlier.setting(name))
            except LookupError:
                return False

        kept = {name: remark for name, remark in self.assumed.items() if unchanged(name)}
        return self.model_copy(update={"assumed": kept})

    def contradictions(self) -> Iterator[Problem]:
        for field, kinds in (("books", self.books), ("bonuses", self.bonuses)):
            for index, kind in enumerate(kinds):
                if any(kind.key == other.key for other in kinds[:index]):
                    yield Problem((field, index, "key"), f"{quoted(kind.key)} is there twice.")
        for index, bonus in enumerate(self.bonuses):
            others = (b for b in self.bonuses if b is not bonus and b.role == bonus.counts)
            if bonus.counts and (other := next(others, None)):
                yield Problem(("bonuses", index, "counts"), f"{quoted(other.name)} counts that.")
        for path, key in self._books_named():
            if key is None:
                yield Problem(path, "Say which kind of book.")
            elif self.book(key) is None:
                yield Problem(path, f"There is no kind of book called {quoted(key)}.")

    def _books_named(self) -> Iterator[tuple[Path, str | None]]:
        for index, book in enumerate(self.books):
            if book.counts_as:
                yield ("books", index, "counts_as"), book.counts_as
        for path, condition in self.conditions():
            if condition.has == "book":
                yield (*path, "book"), condition.book
        for index, quota in enumerate(self.going_out.quota):
            for key in quota.books:
                yield ("going_out", "quota", index, "books", key), key


def _locate(data: Any, name: str) -> tuple[Any, Any]:
    """Finds the dict or list that holds a setting, and the setting's key or index in it."""
    first, _, rest = name.partition(".")
    step: str | int = first
    if isinstance(data, list):
        keys = [item.get("key") if isinstance(item, dict) else None for item in data]
        if first not in keys:
            raise KeyError(name)
        step = keys.index(first)
    elif not isinstance(data, dict):
        raise KeyError(name)
    return _locate(data[step], rest) if rest else (data, step)
