import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from rules import Game, RulesError
from rules.game_file import read_game
from rules.report import as_json, as_table
from scorekeeper.management.base import PlainCommand

MAX_FILE_SIZE = 20 * 1024 * 1024


class Command(PlainCommand):
    help = "Scores game files, with no database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="one line of JSON for each file")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        for file in files:
            game = _read(file)
            if options["json"]:
                self.stdout.write(json.dumps(as_json(game)))
            elif len(files) > 1:
                self.stdout.write(f"{file}\n{as_table(game)}\n\n")
            else:
                self.stdout.write(as_table(game))


def _read(file: Path) -> Game:
    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_FILE_SIZE + 1)
        if len(content) > MAX_FILE_SIZE:
            raise CommandError(f"{file}: a game file is at most {MAX_FILE_SIZE >> 20} MB.")
        return read_game(content)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}.") from None
    except RulesError as error:
        raise CommandError(f"{file}: {error}") from None
