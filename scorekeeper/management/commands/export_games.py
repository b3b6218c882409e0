import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.management.database_command import DatabaseCommand, get_family
from scorekeeper.transfer.exports import FORMATS, write_export


class Command(DatabaseCommand):
    help = "Writes a family's games to a file. JSON is the whole family, and loses nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--family", required=True, metavar="NAME", help="its name or id")
        parser.add_argument("--format", type=str.lower, choices=FORMATS, help="or by FILE's ending")
        parser.add_argument(
            "--output", required=True, type=Path, metavar="FILE", help="- prints it"
        )

    def handle(self, *args: Any, family: str, output: Path, **options: Any) -> None:
        kind = options["format"] or output.suffix.lower().lstrip(".")
        if kind not in FORMATS:
            raise CommandError(f"Say which kind of file, with --format {'|'.join(FORMATS)}.")
        try:
            # Whole before it is copied, so that a failure spoils no earlier export.
            with tempfile.TemporaryFile() as whole:
                write_export(get_family(family), kind, whole)
                whole.seek(0)
                if str(output) == "-":
                    shutil.copyfileobj(whole, sys.stdout.buffer)
                    return
                with output.open("wb") as file:
                    shutil.copyfileobj(whole, file)
        except OSError as error:
            raise CommandError(f"{output}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {output}.")
