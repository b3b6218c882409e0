"""The phone finds the same rules as the server, in the same order."""

import random

import pytest

from rules.reference import own_search_data, search, shared_search_data
from rules.reference.learning import ALSO_ASKED
from tests.rules.reference.questions import QUESTIONS, REFERENCES
from tests.twin.phone import ask

ODD = [
    *("", " ", "?", "constructor", "__proto__ toString", "wild_book", "x" * 300, "red3s", "10,000"),
    *(
        "RÉD THRÉE’S",
        "ｊｏｋｅｒ",
        "½ wild",
        "İ ß ΟΔΟΣ",
        "红三 ٣",
        "🃏 joker 𝒜ces",
        "goout",
        "3, 4,5",
    ),
]


def mangled(text, chance):
    """Returns a question half typed, with a letter lost or two swapped."""
    at = chance.randrange(len(text))
    before, after = text[:at], text[at:]
    return chance.choice([before, before + after[1:], before + after[1::-1] + after[2:]])


@pytest.mark.slow
def test_the_phone_finds_what_the_server_does():
    chance = random.Random(16)
    ways = [way for some in ALSO_ASKED.values() for way in some]
    asked = {}
    for name in REFERENCES:
        texts = [question.text for question in QUESTIONS if name in question.under]
        texts += chance.sample(ways, 60)
        asked[name] = [*texts, *(mangled(text, chance) for text in texts), *ODD]
    shared = shared_search_data()
    calls = [["searchEach", shared, own_search_data(REFERENCES[n]), asked[n]] for n in REFERENCES]
    for name, answers in zip(REFERENCES, ask(calls), strict=True):
        for query, phones in zip(asked[name], answers, strict=True):
            assert phones == [hit.rule.key for hit in search(REFERENCES[name], query)], query
