"""What years of games cost: the same pages with 100, 1,000 and 10,000 games behind them."""

import tracemalloc
import uuid
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from django.urls import reverse

from benchmarks.measurements import Measurement, median_times
from benchmarks.phone_requests import SAVE_HEADERS, first_save
from benchmarks.visitor import Visitor
from scorekeeper.games.actions import start_game
from scorekeeper.management.demo_family import create_demo
from scorekeeper.models import Family, StatsCheckpoint

SIZES = (100, 1_000, 10_000)
FLAT = 1.5
REPEAT_VIEW = 3
FIRST_LOOK = 10


def forget_stats(family: Family) -> None:
    """Makes the next look read every game, as it must after a change to an old one."""
    StatsCheckpoint.objects.filter(family=family).delete()
    family.expire_stats()


class Table:
    """A demo family, and a member's phone at its game under way."""

    def __init__(self, games: int) -> None:
        self.games = games
        self.family = family = create_demo(games=games, seed=1)
        self.phone = Visitor(family.invitation)
        self.game = game = family.games.under_way().get()
        player = family.players.all()[0]
        history = reverse("history:list", args=[family.pk])
        self.urls = {
            "History": history,
            "One player's history": f"{history}?player={player.pk}",
            "Board": game.get_absolute_url(),
            "Standings": reverse("stats:standings", args=[family.pk]),
            "A player's page": reverse("players:detail", args=[family.pk, player.pk]),
        }
        self.entry = reverse("rounds:entry", args=[game.pk, 3, game.sides.all()[0].pk])
        self.versions = count()

    def view(self, page: str) -> None:
        self.phone.request(self.urls[page])

    def save_a_round(self) -> None:
        version = next(self.versions)
        form = {"version": version, "save_id": uuid.uuid4(), "melded": 300 + 5 * version}
        self.phone.request(self.entry, form, expect=302)

    def view_afresh(self, page: str) -> None:
        forget_stats(self.family)
        self.view(page)

    def play_a_game(self) -> None:
        """Starts a game for the same table, and saves its rounds until the last one ends it."""
        seating = list(self.game.seats.values_list("player__name", "side__position"))
        game = start_game(family=self.family, profile=self.game.profile, seating=seating)
        rounds = count(1)
        while game.is_open:
            number = next(rounds)
            for side in game.sides.all():
                url, form = first_save(game, number, side)
                form["melded"] += 100 * side.position
                self.phone.request(url, form, headers=SAVE_HEADERS)
            game.refresh_from_db()


def measure() -> Iterator[Measurement]:
    tables = [Table(games) for games in SIZES]
    for page in ("History", "One player's history", "Board"):
        times = median_times(*(partial(table.view, page) for table in tables), runs=100)
        yield from _against_the_smallest(page, times, "ms", lambda _: FLAT)
    times = median_times(*(partial(table.view_afresh, "History") for table in tables), runs=100)
    yield from _against_the_smallest("History just after a game", times, "ms", lambda _: FLAT)
    for table in tables[1:]:
        yield from _repeat_views(table)
    times = median_times(*(table.save_a_round for table in tables), runs=40)
    yield from _against_the_smallest("Saving a round", times, "ms", lambda _: FLAT)

    afresh = [partial(table.view_afresh, "Standings") for table in tables]
    times = median_times(*afresh, runs=5, warm_up=1)
    yield from _against_the_smallest("Stats worked out afresh", times, "ms", _in_proportion)
    peaks = [_peak_kilobytes(job) for job in afresh]
    yield from _against_the_smallest("Peak memory for those stats", peaks, "kB", _in_proportion)
    for table in tables[1:]:
        yield _first_look(table)


def _first_look(table: Table) -> Measurement:
    looks = (partial(table.view, page) for page in ("Standings", "Board"))
    _, standings, board = median_times(table.play_a_game, *looks, runs=40)
    name = f"Standings on the first look after a game ends, at {table.games:,}, against the board"
    return Measurement(name, standings, "ms", board, FIRST_LOOK)


def _repeat_views(table: Table) -> Iterator[Measurement]:
    pages = ("Standings", "A player's page")
    jobs = (partial(table.view, page) for page in ("Board", *pages))
    board, *times = median_times(*jobs, runs=100)
    for page, time in zip(pages, times, strict=True):
        name = f"{page} again at {table.games:,} games, against the board"
        yield Measurement(name, time, "ms", board, REPEAT_VIEW)


def _against_the_smallest(
    name: str, values: Sequence[float], unit: str, limit: Callable[[int], float]
) -> Iterator[Measurement]:
    for games, value in zip(SIZES[1:], values[1:], strict=True):
        label = f"{name} at {games:,} games, against {SIZES[0]}"
        yield Measurement(label, value, unit, values[0], limit(games))


def _in_proportion(games: int) -> float:
    return games / SIZES[0]


def _peak_kilobytes(job: Callable[[], object]) -> float:
    """Returns the peak of Python's own allocations during a job."""
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1] / 1000
    finally:
        tracemalloc.stop()
