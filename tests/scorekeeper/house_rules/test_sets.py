import datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

import rules
from rules.presets.own import as_our_own
from rules.rule_file import read_rules, write_rules
from scorekeeper.access import rate_limits
from scorekeeper.house_rules import actions
from scorekeeper.models import HouseRules
from scorekeeper.store.rule_choices import rule_choices
from tests.scorekeeper.house_rules.editing import fields_of
from tests.tables import join, play, scoreboard, start, text_of


def url(name, house):
    return reverse(f"house_rules:{name}", args=[house.family_id, house.pk])


def fill_in(client, address, changes=None):
    return client.post(address, fields_of(client.get(address), changes))


def upload(client, family, content):
    file = SimpleUploadedFile("rules.toml", content)
    return client.post(reverse("house_rules:upload", args=[family.pk]), {"file": file})


def test_a_first_set_starts_from_a_preset_and_is_offered_for_new_games(member, family):
    fill_in(member, "/rules/smith/copy/", {"books.clean.points": "600"})
    family.refresh_from_db()
    offered = rule_choices(family)[0].profile
    assert (offered.name, offered.book("clean").points) == ("Our house rules", 600)
    assert "Our house rules For new games" in text_of(member.get(f"/families/{family.pk}/rules/"))


def test_a_double_tap_makes_one_set(member, family):
    sent = fields_of(member.get("/rules/club/copy/"))
    assert [member.post("/rules/club/copy/", sent).status_code for _ in range(2)] == [302, 302]
    assert family.house_rules.count() == 1


@pytest.mark.parametrize("name", ["ours ", "Vegas"])
def test_a_name_in_use_is_refused_and_the_form_kept(member, house, name):
    page = fill_in(member, "/rules/club/copy/", {"name": name, "deal.hand": "12"})
    assert "There are already rules called" in text_of(page)
    assert fields_of(page)["deal.hand"] == ["12"]
    assert HouseRules.objects.count() == 1


def test_a_family_has_room_for_only_so_many(member, house, monkeypatch):
    monkeypatch.setattr(actions, "MAX_SETS", 1)
    assert "Delete one first" in text_of(fill_in(member, "/rules/club/copy/"))


def test_rules_go_only_to_a_family_of_this_phone(member, family, other_family):
    page = fill_in(member, "/rules/club/copy/", {"family": other_family.pk})
    assert page.status_code == 200 and not HouseRules.objects.exists()
    member.post("/join/", {"invitation": other_family.invitation})
    fill_in(member, f"/rules/club/copy/?family={family.pk}")
    assert HouseRules.objects.get().family == family


def test_editing_leaves_games_alone(member, family, house):
    game = play(start(family, profile=house.profile), [{"books": {"clean": 1}}, 0])
    assert fill_in(member, url("edit", house), {"books.clean.points": "900"}).status_code == 302
    house.refresh_from_db()
    assert house.profile.book("clean").points == 900
    assert scoreboard(game).totals == (700, 0)


def test_two_phones_do_not_overwrite_each_other_unasked(member, family, house):
    mine = fields_of(member.get(url("edit", house)), {"books.dirty.points": "350"})
    fill_in(join(family.invitation), url("edit", house), {"books.clean.points": "900"})
    mine = fields_of(member.post(url("edit", house), mine | {"all": ""}))
    with_a_row = member.post(url("edit", house), mine | {"row": "add written.0"})
    page = member.post(url("edit", house), fields_of(with_a_row))
    assert "another phone changed these rules" in text_of(page) and "900" in text_of(page)
    assert [book.points for book in HouseRules.objects.get().profile.books] == [900, 300]
    for _ in range(2):
        assert member.post(url("edit", house), fields_of(page)).status_code == 302
    assert [book.points for book in HouseRules.objects.get().profile.books] == [700, 350]


def test_an_edit_outlives_a_deletion_on_another_phone(member, family, house):
    address = url("edit", house)
    mine = fields_of(member.get(address), {"books.dirty.points": "350"})
    member.post(url("delete", house))
    page = member.post(address, mine)
    assert "another phone deleted these rules" in text_of(page)
    member.post(page.context["action"], fields_of(page))
    assert [book.points for book in family.house_rules.get().profile.books] == [700, 350]


