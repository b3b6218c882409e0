"""What the table's screen says to each phone. These phones run no script."""

import datetime
import re

from django.urls import reverse
from django.utils import timezone

from scorekeeper.management.maintenance import tend_tables
from scorekeeper.models import OnlineTable
from tests.online import COMPUTER, arrive, dealt_table, fall_silent, next_move, phone_at, press, url
from tests.practice import arrange, shown_in
from tests.rules.play.positions import BOOKS, rules_with, set_out


def look(phone, table):
    return phone.get(url("play", table)).text


def move(phone, table, text, page=None):
    stamp = re.search(r'name="stamp" value="(.*?)"', page or look(phone, table))[1]
    return press(phone, "play", table, stamp=stamp, move=text).text


def title(page):
    return re.search("<title>(.*) · Hand", page)[1].strip()


def test_a_watcher_sees_every_side_by_name_and_no_hand(family):
    table = dealt_table(family)
    arrange(set_out("Jh 7s", melds=["Kh Ks Kd"], theirs=["9h 9s 9d"], pile="5c"))
    watcher = arrive(table)
    page = press(watcher, "play", table, hint="on", card="Jh", ready="Jh").text
    assert {card[0] for card in re.findall('"([0-9JQKA][hsdc])"', page)} == {"5", "9", "K"}
    assert "Ann &amp; Cy" in page and "Bo &amp; Di" in page
    assert "Your hand" not in page and "Hint" not in page and not shown_in(page)["may_pause"]
    assert "no cards at this table" in move(watcher, table, "discard Jh")


def test_a_move_is_made_once_and_a_late_one_is_explained(family):
    table = dealt_table(family)
    arrange(set_out("Jh 7s 8s"))
    ann, bo = phone_at(table, 0), phone_at(table, 1)
    first_tab = look(ann, table)
    assert (title(first_tab), title(look(bo, table))) == ("Your turn · Round 1", "Round 1")
    assert "http-equiv" not in first_tab
    for _ in range(2):
        page = move(ann, table, "discard Jh", first_tab)
        assert "You discarded the jack of hearts." in page and "moved on" not in page
    assert 'http-equiv="refresh"' in page
    assert "so that wasn’t played" in move(ann, table, "discard 7s", first_tab)
    assert "Ann discarded the jack of hearts." in look(bo, table)
    assert table.dealt.moves.filter(seat=0).count() == 1


def test_the_table_says_whom_it_waits_for_and_what_can_be_done(family):
    table = dealt_table(family, ("Ann", "Bo", "Cy", COMPUTER))
    arrange(set_out("Jh 7s", turn=1, drawn=False))
    ann, cy = phone_at(table, 0), phone_at(table, 2)
    fall_silent(table, 1)
    assert "Let the computer play" in look(ann, table)
    page = look(cy, table)
    assert "Waiting for Bo, who is away." in page and "Let the computer" not in page
    assert [each["presence"] for each in shown_in(page)["players"]] == [None, "here", "away"]
    fall_silent(table, 0)
    assert "Be the host" in look(cy, table)
    table.seats.filter(position=1).update(stand_in=True)
    OnlineTable.objects.update(computer_due_at=None)
    assert "The computer is playing for Bo." in look(cy, table)


def test_a_partner_is_asked_and_only_the_host_is_offered_the_next_deal(family):
    asking = rules_with(going_out__ask_partner=True)
    table = dealt_table(family, profile=asking)
    arrange(set_out("Jh", by=asking, melds=BOOKS))
    ann, bo, cy = (phone_at(table, seat) for seat in range(3))
    assert "Waiting for Cy to answer." in move(ann, table, "ask")
    assert "Ann asks: may I go out?" in look(cy, table)
    assert "may I go out" not in look(bo, table)
    move(cy, table, "yes")
    page = move(ann, table, "discard Jh")
    assert "You went out" in page and "Deal round 2" in page
    page = look(bo, table)
    assert "Ann went out" in page and "Ann will deal round 2." in page and "Deal round" not in page


