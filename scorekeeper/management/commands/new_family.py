from typing import Any

from django.core.management.base import CommandError, CommandParser

from scorekeeper.families.actions import create_family
from scorekeeper.management.database_command import DatabaseCommand
from scorekeeper.store.names import MAX_NAME_LENGTH, tidy_name
from scorekeeper.web.links import join_link, served_url


class Command(DatabaseCommand):
    help = "Adds a family, and prints its invitation link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", type=tidy_name)

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise CommandError(
                f"A family's name has 1 to {MAX_NAME_LENGTH} letters, not {len(name)}."
            )
        self.stdout.write(join_link(served_url(), create_family(name=name).invitation))
