import datetime

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

import rules
from scorekeeper.games.actions import change_rules
from scorekeeper.models import Game, Side
from scorekeeper.store.loading import load_game
from tests.tables import enter, play, post_entry, scoreboard, start, text_of


def test_the_board_in_round_three(game, board):
    said = board(play(game, [1865, 2415], [{"base": 2000, "count": 450}, 1290]))
    assert "Round 3 of 4 Bo starts" in said
    assert "Ann & Bo 4,315 Needs 120 to open Leads by 610 Cy & Di 3,705 Needs 120 to open" in said
    assert "To go out: 2 clean books and 2 dirty books" in said
    assert "Round 2 · open with 90 Ann & Bo 2,450 base 2,000, count 450" in said
    assert "behind" not in said
    assert "Needs 150 to open 610 behind" in board(play(game, [0, 0]))


def test_near_the_target_each_side_has_its_own_opening_and_distance(family, board):
    game = play(start(family, ("Ann", "Bo"), "smith-10000"), [2000, 500])
    assert "to go" not in board(game)
    said = board(play(game, [2500, 500], [2500, 500]))
    assert "Ann 7,000 Needs 150 to open 3,000 to go" in said
    assert "Bo 1,500 Needs 90 to open 8,500 to go" in said


def test_nobody_leads_while_a_side_is_still_counting(game, board):
    said = board(play(game, [500, None]))
    assert "Cy & Di 0 Needs 50 to open Still counting" in said
    assert "Leads" not in said


def test_a_tie_names_both_and_may_be_played_off(game, board, press):
    assert "A tie: Ann & Bo and Cy & Di share the win" in board(play(game, *[[100, 100]] * 4))
    assert [side.won for side in game.sides.all()] == [True, True]
    press("another_round", game)
    assert "Round 5 Ann starts" in press("another_round", game)
    enter(game, 5, 0, 0)
    enter(game, 5, 1, 50)
    assert "Cy & Di win by 50" in board(game)


def test_fixing_round_one_after_round_four_changes_the_winner(game, member, board):
    play(game, [1000, 500], [10, 20], [30, 40], [50, 60])
    stamp = Game.objects.get().family.stats_stamp
    post_entry(member, game, {"kind": "total", "total": "100", "version": 1})
    assert "Cy & Di win by 430" in board(game)
    assert [(side.total, side.won) for side in game.sides.all()] == [(190, False), (620, True)]
    assert Game.objects.get().family.stats_stamp != stamp


def test_ending_early_leaves_out_a_half_counted_round(game, press):
    assert "nobody can win" in press("end", game)
    play(game, [100, 200], [900, None])
    assert "Cy & Di win by 100" in press("end", game, drop="on")
    assert "Round 2 of 4 Cy starts Invite Print Options Ann & Bo 1,000" in press("resume", game)


def test_a_missing_score_is_offered_before_the_next_round(game, board):
    said = board(play(game, [100, None], [5, 5]))
    assert "Round 3 of 4" in said
    assert "Score round 1" in said


def test_a_game_cannot_end_while_two_claim_to_have_gone_out(game, press):
    play(game, [{"total": 5, "went_out": True}] * 2)
    assert "First settle which side went out in round 1" in press("end", game)
    assert game.state == "playing"


def test_abandon_delete_and_bring_back(game, press, member, guest):
    play(game, [100, 200])
    assert "nobody won" in press("abandon", game)
    assert "Round 2 of 4" in press("resume", game)
    assert "This game was deleted" in press("delete", game)
    assert "Ann & Bo" not in text_of(member.get(game.family.get_absolute_url()))
    assert "Ann & Bo 100" in text_of(member.get(reverse("games:deleted", args=[game.family_id])))
    assert guest.get(game.get_absolute_url()).status_code == 404
    assert "Cy & Di 200" in press("bring_back", game)


def test_swapping_a_partner_loses_no_score(game, press):
    one, two = (side.pk for side in play(game, [100, 200]).sides.all())
    seats = {f"side{one}-1": "Ann", f"side{one}-2": "Di", f"side{two}-1": "Cy", "starter": "Cy"}
    assert "can't sit twice" in press("table", game, **seats, **{f"side{two}-2": "di"})
    said = press("table", game, **seats, **{f"side{two}-2": "Ed"})
    assert "Ann & Di 100" in said
    assert "Cy & Ed 200" in said
    assert "Round 2 of 4 Di starts" in said


def test_a_side_joins_late_and_another_drops_out(game, press):
    play(game, [9000, 200])
    assert "needs two sides" in press("drop_side", game, game.sides.first().pk)
    press("table", game, names="Ed")
    assert "Left after round 1" in press("drop_side", game, game.sides.first().pk)
    play(game, *[[None, 10, 100]] * 3)
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((9000, 230, 300), (2,))


def test_an_odd_date_is_asked_about(game, press):
    assert "is still to come. Is it right?" in press("details", game, played_on="2560-01-01")
    assert game.played_on.year != 2560
    press("details", game, played_on="2560-01-01", date_is_right="on")
    assert game.played_on.year == 2560
    press("details", game, played_on="2020-03-04", place="The lake")
    assert (game.played_on, game.place) == (datetime.date(2020, 3, 4), "The lake")


def test_games_of_one_day_keep_their_order(family):
    games = [start(family) for _ in range(3)]
    assert list(family.games.newest_first()) == games[::-1]


def test_a_change_of_rules_scores_the_game_again(game):
    play(game, [{"books": {"clean": 1}, "bonuses": {"red_three": 1}, "melded": {"A,2": 7}}, 0])
    change_rules(game=game, profile=rules.preset("simpson").changed({"cards.laid.2": 50}))
    assert scoreboard(game).totals == (300 + 140, 0)
    assert [entry.score_when_saved.total for entry in game.entries.order_by("pk")] == [740, 0, 440]


def test_names_stay_text(family, member):
    names = ("<b>", "O'Neil", "Łucja", "李", "🂡", "=1+1", "</script>")
    game = play(start(family, names), range(0, 35, 5))
    for name in ("board", "table"):
        page = member.get(reverse(f"games:{name}", args=[game.pk]))
        assert all(player in text_of(page) for player in names)
        assert b" <b><" not in page.content
    assert load_game(game).names == list(names)


def test_forty_rounds_take_as_many_queries_as_four(family, member):
    def queries(rounds):
        game = play(start(family, profile="straights"), *[[5, 10]] * rounds)
        with CaptureQueriesContext(connection) as made:
            member.get(game.get_absolute_url())
            post_entry(member, game, {"kind": "total", "total": "5"}, rounds + 1)
        return len(made)

    assert queries(40) == queries(4)


def test_totals_can_be_rebuilt(game):
    play(game, *[[100, 200]] * 4)
    Side.objects.update(total=0, won=False, figures=[])
    Game.objects.update(state="playing")
    call_command("rebuild_totals")
    assert Game.objects.get().state == "finished"
    assert list(Side.objects.values_list("total", "won")) == [(400, False), (800, True)]
