"""`handfoot launch`, with a real window."""

import json
import socket
import subprocess
import sys

import pytest

from tests.computer import Host
from tests.screens import NotingBrowser, unseen_screen
from tests.servers import ROOT, Visitor, wait_until

# Prints the words on the window's widgets as they change, and presses the buttons that it is sent.
WATCHED = f"""
import json, os, select, sys
sys.path.insert(0, {str(ROOT)!r})
from scorekeeper import cli
from scorekeeper.management.launcher.window import Window

def with_words(widget):
    own = [widget] if "text" in widget.keys() else []
    return own + [each for child in widget.winfo_children() for each in with_words(child)]

def draw(window, screen, draw=Window.draw):
    draw(window, screen)
    texts = [each["text"] for each in with_words(window.root)]
    print(json.dumps([screen.link, *texts]), flush=True)

def run(window, look, run=Window.run):
    def press_and_look():
        if select.select([0], [], [], 0)[0]:
            wanted = os.read(0, 100).decode()
            next(each for each in with_words(window.root) if each["text"] == wanted).invoke()
        return look()
    run(window, press_and_look)

Window.draw, Window.run = draw, run
cli.main(default_command="launch")
"""
# Notes where the site asks to listen, finds port 8000 busy, and listens on loopback instead.
PORT_8000_BUSY = """
import errno, os, socket
def create_server(address, create_server=socket.create_server, **options):
    with open(os.environ["ASKED"], "a") as asked:
        print(*address, file=asked)
    if address[1] == 8000:
        raise OSError(errno.EADDRINUSE, "in use")
    return create_server(("127.0.0.1", 0), **options)
socket.create_server = create_server
"""


@pytest.fixture(scope="module")
def display():
    with unseen_screen() as name:
        yield name


@pytest.fixture
def browser(tmp_path):
    return NotingBrowser(tmp_path)


@pytest.fixture
def open_program(install, display, browser):
    """open_program(port): the launcher, as if its icon were opened. None gives no arguments."""
    opened = []

    def start(port=0, **environment):
        command = [sys.executable, "-c", WATCHED, "--host", "127.0.0.1", "--port", str(port)]
        if port is None:
            command = [sys.executable, "-c", PORT_8000_BUSY + WATCHED]
        own = {"DISPLAY": display, "BROWSER": browser.command, "LD_LIBRARY_PATH": ""}
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        opened.append(
            subprocess.Popen(command, env=install.environment | own | environment, **options)
        )
        return Program(opened[-1])

    yield start
    for each in opened:
        each.kill()
        each.communicate()


class Program:
    def __init__(self, process):
        self.process = process

    def shows(self, words):
        """Waits for a screen with these words. Returns its code's link, and all that it says."""
        for line in self.process.stdout:
            link, *texts = json.loads(line)
            if words in " ".join(texts):
                return link, " ".join(texts)
            assert "couldn't start" not in line
        raise AssertionError("The window closed.")

    def press(self, button):
        self.process.stdin.write(button)
        self.process.stdin.flush()

    def quit(self):
        self.press("Quit")
        return self.process.wait(60)


def port_of(link):
    return int(link.split("/")[2].rpartition(":")[2])


def test_it_starts_the_site_opens_the_browser_and_shows_itself_when_opened_again(
    install, open_program, browser
):
    program = open_program()
    site, words = program.shows("Scan with a phone")
    wait_until(lambda: browser.opened == [f"{site}/"])
    assert site in words

    invitation = install.new_family()
    assert program.shows("Scan to join The Parkers")[0] == f"{site}/join/#{invitation}"
    assert open_program().process.wait(60) == 0
    wait_until(lambda: len(browser.opened) == 2)
    assert "The Parkers" in Host(port_of(site), browser.opened[1]).go("/computer/")

    assert program.quit() == 0
    with pytest.raises(ConnectionError):
        Visitor(port_of(site))


def test_a_site_that_serve_runs_is_shown_and_left_running(install, open_program):
    port = install.serve()
    program = open_program(port)
    assert port_of(program.shows("running already")[0]) == port
    assert (program.quit(), Visitor(port).request("/healthz")) == (0, 200)


def test_a_busy_port_is_said_in_the_window(open_program, browser):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        program = open_program(port)
        program.shows(f"Another program is using port {port}")
    assert browser.opened == []
    program.press("Try again")
    assert port_of(program.shows("Scan with a phone")[0]) == port


def test_with_no_arguments_it_asks_for_the_wi_fi_and_keeps_to_another_port(
    open_program, browser, tmp_path
):
    asked = tmp_path / "asked"
    program = open_program(None, ASKED=str(asked))
    program.shows("Another program is using port 8000")
    program.press("Another port")
    port = port_of(program.shows("Scan with a phone")[0])
    wait_until(lambda: browser.opened == [f"http://127.0.0.1:{port}/"])
    assert program.quit() == 0
    open_program(None, ASKED=str(asked)).shows("Scan with a phone")
    assert asked.read_text().splitlines() == ["0.0.0.0 8000", "0.0.0.0 8001", "0.0.0.0 8001"]


def test_a_data_folder_that_cant_be_used_is_said_in_the_window(open_program, browser):
    program = open_program(HANDFOOT_DATA_DIR=str(browser.notes / "data"))
    program.shows("Can't use the data folder")
    assert program.quit() == 1


def test_a_ruined_database_is_restored_from_the_window(install, open_program):
    install.new_family()
    (install.folder / "backups").mkdir()
    install.run("backup", "backups/daily-1.sqlite3")
    (install.folder / "handfoot.sqlite3").write_bytes(b"ruined" * 1000)
    program = open_program()
    program.shows("The last good backup is from")
    program.press("Restore it")
    program.shows("Scan to join The Parkers")
