"""The `handfoot` command."""

import io
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

import scorekeeper

USAGE = """\
usage: handfoot [COMMAND] [ARGUMENTS]

  serve           run the site (the default)
  launch          run it with a small window, and open the browser
  links           print each family's invitation
  new_family      add a family
  demo            add a family with games to look at
  score           score game files
  draw            seat a club night
  stats           print a family's standings
  import_games    read games from a file
  export_games    write a family's games to a file
  build_site      write the scorer that needs no server
  backup          copy the database
  restore         put a copy back
  rebuild_totals  work out the stored totals again

`handfoot COMMAND --help` says more. Django's own commands work too.
"""


def main(default_command: str = "serve") -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe can't print every name, and that must not end the command.
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith(("--host", "--port")):
        arguments = [default_command, *arguments]
    argv = ["handfoot", *arguments]
    if arguments in (["--help"], ["-h"], ["help"]):
        sys.stdout.write(USAGE)
        return
    if arguments == ["--version"]:
        sys.stdout.write(f"{scorekeeper.__version__}\n")
        return
    if arguments[0] in ("score", "draw", "launch"):
        # Without settings: two need no data folder, and the window says what is wrong with it.
        load_command_class("scorekeeper", arguments[0]).run_from_argv(argv)
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
    try:
        # Imported here so that a bad setting is one line, whichever command meets it.
        import_module("scorekeeper.settings")
        execute_from_command_line(argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
