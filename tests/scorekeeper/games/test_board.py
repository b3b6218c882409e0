import datetime
import html
import re

from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

import rules
from scorekeeper.games.actions import change_rules
from scorekeeper.models import Game, Side
from scorekeeper.store.loading import load_game
from tests.drawn import with_board
from tests.tables import enter, play, post_entry, scoreboard, start, text_of


def test_the_board_in_round_three(game, board):
    said = board(play(game, [1865, 2415], [{"base": 2000, "count": 450}, 1290]))
    assert "Round 3 of 4" in said
    assert "Open with 120 Bo starts Out with 2 clean books and 2 dirty books" in said
    assert "Ann & Bo Leads by 610 4,315 Cy & Di 3,705" in said
    assert (
        "Round Ann & Bo Cy & Di 1 open 50 1,865 2,415 2 open 90 2,450 base 2,000, count 450" in said
    )
    assert "behind" not in said
    assert "Cy & Di 610 behind 3,705" in board(play(game, [0, 0]))


def test_the_board_says_a_deal_that_changes_and_decks_with_unusual_jokers(game, board):
    changes = {"deal.hand": [11, 13, 15], "deal.foot": [0, 9], "table.jokers_per_deck": 0}
    change_rules(game=game, profile=game.profile.changed(changes))
    game.refresh_from_db()
    said = board(game)
    assert "Deal 11 in the hand. Out with" in said and "Use 5 decks (no jokers)." in said
    assert "Deal 15 in the hand, 9 in the foot. Out with" in board(play(game, [0, 0], [0, 0]))


def test_near_the_target_each_side_has_its_own_opening_and_distance(family, board):
    game = play(start(family, ("Ann", "Bo"), "smith-10000"), [2000, 500])
    assert "to go" not in board(game)
    said = board(play(game, [2500, 500], [2500, 500]))
    assert "Ann Open with 150 Leads by 5,500 3,000 to go 7,000" in said
    assert "Bo Open with 90 8,500 to go 1,500" in said


def test_nobody_leads_while_a_side_is_still_counting(game, board):
    said = board(play(game, [500, None]))
    assert "Cy & Di Still counting 0" in said
    assert "Leads" not in said


def test_many_sides_go_down_the_grid_four_rounds_at_a_time(family, board):
    game = start(family, ("Ann", "Bo", "Cy"), "straights")
    said = board(play(game, *[[n, 10 * n, -n] for n in (5, 10, 15, 20)], [5, None, None]))
    assert "Ann 5 10 15 20 Bo 50 100 150 200 Cy −5 −10 −15 −20 Round 5" in said
    assert "Ann 5 Bo Not yet Cy Not yet" in said


def test_a_side_keeps_its_colour_when_an_earlier_one_never_played(family, member, press):
    game = start(family, ("Ann", "Bo", "Cy"))
    press("drop_side", game, game.sides.first().pk)
    page = with_board(member.get(play(game, *[[None, 5, 10]] * 2).get_absolute_url()).text)
    colours = re.findall(r'<(section|p|g) class="[^"]*colour-(\d)', page)
    assert colours == [(tag, n) for tag in ("section", "p", "g", "g") for n in "12"]


def test_the_chart_waits_for_a_second_round(game, board):
    assert "Start 1" not in board(play(game, [100, 200], [300, None]))
    enter(game, 2, 1, 50)
    assert "Start 1 2 Ann & Bo 400 Cy & Di 250" in board(game)


def test_the_winners_screen_ranks_every_side(family, member, press):
    game = play(start(family, ("Ann", "Bo", "Cy", "Di", "Ed")), [9000, 10, 1500, 10, 5])
    press("drop_side", game, game.sides.first().pk)
    press("details", game, played_on="2020-03-04", place="The lake")
    page = member.get(play(game, *[[None, 0, 0, 0, 0]] * 3).get_absolute_url())
    assert "1 Cy 1,500 2 Bo 10 2 Di 10 4 Ed 5 Ann Left after round 1 9,000" in text_of(page)
    message = re.search(r"(?s)readonly>(.*?)</textarea>", with_board(page.text))[1]
    assert html.unescape(message).splitlines() == [
        "Cy wins by 1,490!",
        "1. Cy: 1,500",
        "2. Bo: 10",
        "2. Di: 10",
        "4. Ed: 5",
        "Ann: 9,000 (left after round 1)",
        "Hand & Foot · March 4, 2020 · The lake",
    ]


def test_whoever_loses_a_play_off_still_comes_second(family, board, press):
    game = play(start(family, ("Ann", "Bo", "Cy")), *[[90, 100, 100]] * 4)
    press("another_round", game)
    enter(game, 5, 1, -500)
    enter(game, 5, 2, 0)
    assert "1 Cy 400 2 Bo −100 3 Ann 360" in board(game)


def test_only_a_game_that_counts_has_a_result_to_send(game, board, press):
    assert "Send to the family" not in board(play(game, [5, 0]))
    assert "Send to the family" not in press("abandon", game)
    press("resume", game)
    assert "Send to the family" in press("end", game)
    assert "Send to the family" not in press("delete", game)


def test_a_tie_names_both_and_may_be_played_off(game, board, press):
    assert "A tie: Ann & Bo and Cy & Di share the win" in board(play(game, *[[100, 100]] * 4))
    assert [side.won for side in game.sides.all()] == [True, True]
    press("another_round", game)
    assert "Round 5 Invite Print Options Open with 150 Ann starts" in press("another_round", game)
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
    assert "Ann & Bo Counted 1,000 Cy & Di Still counting 200" in press("resume", game)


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
    assert "Cy & Di Leads by 100 200" in press("bring_back", game)


def test_swapping_a_partner_loses_no_score(game, press):
    one, two = (side.pk for side in play(game, [100, 200]).sides.all())
    seats = {f"side{one}-1": "Ann", f"side{one}-2": "Di", f"side{two}-1": "Cy", "starter": "Cy"}
    assert "can't sit twice" in press("table", game, **seats, **{f"side{two}-2": "di"})
    said = press("table", game, **seats, **{f"side{two}-2": "Ed"})
    assert "Ann & Di 100" in said
    assert "Cy & Ed Leads by 100 200" in said
    assert "Open with 90 Di starts" in said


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
        assert " <b><" not in page.text + with_board(page.text)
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


def test_drop_is_offered_only_while_more_than_two_sides_play(game, member, press):
    def page():
        return text_of(member.get(reverse("games:table", args=[game.pk])))

    assert "Drop" not in page()
    assert "A game needs two sides" in page()
    press("table", game, names="Ed")
    assert "Drop Ann & Bo Drop Cy & Di Drop Ed" in page()
    press("drop_side", game, game.sides.first().pk)
    assert "Drop" not in page()
    assert "Take back Ann & Bo" in page()
