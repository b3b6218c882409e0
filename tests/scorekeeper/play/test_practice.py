"""A game against the computer, through its pages."""

import datetime
import re
from random import Random

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

import rules
from rules import play
from scorekeeper.access import rate_limits
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.management.maintenance import run_maintenance
from scorekeeper.models import DealtGame, DealtMove, Game, Practice, RulesCopy
from scorekeeper.play import actions
from tests.practice import arrange, current, new_cards, shown_in
from tests.rules.play.positions import BOOKS, set_out
from tests.rules.play.test_any_deal import with_hidden_cards_moved
from tests.tables import join

pytestmark = pytest.mark.django_db
TABLE = "/play/table/"


@pytest.fixture
def player():
    client = Client()
    client.get("/play/")
    assert client.post("/rules/partners/play/").url == TABLE
    return client


def stamp():
    game = DealtGame.objects.get()
    return f"{game.pk}/{game.version}"


def press(client, **button):
    return client.post(TABLE, {"stamp": stamp(), **button}, headers={"X-Part": "screen"}).text


def test_one_tap_deals_classic_partners_to_you_and_north(player):
    loaded, page = current(), player.get(TABLE).text
    assert loaded.names == ["You", "West", "North", "East"]
    assert (loaded.deal.table.sides, loaded.game.profile.name) == (
        ((0, 2), (1, 3)),
        "Classic partners",
    )
    hand = [held["card"] for held in shown_in(page)["own"]["hand"]]
    assert sorted(hand) == sorted(loaded.game.position["hands"][0])
    assert not Game.objects.exists()


def test_a_deal_sent_twice_is_dealt_once_and_a_new_game_is_asked_for_by_name(player):
    first = DealtGame.objects.get()
    player.post("/rules/partners/play/")
    assert DealtGame.objects.get() == first
    assert "This ends" in player.get("/rules/club/play/").text
    for _ in range(2):
        player.post("/rules/club/play/", {"replaces": first.pk, "table": "6-3", "level": "expert"})
    assert DealtGame.objects.get().pk == first.pk + 1
    assert current().deal.table.sides == ((0, 2, 4), (1, 3, 5))
    assert current().level_of(5) == "expert"


def test_a_move_sent_twice_or_late_is_made_once(player):
    sent = {"stamp": stamp(), "move": "draw"}
    for _ in range(2):
        player.post(TABLE, sent)
    assert [(move.number, move.text) for move in DealtMove.objects.all()] == [(1, "draw")]
    assert len(current().deal.view(0).hand) == 13


def test_a_move_from_a_tab_left_behind_is_told_apart_from_one_sent_twice(player):
    arrange(set_out("Kh Ks Kd Kc 4c 5c", melds=BOOKS))
    old = stamp()
    for _ in range(2):
        assert "has moved on" not in press(player, move="meld Kh Ks Kd", stamp=old)
    assert "has moved on" in press(player, move="discard 4c", stamp=old)
    assert current().game.version == 1


def test_a_hint_leaves_the_other_answer_on_offer(player):
    arrange(set_out("Kh 4c", by="club", asker=2))
    bar = shown_in(press(player, hint="on"))["bar"]
    assert [button["value"] for button in (*bar["others"], bar["main"])] == ["no", "yes"]


def test_of_two_moves_from_one_position_the_first_stands(player):
    one, other = current(), current()
    actions.make_move(loaded=one, seat=0, move="draw")
    actions.make_move(loaded=other, seat=0, move="draw")
    assert (DealtMove.objects.count(), current().game.version) == (1, 1)


def test_an_illegal_move_says_why_and_nobody_moves_for_the_computer(player):
    arrange(set_out("Kh Ks 4c 5c"))
    assert "at least 3 cards" in press(player, move="meld Kh Ks")
    press(player, move="discard 4c")
    press(player, move="draw")
    assert (current().deal.turn, current().game.version) == (1, 1)


def test_the_others_play_a_move_at_a_time_with_a_line_for_each(player):
    arrange(set_out("Kh 4c 5c"))
    press(player, move="discard 4c")
    page = press(player, go_on="one")
    assert "West drew 2 cards." in page and "West discarded the" in page
    assert "North is playing." in page
    assert "Your turn." in press(player, go_on="all")
    version = current().game.version
    press(player, go_on="all")
    assert current().game.version == version


