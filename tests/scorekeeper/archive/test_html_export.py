import re

from django.core.management import call_command

import rules
from scorekeeper.games.actions import delete_game
from scorekeeper.house_rules.actions import add_rules
from tests.tables import play, start, text_of


def exported(member, family):
    reply = member.get(f"/families/{family.pk}/export.html")
    assert reply["Content-Disposition"].startswith('attachment; filename="the-parkers-')
    return reply.getvalue()


def test_it_has_the_standings_each_game_and_their_rules(member, family):
    play(start(family, ("Ann", "<b>Bo")), [1000, 5], [200, -15], [30, 0], [5, 100])
    play(start(family, ("Cy", "Di"), "club"), [75, None])
    delete_game(game=play(start(family, ("Ed", "Flo")), [9, 9]))
    add_rules(family=family, profile=rules.preset("smith").changed({"name": "Gran's way"}))
    file = exported(member, family)
    words = text_of(type("Page", (), {"content": file}))

    assert "Ann 1 1 100%" in words
    assert "Ann won! Side Total 1 2 3 4 Ann 1,235 1,000 200 30 5 <b>Bo 90 5 −15 0 100" in words
    assert "Still being played." in words
    assert "Flo" not in words
    names = re.findall(r'<h3 id="rules-\d">(.*?)</h3>', file.decode())
    assert names == ["Gran&#x27;s way", rules.preset("club").name, rules.preset("partners").name]
    assert words.count("When may I take the pile?") == 3


def test_it_loads_nothing_and_holds_no_secret(member, family, game):
    file = exported(member, family).decode()
    assert not re.search(r'<script|<link|src=|url\(|href="[^#]', file)
    secrets = (family.invitation, game.code, game.watch_token)
    assert [secret for secret in secrets if secret in file] == []


def test_the_command_writes_the_same(member, family, game, tmp_path):
    call_command("export_games", "--family", family.name, "--output", tmp_path / "ours.html")
    assert (tmp_path / "ours.html").read_bytes() == exported(member, family)
