"""Starting from a family's own page of rules."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import rules
from rules.reference import reference
from rules.rule_file import read_rules, write_rules
from scorekeeper.models import HouseRules
from tests.scorekeeper.house_rules.editing import fields_of
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import text_of

ADDRESS = "/rules/our-page/"
PAGE = """Grandma Núñez’s rules <b>

Deal 13 cards for the hand and 13 for the foot. We play four rounds.
To go down you need 60, then 100, then 140, then 180.
A clean book is 700. A dirty book is 300.
A red three left in your hand costs 300.
Going out is worth 150.

Whoever spills the lemonade shuffles for the rest of the night."""


def paste(client, page=PAGE):
    return client.post(ADDRESS, {"page": page.replace("\n", "\r\n")})


def upload(client, content, name="ours.txt"):
    return client.post(ADDRESS, {"file": SimpleUploadedFile(name, content)})


def keep(client, form, changes=None):
    assert client.post(ADDRESS, fields_of(form, changes)).status_code == 302
    return HouseRules.objects.get()


def test_each_value_is_beside_its_words_and_the_rest_are_marked(member):
    form = paste(member)
    said = text_of(form)
    assert "Clean book A clean book is 700." in said and "2s Not found on your page" in said
    assert "4 to 7 Check against your page" in said and not HouseRules.objects.exists()
    ours = keep(member, form).profile
    assert (ours.deal.hand, ours.deal.foot, ours.opening.by_round) == (13, 13, (60, 100, 140, 180))
    assert (ours.book("clean").points, ours.going_out.points) == (700, (150,))
    assert [(bonus.key, bonus.points) for bonus in ours.bonuses] == [("red_three_caught", -300)]


def test_points_that_no_row_took_are_pointed_out(member):
    assert "Also on your page" not in text_of(paste(member))
    for line in ("Book of 7s ..... 1,500", "Jokers are 50, and a full moon is two hundred."):
        said = text_of(paste(member, f"{PAGE}\n{line}"))
        assert f"Also on your page {line} These points were not filled in." in said


def test_a_game_to_a_total_is_read_as_one(member):
    end = keep(member, paste(member, "We play to 10,000 points.")).profile.end
    assert (end.rounds, end.target) == (None, 10_000)


def test_where_a_page_says_two_things_both_are_offered(member):
    said = text_of(paste(member, "A clean book is 500.\nAt the lake a clean book is 700."))
    assert "more than one thing Use 500 A clean book is 500. Use 700 At the lake" in said


@pytest.mark.slow
def test_the_page_is_kept_whole_and_is_shown_searched_printed_and_exported(member, family):
    editor = member.post(ADDRESS, fields_of(paste(member), {"all": ""}))
    house = keep(member, editor)
    address = house.get_absolute_url()
    assert house.profile.own_page == PAGE
    assert "Núñez’s rules &lt;b&gt;" in member.get(address).content.decode()
    [first, *_] = member.get(address, {"q": "lemonade"}).context["found"]
    assert "spills the lemonade" in first.rule.text
    assert fetch(member, f"{address}full-rules.pdf").has("spills the lemonade")
    assert read_rules(member.get(f"{address}rules.toml").content).own_page == PAGE
    exported = member.get(f"/families/{family.pk}/export.json")
    assert json.loads(exported.getvalue())["house_rules"][0]["rules"]["own_page"] == PAGE


@pytest.mark.parametrize("page", [PAGE, "x" * 50_000, "a\n" * 24_999, "One. Two words. " * 3000])
def test_the_reference_loses_no_word_of_a_page(page):
    section = reference(rules.preset("club").changed({"own_page": page}))[0]
    assert "".join("".join(rule.text for rule in section.rules).split()) == "".join(page.split())
    assert len(section.rules) <= 101


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_as_the_pasted_page_does(member, encoding, ending):
    file = upload(member, PAGE.replace("\n", ending).encode(encoding))
    sent, pasted = (fields_of(f, {"csrfmiddlewaretoken": None}) for f in (file, paste(member)))
    assert sent == pasted


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.7 and so on", "not plain text"),
        (b"{\\rtf1 A clean book is 700}", "not plain text"),
        (b"a\x01b", "not plain text"),
        (b" \n", "Paste your rules"),
        (b"x" * 50_001, "the most is 50,000 characters"),
        (b"x" * 600_000, "the most is 50,000 characters"),
    ],
    ids=["pdf", "rtf", "binary", "blank", "long", "huge"],
)
def test_what_is_no_page_is_refused(member, content, message):
    assert message in text_of(upload(member, content))


def test_a_long_paste_is_refused_and_kept(member):
    page = paste(member, "y" * 50_001)
    assert "the most is 50,000" in text_of(page) and fields_of(page)["page"] == ["y" * 50_001]


def test_a_rules_file_and_a_phones_rules_end_in_the_short_form_too(member):
    ours = rules.preset("vegas").changed({"name": "Ours"})
    sent = member.post(ADDRESS, {"sent": json.dumps(ours.as_dict())})
    for form in (upload(member, write_rules(ours).encode()), sent):
        assert keep(member, form).profile == ours
    assert "can't be read" in text_of(member.post(ADDRESS, {"sent": "[" * 100_000}))


def test_with_no_family_the_rules_go_to_the_phone(outsider):
    kept = outsider.post(ADDRESS, fields_of(paste(outsider)))
    assert kept.context["profile"]["own_page"] == PAGE and not HouseRules.objects.exists()
