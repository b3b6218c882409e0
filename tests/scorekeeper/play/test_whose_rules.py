"""Which rules the Play page deals and teaches by, and the way back from reading them."""

import html
import re

from django.urls import reverse

import rules
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import start_game
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.models import DealtGame
from tests.online import dealt_table, phone_at, url
from tests.tables import join, text_of


def deal_and_learn(phone):
    """Presses Deal on the Play page, and returns its rules' name and the page of lessons."""
    page = phone.get("/play/").text
    lessons = phone.get(re.search(r'href="([^"]*)">(?:(?!</a>).)*Learn the game', page, re.S)[1])
    DealtGame.objects.all().delete()
    phone.post(re.search(r'<form method="post" action="([^"]*)"', phone.get("/play/").text)[1])
    return DealtGame.objects.get().profile.name, text_of(lessons)


def test_deal_and_learn_go_by_the_family_whose_page_was_open(family):
    ours = rules.preset("smith").changed({"name": "Ours"})
    family.default_rules = add_rules(family=family, profile=ours).choice
    family.save()
    club = create_family(name="The club")
    table = start_game(family=club, profile=rules.preset("club"), seating=[("Ann", 0), ("Bo", 1)])
    phone = join(family.invitation)
    phone.post("/join/", {"invitation": club.invitation})
    for page, name in ((table, "Club rules"), (family, "Ours")):
        phone.get(page.get_absolute_url())
        dealt, lessons = deal_and_learn(phone)
        assert dealt == name and f"by the rules of {name}." in lessons
    assert "Ours: you against West, North and East" in text_of(
        join(family.invitation).get("/play/")
    )


def test_rules_that_cannot_be_dealt_give_way_to_the_usual_ones(family):
    family.default_rules = "modern"
    family.save()
    assert deal_and_learn(join(family.invitation))[0] == "Classic partners"


def test_the_rules_lead_back_to_the_table_that_they_were_opened_from(client, family):
    client.post("/rules/club/play/")
    table = dealt_table(family)
    for phone, address in (
        (client, "/play/table/"),
        (client, reverse("play:lesson", kwargs={"key": "club", "topic": "turn"})),
        (phone_at(table, 0), url("play", table)),
    ):
        link = re.search(r'href="([^"]*\?next=[^"]*)"', phone.get(address).text)[1]
        assert re.search(rf'href="{address}"[^>]*"Back to the table"', phone.get(link).text)
    assert "example.com" not in client.get("/rules/club/?next=//example.com/").text


def test_the_way_back_to_the_table_outlasts_a_visit_to_the_referee(client):
    page = client.get("/rules/club/?next=/play/table/").text
    for words in ("Referee", "Go out", "Back to the rules"):
        links = re.findall(r'<a\b[^>]*href="([^"]*)"(.*?)</a>', page)
        page = client.get(html.unescape(next(to for to, rest in links if words in rest))).text
    assert re.search(r'href="/play/table/"[^>]*"Back to the table"', page)
