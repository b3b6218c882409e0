import errno
import io
import socket
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from scorekeeper.families.first_family import needs_setting_up, setup_secret
from scorekeeper.hosting.locks import locked
from scorekeeper.management.database_command import DatabaseCommand
from scorekeeper.management.maintenance import start_maintenance
from scorekeeper.management.web_server import web_server
from scorekeeper.models import Family
from scorekeeper.web.links import DEFAULT_PORT, join_link, note_served_address, served_url

SECONDS_FOR_A_RESTORE = 600


class Command(DatabaseCommand):
    help = "Runs the site."

    def add_arguments(self, parser: CommandParser) -> None:
        # Behind a proxy, nobody else should be able to connect and claim to be it.
        host = "127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0"
        parser.add_argument("--host", default=host, help=f"the address to listen on ({host})")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT)

    def execute(self, *args: Any, **options: Any) -> Any:
        # Held for as long as the site runs, so that `restore` can tell.
        with locked("serving", shared=True, timeout=SECONDS_FOR_A_RESTORE):
            return super().execute(*args, **options)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = _listen(host, port)
        # Only `links` needs it, and a full disk must not keep the site from showing its games.
        with suppress(OSError):
            note_served_address(host, listener.getsockname()[1])
        run = web_server(listener)
        self._welcome()
        start_maintenance()
        run()

    def _welcome(self) -> None:
        site = link = served_url()
        self.stdout.write(f"Hand & Foot Scorekeeper is at {site}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Ctrl+C stops it.")
        family = Family.objects.filter(deleted_at=None).order_by("pk").first()
        # Anything but a terminal may be a log, which must not hold an invitation.
        if family and self.stdout.isatty() and not settings.PUBLIC_URL:
            link = join_link(site, family.invitation)
            self.stdout.write(f"To join {family.name}, scan this or open {link}")
        elif needs_setting_up() and self.stdout.isatty():
            link = join_link(site, setup_secret())
            self.stdout.write(f"To name your family, scan this or open {link}")
        else:
            self.stdout.write("The code below opens it.")
        if urlsplit(site).hostname in ("127.0.0.1", "localhost", "::1"):
            self.stdout.write("Only this computer can open that address.")
        if family:
            self.stdout.write("`handfoot links` prints every family's invitation.")
        elif needs_setting_up():
            self.stdout.write("It has no family. `handfoot links` prints a set-up link.")
        drawing = io.StringIO()
        segno.make(link, micro=False).terminal(drawing, compact=True, border=2)
        self.stdout.write(drawing.getvalue())
        self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"There is no port {port}: ports go up to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use: is the site already running? Stop that, "
                f"or pick another port, as in --port {port + 1}."
            ) from None
        raise CommandError(f"Can't listen on {host}, port {port}: {error}") from None
