from typing import Any

from django.core.management.base import CommandError, CommandParser

from rules.words import counted, figure
from scorekeeper.demo import create_demo
from scorekeeper.links import join_link, served_url
from scorekeeper.management.database_command import DatabaseCommand

MOST_GAMES = 100_000


class Command(DatabaseCommand):
    help = "Adds a family named Demo with made-up games, and prints its invitation link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--games", type=int, default=40, help="how many finished games")
        parser.add_argument("--seed", type=int, default=1, help="the same seed, the same games")

    def handle(self, *args: Any, games: int, seed: int, **options: Any) -> None:
        if not 0 <= games <= MOST_GAMES:
            raise CommandError(f"--games is from 0 to {figure(MOST_GAMES)}, not {games}.")
        family = create_demo(games=games, seed=seed)
        self.stdout.write(
            f"Added {family.name} (id {family.pk}), with {counted(games, 'finished game')} "
            "and one under way."
        )
        self.stdout.write(join_link(served_url(), family.invitation))
