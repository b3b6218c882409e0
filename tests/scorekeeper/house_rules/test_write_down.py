"""Write down what we decided: from a search or in a game."""

import pytest

import rules
from scorekeeper.house_rules.actions import add_rules, choose_default
from scorekeeper.models import Game
from scorekeeper.store.rule_choices import rule_choices
from tests.nights import set_up, start_next
from tests.online import dealt_table
from tests.scorekeeper.house_rules.editing import fields_of
from tests.tables import play, scoreboard, text_of

PARTNERS = rules.preset("partners")
PIE = {"about": "who brings pie?", "text": "The  winner."}
WRITTEN = "Who brings pie? The winner."


def texts(holder):
    holder.refresh_from_db()
    return [rule.text for rule in holder.profile.written]


def decide(phone, game, **fields):
    return phone.post(f"/games/{game.pk}/rules/decided/", PIE | fields, follow=True)


def test_a_slip_is_searched_decided_and_then_answered_by_the_familys_rule(member, game):
    asked = f"/games/{game.pk}/rules/?q=I+drew+three+cards"
    page = member.get(asked).text
    assert "Your rules don't say. Here is a suggestion." in page
    link = f"/games/{game.pk}/rules/decided/?q=I%20drew%20three%20cards"
    assert link in page
    form = fields_of(member.get(link))
    assert form["about"] == ["Somebody drew too many cards"]
    member.post(link, form | {"text": "keep it, and skip a draw"})

    page = member.get(asked).text
    found = page.partition('id="found"')[2].partition("</section>")[0]
    assert "keep it, and skip a draw" in found
    assert "Your rules don't say" not in page and "If nobody has seen the extra card" not in page


def test_a_game_by_a_preset_gets_the_rule_and_so_does_the_next_with_the_same_scores_and_stats(
    member, game, family
):
    choose_default(family=family, choice="partners")
    play(game, [{"books": {"clean": 2}, "melded": 100}, {"melded": 40}])
    before = game.rules
    for _ in range(2):
        assert "Written down in this game" in decide(member, game).text
    house = family.house_rules.get()
    assert texts(game) == texts(house) == [WRITTEN]
    assert game.events.filter(text__contains=WRITTEN).count() == 1
    assert game.rules.game_fingerprint == before.game_fingerprint
    assert scoreboard(game).totals == (1100, 40)
    family.refresh_from_db()
    assert rule_choices(family)[0].profile == game.profile
    assert not rules.preset("partners").written


def test_a_set_edited_since_the_deal_gets_the_rule_but_the_game_keeps_its_own_points(
    member, game, family
):
    decide(member, game)
    house = family.house_rules.get()
    house.data = house.profile.changed({"books.clean.points": 700}).as_dict()
    house.save()
    decide(member, game, about="", text="No humming.")
    assert texts(game) == texts(house) == [WRITTEN, "No humming."]
    assert (game.profile.book("clean").points, house.profile.book("clean").points) == (500, 700)


def test_a_game_that_is_over_keeps_the_rules_it_was_played_by(member, game, family):
    member.post(f"/games/{game.pk}/abandon/")
    assert not Game.objects.get().is_open
    decide(member, game)
    assert (texts(game), texts(family.house_rules.get())) == ([], [WRITTEN])


def test_decisions_from_a_presets_page_gather_in_one_set(member, family):
    for text in ("One.", "Two."):
        member.post("/rules/club/decided/", {"text": text})
    assert texts(family.house_rules.get())[-2:] == ["One.", "Two."]


def test_a_guest_is_offered_no_way_to_change_the_rules(guest, game):
    assert "/decided/" not in guest.get(f"/games/{game.pk}/rules/?q=pie").text
    assert decide(guest, game).status_code == 404
    assert texts(game) == []


def test_a_phone_with_no_family_is_told_how_to_keep_rules(outsider):
    assert "Join your family" in outsider.get("/rules/club/decided/", follow=True).text


@pytest.mark.parametrize(
    ("written", "text", "message"),
    [(0, "x" * 501, "at most 500"), (0, " ", "required"), (40, "One more", "Remove one first")],
)
def test_what_cannot_be_written_down_is_refused_and_stays_typed(
    member, family, written, text, message
):
    full = {"name": "Ours", "written": [{"text": f"Rule {n}"} for n in range(written)]}
    house = add_rules(family=family, profile=PARTNERS.changed(full))
    page = member.post(f"{house.get_absolute_url()}decided/", {"about": "Pie", "text": text})
    assert message in page.text and fields_of(page)["about"] == ["Pie"]
    assert len(texts(house)) == written


def club_game(family):
    start_next(set_up(family))


@pytest.mark.parametrize("begin", [club_game, dealt_table])
def test_a_club_or_online_table_keeps_its_rules_and_the_family_gets_the_decision(
    member, family, begin
):
    begin(family)
    game = Game.objects.first()
    page = decide(member, game)
    assert page.status_code == 200 and "Written down in" in page.text
    assert "this game" not in text_of(page).partition("Written down in")[2][:20]
    assert (texts(game), texts(family.house_rules.get())) == ([], [WRITTEN])
