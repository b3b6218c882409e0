"""The room as its page shows it: one game's tables, how far each has got, and what comes next."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet, Sum

from rules.text.words import counted, format_number, listed
from scorekeeper.access.cookies import stamp_of
from scorekeeper.clubs.drawing import outdated_draw, pairs_that_move_up
from scorekeeper.models import Attendance, Entry, Game, Night, Place, Player, Side, Sitting
from scorekeeper.store.names import alphabetical
from scorekeeper.store.nights import LoadedSitting, Table, TableSide, load_sittings

MOST_NAMED_AS_OUT = 3


@dataclass(frozen=True)
class TableLine:
    table: Table
    # Such as "Round 3". Blank until the game starts.
    status: str
    on_paper: bool

    @cached_property
    def url(self) -> str:
        """The table's board. A deleted game's is reached from the family's deleted games."""
        game = self.table.game
        return game.get_absolute_url() if game and not game.deleted_at else ""

    @property
    def sides(self) -> list[tuple[TableSide, str]]:
        """Each side, with its total once the game has a result."""
        done = self.table.has_result
        return [(side, format_number(side.total) if done else "") for side in self.table.sides]


@dataclass(frozen=True)
class OwnPlace:
    """Where the phone's own player is in one game."""

    sitting: Sitting
    # None while they sit out.
    table: Table | None
    partners: str = ""
    opponents: str = ""


def room_stamp(night: Night) -> str:
    """Returns a word that changes with anything that the room shows. It takes one query."""
    versions = night.games.aggregate(sum=Sum("version"))["sum"]
    return stamp_of(f"{night.version} {versions} {night.family.stats_stamp}")


class Room:
    """`number` picks a game other than the one in hand. `player` is the name this phone holds."""

    def __init__(self, night: Night, number: int | None = None, player: Player | None = None):
        self.night, self.player = night, player
        # Taken first, so that the page asks again if anything changes while the rest is read.
        self.stamp = room_stamp(night)
        self.outdated = outdated_draw(night)
        self.sittings = [each for each in night.sittings.all() if each != self.outdated]
        started = [sitting for sitting in self.sittings if sitting.started_at]
        self.current = started[-1] if started else None
        self.next = next((each for each in self.sittings if not each.started_at), None)
        self.picked = next((each for each in self.sittings if each.number == number), None)
        self.in_hand = self.current or self.next
        self.sitting = self.picked or self.in_hand

    @cached_property
    def _loaded(self) -> dict[Sitting, LoadedSitting]:
        wanted = {self.sitting, self.current, self.next} if self.player else {self.sitting}
        return {each.sitting: each for each in load_sittings(filter(None, wanted))}

    @property
    def shown(self) -> LoadedSitting | None:
        return self._loaded[self.sitting] if self.sitting else None

    @cached_property
    def lines(self) -> list[TableLine]:
        if self.shown is None:
            return []
        rounds = rounds_in_hand(self.shown.sitting)
        with_phones = set(self.night.visits.values_list("attendance__player", flat=True))
        lines = []
        for table in self.shown.tables:
            game = table.game
            unscored = game is not None and game.is_open and game.pk not in rounds
            no_phone = with_phones.isdisjoint(player.pk for player in table.players)
            on_paper = bool(game and game.is_open and (game.on_paper or (unscored and no_phone)))
            status = "On paper" if on_paper else _status(game, rounds)
            lines.append(TableLine(table, status, on_paper))
        return lines

    @property
    def all_done(self) -> bool:
        return not any(line.table.is_open for line in self.lines)

    @property
    def any_on_paper(self) -> bool:
        return any(line.on_paper for line in self.lines)

    @property
    def left_open(self) -> list[int]:
        """The numbers of the night's other games that have a table with no result."""
        with_open_table = set(
            self.night.games.under_way().values_list("sitting__number", flat=True)
        )
        in_view = {each.number for each in (self.sitting, self.current) if each}
        return sorted(with_open_table - in_view)

    @property
    def needs_draw(self) -> bool:
        to_come = len(self.sittings) < self.night.game_count
        return to_come and self.next is None and not self.night.ended_at

    @property
    def keeps_partners(self) -> bool:
        """True before a night where winners move up, if a fixed pair stops partners changing."""
        return self.current is None and bool(pairs_that_move_up(self.night))

    @property
    def has_moves(self) -> bool:
        """True if coming and going has changed a seat in the game shown, or in one after it."""
        if self.sitting is None or self.night.ended_at:
            return False
        first = max(each.number for each in (self.sitting, self.current) if each)
        places = self.night.places.filter(sitting__number__gte=first)
        return places.filter(change=Place.Change.MOVED).exists()

    @property
    def head_count(self) -> str:
        """Such as "25 players · Ray sits out"."""
        if self.shown is None:
            return counted(self.night.present.count(), "player")
        out = self.shown.out
        players = counted(sum(len(t.players) for t in self.shown.tables) + len(out), "player")
        who = listed(each.name for each in out) if len(out) <= MOST_NAMED_AS_OUT else len(out)
        return f"{players} · {who} sit{'s' * (len(out) == 1)} out" if out else players

    @cached_property
    def own_places(self) -> list[OwnPlace]:
        """The player's place in the game in hand and in the next, where they have one."""
        if self.player is None or self.night.ended_at:
            return []
        sittings = (self._loaded[each] for each in (self.current, self.next) if each)
        return [place for each in sittings if (place := _own_place(each, self.player))]

    @property
    def player_has_left(self) -> bool:
        return self.night.attendances.filter(player=self.player, left=True).exists()


