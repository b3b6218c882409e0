"""The short form, where every way to a family's own rules ends."""

import pytest
from django.urls import reverse

import rules
from rules.presets.own import as_our_own
from scorekeeper.house_rules.actions import add_rules
from scorekeeper.models import HouseRules
from tests.scorekeeper.house_rules.editing import fields_of
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import play, start, text_of

NEED_CLEAN = "going_out.quota.*.books.clean"


def save(client, key, changes=None):
    address = f"/rules/{key}/copy/"
    return client.post(address, fields_of(client.get(address), changes))


def saved(client, key, changes=None):
    assert save(client, key, changes).status_code == 302
    return HouseRules.objects.get().profile


@pytest.mark.parametrize("key", rules.preset_keys())
def test_a_preset_comes_through_untouched_with_none_of_its_own_words(member, key):
    ours, preset = saved(member, key), rules.preset(key)
    assert (ours.credit, ours.table.advice, ours.assumed) == ("", "", {})
    assert ours == as_our_own(preset, "Our house rules")


def test_the_usual_rules_take_about_twenty_values(member):
    assert len(member.get("/rules/partners/copy/").context["form"].lines) == 23


def test_each_value_is_changed_in_place(member):
    changes = {
        "end.rounds": "5",
        "opening.by_round": ["60", "", "140", *[""] * 7],
        "books.wild.points": "1,000",
        "bonuses.red_three.points": "",
        "bonuses.red_three_caught.points": "300",
        "bonuses.exact_cut.points": "50",
        "cards.caught.black3": "−100",
        "cards.laid.8|9": "5",
        NEED_CLEAN: "3",
        "deal.hand": "13",
        "pile.take": "5",
    }
    ours = saved(member, "partners", changes)
    assert (ours.end.rounds, ours.opening.by_round) == (5, (60, 60, 140))
    assert (ours.deal.hand, ours.pile.cards, ours.melds.all_wild) == (13, 5, True)
    assert ours.quota(1).books == {"clean": 3, "dirty": 2} and not ours.bonus("red_three")
    tally = rules.Tally(
        books={"wild": 1},
        bonuses={"red_three_caught": 2, "exact_cut": 1},
        melded={"9": 3},
        leftover={"black3": 1},
    )
    assert rules.score(ours, tally, round_number=1).total == 1000 - 600 + 50 + 15 - 100


def test_a_book_of_sevens_is_added_in_place(member):
    ours = saved(member, "partners", {"books.sevens.points": "1500"})
    assert (ours.book("sevens").made_of, ours.book("sevens").rank) == ("clean", "7")
    tally = rules.Tally(books={"sevens": 1, "clean": 1}, melded=105)
    assert rules.score(ours, tally, round_number=1).total == 1500 + 500 + 105


def test_a_book_goes_with_all_that_needed_it(member):
    ours = saved(member, "pagat", {"books.wild.points": "", "end.rounds": "total", "end.target": 9})
    assert (ours.melds.all_wild, ours.quota(1).books) == (False, {"clean": 2, "dirty": 2})
    assert (ours.end.rounds, ours.end.target) == (None, 9)


def test_what_goes_by_round_has_a_box_for_each(member):
    ours = saved(member, "vegas", {NEED_CLEAN: ["1", "3", "4", ""]})
    assert [ours.quota(n).books.get("clean") for n in (1, 2, 3, 4)] == [1, 3, 4, None]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"books.clean.points": ""}, "Fill this in."),
        ({"deal.hand": "31"}, "from 1 to 30"),
        ({"cards.laid.A": "2O"}, "is not a number"),
        ({"end.rounds": "total"}, "Fill this in."),
        ({"pile.take": "some"}, "Choose one."),
        ({"name": "x" * 61}, "at most 60"),
    ],
)
def test_a_wrong_value_is_named_and_the_rest_kept(member, changes, message):
    page = save(member, "partners", changes | {"books.dirty.points": "350"})
    assert message in text_of(page) and fields_of(page)["books.dirty.points"] == ["350"]
    assert not HouseRules.objects.exists()


def test_all_settings_is_one_tap_behind_and_keeps_what_was_typed(member):
    editor = save(member, "partners", {"books.clean.points": "700", "name": "Ours", "all": ""})
    assert not HouseRules.objects.exists()
    member.post("/rules/partners/copy/", fields_of(editor, {"melds.most_wild": "2"}))
    ours = HouseRules.objects.get().profile
    assert (ours.name, ours.book("clean").points, ours.melds.most_wild) == ("Ours", 700, 2)


@pytest.mark.parametrize("picked", ["vegas", "house", "last", "gone"])
def test_new_game_changes_the_rules_that_are_picked_and_gets_them_back(
    member, family, house, picked
):
    play(start(family, profile=house.profile.changed({"deal.hand": 9})), [5, 0])
    query = {"rules": house.choice if picked == "house" else picked}
    address = member.get(reverse("house_rules:change", args=[family.pk]), query).url
    reply = member.post(address, fields_of(member.get(address), {"cards.laid.A": "25"}))
    ours = HouseRules.objects.latest("updated_at")
    assert reply.url == f"/families/{family.pk}/games/new/#rules=house:{ours.pk}"
    expected = {"vegas": (500, rules.preset("vegas").deal.hand), "house": (700, 11)}
    assert (ours.profile.book("clean").points, ours.profile.deal.hand) == expected.get(
        picked, (700, 9)
    )


@pytest.mark.parametrize(("page", "is_followed"), [("/rules/", True), ("//cards.test/", False)])
def test_save_goes_back_only_to_a_page_of_this_site(member, family, page, is_followed):
    address = f"/rules/club/copy/?next={page}"
    reply = member.post(address, fields_of(member.get(address)))
    assert reply.url == (page if is_followed else f"/families/{family.pk}/rules/")


@pytest.mark.slow
def test_rules_that_were_stored_with_a_presets_words_no_longer_show_them(member, family):
    club = rules.preset("club")
    stored = club.changed({"name": "Ours", "credit": f"Based on Club rules. {club.credit}"})
    address = add_rules(family=family, profile=stored).get_absolute_url()
    shown = text_of(member.get(address)) + fetch(member, f"{address}full-rules.pdf").text
    for words in ("GOCC", "The club seats", "Not in the source", "one line of the source"):
        assert words not in shown and words in text_of(member.get("/rules/club/"))
    assert HouseRules.objects.get().profile == stored


def test_a_cheat_sheet_carries_its_rules_in_a_code(member, house):
    sheet = fetch(member, f"{house.get_absolute_url()}cheat-sheet.pdf")
    assert sheet.has("Scan to put these rules on a phone") and len(sheet.pages) == 1
    assert "/scorer/our-rules/#rules=1." in member.get(f"{house.get_absolute_url()}share/").text
