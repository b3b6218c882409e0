from typing import Any

from rules.text.words import counted
from scorekeeper.management.database_command import DatabaseCommand
from scorekeeper.models import Family
from scorekeeper.store.changes import rebuild_caches


class Command(DatabaseCommand):
    help = "Works out every game's stored totals again from what was counted."

    def handle(self, *args: Any, **options: Any) -> None:
        games = sum(rebuild_caches(family) for family in Family.objects.all())
        self.stdout.write(f"Rebuilt the totals of {counted(games, 'game')}.")
