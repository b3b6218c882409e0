import datetime
import html
import json
import re
from urllib.parse import unquote, urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from rules.game_file import read_game
from rules.report import as_json
from scorekeeper.access import rate_limits
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import update_game
from scorekeeper.models import Game, Import, Player
from scorekeeper.transfer import actions, previews
from scorekeeper.transfer.undoing import undo_import
from tests.scorekeeper.transfer.files import SAMPLES
from tests.tables import join, play, start, text_of

SHEET = "Date\tAnn\tBobby\tMinutes\n2024-11-28\t3105\t2980\t95\n2024-12-25\t4485\t4140\t110"


@pytest.fixture
def send(member, family):
    def send_and_get_preview(content):
        sent = {"pasted": content}
        if isinstance(content, bytes):
            sent = {"file": SimpleUploadedFile("scores", content)}
        return member.post(reverse("transfer:import", args=[family.pk]), sent).url

    return send_and_get_preview


def press_import(member, url, **fields):
    """As a browser would, with the button's value from the page at `url`."""
    button = re.search(r'name="import" value="([^"]*)"', member.get(url).content.decode())
    sent = {"import": html.unescape(button[1]), **fields}
    return member.post(url.partition("?")[0], sent, follow=True)


def test_the_preview_is_the_sheet_with_its_labels_and_stores_nothing(member, send):
    page = member.get(send(SHEET)).content.decode()
    labels = re.findall(r'name="column-(\w+)".*?selected>([^<]*)', html.unescape(page), re.DOTALL)
    assert dict(labels) == {
        "date": "Dates",
        "ann": "A side's scores",
        "bobby": "A side's scores",
        "minutes": "Not used",
    }
    order = [
        "2024-12-25",
        "<s>110</s>",
        "2 games to add",
        "4,485",
        "Ann and Bobby",
        'name="import"',
    ]
    assert re.search(".*".join(order), page, re.DOTALL)
    assert not (Game.objects.exists() or Player.objects.exists())


def test_an_unknown_heading_among_known_players_is_asked_about(member, game, send):
    url = send("Date,Ann,Bo,Pot\n2024-11-28,3105,2980,7500")
    assert "Is “Pot” a player?" in text_of(member.post(url, {"import": ""}))
    press_import(member, f"{url}?column-pot=ignore", **{"column-pot": "ignore"})
    assert [side.total for side in Game.objects.finished().get().sides.all()] == [3105, 2980]


def test_a_new_family_agrees_to_each_heading_with_its_one_tap(member, send):
    url = send("Date,Ann,Bo,Cup\n2024-11-28,3105,2980,7500")
    assert re.search(
        r"all players\? Ann, Bo and Cup .* Yes. Import 1 game", text_of(member.get(url))
    )
    assert "Cup Won" not in text_of(member.get(f"{url}?column-cup=ignore"))


def test_labels_are_remembered_for_the_next_sheet_with_those_headings(member, family, send):
    headings = "Date,North,South,East,West,NS,EW\n"
    labels = {"north": 1, "south": 1, "east": 2, "west": 2}
    labels = {f"column-{heading}": f"name-{side}" for heading, side in labels.items()}
    url = send(headings + "2024-11-28,Ann,Bo,Cy,Di,3105,2980")
    press_import(member, f"{url}?{urlencode(labels)}", **labels)

    url = send(headings + "2024-12-25,Ann,Cy,Bo,Di,4485,4140")
    assert "Ann & Cy Won 4,485 Bo & Di 4,140" in text_of(member.get(url))
    assert "Ann Won 4,485 Cy, Bo & Di" in text_of(member.get(f"{url}?column-south=name-2"))
    assert "What is this?" in text_of(member.get(send("North,South,A,B\nAnn,Bo,3105,2980")))
    undo_import(file_import=family.imports.exclude(finished_at=None).get())
    assert "What is this?" in text_of(member.get(url))


def test_a_paper_sheets_rows_have_labels(member, send):
    url = send(",Ann,Bo\nBase,500,500\nCards,445,410\nBonus,45,10")
    assert 'name="column-row bonus"' in member.get(url).content.decode()
    assert "Won 900" in text_of(member.post(url, {"column-row bonus": "penalty"}, follow=True))


@pytest.mark.parametrize(("said", "name"), [("", "Smith"), ("unknown", None)])
def test_the_rules_default_to_the_familys_own(member, family, send, said, name):
    family.default_rules = "smith"
    family.save()
    press_import(member, send(SHEET), rules=said)
    game = Game.objects.first()
    assert name in game.profile.name if name else game.rules is None


