from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.families.actions import create_family
from scorekeeper.management.database_command import DatabaseCommand, check_family_name
from scorekeeper.store.names import tidy_name
from scorekeeper.web.links import join_link
from scorekeeper.web.reaching import served_url


class Command(DatabaseCommand):
    help = "Adds a family, and prints its invitation link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", type=tidy_name)

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        check_family_name(name)
        self.stdout.write(join_link(served_url(), create_family(name=name).invitation))
