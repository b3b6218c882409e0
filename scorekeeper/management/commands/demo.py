from typing import Any

from django.core.management.base import CommandError, CommandParser

from rules.text.words import counted, format_number
from scorekeeper.management.database_command import DatabaseCommand
from scorekeeper.management.demo_club import NIGHTS_PLAYED, create_demo_club
from scorekeeper.management.demo_family import create_demo
from scorekeeper.management.demo_table import create_demo_table
from scorekeeper.web.links import join_link
from scorekeeper.web.reaching import served_url

MAX_GAMES = 100_000


class Command(DatabaseCommand):
    help = "Adds a family named Demo with made-up games, and prints its invitation link."

    def add_arguments(self, parser: CommandParser) -> None:
        kind = parser.add_mutually_exclusive_group()
        kind.add_argument("--games", type=int, default=40, help="how many finished games")
        kind.add_argument("--club", action="store_true", help="a club in mid-season instead")
        parser.add_argument("--table", action="store_true", help="also deal an online table")
        parser.add_argument("--seed", type=int, default=1, help="the same seed, the same games")

    def handle(
        self, *args: Any, games: int, seed: int, club: bool, table: bool, **options: Any
    ) -> None:
        if not 0 <= games <= MAX_GAMES:
            raise CommandError(f"--games is from 0 to {format_number(MAX_GAMES)}, not {games}.")
        if club:
            family, has = create_demo_club(seed=seed), counted(NIGHTS_PLAYED, "finished night")
        else:
            family, has = create_demo(games=games, seed=seed), counted(games, "finished game")
        self.stdout.write(f"Added {family.name} (id {family.pk}), with {has} and one under way.")
        if table:
            for seat in create_demo_table(family=family).seats.all():
                link = join_link(served_url(), seat.claims.get().token)
                self.stdout.write(f"Seat {seat.position + 1}, {seat.name}: {link}")
        self.stdout.write(join_link(served_url(), family.invitation))