def by_name(attendances: QuerySet[Attendance]) -> list[Attendance]:
    with_players = attendances.select_related("player")
    return sorted(with_players, key=lambda each: alphabetical(each.player.name))


def players_with_no_seat(sitting: Sitting) -> QuerySet[Player]:
    """Returns those who are here, and sit this game out or came after it was drawn."""
    here = Player.objects.filter(attendances__night=sitting.night_id, attendances__left=False)
    return here.exclude(pk__in=sitting.places.exclude(table=None).values("player"))


def rounds_in_hand(sitting: Sitting) -> dict[int, int]:
    """Returns the round after the last whole one, by game id, for open games with a score.

    It reads no tally and scores nothing, so that a hundred tables stay quick.
    """
    games = sitting.games.under_way()
    entries = Entry.objects.filter(game__in=games).order_by("version")
    latest = {row[:3]: row[3] for row in entries.values_list("game", "round", "side", "counted")}
    whole: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for (game, number, side), tally in latest.items():
        if tally is not None:
            whole[game][number].update(() if tally.get("partial") else (side,))
    last_rounds: dict[int, dict[int, int | None]] = defaultdict(dict)
    sides = Side.objects.filter(game__in=games).order_by()
    for game, side, last in sides.values_list("game", "pk", "last_round"):
        last_rounds[game][side] = last

    def is_complete(game: int, number: int) -> bool:
        playing = (s for s, last in last_rounds[game].items() if last is None or last >= number)
        return whole[game][number].issuperset(playing)

    return {
        game: 1 + max((number for number in rounds if is_complete(game, number)), default=0)
        for game, rounds in whole.items()
    }


def _status(game: Game | None, rounds: dict[int, int]) -> str:
    if game is None:
        return ""
    if game.deleted_at:
        return "Deleted"
    if not game.is_open:
        return "✓ Done" if game.state == Game.State.FINISHED else "Abandoned"
    number, last = rounds.get(game.pk, 1), game.profile.end.rounds
    # Every round is in, and yet it is open: a dispute, a gap or a tie holds it up.
    return "To settle" if last and number > max(last, game.rounds_dealt) else f"Round {number}"


def _own_place(loaded: LoadedSitting, player: Player) -> OwnPlace | None:
    if (table := loaded.table_of(player)) is None:
        return OwnPlace(loaded.sitting, None) if player in loaded.out else None
    own = next(side for side in table.sides if player in side.players)
    partners = listed(each.name for each in own.players if each != player)
    opponents = ", ".join(side.name for side in table.sides if side is not own)
    return OwnPlace(loaded.sitting, table, partners, opponents)
