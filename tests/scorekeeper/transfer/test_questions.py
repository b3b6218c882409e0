"""Sheets are read right, or asked about with what each answer gives. The user's word wins."""

import io
import json
import pickle
import re
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

import rules
from scorekeeper.models import Game, Player
from scorekeeper.transfer.exports import write_export
from scorekeeper.transfer.reading import ANSWERS
from tests.scorekeeper.transfer.files import games_in, read, refusal, workbook
from tests.scorekeeper.transfer.test_layouts import CASES

HARD = Path(__file__).parent / "hard_sheets"
EXPECTED = json.loads((HARD / "expected.json").read_text(encoding="utf-8"))
# The answers of a family who knows what its sheet means.
ANSWERED = {
    "running-as-games-a.csv": ["--scores", "running"],
    "running-with-losses-a.csv": ["--scores", "running"],
    "repeated-rows-summed-a.csv": ["--repeats", "once"],
    "score-parts-dropped-a.csv": ["--extras", "add"],
}


@pytest.fixture
def bring_in(db, tmp_path):
    """Runs the command on a file or some text, and gives its output and its remarks."""

    def import_games(file, *flags):
        if isinstance(file, str):
            (tmp_path / "scores.csv").write_text(file, encoding="utf-8")
            file = tmp_path / "scores.csv"
        out, err = io.StringIO(), io.StringIO()
        call_command("import_games", str(file), "--family", "Us", *flags, stdout=out, stderr=err)
        return out.getvalue(), err.getvalue()

    return import_games


@pytest.mark.parametrize("name", EXPECTED)
def test_a_hard_sheet(bring_in, name):
    expected = EXPECTED[name]
    if "refusal_names" in expected or "or_asks" in expected:
        words = expected.get("refusal_names") or " ".join(ANSWERED[name])
        with pytest.raises(CommandError, match=re.escape(words)):
            bring_in(HARD / name)
    if "games" in expected:
        out, _ = bring_in(HARD / name, "--json", *expected.get("flags", ANSWERED.get(name, [])))
        assert [
            {"date": g["date"], "sides": [s["players"] for s in g["sides"]], "totals": g["totals"]}
            for g in json.loads(out)["games"]
        ] == expected["games"]


def test_the_command_shows_each_answers_games_and_winners_in_one_line(bring_in):
    with pytest.raises(CommandError) as asked:
        bring_in(HARD / "score-parts-dropped-a.csv")
    said = str(asked.value)
    assert "add: 1 game, won by Ida & Jon. [Ida & Jon 3,360, Kit & Lou 2,830]" in said
    assert "ignore: 1 game, won by Kit & Lou. [Ida & Jon 1,760, Kit & Lou 2,030]" in said
    assert "\n" not in said


def test_unknown_points_are_not_blamed_on_the_totals(bring_in):
    sheet = "Round,Team,Naturals,Meld,Caught,Total\n1,Ida,500,345,45,800\n1,Kit,1000,210,110,1100"
    with pytest.raises(CommandError, match="--column HEADING=USE") as asked:
        bring_in(sheet)
    assert "--totals" not in str(asked.value)
    out, _ = bring_in(sheet, "--column", "caught=penalty", "--dry-run")
    assert "Ida 800, Kit 1,100" in out


def test_outcomes_start_with_the_games_that_differ_and_can_be_pickled():
    sheet = "Date,Ann,Bo\n" + "5/5/24,3105,2980\n" + "3/4/24,4485,4140"
    reading = pickle.loads(pickle.dumps(read(sheet).reading.outcomes))
    assert [outcome.games[0] for outcome in reading["dates"].values()] == [
        "Mar 4, 2024: Ann 4,485, Bo 4,140",
        "Apr 3, 2024: Ann 4,485, Bo 4,140",
    ]


def test_a_big_file_is_asked_about_without_being_read_again(monkeypatch):
    monkeypatch.setattr("scorekeeper.transfer.spreadsheets._MAX_CELLS_WEIGHED", 5)
    reading = read("Date,Ann,Bo\n3/4/24,3105,2980").reading
    assert (list(reading.questions), reading.outcomes) == (["dates"], {})


def test_what_the_sheet_settles_is_not_put_down_as_the_users_choice():
    reading = read("Round,Team,Naturals,Meld,Total\n1,Ida,500,345,845\n1,Kit,0,210,210").reading
    assert (reading.ready, reading.choices.answers) == (True, {})


def readable_cases():
    for case in CASES:
        title, _, rest = case.partition("\n")
        cells, *lines = rest.strip("\n").split("\n> ")
        if not any(line.startswith(("asks", "refuses", "given", "knows")) for line in lines):
            yield pytest.param(cells, id=title)


