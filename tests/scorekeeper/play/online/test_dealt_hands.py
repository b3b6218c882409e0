"""Nobody gets a hand that was dealt to someone else, without a yes from another seated player."""

import copy
import datetime

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models import DealtGame, TableNotice
from scorekeeper.play.online.loading import load_table
from tests.online import (
    COMPUTER,
    arrive,
    dealt_table,
    fall_silent,
    next_move,
    open_table,
    phone_at,
    press,
    seat_token,
    url,
)
from tests.practice import shown_in
from tests.tables import join, text_of

THREE, TWO = ["Ann", "Bo", "Cy"], ["Ann", "Bo"]


def seated(family, names):
    """A dealt table and its players' phones, all in the family. Ann hosts, and is to move."""
    table = dealt_table(family, names)
    phones = [phone_at(table, position) for position, name in enumerate(names) if name]
    for phone in phones:
        phone.post("/join/", {"invitation": family.invitation})
    return table, *phones


def hand_of(phone, table):
    """The name whose cards this phone is shown, if any."""
    page = phone.get(url("play", table))
    if page.status_code != 200 or not (shown := shown_in(page.text))["own"]:
        return None
    return table.seats.exclude(position__in=[each["seat"] for each in shown["players"]]).get().name


def say_yes(phone, table):
    [asker] = load_table(table, None).requests
    return press(phone, "let_in", table, phone=asker.pk, name=asker.asks_as).text


def try_everything(phone, table, name):
    """Asks for a seat, and presses each button that might give it."""
    press(phone, "sit", table, tapped=name)
    say_yes(phone, table)
    for button in ("take_back", "reseat"):
        press(phone, button, table)
    return hand_of(phone, table)


def hands():
    return DealtGame.objects.get().position["hands"]


def open_link(phone, token):
    return phone.post("/join/", {"invitation": token}, follow=True).text


@pytest.mark.parametrize("names", [TWO, THREE, ["Ann", "Bo", COMPUTER]])
def test_a_family_phone_that_takes_over_cant_give_itself_a_hand(family, member, names):
    table, *_ = seated(family, names)
    for position in range(len(names)):
        fall_silent(table, position, seconds=3600)
    press(member, "take_over", table)
    for seat in table.seats.exclude(name="Ann"):
        press(member, "stand_in", table, seat)
        press(member, "remove", table, seat)
    assert try_everything(member, table, "Ann") is None
    press(member, "play", table, **next_move(table)[1])
    assert not table.dealt.moves.exists()
    assert not table.seats.get(name="Bo").is_computer


@pytest.mark.parametrize("names", [TWO, THREE])
def test_a_host_cant_remove_a_player_and_sit_down_as_him(family, names):
    table, ann, *_ = seated(family, names)
    press(ann, "remove", table, table.seats.get(name="Bo"))
    press(ann, "leave", table)
    press(ann, "take_over", table)
    assert try_everything(ann, table, "Bo") is None


def test_nor_say_yes_to_a_second_phone_while_another_player_could(family):
    table, ann, _, cy = seated(family, THREE)
    press(ann, "remove", table, table.seats.get(name="Bo"))
    second = arrive(table, "Bo")
    assert "Only Cy can let that phone in." in say_yes(ann, table)
    assert hand_of(second, table) is None
    say_yes(cy, table)
    assert hand_of(second, table) == "Bo"


def test_a_player_cant_say_yes_to_her_own_old_phone_and_the_others_know_whose_it_is(family):
    table, ann, _, cy = seated(family, THREE)
    tablet = join(seat_token(table, 0))
    fall_silent(table, 1)
    press(ann, "sit", table, tapped="Bo")
    say_yes(tablet, table)
    assert hand_of(ann, table) is None
    assert "that had Ann’s seat asks to play as Bo" in text_of(cy.get(url("players", table)))
    assert "Cy moved Bo’s seat to a phone that had Ann’s seat." in say_yes(cy, table)


def test_giving_up_a_seat_and_coming_back_gives_no_hand_without_a_yes(family):
    table, ann, bo = seated(family, TWO)
    press(bo, "leave", table)
    press(bo, "stop_watching", table)
    fall_silent(table, 0)
    assert [try_everything(bo, table, name) for name in TWO] == [None, None]
    say_yes(ann, table)
    assert hand_of(bo, table) == "Bo"


def test_resetting_the_familys_link_gives_no_hand(family, member):
    table, *_ = seated(family, TWO)
    member.get(reverse("families:invitation", args=[family.pk]))
    member.post(reverse("families:reset_invitation", args=[family.pk]))
    press(member, "take_over", table)
    assert try_everything(member, table, "Ann") is None


def test_a_watcher_cant_answer(family):
    table, *_ = seated(family, TWO)
    fall_silent(table, 1)
    asker, watcher = arrive(table, "Bo"), arrive(table)
    say_yes(watcher, table)
    press(watcher, "turn_down", table, phone=load_table(table, None).requests[0].pk)
    assert (hand_of(asker, table), len(load_table(table, None).requests)) == (None, 1)


def test_before_the_deal_a_new_host_cant_take_a_seat_either(family, member):
    table = open_table(family, TWO)
    ann, _ = phone_at(table, 0), phone_at(table, 1)
    fall_silent(table, 0, seconds=200)
    press(member, "take_over", table)
    press(member, "sit", table, name="Ann")
    say_yes(member, table)
    press(member, "deal", table)
    assert (hand_of(member, table), hand_of(ann, table)) == (None, "Ann")


