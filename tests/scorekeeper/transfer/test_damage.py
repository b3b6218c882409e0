"""Whatever has happened to a file, reading it ends in games or in a message."""

import csv
import io
import json
import zipfile

import pytest
from django.db import transaction

from scorekeeper.families.actions import create_family
from scorekeeper.models import Night
from scorekeeper.on_phone.moving import move_games
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import load_games
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.exports import write_export
from scorekeeper.transfer.game_rows import GameRows
from tests.fuzz.damage import altered, as_bytes, assert_clear, junk, mistyped, read_or_refused
from tests.nights import night_url
from tests.scorekeeper.on_phone.test_moving import FILE as PHONE_FILE
from tests.scorekeeper.transfer.files import EXPECTED, SAMPLES, read
from tests.scorekeeper.transfer.test_layouts import CASES
from tests.tables import join

SHEETS = [case.partition("\n")[2].partition("\n> ")[0] for case in CASES]
CELLS = [
    *("", "0", "1", "2", "501", "999999", "-999999", "1e99", "²", "٣", "x", "&", "=", "(", "\0"),
    *("Total", "Round", "Round 0", "Round 999", "Date", "Game 2", "Team", "Player", "Base", "Out"),
    *("Running", "Winner", "Went out", "Wins", "Ann", "3/4/24", "0/0/0000", "Score 2", "50"),
]


def check(content):
    plan = read(content)
    assert plan.games or plan.reading.family or not plan.reading.ready
    for message in (*plan.reading.problems, *plan.reading.remarks):
        assert_clear(message)
    return plan


def scratch(content, dice):
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(content) + 1)
        content = content[:at] + dice.randbytes(dice.randint(0, 3)) + content[at + 2 :]
    return content


def meddle(rows, dice):
    for _ in range(dice.randint(1, 5)):
        row = dice.choice(rows)
        at = dice.randrange(len(row) + 1)
        match dice.randrange(5):
            case 0:
                rows.insert(dice.randrange(len(rows)), list(row))
            case 1:
                row.clear()
            case 2:
                row.insert(at, dice.choice(CELLS))
            case _:
                row[at : at + 1] = [dice.choice(CELLS)]
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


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
        return family
    return None


@pytest.mark.parametrize("name", EXPECTED)
def test_scratched_bytes(name, dice):
    content = (SAMPLES / name).read_bytes()
    for _ in range(40):
        check(scratch(content, dice))
        check(content[: dice.randrange(len(content))])


def test_meddled_cells(dice):
    for sheet in SHEETS * 8:
        check(meddle(list(csv.reader(io.StringIO(sheet))), dice))


def test_mistyped_sheets_and_junk(db, dice):
    for sheet in dice.sample(SHEETS, 60):
        store_if_ready(check(as_bytes(mistyped(dice, sheet, CELLS))))
        check(as_bytes("\n".join(junk(dice, [*CELLS, *",,,,\t;"]) for _ in range(5))))
        check(dice.randbytes(dice.randrange(200)))


def test_meddled_cells_of_our_own_export(lived_in, dice):
    text = exported(lived_in, "csv").decode()
    for _ in range(40):
        store_if_ready(check(meddle(list(csv.reader(io.StringIO(text))), dice)))


def test_scratched_parts_of_a_workbook(dice):
    with zipfile.ZipFile(SAMPLES / "running-totals.xlsx") as whole:
        for damaged in whole.namelist() * 4:
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as pack:
                for name in whole.namelist():
                    part = whole.read(name)
                    pack.writestr(name, scratch(part, dice) if name == damaged else part)
            check(packed.getvalue())


def test_any_value_anywhere_in_a_family_export(lived_in, dice):
    file = json.loads(exported(lived_in, "json"))
    for _ in range(60):
        store_if_ready(check(altered(dice, file)))


def test_any_value_anywhere_in_a_clubs_nights(club, dice):
    file = json.loads(exported(club, "json"))
    for _ in range(30):
        part = dice.choice(("seasons", "nights", "nights", "games"))
        family = store_if_ready(check(file | altered(dice, {part: file[part]})))
        for night in Night.objects.filter(season__family=family):
            assert join(family.invitation).get(night_url(night)).status_code == 200


def test_any_value_anywhere_in_bg_stats(db, dice):
    file = json.loads((SAMPLES / "bgstats.json").read_bytes())
    for _ in range(60):
        store_if_ready(check(altered(dice, file)))


def test_any_value_anywhere_in_a_phones_games_whether_or_not_they_were_moved_before(family, dice):
    file = json.loads(PHONE_FILE.read_bytes())
    for has_them in (False, True):
        if has_them:
            move_games(family=family, content=PHONE_FILE.read_bytes())
        for _ in range(30):
            part = dice.choice((file, {"games": file["games"]}))
            content = json.dumps(file | altered(dice, part)).encode()
            with transaction.atomic():
                read_or_refused(lambda c: move_games(family=family, content=c), content, Refused)
                assert read(exported(family, "json")).reading.ready
                transaction.set_rollback(True)
