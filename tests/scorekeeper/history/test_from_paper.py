import datetime
import uuid

import pytest
from django.urls import reverse

from tests.scorekeeper.stats.histories import records_of, stats_of
from tests.tables import scoreboard, text_of

BY_ROUND = {
    "rounds": 3,
    "side1-round1": "1,050",
    "side1-round2": "−745",
    "side2-round1": "0",
    "side2-round2": "350+135",
    "side1-total": "",
    "side2-total": "485",
}


@pytest.fixture
def send(family, member):
    usual = {
        "uid": uuid.uuid4(),
        "played_on": "2024-03-01",
        "rules": "partners",
        "side1-players": "Ann & Bo",
        "side2-players": "Cy, Di",
        "side1-total": "8,450",
        "side2-total": "-120",
    }
    url = reverse("history:from_paper", args=[family.pk])
    return lambda fields=(): member.post(url, usual | dict(fields))


def test_final_totals_make_a_finished_game_with_no_rounds(family, send):
    response = send({"place": "The lake", "note": "Rain."})
    game = family.games.finished().get()
    assert response.url == game.get_absolute_url()
    assert (game.played_on, game.place, game.note) == (
        datetime.date(2024, 3, 1),
        "The lake",
        "Rain.",
    )
    assert (scoreboard(game).totals, scoreboard(game).winners) == ((8450, -120), (0,))
    assert {kind for _, kind in records_of(stats_of(family))} == {"Best game", "Closest finish"}


def test_round_by_round_leaves_out_the_blank_rounds_at_the_end(family, send):
    send(BY_ROUND)
    game = family.games.finished().get()
    scores = [[score.total for score in round_.scores] for round_ in scoreboard(game).rounds]
    assert scores == [[1050, 0], [-745, 485]]
    assert not game.totals_only


def test_rules_and_date_may_be_unknown(family, send):
    send({"rules": "unknown", "played_on": ""})
    game = family.games.finished().get()
    assert (game.rules, game.played_on) == (None, None)


def test_a_double_tap_logs_one_game_but_other_scores_log_another(family, send):
    assert send().url == send().url
    assert family.games.count() == 1
    send({"side2-total": "9000"})
    assert family.games.count() == 2


def test_a_third_side_counts_only_if_it_is_filled_in(family, send):
    send({"sides": 4, "side4-players": "Ed", "side4-total": "9000"})
    assert scoreboard(family.games.get()).totals == (8450, -120, 9000)


def test_asking_for_more_boxes_keeps_what_was_typed_and_saves_nothing(family, send):
    form = send({"more": "rounds", "side1-total": "abc"}).context["form"]
    assert (form.round_count, form.errors, form["side1-total"].value()) == (4, {}, "abc")
    assert send({"more": "rounds", "rounds": 4}).context["form"].round_count == 5
    assert send({"more": "sides", "sides": 2}).context["form"].side_count == 3
    assert not family.games.exists()


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({"side1-total": "48.5"}, "side1-total", "“48.5” is not a whole number."),
        ({"side1-total": "9" * 12}, "side1-total", "is too big"),
        ({"side1-total": "\0"}, "side1-total", "is not a number"),
        ({"side2-total": " "}, "side2-total", "This is blank."),
        ({"side2-players": " , "}, "side2-players", "Who was on this side?"),
        ({"side2-players": "ann"}, "side2-players", "ann can't sit twice."),
        ({"side2-players": ",".join("abcdefghijk")}, "side2-players", "at most 12 players"),
        ({"side2-players": "x" * 61}, "side2-players", "longer than 60 letters"),
        ({"sides": 3, "side3-total": "5"}, "side3-players", "Who was on this side?"),
        (BY_ROUND | {"side2-round1": ""}, "side2-round1", "This is blank."),
        (BY_ROUND | {"side1-total": "1795"}, "side1-total", "add up to 305, not 1,795."),
        ({"played_on": "2560-01-01"}, "played_on", "is still to come"),
        ({"rules": "house:999"}, "rules", "Those rules are gone."),
        ({"place": "\0"}, "place", "Null characters"),
        ({"uid": "x"}, "uid", "That page was out of date."),
    ],
)
def test_what_cannot_be_read_is_named_and_nothing_is_lost(family, send, fields, field, message):
    response = send(fields)
    assert list(response.context["form"].errors) == [field]
    assert message in text_of(response)
    assert b'value="Ann &amp; Bo"' in response.content
    assert not family.games.exists()
    assert not family.players.exists()


