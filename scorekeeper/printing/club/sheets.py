"""What each of a night's sheets says."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter

from rules import Profile, draws
from rules.reference.phrases import by_round, varies
from rules.text.words import side_name, signed
from scorekeeper.clubs.drawing import outdated_draw
from scorekeeper.clubs.standings.report import Row, Standings
from scorekeeper.models import Night, Player
from scorekeeper.printing.club.parts import Part, in_parts
from scorekeeper.printing.grids import Cell, Grid, SideColumns, round_ranges, split_evenly
from scorekeeper.printing.rows import RUNNING, rows_of
from scorekeeper.printing.score_sheet import blank_column
from scorekeeper.store.nights import LoadedSitting, Table, load_sittings, rules_of_game
from scorekeeper.store.roster import in_name_order

# Of a game to a target, which has no set number.
_ROUNDS_ON_A_SLIP = 6
_COLUMNS_ACROSS, _SIDES_ACROSS = 8, 3
GAMES_ACROSS_THE_WALL = 6


@dataclass(frozen=True)
class Turn:
    """Where a player is in one game. With nothing but its number, the game is yet to be drawn."""

    game: int
    table: int | None = None
    # Blank for one who plays alone.
    partners: str = ""
    total: int | None = None
    sits_out: bool = False
    absent: bool = False


@dataclass(frozen=True)
class Card:
    """A player's games: a tally card, or a line of the draw."""

    name: str
    turns: Sequence[Turn]


@dataclass(frozen=True)
class Slip:
    game: int
    table: int
    # Each has as many sides as fit across the page.
    grids: Sequence[Grid]
    # What it takes to go out, by round unless one serves for all.
    quotas: Sequence[str]

    @property
    def cells(self) -> int:
        columns = (1 + sum(len(side.columns) for side in grid.sides) for grid in self.grids)
        return sum(columns) * (len(self.grids[0].rows) + 4)

    def __str__(self) -> str:
        return f"Table {self.table} of game {self.game}"


class NightSheets:
    """A night's sheets, each as a list of parts. `game` is a game's number, or None for all."""

    def __init__(self, night: Night) -> None:
        self.night = night
        outdated = outdated_draw(night)
        sittings = load_sittings(each for each in night.sittings.all() if each != outdated)
        self.drawn = {each.sitting.number: each for each in sittings}

    def wall(self, game: int | None) -> list[Part[Card]]:
        """Everyone who has a place in those games, by name."""
        games = self._games(game)
        cards = [self._card(player, games) for player in self._players]
        placed = [card for card in cards if not all(turn.absent for turn in card.turns)]
        return in_parts(placed, cells_each=2 + len(games) * 5 // 4, name=attrgetter("name"))

    def slips(self, game: int | None) -> list[Part[Slip]]:
        slips = []
        for number in self._games(game):
            # A game that has started keeps its rules if the night's are changed.
            to_start = rules_of_game(self.night, number)
            for table in self.drawn[number].tables:
                slips.append(_slip(number, table, table.game.profile if table.game else to_start))
        return in_parts(slips, cells_each=max((s.cells for s in slips), default=1), name=str)

    def cards(self) -> list[Part[Card]]:
        """A card for everyone who has not gone home, with a line for each of the night's games."""
        night = self.night
        games = range(1, (len(self.drawn) if night.ended_at else night.game_count) + 1)
        gone = set(night.attendances.filter(left=True).values_list("player", flat=True))
        cards = [self._card(player, games) for player in self._players if player.pk not in gone]
        return _cards_in_parts(cards, len(games))

    def _games(self, game: int | None) -> list[int]:
        return [number for number in self.drawn if game in (None, number)]

    @cached_property
    def _players(self) -> list[Player]:
        return in_name_order(Player.objects.filter(attendances__night=self.night))

    @cached_property
    def _turns(self) -> dict[int, dict[int, Turn]]:
        return {number: _turns_in(loaded) for number, loaded in self.drawn.items()}

    def _card(self, player: Player, games: Sequence[int]) -> Card:
        turns = [
            self._turns.get(game, {}).get(player.pk) or Turn(game, absent=game in self.drawn)
            for game in games
        ]
        return Card(player.name, turns)


def numbered_cards(players: int, games: int) -> list[Part[Card]]:
    """A card for each number of a set, with its tables and partners."""
    turns: dict[int, list[Turn]] = {number: [] for number in range(1, players + 1)}
    for game, drawn in enumerate(draws.numbered(players, games), start=1):
        for number in drawn.out:
            turns[number].append(Turn(game, sits_out=True))
        for table in drawn.tables:
            for one, other in (*table.sides, *map(reversed, table.sides)):
                turns[one].append(Turn(game, table.number, f"Card {other}"))
    return _cards_in_parts([Card(f"Card {n}", each) for n, each in turns.items()], games)


def _cards_in_parts(cards: Sequence[Card], games: int) -> list[Part[Card]]:
    return in_parts(cards, cells_each=4 * (games + 4), name=attrgetter("name"))


def _slip(game: int, table: Table, profile: Profile) -> Slip:
    numbers = range(1, (profile.end.rounds or _ROUNDS_ON_A_SLIP) + 1)
    columns = [blank_column(profile, number) for number in numbers]
    if varies(profile.going_out.points):
        points = (Cell(signed(profile.going_out_points(number))) for number in numbers)
        columns = [replace(column, cells={"went_out": next(points)}) for column in columns]
    sides = [SideColumns(side.name, columns) for side in table.sides]
    rows = [row for row in rows_of(profile) if row != RUNNING]
    across = min(max(_COLUMNS_ACROSS // len(columns), 1), _SIDES_ACROSS)
    grids = [
        Grid(stretch, rows)
        for together in split_evenly(sides, across)
        for stretch in round_ranges(together, _COLUMNS_ACROSS)
    ]
    quotas = [profile.describe_quota(profile.quota(number)) for number in numbers]
    return Slip(game, table.number, grids, [*map(str, by_round(quotas))] or quotas[:1])


def standings_parts(standings: Standings) -> list[Part[Row]]:
    return in_parts(standings.rows, cells_each=7, name=attrgetter("name"))


def wall_sections(cards: Sequence[Card]) -> list[list[Card]]:
    """Returns the whole list of names again for each run of games that fits across a page."""
    games = len(cards[0].turns)
    return [
        [Card(card.name, card.turns[start : start + GAMES_ACROSS_THE_WALL]) for card in cards]
        for start in range(0, games, GAMES_ACROSS_THE_WALL)
    ]


def two_abreast(cards: Sequence[Card]) -> list[Sequence[Card]]:
    """Pairs cards up. An odd one gets a blank beside it, for a walk-in."""
    spare = Card("", [Turn(turn.game) for turn in cards[0].turns])
    return [[*cards[start : start + 2], spare][:2] for start in range(0, len(cards), 2)]


def _turns_in(loaded: LoadedSitting) -> dict[int, Turn]:
    game = loaded.sitting.number
    turns = {player.pk: Turn(game, sits_out=True) for player in loaded.out}
    for table in loaded.tables:
        for side in table.sides:
            for player in side.players:
                partners = side_name(other.name for other in side.players if other != player)
                total = side.total if table.has_result else None
                turns[player.pk] = Turn(game, table.number, partners, total)
    return turns
