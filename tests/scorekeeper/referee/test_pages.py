import html
import re

import pytest
from django.urls import reverse

import rules
from scorekeeper.models import HouseRules
from tests.tables import play, start, text_of

PAGES = ("meld", "opening", "hand", "adding", "pile", "discard", "going-out")


def verdicts(response):
    assert response.status_code == 200
    return re.findall(r'data-verdict="(.*?)"', response.content.decode())


def address(response):
    return html.unescape(re.search(r'data-address="(.*?)"', response.content.decode())[1])


@pytest.mark.parametrize(
    ("url", "verdict", "words"),
    [
        ("partners/meld/?cards=K K joker, 9 9 9&need=120", ["no"], "100 of 120 You need 20 more"),
        ("partners/meld/?cards=K K joker, 9 9 9&need=100", ["yes"], "Legal · 70"),
        ("partners/meld/?cards=K K joker, 9 9 9&need=", ["yes"], "2 legal melds"),
        ("partners/meld/?cards=K K K&need=0", ["yes"], "30 of 0"),
        ("partners/meld/?cards=K K K, 4h 5h 6h", ["no"], "Not legal"),
        ("straights/meld/?cards=4h 5h 6h, 3s 3s 3c,", ["yes"], "2 legal melds"),
        ("straights/meld/?cards=3 3 3", [], "Red or black?"),
        ("canasta/meld/?cards=3s 3s 3c", ["no"], "I am going out this turn"),
        ("canasta/meld/?cards=3s 3s 3c&going_out=on", ["yes"], "a clean meld"),
        ("partners/meld/", [], "Which cards?"),
        ("partners/meld/?cards=K K zz", [], "“zz” is not a card"),
        ("partners/meld/?cards=K K K&need=lots", [], "“lots” is not a number"),
        ("partners/meld/?cards=K K K&need=-5", [], "below zero"),
        ("partners/opening/?cards=A A A", ["yes"], "60 of 50"),
        ("partners/hand/?cards=K K K 9 9 2 5 5 A joker 7&need=120", ["yes"], "Stays in your hand"),
        ("partners/hand/?cards=K, 9 K K", ["no"], "30 of 50"),
        ("partners/hand/?cards=K zz", [], "“zz” is not a card"),
        ("club/adding/?meld=KKKKKKK&extra=K", ["yes"], "still a red pile"),
        ("club/adding/?meld=KKKKKKK&extra=2", ["no"], "no wild ones"),
        ("smith/pile/", ["no"], "never taken"),
        ("canasta/pile/?top=K&hand=K 2", ["yes"], "whole pile"),
        ("canasta/pile/?top=K&hand=K 2&frozen=on", ["no"], "frozen"),
        ("canasta/pile/?top=K&onto=K K K", ["yes"], "whole pile"),
        ("pagat/pile/?top=K&hand=K K&not_open=on", ["no"], "30 of 50"),
        ("pagat/pile/?top=K&hand=K K&not_open=on&cards=9 9 9", ["yes"], "top 7"),
        ("pagat/pile/?top=K K", [], "only one card"),
        ("vegas/going-out/?books_clean=3&books_dirty=3&in_foot=on", ["yes"], "no discard"),
        ("vegas/going-out/?books_clean=3&books_dirty=4&in_foot=on&round=3", ["no"], "1 clean book"),
        ("vegas/going-out/?books_clean=-1", [], "Clean books: Give a number from 0 to 99."),
        ("vegas/going-out/?round=5", [], "from 1 to 4"),
        ("pennies/discard/", [], "Which card?"),
        ("pennies/discard/?add=7&has_book=on", ["no"], "until every side has a book"),
        ("pennies/discard/?card=7&has_book=on&others_have_book=on", ["yes"], "not be your last"),
        ("pennies/discard/?card=7&no_choice=on", ["yes"], "discard it"),
        ("pennies/discard/?card=7&add=8", ["yes"], "discard it"),
        ("modern/meld/?cards=K K 2", ["no"], "We haven’t opened yet"),
        ("modern/meld/?cards=K K 2&not_open=on", ["yes"], "a dirty meld"),
        ("modern/meld/?cards=2 2 2 joker joker joker joker", ["yes"], "worth 2,500"),
        ("modern/hand/?cards=K K 2 Q Q joker A A 2", ["no"], "3 natural cards of one rank"),
        ("modern/opening/?cards=K K 2, Q Q joker, A A 2", ["no"], "3 natural cards of one rank"),
        ("modern/opening/?cards=K K K, Q Q joker, A A 2", ["yes"], "160 of 125"),
        ("smith/hand/?cards=A A A red3 red3 2 2 2&need=150", ["yes"], "Yes, with 160"),
        ("modern/meld/?cards=3s", ["yes"], "lay it face up"),
        ("bolivia/adding/?meld=2222222&extra=2", ["no"], "bolivia is closed"),
        ("bolivia/going-out/?books_clean=2", ["no"], "1 escalera"),
        ("bolivia/going-out/?books_wild=1&books_straight=1", ["yes"], "worth 200"),
        ("pennies/going-out/?last_7=on", ["no"], "A 7 may not be your last discard."),
    ],
)
def test_a_link_gives_its_ruling(client, url, verdict, words):
    response = client.get(f"/rules/{url}")
    assert verdicts(response) == verdict
    assert words in text_of(response)


