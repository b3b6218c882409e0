import io
import signal
from threading import Event
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import CommandParser
from django.core.management.color import supports_color

from scorekeeper.families.first_family import needs_setting_up, setup_secret
from scorekeeper.management.base import PlainCommand
from scorekeeper.management.running import run_site
from scorekeeper.models import Family
from scorekeeper.this_computer.secret_link import secret_link
from scorekeeper.web import reaching
from scorekeeper.web.links import join_link

_WHITE_ON_BLACK, _USUAL_COLOURS = "\033[38;5;231;48;5;16m", "\033[0m"


class Command(PlainCommand):
    help = "Runs the site."

    def add_arguments(self, parser: CommandParser) -> None:
        host = reaching.default_host()
        parser.add_argument("--host", default=host, help=f"the address to listen on ({host})")
        parser.add_argument("--port", type=int, default=reaching.DEFAULT_PORT)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        stop = Event()

        def on_ready() -> None:
            # uvicorn raises each signal again as it ends, which must not cut off what follows.
            for each in (signal.SIGINT, signal.SIGTERM):
                signal.signal(each, lambda *_: stop.set())
            self._welcome()

        run_site(host, port, stop=stop, on_ready=on_ready)

    def _welcome(self) -> None:
        site = link = reaching.served_url()
        self.stdout.write(f"Hand & Foot Scorekeeper is at {site}/")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}. Ctrl+C stops it.")
        family = Family.objects.filter(deleted_at=None).order_by("pk").first()
        # Anything but a terminal may be a log, which must hold no secret.
        if family and self.stdout.isatty() and not settings.PUBLIC_URL:
            link = join_link(site, family.invitation)
            self.stdout.write(f"To join {family.name}, scan this or open {link}")
        elif needs_setting_up() and self.stdout.isatty():
            link = join_link(site, setup_secret())
            self.stdout.write(f"To name your family, scan this or open {link}")
        else:
            self.stdout.write("The code below opens it.")
        for news in reaching.address_news():
            self.stdout.write(news)
        if family:
            self.stdout.write("`handfoot links` prints every family's invitation.")
        elif needs_setting_up():
            self.stdout.write("It has no family. `handfoot links` prints a set-up link.")
        if self.stdout.isatty():
            own = secret_link(reaching.local_url())
            self.stdout.write(f"For backups and families, open This computer within a day: {own}")
        else:
            self.stdout.write("`handfoot links --computer` prints the link to This computer.")
        self.stdout.write(_terminal_code(link))
        self.stdout.flush()


def _terminal_code(link: str) -> str:
    """Draws a QR code. Its blocks are the light parts, so it brings colours of its own."""
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(drawing, compact=True, border=2)
    line = f"{_WHITE_ON_BLACK}{{}}{_USUAL_COLOURS}" if supports_color() else "{}"
    return "\n".join(map(line.format, drawing.getvalue().splitlines()))
