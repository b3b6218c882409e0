import pytest

from scorekeeper.models import Game
from scorekeeper.store.loading import load_game
from scorekeeper.transfer.game_text import game_text
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import play, start, text_of

pytestmark = pytest.mark.usefixtures("only_dejavu")
# 1,000 + 900 + 100 and 485 − 35: 2,450.
OUT = {"books": {"clean": 2, "dirty": 3}, "melded": 485, "leftover": 35, "went_out": True}
# 500 − 100 and 310 − 120, then 50 off: 540.
CAUGHT = {
    "books": {"clean": 1},
    "bonuses": {"red_three_caught": 1},
    "melded": 310,
    "leftover": 120,
    "adjustment": -50,
    "note": "<i>Misdeal</i>",
}


def record(client, game, **query):
    return fetch(client, f"/games/{game.pk}/record.pdf", **query)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_finished_game_has_every_line_the_winner_and_the_chart(member, game, paper):
    play(game, [OUT, CAUGHT], [CAUGHT, OUT], [{"base": -300, "count": 355}, 1980], [OUT, 0])
    sheet = record(member, game, paper=paper)
    assert len(sheet.pages) == 1
    for words in (
        "Ann & Bo win",
        "Ann & Bo · Winner 5,495 Cy & Di 4,970",
        "Start 1 2 3 4",
        "Clean books × 500 (2) 1,000 (1) 500 (2) 1,000",
        "Red threes caught × −100 (1) −100",
        "Base 2,000 400 −300 2,000",
        "Left in hand and foot − −35 −120 −35",
        "Count 450 190 355 450 Adjustment −50",
        "Round score 2,450 540 55 2,450 Running total 2,450 2,990 3,045 5,495",
        "Round score 540 2,450 1,980 0 Running total 540 2,990 4,970 4,970",
        "Round 1, Cy & Di: <i>Misdeal</i>",
    ):
        assert sheet.has(words)
    assert "Red threes laid" not in sheet.text
    assert sheet.has("Ann & Bo Cy & Di")
    assert sheet.smallest_type >= 11


def test_a_tie_names_both(member, game):
    sheet = record(member, play(game, *[[100, 100]] * 4))
    assert sheet.has("A tie: Ann & Bo and Cy & Di share the win")
    assert sheet.text.count("Winner") == 2


def test_a_game_under_way_leaves_the_rest_blank(member, game):
    play(game, [OUT, 300], [{"books": {"clean": 3}, "partial": True}, None])
    sheet = record(member, game)
    for words in (
        "Round 4 open with 150",
        "Clean books × 500 (2) 1,000 (3) 1,500",
        "Red threes laid × 100",
        "Round score 2,450 Running total 2,450 Cy & Di",
        "Jokers = 50",
    ):
        assert sheet.has(words)
    assert "Winner" not in sheet.text
    assert len(sheet.pages) == 1
    assert sheet.heights_of("Round score")[0] - sheet.heights_of("Running total")[0] >= 8


def test_no_running_total_passes_over_a_missing_round(member, game):
    sheet = record(member, play(game, [100, None], [200, 400]))
    assert sheet.has("Round score 100 200 Running total 100 300")
    assert sheet.has("Round score 400 Running total Cards")


def test_a_game_to_a_target_has_each_sides_opening_and_spare_rounds(member, family):
    sheet = record(member, play(start(family, profile="canasta"), [1600, -20]))
    assert sheet.has("Ann & Bo Cy & Di Round 1 2 3 4 1 2 3 4 Open with 50 90 50 15 Natural")


def test_rounds_that_a_side_sat_out_are_struck(member, family):
    game = play(start(family, ["Ann", "Bo", "Cy"]), [10, 20, 30])
    game.sides.filter(position=2).update(last_round=1)
    assert record(member, game).has("Running total 30 – – –")


def test_the_totals_say_who_joined_or_left(member, family):
    game = start(family, ["Ann", "Bo", "Cy"])
    game.sides.filter(position=1).update(first_round=2)
    game.sides.filter(position=2).update(last_round=1)
    sheet = record(member, play(game, [10, None, 900], *[[10, 20, None]] * 3))
    assert sheet.has("Cy (left after round 1) 900 Bo (joined in round 2) · Winner 60 Ann 40")


def test_a_side_that_left_before_it_scored_is_on_no_paper(member, family):
    game = start(family, ["Ann", "Zelda", "Cy"])
    game.sides.filter(position=1).update(last_round=0)
    for rounds, total in ((1, 20), (3, 80)):
        play(game, *[[10, None, 20]] * rounds)
        sheet, text = record(member, game), game_text(load_game(game))
        assert "Zelda" not in sheet.text + text
        assert sheet.has("Cy Round 1")
        assert f"Cy: {total}" in text
    assert "Zelda" not in text_of(member.get(f"/games/{game.pk}/rules/print/"))


def test_a_game_of_unknown_rules_claims_no_values(member, game):
    play(game, *[[100, 50]] * 4)
    Game.objects.filter(pk=game.pk).update(rules=None)
    sheet = record(member, game)
    assert sheet.has("Running total 100 200 300 400")
    assert "Rules not known" in sheet.text
    assert "open" not in sheet.text


def test_final_totals_alone_make_no_round(member, game):
    play(game, [9000, 8000])
    Game.objects.filter(pk=game.pk).update(totals_only=True, declared="ended", state="finished")
    sheet = record(member, game)
    assert sheet.has("Ann & Bo · Winner 9,000")
    assert "Round" not in sheet.text


def test_an_abandoned_game_with_no_scores_prints(member, game):
    Game.objects.filter(pk=game.pk).update(declared="abandoned", state="abandoned")
    assert record(member, game).text.startswith("Abandoned game")


def test_a_long_game_keeps_its_big_figures_whole(member, family):
    game = play(start(family, ["W" * 40, "Łucja"], "straights"), *[[-11234, -1500]] * 10)
    words = record(member, game).text.split()
    assert all(f"−{11234 * number:,}" in words for number in range(1, 11))


def test_a_corrected_score_is_not_served_from_the_cache(member, game):
    assert "1,234" not in record(member, game).text
    assert "1,234" in record(member, play(game, [1234, 5])).text


def test_kinds_that_share_a_row_are_added_up_in_it(member, family):
    first = {"books": {"aces": 1, "twos": 1}, "bonuses": {"held_pure": 1}, "melded": 280}
    game = play(start(family, profile="modern"), [first, {"bonuses": {"run_hand": 1}}])
    sheet = record(member, game)
    assert len(sheet.pages) == 1
    for words in ("Other books 5,500", "Penalties −1,500", "Special hand 3,000"):
        assert sheet.has(words)
