"""The `handfoot` command."""

import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe can't print every name, and that must not end the command.
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--host", "--port")):
        arguments = ["serve", *arguments]
    argv = ["handfoot", *arguments]
    if arguments[0] == "score":
        # Without settings, so that it needs no data folder.
        load_command_class("scorekeeper", "score").run_from_argv(argv)
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
    try:
        # Imported here so that a bad setting is one line, whichever command meets it.
        import scorekeeper.settings  # noqa: F401

        execute_from_command_line(argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
