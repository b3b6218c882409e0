"""The phone finds the same rules as the server, in the same order."""

import random

import rules
from rules.reference import own_search_data, reference, search, shared_search_data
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


def test_the_phone_finds_what_the_server_does():
    chance = random.Random(16)
    references = {key: reference(rules.preset(key)) for key in rules.preset_keys()} | REFERENCES
    asked = {}
    for name in references:
        texts = [question.text for question in QUESTIONS if question.under == (name,)]
        texts += [question.text for question in chance.sample(QUESTIONS, 60)]
        asked[name] = [*texts, *(mangled(text, chance) for text in texts), *ODD]
    shared = shared_search_data()
    calls = [["searchEach", shared, own_search_data(references[n]), asked[n]] for n in references]
    for name, answers in zip(references, ask(calls), strict=True):
        for query, phones in zip(asked[name], answers, strict=True):
            assert phones == [hit.rule.key for hit in search(references[name], query)], query