@pytest.mark.parametrize(
    ("url", "anchor"),
    [
        ("meld/?cards=K", "melds"),
        ("meld/?cards=K K K&need=50", "opening"),
        ("pile/?top=K", "pile"),
        ("going-out/", "foot"),
        ("going-out/", "going_out"),
    ],
)
def test_a_ruling_links_to_its_rule(client, url, anchor):
    assert f'href="/rules/club/#{anchor}"' in client.get(f"/rules/club/{url}").content.decode()
    assert f'id="{anchor}"' in client.get("/rules/club/").content.decode()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("meld/?cards=k k&add=joker", "meld/?cards=K+K+joker"),
        ("meld/?cards=K,9&at=cards&add=2", "meld/?cards=K+2,+9&at=cards"),
        ("meld/?cards=K 2 K&remove=cards K", "meld/?cards=K+2"),
        ("meld/?cards=K&onward=1", "meld/?cards=K,"),
        ("meld/?cards=K,&onward=1", "meld/?cards=K,"),
        ("meld/?cards=K,9&choose=cards", "meld/?cards=K,+9&at=cards"),
        ("meld/?cards=zz&need=90&clear=1", "meld/?need=90"),
        ("meld/?cards=K&remove=cards7 K", "meld/?cards=K"),
        ("hand/?cards=K 9 K&back=1", "hand/?cards=K+9"),
        ("hand/?back=1", "hand/"),
        # The way back to a dealt table is no tap, and outlasts one.
        ("meld/?cards=K&next=/play/", "meld/?cards=K&next=%2Fplay%2F"),
        ("meld/?cards=K&next=/play/&onward=1", "meld/?cards=K,&next=%2Fplay%2F"),
        ("hand/?cards=K 9s&suit=h", "hand/?cards=K+9h"),
        ("hand/?cards=joker&suit=h", "hand/?cards=joker"),
        ("hand/?cards=K&suit=K", "hand/?cards=K"),
        ("pile/?add=K", "pile/?top=K"),
        ("pile/?top=K&add=Q", "pile/?top=K&hand=Q"),
        ("pile/?top=K&at=top&add=Q", "pile/?top=Q"),
    ],
)
def test_taps(client, before, after):
    assert address(client.get(f"/rules/club/{before}")) == f"/rules/club/{after}"


@pytest.mark.parametrize(("cards", "points"), [("K 9", 0), ("K 2 K", 40), ("A " * 52, 1040)])
def test_a_hand_says_the_most_that_it_can_lay(client, cards, points):
    page = client.get("/rules/partners/hand/", {"cards": cards}).content.decode()
    assert re.findall(r'data-verdict="\w+" data-points="(.*?)"', page) == [str(points)]


