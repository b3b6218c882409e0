"""Cuts a page into sentences, and marks the phrases in them that name a rule."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from rules.own_page.patterns import MARKS, SIGNS, SPELLINGS

# Longer runs of words are read in pieces, which keeps the patterns quick and the quotes short.
_LONGEST = 400
# For this many sentences after a word of threes, "a red one" is a three.
_THREES_LAST = 2
_SENTENCE = re.compile(
    rf"""\S(?:
        # What ends no sentence: "e.g.", a question, a row of dots, or a list's number.
        (?:\.[go]\.|\?\s{{1,4}}|(?:[ ]?\.){{2,}}|(?<=^\d)\.|(?<=^\d\d)\.|[.!](?=[^\sA-Z])
            |(?<=pts|min|nat|can)\.(?=[ ][a-z\d]))
        # A line that was wrapped, or a table's figure on the line after its name.
        |\b(?:an?|A|the|and|or|of|to|is|are|for|with|in)[ ]{{0,3}}\n[> ]*(?=\w)
        |(?<=[^\n]{{45}})(?<=[a-z,])[ ]{{0,3}}\n[> ]*(?=[a-z]{{2}}|a[ ]|\d+\b(?![.)]\s))
        |(?<=[^\n]{{45}})(?<=[\d,])[ ]{{0,3}}\n(?:>[ ])?(?=[a-z]{{2}}|a[ ])
        |(?<=[^\d.\s])[^\S\n]{{0,3}}\n\s{{0,9}}
            (?=[-+−–]?\d[\d,]+(?:[ ](?:points|pts|each|cards))*\.?[ ]*$)
        # A wide gap after a figure is between two columns.
        |(?!(?<=[\d ][05])[ ]{{3,40}}[A-Za-z]{{3}})[^\n.!?]
    ){{0,{_LONGEST}}}[.!?]?""",
    re.VERBOSE | re.MULTILINE,
)
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORTH = {word: number for number, word in enumerate(_SMALL.split())}
_WORTH |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
_UNDER_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{'|'.join(_SMALL.split()[1:10])}))?"
    rf"|{'|'.join(_WORTH)})\b"
)
_IN_WORDS = re.compile(
    rf"\b(?:(?:{_UNDER_100}|a|\d\d?)[- ](?:hundred|thousand)\b)+"
    rf"(?:(?: and|-)? ?{_UNDER_100}(?:[- ]hundred)?(?! hundred))?"
    rf"|\bone[- ](?:twenty|fifty|eighty)\b|\b{_UNDER_100}"
)


@dataclass(frozen=True)
class Sentence:
    """Words of the page from `start` to `end`, with them and their heading as marked text."""

    start: int
    end: int
    marked: str
    heading: str


def sentences(text: str) -> Iterator[Sentence]:
    heading, since_threes = "", _THREES_LAST
    # These replacements keep the length, so positions still match the original text.
    for found in _SENTENCE.finditer(text.replace("\r\n", " \n").replace("\r", "\n")):
        words, line = found[0].strip(), marked(found[0], of_threes=since_threes < _THREES_LAST)
        if SIGNS["books"].search(line):
            since_threes = _THREES_LAST
        else:
            since_threes = 0 if SIGNS["threes"].search(line) else since_threes + 1
        if not re.search(r"\w", line):
            continue
        is_short = (
            len(words.split()) <= 6 or "\t" in words or "|" in words
        ) and not words.endswith(".")
        if (is_short or words.endswith(":")) and not re.search(r"\d", line):
            heading = line
        yield Sentence(found.start(), found.start() + len(words), line, heading)
        # A heading speaks for a list or a short paragraph, and not for the prose that follows.
        if len(words.split()) > 20 and not words.endswith(":"):
            heading = ""


def marked(sentence: str, *, of_threes: bool) -> str:
    """Writes "Two clean books" as "2 CLEAN"."""
    text = unicodedata.normalize("NFKC", sentence).lower()
    text = re.sub(r"['’`*_]", "", re.sub(r"\n[>\s]*", " ", text))
    text = re.sub(r"[−–—‑]", "-", re.sub("[“”]", '"', re.sub(r" +", " ", text)))
    text = re.sub(r"^\W*(?:(?:\d\d?|[a-z])[.)]|\d\.\d)\s+", "", text)
    text = re.sub(r"(?: ?\.){2,}|→|->", " :", re.sub(r"(?<=\d)(?=[a-z]{3})", " ", text))
    text = re.sub(r"[a-z]{5,12}", lambda word: _spelled(word[0]), text)
    text = re.sub(r"(?<![\d,])(\d\d?)[,.](\d{3})(?![\d,]\d)", r"\1\2", text)
    text = re.sub(r"\b\d\d?(?:\.\d)?k\b", lambda n: f"{float(n[0][:-1]) * 1000:.0f}", text)
    text = _IN_WORDS.sub(lambda found: str(_number(found[0])), text)
    # "Eleven (11)" is one number.
    text = re.sub(r"\b(\d+) \(\1\)", r"\1", text)
    text = f"SAME {text}" if of_threes else text
    for mark, phrase in MARKS:
        text = phrase.sub(r"\g<before>" * ("before" in phrase.groupindex) + mark, text)
    return re.sub(r"(?<=[A-Z])(?=\d)", " ", text.removeprefix("SAME "))


@lru_cache(maxsize=4096)
def _spelled(word: str) -> str:
    alike = [each for each in SPELLINGS if each[0] == word[0]]
    return next(iter(get_close_matches(word, alike, 1, 0.83)), word)


def _number(words: str) -> int:
    total = 0
    for word in re.findall(r"\w+", words):
        if word == "hundred":
            total += total % 1000 * 99
        elif word == "thousand":
            total *= 1000
        elif word != "and":
            worth = int(word) if word.isdecimal() else _WORTH.get(word, 1)
            # "One twenty" is 120.
            total = (100 if total == 1 and worth >= 20 else total) + worth
    return total
