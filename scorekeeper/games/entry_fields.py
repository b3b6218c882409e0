"""The entry form as it is drawn: its rows come from the profile, and its values from a tally."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import rules
from rules.cards import Card, counted_groups
from rules.rules_of_scoring import Bonus, Book, Kind
from rules.scoring import leftover_label
from rules.tally import card_points
from rules.text.words import capital, format_number

ONE_TAP_COUNTS = ("0", "1", "2", "3", "4", "5")
HEAVY_PENALTY = 300
LABELS = {
    "melded": "Cards on the table",
    "base": "Base",
    "count": "Count",
    "total": "Round total",
    "adjustment": "Adjustment",
    "note": "Note",
}


def box_labels(profile: rules.Profile) -> dict[str, str]:
    """Returns the label of each box that is typed in, by the name of its field."""
    return LABELS | {"leftover": leftover_label(profile)}


def counted_kinds(profile: rules.Profile) -> Iterator[tuple[str, Kind]]:
    """Yields each kind of book and bonus, with the name of its field."""
    yield from ((f"books.{book.key}", book) for book in profile.books)
    yield from ((f"bonuses.{bonus.key}", bonus) for bonus in profile.bonuses)


def is_at_deal(kind: Kind) -> bool:
    """True for a bonus that is recorded before play, and so counts however the side is scored."""
    return isinstance(kind, Bonus) and kind.at_deal


def is_special_hand(kind: Kind) -> bool:
    """True for a bonus that is a side's whole score, and so is one tap and has no row."""
    return isinstance(kind, Bonus) and kind.replaces_score and not kind.at_deal


def is_way_out(kind: Kind) -> bool:
    """True for a special hand that takes its side out. One that costs points is a forfeit."""
    return is_special_hand(kind) and kind.points > 0


def is_up_front(kind: Kind) -> bool:
    """True if a kind's row is not behind More: it is common, or too costly to overlook."""
    worth = [kind.points]
    if isinstance(kind, Bonus):
        worth += [step.points for step in kind.steps]
        if kind.negative_unless:
            worth = [-abs(points) for points in worth]
    return kind.common or min(worth) <= -HEAVY_PENALTY


def _worth(kind: Kind) -> str:
    """Says what a kind is worth, beside its name: "500 each", or "100 to 1,000"."""
    points = format_number(kind.points)
    if isinstance(kind, Bonus) and kind.replaces_score:
        return f"{points} in all"
    if isinstance(kind, Bonus) and (ladder := kind.ladder):
        return f"{format_number(ladder[0])} to {format_number(ladder[-1])}"
    return f"{points} each"


def form_values(tally: rules.Tally, profile: rules.Profile) -> dict[str, str]:
    """Returns a tally as the form's values, leaving out those that a blank form has."""
    values: dict[str, str] = {"kind": tally.kind}
    for group, counts in (("books", tally.books), ("bonuses", tally.bonuses)):
        for key, count in counts.items():
            values[f"{group}.{key}" + ("" if str(count) in ONE_TAP_COUNTS else ".more")] = str(
                count
            )
    for name, cards, worth in tally.card_fields(profile):
        if cards:
            values[name] = str(card_points(cards, worth))
        if cards and isinstance(cards, dict):
            values[f"{name}.cards"] = json.dumps(_counter_rows(cards, worth))
    for name in ("base", "count", "total"):
        if (points := getattr(tally, name)) is not None:
            values[name] = str(points)
    if tally.went_out:
        values["went_out"] = "on"
    if tally.adjustment:
        values["adjustment"] = str(tally.adjustment)
    if tally.note:
        values["note"] = tally.note
    # Blank boxes would say that the cards are still to be counted.
    if tally.kind == "itemised" and not (tally.partial or tally.melded or tally.leftover):
        values["melded"] = "0"
    return values


def _counter_rows(cards: Mapping[str, int], worth: Mapping[Card, int]) -> list[list[object]]:
    """Lists the key, count, value and label of each group of cards, for the form's breakdown."""
    groups = counted_groups(cards, worth)
    return [[key, count, group.points, group.label] for key, (group, count) in groups.items()]


@dataclass(frozen=True)
class CountRow:
    name: str
    label: str
    worth: str
    top_card: str
    chosen: str
    more: str
    invalid: bool
    at_deal: bool
    counts = ONE_TAP_COUNTS


@dataclass(frozen=True)
class SumRow:
    name: str
    label: str
    value: str
    invalid: bool
    is_cards: bool
    # What the counter last counted.
    cards: str


@dataclass(frozen=True)
class SpecialHand:
    name: str
    label: str
    count: str
    goes_out: bool


@dataclass(frozen=True)
class EntryFields:
    profile: rules.Profile
    values: Mapping[str, str] = field(default_factory=dict)
    errors: Mapping[str, object] = field(default_factory=dict)
    round_number: int = 1
    rules_known: bool = True

    @property
    def kind(self) -> str:
        return self.values.get("kind", "itemised" if self.rules_known else "total")

    @property
    def special_hands(self) -> list[SpecialHand]:
        return [
            SpecialHand(name, capital(kind.name), self._how_many(name), is_way_out(kind))
            for name, kind in counted_kinds(self.profile)
            if is_special_hand(kind)
        ]

    @property
    def common_counts(self) -> list[CountRow]:
        return [self._count(name, kind) for name, kind in self._with_rows() if is_up_front(kind)]

    @property
    def rare_counts(self) -> list[CountRow]:
        kinds = self._with_rows()
        return [self._count(name, kind) for name, kind in kinds if not is_up_front(kind)]

    @property
    def sums(self) -> dict[str, SumRow]:
        return {
            name: SumRow(
                name,
                label,
                self.values.get(name, ""),
                name in self.errors,
                name in ("melded", "leftover"),
                self.values.get(f"{name}.cards", ""),
            )
            for name, label in box_labels(self.profile).items()
        }

    @property
    def table_matters(self) -> bool:
        asks_for_a_meld = any(each.has == "meld" for _, each in self.profile.conditions())
        return self.profile.cards.table_counts or asks_for_a_meld

    @property
    def going_out(self) -> int:
        return self.profile.going_out_points(self.round_number)

    @property
    def more_is_used(self) -> bool:
        counted = any(row.chosen != "0" or row.more for row in self.rare_counts)
        return counted or any(self.values.get(name) for name in ("adjustment", "note"))

    def _with_rows(self) -> list[tuple[str, Kind]]:
        kinds = counted_kinds(self.profile)
        return [(name, kind) for name, kind in kinds if not is_special_hand(kind)]

    def _how_many(self, name: str) -> str:
        """Returns a count as it was given, or "" for none."""
        return (self.values.get(f"{name}.more") or self.values.get(name, "")).lstrip("0")

    def _count(self, name: str, kind: Kind) -> CountRow:
        more = self.values.get(f"{name}.more", "")
        return CountRow(
            name,
            capital(kind.many),
            _worth(kind),
            (kind.top_card or "") if isinstance(kind, Book) else "",
            "" if more else self.values.get(name, "0"),
            more,
            name in self.errors or f"{name}.more" in self.errors,
            is_at_deal(kind),
        )
