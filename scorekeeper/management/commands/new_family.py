from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.families.actions import create_family
from scorekeeper.links import join_link, served_url
from scorekeeper.management.database_command import DatabaseCommand
from scorekeeper.names import LONGEST_NAME, tidy_name


class Command(DatabaseCommand):
    help = "Adds a family, and prints its invitation link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", type=tidy_name)

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        if not 0 < len(name) <= LONGEST_NAME:
            raise CommandError(f"A family's name has 1 to {LONGEST_NAME} letters, not {len(name)}.")
        self.stdout.write(join_link(served_url(), create_family(name=name).invitation))