@pytest.mark.parametrize("cells", list(readable_cases()))
@pytest.mark.slow
def test_no_figure_can_change_unnoticed(cells):
    """Whichever score-sized figure is changed, the games change or the user is told of it."""
    before = [game.as_json() for game in read(cells).games]
    for found in re.finditer(r"(?m)(?<=[,\t])[1-9]\d\d[05]?(?=[,\t]|$)", cells.partition("\n")[2]):
        start, end = (at + cells.index("\n") + 1 for at in found.span())
        changed = str(int(found[0]) + 7005)
        if cells[:start].rpartition("\n")[2].count('"') % 2:
            continue
        plan = read(cells[:start] + changed + cells[end:])
        told = " ".join(plan.reading.left_out)
        assert (
            not plan.reading.ready
            or [game.as_json() for game in plan.games] != before
            or changed in told
            or " more." in told
        ), found


def test_the_command_lists_all_that_is_left_out(bring_in):
    _, remarks = bring_in(
        "Date,Ann,Bo,Minutes\n2020-01-04,5600,5200,95\n2020-01-11,4300,5500,80\nAverage,4950,5350"
    )
    assert remarks.splitlines() == [
        "Row 2, column D: “Minutes” is not used: 95 and 80.",
        "Row 4, column B: Figures beside “Average” are not used: 4950 and 5350.",
        "New players: Ann and Bo",
    ]


def test_a_flag_that_names_nothing_in_the_file_is_pointed_out(bring_in):
    flags = ["--column", "Cy=ignore", "--player", "Di=Dee", "--skip-sheet", "Old"]
    _, remarks = bring_in("Date,Ann,Bo\n2020-01-04,5600,5200", *flags, "--column", "b=side")
    assert remarks.splitlines() == [
        "--column: The file has no “cy”.",
        "--player: The file has no “di”.",
        "--skip-sheet: The file has no “old”.",
        "New players: Ann and Bo",
    ]


@pytest.mark.parametrize("name", ANSWERS)
@pytest.mark.slow
def test_no_question_is_asked_once_it_is_answered(name):
    for file in HARD.glob("*.[ct]sv"):
        for answer in ANSWERS[name]:
            assert name not in read(file.read_bytes(), answers={name: answer}).reading.questions


def test_an_answer_about_one_sheets_list_leaves_another_sheets_rounds_alone():
    content = workbook(
        Old=[["Ann", "Bo"], [5600, 5200], [4300, 5500]],
        New=[["Round", "Ann", "Bo"], [1, 1200, 900], [2, -145, 445]],
    )
    totals = [game["totals"] for game in games_in(content, answers={"rows": "games"})]
    assert totals == [[5600, 5200], [4300, 5500], [1055, 1345]]


@pytest.mark.parametrize("renamed", [False, True])
def test_filling_in_a_date_does_not_double_the_game(bring_in, renamed):
    sheet = "Date,Ann,Bo\n2018-05-14,5600,5200\n{},5700,6300\n"
    bring_in(sheet.format("?"))
    if renamed:
        Player.objects.filter(name="Ann").update(name="Annie", key="annie")
    dated, agreed = sheet.format("2018-05-14"), ("--names", "headings")
    assert "Added 0 games" in bring_in(dated, *agreed)[0]
    assert "Added 1 game" in bring_in(dated + "2019-01-01,5700,6300", *agreed)[0]
    assert Game.objects.count() == 3


def test_a_copy_with_no_dates_adds_nothing(bring_in):
    bring_in("Date,Ann,Bo\n2018-05-14,5600,5200")
    assert "Added 0 games" in bring_in("Ann,Bo\n5600,5200")[0]


def test_a_null_note_in_a_family_export_is_no_note(lived_in):
    write_export(lived_in, "json", file := io.BytesIO())
    data = json.loads(file.getvalue())
    data["games"][0] |= {"note": None, "place": None}
    reading = read(data).reading
    assert (reading.problems, reading.games[0].note, reading.games[0].place) == ([], "", "")


def test_an_answer_about_one_sheets_scores_leaves_anothers_headings_alone():
    content = workbook(
        Old=[["Round", "Ann", "Bo"], [1, 1295, 1540], [2, 2700, 3100]],
        New=[["Round", "Ann so far", "Bo so far"], [1, 1200, 900], [2, 1055, 1345]],
    )
    totals = [game["totals"] for game in games_in(content, answers={"scores": "rounds"})]
    assert totals == [[3995, 4640], [1055, 1345]]


@pytest.mark.parametrize("key", ["note", "went_out", "adjustment", "books"])
def test_a_null_in_a_game_file_is_an_empty_field(key):
    game = {"rules": "partners", "sides": [{"players": ["Ann"]}, {"players": ["Bo"]}]}
    assert games_in(game | {"rounds": [[{"total": 500, key: None}, {"total": 300}]]})[0][
        "totals"
    ] == [500, 300]
    assert "no key “nite”" in refusal(game | {"rounds": [[{"total": 5, "nite": None}, None]]})


@pytest.mark.parametrize("key", rules.preset_keys())
def test_the_familys_rules_change_no_score_and_no_winner(key):
    sheet = "Round,Team,Base,Count,Went out\n" + "".join(
        f"{n},Ann,{5000 if n < 4 else 0},{n * 5},x\n{n},Bo,2500,100,\n" for n in range(1, 8)
    )
    (game,) = read(sheet, usual_profile=rules.preset(key)).games
    assert [(side["total"], side["won"]) for side in game.sides] == [
        (15_140, False),
        (18_200, True),
    ]
