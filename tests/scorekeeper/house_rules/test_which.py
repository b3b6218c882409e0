import html
import re

import pytest

from rules.rule_file import read_rules
from tests.scorekeeper.house_rules.editing import fields_of
from tests.tables import text_of

ANSWERS = "?sides=everyone-alone&pile=no-never&end=at-5000-points"


def test_a_visitor_reads_downloads_and_prints_the_result(outsider):
    assert "How do you play?" in text_of(outsider.get("/rules/which/"))
    page = outsider.get(f"/rules/which/ours/{ANSWERS}")
    assert "Smith house rules with 1 change" in text_of(page) and "Glossary" in text_of(page)
    profile = read_rules(outsider.get(f"/rules/which/ours/rules.toml{ANSWERS}").content)
    assert (profile.end.target, profile.pile.take) == (5000, "never")
    assert outsider.get(page.context["print_url"]).context["source"].profile == profile
    assert "isn't in one here" in text_of(outsider.get(f"/rules/which/ours/keep/{ANSWERS}"))


def test_the_result_is_compared_read_and_asked_about_with_nothing_saved(outsider):
    def follow(page, words):
        links = re.findall(r'(?s)<a [^>]*href="([^"]*)"(.*?)</a>', page.content.decode())
        return outsider.get(html.unescape(next(url for url, rest in links if words in rest)))

    result = outsider.get(f"/rules/which/ours/{ANSWERS}")
    compared = text_of(follow(result, "Compare"))
    assert "1 difference." in compared and "reaches 5,000" in compared
    read = follow(follow(result, "Print"), "Read the rules")
    assert "reaches 5,000" in text_of(read)
    assert follow(read, "Referee").context["source"].profile.end.target == 5000
    cut_short = read.request["PATH_INFO"][:-3] + "/"
    assert outsider.get(cut_short).status_code == 400


def test_a_visitor_gets_the_pictures_that_a_new_family_does(outsider):
    assert '<b class="big-figure">10,000</b>' in outsider.get("/rules/which/").content.decode()
    assert "Points to open" in text_of(outsider.get(f"/rules/which/ours/{ANSWERS}"))


def test_a_member_keeps_it(member, family):
    address = f"/rules/which/ours/keep/{ANSWERS}"
    member.post(address, fields_of(member.get(address)))
    kept = family.house_rules.get().profile
    assert (kept.name, kept.end.target, kept.cards.laid["2"]) == ("Our house rules", 5000, 50)


@pytest.mark.parametrize("page", ["", "ours/", "ours/keep/", "ours/rules.toml"])
def test_an_unknown_answer_is_asked_again(outsider, page):
    reply = outsider.get(f"/rules/which/{page}?sides=everyone-alone&end=%00")
    assert "Pick one of these answers" in text_of(reply)
    assert fields_of(reply)["sides"] == ["everyone-alone"]
