import json
from typing import Any

from django.core.management.base import CommandParser

from scorekeeper.management.database_command import DatabaseCommand, get_family
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.stats.report import as_json, as_text


class Command(DatabaseCommand):
    help = "Prints a family's standings and records, from its finished games."
    only_reads = True

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--family", required=True, help="a name, or an id from `links`")
        parser.add_argument("--json", action="store_true", help="as one line of JSON")

    def handle(self, *args: Any, family: str, **options: Any) -> None:
        stats = family_stats(get_family(family))
        printed = json.dumps(as_json(stats)) if options["json"] else "\n".join(as_text(stats))
        self.stdout.write(printed)
