"""What a score sheet says of its rules: the rows, and the values in its footer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import rules
from rules.cards import Group, groups_of
from rules.profile import RED_THREE
from rules.reference import ValueRow, at_a_glance
from rules.reference.phrases import by_round, varies
from rules.rules_of_scoring import Bonus
from rules.scoring import falling_short
from rules.text.words import capital, format_number, signed


@dataclass(frozen=True)
class Row:
    # A rules.Line's key, or one of the sums below.
    key: str
    label: str
    value: str = ""
    style: Literal["", "subtotal", "score", "running"] = ""


BASE = Row("base", "Base", style="subtotal")
COUNT = Row("count", "Count", style="subtotal")
ADJUSTMENT = Row("adjustment", "Adjustment")
SCORE = Row("total", "Round score", style="score")
RUNNING = Row("running", "Running total", style="running")
SHORT_ROWS = (BASE, COUNT, SCORE, RUNNING)
_LEFTOVERS_FREE = "the side that went out loses nothing for its cards; penalties still count"
_RED_THREES_IN_A_DECK = 2


@dataclass(frozen=True)
class Note:
    """A line in the footer: a heading, then pairs of words and their value."""

    heading: str
    items: Sequence[tuple[str, str]]

    def __str__(self) -> str:
        return " · ".join([self.heading, *map(" ".join, self.items)])


@dataclass(frozen=True)
class Footer:
    # The openings, where they go by total. Those that go by round head their columns.
    bands: Sequence[ValueRow] = ()
    notes: Sequence[Note] = ()


def rows_of(profile: rules.Profile) -> list[Row]:
    rows = [
        Row(f"{field}.{kind.key}", capital(kind.many), f"× {format_number(kind.points)}")
        for field, kinds in (("books", profile.books), ("bonuses", profile.bonuses))
        for kind in kinds
    ]
    going_out = profile.going_out.points
    rows += [Row("went_out", "Went out", "" if varies(going_out) else signed(going_out[0])), BASE]
    if profile.cards.table_scores:
        rows.append(Row("melded", "Cards on the table", "+"))
    left = "Left in hand and foot" if profile.deal.foot else "Left in hand"
    return [*rows, Row("leftover", left, "−"), COUNT, SCORE, RUNNING]


def footer_of(profile: rules.Profile, *, short: bool = False) -> Footer:
    """Builds the footer. The short form has no row for each book, so their values come here."""
    quotas = [profile.describe_quota(quota) for quota in profile.going_out.quota]
    going_out = [signed(points) for points in profile.going_out.points]
    base = [(kind.many, format_number(kind.points)) for kind in (*profile.books, *profile.bonuses)]
    notes = [
        Note("Base", base if short else []),
        *(Note(capital(bonus.many), _terms(profile, bonus)) for bonus in profile.bonuses),
        Note("Going out", _by_round(going_out) if short or varies(going_out) else []),
        *_card_values(profile),
        Note("Leftovers", [] if profile.going_out.leftovers_charged else [(_LEFTOVERS_FREE, "")]),
        Note("To go out", [(f"{when} {quota}".strip(), "") for when, quota in _by_round(quotas)]),
    ]
    bands = at_a_glance(profile).openings if profile.opening.by_total else ()
    return Footer(bands, [note for note in notes if note.items])


def _terms(profile: rules.Profile, bonus: Bonus) -> list[tuple[str, str]]:
    terms = [(f"{step.count} together", format_number(step.points)) for step in bonus.steps]
    if bonus.steps and _can_pass(profile, bonus, bonus.steps[-1].count):
        terms.append(("each one more", signed(bonus.points)))
    if bonus.negative_unless:
        terms.append((f"negative with {falling_short(profile, bonus.negative_unless)}", ""))
    return terms


def _can_pass(profile: rules.Profile, bonus: Bonus, count: int) -> bool:
    """True if a side could have more than `count`. The decks limit the red threes."""
    decks = profile.table.decks(profile.table.usual_players)
    return bonus.key != RED_THREE or count < decks * _RED_THREES_IN_A_DECK


def _card_values(profile: rules.Profile) -> list[Note]:
    laid = profile.laid_groups if profile.cards.table_scores else ()
    worth = {card: group.points for group in laid for card in group.cards}
    other = {card: cost for card, cost in profile.cards.costs.items() if cost != worth.get(card)}
    caught = _values(groups_of(other), -1)
    if laid and caught:
        caught.append(("any other, minus its value", ""))
    return [Note("Cards", _values(laid, 1)), Note("Cards caught", caught)]


def _values(groups: Iterable[Group], sign: int) -> list[tuple[str, str]]:
    return [(f"{group.label} =", format_number(sign * group.points)) for group in groups]


def _by_round(values: Sequence[str]) -> list[tuple[str, str]]:
    """Labels values by round, unless one value serves for all."""
    return [(f"{run.label.lower()}:", run.value) for run in by_round(values)] or [("", values[0])]
