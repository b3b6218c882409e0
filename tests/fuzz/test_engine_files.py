"""Game files, rules files and positions: each is refused clearly, or can be put to use."""

import json
from contextlib import suppress

import pytest
import tomli_w

import rules
from rules import play
from rules.compare import compare
from rules.game_file import dump_game, read_game
from rules.reference import at_a_glance, reference
from rules.report import as_json, as_table
from rules.rule_file import read_rules, write_rules
from tests.fuzz.damage import altered, as_bytes, junk, mistyped, read_or_refused
from tests.rules.play.test_any_deal import DEALT, cards_in, house_rules, seating
from tests.rules.test_examples import CASES

JSON_WORDS = ('{"rules":', '"sides":', "[[", "null", "NaN", "-Infinity", '"\\ud800"', "```")
TOML_WORDS = ("[[books]]\n", "[end]\n", "name = ", '"""', "true", "inf", "1979-05-27", "\\ud800")


def check_game_file(content):
    if game := read_or_refused(read_game, content, rules.RulesError):
        result = as_json(game)
        assert as_table(game).encode()
        assert as_json(read_game(json.dumps(dump_game(game)).encode())) == result


def test_game_files(dice):
    games = [case["game"] for case in CASES.values()]
    for _ in range(150):
        game = dice.choice(games)
        side = {"first_round": 1, "last_round": 2, "ended_with": [1]}
        fuller = game | {"date": "2024-11-28", "status": "ended", "play_off_from": 2}
        fuller["sides"] = [side | each for each in game["sides"]]
        for data in (game, fuller, game | {"rules": rules.preset(game["rules"]).as_dict()}):
            check_game_file(json.dumps(altered(dice, data)).encode())
        check_game_file(as_bytes(mistyped(dice, json.dumps(game), JSON_WORDS)))
        check_game_file(as_bytes(junk(dice, JSON_WORDS)))
        check_game_file(dice.randbytes(dice.randrange(40)))


def play_on(deal, dice, moves):
    """The computer has a legal move for each turn, and no card comes or goes."""
    cards = cards_in(deal.as_dict())
    for _ in range(moves):
        if deal.turn is not None:
            advice = play.suggest(deal.view(deal.turn), dice.choice(play.LEVELS), seed=1)
            assert play.narrate(deal.push(advice.move), "Ann")
    assert cards_in(deal.as_dict()) == cards
    for tally in deal.tallies():
        rules.score(deal.table.profile, tally, deal.table.round_number)


def check_rules_file(content, dice):
    if profile := read_or_refused(read_rules, content, rules.RulesError):
        assert read_rules(write_rules(profile).encode()) == profile
        assert reference(profile) and at_a_glance(profile)
        compare(profile, rules.preset("partners"))
        books = {kind.key: 1 for kind in profile.books}
        bonuses = {kind.key: 2 for kind in profile.bonuses}
        rules.score(profile, rules.Tally(books=books, bonuses=bonuses, went_out=True), 5)
        with suppress(play.CannotDeal):
            play_on(play.deal(profile, [[0, 2], [1, 3]], seed=1), dice, 6)


def test_rules_files(dice):
    for _ in range(100):
        profile = rules.preset(dice.choice(rules.preset_keys()))
        changed = altered(dice, profile.as_dict())
        # TOML has no null.
        if "null" not in json.dumps(changed):
            check_rules_file(as_bytes(tomli_w.dumps(changed)), dice)
        check_rules_file(as_bytes(mistyped(dice, write_rules(profile), TOML_WORDS)), dice)
        check_rules_file(as_bytes(junk(dice, TOML_WORDS)), dice)
        check_rules_file(dice.randbytes(dice.randrange(40)), dice)


def deal_under_way(dice):
    profile = dice.choice((house_rules(dice), rules.preset(dice.choice(DEALT))))
    deal = play.deal(profile, seating(dice.randint(2, 4), dice), seed=dice.random())
    play_on(deal, dice, dice.choice((0, 10, 60)))
    return deal


def check_position(data, dice):
    if deal := read_or_refused(play.load, data, rules.RulesError):
        saved = json.loads(json.dumps(deal.as_dict()))
        assert play.load(saved).as_dict() == saved
        play_on(deal, dice, 4)


def test_positions(dice):
    for _ in range(5):
        position = deal_under_way(dice).as_dict()
        profile = position.pop("rules")
        for _ in range(40):
            changed = altered(dice, position, ("joker", "3h", "2c", ["3d"], ["joker"] * 8))
            check_position(changed | {"rules": profile}, dice)


@pytest.mark.parametrize("data", [None, 5, "x", [], {}, {"rules": None}, {"rules": ["x"]}])
def test_what_is_no_position(data):
    assert read_or_refused(play.load, data, rules.RulesError) is None


def test_mistyped_moves_in_a_deal(dice):
    deal = deal_under_way(dice)
    cards = cards_in(deal.as_dict())
    for _ in range(60):
        if deal.turn is None:
            break
        before, view = deal.as_dict(), deal.view(deal.turn)
        good, words = play.suggest(view).move, [f" {card} " for card in view.hand]
        tries = (mistyped(dice, str(good), [*words, ",", " @0 ", " out"]) for _ in range(10))
        if not any(read_or_refused(deal.push, typed, play.IllegalMove) for typed in tries):
            assert deal.as_dict() == before
            deal.push(good)
        assert cards_in(deal.as_dict()) == cards
