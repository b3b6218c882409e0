"""A corrected sheet replaces a game or adds one, as the user says, and undo takes that back."""

import html
import re

import pytest
from django.core.management import CommandError
from django.urls import reverse

from scorekeeper.games.actions import delete_game, update_game
from scorekeeper.models import Game, Import
from scorekeeper.store.loading import load_game
from scorekeeper.transfer.undoing import undo_import
from tests.scorekeeper.transfer.files import run
from tests.tables import enter, play, text_of

pytestmark = pytest.mark.django_db
FIRST = "Date,Ann,Bo,Place\n2024-11-28,3105,2980,Lake\n2024-12-25,4485,4140,\n"
CORRECTED = "Date,Ann,Bo\n2024-11-28,3105,3980\n2024-12-25,4485,4140\n"


@pytest.fixture
def bring_in(tmp_path):
    def import_text(text, *flags, family="The Parkers"):
        (file := tmp_path / "scores.csv").write_text(text, encoding="utf-8")
        return run("import_games", file, "--family", family, *flags)

    return import_text


def totals():
    games = Game.objects.not_deleted().oldest_first()
    return [[side.total for side in game.sides.all()] for game in games]


def undo_last():
    undo_import(file_import=Import.objects.latest("pk"))


@pytest.mark.parametrize(
    ("answer", "november"),
    [("replace", [[3105, 3980]]), ("add", [[3105, 2980], [3105, 3980]]), ("skip", [[3105, 2980]])],
)
def test_a_corrected_game_is_asked_about(bring_in, answer, november):
    bring_in(FIRST)
    with pytest.raises(CommandError, match=r"Bo 2,980\. Replace it, or add another") as e:
        bring_in(CORRECTED)
    assert f"--same-day {answer}" in str(e.value)
    for _ in range(2):
        bring_in(CORRECTED, "--same-day", answer)
        assert totals() == [*november, [4485, 4140]]


def test_a_second_game_of_the_night_is_no_correction(bring_in):
    bring_in(FIRST)
    assert "Added 1 game" in bring_in(FIRST + "2024-12-25,5000,6000,")


def test_of_a_nights_games_the_most_alike_is_replaced(bring_in):
    bring_in("Date,Ann,Bo\n2024-11-28,3105,2980\n2024-11-28,5000,6000")
    bring_in("Date,Ann,Bo\n2024-11-28,5000,6500", "--same-day", "replace")
    assert totals() == [[3105, 2980], [5000, 6500]]


def test_a_corrected_sheet_with_no_dates_is_asked_about_and_another_sheet_is_not(bring_in):
    sheet = "Game,Ann,Bo\n1,5105,4980\n2,4485,{}"
    bring_in(sheet.format(4140))
    with pytest.raises(CommandError, match="Replace it"):
        bring_in(sheet.format(4940))
    assert "Added 1 game" in bring_in("Game,Ann,Bo\n1,7000,8000")


def test_our_own_csv_can_be_corrected(bring_in, tmp_path):
    bring_in(FIRST)
    run(
        "export_games", "--family", "The Parkers", "--format", "csv", "--output", tmp_path / "a.csv"
    )
    edited = (tmp_path / "a.csv").read_text(encoding="utf-8").replace("2980", "3980")
    assert "Replaced 1 game." in bring_in(edited, "--same-day", "replace")
    assert "Added 0 games to The Parkers. 2 there already." in bring_in(edited)
    assert totals() == [[3105, 3980], [4485, 4140]]


def test_undo_puts_back_what_was_replaced_and_the_first_import_can_then_be_undone(bring_in):
    bring_in(FIRST)
    bring_in(CORRECTED, "--same-day", "replace")
    assert Game.objects.not_deleted().oldest_first().first().place == "Lake"
    undo_last()
    assert totals() == [[3105, 2980], [4485, 4140]]
    undo_last()
    assert not Game.objects.exists()


def test_undo_brings_no_game_back_beside_a_replacement_that_stays(bring_in):
    bring_in(FIRST)
    bring_in(CORRECTED, "--same-day", "replace")
    new = Game.objects.latest("pk")
    update_game(game=new, played_on=new.played_on, place="Home", note="")
    undo_last()
    assert totals() == [[3105, 3980], [4485, 4140]]


