"""Over whole games, a change that the phone makes by itself comes to what the site's does."""

import contextlib
import datetime
from random import Random

import pytest

import rules
from scorekeeper.games import actions, lineup
from scorekeeper.models import Game
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import load_game
from tests.drawn import board_of, json_in
from tests.tables import clear, enter, start, words_of
from tests.twin.phone import ask
from tests.twin.random_games import random_profile, random_tally

NAMES = ["Ann", "<b>Bo</b>", "Cy O'Neil", "Di", "Émile", 'Flo "F"', "Gus", "Hal"]
DECLARATIONS = {
    "end": actions.end_game,
    "another_round": actions.play_another_round,
    "abandon": actions.abandon_game,
    "resume": actions.resume_game,
}
# Each must turn up, or the games have missed that part of the board.
SIGHTS = [
    *("Leads by", "Tied for the lead", " to go", " behind", "Still counting", "Books in", "Check"),
    *("Only one side can go out", "share the win", "settles the tie", "Sits this round out"),
    *("Left after round", "is still missing", "Score missing", "Abandoned game", "nobody went out"),
    *("so the totals leave out", "sides-down", "in-words", "Exact cut", "is left out until"),
]


def random_table(random, family):
    if random.random() < 0.5:
        profile = rules.preset(random.choice(["smith", "partners", "straights", "canasta"]))
    else:
        settings = {
            "deal.first_turn_moves": random.random() < 0.7,
            "going_out.nobody_out_allowed": random.random() < 0.5,
            "going_out.quota": [{"any": random.randint(0, 2)}],
        }
        profile = random_profile(random).changed(settings)
    size, count = random.choice([(1, 2), (2, 2), (1, 3), (2, 3), (1, 5)])
    game = start(family, [tuple(NAMES[n * size : (n + 1) * size]) for n in range(count)], profile)
    Game.objects.filter(pk=game.pk).update(
        played_on=datetime.date(2026, random.randint(1, 12), random.randint(1, 28)),
        place=random.choice(["", "Ann & Bo's"]),
        note=random.choice(["", "<i>Rain</i>\nall day"]),
        first_seat=random.randrange(count),
    )
    game.refresh_from_db()
    return game


def random_change(random, game, close):
    """Changes the game on the server. Returns the same change for the phone, and any refusal."""
    loaded, dice = load_game(game), random.random()
    tied = len(loaded.scoreboard.winners) > 1
    if dice < 0.08 or (dice < 0.6 and not game.is_open):
        kinds = ["end", "end", "end", "abandon"] if game.is_open else ["resume", "another_round"]
        change = {"type": "another_round" if tied else random.choice(kinds), "drop": dice < 0.05}
        options = {"drop_unfinished_rounds": change["drop"]} if change["type"] == "end" else {}
        try:
            DECLARATIONS[change["type"]](game=game, **options)
        except Refused as refusal:
            return change, str(refusal)
        return change, None
    if dice < 0.14:
        with contextlib.suppress(Refused):
            if dice < 0.12:
                lineup.drop_side(game=game, side=random.choice(loaded.sides))
            else:
                lineup.add_sides(game=game, sides=[[random.choice(NAMES[6:])]])
        return None, None
    number = loaded.scoreboard.current_round
    if dice < 0.25 or not (number and loaded.waiting(number)):
        number, side = random.randint(1, max(loaded.last_round, 1)), random.choice(loaded.sides)
    else:
        side = random.choice(loaded.waiting(number))
    clears = dice < 0.17 or (game.declared == "ended" and dice > 0.8)
    tally = None if clears else random_tally(random, game.profile, close).as_dict()
    if tally is None:
        clear(game, number, loaded.sides.index(side))
    else:
        enter(game, number, loaded.sides.index(side), tally)
    return {"type": "save", "round": number, "side": side.pk, "tally": tally}, None


def assert_agrees_with_the_engine(board, game):
    loaded, said = load_game(game), words_of(board)
    number = loaded.scoreboard.current_round
    assert ("Send to the family" in said) == (game.state == "finished")
    if game.is_open and number and not loaded.awaits_cleared_score:
        assert f"{loaded.starter(number)} starts" in said
    for side, total in zip(loaded.sides, loaded.scoreboard.totals, strict=True):
        if not loaded.never_played(side):
            card = board.split(f'data-side="{side.pk}"')[1].split("</section>")[0]
            assert words_of(card).endswith(f" {total:,}".replace("-", "−"))


@pytest.mark.slow
def test_the_phones_own_changes_give_the_board_that_the_sites_do(family, member):
    runs, seen = [], set()
    for random in map(Random, range(24)):
        game, close = random_table(random, family), random.random() < 0.6
        links, steps = json_in(member.get(game.get_absolute_url()).text, "links"), []
        for number in range(24):
            change, refusal = random_change(random, game, close) if number else (None, None)
            game.refresh_from_db()
            state = member.get(f"{game.get_absolute_url()}poll/").json()
            board = board_of(state, links)
            assert_agrees_with_the_engine(board, game)
            seen |= {sight for sight in SIGHTS if sight in board}
            steps.append((change, refusal, state, board))
        runs.append((links, steps))
    assert seen == set(SIGHTS)

    # The phone starts afresh from the site's record only after a change that it can't make.
    calls = [["changeInTurn", [[step[0], step[2]["game"]] for step in steps]] for _, steps in runs]
    for (links, steps), answers in zip(runs, ask(calls), strict=True):
        for (_, refusal, state, board), (record, said) in zip(steps, answers, strict=True):
            assert (board_of(state | {"game": record}, links), said) == (board, refusal)
