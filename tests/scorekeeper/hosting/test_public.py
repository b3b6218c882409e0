"""The public server of docs/hosting.md."""

import logging
from concurrent.futures import ThreadPoolExecutor

from scorekeeper.hosting.logs import RedactingFormatter
from tests.servers import Visitor


def test_the_public_address_alone_passes_the_deployment_checks(new_install):
    install = new_install(HANDFOOT_PUBLIC_URL="https://scores.example.org")
    assert "no issues" in install.run("check", "--deploy", "--fail-level", "WARNING").stdout


def test_two_processes_behind_nginx_serve_one_game_and_share_their_limits(public_site, postgres):
    site = public_site(2, DATABASE_URL=postgres.url)
    invitation = site.new_family()
    phones = [Visitor(site.port, invitation, tls=True) for _ in range(4)]
    assert {cookie["secure"] for cookie in phones[0].cookies.values()} == {True}
    game = phones[0].start_game("A, B, C, D", rules="straights")
    sides = phones[0].sides(game)

    def score_and_read_back(phone, side):
        for number in range(1, 9):
            assert phone.save(game, number, side, number * 5) == 200
            # nginx sends requests to each process in turn, so this is read from both.
            assert [phone.saved_totals(game)[number, side] for _ in range(2)] == [number * 5] * 2

    with ThreadPoolExecutor() as pool:
        list(pool.map(score_and_read_back, phones, sides))
    assert phones[0].saved_totals(game) == {(n, s): n * 5 for n in range(1, 9) for s in sides}
    headers = phones[0].headers
    assert headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "private" in headers["Cache-Control"]
    assert "unsafe" not in headers["Content-Security-Policy"]

    guesser = Visitor(site.port, tls=True)
    statuses = [guesser.request("/join/", {"invitation": "AAAAAAAA"}) for _ in range(12)]
    assert statuses == [200] * 10 + [429] * 2
    assert invitation not in site.log.read_text()


def test_a_family_moves_from_sqlite_to_postgresql(new_install, postgres, tmp_path):
    old, new = new_install(), new_install(DATABASE_URL=postgres.url)
    old.run("demo", "--games", 5)
    export = ("export_games", "--family", "Demo", "--format", "json", "--output")
    old.run(*export, tmp_path / "old.json")
    new.run("import_games", tmp_path / "old.json", "--family", "Demo")
    new.run(*export, tmp_path / "new.json")
    assert (tmp_path / "new.json").read_bytes() == (tmp_path / "old.json").read_bytes()
    stats = ("stats", "--family", "Demo", "--json")
    assert new.run(*stats).stdout == old.run(*stats).stdout


def test_logs_hold_no_secret():
    said = "Error: /published/5ec2e7/print/ Key (code)=(ACDEFHJK) already exists."
    line = RedactingFormatter().format(
        logging.makeLogRecord({"name": "django.request", "msg": said})
    )
    assert line.endswith("Error: /published/…/print/ Key (code)=(…) already exists.")
