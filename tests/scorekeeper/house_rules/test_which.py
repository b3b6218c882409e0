"""The questions that lead to the short form."""

import html
import re

import pytest

import rules
from rules.rule_file import read_rules
from tests.scorekeeper.house_rules.editing import fields_of
from tests.tables import text_of

ANSWERS = "?sides=everyone-alone&pile=no-never&end=at-5000-points"
CLUB = ("With partners", "They only ever cost", "2 clean and 2 dirty", "After 4 rounds")


def tap(client, page, *words):
    for each in words:
        links = re.findall(r'(?s)<a\s[^>]*href="([^"]*)"(.*?)</a>', page.content.decode())
        address = html.unescape(next(url for url, rest in links if each in rest))
        page = client.get(address, follow=True)
    return page


def send(client, page, changes=None):
    return client.post(page.wsgi_request.get_full_path(), fields_of(page, changes))


def test_a_new_family_checks_the_result_and_goes_on_to_a_game_by_it(member, family):
    form = tap(member, member.get(family.get_absolute_url()), *CLUB)
    assert not family.house_rules.exists()
    replies = [send(member, form, {"bonuses.exact_cut.points": ""}) for _ in range(2)]
    family.refresh_from_db()
    house = family.house_rules.get()
    assert {r.url for r in replies} == {f"/families/{family.pk}/games/new/#rules={house.choice}"}
    assert family.default_rules == house.choice
    assert house.profile.pile == rules.preset("club").pile
    shown = text_of(member.get(house.get_absolute_url()))
    assert [
        w
        for w in ("GOCC", "Club rules", "The club", "red pile", "exact cut", "A dealer may")
        if w in shown
    ] == []


def test_something_else_marks_where_to_put_it(outsider):
    page = tap(outsider, outsider.get("/rules/which/"), *CLUB[:3], "Something else")
    while "step" in page.context:
        page = tap(outsider, page, "Something else")
    assert "How long Put in what you play" in text_of(page)
    assert "Clean books needed Put in" not in text_of(page)


def test_a_visitor_reads_and_prints_the_result_with_nothing_saved(outsider):
    menu = outsider.get(
        send(outsider, outsider.get(f"/rules/which/ours/{ANSWERS}"), {"print": ""}).url
    )
    read = tap(outsider, menu, "Read the rules")
    assert "reaches 5,000" in text_of(read)
    assert tap(outsider, read, "Referee").context["source"].profile.pile.take == "never"
    assert outsider.get(read.request["PATH_INFO"][:-3] + "/").status_code == 400
    assert read_rules(outsider.get(f"/rules/which/ours/rules.toml{ANSWERS}").content).end.target


@pytest.mark.parametrize("answer", ["%00", "other"])
def test_an_unknown_answer_is_asked_again(outsider, answer):
    assert "How do you play?" in text_of(outsider.get(f"/rules/which/?sides={answer}&other=1"))
