"""Finds rules by the words that people use for them, and by the start of a word being typed."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from rules.reference.parts import Rule, Section

# Where a rule says what is on the left, it is also found by what is on the right.
_ALSO_CALLED = {
    r"red three": "red 3, red3, red trey",
    r"black three": "black 3, black3, black trey",
    r"(red|black) three": "trey",
    r"\b2s\b|\b2 \(wild|\ba 2\b": "deuce, 2",
    r"wild card": "wildcard",
    r"(take|with|blocks) the pile": "pick up pile, pick up discard pile, pickup, picking up",
    r"pick up my foot": "pickup, picking up, get into the foot, feet",
    r"blocks|frozen": "freeze, frozen, blocked, stop card",
    r"\bopen(ing)?\b": "go down, going down, lay down, minimum meld, first meld, initial meld",
    r"go(es|ing)? out|went out": "go out, going out, went out, finish the round",
    r"\bbooks?\b": "canasta",
    r"\bclean\b": "red book, red pile, natural book, natural canasta, pure",
    r"\bdirty\b": "black book, black pile, mixed book, mixed canasta",
    r"straight": "run, sequence, samba",
    r"\bstock\b": "draw pile",
    r"\bdecks?\b": "pack",
    r"\bdealt\b": "deal, dealing, dealer",
    r"\bdiscard\b": "throw away, discarding",
    r"\bpartner": "team, teammate, permission",
    r"\bworth\b": "value, points",
    r"\bcaught\b|\bleftover": "left over, penalty, minus, negative, stuck",
    r"\b(8|9|10|jack) to king": "queen, jack, face card, picture card",
    r"\btie\b": "tied, same score",
    r"\bwins\b": "winner, winning",
    r"\bgoes first\b": "starts, begins",
}
_RANKS = {"twos": "deuce"} | {
    f"{number}s": name
    for number, name in enumerate(
        ("deuce", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=2
    )
}
_PLURAL = re.compile(r"(?<=[^su])s$|(?<=[^o]us)es$|(?<=x)es$")
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "a an and are be can do does for happens have how i if in is it many may much must my of "
        "on or our should the there to we what when which with you your",
    )
)


@dataclass(frozen=True)
class Found:
    section: Section
    rule: Rule


def search(sections: Iterable[Section], query: str) -> list[Found]:
    """The rules with the whole phrase; failing that, those with most of its words. Best first."""
    words = _words(query)
    if not words:
        return []
    ranked = []
    for section in sections:
        for rule in section.rules:
            heading = _index([rule.heading])
            anywhere = _index([section.title, rule.heading, *rule.lines])
            fit = _fit(words, anywhere)
            in_own_words = _fit(words, _index(rule.lines, aliases=False))
            closeness = (section.key != "example", _fit(words, heading), in_own_words)
            ranked.append((fit, closeness, Found(section, rule)))
    best = max((fit for fit, _, _ in ranked), default=0)
    if best * 2 <= len(words):
        return []
    ranked.sort(key=lambda entry: entry[1], reverse=True)
    return [found for fit, _, found in ranked if fit == best]


def _words(text: str) -> list[str]:
    """Without accents, capitals, plurals, a figure's commas or the little words."""
    plain = re.sub(r"['’\u0300-\u036f]|(?<=\d),(?=\d)", "", unicodedata.normalize("NFKD", text))
    words = re.findall(r"\w+", plain.casefold())
    return [_RANKS.get(word) or _PLURAL.sub("", word) for word in words if word not in _FILLER]


def _index(lines: Iterable[str], *, aliases: bool = True) -> str:
    phrases = list(lines)
    text = " ".join(phrases).lower()
    for said, others in _ALSO_CALLED.items() if aliases else ():
        if re.search(said, text):
            phrases += others.split(", ")
    return "|".join(f" {' '.join(_words(phrase))} " for phrase in phrases)


def _fit(words: list[str], index: str) -> int:
    """How many of the words are there, and one more if they stand together."""

    def has(*phrase: str) -> bool:
        # A word may be half typed, but 3 is not the start of 300.
        return f" {' '.join(phrase)}{' ' * phrase[-1].isdecimal()}" in index

    return sum(map(has, words)) + has(*words)
