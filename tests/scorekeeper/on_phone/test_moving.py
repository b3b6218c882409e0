"""A phone's file of games, moved or imported into a family."""

import copy
import io
import json
import uuid
from pathlib import Path
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import delete_game, end_game
from scorekeeper.models import Family, Game
from scorekeeper.on_phone import moving
from scorekeeper.players.actions import update_player
from scorekeeper.store.loading import load_game
from tests.scorekeeper.store.test_lock_order import race
from tests.tables import enter, scoreboard, start, text_of

# Format 1, as the scorer wrote it: a game ended early, and its rematch under way.
FILE = Path(__file__).with_name("phone-games-1.json")


@pytest.fixture
def file():
    return json.loads(FILE.read_bytes())


def move(client, family, file, answered=True, **answers):
    content = file if isinstance(file, bytes) else json.dumps(file).encode()
    sent = {"file": SimpleUploadedFile("games.json", content), **answers}
    return client.post(
        f"/families/{family.pk}/move-in/", sent | ({"answered": "on"} if answered else {})
    )


def answer(file, said):
    """Answers the question about the file's last game."""
    return {f"copy-{file['games'][-1]['uid']}": said}


def test_games_arrive_whole_and_the_unfinished_one_carries_on(member, family, file):
    start(family, ["ann", "Zed"]).delete()
    places = move(member, family, file).json()["games"]
    ended, open_ = family.games.order_by("pk")
    assert [place["url"] for place in places.values()] == [
        f"/games/{g.pk}/" for g in (ended, open_)
    ]
    # 2 × 500 + 3 × 300 + 485 − 35 + 100 − 120, and 800 − 45 + 1,000. Round 3 was dropped.
    assert (list(scoreboard(ended).totals), ended.state) == ([2330, 1755], "finished")
    assert list(load_game(ended).names) == ["ann & Bo", "Łucja & O'Neil"]
    assert (ended.sitting_out.name, ended.rematch) == ("Eve", open_)
    assert [seat.player.name for seat in load_game(open_).seats] == ["Łucja", "Bo", "O'Neil", "Eve"]
    enter(open_, 1, 1, 450)
    assert (list(scoreboard(open_).totals), scoreboard(open_).current_round) == ([300, 450], 2)


def test_a_phones_own_rules_become_house_rules_once_and_presets_do_not(member, family, file):
    move(member, family, file)
    assert not family.house_rules.exists()
    file["rules"] = [each | {"name": "Lake rules"} for each in file["rules"]]
    for _ in range(2):
        game = file["games"][-1] | {"uid": str(uuid.uuid4()), "date": None, "entries": []}
        move(member, family, file | {"games": [game]})
    house = family.house_rules.get()
    assert (str(house), house.profile) == ("Lake rules", family.games.latest("pk").profile)


def test_no_game_moves_twice_even_to_another_of_the_phones_families(member, family, file):
    first = move(member, family, file).json()
    enter(family.games.latest("pk"), 1, 0, 999)
    assert move(member, family, file).json() == first
    other = create_family(name="The Lees")
    member.post("/join/", {"invitation": other.invitation})
    assert move(member, other, file).json() == first
    assert (Game.objects.count(), family.imports.count(), other.players.count()) == (2, 1, 0)


def score_on(file, *scores, **declared):
    """Adds each (round, side, version, total) to the phone's game that is under way."""
    game = file["games"][1]
    for number, side, version, total in scores:
        slot = {"round": number, "side": side}
        entry = {"version": version, "counted": total and {"total": total}, "rules": 0}
        others = [each for each in game["entries"] if not slot.items() <= each.items()]
        game["entries"] = [*others, slot | entry | {"at": game["updated_at"]}]
    game |= {"updated_at": "2026-07-05T22:00:00Z", **declared}


def is_whole(reply):
    return [place["whole"] for place in reply.json()["games"].values()] == [True, True]