def test_a_paused_or_closed_table_offers_no_move(family):
    table = dealt_table(family)
    ann, watcher = phone_at(table, 0), arrive(table)
    page = press(ann, "pause", table).text
    assert title(page) == "Paused · Round 1" and "Resume" in page and 'name="move"' not in page
    page = look(watcher, table)
    assert "The game is paused." in page and "Resume" not in page
    press(ann, "close", table)
    page = look(ann, table)
    assert "This table has closed." in page and "Resume" not in page and 'name="move"' not in page


def test_a_refused_move_leaves_its_cards_chosen(family):
    table = dealt_table(family)
    arrange(set_out("Jh 7s 8s"))
    ann, stamp = phone_at(table, 0), next_move(table)[1]["stamp"]
    press(phone_at(table, 1), "pause", table)
    page = press(ann, "play", table, stamp=stamp, move="discard 7s", card="7s").text
    assert re.findall('name="card" value="(..)"[^>]* checked', page) == ["7s"]
    assert not table.dealt.moves.filter(seat=0).exists()


def test_a_poll_keeps_the_melds_put_ready(family):
    table = dealt_table(family)
    arrange(set_out("Kh Ks Kd 4c"))
    page = phone_at(table, 0).get(url("poll", table), headers={"X-Ready": "Kh Ks Kd"}).text
    assert shown_in(page)["ready"] == "Kh Ks Kd" and "<html" not in page


def test_reading_the_scores_or_the_rules_keeps_a_player_here_and_tells_her_of_her_turn(family):
    table = dealt_table(family)
    arrange(set_out("Jh 7s 8s"))
    ann, bo = phone_at(table, 0), phone_at(table, 1)
    game = {"game_id": table.game_id}
    pages = [reverse(name, kwargs=game) for name in ("games:board", "reference:rules")]
    for page in (*pages, url("rules", table), url("players", table)):
        assert f'data-poll="{url("call", table)}"' in bo.get(page).text

    fall_silent(table, 1)
    told = bo.get(url("call", table)).json()
    assert (told["call"], table.seats.get(name="Bo").is_here) == ("", True)
    assert bo.get(url("call", table), {"version": told["version"]}).status_code == 204
    move(ann, table, "discard Jh")
    assert bo.get(url("call", table), {"version": told["version"]}).json()["call"] == "Your turn"
    press(ann, "pause", table)
    assert bo.get(url("call", table)).json()["call"] == ""


def test_a_host_who_is_reading_the_scores_is_called_back_to_deal(family):
    table = dealt_table(family)
    arrange(set_out("Jh", melds=BOOKS, by=rules_with(going_out__ask_partner=False)))
    ann, bo = phone_at(table, 0), phone_at(table, 1)
    move(ann, table, "discard Jh")
    assert [phone.get(url("call", table)).json()["call"] for phone in (ann, bo)] == [
        "Your deal",
        "",
    ]


def test_any_page_of_the_site_keeps_a_player_here_until_she_has_left(family):
    table = dealt_table(family)
    bo, call = phone_at(table, 1), f'data-poll="{url("call", table)}"'
    pages = [reverse("play:home"), reverse("reference:rules", kwargs={"key": "club"})]
    assert [call in bo.get(page).text for page in pages] == [True, True]
    assert call not in bo.get(url("play", table)).text
    fall_silent(table, 1)
    assert [call in bo.get(page).text for page in pages] == [False, False]


def test_phones_that_are_heard_from_are_noted_together_or_else_by_their_own_requests(family):
    table = dealt_table(family)
    phones = [phone_at(table, seat) for seat in range(2)]

    def fresh():
        lately = timezone.now() - datetime.timedelta(seconds=4)
        return [seat.phone.seen_at > lately for seat in table.seats.all()[:2]]

    for seat, seconds in enumerate((4, 8)):
        fall_silent(table, seat, seconds)
        phones[seat].get(url("call", table))
    assert fresh() == [False, True]
    tend_tables()
    assert fresh() == [True, True]