def test_an_exports_name_keeps_its_vowel_signs(member, family):
    family.name = "शर्मा परिवार"
    family.save()
    export = member.get(reverse("transfer:export_json", args=[family.pk]))
    assert "शर्मा-परिवार-" in unquote(export["Content-Disposition"])


def test_importing_stores_once_and_lets_go_of_the_file(member, send):
    url = send(SHEET)
    assert "Imported 2 games." in text_of(press_import(member, url, rules="smith"))
    member.post(url, {"import": ""})
    assert Game.objects.finished().exclude(rules=None).count() == 2
    assert Import.objects.get().content is None
    assert "0 games to add. 2 are here already" in text_of(member.get(send(SHEET)))


def test_a_change_is_previewed_before_it_is_imported(member, game, send):
    same = {"player-bobby": Player.objects.get(name="Bo").pk}
    again = press_import(member, f"{send(SHEET)}?names=headings", **same)
    assert "Not imported yet" in text_of(again)
    assert Game.objects.count() == 1

    press_import(member, again.redirect_chain[-1][0], **same)
    assert (Game.objects.count(), Player.objects.count()) == (3, 4)


def test_a_column_can_be_given_another_use(member, send):
    url = send(SHEET)
    page = text_of(member.post(url, {"column-minutes": "side"}, follow=True))
    assert "Minutes 95" in page


def test_an_open_question_is_asked_and_blocks_the_import(member, send):
    url = send("Date,Ann,Bo\n3/4/24,3105,2980")
    assert "Is “3/4/24” March 4 or April 3?" in text_of(member.post(url, {"import": ""}))
    assert not Game.objects.exists()
    press_import(member, f"{url}?dates=day-first", dates="day-first")
    assert Game.objects.get().played_on == datetime.date(2024, 4, 3)


def test_the_preview_asks_how_many_sides_a_game_has(member, send):
    teams = ("Ann & Bo", "Cy & Di", "Ed & Flo", "Gus & Hal")
    url = send("Team,R1,R2\n" + "\n".join(f"{team},900,-145" for team in teams))
    assert "How many sides played in each game?" in text_of(member.get(url))
    assert "Imported 2 games." in text_of(press_import(member, f"{url}?sides=2", sides="2"))


def test_a_question_shows_each_answers_games_and_winners(member, send):
    url = send("Round,Player,Score,Bonus,Seat\n1,Ann,1200,100,1\n1,<b>Bo,1250,0,2")
    page = text_of(member.get(url))
    assert "Add them to the score 1 game, won by Ann. Ann 1,300, <b>Bo 1,250" in page
    assert "Leave them out 1 game, won by <b>Bo. Ann 1,200, <b>Bo 1,250" in page
    page = text_of(member.post(url, {"extras": "ignore"}, follow=True))
    assert "Left out (2) Row 2, column D: “Bonus” is not used: 100 and 0." in page
    press_import(member, f"{url}?extras=ignore", extras="ignore")
    assert [side.total for side in Game.objects.get().sides.all()] == [1200, 1250]


def test_the_preview_says_that_a_game_is_under_way(member, send):
    sides = '[{"players": ["Ann"]}, {"players": ["Bo"]}]'
    url = send(f'{{"rules": "partners", "sides": {sides}, "rounds": []}}')
    assert "under way" in text_of(member.get(url))


def test_one_problem_keeps_every_game_out(member, send):
    page = text_of(member.post(send(SHEET + "\n2025-01-01\t<b>\t500"), {"import": ""}))
    assert "Row 4, column B: “<b>” is not a number" in page
    assert not Game.objects.exists()


def test_bg_stats_offers_its_other_games(member, send):
    url = send((SAMPLES / "bgstats.json").read_bytes())
    assert "Dominoes (1 play)" in text_of(member.get(url))
    assert "Imported 1 game." in text_of(press_import(member, url, title="Hand and Foot"))


@pytest.mark.parametrize(
    "query", ["page=x", "rules=%00", "dates=no", "column-%00=side&player-ann=9e9", "skip=&title="]
)
def test_a_wrong_query_string_is_no_choice(member, send, query):
    assert "2 games to add" in text_of(member.get(f"{send(SHEET)}?{query}"))


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({}, "Choose a file, or paste"),
        ({"pasted": "a\0b"}, "Null characters"),
        ({"file": b""}, "empty"),
        ({"file": b"x", "pasted": "y"}, "not both"),
        ({"file": b" " * (20 * 2**20 + 1)}, "the most is 20 MB"),
    ],
)
def test_a_bad_upload_is_told_why(member, family, sent, message):
    sent = {k: SimpleUploadedFile("f.csv", v) if k == "file" else v for k, v in sent.items()}
    assert message in text_of(member.post(reverse("transfer:import", args=[family.pk]), sent))
    assert not Import.objects.exists()


