"""The packaged program, with no Python on its path.

TEST_PROGRAM names one that is built already: scripts/try_on_windows.py gives it handfoot.exe.
"""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import openpyxl
import psutil
import pytest
from pypdf import PdfReader

import scorekeeper
from tests.computer import Host
from tests.screens import NotingBrowser, unseen_screen
from tests.servers import ROOT, Visitor, wait_until


class Program:
    def __init__(self, file, folder, display):
        self.on_windows, self.folder = file.suffix == ".exe", folder
        self.command = [shutil.which("wine"), file] if self.on_windows else [file]
        self.browser = NotingBrowser(folder, self.on_windows)
        self.environment = {
            "DISPLAY": display,
            "BROWSER": self.browser.command,
            "HOME": str(folder),
        }
        if self.on_windows:
            # Wine needs a path, but Windows programs get another, from its registry.
            kept = (name for name in os.environ if name.startswith("WINE") or name == "PATH")
            self.environment |= {name: os.environ[name] for name in kept}
            self.environment["HANDFOOT_DATA_DIR"] = f"Z:{folder}/data"
            # Or Wine can't make a file with an accent in its name.
            self.environment["LC_ALL"] = "C.UTF-8"
        else:
            self.environment["PATH"] = str(folder / "nothing")
        self.options = {"env": self.environment, "cwd": folder, "text": True, "errors": "replace"}

    def run(self, *arguments):
        command = [*self.command, *arguments]
        done = subprocess.run(command, input="", capture_output=True, timeout=300, **self.options)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    @contextmanager
    def opened(self):
        """Runs the launcher, which must log no error. Under Wine it can write only to a pipe."""
        command, pipe = [*self.command, "--host", "127.0.0.1", "--port", "0"], subprocess.PIPE
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, **self.options
        )
        log = []
        Thread(target=lambda: log.extend(self.process.stdout), daemon=True).start()
        try:
            wait_until(lambda: self.browser.opened or self.process.poll() is not None)
            yield int(self.browser.opened[0].strip("/").rpartition(":")[2])
        finally:
            self.process.terminate()
            self.process.wait(60)
            print(*log, sep="")
        assert [line for line in log if "ERROR" in line or "Traceback" in line] == []


@pytest.fixture
def program(tmp_path):
    if not (file := os.environ.get("TEST_PROGRAM")):
        build = [sys.executable, ROOT / "scripts/package.py", "--installed", "--output", tmp_path]
        subprocess.run(build, check=True)
        file = tmp_path / "handfoot/handfoot"
    (home := tmp_path / "home").mkdir()
    with unseen_screen() as display:
        yield Program(Path(file), home, display)


def a_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (("Date", "Ed", "Flo"), ("2024-11-28", 4000, 3000), ("2024-12-25", 5500, 2000)):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_it_scores_prints_imports_and_restores(program):
    assert program.run("--version") == scorekeeper.__version__
    with program.opened() as port:
        host = Host(port)
        assert "Restore my family" in host.go("/")
        host.submit("/families/new/", name="The Núñez family")
        phone = Visitor(port, program.run("links").rpartition("#")[2])
        game = phone.start_game("Ann, Bo")
        for number in (1, 2, 3, 4):
            for side, total in zip(phone.sides(game), (1250, 300), strict=True):
                assert phone.save(game, number, side, total) == 200
        assert "5,000" in host.go(f"{phone.home}stats/records/")

        for sheet, wanted in (("score-sheet", "Round 1"), ("booklet", "Classic partners")):
            words = host.go(f"/rules/partners/{sheet}.pdf")
            if not program.on_windows:
                words = PdfReader(io.BytesIO(host.content)).pages[0].extract_text()
            assert wanted in " ".join(words.split())
        if not program.on_windows:
            check_it_brings_what_it_needs(program)

        program.run("--host", "127.0.0.1", "--port", "0")
        wait_until(lambda: len(program.browser.opened) == 2)
        host.go("/computer/open/")
        host.submit(link=program.browser.opened[1])
        assert "Backed up" in host.press("back-up")
        host.send_file(a_workbook(), f"{phone.home}import/")
        assert "Imported 2 games" in host.submit(**{"import": ""})
        assert "Ed won" in host.go(f"{phone.home}export.html")

        (stick := program.folder / "stick").mkdir()
        host.press("second-folder", folder=f"Z:{stick}" if program.on_windows else stick)
        assert [len(json.loads(file.read_bytes())["games"]) for file in stick.iterdir()] == [3]
        assert "2 games and 2 players" in host.choose_backup("by-hand")
        assert "Restored." in host.submit()
    assert json.loads(program.run("stats", "--family", "1", "--json"))["games"] == 1
    if program.on_windows:
        share = Path(os.environ["WINEPREFIX"], "dosdevices/unc/nas/share")
        share.mkdir(parents=True, exist_ok=True)
        assert "Backed up" in program.run("backup", r"\\nas\share\copy.sqlite3")
    else:
        assert (program.folder / ".local/share/handfoot/handfoot.sqlite3").exists()


def check_it_brings_what_it_needs(program):
    own = Path(program.command[0]).parent
    workers = psutil.Process(program.process.pid).children()
    loaded = {Path(part.path) for worker in workers for part in worker.memory_maps()}
    needed = [file for file in loaded if "pango" in file.name or "libpython" in file.name]
    assert len(needed) >= 3
    assert [file for file in needed if not file.is_relative_to(own)] == []
    assert list(own.rglob("DejaVuSans.ttf")) != []