@pytest.mark.parametrize("since", ["nothing", "a score"])
def test_undo_takes_back_an_update(game, bring_in, tmp_path, since):
    def export():
        run("export_games", "--family", "The Parkers", "--output", tmp_path / "all.json")
        return (tmp_path / "all.json").read_text(encoding="utf-8")

    play(game, [1000, 900])
    bring_in(export(), family="Cousins")
    enter(game, 1, 0, 1100)
    enter(game, 2, 0, 500)
    assert "Brought 1 game up to date" in bring_in(export(), family="Cousins")
    copy = Game.objects.get(family__name="Cousins")
    if since == "a score":
        enter(copy, 2, 1, 300)
    undo_last()
    copy.refresh_from_db()
    points = [[s and s.total for s in each.scores] for each in load_game(copy).scoreboard.rounds]
    expected = [[1000, 900]] if since == "nothing" else [[1100, 900], [500, 300]]
    assert [row for row in points if any(row)] == expected
    if since == "nothing":
        assert "Brought 1 game up to date" in bring_in(export(), family="Cousins")
        assert [side.figures for side in copy.sides.all()] == [s.figures for s in game.sides.all()]


def test_undo_deletes_again_a_game_that_the_import_brought_back(bring_in):
    bring_in(FIRST)
    delete_game(game=Game.objects.earliest("pk"))
    bring_in(FIRST, "--copies", "file")
    assert len(totals()) == 2
    undo_last()
    assert totals() == [[4485, 4140]]


def test_the_page_asks_replaces_and_undoes(family, member, bring_in):
    bring_in(FIRST)
    url = member.post(reverse("transfer:import", args=[family.pk]), {"pasted": CORRECTED}).url
    page = member.get(url)
    assert "Replace it, or add another?" in text_of(page)
    assert b'name="import"' not in page.content
    answer = {re.search(r'name="(copy-[^"]+)"', page.content.decode())[1]: "replace"}
    page = member.post(url, answer, follow=True).content.decode()
    button = html.unescape(re.search(r'name="import" value="([^"]*)"', page)[1])
    assert "Replaced 1 game." in text_of(member.post(url, answer | {"import": button}, follow=True))

    undo = reverse("transfer:undo", args=[family.pk, Import.objects.latest("pk").pk])
    assert "Will be put back 1 game" in text_of(member.get(undo))
    assert "Put back 1 game." in text_of(member.post(undo, follow=True))
    assert totals() == [[3105, 2980], [4485, 4140]]


def test_one_games_answer_lasts_beside_an_answer_for_the_rest(family, member, bring_in):
    bring_in(FIRST)
    sheet = CORRECTED.replace("4140", "4940")
    url = member.post(reverse("transfer:import", args=[family.pk]), {"pasted": sheet}).url
    first = re.search(r'name="(copy-[^"]+)"', member.get(url).content.decode())[1]
    page = member.post(url, {first: "add", "same-day": "replace"}, follow=True)
    assert f'type="hidden" name="{first}" value="add"' in page.content.decode()
    assert f"{first}=add" in page.context["form"].shown


def test_a_clubs_game_is_not_replaced_from_a_sheet(club, bring_in):
    game = club.games.finished().exclude(sitting=None).first()
    first, second = load_game(game).names
    with pytest.raises(CommandError, match="so correct it there"):
        bring_in(f"Date,{first},{second}\n{game.played_on},9000,8000", "--same-day", "replace")


def nights(count, ann):
    return "Date,Ann,Bo\n" + "".join(f"{1950 + n}-11-28,{ann},2980\n" for n in range(count))


def test_replacing_many_games_takes_a_few_queries(bring_in, django_assert_max_num_queries):
    bring_in(nights(60, 3105))
    with django_assert_max_num_queries(60):
        bring_in(nights(60, 4105), "--same-day", "replace")
    assert totals() == [[4105, 2980]] * 60


def test_an_undo_that_is_cut_short_between_its_parts_can_be_finished(bring_in, monkeypatch):
    bring_in(nights(5, 3105))
    bring_in(nights(5, 4105), "--same-day", "replace")
    monkeypatch.setattr("scorekeeper.transfer.batches._GAMES_AT_A_TIME", 2)
    with monkeypatch.context() as cut, pytest.raises(ZeroDivisionError):
        cut.setattr("scorekeeper.transfer.undoing.finish_undoing", lambda **_: 1 / 0)
        undo_last()
    assert sorted(totals()) == [[3105, 2980]] * 3 + [[4105, 2980]] * 2
    assert len(Import.objects.latest("pk").changes) == 2
    undo_last()
    assert totals() == [[3105, 2980]] * 5
