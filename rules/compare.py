"""What differs between two profiles, in the words of their references."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.profile import Profile
from rules.reference import Rule, reference
from rules.text.words import counted, quoted

OTHERWISE_ALIKE = "The same answer, without that part."


@dataclass(frozen=True)
class Difference:
    """What each profile says on a question, and the other doesn't. Either may say nothing."""

    section: str
    heading: str
    a: tuple[str, ...]
    b: tuple[str, ...]


def compare(a: Profile, b: Profile) -> list[Difference]:
    """Lists the differences between two profiles, in the reference's order.

    A rule that is the same but for its wording is left out.
    """
    differences = []
    if a.own_page != b.own_page:
        differences.append(Difference("Our own page", "The page", _page_of(a), _page_of(b)))
    for section, in_a, in_b in _side_by_side(a, b):
        only_a, only_b = _unshared(in_a, in_b), _unshared(in_b, in_a)
        settings = {*in_a.settings, *in_b.settings}
        if (only_a or only_b) and any(_value(a, name) != _value(b, name) for name in settings):
            differences.append(Difference(section, in_a.heading, only_a, only_b))
    return differences


def _page_of(profile: Profile) -> tuple[str, ...]:
    words = counted(len(profile.own_page.split()), "word")
    return (f"{quoted(profile.own_page)}, in {words}.",) if profile.own_page else ()


def _side_by_side(a: Profile, b: Profile) -> Iterator[tuple[str, Rule, Rule]]:
    """Pairs the rules of two references, with an empty one where either has none."""
    of_a, of_b = (
        {(section.title, rule.key): rule for section in sections for rule in section.rules}
        for sections in (reference(each.model_copy(update={"own_page": ""})) for each in (a, b))
    )
    for place in _merged(list(of_a), list(of_b)):
        silent = replace(of_a.get(place) or of_b[place], sentences=(), rows=())
        yield place[0], of_a.get(place, silent), of_b.get(place, silent)


def _merged(
    first: Sequence[tuple[str, str]], second: Sequence[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Merges two orders: what only the second has goes in after whatever it follows there."""
    merged, at = list(first), 0
    for place in second:
        if place not in merged:
            merged.insert(at, place)
        at = merged.index(place) + 1
    return merged


def _unshared(rule: Rule, other: Rule) -> tuple[str, ...]:
    """Returns the part of a rule that `other` lacks.

    An answer that the other only adds to says so, or it would read as no answer at all.
    """
    own = tuple(line for line in rule.lines if line not in other.lines)
    is_added_to = rule.lines and not own and set(other.lines) - set(rule.lines)
    return (OTHERWISE_ALIKE,) if is_added_to else own


def _value(profile: Profile, setting: str) -> object:
    try:
        return profile.setting(setting)
    except LookupError:
        return None
