"""A tally: what one side counted at the end of one round."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import PlainValidator, TypeAdapter, model_validator

from rules.cards import Card, group_value, read_group
from rules.profile import Profile
from rules.text.words import listed, quoted
from rules.validation import Count, FrozenModel, Points, Problem, Text, Worth

_POINTS: TypeAdapter[int] = TypeAdapter(Worth)
_COUNTS: TypeAdapter[dict[str, int]] = TypeAdapter(dict[str, Count])


def _points_or_cards(value: object) -> int | dict[str, int]:
    if not isinstance(value, dict):
        return _POINTS.validate_python(value)
    counts = _COUNTS.validate_python(value)
    for key in counts:
        read_group(key)
    return {key: count for key, count in counts.items() if count}


# Points, or a count for each card or group of cards.
Cards = Annotated[int | dict[str, int], PlainValidator(_points_or_cards)]
NOT_A_MIX = "An entry is itemised, or a base and count, or a total: not a mix."
TallyKind = Literal["itemised", "base_and_count", "total"]


class Tally(FrozenModel):
    """What one side counted in a round: itemised, or just `base` and `count`, or just `total`.

    Only an itemised tally scores going out. Any may have a bonus that was recorded at the deal.
    """

    books: dict[str, Count] = {}
    bonuses: dict[str, Count] = {}
    melded: Cards = 0
    leftover: Cards = 0
    base: Points | None = None
    count: Points | None = None
    total: Points | None = None
    went_out: bool = False
    adjustment: Points = 0
    note: Text = ""
    # More is to come, such as the cards after the books.
    partial: bool = False

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        """Takes a null, which other programs write for an empty field, as a key left out."""
        if isinstance(data, dict) and None in data.values():
            known = cls.model_fields
            return {k: value for k, value in data.items() if value is not None or k not in known}
        return data

    @property
    def kind(self) -> TallyKind:
        if self.total is not None:
            return "total"
        return "itemised" if self.base is None and self.count is None else "base_and_count"

    @property
    def book_count(self) -> int:
        return sum(self.books.values())

    @property
    def has_only_bonuses(self) -> bool:
        """True for a round that is still to be counted, but for bonuses such as an exact cut."""
        return self.as_dict().keys() == {"bonuses", "partial"}

    def doubled_bonuses(self, profile: Profile) -> list[str]:
        """Lists the keys of the bonuses that a typed base or total would hold already."""
        at_deal = {bonus.key for bonus in profile.bonuses if bonus.at_deal}
        return [key for key in self.bonuses if self.kind != "itemised" and key not in at_deal]

    def as_dict(self) -> dict[str, Any]:
        """Returns the tally as a game file has it."""
        return self.model_dump(exclude_defaults=True)

    def combined_with(self, other: "Tally") -> "Tally | None":
        """Joins two tallies that each hold a part, or returns None if they disagree on any."""
        kinds = [tally.kind for tally in (self, other) if not tally.has_only_bonuses]
        if len(kinds) == 2 and set(kinds) != {"itemised"}:
            return None
        ours, theirs = self.as_dict(), other.as_dict()
        both: dict[str, Any] = {"partial": self.partial and other.partial}
        for counts in ("books", "bonuses"):
            one, two = ours.pop(counts, {}), theirs.pop(counts, {})
            if one | two != two | one:
                return None
            both[counts] = one | two
        if ours | theirs != theirs | ours:
            return None
        return Tally.load(ours | theirs | both)

    def contradictions(self) -> Iterator[Problem]:
        itemised = self.books or self.melded or self.leftover
        halves = [half for half in (self.base, self.count) if half is not None]
        if sum(map(bool, (itemised, halves, self.total is not None))) > 1:
            yield Problem((), NOT_A_MIX)
        elif len(halves) == 1 and not self.partial:
            missing = "count" if self.count is None else "base"
            yield Problem((missing,), "A base and a count go together, and this one is missing.")

    def unscorable(self, profile: Profile) -> Iterator[Problem]:
        """Lists what the tally counts that these rules can't score."""
        for field, counts, kinds in (
            ("books", self.books, profile.books),
            ("bonuses", self.bonuses, profile.bonuses),
        ):
            known = [kind.key for kind in kinds]
            for key in counts:
                if key not in known:
                    message = f"These rules have no {quoted(key)}, only {listed(known) or 'books'}."
                    yield Problem((field, key), message)
        for field, cards, values in self.card_fields(profile):
            for key in cards if isinstance(cards, dict) else ():
                if group_value(key, values) is None:
                    message = f"{quoted(key)} differ in value under these rules: count them apart."
                    yield Problem((field, key), message)

    def card_fields(
        self, profile: Profile
    ) -> tuple[tuple[str, int | dict[str, int], Mapping[Card, int]], ...]:
        """Lists each lot of cards, with the values that it is counted at."""
        return (
            ("melded", self.melded, profile.cards.laid),
            ("leftover", self.leftover, profile.cards.costs),
        )


def card_points(cards: int | Mapping[str, int], values: Mapping[Card, int]) -> int:
    if isinstance(cards, int):
        return cards
    return sum(count * (group_value(key, values) or 0) for key, count in cards.items())