@pytest.mark.django_db(transaction=True)
def test_the_computer_thinks_outside_any_transaction(player, monkeypatch):
    in_transaction, suggest = [], play.suggest

    def watched(*args, **kwargs):
        in_transaction.append(connection.in_atomic_block)
        return suggest(*args, **kwargs)

    monkeypatch.setattr(play, "suggest", watched)
    arrange(set_out("Kh 4c 5c", turn=1, drawn=False))
    press(player, go_on="all")
    assert set(in_transaction) == {False}


def test_new_cards_are_marked_until_the_discard(player):
    arrange(set_out("Qs 4c 5c", stock="Qs Jd " * 9, drawn=False))
    assert new_cards(press(player, move="draw")) == ["Jd", "Qs"]
    assert new_cards(press(player, move="discard 4c")) == []


def test_no_reply_depends_on_the_hidden_cards(player):
    press(player, move="draw")

    def replies():
        pages = [player.get(TABLE).text, press(player, hint="on"), press(player, move="meld 4c")]
        return [re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page) for page in pages]

    before = replies()
    arrange(with_hidden_cards_moved(current().deal.as_dict(), 0, Random(1)))
    assert replies() == before


def test_another_browser_has_no_way_to_the_game(player):
    stranger = Client()
    assert stranger.post(TABLE, {"stamp": stamp(), "move": "draw"}).url == "/play/"
    assert current().game.version == 0


def test_a_game_ends_with_its_breakdown_and_counts_once(player):
    earlier = [[{"total": 100}, {"total": 300}]] * 3
    arrange(set_out("7c", melds=BOOKS, round=4, totals=[300, 900]), rounds=earlier)
    DealtGame.objects.update(updated_at=timezone.now() - datetime.timedelta(hours=5))
    page = press(player, move="discard 7c")
    # 1,600 in books, 100 for going out and 200 laid, less North's 25.
    assert "You and North won the game" in page and "1,875" in page and "2 clean books" in page
    press(player, next_round="on")
    practice = Practice.objects.get()
    assert (practice.won, practice.played, practice.best_total) == (1, 1, 2175)
    assert all(text in player.get("/play/").text for text in ("1 of 1", "2,175", "2 minutes"))
    again = {"stamp": stamp(), "play_again": "on"}
    for _ in range(2):
        player.post(TABLE, again)
    assert (current().deal.table.round_number, Practice.objects.get().played) == (1, 1)


def test_the_next_round_is_dealt_with_the_totals_and_the_next_starter(player):
    arrange(set_out("7c", melds=BOOKS))
    assert "You went out" in press(player, move="discard 7c")
    press(player, next_round="on")
    table = current().deal.table
    assert (table.round_number, table.totals, table.turn) == (2, (1875, -50), 1)


def test_without_scripts_the_ticked_cards_get_their_buttons(player):
    arrange(set_out("Kh Ks joker 4c 5c", round=2))
    page = player.post(TABLE, {"stamp": stamp(), "card": ["Kh", "Ks", "joker", "Ah", "x"]}).text
    assert 'name="put_ready" value="Kh Ks joker">Put ready: 70 of 90' in page
    assert "70 of 90" in player.post(TABLE, {"put_ready": "Kh Ks joker"}).text
    assert "To open: 90" in player.get(TABLE, {"ready": "Ah Ah Ah"}).text


def test_a_familys_phone_is_offered_its_rules_and_told_what_is_not_enforced(family):
    profile = rules.preset("club").changed({"name": "<b>Ours"})
    house, phone = add_rules(family=family, profile=profile), join(family.invitation)
    url = f"{house.get_absolute_url()}play/"
    assert url in phone.get("/play/").text
    assert "A dealer may deal instead" in phone.get(url).text
    phone.post(url)
    assert "&lt;b&gt;Ours" in phone.get(TABLE).text
    assert "<b>Ours" not in Client().get("/play/").text


