from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.management.database_command import DatabaseCommand, get_family
from scorekeeper.on_phone.static_build.build import build_files
from scorekeeper.on_phone.static_build.folder import BuildFolder, InTheWay
from scorekeeper.on_phone.static_build.site import StaticSite


class Command(DatabaseCommand):
    help = "Writes the scorer that needs no server, as files for any static host."
    only_reads = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, metavar="DIR")
        parser.add_argument("--family", metavar="NAME", help="adds its house rules; or its id")

    def handle(self, *args: Any, folder: Path, family: str | None, **options: Any) -> None:
        site = StaticSite.of(None if family is None else get_family(family))
        try:
            output = BuildFolder(folder)
            files = build_files(site)
            output.write(files)
        except InTheWay as error:
            raise CommandError(str(error)) from None
        except OSError as error:
            raise CommandError(f"{error.filename or folder}: {error.strerror}.") from None
        self.stdout.write(f"Wrote {len(files)} files to {folder}. Put them on any https host.")
