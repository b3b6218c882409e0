"""The yearbook and the certificates."""

import html
import re

import pytest
from django.urls import reverse

import rules
from scorekeeper.games.actions import delete_game
from scorekeeper.printing import presents, yearbook
from tests.nights import set_up, start_next, type_totals
from tests.scorekeeper.pdf.reading import fetch
from tests.scorekeeper.stats.histories import LONG_NAMES, a_crowded_year, lasting, log
from tests.tables import text_of


def of_2025(name, family):
    return reverse(f"printing:{name}", args=[family.pk, 2025])


def of_game(game):
    return reverse("printing:certificate", args=[game.pk])


def words(client, url):
    response = client.get(url)
    assert response.status_code == 200
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", response.content.decode())).split())


def test_a_yearbook_has_every_part_and_counts_no_losses(family, member, pdfs_as_html):
    for day in range(1, 8):
        rounds = (1000, 1200), (1000, 800 - 100 * day)
        log(family, "Ann Bo/Cy <i>Di", *rounds, on=f"2025-03-0{day}", by=lasting(2))
    log(family, "Ann/Gus", (50, 50), on="2025-03-07", totals_only=True, rules_known=False)
    log(family, "Ann/Bo", (7777, 0), on="2024-12-31")
    book = words(member, of_2025("yearbook", family))
    for expected in (
        "8 games 7 days of cards 5 players",
        "1 Ann Won 8 of 8 100% 2 Bo Won 7 of 7 100% <i>Di Played 7 Cy Played 7",
        "Also at the table: Gus.",
        "The winning hand Ann Won 8 games, more than anyone else.",
        "Biggest comeback 200 behind Ann & Bo March 1",
        "Closest finish A tie Ann; Gus March 7",
        "The closest games March 7 A tie Ann 50 Gus 50 March 1 Ann & Bo, by 100 points",
        "Every game March Mar 1 Ann & Bo 2,000 Cy & <i>Di 1,900 Mar 2 Ann & Bo 2,000",
        "7 Ann & Bo 2,000 Cy & <i>Di 1,300 Ann 50 · Gus 50",
    ):
        assert expected in book
    assert not re.search(r"\b0 of|\b0%|Worst|7,777|by 400", book)
    assert member.get(of_2025("yearbook", family)).content.count(b"<polyline") == 6


def test_the_closest_games_start_with_the_closest_finish(family, member, pdfs_as_html):
    for day, margin in enumerate((275, 900, 300, 500), start=1):
        log(family, "Ann/Bo", (20_000, 20_000 - margin), on=f"2025-03-0{day}", by=lasting(1))
    log(family, "Bo/Ann", (100, 75), on="2025-03-09", by=lasting(1, "smith"))
    book = words(member, of_2025("yearbook", family))
    assert "Closest finish By 25 Bo March 9" in book
    assert re.findall(r", by (\d+) points", book) == ["25", "275", "300", "500"]


def test_a_list_that_is_cut_short_says_so(family, member, pdfs_as_html, monkeypatch):
    for module in (presents, yearbook):
        monkeypatch.setattr(module, "MAX_GAMES_LISTED", 2)
    for points in (901, 902, 903):
        log(family, "Ann/Bo", (points, 100))
    book = words(member, of_2025("yearbook", family))
    assert book.endswith("The first 2 games January Jan 1 Ann 901 Bo 100 Ann 902 Bo 100")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_longest_names_are_all_on_the_paper(family, member, only_dejavu, paper):
    family.name = "W" * 60
    family.save()
    a_crowded_year(family)
    book = fetch(member, of_2025("yearbook", family), paper=paper)
    assert "A year at the card table" in book.pages[0]
    assert all(book.has(name) for name in LONG_NAMES)
    assert book.has("312,350")
    tie = log(family, [rules.Side((name,)) for name in LONG_NAMES], [500] * 12, place="W" * 100)
    certificate = fetch(member, of_game(tie), paper=paper)
    [runs] = certificate.runs
    assert all(certificate.has(name) for name in (*LONG_NAMES, "Keeper of the score"))
    assert all(15 < run.y < certificate.size[1] - 15 for run in runs if len(run.text) > 2)
    # These words are 41 mm wide, and in the middle.
    [signature] = (run for run in runs if run.text == "Keeper of the score")
    assert certificate.size[0] / 2 - signature.x == pytest.approx(20.5, abs=2)


@pytest.mark.parametrize(
    ("sides", "totals", "title", "expected"),
    [
        ("李/Bo", (900, 5), "Winner", "李 who won a game of Hand and Foot with 900 points"),
        ("Cy/Ann Bo", (-50, -5), "Winners", "Ann & Bo who won a game of Hand and Foot"),
        (
            "Ann/Bo/Cy",
            (900, 5, 900),
            "Winners",
            "Ann and Cy who shared the win in a game of Hand and Foot with 900 points each",
        ),
    ],
)
def test_a_games_certificate(family, member, pdfs_as_html, sides, totals, title, expected):
    game = log(family, sides, totals, place="The lake")
    whole = f"{title} This certificate goes to {expected} The lake · January 1, 2025"
    assert whole in words(member, of_game(game))
    for page in (game.get_absolute_url(), f"/games/{game.pk}/rules/print/"):
        assert of_game(game) in member.get(page).text


def test_a_game_with_no_winner_has_no_certificate(family, member, game):
    deleted = log(family, "Ann/Bo", (900, 100))
    delete_game(game=deleted)
    for each in (game, deleted, log(family, "Ann/Bo", (900, 100), status="abandoned")):
        assert member.get(of_game(each)).url == each.get_absolute_url()
        assert of_game(each) not in member.get(f"/games/{each.pk}/rules/print/").text


def test_a_years_certificate_goes_to_the_top_of_the_standings(family, member, pdfs_as_html):
    log(family, "Ann Bo/Cy Di", (900, 100))
    log(family, "Ann Bo/Cy Di", (900, 100), on="2025-12-20")
    assert (
        "Champions of 2025 This certificate goes to Ann and Bo who shared first place at Hand and"
        " Foot winning both games January 1 to December 20, 2025"
    ) in words(member, of_2025("year_certificate", family))
    log(family, "Bo/Ann", (900, 100))
    assert "to Bo who came first" in words(member, of_2025("year_certificate", family))


def test_a_year_that_only_an_occasional_player_won_has_no_champion(family, member):
    log(family, "Gus/Ann", (900, 100))
    family.players.filter(name="Gus").update(is_guest=True)
    family.expire_stats()
    year = member.get(of_2025("year_certificate", family), follow=True)
    assert "There is a certificate once somebody has won." in text_of(year)
    assert "certificate.pdf" not in year.text


def test_a_seasons_certificate_is_offered_once_somebody_leads(family, member, pdfs_as_html):
    night = set_up(family, 4, format="singles")
    address = reverse("printing:season_certificate", args=[night.pk])
    pages = [
        reverse(name, args=[night.pk]) for name in ("printing:night", "clubs:season_standings")
    ]
    second = start_next(night).tables[0].sides[1].name
    assert member.get(address).url == pages[1]
    assert not any(address in member.get(page).text for page in pages)
    type_totals(night, 1, [1200, 3400, -50, 2000])
    assert all(address in member.get(page).text for page in pages)
    expected = f"goes to {second} who came first at Hand and Foot with 3,400 points"
    assert f"Season champion This certificate {expected}" in words(member, address)
