"""The score of one side's round, line by line."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules.profile import Profile
from rules.rules_of_scoring import Bonus, Condition, Conditional
from rules.tally import Tally, card_points
from rules.validation import RulesError

Part = Literal["base", "count", "total", "adjustment"]


@dataclass(frozen=True)
class Line:
    label: str
    points: int
    part: Part
    # The tally's field, as in "books.clean", "melded" or "went_out".
    key: str


@dataclass(frozen=True)
class Score:
    lines: tuple[Line, ...]
    total: int
    # Both are None when only a total was given.
    base: int | None
    count: int | None
    adjustment: int


def score(profile: Profile, tally: Tally, round_number: int = 1) -> Score:
    """Scores one side's round. Raises RulesError if it counts something that these rules lack."""
    if unscorable := tuple(tally.unscorable(profile)):
        raise RulesError(*unscorable)
    lines = tuple(_lines(profile, tally, round_number))
    parts = {"base": 0, "count": 0, "total": 0, "adjustment": 0}
    for line in lines:
        parts[line.part] += line.points
    base, count = (None, None) if tally.kind == "total" else (parts["base"], parts["count"])
    return Score(lines, sum(parts.values()), base, count, tally.adjustment)


def leftover_label(profile: Profile) -> str:
    return "Left in hand and foot" if profile.deal.foot else "Left in hand"


def falling_short(profile: Profile, condition: Condition) -> str:
    """Says what a side has when it fails a condition, as in "no book of sevens"."""
    if condition.has == "meld":
        return "no meld"
    one, many = _book_names(profile, condition)
    return f"no {one}" if condition.count == 1 else f"fewer than {condition.count} {many}"


def _book_names(profile: Profile, condition: Condition) -> tuple[str, str]:
    book = profile.book(condition.book) if condition.has == "book" else None
    return (book.name, book.many) if book else ("book", "books")


def condition_terms(profile: Profile, conditional: Conditional) -> list[str]:
    """Puts the conditions on a bonus or the cards in a few words: "negative with no book"."""
    negative, nothing = conditional.negative_unless, conditional.nothing_unless
    terms = [f"negative with {falling_short(profile, negative)}"] if negative else []
    one_more = negative and negative.model_copy(update={"count": negative.count + 1})
    if negative and negative.has != "meld" and nothing == one_more:
        one, many = _book_names(profile, negative)
        return [*terms, f"nothing with {negative.count} {one if negative.count == 1 else many}"]
    return [*terms, f"nothing with {falling_short(profile, nothing)}"] if nothing else terms


def replacing_bonuses(profile: Profile, tally: Tally) -> list[Bonus]:
    """Lists the bonuses counted that replace the whole score, but for any that come to nothing."""
    return [
        bonus
        for bonus in profile.bonuses
        if bonus.replaces_score
        and tally.bonuses.get(bonus.key)
        and _holds(bonus.nothing_unless, profile, tally)
    ]


def _lines(profile: Profile, tally: Tally, round_number: int) -> Iterator[Line]:
    if replacing := replacing_bonuses(profile, tally):
        for bonus in replacing:
            yield _bonus_line(profile, tally, bonus, ", in place of all else")
    elif tally.kind == "itemised":
        yield from _base_lines(profile, tally, round_number)
        yield from _count_lines(profile, tally)
    else:
        yield from _bonus_lines(profile, tally)
        yield from _typed_lines(tally)
    if tally.adjustment:
        yield Line("Adjustment", tally.adjustment, "adjustment", "adjustment")


def _typed_lines(tally: Tally) -> Iterator[Line]:
    if tally.base is not None:
        yield Line("Base", tally.base, "base", "base")
    if tally.count is not None:
        yield Line("Count", tally.count, "count", "count")
    if tally.total is not None:
        yield Line("Total, as typed", tally.total, "total", "total")


def _base_lines(profile: Profile, tally: Tally, round_number: int) -> Iterator[Line]:
    for book in profile.books:
        if count := tally.books.get(book.key):
            yield Line(book.counted(count), count * book.points, "base", f"books.{book.key}")
    yield from _bonus_lines(profile, tally)
    if tally.went_out:
        yield Line("Went out", profile.going_out_points(round_number), "base", "went_out")


def _bonus_lines(profile: Profile, tally: Tally) -> Iterator[Line]:
    for bonus in profile.bonuses:
        if tally.bonuses.get(bonus.key):
            yield _bonus_line(profile, tally, bonus)


def _bonus_line(profile: Profile, tally: Tally, bonus: Bonus, remark: str = "") -> Line:
    count = tally.bonuses[bonus.key]
    label, points = bonus.counted(count) + remark, bonus.worth(count)
    label, points = _if_short(bonus, profile, tally, label, points) or (label, points)
    return Line(label, points, "base", f"bonuses.{bonus.key}")


def _count_lines(profile: Profile, tally: Tally) -> Iterator[Line]:
    if melded := card_points(tally.melded, profile.cards.laid):
        label = "Cards on the table"
        usual = (label, melded) if profile.cards.table_scores else (f"{label} (not scored)", 0)
        label, points = _if_short(profile.cards, profile, tally, label, melded) or usual
        yield Line(label, points, "count", "melded")
    if leftover := card_points(tally.leftover, profile.cards.costs):
        label = leftover_label(profile)
        if tally.went_out and not profile.going_out.leftovers_charged:
            yield Line(f"{label} (free, for going out)", 0, "count", "leftover")
        else:
            yield Line(label, -leftover, "count", "leftover")


def _if_short(
    conditional: Conditional, profile: Profile, tally: Tally, label: str, points: int
) -> tuple[str, int] | None:
    """Returns what a line's label and points become if the side fails a condition."""
    for condition, instead in (
        (conditional.negative_unless, -abs(points)),
        (conditional.nothing_unless, 0),
    ):
        if condition and not _holds(condition, profile, tally):
            return f"{label}, with {falling_short(profile, condition)}", instead
    return None


def _holds(condition: Condition | None, profile: Profile, tally: Tally) -> bool:
    # A typed score doesn't say what the side had.
    if condition is None or tally.kind != "itemised":
        return True
    match condition.has:
        case "meld":
            return bool(tally.book_count or card_points(tally.melded, profile.cards.laid))
        case "books":
            return tally.book_count >= condition.count
        case "book":
            return tally.books.get(condition.book or "", 0) >= condition.count
