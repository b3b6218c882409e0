"""Stats that carry on from a checkpoint are those that reading every game would give."""

import datetime
import pickle
from contextlib import suppress
from random import Random
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from scorekeeper.games import actions, lineup
from scorekeeper.models import Game, StatsCheckpoint
from scorekeeper.players.actions import merge_players, update_player
from scorekeeper.stats import checkpoints, results, stored
from scorekeeper.stats.checkpoints import CheckpointedStats
from scorekeeper.stats.family_stats import prepare_stats
from scorekeeper.stats.report import as_json
from scorekeeper.stats.results import read_results
from scorekeeper.stats.scope import ALL_TIME, Scope, scope_choices
from scorekeeper.stats.summary import FamilyStats
from scorekeeper.store.changes import Refused, commit_change, lock_game
from scorekeeper.workers.pool import Busy
from tests.scorekeeper.stats.histories import lasting, log, stats_of
from tests.scorekeeper.stats.test_online_games import online
from tests.servers import Visitor, workers_of
from tests.tables import enter, play, start

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


@pytest.fixture(autouse=True)
def _short_steps(monkeypatch):
    monkeypatch.setattr(checkpoints, "RECENT_GAMES", 2)


def everything_in(stats):
    careers = {
        career.player: (
            *(career.history, career.recent, career.highest_rating),
            *(stats.ratings.of(career.player.id), stats.averages(career)),
        )
        for career in stats.careers.values()
    }
    counts = (stats.games_by_day, stats.games_by_place, stats.computer_games)
    return as_json(stats), careers, counts, stats.all_records


def assert_as_if_afresh(family, scope=ALL_TIME):
    afresh = FamilyStats(read_results(scope.narrow(family.games.all())))
    assert everything_in(stats_of(family, **vars(scope))) == everything_in(afresh)


def games_left(family, scope=ALL_TIME):
    return CheckpointedStats(family.pk, scope).games_left


@pytest.fixture
def games(family):
    """Ten games on ten days, of which a checkpoint holds eight."""
    games = [log(family, "Ann/Bo", (100 * n, 450), on=f"2025-01-1{n}") for n in range(10)]
    stats_of(family)
    return games


class History:
    """Random changes to a family's games and players, all through the site's own actions."""

    def __init__(self, family, seed):
        self.family, self.luck = family, Random(seed)
        self.day = datetime.date(2024, 12, 15)
        self.rules = [lasting(1), lasting(1, "smith")]

    def a_game(self):
        return self.luck.choice(self.family.games.order_by("pk"))

    def a_player(self):
        return self.luck.choice(self.family.players.all())

    def a_day(self):
        return self.luck.choice([None, self.day - datetime.timedelta(self.luck.randrange(20))])

    def a_score(self):
        itemised = {"books": {"clean": self.luck.randrange(6)}, "melded": 100}
        return self.luck.choice([itemised, 100 * self.luck.randrange(-3, 30)])

    def log_on(self, day):
        names = self.luck.sample([*NAMES, f"Visitor{self.luck.randrange(9)}"], 4)
        sides = self.luck.choice(["{} {}/{} {}", "{}/{}/{}"]).format(*names)
        scores = [self.a_score() for _ in sides.split("/")]
        by, place = self.luck.choice(self.rules), self.luck.choice(["", "Lake", "lake"])
        log(self.family, sides, scores, on=day and day.isoformat(), by=by, place=place)

    def finish_one(self):
        self.day += datetime.timedelta(self.luck.randrange(3))
        self.log_on(self.day)

    def back_date_one(self):
        self.log_on(self.a_day())

    def correct(self):
        enter(self.a_game(), 1, 0, self.a_score())

    def move(self):
        actions.update_game(game=self.a_game(), played_on=self.a_day(), place="Home", note="")

    def delete(self):
        actions.delete_game(game=self.a_game())

    def abandon(self):
        actions.abandon_game(game=self.a_game())

    def bring_all_back(self):
        for game in self.family.games.exclude(deleted_at=None, declared="ended"):
            actions.bring_back_game(game=game)
            actions.resume_game(game=game, only_if_abandoned=True)

    def erase(self):
        self.a_game().delete()
        self.family.expire_stats()

    def change_rules(self):
        actions.change_rules(game=self.a_game(), profile=self.luck.choice(self.rules))

    def reseat(self):
        game = self.a_game()
        lineup.reseat(game=game, players={game.sides.first().pk: ["Stranger"]})

    def mark_online(self):
        online(self.a_game(), with_computer=self.luck.random() < 0.5)

    def rename(self):
        player = self.a_player()
        update_player(player=player, name=f"{player}a", retired=False, is_occasional=False)

    def mark_occasional(self):
        player = self.a_player()
        marked = not player.is_occasional
        update_player(player=player, name=player.name, retired=False, is_occasional=marked)

    def merge(self):
        players = self.family.players.all()
        for player, into in ((one, other) for one in players.reverse() for other in players):
            with suppress(Refused):
                merge_players(player=player, into=into)
                break


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_carrying_on_always_agrees_with_working_afresh(family, seed):
    history = History(family, seed)
    for _ in range(20):
        history.finish_one()
    changes = [history.finish_one] * 10 + [
        *(history.back_date_one, history.correct, history.move, history.delete, history.abandon),
        *(history.bring_all_back, history.erase, history.change_rules, history.reseat),
        *(history.mark_online, history.rename, history.mark_occasional, history.merge),
    ]
    family.refresh_from_db()
    by_rules = Scope(rules=min(scope_choices(family).rules))
    carried_on = []
    for change in history.luck.sample(changes, len(changes)):
        with suppress(Refused):
            change()
        carried_on.append(games_left(family) < family.games.finished().count())
        for scope in (ALL_TIME, Scope(2024), by_rules, Scope(where="table")):
            assert_as_if_afresh(family, scope)
    assert min(carried_on.count(True), carried_on.count(False)) >= 5


