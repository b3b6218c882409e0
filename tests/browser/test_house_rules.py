import pytest
from playwright.sync_api import expect

import rules
from scorekeeper.house_rules.actions import add_rules, publish_rules
from tests.browser.phones import box, count_of, expect_form, expect_totals, page_faults, save, tap
from tests.tables import enter, entry_url, play, start


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def test_a_family_writes_its_own_rules_and_scores_a_game_by_them(phone, family):
    phone.get_by_role("link", name="More").click()
    phone.get_by_role("link", name="Our house rules").click()
    phone.get_by_role("link", name="Start from well-known rules").click()
    phone.get_by_role("link", name="Classic partners").click()
    box(phone, "Name of these rules").fill("Grandma's way")
    phone.get_by_label("How long").select_option("5")
    tap(phone, "All settings")
    going_out = phone.get_by_role("group", name="Points for going out")
    for number in range(2, 6):
        box(going_out, f"Round {number}").fill(f"{number}00")
    unfold(phone, "Add a book")
    tap(phone, "Book of sevens")
    sevens = box(phone.get_by_role("group", name="Points for a book"), "Book of sevens")
    expect(sevens).to_be_in_viewport()
    sevens.fill("1,500")
    unfold(phone, "What each card is worth")
    box(phone, "8s on the table").fill("5")
    box(phone, "9s on the table").fill("5")
    tap(phone, "Play by these")
    expect(phone.get_by_text("Saved Grandma's way.")).to_be_visible()

    phone.goto(f"/families/{family.pk}/games/new/")
    box(phone, "New player's name").fill("Ann, Bo")
    tap(phone, "Add")
    expect(phone.get_by_text("Ann against Bo")).to_be_visible()
    tap(phone, "Start game")
    # Each round Ann has 1,535 for sevens and 100 more for going out than the round before.
    for number, total in enumerate(("1,635", "3,370", "5,205", "7,140", "9,175"), start=1):
        expect(phone.get_by_role("heading", level=1)).to_have_text(f"Round {number} of 5")
        phone.get_by_role("link", name=f"Score round {number}").click()
        expect_form(phone, "Ann")
        count_of(phone, "Books of sevens", 1).check()
        phone.get_by_role("checkbox", name="Went out").check()
        box(phone, "Cards on the table").fill("35")
        save(phone)
        # And Bo has seven 9s on the table, at 5 each.
        expect_form(phone, "Bo")
        box(phone, "Cards on the table").fill("35")
        save(phone)
        expect_totals(phone, total, str(35 * number))
    assert family.games.finished().get().profile.cards.laid["9"] == 5


@pytest.mark.parametrize("script", [True, False])
def test_a_contradiction_comes_into_view_with_the_rest_kept(new_phone, family, script):
    phone = new_phone(family.invitation, java_script_enabled=script)
    phone.goto("/rules/partners/copy/?all")
    phone.get_by_label("When a side reaches a total").check()
    expect(box(phone, "Rounds")).to_be_hidden()
    box(phone, "Total to reach").fill("8500")
    unfold(phone, "Melds, wild cards")
    box(phone, "Cards in a book").fill("8")
    tap(phone, "Play by these")
    expect(phone.get_by_text("A meld must be able to hold a whole book.")).to_be_in_viewport()
    box(phone, "Most cards in a meld, when laid").fill("8")
    tap(phone, "Play by these")
    expect(phone.get_by_text("To 8,500")).to_be_visible()


def test_enter_saves_nothing_and_a_reload_loses_nothing(phone, family):
    phone.goto("/rules/partners/copy/?all")
    unfold(phone, "Add a bonus")
    phone.get_by_role("button", name="One of our own").click()
    box(phone, "What you call one").fill("near cut")
    box(phone, "Points").fill("50")
    box(phone, "Points").press("Enter")
    phone.reload()
    expect(box(phone, "What you call one")).to_have_value("near cut")
    assert not family.house_rules.exists()
    tap(phone, "Play by these")
    expect(phone.get_by_text("Saved Our house rules.")).to_be_visible()
    assert family.house_rules.get().profile.bonus("near_cut").points == 50