@pytest.mark.parametrize("count", ["", "-1", "x", "\0", "9" * 5000, "999"])
def test_any_number_of_boxes_gets_a_page(send, count):
    assert send({"sides": count, "rounds": count, "more": "sides"}).status_code == 200


@pytest.mark.parametrize("between", [" and ", " AND ", "+", " / "])
def test_partners_may_be_written_as_on_a_score_pad(family, send, between):
    send({"side1-players": f"Andy{between}Roland"})
    assert [player.name for player in family.players.all()] == ["Andy", "Cy", "Di", "Roland"]


def test_a_name_that_is_new_to_the_family_is_pointed_out(member, send):
    assert "New to the family" not in text_of(member.get(send().url))
    board = member.get(send({"side1-players": "Anne & bo", "side1-total": "5"}).url)
    assert "New to the family: Anne. If" in text_of(board)


def test_a_known_name_with_a_comma_is_one_player(family, send):
    family.players.create(name="Lee, Bob", key="lee, bob")
    send({"side1-players": "Lee, Bob, Al, Jr."})
    assert [player.name for player in family.players.all()] == ["Al, Jr.", "Cy", "Di", "Lee, Bob"]


@pytest.mark.parametrize(
    ("fields", "question"),
    [
        ({"side1-total": "510,000"}, "Did Ann & Bo really score 510,000 in one game?"),
        (BY_ROUND | {"side1-round2": "-74500"}, "really score −74,500 in round 2?"),
    ],
)
def test_a_huge_score_is_asked_about_until_that_score_is_confirmed(family, send, fields, question):
    asked = send(fields)
    assert question in text_of(asked)
    fields = fields | {"confirmed": asked.context["form"].game_uid}
    assert "really score" in text_of(send(fields | {"played_on": "2024-03-02"}))
    assert not family.games.exists()
    assert send(fields).url == family.games.get().get_absolute_url()


@pytest.mark.parametrize(
    "fields", [{"side1-total": "50 100"}, BY_ROUND | {"side1-round2": "5 100"}]
)
def test_a_space_that_may_be_a_plus_is_asked_about(family, send, fields):
    assert "could be two numbers or one" in text_of(send(fields))
    assert not family.games.exists()


def test_a_game_that_is_there_already_is_asked_about(family, send):
    first = send().url
    again = {"uid": uuid.uuid4(), "side1-players": "di & cy", "side1-total": "-120"}
    again |= {"side2-players": "Bo, Ann", "side2-total": "8450"}
    asked = send(again)
    assert "is here already" in text_of(asked)
    assert f'href="{first}"' in asked.content.decode()
    assert family.games.count() == 1
    send(again | {"confirmed": asked.context["form"].game_uid})
    send(again | {"played_on": "2024-03-02"})
    assert family.games.count() == 3


def test_a_confirmed_date_stays_confirmed_through_another_question(send):
    asked = send({"played_on": "2560-01-01", "date_is_right": "on", "side1-total": "510000"})
    assert 'name="date_is_right" value="on"' in asked.content.decode()


def test_save_and_next_carries_on_the_date_rules_and_sides(family, member, send):
    response = send(BY_ROUND | {"next": "", "rules": "smith", "place": "The lake", "note": "Rain."})
    page = member.get(response.url)
    assert "Saved: Cy & Di 485, Ann & Bo 305, Mar 1, 2024" in text_of(page)
    form = page.context["form"]
    assert {
        name: form[name].value() for name in form.fields if name != "uid" and form[name].value()
    } == {
        "played_on": "2024-03-01",
        "rules": "smith",
        "place": "The lake",
        "side1-players": "Ann & Bo",
        "side2-players": "Cy & Di",
    }
    assert form.round_count == 2
    assert [player.name for player in page.context["tappable"]] == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("after", ["x", "٣", "9" * 30, "999"])
def test_next_after_no_game_of_ours_is_a_fresh_page(family, member, after):
    page = member.get(reverse("history:from_paper", args=[family.pk]), {"after": after})
    assert page.context["form"]["played_on"].value() == family.today()