def test_a_new_game_a_new_player_and_a_late_correction_read_only_the_latest(family, games):
    game = play(start(family, ("Ann", "Newcomer"), lasting(1)), (900, 100))
    enter(game, 1, 0, 50)
    actions.play_again(game=game)
    assert games_left(family) == 3
    assert_as_if_afresh(family)


@pytest.mark.slow
def test_the_checkpoint_moves_on_but_never_into_the_last_day(family, games):
    for _ in range(6):
        log(family, "Ann/Bo", (900, 100), on="2025-02-01")
        stats_of(family)
    Game.objects.filter(played_on="2025-02-01").redraw_boards()
    assert games_left(family) == 6
    log(family, "Ann/Bo", (900, 100), on="2025-02-02")
    stats_of(family)
    assert games_left(family) == 2


def test_a_game_that_changes_while_the_stats_are_worked_out_spoils_no_checkpoint(family, games):
    StatsCheckpoint.objects.all().delete()
    listed = CheckpointedStats(family.pk, ALL_TIME)
    slipped_in = log(family, "Cy/Di", (900, 100), on="2020-01-01")
    listed.finish()
    actions.delete_game(game=slipped_in)
    assert_as_if_afresh(family)


def test_a_game_reseated_between_its_seats_and_its_scores_being_read_spoils_none(
    family, games, monkeypatch
):
    def reseat_meanwhile(among):
        seated = line_ups(among)
        game = lock_game(games[0])
        game.seats.filter(player__name="Ann").update(player=family.players.create(name="Cy"))
        commit_change(game)
        return seated

    line_ups = results._line_ups
    StatsCheckpoint.objects.all().delete()
    with monkeypatch.context() as patched:
        patched.setattr(results, "_line_ups", reseat_meanwhile)
        CheckpointedStats(family.pk, ALL_TIME).finish()
    assert_as_if_afresh(family)


def test_a_checkpoint_that_this_site_and_this_code_did_not_make_is_passed_over(
    family, games, settings, monkeypatch
):
    assert games_left(family) == 2
    with monkeypatch.context() as later:
        later.setattr(stored, "_code_version", lambda: "a later release")
        assert games_left(family) == 10
    key, settings.SECRET_KEY = settings.SECRET_KEY, "another site's"
    assert games_left(family) == 10
    settings.SECRET_KEY = key
    StatsCheckpoint.objects.update(pickled=pickle.dumps("damaged"))
    assert games_left(family) == 10


def test_stats_are_shown_when_no_checkpoint_can_be_stored(family, games, monkeypatch, caplog):
    def full(*_, **__):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(StatsCheckpoint.objects, "bulk_create", full)
    actions.delete_game(game=games[0])
    assert stats_of(family).games == 9
    assert "disk is full" in caplog.text


def test_a_long_history_is_worked_out_before_anybody_asks(games, family, monkeypatch):
    StatsCheckpoint.objects.all().delete()
    family.expire_stats()
    prepare_stats()
    assert games_left(family) == 10

    monkeypatch.setattr("scorekeeper.stats.family_stats.MAX_GAMES_WITHOUT_A_WORKER", 9)
    family.expire_stats()
    with monkeypatch.context() as patch:
        patch.setattr("scorekeeper.stats.family_stats.workers_in_use", lambda: True)
        patch.setattr("scorekeeper.stats.family_stats.stats_pool.call", Mock(side_effect=Busy))
        prepare_stats()
    assert games_left(family) == 10
    prepare_stats()
    assert games_left(family) == 2


def test_one_process_carries_on_from_what_anothers_worker_stored(new_install, postgres):
    site = new_install(DATABASE_URL=postgres.url)
    invitation = site.run("demo", "--games", 110).stdout.strip().rpartition("#")[2]
    first = Visitor(site.serve(), invitation)

    def standings(phone):
        assert phone.request(f"{phone.home}stats/") == 200
        return phone.body.partition(b"<main")[2]

    before = standings(first)
    second = Visitor(site.serve(), invitation)
    game = first.start_game("Ann, Bo", rules="partners")
    for side, total in zip(first.sides(game), (900, 100), strict=True):
        assert [first.save(game, number, side, total) for number in range(1, 5)] == [200] * 4
    assert standings(second) == standings(first) != before
    assert b"111 games" in second.body

    # The second needed no worker.
    assert [len(workers_of(server.pid)) for server in site.servers.values()] == [1, 0]