def test_uploads_are_limited_and_what_was_pasted_is_kept(member, family, send, monkeypatch):
    monkeypatch.setattr(
        rate_limits, "UPLOADS", rate_limits.RateLimit("few", 1, datetime.timedelta(hours=1))
    )
    send(SHEET)
    page = text_of(member.post(reverse("transfer:import", args=[family.pk]), {"pasted": SHEET}))
    assert "Please wait" in page
    assert "Bobby" in page


def test_previews_do_not_keep_their_files(member, send):
    press_import(member, send(SHEET))
    urls = [send(SHEET) for _ in range(5)]
    waiting = Import.objects.filter(finished_at=None)
    assert waiting.count() == 3
    member.post(urls[-1], {"cancel": ""})
    actions.delete_abandoned_previews()
    assert waiting.count() == 2
    Import.objects.update(created_at=timezone.now() - datetime.timedelta(hours=25))
    actions.delete_abandoned_previews()
    assert (waiting.count(), Import.objects.count()) == (0, 1)


def test_a_reload_reads_the_file_again_only_if_something_has_changed(
    member, family, send, monkeypatch
):
    reads, read_file = [], previews.read_file
    monkeypatch.setattr(previews, "read_file", lambda *given: reads.append(1) or read_file(*given))
    url, twin = send(SHEET), send(SHEET)
    for query in ("", "", "?page=2"):
        assert "2 games to add" in text_of(member.get(url + query))
    assert len(reads) == 1
    assert "Minutes 95" in text_of(member.get(f"{url}?column-minutes=side"))

    member.get(url)
    game = play(start(family, ["Ann", "Bobby"]), [3105, 2980])
    update_game(game=game, played_on=datetime.date(2024, 11, 28), place="", note="")
    assert "1 game to add. 1 is here already" in text_of(member.get(url))
    reads.clear()
    assert "Imported 1 game." in text_of(press_import(member, twin))
    assert len(reads) == 1


def test_a_whole_family_comes_in_and_goes_out_again(lived_in, member):
    export = member.get(reverse("transfer:export_json", args=[lived_in.pk]))
    assert export["Content-Disposition"].startswith('attachment; filename="the-parkers-')
    file = SimpleUploadedFile("family.json", export.getvalue())
    other = create_family(name="Others")
    cousin = join(other.invitation)
    press_import(cousin, cousin.post(f"/families/{other.pk}/import/", {"file": file}).url)
    assert (other.games.count(), other.house_rules.count()) == (6, 1)

    undo_import(file_import=other.imports.get())

    other.refresh_from_db()
    assert (other.games.count(), other.house_rules.count(), other.players.count()) == (0, 0, 0)
    assert other.default_rules == ""
    assert member.get(export.wsgi_request.path).getvalue() == file.open().read()


def test_a_game_as_text_and_as_a_file(member, game, send):
    play(game, [1200, 900], [-145, 1445])
    page = text_of(member.get(reverse("transfer:game", args=[game.pk])))
    assert "Still being played. Cy & Di: 2,345 (900 | 1,445) Ann & Bo: 1,055 (1,200 | −145)" in page
    content = member.get(reverse("transfer:game_file", args=[game.pk])).getvalue()
    assert json.loads(content)["rules"] == "partners"
    assert as_json(read_game(content))["totals"] == [1055, 2345]
    assert "1 is here already" in text_of(member.get(send(content)))


def test_only_members_get_in(member, family, game, guest, watcher, outsider, send):
    press_import(member, f"{send(SHEET)}?names=headings", names="headings")
    done, waiting = Import.objects.get().pk, send(SHEET)
    other = create_family(name="Others")
    cousin = join(other.invitation)
    names = ("import", "export", "export_json", "export_csv", "export_xlsx")
    urls = [reverse(f"transfer:{name}", args=[family.pk]) for name in names]
    urls += [reverse(f"transfer:{name}", args=[game.pk]) for name in ("game", "game_file")]
    urls += [waiting, reverse("transfer:undo", args=[family.pk, done])]
    for url in urls:
        assert member.get(url).status_code == 200
        for stranger in (guest, watcher, outsider, cousin):
            assert (stranger.get(url).status_code, stranger.post(url).status_code) == (404, 404)

    theirs = waiting.replace(f"/{family.pk}/import", f"/{other.pk}/import")
    assert "Bobby" not in text_of(cousin.get(theirs, follow=True))
    cousin.post(reverse("transfer:undo", args=[other.pk, done]))
    assert family.games.count() == 3
