"""Which rules the Play page deals and teaches by, and the way back from reading them."""

import html
import re
from random import Random

import pytest
from django.urls import reverse

import rules
from scorekeeper.access.overrides import pack_overrides
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import start_game
from scorekeeper.house_rules.actions import add_rules, edit_rules
from scorekeeper.models import DealtGame
from tests.online import dealt_table, phone_at, url
from tests.practice import arrange, shown_in
from tests.rules.play.positions import rules_with, set_out
from tests.tables import join, text_of


def link_to(words, page):
    links = re.findall(r'<a\b[^>]*href="([^"]*)"(.*?)</a>', page, re.S)
    return html.unescape(next(to for to, rest in links if words in rest))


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
        page = client.get(link_to(words, page)).text
    assert re.search(r'href="/play/table/"[^>]*"Back to the table"', page)


def test_a_lesson_keeps_its_place_over_a_visit_to_rules_in_a_long_link(client):
    dice = Random(1)
    written = [{"text": dice.randbytes(100).hex()} for _ in range(15)]
    changes = pack_overrides(rules.preset("partners"), rules_with(written=written))
    assert len(changes) > 2000
    lesson = f"/rules/partners/with/{changes}/learn/turn/?stamp=draw"
    page = client.get(link_to("Rules", client.get(lesson).text)).text
    assert link_to("Back to the table", page) == lesson


def test_melds_stay_ready_over_a_visit_to_the_rules(client, db):
    client.post("/rules/partners/play/")
    arrange(set_out("Kh Kh Kh 4c 5c"))
    page = client.get("/play/table/?ready=Kh+Kh+Kh").text
    for words in ("The rules:", "Back to the table"):
        page = client.get(link_to(words, page)).text
    assert shown_in(page)["ready"] == "Kh Kh Kh"


@pytest.mark.parametrize(
    ("there", "back"),
    [
        ("Print", "Read the rules"),
        ("Compare with", "Back to the rules"),
        ("Change these rules", "Cancel"),
        ("Write down", "Back to the rules"),
    ],
)
def test_the_way_back_to_the_table_outlasts_the_pages_beside_the_rules(family, there, back):
    phone, house = (
        join(family.invitation),
        add_rules(family=family, profile=rules_with(name="Ours")),
    )
    page = phone.get(f"{house.get_absolute_url()}?next=/play/table/").text
    for words in (there, back):
        page = phone.get(link_to(words, page)).text
    assert link_to("Back to the table", page) == "/play/table/"


def test_the_way_back_to_the_table_outlasts_writing_a_rule_down(family):
    phone = join(family.invitation)
    form = link_to("Write down", phone.get("/rules/club/?next=/play/table/").text)
    page = phone.post(form, {"text": "Deal again."}, follow=True).text
    assert "Written down in" in page and link_to("Back to the table", page) == "/play/table/"


def test_a_table_links_to_the_rules_as_dealt_when_they_change_or_go(family):
    phone = join(family.invitation)
    house = add_rules(family=family, profile=rules_with(name="Ours", opening__by_round=[65]))
    phone.post(f"{house.get_absolute_url()}play/")

    def link():
        return link_to("The rules:", phone.get("/play/table/").text)

    assert link() == f"{house.get_absolute_url()}?next=/play/table/"
    edit_rules(house=house, profile=rules_with(name="Ours"), version=house.version)
    assert ">65</b>" in phone.get(link()).text
    house.delete()
    assert ">65</b>" in phone.get(link()).text
