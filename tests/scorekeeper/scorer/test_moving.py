"""A phone's file of games, moved or imported into a family."""

import copy
import io
import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import delete_game
from scorekeeper.models import Family, Game
from scorekeeper.store.loading import load_game
from tests.tables import enter, scoreboard, start

# Format 1, as the scorer wrote it: a game ended early, and its rematch under way.
FILE = Path(__file__).with_name("phone-games-1.json")


@pytest.fixture
def file():
    return json.loads(FILE.read_bytes())


def move(client, family, file):
    content = file if isinstance(file, bytes) else json.dumps(file).encode()
    sent = {"file": SimpleUploadedFile("games.json", content)}
    return client.post(f"/families/{family.pk}/move-in/", sent)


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


def test_a_copy_that_nobody_has_touched_follows_the_phone(member, family, file):
    score_on(file, (2, 0, 1, 5), updated_at="2026-07-05T21:00:00Z")
    earlier = copy.deepcopy(file)
    move(member, family, file)
    score_on(file, (1, 0, 2, 310), (1, 1, 1, 450), (2, 0, 2, None), declared="ended")
    for side in file["games"][1]["sides"]:
        side["ended_with"] = [1]
    for sent in (file, file, earlier):
        assert is_whole(move(member, family, sent))
        game = family.games.latest("pk")
        assert (list(scoreboard(game).totals), game.state) == ([310, 450], "finished")
        assert (game.entries.count(), game.events.count()) == (5, 1)


def test_a_copy_that_was_scored_too_has_its_gaps_filled_and_nothing_replaced(member, family, file):
    move(member, family, file)
    game = family.games.latest("pk")
    enter(game, 1, 1, 400)
    score_on(file, (1, 1, 1, 450), (2, 0, 1, 7), declared="abandoned")
    assert not is_whole(move(member, family, file))
    game.refresh_from_db()
    assert (list(scoreboard(game).totals), game.state) == ([307, 400], "playing")
    enter(game, 1, 1, 450)
    assert is_whole(move(member, family, file))
    assert family.games.latest("pk").state == "abandoned"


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
        assert cause in reply.json()["refusal"]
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
