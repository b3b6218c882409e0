import datetime
import json
import re
from pathlib import Path

import pytest

import rules
from rules.decoding import decode
from rules.game_file import read_game
from rules.report import as_json
from rules.text.dates import read_date

GAME = """{"rules": "partners", "date": "2024-11-28", "status": "ended",
"sides": [{"players": ["Zoë"]}, {"players": ["Bo"]}],
"rounds": [[{"books": {"clean": 2}, "melded": 1295, "leftover": {"K": 3}, "went_out": true},
{"total": -585}]]}"""


def changed(old, new):
    assert old in GAME
    return GAME.replace(old, new).encode()


@pytest.mark.parametrize(
    "content",
    [
        *(GAME.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        changed("\n", "\r"),
        f"```json\n{GAME}\n```".encode(),
        changed('"went_out"', '" Went Out"'),
        changed('"books": {"clean"', '"BOOKS": {"Clean "'),
        changed('"K"', '" k"'),
        changed('"partners"', '"Partners ", "Format": "1"'),
        changed('"ended"', '"ENDED"'),
        *(changed("1295", typed) for typed in ('"1,295"', '"1.295"', "1295.0")),
        *(changed("-585", typed) for typed in ('"(585)"', '"−585"', '"585-"')),
        changed("2024-11-28", "Nov 28, 2024"),
    ],
)
def test_however_it_is_saved_it_is_the_same_game(content):
    game = read_game(content)
    # 2 × 500 + 1,295 − 3 × 10 + 100.
    assert as_json(game)["totals"] == [2365, -585]
    assert (game.sides[0].name, game.status) == ("Zoë", "ended")
    assert game.date == datetime.date(2024, 11, 28)


@pytest.mark.parametrize("key", rules.preset_keys())
def test_whole_rules_come_through_unchanged(key):
    data = json.loads(GAME) | {"rules": rules.preset(key).as_dict(), "rounds": []}
    assert read_game(json.dumps(data).encode()).profile == rules.preset(key)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"melded"', '"meldid"', "rounds[1][1].meldid: There is no key “meldid”."),
        ('"total"', '"total": 5, "total"', "rounds[1][2]: The key “total” is given twice."),
        ('"total"', '"Total ": 5, "total"', "rounds[1][2]: The key “total” is given twice."),
        ("2024-11-28", "3/4/24", "date: “3/4/24” could be 2024-03-04 or 2024-04-03"),
        ("2024-11-28", "2024-02-30", "date: “2024-02-30” is not a date."),
        ("-585", "[" * 40 + "]" * 40, "nested too deeply"),
        ("-585", "9" * 5000, "endless number"),
        ('"sides":', '"sides"', "line 2, column 9"),
    ],
)
def test_bad_input_is_named_with_its_place(old, new, message):
    with pytest.raises(rules.RulesError) as refused:
        read_game(changed(old, new))
    assert message in str(refused.value)


@pytest.mark.parametrize(
    "written",
    [
        *("2024-11-28", "2024/11/28", "2024.11.28", "20241128", "2024-11-28T23:15:00-08:00"),
        *("11/28/2024", "11/28/24", "28/11/24", "28.11.2024", "11-28-24", "11/28/2024 9:15 PM"),
        *("28 Nov 2024", "28-Nov-24", "Nov. 28, 2024", "Thursday, November 28th, 2024", "45624"),
        *("28th of November 2024", "2024 Nov 28", "Nov 28 '24", "28NOV2024"),
    ],
)
def test_the_usual_spellings_of_a_date(written):
    assert read_date(written) == datetime.date(2024, 11, 28)


def test_two_figures_of_a_year_are_never_far_ahead():
    assert read_date("12/25/87").year == 1987


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["Núñez,Åsa\n5,10", "Zoë,François\n€5,10", "Date,“Á”,Á\n1/2/24,5,10"]
)
def test_a_few_lines_keep_their_accents(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_sound_utf8_is_never_taken_for_another_encoding():
    assert decode("−145,Søren\n5,10\n".encode()) == "−145,Søren\n5,10\n"


def test_the_example_in_the_docs_scores_as_they_say():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    game, printed = re.findall(r"(?s)```json\n(.*?)```", page)
    assert as_json(read_game(game.encode())) == json.loads(printed)