@pytest.mark.parametrize(
    ("page", "link"),
    [
        ("hand/?cards=9 K 9 4 K 9 K&need=90", "opening/?cards=K+K+K,+9+9+9&need=90"),
        ("opening/?cards=K K 9 2&need=90", "hand/?cards=K+K+9+2&need=90"),
    ],
)
def test_the_two_ways_to_ask_about_opening_pass_the_cards_on(client, page, link):
    shown = html.unescape(client.get(f"/rules/club/{page}").content.decode())
    assert f'href="/rules/club/{link}"' in shown


@pytest.mark.parametrize("page", ["meld/?cards=K K K, 9 9 2", "hand/?cards=K K K 9 9 2"])
def test_cards_are_not_carried_to_another_tab(client, page):
    shown = client.get(f"/rules/club/{page}").content.decode()
    links = re.findall(r'<a class="button" href="([^"]*)" ?>', shown)
    assert len(links) == 4
    assert not [link for link in links if "cards" in link]


@pytest.mark.parametrize(
    ("topic", "text", "page"),
    [
        ("melds", "Aces may never be dirty.", "meld/?cards=A A 2"),
        ("melds", "Aces may never be dirty.", "adding/?meld=A A A&extra=2"),
        ("melds", "Aces may never be dirty.", "hand/?cards=A A 2"),
        ("melds", "Aces may never be dirty.", "pile/?top=A&hand=A A 2"),
        ("other", "No sevens before round 3.", "meld/?cards=7 7 7"),
        ("turn", "Nobody may open on the first turn.", "opening/?cards=A A A"),
        ("foot", "The pile can't be taken once you are in your foot.", "pile/?top=K&hand=K K"),
        ("pile", "Never discard what you just drew.", "discard/?card=K"),
        ("going_out", "Knock first.", "going-out/?books_clean=2&books_dirty=2&in_foot=on"),
    ],
)
def test_a_yes_waits_on_a_written_rule_that_bears_on_it(member, family, topic, text, page):
    def asked(*written):
        game = start(family, profile=rules.preset("partners").changed({"written": written}))
        return member.get(f"/games/{game.pk}/rules/{page}")

    coffee = {"text": "Whoever loses makes 2 pots of coffee."}
    assert verdicts(asked(coffee)) == ["yes"]
    response = asked(coffee, {"topic": topic, "text": text})
    assert verdicts(response) == []
    assert f"Check the written rule {text} By the other rules, yes" in text_of(response)


NAMES = "cards need meld extra top hand onto not_open books_clean round side at add remove choose"


@pytest.mark.parametrize("value", ["", "\0", "<b>x", "9" * 5000, "K " * 900, "1e9", "nan", "é ,"])
@pytest.mark.slow
def test_nonsense_gets_a_page_and_stays_text(member, game, value):
    for page in PAGES:
        for base in ("/rules/vegas/", f"/games/{game.pk}/rules/"):
            for names in (NAMES.split(), ["add"], ["remove"], ["need"], ["side"]):
                response = member.get(f"{base}{page}/", dict.fromkeys(names, value))
                assert response.status_code == 200
                assert b"<b>" not in response.content


def test_a_game_knows_each_sides_opening(member, family):
    game = play(start(family, ("Ann", "Bo"), "smith-10000"), (1251, 1250))
    ann, bo = game.sides.all()
    url = f"/games/{game.pk}/rules/opening/?cards=A A A"
    assert "60 of 90" in text_of(member.get(url))
    assert "For Ann, in round 2" in text_of(member.get(f"{url}&side={ann.pk}"))
    assert "Yes: 60 of 50" in text_of(member.get(f"{url}&side={bo.pk}"))
    assert "60 of 120" in text_of(member.get(f"{url}&need=120"))
    elsewhere = member.get(f"{url}&side={start(family).sides.all()[0].pk}")
    assert verdicts(elsewhere) == []
    assert "That side isn’t playing" in text_of(elsewhere)


def test_an_opening_over_a_figure_is_said_so_and_judged(member, family):
    profile = rules.preset("smith-10000").changed({"opening.over": True})
    game = play(start(family, ("Ann", "Bo"), profile), (1251, 1250))
    assert "over 90" in text_of(member.get(game.get_absolute_url()))
    url = f"/games/{game.pk}/rules/opening/?cards=K K K, A A A"
    assert [verdicts(member.get(url + more)) for more in ("", " A")] == [["no"], ["yes"]]