def test_a_file_with_no_earlier_versions_is_asked_about_where_a_score_changed(member, family, file):
    """As release 1.1.0 wrote them: a higher version alone doesn't show what it replaced."""
    score_on(file, (2, 0, 1, 5))
    earlier = copy.deepcopy(file)
    move(member, family, file)
    score_on(file, (1, 0, 2, 310), (1, 1, 1, 450), (2, 0, 2, None), declared="ended")
    for side in file["games"][1]["sides"]:
        side["ended_with"] = [1]
    questions = move(member, family, file, answered=False).json()["questions"]
    assert all(f"Round 1, Bo &amp; Eve: {n}" in questions for n in (300, 310))
    assert is_whole(move(member, family, file, **answer(file, "file")))
    for sent in (file, earlier):
        assert is_whole(move(member, family, sent, answered=False))
        game = family.games.latest("pk")
        assert (list(scoreboard(game).totals), game.state) == ([310, 450], "finished")
        assert (game.entries.count(), game.events.count()) == (5, 1)


def test_a_copy_that_was_scored_too_stays_as_it_is_until_the_answer(member, family, file):
    move(member, family, file)
    game = family.games.latest("pk")
    enter(game, 1, 1, 400)
    score_on(file, (1, 1, 1, 450), (2, 0, 1, 7))
    assert not is_whole(move(member, family, file))
    assert list(scoreboard(game).totals) == [300, 400]
    assert is_whole(move(member, family, file, **answer(file, "family")))
    assert list(scoreboard(game).totals) == [307, 400]
    assert game.entries.filter(counted__total=450).exists()


def test_rounds_played_after_the_familys_end_count_only_if_somebody_says_so(member, family, file):
    score_on(file, (1, 1, 1, 450))
    move(member, family, file)
    game = family.games.latest("pk")
    end_game(game=game)
    score_on(file, (2, 0, 1, 500))
    assert "Ended early" in move(member, family, file, answered=False).json()["questions"]
    assert is_whole(move(member, family, file, **answer(file, "family")))
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((300, 450), (1,))
    assert game.entries.filter(counted__total=500).exists()


def test_a_move_that_another_overtakes_still_brings_its_rounds(member, family, file, monkeypatch):
    shorter = copy.deepcopy(file)
    score_on(file, (1, 1, 1, 450), (2, 0, 1, 7))

    def overtaken(**arguments):
        monkeypatch.undo()
        assert is_whole(move(member, family, shorter))
        return moving.import_at_once(**arguments)

    monkeypatch.setattr(moving, "import_at_once", overtaken)
    assert is_whole(move(member, family, file))
    assert list(scoreboard(family.games.latest("pk")).totals) == [307, 450]


@pytest.mark.django_db(transaction=True)
def test_moves_that_race_lose_no_round(family, file):
    def phone(side):
        def move_one(turn):
            own = copy.deepcopy(file)
            score_on(own, (2, side, 1, 10 + side), uid=str(uuid.UUID(int=turn + 1)))
            own["games"] = own["games"][1:]
            content = json.dumps(own).encode()
            moved = moving.move_games(family=family, content=content, answers="answered=on")
            assert [place["whole"] for place in moved["games"].values()] == [True]

        return move_one

    race(phone(0), phone(1))
    assert {scoreboard(game).totals for game in family.games.all()} == {(310, 11)}


def test_a_game_with_the_scores_of_another_is_asked_about(member, family, file):
    move(member, family, file)
    file["games"] = [file["games"][0] | {"uid": str(uuid.uuid4()), "rematch": None}]
    assert (
        "Is this the same game?" in move(member, family, file, answered=False).json()["questions"]
    )
    for said, games in (("family", 2), ("both", 3)):
        [place] = move(member, family, file, **answer(file, said)).json()["games"].values()
        assert (place["whole"], family.games.count()) == (True, games)


def test_a_game_stays_on_the_phone_if_the_family_has_deleted_its_copy(member, family, file):
    move(member, family, file)
    delete_game(game=family.games.latest("pk"))
    assert not is_whole(move(member, family, file))