def test_the_default_is_chosen_and_goes_with_its_set(member, family, house, other_family):
    theirs = actions.add_rules(family=other_family, profile=house.profile)
    address = reverse("house_rules:list", args=[family.pk])
    for sent, kept in (("vegas", "vegas"), (theirs.choice, "vegas"), (house.choice, house.choice)):
        member.post(address, {"default": sent})
        family.refresh_from_db()
        assert family.default_rules == kept
    member.get(url("delete", house))
    assert family.house_rules.exists()
    assert [member.post(url("delete", house)).status_code for _ in range(2)] == [302, 302]
    member.post(reverse("house_rules:delete", args=[family.pk, theirs.pk]))
    family.refresh_from_db()
    assert (family.default_rules, list(HouseRules.objects.all())) == ("", [theirs])


def test_publish_copy_and_withdraw(member, house, game, outsider, neighbour, other_family):
    member.post(url("publish", house))
    link = f"/published/{HouseRules.objects.get().published_as}/"
    member.post(url("publish", house))
    assert link in member.get(url("share", house)).content.decode()
    for page in (outsider.get(link), outsider.get(f"{link}copy/"), neighbour.get(f"{link}copy/")):
        assert page.status_code == 200
        assert not {"Parkers", "Ann"} & set(text_of(page).split())
    assert read_rules(outsider.get(f"{link}rules.toml").content) == house.profile
    fill_in(neighbour, f"{link}copy/")
    assert other_family.house_rules.get().profile == as_our_own(house.profile, "Ours")
    member.post(url("withdraw", house))
    member.post(url("publish", house))
    assert {outsider.get(link + page).status_code for page in ("", "copy/", "rules.toml")} == {404}


def test_a_download_can_be_uploaded(member, house, neighbour, other_family):
    actions.edit_rules(
        house=house,
        profile=house.profile.changed({"name": 'Łucja’s "real"\nrules'}),
        version=house.version,
    )
    file = member.get(url("download", house))
    assert file["Content-Disposition"].endswith("''%C5%82ucjas-real-rules.toml")
    for _ in range(2):
        assert upload(neighbour, other_family, file.content).status_code == 302
    assert other_family.house_rules.get().data == HouseRules.objects.get(pk=house.pk).data


def test_a_book_that_can_never_be_made_is_kept_with_a_warning(member, family):
    odd = rules.preset("partners").changed({"melds.most_wild": 0})
    listed = member.get(upload(member, family, write_rules(odd).encode()).url)
    assert "“Dirty book” can never be made" in text_of(listed)


def test_an_upload_replaces_nothing(member, family, house):
    for _ in range(2):
        upload(member, family, write_rules(house.profile.changed({"deal.hand": 9})).encode())
    assert [str(each) for each in family.house_rules.all()] == ["Ours", "Ours (2)"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b'name = "x"\n<b>', "Line 2, “<b>”"),
        (write_rules(rules.preset("club")).replace("hand =", "hnd =").encode(), "deal.hnd"),
        (b" " * 600_000, "at most 512 KB"),
    ],
    ids=["empty", "line", "key", "large"],
)
def test_a_bad_file_is_refused(member, family, content, message):
    assert message in text_of(upload(member, family, content))
    assert not family.house_rules.exists()


def test_uploads_are_limited(member, family, monkeypatch):
    monkeypatch.setattr(
        rate_limits, "UPLOADS", rate_limits.RateLimit("uploads", 1, datetime.timedelta(hours=1))
    )
    assert [upload(member, family, b"x").status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("who", ["outsider", "neighbour", "guest", "watcher"])
def test_only_members_come_near_a_familys_rules(request, who, family, house, game):
    client = request.getfixturevalue(who)
    names = ("edit", "delete", "share", "publish", "withdraw", "copy", "download")
    addresses = [url(name, house) for name in names]
    addresses += [reverse(f"house_rules:{n}", args=[family.pk]) for n in ("list", "new", "upload")]
    names = ("change_game", "vary_game", "apply_to_game")
    addresses += [reverse(f"house_rules:{name}", args=[game.pk]) for name in names]
    for address in addresses:
        assert (client.get(address).status_code, client.post(address).status_code) == (404, 404)


@pytest.mark.parametrize("name", ["edit", "share", "publish", "withdraw", "copy", "download"])
def test_a_set_is_not_reached_through_another_family(neighbour, other_family, house, name):
    address = reverse(f"house_rules:{name}", args=[other_family.pk, house.pk])
    send = neighbour.post if name in ("publish", "withdraw") else neighbour.get
    assert send(address).status_code == 404
