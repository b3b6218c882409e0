"""The phone scores a game just as the server does, down to each line's words."""

from collections import Counter
from dataclasses import fields, replace
from random import Random

import pytest

import rules
from rules.game_file import load_game
from rules.report import as_json
from tests.rules.reference.test_every_setting import SETTINGS, variations
from tests.rules.test_examples import CASES
from tests.twin.phone import ask, assert_same, game_file, plain, scoreboard_case
from tests.twin.random_games import random_game, random_profile

# What the phone's engine reads. random_games.py must vary each of these.
SCORING = """
    cards.laid cards.caught cards.table_scores
    books.key books.name books.plural books.points
    bonuses.key bonuses.name bonuses.plural bonuses.points bonuses.once_per
    bonuses.steps.count bonuses.steps.points
    bonuses.negative_unless.has bonuses.negative_unless.count bonuses.negative_unless.book
    bonuses.nothing_unless.has bonuses.nothing_unless.count bonuses.nothing_unless.book
    cards.negative_unless.has cards.negative_unless.count cards.negative_unless.book
    cards.nothing_unless.has cards.nothing_unless.count cards.nothing_unless.book
    bonuses.replaces_score
    opening.by_round opening.by_total.total opening.by_total.need opening.over
    going_out.points going_out.leftovers_charged end.rounds end.target end.ties
"""
# These bear only on play, words and warnings. So does all of a table that is named alone.
NOT_SCORING = """
    format name credit assumed earlier_going_out own_page table deal melds pile written
    books.common books.note books.made_of books.rank books.counts_as books.top_card
    bonuses.common bonuses.note bonuses.at_deal bonuses.needs_going_out bonuses.waives_opening
    books.wild_mix books.least_jokers bonuses.counts
    going_out.needs_foot going_out.barred_last_discards opening.least_of_a_rank
    opening.wilds_count opening.whole_hand going_out.floating
    opening.several_melds going_out.quota.books going_out.quota.any going_out.discard
    going_out.ask_partner going_out.partner_in_foot going_out.nobody_out_allowed
"""


def random_games(count):
    return [random_game(random, random_profile(random)) for random in map(Random, range(count))]


def printed(game):
    return {key: value for key, value in as_json(game).items() if key != "warnings"}


def test_every_presets_examples_as_they_are_written():
    games = [(case["game"], load_game(case["game"])) for case in CASES.values()]
    assert_same(
        [
            *(scoreboard_case(game) for _, game in games),
            *(
                (["scoreGame", written | {"rules": game.profile.as_dict()}], printed(game))
                for written, game in games
            ),
        ]
    )


@pytest.mark.slow
def test_random_games_under_random_rules():
    games = random_games(1200)
    cases = [scoreboard_case(game) for game in games]
    assert_same([*cases, *((["scoreGame", game_file(g)], printed(g)) for g in games[:200])])

    seen = Counter()
    for game, (_, board) in zip(games, cases, strict=True):
        play_offs = [round_ for round_ in board["rounds"] if round_["play_off"]]
        met = {
            "a win": len(board["winners"]) == 1,
            "a shared win": len(board["winners"]) > 1,
            "a play-off": play_offs,
            "a second play-off": len(play_offs) > 1,
            "a disputed play-off": any(len(round_["went_out"]) > 1 for round_ in play_offs),
            "an ended game that waits": game.status == "ended" and not board["finished"],
            "a side that can't win": board["finished"]
            and len(board["contenders"]) < len(game.sides),
        }
        seen.update({name: int(bool(happened)) for name, happened in met.items()})
    assert min(seen.values()) >= 5, seen


def test_the_random_games_use_every_field_of_a_game():
    files = [game_file(game) for game in random_games(100)]
    tallies = [tally for file in files for round_ in file["rounds"] for tally in round_ if tally]
    assert set().union(*tallies) == rules.Tally.model_fields.keys()
    sides = [side for file in files for side in file["sides"]]
    assert set().union(*sides) == {field.name for field in fields(rules.Side)}
    in_a_file = {field.name for field in fields(rules.Game)} - {"profile", "date"}
    assert set().union(*files) == in_a_file | {"format", "rules"}


def test_a_new_setting_must_be_listed_as_scoring_or_not():
    listed = {*SCORING.split(), *NOT_SCORING.split()}
    assert not [name for name in SETTINGS if not {name, name.partition(".")[0]} & listed]


def test_the_random_rules_vary_every_setting_that_scores():
    def values(data, path):
        if isinstance(data, list) and path:
            return [value for item in data for value in values(item, path)]
        return values(data[path[0]], path[1:]) if path and data else [repr(data)]

    profiles = [random_profile(Random(seed)).model_dump(mode="json") for seed in range(30)]
    for setting in SCORING.split():
        assert len(set(values(profiles, setting.split("."))) - {"None"}) > 1, setting


def test_no_other_setting_changes_a_score():
    for setting in sorted(SETTINGS.keys() - SCORING.split() - {"format"}):
        base, *others = variations(setting)
        for game in (random_game(Random(seed), base) for seed in range(6)):
            board = plain(rules.score_game(game))
            for other in others:
                assert plain(rules.score_game(replace(game, profile=other))) == board, setting


def test_the_most_of_a_bonus_that_a_side_can_have():
    bonuses = [bonus for seed in range(10) for bonus in random_profile(Random(seed)).bonuses]
    assert_same(
        (["mostFor", bonus.model_dump(mode="json", exclude_none=True), size], bonus.most_for(size))
        for bonus in bonuses
        for size in (1, 2, 3)
    )


def test_what_the_rules_lack_is_refused_and_never_scored_as_nothing():
    game = game_file(rules.Game(rules.preset("partners"), [rules.Side(("A",)), rules.Side(("B",))]))
    tallies = [{"books": {"grand": 1}}, {"melded": {"4-K": 2}}, {"melded": {"3": 2}}, {"out": True}]
    for answer in ask([["scoreGame", game | {"rounds": [[tally, None]]}] for tally in tallies]):
        assert answer["crashed"].startswith("RangeError")
