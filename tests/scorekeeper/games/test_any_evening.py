"""Random evenings. After each action the site agrees with a model, a rebuild and its own export."""

import io
import json

from django.core.management import call_command
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import rules
from rules.game_file import dump_game, read_game
from rules.report import as_json
from scorekeeper.families.actions import create_family
from scorekeeper.games import actions, lineup
from scorekeeper.management import database_command
from scorekeeper.models import Family, Game
from scorekeeper.store.changes import Refused, rebuild_caches
from scorekeeper.store.loading import load_game
from scorekeeper.transfer.family_export import family_json
from tests.scorekeeper.games.model_game import ModelGame
from tests.tables import clear, enter, start

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
BANDS = [{"need": 50}, {"total": 100, "need": 90}, {"total": 200, "need": 120}]
# Few values, so that ties are common.
POINTS = st.sampled_from([100, 100, 100, 0, 200, -100])
PICK = st.integers(0, 59)


def one_of(choices, pick):
    return sorted(choices)[pick % len(choices)]


def caches(game):
    return list(game.sides.values_list("game__state", "total", "won", "contends", "figures"))


def only_if(condition):
    """Offers an action on a game that isn't deleted, if its model meets the condition."""
    return precondition(lambda self: not self.model.deleted and condition(self.model))


def is_open(model):
    return model.standing().round is not None


def is_being_played(model):
    return is_open(model) and model.ended_with is None


class Evening(RuleBasedStateMachine):
    def __init__(self, export_file):
        super().__init__()
        self.export_file = export_file
        self.savepoint = transaction.savepoint()

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    @initialize(
        end=st.sampled_from([{"rounds": 1}, {"rounds": 2}, {"target": 200}]),
        start_at=st.sampled_from(["play-off", "round 2", "the end"]),
    )
    def sit_down(self, end, start_at):
        """Starts with two sides level, since chance alone seldom gets to a play-off."""
        profile = rules.preset("smith-10000").changed({"opening.by_total": BANDS, "end": end})
        self.game = start(create_family(name="Ours"), NAMES[:3], profile)
        self.model = ModelGame(3, **end)
        self.score_the_round([100, 100, 0])
        if start_at != "round 2" and is_open(self.model):
            self.end(leave_out=False)
        if start_at == "play-off":
            self.play_off_or_play_one_more()

    def write(self, number, side, points, whole=True):
        tally = points if whole else {"adjustment": points, "partial": True}
        enter(self.game, number, side, tally)
        self.model.enter(number, side, points, whole)

    def side(self, index):
        return self.game.sides.all()[index]

    @only_if(is_open)
    @rule(points=st.lists(POINTS, min_size=len(NAMES), max_size=len(NAMES)))
    def score_the_round(self, points):
        now = self.model.standing()
        for side in now.players:
            if not self.model.is_counted(now.round, side):
                self.write(now.round, side, points[side])

    @only_if(is_open)
    @rule(pick=PICK, points=POINTS, whole=st.booleans())
    def score_or_part_score_one_side(self, pick, points, whole):
        self.write(self.model.standing().round, one_of(self.model.sides, pick), points, whole)

    @only_if(lambda model: model.points)
    @rule(pick=PICK, points=POINTS)
    def fix(self, pick, points):
        self.write(*one_of(self.model.points, pick), points)

    @only_if(lambda model: model.points)
    @rule(pick=PICK)
    def clear(self, pick):
        slot = one_of(self.model.points, pick)
        clear(self.game, *slot)
        self.model.take_out(*slot)

    @only_if(lambda m: is_being_played(m) and not m.standing().play_off and len(m.sides) < 5)
    @rule()
    def join(self):
        lineup.add_side(game=self.game, names=[NAMES[len(self.model.sides)]])
        self.model.joined.append(self.model.standing().round)

    @only_if(lambda model: is_being_played(model) and len(model.sides) - len(model.left_after) > 2)
    @rule(pick=PICK)
    def drop(self, pick):
        side = one_of(set(self.model.sides) - set(self.model.left_after), pick)
        lineup.drop_side(game=self.game, side=self.side(side))
        self.model.drop(side)

    @only_if(lambda model: model.left_after)
    @rule(pick=PICK)
    def take_back(self, pick):
        side = one_of(self.model.left_after, pick)
        lineup.take_back_side(game=self.game, side=self.side(side))
        self.model.take_back(side)

    @only_if(lambda model: is_open(model) and model.points)
    @rule(leave_out=st.booleans())
    def end(self, leave_out):
        try:
            actions.end_game(game=self.game, drop_unfinished_rounds=leave_out)
        except Refused:
            assert not self.model.end(leave_out)
        else:
            assert self.model.end(leave_out)

    @only_if(lambda model: model.ended_with is not None)
    @rule()
    def carry_on(self):
        actions.resume_game(game=self.game)
        self.model.carry_on()

    @only_if(lambda model: not is_open(model))
    @rule()
    def play_off_or_play_one_more(self):
        actions.play_another_round(game=self.game)
        self.model.deal_another_round()

    @rule()
    def delete_or_bring_back(self):
        (actions.bring_back_game if self.model.deleted else actions.delete_game)(game=self.game)
        self.model.deleted = not self.model.deleted

    @invariant()
    def agrees_with_the_model(self):
        self.game.refresh_from_db()
        scoreboard, now = load_game(self.game).scoreboard, self.model.standing()
        assert (list(scoreboard.totals), list(scoreboard.winners)) == (now.totals, now.winners)
        assert scoreboard.current_round == now.round
        for side in now.players:
            assert scoreboard.next_opening[side] == self.model.opening(side, now.round)
        assert [side.position for side in self.game.sides.filter(won=True)] == now.winners
        counts = Game.objects.finished().filter(pk=self.game.pk).exists()
        assert counts == bool(now.winners and not self.model.deleted)

    @invariant()
    def caches_equal_a_rebuild(self):
        stored = caches(self.game)
        rebuild_caches(self.game.family)
        assert caches(self.game) == stored

    @invariant()
    def export_then_import_changes_nothing(self):
        self.game.refresh_from_db()
        engine_game = load_game(self.game).engine_game
        from_file = read_game(json.dumps(dump_game(engine_game)).encode())
        assert as_json(from_file) == as_json(engine_game)

        exported, stored = "".join(family_json(self.game.family)), caches(self.game)
        self.export_file.write_text(exported, encoding="utf-8")
        with transaction.atomic():
            Family.objects.all().delete()
            call_command("import_games", self.export_file, family="Ours", stdout=io.StringIO())
            imported = Game.objects.get()
            assert ("".join(family_json(imported.family)), caches(imported)) == (exported, stored)
            transaction.set_rollback(True)


def test_any_evening(db, tmp_path, monkeypatch):
    # The test's database is ready, and looking for migrations is most of a small import's time.
    monkeypatch.setattr(database_command, "prepare_database", lambda: None)
    run_state_machine_as_test(
        lambda: Evening(tmp_path / "export.json"),
        settings=settings(max_examples=16, stateful_step_count=15),
    )