def test_a_game_under_way_takes_a_change_once_it_has_been_shown(phone, game):
    play(game, [{"books": {"clean": 2}}, 0])
    phone.goto(game.get_absolute_url())
    phone.get_by_role("link", name="Options").click()
    phone.get_by_role("link", name="Change this game's rules").click()
    phone.get_by_role("link", name="for this game only").click()
    box(phone, "Clean book").fill("600")
    button = phone.get_by_role("button", name="See what it would do").bounding_box()
    tap(phone, "See what it would do")
    expect(phone.get_by_text("+200").first).to_be_visible()
    # The second half of a double tap agrees to nothing.
    phone.touchscreen.tap(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
    tap(phone, "Change this game's rules")
    expect_totals(phone, "1,200", "0")


def test_going_back_from_what_it_would_do_loses_nothing(phone, game):
    phone.goto(f"/games/{game.pk}/rules/change/edit/")
    clean = box(phone, "Clean book")
    clean.fill("600")
    tap(phone, "See what it would do")
    expect(phone.get_by_role("heading", name="What it would do")).to_be_visible()
    phone.go_back()
    expect(clean).to_have_value("600")


def test_ticking_straights_offers_their_book_and_words_get_room(phone, family):
    phone.goto("/rules/partners/copy/?all")
    box(phone, "Round 4").fill("a clean book")
    unfold(phone, "Melds, wild cards")
    offer = phone.get_by_role("button", name="Add points for a straight")
    expect(offer).to_be_hidden()
    phone.get_by_label("Straights are allowed").check()
    offer.click()
    expect(box(phone.get_by_role("group", name="Points for a book"), "Straight")).to_be_focused()
    assert box(phone, "Round 4").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_editor_fits_any_phone(phone, family):
    long = {"name": "W" * 60, "books.clean.name": "W" * 60, "books.clean.points": 999_999}
    house = add_rules(family=family, profile=rules.preset("pennies").changed(long))
    phone.goto(f"{house.get_absolute_url()}edit/?all")
    box(phone, "Total to reach").fill("lots")
    tap(phone, "Save these rules")
    expect(phone.get_by_text("is not a number")).to_be_visible()
    phone.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page_faults(phone) == []


def test_the_pages_around_it_fit_any_phone(phone, family):
    long = {"name": "W" * 60, "books.clean.points": 999_999}
    house = add_rules(family=family, profile=rules.preset("smith").changed(long), as_default=True)
    publish_rules(house=house)
    game = play(start(family, ("W" * 40, "Bo")), [{"books": {"clean": 9}}, -1500])
    ours, change = f"/families/{family.pk}/rules/", f"/games/{game.pk}/rules/change/"
    for address in (
        *(ours + page for page in ("", "new/", "upload/", f"{house.pk}/share/")),
        f"{ours}{house.pk}/delete/",
        change,
        f"{change}?to={house.choice}",
        f"{ours}{house.pk}/edit/",
        "/rules/which/",
        "/rules/which/ours/?pile=no-never&end=at-5000-points",
    ):
        assert phone.goto(address).ok
        phone.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert page_faults(phone) == [], address


def test_modern_canasta_is_scored_on_a_narrow_phone(phone, family):
    phone.set_viewport_size({"width": 320, "height": 568})
    game = start(family, profile="modern")
    # A side that was waiting for its cards has none to count after a special hand.
    enter(game, 1, 1, {"bonuses": {"red_three": 1}, "partial": True})
    phone.goto(entry_url(game))
    expect_form(phone, "Ann & Bo")
    count_of(phone, "Red threes laid", 3).check()
    box(phone, "Cards on the table").fill("200")
    expect(phone.locator("#entry-total")).to_contain_text("−700")
    count_of(phone, "Mixed canastas", 1).check()
    expect(phone.locator("#entry-total")).to_contain_text("500")
    save(phone)
    expect_form(phone, "Cy & Di")
    phone.get_by_label("Run hand").check()
    assert page_faults(phone) == []
    save(phone)
    expect_totals(phone, "500", "3,000")
    expect(phone.get_by_role("link", name="Score round 2")).to_be_visible()


def test_settings_for_a_foot_or_for_laid_threes_show_only_where_they_apply(phone):
    foot, threes = phone.get_by_text("You get your foot"), phone.get_by_text("Laying threes for")
    for key, has_foot in (("smith", True), ("canasta", False)):
        phone.goto(f"/rules/{key}/copy/?all")
        unfold(phone, "The deal, the draw")
        unfold(phone, "Melds, wild cards")
        expect(foot).to_be_visible(visible=has_foot)
        expect(threes).to_be_visible(visible=not has_foot)
    phone.locator("[name='deal.foot']").press("1")
    phone.locator("[name='deal.hand']").focus()
    expect(foot).to_be_visible()
