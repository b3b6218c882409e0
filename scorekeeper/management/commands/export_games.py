import io
import sys
import tempfile
from pathlib import Path
from typing import IO, Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.archive.html_export import write_html
from scorekeeper.hosting.atomic_writes import replacing
from scorekeeper.hosting.sqlite_files import live_files
from scorekeeper.management.database_command import DatabaseCommand, get_family
from scorekeeper.models import Family
from scorekeeper.transfer.exports import FORMATS, write_export

KINDS = (*FORMATS, "html")


class Command(DatabaseCommand):
    help = "Writes a family's games to a file. JSON is the whole family, and loses nothing."
    only_reads = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--family", required=True, metavar="NAME", help="its name or id")
        parser.add_argument("--format", type=str.lower, choices=KINDS, help="or by FILE's ending")
        parser.add_argument(
            "--output", required=True, type=Path, metavar="FILE", help="- prints it"
        )

    def handle(self, *args: Any, family: str, output: Path, **options: Any) -> None:
        kind = options["format"] or output.suffix.lower().lstrip(".")
        if kind not in KINDS:
            raise CommandError(f"Say which kind of file, with --format {'|'.join(KINDS)}.")
        if output.resolve() in live_files():
            raise CommandError(f"{output} is the live database. Name another file.")
        found = get_family(family)
        try:
            if str(output) == "-":
                sys.stdout.buffer.write(_in_memory(found, kind))
                return
            if output.exists() and not output.is_file():
                output.write_bytes(_in_memory(found, kind))
            else:
                _write_file(found, kind, output)
        except OSError as error:
            raise CommandError(f"{output}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {output}.")


def _write(family: Family, kind: str, file: IO[bytes]) -> None:
    if kind == "html":
        write_html(family, file)
    else:
        write_export(family, kind, file)


def _in_memory(family: Family, kind: str) -> bytes:
    whole = io.BytesIO()
    _write(family, kind, whole)
    return whole.getvalue()


def _write_file(family: Family, kind: str, output: Path) -> None:
    """Writes an export using no disk but the output's. A failure spoils no earlier export."""
    with replacing(output) as draft, draft.open("wb") as file:
        # A workbook's sheets pass through temporary files.
        usual, tempfile.tempdir = tempfile.tempdir, str(draft.parent)
        try:
            _write(family, kind, file)
        finally:
            tempfile.tempdir = usual
