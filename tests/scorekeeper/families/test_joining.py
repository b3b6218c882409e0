import datetime

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

import rules
from scorekeeper.families.actions import create_family
from scorekeeper.house_rules.actions import add_rules, publish_rules
from scorekeeper.management.maintenance import erase_deleted_families
from scorekeeper.models import Attempts, Entry, Family, Game, HouseRules, Player, RulesCopy
from tests.tables import join, play, start, text_of


def url(name, family):
    return reverse(f"families:{name}", args=[family.pk])


def test_the_first_visitor_names_the_family_and_later_ones_are_offered_to_join(outsider):
    assert "What is your family or club called?" in text_of(outsider.get("/"))
    named = {"name": " The  Parkers ", "time_zone": "America/Los_Angeles"}
    response = outsider.post("/families/new/", named, follow=True)
    assert "We play differently" in text_of(response)
    assert list(Family.objects.values_list("name", "time_zone")) == [
        ("The Parkers", "America/Los_Angeles")
    ]

    later = Client()
    assert "paste a link" in text_of(later.get("/"))
    assert "Parkers" not in text_of(later.get("/"))
    assert later.post("/families/new/", {"name": "Others"}).status_code == 404


def test_naming_the_family_twice_makes_one(outsider):
    replies = [outsider.post("/families/new/", {"name": "Parkers"}) for _ in range(2)]
    assert replies[0].url == replies[1].url
    assert Family.objects.count() == 1


def test_a_house_password_guards_new_families(outsider, settings):
    settings.MANY_FAMILIES, settings.HOUSE_PASSWORD = True, "open sesame"
    wrong = outsider.post("/families/new/", {"name": "Lees", "password": "guess"})
    assert "not the house password" in text_of(wrong)
    assert b'value="Lees"' in wrong.content
    assert not Family.objects.exists()
    outsider.post("/families/new/", {"name": "Lees", "password": "open sesame"})
    assert Family.objects.get().name == "Lees"


def test_making_families_is_limited(outsider, settings):
    settings.MANY_FAMILIES = True
    codes = [outsider.post("/families/new/", {"name": n}).status_code for n in range(1, 12)]
    assert codes == [302] * 10 + [429]


@pytest.mark.parametrize("typed", ["{}", " {} ", "http://192.168.1.5:8000/join/#{}"])
def test_an_invitation_may_be_pasted_whole(family, typed):
    assert join(typed.format(family.invitation)).get("/").url == family.get_absolute_url()


def test_a_code_may_be_typed_as_it_is_read_aloud(game):
    phone = join(f"{game.code[:4]}-{game.code[4:]}".lower())
    assert phone.get(game.get_absolute_url()).status_code == 200


def test_guesses_are_limited_but_right_ones_are_free(game, outsider):
    for _ in range(12):
        join(game.code)
    for _ in range(10):
        assert "opens nothing" in text_of(outsider.post("/join/", {"invitation": "AAAAAAAA"}))
    assert outsider.post("/join/", {"invitation": game.code}).status_code == 429
    elsewhere = outsider.post("/join/", {"invitation": game.code}, REMOTE_ADDR="127.0.0.2")
    assert elsewhere.status_code == 302
    Attempts.objects.update(resets_at=timezone.now())
    assert outsider.post("/join/", {"invitation": game.code}).status_code == 302


def test_a_phone_may_hold_several_families_and_leave_one(family, member):
    other = create_family(name="The Club")
    member.post("/join/", {"invitation": other.invitation})
    assert "The Club The Parkers" in text_of(member.get("/"))
    member.post(url("leave", family))
    assert member.get(family.get_absolute_url()).status_code == 404
    assert member.get(other.get_absolute_url()).status_code == 200


def test_resetting_the_link_puts_every_other_phone_out(family, game, member, guest, watcher):
    other = join(family.invitation)
    member.post(url("reset_invitation", family))
    board = game.get_absolute_url()
    assert [p.get(board).status_code for p in (member, other, guest, watcher)] == [200] + [404] * 3
    for old in (family.invitation, game.code, game.watch_token):
        assert "opens nothing" in text_of(other.post("/join/", {"invitation": old}))


def test_a_deleted_family_can_be_brought_back(family, game, member, guest):
    offer = member.get(url("delete", family))
    assert reverse("transfer:export_json", args=[family.pk]).encode() in offer.content
    member.post(url("delete", family))
    assert member.get(family.get_absolute_url()).url == url("deleted", family)
    assert guest.get(game.get_absolute_url()).status_code == 404
    member.post(url("deleted", family))
    assert guest.get(game.get_absolute_url()).status_code == 200