def test_the_discard_tab_is_only_under_rules_that_bar_one(client):
    pages = [client.get(f"/rules/{key}/meld/") for key in ("partners", "pennies")]
    assert [b"/discard/" in page.content for page in pages] == [False, True]


@pytest.mark.parametrize("page", ["opening/?", "pile/?not_open=on&"])
def test_the_picker_shows_the_side_that_is_ruled_for(member, family, page):
    game = start(family, ("Ann", "Bo"), "pagat")
    for side, name in zip(("", game.sides.all()[1].pk), ("Ann", "Bo"), strict=True):
        shown = member.get(f"/games/{game.pk}/rules/{page}side={side}").content.decode()
        assert re.findall(r"selected>(.*?)</option>", shown) == [name]


def test_a_game_knows_the_rounds_quota_and_keeps_the_last_when_over(member, family):
    game = play(start(family, profile="vegas"), (5, 10))
    url = f"/games/{game.pk}/rules/going-out/?books_clean=3&books_dirty=3&in_foot=on"
    assert verdicts(member.get(url)) == ["yes"]
    play(game, (5, 10))
    assert "need 1 clean book and 1 dirty book" in text_of(member.get(url))
    play(game, (5, 10), (5, 10))
    assert "need 2 clean books and 2 dirty books" in text_of(member.get(url))


def test_a_player_alone_has_no_partner_to_ask(member, family):
    game = start(family, (("Ann", "Bo"), "Cy"), "club")
    url = f"/games/{game.pk}/rules/going-out/?books_clean=2&books_dirty=2&in_foot=on"
    found = [verdicts(member.get(f"{url}&side={side.pk}")) for side in game.sides.all()]
    assert found == [["no"], ["yes"]]


def test_an_opening_in_words_has_no_verdict(member, family):
    profile = rules.preset("partners").changed({"opening.by_round": ["a clean book"]})
    game = start(family, profile=profile)
    response = member.get(f"/games/{game.pk}/rules/opening/?cards=K K K")
    assert verdicts(response) == []
    assert "To open: a clean book" in text_of(response)


@pytest.mark.parametrize("page", PAGES)
def test_who_may_ask(page, family, game, member, guest, watcher, outsider):
    house = HouseRules.objects.create(
        family=family, data=rules.preset("club").as_dict(), published_as="ours"
    )
    askers = (member, guest, watcher, outsider)

    def statuses(**where):
        url = reverse(f"referee:{page.replace('-', '_')}", kwargs=where)
        return [asker.get(url).status_code for asker in askers]

    assert statuses(game_id=game.pk) == [200, 200, 200, 404]
    assert statuses(game_id=start(family).pk) == [200, 404, 404, 404]
    assert statuses(family_id=family.pk, rules_id=house.pk) == [200, 404, 404, 404]
    assert statuses(token="ours") == statuses(key="club") == [200] * 4
    assert statuses(key="nope") == [404] * 4


@pytest.mark.parametrize("page", PAGES)
def test_every_question_leads_to_the_rules_and_to_printing(outsider, page):
    links = re.findall(r'href="(.*?)"', outsider.get(f"/rules/club/{page}/").content.decode())
    assert {"/rules/club/", "/rules/club/print/"} <= set(links)


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("partners/pile/?top=K&hand=K K&onto=K K K K K K", "room for only 1 of these 3 cards"),
        ("canasta/pile/?top=K&hand=K 2&frozen=on", "frozen by a wild card or red three in it, so"),
        ("canasta/pile/?top=A&hand=A 2&not_open=on", "frozen until your side has opened, so"),
        ("straights/meld/?cards=K K 2 2 2", "may be wild, and this has 2 natural and 3 wild"),
    ],
)
def test_a_no_gives_the_reason_that_applies(outsider, url, words):
    page = outsider.get(f"/rules/{url}")
    assert verdicts(page) == ["no"]
    assert words in text_of(page)


def test_the_pile_has_a_tab_only_where_it_is_ever_taken(client):
    pages = {key: client.get(f"/rules/{key}/meld/").text for key in ("smith", "club")}
    assert [key for key, page in pages.items() if f"/{key}/pile/" in page] == ["club"]
