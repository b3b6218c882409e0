from typing import Any

from django.core.management.base import CommandError, CommandParser

from rules.text.words import counted, format_number
from scorekeeper.management.database_command import DatabaseCommand
from scorekeeper.management.demo_family import create_demo
from scorekeeper.web.links import join_link, served_url

MAX_GAMES = 100_000


class Command(DatabaseCommand):
    help = "Adds a family named Demo with made-up games, and prints its invitation link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--games", type=int, default=40, help="how many finished games")
        parser.add_argument("--seed", type=int, default=1, help="the same seed, the same games")

    def handle(self, *args: Any, games: int, seed: int, **options: Any) -> None:
        if not 0 <= games <= MAX_GAMES:
            raise CommandError(f"--games is from 0 to {format_number(MAX_GAMES)}, not {games}.")
        family = create_demo(games=games, seed=seed)
        self.stdout.write(
            f"Added {family.name} (id {family.pk}), with {counted(games, 'finished game')} "
            "and one under way."
        )
        self.stdout.write(join_link(served_url(), family.invitation))
