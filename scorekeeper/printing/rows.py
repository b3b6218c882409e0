"""What a score sheet says of its rules: the rows, and the values in its footer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

import rules
from rules.cards import THREES_OF_A_COLOUR, Group, groups_of
from rules.reference import ValueRow, at_a_glance
from rules.reference.phrases import by_round, dealt, varies
from rules.rules_of_scoring import Bonus, Kind
from rules.scoring import condition_terms, leftover_label
from rules.text.words import capital, format_number, signed
from scorekeeper.games.entry_fields import counted_kinds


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
# With more kinds than this, two sides won't fit a page. So the rare ones share these rows.
_MAX_KIND_ROWS = 10
_OTHER_BOOKS, _OTHER_BONUSES = Row("books", "Other books"), Row("bonuses", "Other bonuses")
_PENALTIES, _SPECIAL_HAND = Row("penalties", "Penalties"), Row("special", "Special hand")
_LEFTOVERS_FREE = "the side that went out loses nothing for its cards; penalties still count"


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
    rows = list(dict.fromkeys(kind_rows(profile).values()))
    going_out = profile.going_out.points
    rows += [Row("went_out", "Went out", "" if varies(going_out) else signed(going_out[0])), BASE]
    if profile.cards.table_counts:
        sign = "±" if profile.cards.negative_unless else "+"
        rows.append(Row("melded", "Cards on the table", sign))
    return [*rows, Row("leftover", leftover_label(profile), "−"), COUNT, SCORE, RUNNING]


def kind_rows(profile: rules.Profile) -> dict[str, Row]:
    """Returns the row for each book and bonus, by the key of its line in a score."""
    kinds = dict(counted_kinds(profile))
    own = {key: Row(key, capital(kind.many), _each(kind)) for key, kind in kinds.items()}
    if len(kinds) <= _MAX_KIND_ROWS:
        return own
    shared = {key: _shared_row(kind) for key, kind in kinds.items() if not kind.common}
    sharing = Counter(shared.values())
    return own | {key: row for key, row in shared.items() if sharing[row] > 1}


def _shared_row(kind: Kind) -> Row:
    if not isinstance(kind, Bonus):
        return _OTHER_BOOKS
    if kind.replaces_score:
        return _SPECIAL_HAND
    return _PENALTIES if kind.points < 0 else _OTHER_BONUSES


def _each(kind: Kind) -> str:
    return "" if isinstance(kind, Bonus) and kind.ladder else f"× {format_number(kind.points)}"


def footer_of(profile: rules.Profile, *, short: bool = False) -> Footer:
    """Builds the footer. The short form has no row for each book, so their values come here."""
    quotas = [profile.describe_quota(quota) for quota in profile.going_out.quota]
    going_out = [signed(points) for points in profile.going_out.points]
    deals = [", ".join(dealt(stacks)) for stacks in profile.deal.by_round]
    table = [(term, "") for term in condition_terms(profile, profile.cards)]
    notes = [
        *_values_with_no_row(profile, short=short),
        *_bonus_terms(profile),
        Note("Going out", _by_round(going_out) if short or varies(going_out) else []),
        *_card_values(profile),
        Note("Deal", _by_round(deals) if deals[1:] else []),
        Note("Cards on the table", table),
        Note("Leftovers", [] if profile.going_out.leftovers_charged else [(_LEFTOVERS_FREE, "")]),
        Note("To go out", [(f"{when} {quota}".strip(), "") for when, quota in _by_round(quotas)]),
    ]
    bands = at_a_glance(profile).openings if profile.opening.by_total else ()
    return Footer(bands, [note for note in notes if note.items])


def _values_with_no_row(profile: rules.Profile, *, short: bool) -> list[Note]:
    rows = kind_rows(profile)
    notes: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for key, kind in counted_kinds(profile):
        if isinstance(kind, Bonus) and kind.ladder:
            # Its own note has every value.
            continue
        if rows[key] == _SPECIAL_HAND:
            notes["Special hand, as the whole score"].append(
                (kind.name, format_number(kind.points))
            )
        elif short:
            notes["Base"].append((kind.many, format_number(kind.points)))
        elif rows[key].key != key:
            notes[rows[key].label].append((f"{kind.many} ×", format_number(kind.points)))
    return [Note(heading, items) for heading, items in notes.items()]


def _bonus_terms(profile: rules.Profile) -> Iterator[Note]:
    """Yields a note for each bonus, or for neighbours whose terms are the same."""
    rows = kind_rows(profile)

    def terms_of(bonus: Bonus) -> list[tuple[str, str]]:
        is_whole = bonus.replaces_score and rows[f"bonuses.{bonus.key}"] != _SPECIAL_HAND
        return _terms(profile, bonus) + [("the whole score", "")] * is_whole

    for terms, alike in groupby(profile.bonuses, terms_of):
        yield Note(capital(", ".join(bonus.many for bonus in alike)), terms)


def _terms(profile: rules.Profile, bonus: Bonus) -> list[tuple[str, str]]:
    terms = [(f"{step.count} together", format_number(step.points)) for step in bonus.steps]
    if bonus.ladder:
        terms = [(f"{n} =", format_number(points)) for n, points in enumerate(bonus.ladder, 1)]
    if bonus.steps and _can_pass(profile, bonus, bonus.steps[-1].count):
        terms.append(("each one more", signed(bonus.points)))
    return terms + [(term, "") for term in condition_terms(profile, bonus)]


def _can_pass(profile: rules.Profile, bonus: Bonus, count: int) -> bool:
    """True if a side could have more than `count`. The decks limit the threes."""
    decks = profile.table.decks(profile.table.usual_players)
    is_threes = bonus.role in ("red_threes_laid", "black_threes_laid")
    return not is_threes or count < decks * THREES_OF_A_COLOUR


def _card_values(profile: rules.Profile) -> list[Note]:
    costs = {
        c: n for c, n in profile.cards.costs.items() if c != "joker" or c in profile.wild_cards
    }
    groups = profile.laid_groups if profile.cards.table_counts else ()
    worth = {card: group.points for group in groups for card in group.cards if card in costs}
    laid = groups_of(worth)
    other = {card: cost for card, cost in costs.items() if cost != worth.get(card)}
    caught = _values(groups_of(other), -1)
    if laid and caught:
        caught.append(("any other, minus its value", ""))
    return [Note("Cards", _values(laid, 1)), Note("Cards caught", caught)]


def _values(groups: Iterable[Group], sign: int) -> list[tuple[str, str]]:
    return [(f"{group.label} =", format_number(sign * group.points)) for group in groups]


def _by_round(values: Sequence[str]) -> list[tuple[str, str]]:
    """Labels values by round, unless one value serves for all."""
    return [(f"{run.label.lower()}:", run.value) for run in by_round(values)] or [("", values[0])]
