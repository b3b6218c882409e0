"""Whatever has happened to a file, reading it ends in games or in a message."""

import csv
import io
import json
import random
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scorekeeper.families.actions import create_family
from scorekeeper.store.loading import load_games
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.exports import write_export
from scorekeeper.transfer.game_rows import GameRows
from tests.scorekeeper.transfer.files import EXPECTED, SAMPLES, read
from tests.scorekeeper.transfer.test_layouts import CASES

SHEETS = [case.partition("\n")[2].partition("\n> ")[0] for case in CASES]
CELLS = [
    *("", "0", "1", "2", "501", "999999", "-999999", "1e99", "²", "٣", "x", "&", "=", "(", "\0"),
    *("Total", "Round", "Round 0", "Round 999", "Date", "Game 2", "Team", "Player", "Base", "Out"),
    *("Running", "Winner", "Went out", "Wins", "Ann", "3/4/24", "0/0/0000", "Score 2", "50"),
]
VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 2.5, 10**30, float("nan"), "", "x", "\0", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)
with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def check(content):
    plan = read(content)
    assert plan.games or plan.reading.family or not plan.reading.ready
    " ".join([*plan.reading.problems, *plan.reading.remarks]).encode()
    return plan


def scratch(content, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(content) + 1)
        content = content[:at] + chance.randbytes(chance.randint(0, 3)) + content[at + 2 :]
    return content


def meddle(rows, chance):
    for _ in range(chance.randint(1, 5)):
        row = chance.choice(rows)
        at = chance.randrange(len(row) + 1)
        match chance.randrange(5):
            case 0:
                rows.insert(chance.randrange(len(rows)), list(row))
            case 1:
                row.clear()
            case 2:
                row.insert(at, chance.choice(CELLS))
            case _:
                row[at : at + 1] = [chance.choice(CELLS)]
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def replace_something(data, draw):
    holder = data
    while True:
        step = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if (
            not isinstance(holder[step], dict | list)
            or not holder[step]
            or not draw(st.integers(0, 5))
        ):
            holder[step] = draw(VALUES)
            return data
        holder = holder[step]


def exported(family, kind):
    write_export(family, kind, file := io.BytesIO())
    return file.getvalue()


def store_if_ready(plan):
    """What passes must be safe to store, to score and to export."""
    if plan.reading.ready:
        family = create_family(name="Elsewhere")
        import_at_once(family=family, file_name="damaged", rows=GameRows(plan))
        sheets = load_games(list(family.games.order_by("pk")))
        assert [list(s.scoreboard.totals) for s in sheets] == [game.totals for game in plan.games]
        assert read(exported(family, "json")).reading.ready


@pytest.mark.parametrize("name", EXPECTED)
def test_scratched_bytes(name):
    chance, content = random.Random(name), (SAMPLES / name).read_bytes()
    for _ in range(40):
        check(scratch(content, chance))
        check(content[: chance.randrange(len(content))])


def test_meddled_cells():
    chance = random.Random(1)
    for sheet in SHEETS * 8:
        check(meddle(list(csv.reader(io.StringIO(sheet))), chance))


def test_meddled_cells_of_our_own_export(lived_in):
    chance, text = random.Random(2), exported(lived_in, "csv").decode()
    for _ in range(40):
        store_if_ready(check(meddle(list(csv.reader(io.StringIO(text))), chance)))


def test_scratched_parts_of_a_workbook():
    chance = random.Random(3)
    with zipfile.ZipFile(SAMPLES / "running-totals.xlsx") as whole:
        for damaged in whole.namelist() * 4:
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as pack:
                for name in whole.namelist():
                    part = whole.read(name)
                    pack.writestr(name, scratch(part, chance) if name == damaged else part)
            check(packed.getvalue())


@with_fixtures
@given(st.data())
def test_any_value_anywhere_in_a_family_export(lived_in, data):
    file = json.loads(exported(lived_in, "json"))
    store_if_ready(check(replace_something(file, data.draw)))


@with_fixtures
@given(st.data())
def test_any_value_anywhere_in_bg_stats(db, data):
    file = json.loads((SAMPLES / "bgstats.json").read_bytes())
    store_if_ready(check(replace_something(file, data.draw)))
