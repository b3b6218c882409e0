import csv
import io
from pathlib import Path

import pytest

from scorekeeper.games import actions, lineup
from scorekeeper.models import Family, Game
from scorekeeper.store.loading import load_game
from scorekeeper.store.roster import computer_players
from scorekeeper.transfer.spreadsheet_export import family_csv
from tests.scorekeeper.transfer.files import read, run
from tests.tables import play, start


def test_the_csv_says_who_won(family):
    actions.end_game(game=play(start(family, ["Ann", "Bo"]), [100, 200], [50, 0]))
    actions.end_game(game=play(start(family, ["Cy", "Di", "Ed"]), [300, 300, 5]))
    play(start(family, ["Flo", "Gus"]), [900, 100])
    left = play(start(family, ["Hal", "Ida", "Jo"]), [9000, 100, 200])
    lineup.drop_side(game=left, side=load_game(left).sides[0])
    actions.end_game(game=play(left, [None, 5, 5]))

    rows = list(csv.DictReader(io.StringIO("".join(family_csv(family)))))

    assert {row["Player 1"] for row in rows if row["Won"] == "yes"} == {"Bo", "Cy", "Di", "Jo"}
    assert [row["Won"] for row in rows[:4]] == ["", "yes", "", "yes"]


def test_the_first_releases_csv_still_comes_in():
    plan = read((Path(__file__).parent / "export-1.0.0.csv").read_bytes())
    assert plan.reading.ready
    assert [game.totals for game in plan.games] == [[1055, 2345]]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_the_computer_does_not_come_back_as_a_person(family, tmp_path, kind):
    computer_players(family, 1)
    marks = [(False, False), (True, False), (True, True)]
    for rival, (online, computer) in zip(["Bo", "Cy", "Computer"], marks, strict=True):
        game = play(start(family, ["Ann", rival]), [100, 200])
        Game.objects.filter(pk=game.pk).update(played_online=online, with_computer=computer)
    run("export_games", "--family", family.name, "--output", file := tmp_path / f"all.{kind}")
    run("import_games", file, "--family", "Cousins")
    cousins = Family.objects.get(name="Cousins")
    assert list(cousins.games.order_by("pk").values_list("played_online", "with_computer")) == marks
    assert [player.name for player in cousins.players.people()] == ["Ann", "Bo", "Cy"]
