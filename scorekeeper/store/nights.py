"""A club night's tables, read in a fixed number of queries, and the lock on changing them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.db.models import F

from rules import Profile
from rules.text.words import side_name
from scorekeeper.models import Game, Night, Place, Player, Side, Sitting
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.store.changes import Refused, family_change
from scorekeeper.store.roster import in_name_order

LONGEST_SHORT_NAME = 10


@dataclass
class TableSide:
    players: list[Player] = field(default_factory=list)
    # From the game's cache, once the sitting has started.
    total: int = 0
    won: bool = False

    @property
    def name(self) -> str:
        return side_name(player.name for player in self.players)


@dataclass
class Table:
    number: int
    sides: list[TableSide]
    # Clockwise.
    players: list[Player]
    # None until the sitting starts. It may have been deleted or abandoned since.
    game: Game | None

    @property
    def is_open(self) -> bool:
        return self.game is not None and self.game.is_open

    @property
    def has_result(self) -> bool:
        game = self.game
        return game is not None and game.state == Game.State.FINISHED and not game.deleted_at

    @property
    def placings(self) -> list[int]:
        """For each side, how many did better. One that dropped out can't win, whatever it has."""
        results = [(side.won, side.total) for side in self.sides]
        return [sum(other > result for other in results) for result in results]


@dataclass
class LoadedSitting:
    sitting: Sitting
    tables: list[Table]
    out: list[Player]

    @property
    def has_long_names(self) -> bool:
        """True if a name is too long to share a phone's line with much else."""
        names = (player.name for table in self.tables for player in table.players)
        return any(len(name) > LONGEST_SHORT_NAME for name in names)

    @property
    def placings(self) -> list[list[int]]:
        """Each table's placings, which are empty while it is being played."""
        return [[] if table.is_open else table.placings for table in self.tables]

    def table_of(self, player: Player) -> Table | None:
        return next((table for table in self.tables if player in table.players), None)


def load_sittings(sittings: Iterable[Sitting]) -> list[LoadedSitting]:
    """Loads sittings in four queries, however many. Pass `night.sittings.all()` for a night."""
    sittings = list(sittings)
    places = Place.objects.filter(sitting__in=sittings)
    seated = list(places.order_by("position").values_list("sitting", "table", "side", "player"))
    players = Player.objects.filter(pk__in=places.values("player")).in_bulk()
    games = Game.objects.filter(sitting__in=sittings)
    game_at = {(game.sitting_id, game.table_number): game for game in games}
    sides = Side.objects.filter(game__sitting__in=sittings).order_by()
    results = {row[:2]: row[2:] for row in sides.values_list("game", "position", "total", "won")}

    chairs: dict[int, dict[int, list[tuple[int, Player]]]] = defaultdict(lambda: defaultdict(list))
    for sitting_id, number, side, player_id in seated:
        # A redraw may have come in between two of those queries.
        if player := players.get(player_id):
            chairs[sitting_id][number or 0].append((side, player))

    def table(sitting: Sitting, number: int, taken: list[tuple[int, Player]]) -> Table:
        game = game_at.get((sitting.pk, number))
        sides = [
            TableSide(
                [player for side, player in taken if side == position],
                *results.get((game.pk if game else 0, position), (0, False)),
            )
            for position in sorted({side for side, _ in taken})
        ]
        return Table(number, sides, [player for _, player in taken], game)

    return [
        LoadedSitting(
            sitting,
            [table(sitting, n, taken) for n, taken in sorted(chairs[sitting.pk].items()) if n],
            in_name_order(player for _, player in chairs[sitting.pk][0]),
        )
        for sitting in sittings
    ]


def rules_of_game(night: Night, number: int) -> Profile:
    """Returns the rules that one of a night's games starts under."""
    if not night.climbs:
        return night.profile
    # A game that has started keeps its rounds if the night's are changed.
    earlier = night.games.filter(sitting__number__lt=number)
    played_by = dict(earlier.values_list("sitting__number", "rules"))
    profiles = (profile_of(played_by.get(n, night.rules_id)) for n in range(1, number))
    return night.profile.from_round(1 + sum(profile.end.rounds or 0 for profile in profiles))


def has_final_result(game: Game) -> bool:
    """True for a club's table that only an organiser may change.

    Its totals were typed in from paper, or both it and its night are over.
    """
    if game.sitting_id is None:
        return False
    if game.totals_only:
        return True
    nights = Night.objects.select_related("family").filter(sittings=game.sitting_id)
    return not game.is_open and any(night.is_over for night in nights)


@contextmanager
def night_change(night: Night, *, even_deleted: bool = False) -> Iterator[Night]:
    """Commits a change to a night as `family_change` does, and tells its open pages.

    Yields the night, read afresh.
    """
    with family_change(night.family):
        fresh = Night.objects.select_related("family").filter(pk=night.pk).first()
        if fresh is None or (fresh.deleted_at and not even_deleted):
            raise Refused("That night has been deleted.")
        yield fresh
        Night.objects.filter(pk=night.pk).update(version=F("version") + 1)


def drop_draw(night: Night) -> None:
    """Forgets the draw of a locked night's games that have yet to start."""
    night.sittings.filter(started_at=None).delete()
