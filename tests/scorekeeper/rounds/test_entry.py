import json
import uuid

import pytest
from django.urls import reverse

import rules
from scorekeeper.games.actions import change_rules, delete_game, end_game
from scorekeeper.games.entry_fields import form_values
from scorekeeper.models import Entry
from scorekeeper.rounds.forms import TallyForm
from scorekeeper.store.loading import load_game
from tests.tables import enter, entry_url, play, post_entry, scoreboard, start, text_of

REFERENCE = {
    "books.clean": 2,
    "books.dirty": 3,
    "melded": "485",
    "leftover": "35",
    "went_out": "on",
}


def total(points, **more):
    return {"kind": "total", "total": points, **more}


def test_saving_leads_round_the_table_and_back_to_the_board(member, game):
    assert post_entry(member, game, REFERENCE).url == entry_url(game, side=1)
    assert post_entry(member, game, total("0"), side=1).url == game.get_absolute_url()
    assert (scoreboard(game).totals, scoreboard(game).current_round) == ((2450, 0), 2)


@pytest.mark.parametrize(
    ("fields", "points"),
    [
        (total("−745"), -745),
        ({"kind": "base_and_count", "base": "-300", "count": "355", "went_out": "on"}, 55),
        ({"leftover": "120"}, -120),
        ({"leftover": "-120"}, -120),
        ({"leftover": "−100−20"}, -120),
        ({"leftover": "−85+60"}, -145),
        ({"melded": "1 050"}, 1050),
        ({"melded": "7x10+2*50"}, 170),
        ({"melded": "0"}, 0),
        ({"books.clean": "2", "books.clean.more": "7", "melded": "300"}, 3800),
        ({"melded": "50", "adjustment": "250", "note": "Aunt May's bonus"}, 300),
        (total("5", melded="abc"), 5),
    ],
)
def test_what_is_typed_is_scored(member, game, fields, points):
    post_entry(member, game, fields)
    assert scoreboard(game).rounds[0].scores[0].total == points


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"melded": "48.5"}, "Cards on the table: “48.5” is not a whole number"),
        ({"leftover": "abc"}, "Left in hand and foot: “abc” is not a number"),
        ({"leftover": "20-120"}, "comes to less than 0"),
        ({"leftover": "-85+60-5"}, "mixes + and −"),
        ({"leftover": "50 100"}, "could be two numbers or one"),
        ({"melded": "50 100"}, "Type 50+100, or 50100"),
        ({"kind": "base_and_count", "base": "0", "count": "50 100"}, "could be two numbers"),
        ({"kind": "base_and_count", "base": "50 100", "count": "0"}, "Type 50+100, or 50100"),
        (total("50 100"), "Type 50+100, or 50100"),
        ({"melded": "123456789012"}, "is too big"),
        ({"melded": "-5"}, "can't come to less than 0"),
        ({"books.clean.more": "-2"}, "Clean books: A count can't be below 0"),
        ({"kind": "base_and_count", "base": "500"}, "Count: This is blank"),
        ({"books.clean": "0"}, "Nothing is entered yet"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name_and_kept(member, game, fields, message):
    response = post_entry(member, game, fields)
    assert message in text_of(response)
    assert all(f'value="{value}"'.encode() in response.content for value in fields.values())
    assert not Entry.objects.exists()


def test_what_is_only_odd_is_saved_with_a_warning(member, game):
    post_entry(member, game, {"melded": "55", "went_out": "on"})
    said = text_of(member.get(entry_url(game, name="working")))
    assert "Cards on the table 55 Round score 155" in said
    assert "short of 2 clean books and 2 dirty books" in said


def test_an_open_form_is_told_its_warnings_and_its_tally(member, game):
    def ask(**typed):
        sent = {"round": 1, "side": game.sides.first().pk, **typed}
        return member.get(reverse("rounds:running_total", args=[game.pk]), sent).json()

    reply = ask(melded="50+5", went_out="on")
    assert reply["tally"] == {"melded": 55, "went_out": True}
    assert "short of 2 clean books and 2 dirty books" in " ".join(reply["warnings"])
    problem = "Cards on the table: “50 5” needs a + between its numbers."
    assert ask(melded="50 5") == {"warnings": [problem]}


@pytest.mark.parametrize(("typed", "stored"), [("150", {"joker": 2, "8-K": 5}), ("155", 155)])
def test_counted_cards_are_stored_while_the_box_still_holds_their_sum(member, game, typed, stored):
    cards = json.dumps([["joker", 2, 50, "Jokers"], ["8-K", 5, 10, "8 to king"]])
    post_entry(member, game, {"melded": typed, "melded.cards": cards})
    assert Entry.objects.get().tally.melded == stored


@pytest.mark.parametrize(
    "counted",
    [
        {
            "books": {"clean": 9, "dirty": 1},
            "melded": {"J": 3, "A,2": 1},
            "leftover": 5,
            "note": "x",
        },
        {"base": 0, "count": -5, "went_out": True, "adjustment": -50},
        {"total": 0},
        {},
    ],
)
def test_a_saved_tally_comes_back_through_its_form_unchanged(counted):
    profile, tally = rules.preset("partners"), rules.Tally.load(counted)
    form = TallyForm(form_values(tally, profile), profile)
    assert form.is_valid()
    assert form.tally == tally


def test_a_retry_writes_nothing_even_after_a_later_change(member, game):
    sent = total("100", save_id=uuid.uuid4())
    post_entry(member, game, sent)
    post_entry(member, game, sent)
    assert Entry.objects.count() == 1
    enter(game, 1, 0, 200)
    assert post_entry(member, game, sent).status_code == 302
    assert scoreboard(game).totals == (200, 0)


def test_a_stale_save_shows_both_and_asks(member, guest, game):
    post_entry(guest, game, total("100"))
    assert post_entry(member, game, total("100")).status_code == 302
    clash = post_entry(member, game, total("250"))
    assert clash.status_code == 409
    assert "Theirs Total, as typed 100" in text_of(clash)
    assert "Yours Total, as typed 250" in text_of(clash)
    assert scoreboard(game).totals == (100, 0)
    post_entry(member, game, total("250", replace=1))
    assert scoreboard(game).totals == (250, 0)
    assert post_entry(guest, game, total("300", replace=1)).status_code == 409


def test_keeping_theirs_leaves_mine_in_the_log_to_restore(member, guest, game):
    post_entry(guest, game, total("100"))
    keep_theirs = total("250", set_aside="on", save_id=uuid.uuid4())
    for _ in range(2):
        assert post_entry(member, game, keep_theirs).status_code == 302
    assert scoreboard(game).totals == (100, 0)
    log = text_of(member.get(reverse("games:log", args=[game.pk])))
    assert log.count("Round 1, Ann & Bo 250 Total, as typed 250 Restore this") == 1
    assert "250 was set aside" in log

    # The other phone's score still stands, so its next change is no conflict.
    assert post_entry(guest, game, total("105", version=1)).status_code == 302
    member.post(entry_url(game, name="restore"), {"version": 4, "to": 2})
    assert scoreboard(game).totals == (250, 0)


def test_an_answer_holds_only_for_the_score_that_it_named(member, game):
    enter(game, 1, 0, 100)
    assert b'name="shown" value="600"' in post_entry(member, game, total("600")).content
    assert "Use mine: 900" in text_of(post_entry(member, game, total("900", replace=1, shown=600)))
    assert scoreboard(game).totals == (100, 0)
    post_entry(member, game, total("900", replace=1, shown=900))
    assert scoreboard(game).totals == (900, 0)


def test_undo_on_an_old_page_changes_nothing_and_blames_nobody(member, game):
    enter(game, 1, 0, 100)
    assert "no-store" in member.get(entry_url(game, name="working"))["Cache-Control"]
    enter(game, 1, 0, 250)
    page = member.post(entry_url(game, name="restore"), {"version": 1, "to": 0}, follow=True)
    assert "That score had changed since the page was opened" in text_of(page)
    assert scoreboard(game).totals == (250, 0)


@pytest.mark.parametrize(
    ("change", "points", "finished"),
    [
        ({"books.clean": 1, "went_out": "on"}, 600, False),
        ({"books.clean": 2, "melded": " "}, 1000, False),
        ({"books.clean": 1, "melded": "0", "insist": "on"}, 500, True),
        ({"books.clean": 1, "leftover": "20", "insist": "on"}, 480, True),
        (total("700"), 700, True),
    ],
)
def test_after_books_first_blank_cards_keep_the_round_open(member, game, change, points, finished):
    play(game, *[[0, 0]] * 3, [{"books": {"clean": 1}, "partial": True}, 0])
    sent = change | {"version": 1, "save_id": uuid.uuid4()}
    for _ in range(2):
        assert post_entry(member, game, sent, 4).status_code == 302
    assert (scoreboard(game).totals[0], scoreboard(game).finished) == (points, finished)


def test_a_phone_does_not_clash_with_its_own_unanswered_save(member, game):
    first = uuid.uuid4()
    post_entry(member, game, total("100", save_id=first))
    post_entry(member, game, total("105", follows=first.hex))
    assert scoreboard(game).totals == (105, 0)


def test_a_score_that_meets_a_finished_game_is_asked_about(member, game):
    end_game(game=play(game, [100, 200]))
    late = total("500", was_open="on")
    assert "finished before this score arrived" in text_of(post_entry(member, game, late, 2))
    assert scoreboard(game).totals == (100, 200)
    for side in (0, 1):
        post_entry(member, game, late | {"anyway": "on"}, 2, side)
    assert scoreboard(game).totals == (600, 700)


@pytest.mark.parametrize("round_number", [2, 3])
def test_a_late_score_that_is_discarded_stays_in_the_log(member, game, round_number):
    end_game(game=play(game, [100, 200]))
    late = total("500", was_open="on", save_id=uuid.uuid4())
    asked = post_entry(member, game, late, round_number)
    assert b'name="set_aside" value="on" data-discard>Discard it' in asked.content
    for _ in range(2):
        assert post_entry(member, game, late | {"set_aside": "on"}, round_number).status_code == 302
    board = scoreboard(game)
    assert (board.totals, len(board.rounds), board.winners) == ((100, 200), 1, (1,))
    log = text_of(member.get(reverse("games:log", args=[game.pk])))
    assert log.count("Total, as typed 500 Restore this") == 1
    member.post(entry_url(game, round_number, name="restore"), {"version": 2, "to": 1})
    assert "So far: Ann & Bo 500." in text_of(member.get(game.get_absolute_url()))
    assert scoreboard(game).totals == (100, 200)


def test_a_deleted_game_or_a_round_not_reached_takes_no_score(member, game):
    assert "Round 1 has to be entered before" in text_of(post_entry(member, game, total("5"), 3))
    delete_game(game=game)
    assert "Bring it back first" in text_of(post_entry(member, game, total("5")))
    assert not Entry.objects.exists()


def test_a_form_older_than_a_change_of_rules_loses_nothing(member, game):
    typed = {"rules": game.rules_id, "books.clean": 1, "bonuses.red_three": 2, "melded": 70}
    change_rules(game=game, profile=rules.preset("smith"))
    post_entry(member, game, typed)
    assert scoreboard(game).totals == (570, 0)
    assert "2 red threes laid" in Entry.objects.get().tally.note


def test_two_going_out_is_settled_with_one_tap(member, game):
    play(game, *[[5, 5]] * 3, [{"melded": 50, "went_out": True}] * 2)
    assert "Which one did in round 4?" in text_of(member.get(game.get_absolute_url()))
    assert not scoreboard(game).finished
    member.post(entry_url(game, 4, 1, "went_out"))
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((65, 165), (1,))


def test_an_exact_cut_and_books_are_recorded_without_completing_the_round(family, member):
    game = start(family, ("Ann", "Bo"), "smith")
    for _ in range(2):
        post_entry(member, game, {"bonuses.exact_cut": 1, "partial": "on"})
    post_entry(member, game, {"books.dirty": 1, "partial": "on"}, side=1)
    assert (scoreboard(game).totals, scoreboard(game).current_round) == ((100, 300), 1)
    assert member.get(entry_url(game)).context["fields"].values["bonuses.exact_cut"] == "1"


def test_undo_clear_and_restore_only_append(member, game):
    def restore(version, to):
        member.post(entry_url(game, name="restore"), {"version": version, "to": to})
        return scoreboard(game).totals[0]

    enter(game, 1, 0, 100)
    enter(game, 1, 0, 250)
    assert "Undo: back to 100" in text_of(member.get(entry_url(game, name="working")))
    assert [restore(2, 1), restore(2, 1), restore(2, 0), restore(3, 0)] == [100, 100, 100, 0]
    assert load_game(game).last_round == 0
    log = text_of(member.get(reverse("games:log", args=[game.pk])))
    assert log.count("Restore this") == 3
    assert restore(4, 2) == 250
    assert Entry.objects.count() == 5


def test_under_rules_with_no_foot_the_form_and_the_score_speak_of_none(member, game):
    canasta = rules.preset("canasta")
    change_rules(game=game, profile=canasta)
    refused = post_entry(member, game, {"leftover": "abc"})
    assert "Left in hand: “abc” is not a number" in text_of(refused)
    assert b"in hand and foot" not in refused.content
    assert rules.score(canasta, rules.Tally(leftover=35)).lines[0].label == "Left in hand"
