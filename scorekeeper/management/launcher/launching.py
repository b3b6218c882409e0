"""Runs the site beside the window, and decides what the window says."""

import datetime
import logging
import signal
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from threading import Event, Thread

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import CommandError
from django.db import DatabaseError, connection

from scorekeeper.archive import second_folder
from scorekeeper.hosting import backups, damage
from scorekeeper.hosting.locks import Busy, locked
from scorekeeper.hosting.notes import erase_notes, read_note, write_note
from scorekeeper.hosting.pauses import pauses
from scorekeeper.management.launcher.browser import open_in_browser
from scorekeeper.management.launcher.window import FAILED, Screen, Window, show_failure
from scorekeeper.management.running import PortInUse, is_running, run_site
from scorekeeper.models import Family
from scorekeeper.this_computer.secret_link import secret_link
from scorekeeper.web import reaching
from scorekeeper.web.links import join_link

logger = logging.getLogger(__name__)

# The browser is given the link as an argument, which the computer's other users can read.
_LINK_LIFE = datetime.timedelta(minutes=2)
_SECONDS_BETWEEN_LOOKS = 1
_DAMAGED = "The scores on this computer are damaged."


def launch(host: str | None, port: int | None) -> None:
    """Runs until Quit. If a window is open already, it only has that one come forward."""
    with ExitStack() as only_one:
        try:
            only_one.enter_context(locked("window"))
        except Busy:
            write_note("opened-again", asked=True)
            return
        except ImproperlyConfigured as error:
            show_failure(str(error))
            return
        erase_notes("opened-again")
        if port is None:
            port = read_note("window").get("port", reaching.DEFAULT_PORT)
        Launcher(host or reaching.default_host(), port).run()


class Launcher:
    """The site and the database are used by other threads, so that the window never freezes."""

    def __init__(self, host: str, port: int) -> None:
        self._host, self._port = host, port
        self._stop, self._is_up = Event(), Event()
        self._window = Window(self._stop.set)
        self._quit = ("Quit", self._stop.set)
        self._screen = Screen("Starting…")
        self._site = Thread()
        self._is_ours = self._has_a_family = True

    def run(self) -> None:
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *_: self._stop.set())
        self._start()
        Thread(target=self._watch, daemon=True).start()
        self._window.run(self._look)

    def _look(self) -> Screen | None:
        if self._stop.is_set():
            return Screen("Stopping…") if self._site.is_alive() else None
        if read_note("opened-again"):
            erase_notes("opened-again")
            self._window.come_to_front()
            if self._is_up.is_set():
                self._open_first_page()
        return self._screen

    def _start(self, first: Callable[[], object] = lambda: None) -> None:
        if not self._site.is_alive():
            self._screen = Screen("Starting…")
            self._site = Thread(target=self._run_site, args=[first])
            self._site.start()

    def _run_site(self, first: Callable[[], object]) -> None:
        try:
            first()
            self._is_ours = not is_running()
            if self._is_ours:
                run_site(self._host, self._port, stop=self._stop, on_ready=self._on_ready)
            else:
                self._on_ready()
        except Exception as error:
            self._is_up.clear()
            self._screen = self._failure(error)
        finally:
            connection.close()

    def _on_ready(self) -> None:
        self._screen = self._running()
        self._is_up.set()
        self._open_first_page()

    def _watch(self) -> None:
        """Keeps the code true as a family is named, its link is reset, or the Wi-Fi changes."""
        while not self._stop.wait(_SECONDS_BETWEEN_LOOKS):
            if self._is_up.is_set() and not pauses.waiting():
                screen = self._running()
                if self._is_up.is_set():
                    self._screen = screen

    def _running(self) -> Screen:
        site, family = reaching.served_url(), None
        with suppress(DatabaseError):
            family = Family.objects.filter(deleted_at=None).order_by("pk").first()
            self._has_a_family = family is not None
        # A restore needs every connection closed.
        connection.close()
        lines = (
            *reaching.address_news(),
            second_folder.trouble(),
            f"{_DAMAGED} Restore a backup from This computer." if damage.known_report() else "",
            "Keep this window open while you play."
            if self._is_ours
            else "The site was running already, and goes on after you quit.",
        )
        buttons = (("This computer", self._open_this_computer), self._quit)
        if family and not settings.PUBLIC_URL:
            link = join_link(site, family.invitation)
            return Screen(f"Scan to join {family.name}", lines, buttons, link, site)
        return Screen("Scan with a phone", lines, buttons, site, site)

    def _failure(self, error: Exception) -> Screen:
        again = ("Try again", self._start)
        if isinstance(error, PortInUse):
            words = (
                f"Another program is using port {self._port}, where phones look for the site. "
                "Close that program, or use another port: each phone then scans the code again."
            )
            return Screen(FAILED, (words,), (again, ("Another port", self._next_port), self._quit))
        if isinstance(error, CommandError | ImproperlyConfigured | backups.BackupError):
            words = str(error)
        else:
            logger.error("The site failed.", exc_info=error)
            words = f"Something unexpected went wrong: {error!r}"
        if damage.known_report() and (good := damage.last_good_backup()):
            return self._offer_backup(good, words if isinstance(error, backups.BackupError) else "")
        return Screen(FAILED, (words,), (again, self._quit))

    def _offer_backup(self, file: Path, failure: str) -> Screen:
        made = datetime.datetime.fromtimestamp(file.stat().st_mtime, settings.HOST_ZONE)
        words = (
            f"{_DAMAGED} The last good backup is from {made:%B} {made.day}, {made.year}. "
            "Restoring it loses the games since then. The damaged file is kept."
        )
        restore = partial(self._start, partial(backups.restore, file))
        return Screen(FAILED, (words, failure), (("Restore it", restore), self._quit))

    def _next_port(self) -> None:
        self._port += 1
        self._start(partial(write_note, "window", port=self._port))

    def _open_first_page(self) -> None:
        if self._has_a_family or settings.PUBLIC_URL:
            self._open_this_computer()
        else:
            open_in_browser(f"{reaching.local_url()}/")

    def _open_this_computer(self) -> None:
        open_in_browser(secret_link(reaching.local_url(), _LINK_LIFE))
