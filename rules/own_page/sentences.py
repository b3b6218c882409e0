"""Cuts a page into sentences, and marks the phrases in them that name a rule."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from rules.own_page.patterns import MARKS

# Longer runs of words are read in pieces, which keeps the patterns quick and the quotes short.
_LONGEST = 400
_SENTENCE = re.compile(
    rf"""\S(?:
        # A full stop that ends no sentence: in "e.g.", in a row of dots, or after a list's number.
        (?:\.g\.|\.{{2,}}|(?<=^\d)\.|(?<=^\d\d)\.|[.!?](?=\S)|(?<=pts|min)\.(?=[ ][a-z]))
        # A line that was wrapped, or a table's figure on the line after its name.
        |(?<=[^\n]{{45}})(?<=[a-z,\d])[ ]{{0,3}}\n[> ]*(?=[a-z]{{2}}|a[ ])
        |(?<=[^\n]{{45}})(?<=[a-z,])[ ]{{0,3}}\n[> ]*(?=\d+\b(?![.)]\s))
        |(?<=[^\d.\s])[^\S\n]{{0,3}}\n\s{{0,9}}
            (?=[-+−–]?\d[\d,]+(?:[ ](?:points|pts|each|cards))*\.?[ ]*$)
        |[^\n.!?]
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
    heading = ""
    # Both are one character, so that places in the text still hold.
    for found in _SENTENCE.finditer(text.replace("\r\n", " \n").replace("\r", "\n")):
        words, line = found[0].strip(), marked(found[0])
        if not re.search(r"\w", line):
            continue
        is_short = len(words.split()) <= 6 and not words.endswith(".")
        if (is_short or words.endswith(":")) and not re.search(r"\d", line):
            heading = line
        yield Sentence(found.start(), found.start() + len(words), line, heading)
        # A heading speaks for a list or a short paragraph, and not for the prose that follows.
        if len(words.split()) > 20 and not words.endswith(":"):
            heading = ""


def marked(sentence: str) -> str:
    """Writes "Two clean books" as "2 CLEAN"."""
    text = unicodedata.normalize("NFKC", sentence).lower()
    text = re.sub(r"['’`*_]", "", re.sub(r"\n[>\s]*", " ", text))
    text = re.sub(r"[−–—‑]", "-", re.sub("[“”]", '"', re.sub(r" +", " ", text)))
    text = re.sub(r"^\W*(?:\d\d?|[a-z])[.)]\s+", "", text)
    text = re.sub(r"(?<![\d,])(\d\d?)[,.](\d{3})(?![\d,]\d)", r"\1\2", text)
    text = re.sub(r"\b(\d\d?)k\b", r"\g<1>000", text)
    text = _IN_WORDS.sub(lambda found: str(_number(found[0])), text)
    # "Eleven (11)" is one number, and "500pts" a number and a word.
    text = re.sub(r"(?<=\d)(?=p(?:oin)?ts)", " ", re.sub(r"\b(\d+) \(\1\)", r"\1", text))
    for mark, phrase in MARKS:
        text = phrase.sub(r"\g<before>" * ("before" in phrase.groupindex) + mark, text)
    return re.sub(r"(?<=[A-Z])(?=\d)", " ", text)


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
