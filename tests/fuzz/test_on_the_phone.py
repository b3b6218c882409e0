"""The phone's own parsers, under Node: each agrees with the server, or refuses clearly."""

import json
import re

import rules
from rules.reference import reference
from scorekeeper.web.name_lists import split_names
from tests.fuzz.damage import altered, as_bytes, assert_clear, junk, mistyped
from tests.fuzz.test_typed import NAMES, TRIES, random_sum, spoiled
from tests.scorekeeper.on_phone.test_moving import FILE as PHONE_FILE
from tests.scorekeeper.transfer.files import read
from tests.servers import ROOT
from tests.twin import test_own_rules as links
from tests.twin.phone import ask, assert_same
from tests.twin.test_typing import READERS, number_or_refusal

# Python and JavaScript differ on whether the first three are spaces, and on quoting the last.
READ_DIFFERENTLY = re.compile("[\x1f\x85\ufeff\ud800]")


def test_sums(dice):
    typings = [typed for _ in TRIES for typed in spoiled(dice, random_sum(dice)[0])]
    calls = [[name, typed] for typed in typings for name in READERS]
    for (name, typed), phones in zip(calls, ask(calls), strict=True):
        servers = number_or_refusal(READERS[name], typed)
        assert isinstance(phones, int | str), phones
        if not READ_DIFFERENTLY.search(typed) or type(phones) is type(servers) is int:
            assert phones == servers, typed


def test_lists_of_names(dice):
    known = ["Salt & Pepper", "Ann"]
    assert_same(
        (["splitNames", typed, known], split_names(typed, known))
        for _ in TRIES
        for typed in spoiled(dice, ", ".join(dice.sample([*NAMES, *known], 4)), [*NAMES, " Jr."])
        if not READ_DIFFERENTLY.search(typed)
    )


def test_a_file_of_games(dice):
    file = json.loads(PHONE_FILE.read_bytes())
    parts = (dice.choice((file, {"games": file["games"]})) for _ in range(150))
    texts = [json.dumps(file | altered(dice, part)) for part in parts]
    texts += [*(mistyped(dice, json.dumps(file)) for _ in range(30)), junk(dice), "null"]
    compared = 0
    for text, answer in zip(texts, ask([["openTwice", text] for text in texts]), strict=True):
        if isinstance(answer, str):
            assert_clear(answer)
            continue
        assert isinstance(answer, list), answer
        totals, once_saved = answer
        assert once_saved == totals
        plan = read(text.encode(errors="replace"))
        if plan.reading.ready and len(plan.games) == len(totals):
            assert sorted(game.totals for game in plan.games) == sorted(totals)
            compared += 1
    assert compared


def test_a_file_of_unsent_scores(dice):
    storage = json.loads((ROOT / "tests/releases/phones/format-2.json").read_bytes())["storage"]
    kept = {key: json.loads(text) for key, text in storage.items() if "/outbox/" in key}
    file = {"format": 2, "kept": kept}
    copies = (altered(dice, file) for _ in range(200))
    # JSON has no NaN.
    damaged = [copy for copy in copies if "NaN" not in json.dumps(copy)]
    whole, *answers = ask([["openUnsent", each] for each in (file, *damaged)])
    assert "will be sent" in whole
    for answer in answers:
        assert_clear(answer)


def test_rules_in_a_link(dice):
    """Whatever the phone takes, it can show in its form, and the site can use."""
    codes = []
    for _ in range(150):
        data = dice.choice(links.PROFILES).as_dict()
        texts = json.dumps(altered(dice, data)), mistyped(dice, json.dumps(data))
        codes += [links.code_of(as_bytes(text)) for text in texts]
        codes += [mistyped(dice, codes[-2]), "1." + junk(dice)]
    answers, taken = links.ask([["unpack", code] for code in codes]), []
    for answer in answers:
        assert_clear(answer) if isinstance(answer, str) else taken.append(answer)
    assert taken and all(links.ask([["rows", data] for data in taken]))
    assert all(reference(rules.Profile.load(data)) for data in taken)
