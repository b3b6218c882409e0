"""The phone's short form and its reader of links, held to the engine's."""

import base64
import copy
import hashlib
import json
import random
import subprocess
import zlib
from dataclasses import asdict
from pathlib import Path

import rules
from rules.link import dictionary, fragment
from rules.link.schema import stored_schema
from rules.main_values import VALUES, rows_of, with_typed
from rules.presets.own import as_our_own
from tests.twin.phone import NODE

ODD = rules.preset("vegas").changed(
    {
        "name": "Łucja’s <b>{key}</b> $& 🂡",
        "deal.hand": [11, 13, 15],
        "deal.knee": 9,
        "opening.by_round": [50, "a clean book"],
        "going_out.points": [100, 200],
        "cards.laid.8": 5,
        "books.clean.name": "$& {many}",
    }
)
PROFILES = [*map(rules.preset, rules.preset_keys()), ODD]
TYPED = ["", "0", "7", "13", "31", "250", "1,500", "−300", "-100", "50 100", "x", "all", "total"]
WRONG = [None, True, -1, 0, 1, 3, 31, 1.5, 10**7, "", " ", "\0", "\ud800", "x" * 61, "clean", "2"]
WRONG += [
    "wild",
    "book",
    "red_three",
    "red_threes_laid",
    "constructor",
    [],
    [0],
    [[1]],
    {},
    {"a": 1},
]


def ask(calls):
    given = {"values": list(map(asdict, VALUES)), "schema": stored_schema()}
    sent = json.dumps({"given": given | {"dictionary": dictionary()}, "calls": calls})
    command = [NODE, Path(__file__).with_name("own_rules.js")]
    return json.loads(subprocess.check_output(command, input=sent.encode(), timeout=120))


def plain(value):
    return json.loads(json.dumps(value, default=asdict))


def code_of(content):
    packer = zlib.compressobj(zdict=dictionary().encode())
    packed = packer.compress(content) + packer.flush()
    return "1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def test_both_show_the_same_rows():
    stored = [profile.as_dict() for profile in PROFILES]
    assert ask([["rows", data] for data in stored]) == plain([rows_of(data) for data in stored])


def test_both_make_the_same_of_random_typing():
    chance, cases = random.Random(28), []
    for _ in range(400):
        data = chance.choice(PROFILES).as_dict()
        typed = {row.value.name: [box.text for box in row.boxes] for row in rows_of(data)}
        for texts in chance.sample(list(typed.values()), 2):
            texts[chance.randrange(len(texts))] = chance.choice(TYPED)
        cases.append((data, typed))
    expected = plain([with_typed(*case) for case in cases])
    assert ask([["typed", *case] for case in cases]) == expected
    assert 30 < sum(not messages for _, messages in expected) < 370


def test_rules_come_out_of_a_link_as_they_went_in_whoever_wrote_it():
    ours = [as_our_own(profile, profile.name).as_dict() for profile in PROFILES]
    with_a_page = [profile.changed({"own_page": "Our page"}) for profile in PROFILES]
    sites = [fragment(profile).removeprefix("rules=") for profile in with_a_page]
    phones = ask([["pack", profile.as_dict(), True] for profile in with_a_page])
    assert ask([["unpack", code] for code in (*sites, *phones)]) == ours * 2


def test_printed_codes_keep_their_dictionary():
    assert hashlib.sha256(dictionary().encode()).hexdigest()[:16] == "0757ce058824001b"


def test_a_damaged_huge_or_newer_link_gets_its_message():
    code = fragment(ODD).removeprefix("rules=")
    newer = json.dumps(ODD.as_dict() | {"next_years": 1}).encode()
    cases = {
        "": "damaged",
        "1.": "damaged",
        code[:-1]: "damaged",
        code[:-6]: "damaged",
        code_of(b"\xff"): "damaged",
        code_of(b"{"): "damaged",
        "2" + code[1:]: "newer version",
        code_of(newer): "newer version",
        code_of(b"[" * 100_000 + b"]" * 100_000): "can't be used",
        code_of(b" " * 50_000_000): "too big",
        "1." + "A" * 300_000: "too big",
    }
    for said, words in zip(ask([["unpack", each] for each in cases]), cases.values(), strict=True):
        assert words in said
    assert ask([["unpack", f"{code})."]])[0]["name"] == ODD.name


def test_no_slip_in_a_code_gives_other_rules():
    chance, code = random.Random(28), fragment(ODD).removeprefix("rules=")
    slips = []
    for _ in range(1500):
        at = chance.randrange(len(code))
        slip = "".join(chance.choices("AZaz09-_.%é", k=chance.randrange(3)))
        slips.append(code[:at] + slip + code[at + chance.choice([0, 1, 1, 5, 999]) :])
    whole, *answers = ask([["unpack", each] for each in (code, *slips)])
    assert all(isinstance(said, str) or said == whole for said in answers)


def places_in(data):
    for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, step
        if isinstance(inner, dict | list):
            yield from places_in(inner)


def test_the_phone_takes_no_rules_that_the_site_would_refuse():
    chance, forged = random.Random(28), []
    for _ in range(2500):
        data = chance.choice(PROFILES).every_value() | {"assumed": {}}
        places = list(places_in(data))
        (holder, step), (other, its_step) = chance.sample(places, 2)
        if chance.random() < 0.15:
            del holder[step]
        else:
            holder[step] = copy.deepcopy(chance.choice([*WRONG, *[other[its_step]] * 6]))
        forged.append(data)
    answers = ask([["unpack", code_of(json.dumps(data).encode())] for data in forged])
    taken = [said for said in answers if not isinstance(said, str)]
    assert 200 < len(taken) < 2000
    for data in taken:
        assert rules.Profile.load(data).as_dict().keys() <= data.keys()
