import os
from importlib import import_module
from typing import Any

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.core.management.base import CommandError, CommandParser

from scorekeeper.management.base import PlainCommand


class Command(PlainCommand):
    """Loads the settings itself, so that a fault in them is said in the window too."""

    help = "Runs the site with a small window, and opens the browser. With no screen, it serves."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="the address to listen on, as for serve")
        parser.add_argument("--port", type=int)

    def handle(self, *args: Any, host: str | None, port: int | None, **options: Any) -> None:
        os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
        failure = ""
        try:
            import_module("scorekeeper.settings")
            django.setup()
        except ImproperlyConfigured as error:
            failure = str(error)
        if not _with_a_window(host, port, failure) and not failure:
            self.stderr.write("No window can be shown here, so the site runs without one.")
            given = {"host": host, "port": port}
            call_command(
                "serve", **{name: each for name, each in given.items() if each is not None}
            )
        if failure:
            raise CommandError(failure)


def _with_a_window(host: str | None, port: int | None, failure: str) -> bool:
    """Runs the site, or shows the failure. Returns False if there is no Tk, or no screen."""
    try:
        from scorekeeper.management.launcher.window import NoScreen, show_failure
    except ImportError:
        return False
    try:
        if failure:
            show_failure(failure)
        else:
            from scorekeeper.management.launcher.launching import launch

            launch(host, port)
    except NoScreen:
        return False
    return True
