"""Who may print what, and what the paper gives away."""

import re

import pytest

import rules
from scorekeeper.families.actions import create_family
from scorekeeper.models import HouseRules
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import join, play, text_of

IN_READING_ORDER = ["score-sheet.pdf", "cheat-sheet.pdf", "large-print.pdf", "full-rules.pdf"]
SHEETS = [*IN_READING_ORDER, "table-cards.pdf", "booklet.pdf", "pack.pdf"]
PUBLISHED = "0123456789abcdef0123456789abcdef"


@pytest.fixture
def house(family):
    data = rules.preset("partners").changed({"name": "Lake rules"}).as_dict()
    return HouseRules.objects.create(family=family, data=data, published_as=PUBLISHED)


def test_outsiders_and_other_families_get_nothing(family, house, game, outsider):
    neighbour = join(create_family(name="The Others", time_zone="UTC").invitation)
    roots = [f"/families/{family.pk}/rules/{house.pk}/", f"/games/{game.pk}/rules/", "/rules/none/"]
    urls = [root + page for root in roots for page in ("print/", *SHEETS)]
    urls += [f"/games/{game.pk}/record.pdf", f"/families/{family.pk}/invitation.pdf"]
    urls += ["/rules/none/print/change/", "/published/abc/cheat-sheet.pdf"]
    for client in (outsider, neighbour):
        assert {client.get(url).status_code for url in urls} == {404}


def test_guests_and_watchers_print_their_game_and_no_invitation(family, game, guest, watcher):
    for client in (guest, watcher):
        assert fetch(client, f"/games/{game.pk}/record.pdf").has("Ann & Bo")
        assert client.get(f"/families/{family.pk}/invitation.pdf").status_code == 404


def test_only_the_invitation_holds_a_secret(family, house, game, member):
    play(game, [100, 200])
    secrets = [family.invitation, game.code, game.watch_token, game.guest_key, PUBLISHED]
    urls = [f"/games/{game.pk}/record.pdf", *(f"/games/{game.pk}/rules/{s}" for s in SHEETS)]
    for url in urls:
        everything = fetch(member, url).everything
        assert not any(secret in everything for secret in secrets)
    card = fetch(member, f"/families/{family.pk}/invitation.pdf")
    assert len(card.pages) == 1
    assert card.has(f"/join/#{family.invitation}")
    assert [secret for secret in secrets if secret in card.everything] == [family.invitation]


@pytest.mark.parametrize("name", SHEETS)
def test_published_rules_show_no_family_and_not_their_address(house, outsider, name):
    sheet = fetch(outsider, f"/published/{PUBLISHED}/{name}")
    assert "Lake rules" in sheet.text
    assert "Parkers" not in sheet.everything
    assert PUBLISHED not in sheet.everything
    assert "Lake rules" in sheet.reader.metadata.title
    assert ("/MarkInfo" in sheet.reader.root_object) == (name in IN_READING_ORDER)


def test_a_games_menu_offers_every_sheet_with_its_names(game, watcher):
    response = watcher.get(f"/games/{game.pk}/rules/print/", headers={"Accept-Language": "en-GB"})
    links = re.findall(r'([\w-]+\.pdf)(\?paper=a4)?"', response.content.decode())
    by_button = dict.fromkeys(["score-sheet.pdf", "full-rules.pdf", "booklet.pdf", "pack.pdf"], "")
    assert dict(links) == dict.fromkeys(["record.pdf", *SHEETS], "?paper=a4") | by_button
    assert "Ann & Bo Cy & Di" in text_of(response)


@pytest.mark.parametrize("page", ["print/", *SHEETS])
def test_sheets_take_no_post(outsider, page):
    assert outsider.post(f"/rules/partners/{page}").status_code == 405