def test_a_phone_that_had_the_seat_only_before_the_deal_cant_take_the_cards(family):
    table = open_table(family, TWO)
    ann, first = phone_at(table, 0), phone_at(table, 1)
    fall_silent(table, 1)
    bo = arrive(table, "Bo")
    say_yes(ann, table)
    press(ann, "deal", table)
    press(first, "take_back", table)
    assert (hand_of(first, table), hand_of(bo, table)) == (None, "Bo")


def test_at_a_table_of_two_the_other_says_yes_and_the_old_phone_learns_who_did(family):
    table, old, bo = seated(family, TWO)
    dealt = hands()
    fall_silent(table, 0)
    new = arrive(table, "Ann", Client(headers={"User-Agent": "iPhone"}))
    assert "Waiting for Bo to let you in" in text_of(new.get(table.get_absolute_url()))
    assert bo.get(url("call", table)).json()["call"] == "A phone asks to play as Ann"
    say_yes(bo, table)
    assert (hand_of(new, table), hands()) == ("Ann", dealt)
    assert new.get(url("players", table)).context["loaded"].is_host

    TableNotice.objects.update(created_at=timezone.now() - datetime.timedelta(days=1))
    for _ in range(10):
        press(bo, "pause", table)
        press(bo, "resume", table)
    notice = "Bo moved Ann’s seat to another phone (iPhone)."
    assert notice in old.get(url("play", table)).text
    assert notice in bo.get(url("players", table)).text


def test_against_computers_a_family_phone_is_enough_and_the_old_one_can_undo_it(family, member):
    table, old = seated(family, ["Ann", COMPUTER, COMPUTER])
    dealt = hands()
    assert "Ann is connected" in press(member, "sit", table, tapped="Ann").text
    fall_silent(table, 0)
    stranger = arrive(table)
    assert try_everything(stranger, table, "Ann") is None
    press(member, "sit", table, tapped="Ann")
    assert (hand_of(member, table), hands()) == ("Ann", dealt)
    press(member, "remove", table, table.seats.get(name="Ann"))
    press(old, "take_back", table)
    assert hand_of(old, table) == "Ann"


def test_when_every_phone_is_lost_the_players_get_their_seats_and_a_fresh_deal(family, member):
    table, ann, _ = seated(family, ["Ann", "Bo", COMPUTER])
    press(ann, "play", table, **next_move(table)[1])
    dealt = hands()
    for position in (0, 1):
        fall_silent(table, position)
    bo = arrive(table, "Bo")
    assert "deal again" in press(member, "sit", table, tapped="Ann").text
    assert "was here a moment ago" in press(member, "reseat", table).text
    for position in (0, 1):
        fall_silent(table, position, seconds=301)
    press(bo, "reseat", table)
    assert (hand_of(bo, table), hands()) == (None, dealt)

    for _ in range(2):
        page = press(member, "reseat", table).text
    assert (hand_of(member, table), hand_of(bo, table)) == ("Ann", "Bo")
    assert all(new != old for new, old in zip(hands(), dealt, strict=True))
    assert "You drew" not in page and ", new" not in page
    assert list(table.dealt.moves.order_by("number").values_list("text", flat=True)) == [
        "draw",
        "deal",
    ]


def test_a_private_link_works_once_and_the_table_is_told(family):
    table, ann, bo = seated(family, TWO)
    link, tablet, other = seat_token(table, 1), Client(), Client()
    open_link(tablet, link)
    assert "Bo’s private link moved the seat to another phone." in ann.get(url("play", table)).text
    assert "no longer opens" in other.post(reverse("families:preview"), {"invitation": link}).text
    assert "no longer opens" in open_link(other, link)
    open_link(bo, link)
    assert (hand_of(tablet, table), hand_of(bo, table)) == ("Bo", None)

    tablets_link = seat_token(table, 1)
    press(bo, "take_back", table)
    press(tablet, "take_back", table)
    for token in (link, tablets_link):
        for phone in (tablet, other):
            open_link(phone, token)
    assert (hand_of(tablet, table), hand_of(bo, table)) == (None, "Bo")
    assert other.get(url("play", table)).status_code == 404
    assert "Bo took the seat back." in ann.get(url("play", table)).text


def test_a_lost_phones_link_opens_nothing_once_its_seat_has_moved(family):
    table, ann, _ = seated(family, TWO)
    link = seat_token(table, 1)
    fall_silent(table, 1)
    arrive(table, "Bo")
    say_yes(ann, table)
    assert "no longer opens" in open_link(Client(), link)


def test_a_link_whose_reply_was_lost_opens_again_in_that_browser(family):
    table = dealt_table(family, TWO)
    link, tablet, unanswered = seat_token(table, 1), Client(), Client()
    tablet.get("/join/")
    unanswered.cookies = copy.deepcopy(tablet.cookies)
    unanswered.post("/join/", {"invitation": link})
    open_link(tablet, link)
    assert (hand_of(tablet, table), table.notices.count()) == ("Bo", 1)


def test_pausing_and_joining_again_add_no_rows_without_end(family, monkeypatch):
    monkeypatch.setattr("scorekeeper.access.table_access.MAX_WATCHERS", 3)
    table, ann, _ = seated(family, TWO)
    for _ in range(15):
        ann.post(url("pause", table))
        ann.post(url("resume", table))
        join(seat_token(table, 1))
        join(table.code)
    # Twelve of the pauses, and twelve of Bo's moves.
    assert table.notices.count() == 24
    # Each seat's first phone, Ann's own, Bo's last two, and the watchers.
    assert table.visits.count() <= 2 + 1 + 2 + 3 + 1
