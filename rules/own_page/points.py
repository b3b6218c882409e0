"""Matches each figure in a sentence with the book, card or bonus that it is for."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules.own_page.patterns import RANGES, SIGNS
from rules.own_page.sentences import Sentence

_SUBJECT = re.compile(
    # "Two dirty books" are being counted, and get no points but those that come right after.
    r"\b(?:(?<!\b[2-6] )(?<!of them )(?:CLEAN|DIRTY)|(?:CLEAN|DIRTY)(?=\W+\d{3})"
    r"|WILD|GOING_OUT|EXACT_CUT|JOKER|TWO|ACE|RED_THREE|BLACK_THREE|CARD|OTHER)\b"
)
# Every card and bonus is worth a multiple of five.
_FIGURE = re.compile(r"\b\d{0,5}[05]\b(?![- ](?:cards?|rounds?)\b| (?:CLEAN|DIRTY) (?:and|to)\b)")
# With no word either way, a larger figure for a red three may be a bonus or a penalty.
_PLAINLY_A_BONUS = 100

Listed = list[re.Match[str]]


def points_in(sentence: Sentence) -> Iterator[tuple[str, int]]:
    """Yields keys with their points, or "" with a figure that is for no book, card or bonus."""
    text = sentence.marked
    subjects, figures = _lists(_SUBJECT, text), _lists(_FIGURE, text)
    taken: list[Listed] = []
    for listed, clause in zip(figures, _clauses(text, figures), strict=False):
        listed = [each for each in listed if int(each[0])] or listed
        taken.append(_subjects_of(listed, subjects, taken, text))
        for name, figure in _paired([each[0] for each in taken[-1]], listed):
            if name.endswith("THREE"):
                # In "lose 100 for black and 500 for red", a clause goes on from the last.
                context = clause if re.search("CAUGHT|LAID", clause) else text[: figure.end()]
                yield from _threes(name, figure, context, sentence.heading)
            elif name not in ("GOING_OUT", "EXACT_CUT") or "CAUGHT" not in clause:
                yield name.lower(), int(figure[0])


def with_subject(sentence: Sentence, before: str) -> str:
    """Adds the subject that a sentence takes from the one before, or from its heading.

    `before` is what this returned for the sentence before.
    """
    text, earlier = sentence.marked, _SUBJECT.findall(before)
    if _SUBJECT.search(text):
        return text
    if len(earlier) > 1 and SIGNS["row_of_figures"].match(text) and not _FIGURE.search(before):
        is_its_row = len(earlier) == len(_FIGURE.findall(text))
        return f"{', '.join(earlier)} are {text}" if is_its_row else text
    # After what it takes to go out, "it" is going out.
    named = {"GOING_OUT"} & set(earlier) or set(earlier)
    if len(named) != 1:
        named = set(_SUBJECT.findall(sentence.heading))
    if len(named) == 1 and SIGNS["same_subject"].search(text):
        [subject] = named
        if subject.endswith("THREE") or not _FIGURE.search(before):
            return f"{subject} is: {text}"
    return text


def _lists(pattern: re.Pattern[str], text: str) -> list[Listed]:
    """Finds a pattern's matches, and groups those that are listed together."""
    lists: list[Listed] = []
    for found in pattern.finditer(text):
        if lists and SIGNS["listing"].match(text[lists[-1][-1].end() : found.start()]):
            lists[-1].append(found)
        else:
            lists.append([found])
    return lists


def _clauses(text: str, figures: list[Listed]) -> list[str]:
    """Cuts a sentence into a clause for each list of figures."""
    cuts = [0]
    for one, other in pairwise(figures):
        start, end = one[-1].end(), other[0].start()
        joint = SIGNS["next_clause"].search(text, start, end)
        cuts.append(joint.start() if joint else start)
    return [text[start:end] for start, end in pairwise([*cuts, len(text)])]


def _subjects_of(figures: Listed, subjects: list[Listed], taken: list[Listed], text: str) -> Listed:
    """Picks what some figures are for: the nearest subjects that could be worth that much."""
    start, end, number = figures[0].start(), figures[-1].end(), int(figures[0][0])
    fitting = [each for each in subjects if any(_may_be(one[0], number) for one in each)]
    since = max((each[-1].end() for each in taken if each), default=0)
    behind = [each for each in fitting if since <= each[0].start() < start]
    ahead = next((each for each in subjects if each[0].start() > start), [])
    between = text[end : ahead[0].start()] if ahead else ""
    if ahead in fitting and not _FIGURE.search(between):
        if SIGNS["for_what_follows"].match(between):
            return ahead
        if behind and SIGNS["same_as"].match(between):
            return behind[-1] + ahead
        if not behind and SIGNS["may_be_for_what_follows"].match(between):
            return ahead
    if behind:
        # In "with two dirty, and going out is 100", the figure is not the books'.
        is_going_out = behind[-1][-1][0] == "GOING_OUT" and len(figures) == 1
        return behind[-1][-1:] if is_going_out else behind[-1]
    # A three has two values: laid, and caught.
    return taken[-1] if taken and any("THREE" in each[0] for each in taken[-1]) else []


def _may_be(subject: str, number: int) -> bool:
    key = f"{subject.lower()}_caught" if subject.endswith("THREE") else subject.lower()
    is_too_little = key == "going_out" and 0 < number < 25
    return (key not in RANGES or number in RANGES[key]) and not is_too_little


def _paired(names: list[str], figures: Listed) -> list[tuple[str, re.Match[str]]]:
    """Pairs subjects with figures in order if they are as many, and otherwise each with each."""
    for each in (names, list(dict.fromkeys(names))):
        if len(each) == len(figures):
            return list(zip(each, figures, strict=True))
    if not names or len(figures) > 2:
        return [("", figure) for figure in figures]
    is_choice = " or " in figures[0].string[figures[0].end() : figures[-1].start()]
    offered = figures if is_choice or "THREE" in "".join(names) else figures[:1]
    return [(name, figure) for name in names for figure in offered]


def _threes(
    name: str, figure: re.Match[str], clause: str, heading: str
) -> Iterator[tuple[str, int]]:
    """Yields a three's figure as a bonus, a penalty or both, by its sign or the words near it."""
    key, number, lead = name.lower(), int(figure[0]), figure.string[: figure.start()]
    if SIGNS["plus_or_minus"].search(lead):
        caught = laid = True
    elif SIGNS["minus"].search(lead):
        caught, laid = True, False
    elif lead.endswith("LAID ") or re.match(r"\W+-\d", figure.string[figure.end() :]):
        caught, laid = False, True
    else:
        context = clause if re.search("CAUGHT|LAID", clause) else heading
        caught = "CAUGHT" in context
        laid = bool(SIGNS["laid_or_caught"].search(context)) if caught else "LAID" in context
    if caught or (name == "BLACK_THREE" and not laid):
        yield f"{key}_caught", number
    if laid or (not caught and number <= _PLAINLY_A_BONUS):
        yield key, number
