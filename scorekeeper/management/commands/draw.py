import json
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management.base import CommandError, CommandParser

from rules.draws import MAX_PLAYERS, DrawError, Sitting, draw
from scorekeeper.management.base import PlainCommand


class Command(PlainCommand):
    help = "Seats a club night with rotating partners, with no database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--players", type=int, required=True, metavar="N")
        parser.add_argument("--games", type=int, required=True, metavar="G")
        parser.add_argument(
            "--seed", type=int, default=0, metavar="S", help="another seed gives another draw"
        )
        parser.add_argument("--json", action="store_true", help="print one line of JSON")

    def handle(self, *args: Any, players: int, games: int, seed: int, **options: Any) -> None:
        if not 4 <= players <= MAX_PLAYERS:
            raise CommandError(f"--players: a night has 4 to {MAX_PLAYERS} players, not {players}.")
        try:
            night = draw(range(1, players + 1), games, seed=seed)
        except DrawError as error:
            raise CommandError(f"--games: {error}") from None
        if options["json"]:
            found = [{"tables": [t.sides for t in game.tables], "out": game.out} for game in night]
            self.stdout.write(json.dumps({"games": found}))
        else:
            self.stdout.write("\n".join(_lines(night)))


def _lines(night: Sequence[Sitting]) -> Iterator[str]:
    for number, game in enumerate(night, start=1):
        yield f"Game {number}"
        for table in game.tables:
            sides = (" & ".join(map(str, side)) for side in table.sides)
            yield f"  Table {table.number}: {' against '.join(sides)}"
        if game.out:
            yield f"  Sitting out: {', '.join(map(str, game.out))}"
