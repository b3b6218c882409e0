"""Lists of names, and forms that another phone has made stale."""

import json
import uuid
from pathlib import Path

import pytest
from django.urls import reverse

from scorekeeper.web.name_lists import split_names
from tests.scorekeeper.web.test_every_form import Forms
from tests.tables import text_of

NAME_LISTS = json.loads(Path(__file__).with_name("name_lists.json").read_text())


@pytest.mark.parametrize(("text", "known", "names"), NAME_LISTS)
def test_a_list_of_names(text, known, names):
    assert split_names(text, known) == names


def values_on(response):
    """What a browser would send from the page's edit form, untouched."""
    forms = (values for _, _, values, _ in Forms(response.content.decode()).found)
    values = next(each for each in forms if any(name.startswith("initial-") for name in each))
    return {name: value for name, value in values.items() if value is not None}


@pytest.fixture
def ann_url(family, game):
    return reverse("players:edit", args=[family.pk, family.players.get(name="Ann").pk])


def test_a_stale_player_form_changes_only_what_was_changed_on_it(family, member, ann_url):
    page = values_on(member.get(ann_url))
    member.post(ann_url, page | {"name": "Annie", "is_guest": "on"})
    assert member.post(ann_url, page | {"retired": "on"}).status_code == 302
    assert family.players.values_list("name", "is_guest", "retired")[0] == ("Annie", True, True)


def test_two_new_names_are_asked_about_once(family, member, ann_url):
    page = values_on(member.get(ann_url))
    for _tap in range(2):
        assert member.post(ann_url, page | {"name": "Annie"}).status_code == 302
    asked = member.post(ann_url, page | {"name": "Anne"})
    assert "Someone has just changed this to “Annie”." in text_of(asked)
    assert family.players.first().name == "Annie"
    member.post(ann_url, values_on(asked))
    assert family.players.first().name == "Anne"


def test_stale_family_settings_keep_a_new_name(family, member):
    url = reverse("families:settings", args=[family.pk])
    page = values_on(member.get(url))
    member.post(url, page | {"name": "The Lees"})
    member.post(url, page | {"time_zone": "UTC"})
    family.refresh_from_db()
    assert (family.name, family.time_zone) == ("The Lees", "UTC")


@pytest.mark.parametrize(
    ("page", "sending_id", "echoed"),
    [("players/", "1x2", True), ("players/0/edit/", "1x2", False), ("players/", "a;b", False)],
)
def test_only_a_form_that_was_answered_is_said_to_be(family, member, page, sending_id, echoed):
    sent = {"name": "Ed", "sending_id": sending_id}
    cookie = member.post(f"/families/{family.pk}/{page}", sent).cookies.get("answered")
    assert (cookie and cookie.value) == (sending_id if echoed else None)


def test_stale_details_keep_a_new_date_and_place(member, game):
    url = reverse("games:details", args=[game.pk])
    page = values_on(member.get(url))
    member.post(url, page | {"played_on": "2024-03-01", "place": "The lake"})
    member.post(url, page | {"note": "Rain."})
    game.refresh_from_db()
    assert (str(game.played_on), game.place, game.note) == ("2024-03-01", "The lake", "Rain.")


def test_stale_seats_keep_a_new_name_and_a_new_side(family, member, game, ann_url):
    url = reverse("games:table", args=[game.pk])
    page = values_on(member.get(url))
    member.post(ann_url, {"name": "Annie"})
    member.post(url, {"names": "Ed, Flo"})
    assert member.post(url, page | {f"side{game.sides.all()[1].pk}-2": "Dot"}).status_code == 302
    seated = sorted(game.seats.values_list("player__name", flat=True))
    assert seated == ["Annie", "Bo", "Cy", "Dot", "Ed", "Flo"]


@pytest.mark.parametrize(
    "sent", [{"players": ["Bo", "x" * 61, "Ann"]}, {"players": ["Bo", "Ann"], "typed": "x" * 61}]
)
def test_a_name_that_is_too_long_unseats_nobody(family, member, sent):
    page = member.post(reverse("games:new", args=[family.pk]), sent | {"uid": uuid.uuid4()})
    assert "longer than 60 letters" in text_of(page)
    assert page.context["form"].seated == ["Bo", "Ann"]