def test_rules_that_cannot_be_dealt_are_refused_with_the_reason(client):
    assert "special hand" in client.get("/rules/modern/play/").text
    assert client.post("/rules/modern/play/").status_code == 422
    assert not DealtGame.objects.exists()


def test_the_reference_says_what_dealing_assumes(client):
    assert "covered by the next" in client.get("/rules/partners/").text


def test_deals_are_rate_limited(monkeypatch):
    monkeypatch.setattr(
        rate_limits, "DEALS", rate_limits.RateLimit("deals", 2, datetime.timedelta(1))
    )
    assert [Client().post("/rules/partners/play/").status_code for _ in range(3)] == [302, 302, 429]
    assert DealtGame.objects.count() == 2


def test_idle_games_are_erased_before_the_record_is(player, monkeypatch):
    monkeypatch.setattr("scorekeeper.management.maintenance.TASKS", [actions.erase_idle_games])
    press(player, move="draw")
    for days, games, records in ((59, 1, 1), (61, 0, 1), (401, 0, 0)):
        for model in (DealtGame, Practice):
            model.objects.update(updated_at=timezone.now() - datetime.timedelta(days))
        run_maintenance()
        assert (DealtGame.objects.count(), Practice.objects.count()) == (games, records)
    assert not DealtMove.objects.exists() and not RulesCopy.objects.exists()
    assert player.get(TABLE).url == "/play/"


def test_a_lesson_is_followed_step_by_step_and_stores_nothing(client):
    url = "/rules/partners/learn/books/"
    assert "asks for something else" in client.post(url, {"move": "discard 3s"}).text
    assert "Add your 2 to the 9s" in client.get(url, {"stamp": "meld @0 Kc"}).text
    done = client.post(url, {"stamp": "meld @0 Kc", "move": "meld @1 2h"}).text
    assert "Well done" in done and "/rules/partners/learn/put-ready/" in done
    assert "Add your king" in client.get(url, {"stamp": "nonsense"}).text
    assert client.get("/rules/smith/learn/pile/").status_code == 404
    assert not DealtGame.objects.exists()


@pytest.mark.parametrize(("played", "is_over"), [(48, False), (49, True), (520, True)])
def test_a_game_that_its_rules_dont_end_stops_after_50_rounds(player, played, is_over):
    far_off = rules.preset("partners").changed({"end.rounds": None, "end.target": 99_000})
    blank = rules.Tally(melded=5).as_dict()
    game, key = DealtGame.objects.get(), Practice.objects.get().key
    same = {"table": (4, 2), "level": "steady", "rules_page": game.rules_page}
    actions.start_practice(key=key, profile=far_off, replaces=game.pk, **same)
    arrange(set_out("4c", melds=BOOKS), rounds=[[blank, blank]] * played)
    page = press(player, move="discard 4c")
    assert ("You and North won the game" in page, "Deal round" in page) == (is_over, not is_over)
    assert Practice.objects.get().won == is_over


@pytest.mark.parametrize(("made", "is_refused"), [(1999, False), (2000, True)])
def test_a_round_takes_2000_moves_at_most(player, made, is_refused):
    game = DealtGame.objects.get()
    DealtMove.objects.bulk_create(
        DealtMove(game=game, number=number + 1, round_number=1, seat=1, text="draw")
        for number in range(made)
    )
    DealtGame.objects.update(version=made)
    assert ("gone on too long" in press(player, move="draw")) == is_refused
    assert DealtMove.objects.count() == 2000


def test_books_lie_first_under_a_card_of_their_colour_and_what_is_still_needed_is_said(player):
    arrange(set_out("4c", melds=["5h 5s 5d", "Kc Kc Kc Ks Ks Ks Kh", "9d 9d 9h 9h 9h 9s 2c"]))
    ours = shown_in(player.get(TABLE).text)["sides"][0]
    *books, fives = ours["melds"]
    tops = [(each["book"]["label"], each["cards"][each["book"]["top"]]) for each in books]
    assert (tops, fives["book"]) == ([("Dirty", "9s"), ("Clean", "Kh")], None)
    assert ours["progress"] == "Still needed: 1 clean, 1 dirty"
