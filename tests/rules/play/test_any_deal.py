"""Seeded whole rounds under every preset and random house rules, at every size of table."""

import json
from collections import Counter
from random import Random

import pytest

import rules
from rules import play

DEALT = [key for key in rules.preset_keys() if key != "modern"]
HOUSE_RULES = {
    "deal.draw": [[1], [3]],
    "deal.hand": [1, 7, [7, 9, 13]],
    "deal.foot": [1, 5, [0, 9, 11]],
    "table.jokers_per_deck": [0, 4],
    "deal.choose_hand": [True],
    "deal.foot_after": ["hand", "opening", "book"],
    "melds.book_size": [5, 6],
    "melds.least_cards": [2, 4],
    "melds.most_wild": [0, 1],
    "melds.wild_share": ["equal", "half", "any"],
    "melds.naturals_before_wild": [4],
    "melds.wild_free_to_open": [True],
    "melds.no_wild_ranks": [["7", "K"]],
    "melds.all_wild": [True],
    "melds.wild_melds": ["one_kind", "twos"],
    "melds.straights": [True],
    "melds.black_threes": ["like_any_rank", "three_alone", "going_out", "whole_book"],
    "melds.threes_laid": ["once_open"],
    "melds.threes_replaced": [False],
    "melds.clean_book_takes": ["closed", "naturals", "any"],
    "melds.rank_again": ["never", "when_closed", "any_time"],
    "pile.take": ["never", "top", "all"],
    "pile.needs": ["pair", "meld", "pair_or_open_meld"],
    "pile.to_open": ["top_card", "top_meld", "any"],
    "pile.freezes": [True],
    "pile.blocked_by": [[]],
    "pile.first_turn_takes_top": [True],
    "pile.top_finishes_book": [False],
    "pile.barred_discards": [["A", "2", "joker"]],
    "pile.reshuffled": [True],
    "opening.several_melds": [False],
    "opening.wilds_count": [False],
    "opening.whole_hand": [True],
    "opening.over": [True],
    "going_out.quota": [[{}], [{"any": 1}]],
    "going_out.discard": ["required", "never"],
    "going_out.ask_partner": [True],
    "going_out.partner_in_foot": [True],
    "going_out.needs_foot": [False],
    "going_out.floating": [True],
    "going_out.barred_last_discards": [["black3", "K"]],
}


def house_rules(dice):
    profile = rules.preset(dice.choice(DEALT))
    for name in dice.sample(sorted(HOUSE_RULES), 12):
        try:
            profile = profile.changed({name: dice.choice(HOUSE_RULES[name])})
        except rules.RulesError:
            continue
    return profile


def seating(players, dice):
    sides = dice.choice([n for n in range(2, players + 1) if players % n == 0])
    return [list(range(side, players, sides)) for side in range(sides)]


def cards_in(position):
    """Counts every card, with the red threes as one kind since laid ones lose their suit."""
    melds = [meld for side in position["melds"] for meld in side]
    stacks = [*position["hands"], *position["knees"], *position["feet"], *melds]
    cards = [card for stack in [*stacks, position["pile"], position["stock"]] for card in stack]
    return Counter(c.replace("3d", "3h") for c in cards + ["3h"] * sum(position["red_threes"]))


def with_hidden_cards_moved(position, seat, dice):
    moved = json.loads(json.dumps(position))
    hidden = [*moved["hands"], *moved["knees"], *moved["feet"], moved["stock"]]
    places = [(stack, index) for stack in hidden for index in range(len(stack))]
    hand, foot = moved["hands"][seat], moved["feet"][seat]
    if seat in moved["choosing"]:
        places = [(s, i) for s, i in places if not ((s is hand or s is foot) and i == len(s) - 1)]
    else:
        places = [(stack, index) for stack, index in places if stack is not hand]
    cards = [stack[index] for stack, index in places]
    for (stack, index), card in zip(places, dice.sample(cards, len(cards)), strict=True):
        stack[index] = card
    return play.load(moved | {"secret": "another"})


def stray_move(view, dice):
    """Makes up a move from the hand's own cards, which is legal only now and then."""
    hand = [str(card) for card in view.hand] or ["4c"]
    rank = dice.choice(hand)[:-1]
    alike = [card for card in hand if card[:-1] in (rank, "2", "joke")]
    cards = " ".join(dice.sample(alike, dice.randint(0, len(alike))))
    onto = dice.choice(["", f"@{dice.randint(0, len(view.melds))}"])
    out = dice.choice(["", "", "", " out"])
    laying = [f"{verb} {onto} {cards}{out}" for verb in ("meld", "meld", "meld", "take")]
    others = ["top", "ask", "yes", "no", "pass", "choose 2", f"discard {dice.choice(hand)}{out}"]
    return dice.choice([*laying, dice.choice(others)])


def play_out(profile, players, dice, round_number=None):
    sides, round_number = seating(players, dice), round_number or dice.randint(1, 4)
    deal = play.deal(profile, sides, round_number, seed=dice.random())
    one_deck = {f"{r}{s}": 1 for r in [*"23456789JQKA", "10"] for s in "hdcs"}
    one_deck |= {"joker": profile.table.jokers_per_deck, "3h": 2, "3d": 0}
    decks = Counter({card: n * profile.table.decks(players) for card, n in one_deck.items()})
    for _ in range(3000):
        position = deal.as_dict()
        assert cards_in(position) == decks
        if deal.turn is None:
            break
        view = deal.view(deal.turn)
        level = dice.choice(play.LEVELS)
        advice = play.suggest(view, level, seed=1)
        assert advice.reason.endswith(".")
        if dice.random() < 0.05:
            saved = play.load(json.loads(json.dumps(position)))
            assert saved.as_dict() == position
            assert play.suggest(saved.view(deal.turn), level, seed=1) == advice
            seat = dice.randrange(players)
            moved = with_hidden_cards_moved(position, seat, dice)
            assert moved.view(seat).as_dict() == deal.view(seat).as_dict()
        try:
            played = deal.push(stray_move(view, dice))
        except play.IllegalMove:
            assert deal.as_dict() == position
            played = deal.push(str(advice.move))
        assert play.narrate(played, "Ann").startswith("Ann ")
    assert deal.turn is None
    assert play.load(position).tallies() == deal.tallies()
    for tally in deal.tallies():
        assert rules.score(profile, tally).lines or not tally.went_out
    return deal


@pytest.mark.parametrize("key", DEALT)
def test_every_preset_plays_to_the_end(key):
    dice = Random(key)
    for players in (4, dice.choice([2, 3]), dice.randint(5, 8)):
        play_out(rules.preset(key), players, dice)


@pytest.mark.parametrize("seed", range(25))
def test_any_house_rules_play_to_the_end(seed):
    dice = Random(seed)
    play_out(house_rules(dice), dice.randint(2, 6), dice)
