import re

import pytest
from django.urls import reverse

import rules
from scorekeeper.families.actions import create_family
from tests.tables import join, play, start, text_of

OURS = rules.preset("partners").changed(
    {"name": "Sunday <b>rules</b>", "books.clean.points": 750, "written": [{"text": "<i>Hush"}]}
)
NOT_OFFERED = "Those rules are not here, or not yours to see."


@pytest.fixture
def house(family):
    return family.house_rules.create(data=OURS.as_dict(), published_as="shared")


def links_of(response):
    return set(re.findall(r'<a [^>]*href="([^"]+)"', response.content.decode()))


def test_the_list_has_every_preset_with_its_credit(outsider):
    page = outsider.get("/rules/")
    for key in rules.preset_keys():
        assert f"/rules/{key}/" in links_of(page)
        assert rules.preset(key).credit in text_of(page)
    assert reverse("house_rules:which") in links_of(page)


@pytest.mark.parametrize("key", rules.preset_keys())
def test_a_preset_is_open_to_anyone_with_its_anchors_and_assumptions(outsider, key):
    page = outsider.get(f"/rules/{key}/")
    for anchor in ("melds", "opening", "pile", "foot", "going_out", "glossary", "example"):
        assert f'id="{anchor}"' in page.content.decode()
    assert "share the win. Not in the source; change it if your table differs." in text_of(page)
    tools = ("referee:meld", "printing:menu", "house_rules:copy", "house_rules:download")
    assert {reverse(name, kwargs={"key": key}) for name in tools} <= links_of(page)


def test_a_games_rules_open_on_the_round_in_hand(member, game):
    page = member.get(play(game, [5, 5], [5, 5]).get_absolute_url() + "rules/")
    assert re.findall(r'aria-current="true"> ?(.*?) <b\s*>(\d+)', page.text) == [("Round 3", "120")]
    assert 'aria-label="9, 9, 2, 9, joker, 9, black 9"' in page.text


def test_search_works_as_a_plain_form(outsider):
    whole = outsider.get("/rules/smith/", {"q": "red 3"})
    assert re.search("answers? for “red 3” Found Do red threes help or hurt", text_of(whole))
    assert "costs 300" in text_of(whole)


def test_the_data_for_search_is_sent_once(outsider):
    reply = outsider.get("/rules/search.json")
    assert reply.json()["names"]["canasta"] == "book"
    again = outsider.get("/rules/search.json", headers={"If-None-Match": reply["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("<script>zebra", "Your rules don't say: nothing fits “<script>zebra”"),
        ("x" * 5000, "too long to search for"),
        ("a\0b", "can't be searched for"),
    ],
    ids=["markup", "huge", "NUL"],
)
def test_an_odd_search_gets_a_message_and_the_rules(outsider, query, message):
    text = text_of(outsider.get("/rules/smith/", {"q": query}))
    assert message in text
    assert "How many decks" in text


def test_a_familys_rules_are_for_its_members(house, member, guest, outsider):
    page = member.get(house.get_absolute_url())
    assert "Sunday <b>rules</b>" in text_of(page)
    assert "<i>Hush." in text_of(page)
    edit = reverse("house_rules:edit", args=[house.family_id, house.pk])
    assert f"{edit}?next={house.get_absolute_url()}" in links_of(page)
    neighbour = join(create_family(name="The Lees", time_zone="UTC").invitation)
    for client in (guest, outsider, neighbour):
        assert client.get(house.get_absolute_url()).status_code == 404
        assert client.get(house.get_absolute_url() + "compare/").status_code == 404


@pytest.mark.parametrize("path", ["/published/shared/", "/published/shared/compare/"])
def test_published_rules_show_nothing_else_of_the_family(house, game, outsider, path):
    play(game, [4315, 3705])
    page = outsider.get(path)
    assert "750" in text_of(page)
    assert not re.search(r"Parkers|\bAnn\b|4,315|/families/\d|/games/", page.content.decode())
    house.published_as = None
    house.save()
    assert outsider.get(path).status_code == 404


def test_a_game_shows_its_own_rules_and_only_members_may_change_them(family, member, outsider):
    game = start(family, profile=OURS)
    url = reverse("reference:rules", kwargs={"game_id": game.pk})
    change = reverse("house_rules:change_game", args=[game.pk])
    for client in (member, join(game.code), join(game.watch_token)):
        page = client.get(url)
        assert "Clean book 750" in text_of(page)
        assert game.get_absolute_url() in links_of(page)
        assert (change in links_of(page)) == (client is member)
        assert "Clean book: 750" in text_of(client.get(url + "compare/"))
    assert outsider.get(url).status_code == outsider.get(url + "compare/").status_code == 404


def test_anyone_compares_two_presets(outsider):
    text = text_of(outsider.get("/rules/compare/?a=partners&b=simpson"))
    assert (
        "Classic partners Clean book: 500 Dirty book: 300 Simpson's singles Clean book: 3" in text
    )
    assert "What if we tie?" not in text
    assert "No differences" in text_of(outsider.get("/rules/compare/?a=club&b=club"))
    assert "Everything else is the same" in text_of(outsider.get("/rules/compare/"))


def test_only_members_compare_a_familys_own(house, member, guest, outsider):
    query = {"a": house.choice, "b": "partners"}
    assert "Clean book: 750" in text_of(member.get("/rules/compare/", query))
    assert "Clean book: 750" in text_of(member.get(house.get_absolute_url() + "compare/"))
    for client in (guest, outsider):
        text = text_of(client.get("/rules/compare/", query))
        assert NOT_OFFERED in text
        assert "Sunday" not in text


@pytest.mark.parametrize("key", ["nope", "these", "house:x", "\0", "9" * 5000], ids=range(5))
def test_unknown_rules_are_refused_beside_the_field(outsider, key):
    assert NOT_OFFERED in text_of(outsider.get("/rules/compare/", {"a": "club", "b": key}))


@pytest.mark.parametrize("path", ["/rules/", "/rules/club/", "/rules/compare/"])
def test_nothing_is_posted_here(outsider, path):
    assert outsider.post(path).status_code == 405


def test_a_comparison_leads_to_reading_and_printing_each(member, house):
    links = links_of(member.get("/rules/compare/", {"a": house.choice, "b": "club"}))
    ours = house.get_absolute_url()
    assert {ours, f"{ours}print/", "/rules/club/", "/rules/club/print/"} <= links


@pytest.mark.parametrize("address", ["/rules/", "/families/{}/rules/", "/families/{}/rules/new/"])
def test_every_list_of_rules_outlines_each(member, family, house, address):
    text = text_of(member.get(address.format(family.pk)))
    assert "4 rounds; open with 50, 90, 120, 150" in text
    assert "Out with 2 clean books and 2 dirty books" in text