@pytest.mark.parametrize(("days", "families_left"), [(29, 2), (31, 1)])
def test_a_deleted_family_is_erased_after_thirty_days(family, game, days, families_left):
    play(start(family, profile="smith"), [5, 10])
    play(start(create_family(name="The Club")), [5, 10])
    family.deleted_at = timezone.now() - datetime.timedelta(days=days)
    family.save()
    erase_deleted_families()
    counts = [model.objects.count() for model in (Family, RulesCopy, Game, Player, Entry)]
    assert counts == {2: [2, 2, 3, 8, 4], 1: [1, 1, 1, 4, 2]}[families_left]


@pytest.mark.parametrize("secret", ["invitation", "code", "watch_token"])
@pytest.mark.parametrize(
    "message",
    [
        "http://cards.test/join/#{} see you at 7",
        "Our #1 game: https://cards.test/join/#{}. Bring snacks #fun",
        "<http://cards.test/join/#{}>",
        "http://cards.test/join/%23{}Love, Ann",
        "{} what they sent",
    ],
)
def test_an_invitation_is_found_among_words(family, game, secret, message):
    typed = message.format(getattr(family if secret == "invitation" else game, secret))
    assert join(typed).get(game.get_absolute_url()).status_code == 200


def test_an_invitation_says_what_it_opens_and_lets_nobody_in(family, game, outsider):
    def preview(secret):
        return text_of(outsider.post("/join/preview/", {"invitation": secret}))

    assert "invited to The Parkers" in preview(family.invitation)
    assert "Ann & Bo against Cy & Di The Parkers" in preview(game.code)
    assert "help score this game, and rematches begun within 12 hours" in preview(game.code)
    assert "invited to watch" in preview(game.watch_token)
    assert outsider.get(game.get_absolute_url()).status_code == 404


def test_asking_what_an_invitation_opens_counts_as_a_guess(game, outsider):
    for _ in range(10):
        assert "opens nothing" in text_of(outsider.post("/join/preview/", {"invitation": "AAAA"}))
    for page in ("/join/", "/join/preview/"):
        refusal = outsider.post(page, {"invitation": game.code})
        assert (refusal.status_code, "Ann" in text_of(refusal)) == (429, False)


def test_a_family_can_be_started_once_the_only_one_is_deleted(family, member):
    assert "Start a new family" in text_of(member.post(url("delete", family), follow=True))
    assert "We play differently" in text_of(
        member.post("/families/new/", {"name": "The Parkers"}, follow=True)
    )
    assert Family.objects.filter(deleted_at=None).count() == 1
    assert Client().post("/families/new/", {"name": "Others"}).status_code == 404


def test_naming_the_family_again_after_a_lost_reply_finds_it(outsider):
    form = {"name": "Parkers", "nonce": outsider.get("/").context["form"].initial["nonce"]}
    Client().post("/families/new/", form)
    assert Client().post("/families/new/", form | {"nonce": "other"}).status_code == 404
    assert "We play differently" in text_of(outsider.post("/families/new/", form, follow=True))
    assert Family.objects.count() == 1


@pytest.fixture
def published(family):
    house = add_rules(family=family, profile=rules.preset("club").changed({"name": "Ours"}))
    publish_rules(house=house)
    house.refresh_from_db()
    return reverse("house_rules:copy", kwargs={"token": house.published_as})


def test_a_withdrawn_rules_link_says_so(published, outsider):
    HouseRules.objects.update(published_as=None)
    reply = outsider.get(published)
    assert (reply.status_code, "withdrawn" in text_of(reply)) == (404, True)
    assert "join" not in text_of(reply).lower()


def test_making_published_rules_our_own_starts_a_family_and_returns(published, outsider, settings):
    assert "handfoot new_family" in text_of(outsider.get(published))
    settings.MANY_FAMILIES = True
    new = f"/families/new/?next={published}"
    assert f'href="{new}"' in outsider.get(published).content.decode()
    assert f'action="{new}"' in outsider.get(new).content.decode()
    assert outsider.post(new, {"name": "Lees"}).url == published
    assert "keep" in outsider.get(published).context


@pytest.mark.parametrize("page", ["//cards.test/", "http://cards.test/", "games:new", "/a%0Ab"])
def test_joining_returns_only_to_a_page_of_this_site(family, outsider, page):
    reply = outsider.post(f"/join/?next={page}", {"invitation": family.invitation})
    assert reply.url == family.get_absolute_url()


def test_settings_offer_every_time_zone_with_the_familys_chosen(family, member):
    url = reverse("families:settings", args=[family.pk])
    member.post(url, {"name": family.name, "time_zone": "America/New_York"})
    page = member.get(url).content.decode()
    assert '<option value="America/New_York" selected>America/New York</option>' in page
    assert '<option value="Europe/Paris">' in page
    assert page.count(" selected") == 1
    assert 'id="id_time_zone"' in page
