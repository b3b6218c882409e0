"""The package as a stranger gets it, in an environment with nothing else."""

import io
import shutil
import subprocess
import sys

import pytest
from pypdf import PdfReader

from tests.players import Player, deal_online, take_turns
from tests.servers import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    (built,) = folder.glob("*.whl")
    return built


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules", "tests")
    )
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-m.",
        cwd=folder,
    )
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_install_serves_prints_deals_and_builds_from_another_folder(
    package, tmp_path, new_install
):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "--quiet", "--no-compile", package(tmp_path / "source"))
    install = new_install([programs / "handfoot"])

    invitation = install.run("demo", "--games", 2).stdout.splitlines()[-1]
    phone = Player(install.serve(), invitation)
    game = phone.start_game()
    one, two = phone.sides(game)
    assert [phone.save(game, 1, one, 2450), phone.save(game, 1, two, 1290)] == [200, 200]
    assert phone.announcement(game) == "Round 2 of 4. Ann & Bo 2,450; Cy & Di 1,290."
    stylesheet = phone.body.split(b'rel="stylesheet" href="')[1].split(b'"')[0].decode()
    assert phone.request(stylesheet) == 200
    for sheet, words in (("score-sheet", "Round 1"), ("booklet", "short edge")):
        assert phone.request(f"/rules/partners/{sheet}.pdf") == 200
        assert words in PdfReader(io.BytesIO(phone.body)).pages[0].extract_text()

    phone.deal_against_the_computer()
    phone.play_the_computer()
    table, friend = deal_online(phone)
    take_turns(table, phone, friend)
    for file in phone.find(f"{table}play/", r'"(/static/[^"]+)"'):
        assert phone.request(file) == 200, file

    if package is wheel:
        # A git URL is installed by way of the same wheel.
        install.run("build_site", "site")
        site = install.folder / "site"
        assert "New game" in (site / "index.html").read_text()
        assert (site / "service-worker.js").is_file()
        assert "Points to open" in next(site.rglob("*-cheat-sheet-a4.html")).read_text()