def test_a_wrong_file_adds_nothing(member, family, file):
    file["games"][1]["entries"][0]["counted"] = {"books": {"purple": 1}}
    wrong = {
        json.dumps(file): "games[2]",
        json.dumps(file | {"format": 2}): "from a later release",
        "Ann,Bo\n100,200\n": "not a file of a phone's games",
        '{"kind": "handfoot unsent"}': "Games with no family",
        FILE.read_text()[:900]: "Not JSON",
    }
    for content, cause in wrong.items():
        reply = move(member, family, content.encode())
        assert reply.status_code == 422
        assert cause in reply.json()["why"]
    assert not (Game.objects.exists() or family.players.exists())


@pytest.mark.django_db(transaction=True)
def test_import_games_reads_the_file_once():
    for added in ("2 games", "0 games"):
        said = io.StringIO()
        call_command("import_games", FILE, "--family", "Cabin", stdout=said, stderr=io.StringIO())
        assert f"{added} to Cabin" in said.getvalue()
    assert Family.objects.get().games.count() == 2


def test_the_sites_import_reads_the_file(member, family):
    sent = {"file": SimpleUploadedFile("games.json", FILE.read_bytes())}
    preview = member.post(f"/families/{family.pk}/import/", sent, follow=True)
    assert "Łucja" in preview.text
    member.post(preview.redirect_chain[-1][0], {"import": ""})
    assert family.games.count() == 2


def test_keeping_score_asks_nothing_of_the_database(outsider, django_assert_num_queries):
    with django_assert_num_queries(0):
        for page in ("", "new/", "file/", "games/other/"):
            reply = outsider.get(f"/scorer/{page}")
            assert (reply.status_code, list(reply.cookies)) == (200, [])


def preview_of(member, family, file, **answers):
    sent = {"file": SimpleUploadedFile("games.json", json.dumps(file).encode())}
    url = member.post(f"/families/{family.pk}/import/", sent).url
    return url, text_of(member.get(url, answers))


def test_importing_a_later_file_brings_the_game_up_to_date(member, family, file):
    move(member, family, file)
    score_on(file, (1, 1, 1, 450), (2, 0, 1, 7))
    url, page = preview_of(member, family, file)
    assert "1 is here already, and won't be added again. 1 to bring up to date." in page
    assert "Brought 1 game up to date." in member.post(url, {"import": ""}, follow=True).text
    assert list(scoreboard(family.games.latest("pk")).totals) == [307, 450]
    assert "2 are here already" in preview_of(member, family, file)[1]


def test_an_import_says_that_a_game_was_deleted_and_brings_it_back_if_asked(member, family, file):
    move(member, family, file)
    delete_game(game=family.games.latest("pk"))
    url, page = preview_of(member, family, file)
    assert ("Deleted here" in page, page.count("Here already")) == (True, 1)
    answers = answer(file, "file")
    member.post(url, answers | {"import": urlencode(answers)})
    assert family.games.not_deleted().count() == 2


@pytest.mark.django_db(transaction=True)
def test_import_games_names_the_flag_that_settles_a_deleted_game(family, tmp_path):
    sheet = tmp_path / "scores.csv"
    sheet.write_text("Date,Round,Ann,Bo\n2024-11-28,1,500,700\n2024-11-28,2,900,300\n")

    def run(*flags):
        said = io.StringIO()
        call_command(
            "import_games", sheet, "--family", family.name, *flags, stdout=said, stderr=said
        )
        return said.getvalue()

    run()
    delete_game(game=family.games.get())
    assert "has deleted this game. Settle it with --copies file." in run()
    assert "Would bring 1 game up to date" in run("--copies", "file", "--dry-run")
    assert not family.games.not_deleted().exists()
    run("--copies", "file")
    assert family.games.not_deleted().count() == 1

    update_player(player=family.players.first(), name="Annie", retired=False, is_occasional=False)
    sheet.write_text(sheet.read_text() + "2024-12-25,1,2100,1200\n2024-12-25,2,300,400\n")
    assert "Added 1 game to The Parkers. 1 there already." in run()
    assert [player.name for player in family.players.all()] == ["Annie", "Bo"]
