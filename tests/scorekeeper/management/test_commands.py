import json
import os
import pty
import re
import subprocess

import pytest
from django.core.management import get_commands

from tests.computer import Host
from tests.servers import Visitor, free_port, wait_until

GAME = {
    "rules": "partners",
    "sides": [{"players": ["Ann", "Bo"]}, {"players": ["Cy", "Di"]}],
    "rounds": [
        [
            {"books": {"clean": 2, "dirty": 3}, "melded": 485, "leftover": 35, "went_out": True},
            {
                "books": {"clean": 1, "dirty": 2},
                "melded": 310,
                "leftover": {"joker": 1, "A": 2, "K": 3},
            },
        ],
        [{"base": -300, "count": 355}, {"total": 1980, "went_out": True}],
    ],
}


def test_score_prints_a_table_or_json_and_stores_nothing(install, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(GAME))
    first, second = install.run("score", file, file, "--json").stdout.splitlines()
    assert (
        json.loads(first)
        == json.loads(second)
        == {
            "rounds": [[2450, 1290], [55, 1980]],
            "totals": [2505, 3270],
            "next_opening": [120, 120],
            "finished": False,
            "winners": [],
            "warnings": [],
        }
    )
    assert "Total 2,505 3,270" in " ".join(install.run("score", file).stdout.split())
    assert list(install.folder.iterdir()) == []


def test_draw_prints_the_tables_and_stores_nothing(install):
    asked = ("draw", "--players", "9", "--games", "2", "--seed", "4")
    games = json.loads(install.run(*asked, "--json").stdout)["games"]
    assert len(games) == 2
    for game in games:
        [[[a, b], [c, d]], [[e, f], [g, h]]], [out] = game["tables"], game["out"]
        assert sorted([a, b, c, d, e, f, g, h, out]) == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    last_lines = f"  Table 2: {e} & {f} against {g} & {h}\n  Sitting out: {out}\n"
    assert install.run(*asked).stdout.endswith(last_lines)
    assert "4 to 400 players" in install.refusal("draw", "--players", "401", "--games", "3")
    assert "at most 30 games" in install.refusal("draw", "--players", "8", "--games", "31")
    assert list(install.folder.iterdir()) == []


def test_bad_input_gets_one_line(install, new_install, tmp_path):
    file = tmp_path / "game.json"
    assert "game.json: No such file" in install.refusal("score", file)
    file.write_text(json.dumps(GAME).replace('"dirty": 3', '"filthy": 3'))
    assert "filthy" in install.refusal("score", file)
    assert "--port" in install.refusal("serve", "--port", "eighty")
    assert "https://" in new_install(HANDFOOT_PUBLIC_URL="scores.example.org").refusal("links")
    assert "data folder" in new_install(HANDFOOT_DATA_DIR=str(file / "below")).refusal("links")


def test_help_lists_every_command_of_ours(install):
    ours = {name for name, app in get_commands().items() if app == "scorekeeper"} - {"migrate"}
    assert ours <= set(install.run("--help").stdout.split())


def test_a_port_in_use_gets_a_clear_message(install):
    port = install.serve()
    assert f"Port {port} is in use" in install.refusal("--host", "127.0.0.1", "--port", port)


def test_links_lead_into_each_family(install):
    for name in ("The Parkers", "The Club"):
        install.new_family(name)
    port = install.serve()
    assert Visitor(port).request("/healthz") == 200
    first, second = install.run("links").stdout.splitlines()
    assert first.startswith(f"1  The Parkers  http://127.0.0.1:{port}/join/#")
    assert Visitor(port, second.split()[-1]).home == "/families/2/"


def on_a_terminal(install, count):
    screen, terminal = pty.openpty()
    command = [*install.command, "--host", "127.0.0.1", "--port", str(free_port())]
    with subprocess.Popen(command, env=install.environment, stdout=terminal) as server:
        os.close(terminal)
        with os.fdopen(screen) as lines:
            shown = [next(lines) for _ in range(count)]
            server.kill()
    return [line.strip() for line in shown]


def third_line_on_a_terminal(install):
    return on_a_terminal(install, 3)[2]


def test_serve_gives_a_terminal_this_computers_link_and_a_code_in_its_own_colours(install):
    *words, code = on_a_terminal(install, 6)
    assert re.fullmatch("\033\\[38;5;231;48;5;16m█+\033\\[0m", code)
    port = install.serve()
    assert "Add a family" in Host(port, words[-1].split()[-1]).go("/computer/")
    assert "/computer/open/" not in install.log.read_text()


def test_serve_shows_the_set_up_link_on_a_terminal_only(new_install):
    install = new_install(HANDFOOT_PUBLIC_URL="https://scores.example.org")
    install.serve()
    wait_until(lambda: "▄" in install.log.read_text())
    assert "`handfoot links` prints a set-up link" in install.log.read_text()
    assert "/join/#" not in install.log.read_text()
    assert "open https://scores.example.org/join/#" in third_line_on_a_terminal(install)


def test_serve_shows_the_invitation_on_a_terminal_only(install):
    invitation = install.new_family()
    Visitor(install.serve(), invitation)
    assert "▄" in install.log.read_text()
    assert invitation not in install.log.read_text()
    assert third_line_on_a_terminal(install).endswith(f"/join/#{invitation}")


@pytest.mark.parametrize("host", ["kitchen.local", "localhost:8000"])
def test_home_names_are_answered_and_others_are_not(outsider, host):
    assert outsider.get("/healthz", headers={"Host": host}).status_code == 200
    assert outsider.get("/healthz", headers={"Host": "example.org"}).status_code == 400
