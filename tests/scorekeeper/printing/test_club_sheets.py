"""A club night's sheets, read back from their PDFs."""

import re

import pytest
from django.urls import reverse

from scorekeeper.clubs.actions import change_attendance
from scorekeeper.clubs.standings.actions import share_standings
from scorekeeper.models import Night, Place, Season
from scorekeeper.printing.club import parts
from tests.nights import NAMES, loaded, night_url, set_up, start_next, type_totals
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import text_of

pytestmark = pytest.mark.usefixtures("only_dejavu")
SHEETS = ("night_draw", "night_slips", "night_cards", "night_results", "season_standings")
LONG = "Wilhelmina Featherstonehaugh-Cholmondeley of Upper Wallowing"


def url(night, sheet):
    return reverse(f"printing:{sheet}", args=[night.pk])


def seat_of(night, game, name):
    """A player's table and partners, straight from the stored places."""
    places = Place.objects.filter(sitting__night=night, sitting__number=game)
    own = places.get(player__name=name)
    beside = places.filter(table=own.table, side=own.side).exclude(pk=own.pk).order_by("position")
    return own.table, " & ".join(place.player.name for place in beside)


def test_the_draw_lists_everyone_by_name_in_large_type(member, family):
    night = set_up(family, ["Zoe", "Émile", "alice", "Fay", "Don", "<b>Bo</b>", "Gus"])
    in_order = ["<b>Bo</b>", "alice", "Don", "Émile", "Fay", "Gus", "Zoe"]
    lines = []
    for name in in_order:
        table, partner = seat_of(night, 2, name)
        lines.append(f"{name} {table} {partner}" if table else f"{name} Sits out")
    one = fetch(member, url(night, "night_draw"), game=2)
    assert one.has(" ".join(lines))
    assert one.text.count("Sits out") == 3
    every = fetch(member, url(night, "night_draw"))
    for name in in_order:
        tables = (seat_of(night, game, name)[0] or "Sits out" for game in (1, 2, 3))
        assert every.has(f"{name} {' '.join(map(str, tables))}")
    assert min(run.points for run in every.runs[0] if run.text in in_order) >= 18


@pytest.mark.parametrize(("players", "sizes"), [(7, [3, 4]), (9, [4, 5]), (10, [4, 6])])
def test_each_table_has_a_slip_whatever_its_size(member, family, players, sizes):
    night = set_up(family, players, sit_out=False)
    tables = loaded(night, 3).tables
    assert sorted(len(table.players) for table in tables) == sizes
    pdf = fetch(member, url(night, "night_slips"), game=3)
    assert re.findall(r"Table (\d) · Game (\d)", pdf.text) == [("1", "3"), ("2", "3")]
    for table in tables:
        sides = " ".join(side.name for side in table.sides)
        assert pdf.has(f"{sides} Round Open with {' 1 50 2 90' * len(table.sides)}")
    for row in ("Clean books × 500", "Dirty books × 300", "Cards on the table +", "Count", "Total"):
        assert pdf.text.count(row) == 2


def test_a_card_has_scores_so_far_and_blanks_for_games_not_drawn(member, family):
    night = set_up(family, 8, format="move_up")
    first = start_next(night).tables[0].sides[0].players[0].name
    type_totals(night, 1, [4321, 1000])
    leaver = loaded(night, 1).tables[1].players[0]
    change_attendance(night=night, went=[leaver.pk], walk_ins=[["Walter"], ["Yves"]])
    pdf = fetch(member, url(night, "night_cards"))
    head = f"{night.name} · {night.played_on:%b} {night.played_on.day}, {night.played_on:%Y}"
    head += " Game Table Partner Score"
    assert pdf.has(f"{first} {head} 1 1 {seat_of(night, 1, first)[1]} 4,321 2 3 Initials")
    assert pdf.has(f"Walter {head} 1 Not playing 2 3 Initials")
    assert pdf.has(f"Name {head} 1 2 3 Initials")
    assert not pdf.has(f"{leaver.name} {head}")


def test_results_have_places_prizes_and_how_they_are_worked_out(member, family):
    night = set_up(family, 4, format="singles")
    Night.objects.update(prizes="$9, A pie", best_game_prize="Tea")
    Season.objects.update(prizes="$50")
    one, two, three, four = (side.name for side in start_next(night).tables[0].sides)
    type_totals(night, 1, [1200, 3400, -50, 2000])
    results = fetch(member, url(night, "night_results"))
    assert results.has(f"1 {two} $9 1 3,400 2 {four} A pie 0 2,000 3 {one} 0 1,200 4 {three} 0 −50")
    assert results.has(f"Best game: Tea 3,400 · {two} How it is worked out")
    assert fetch(member, url(night, "season_standings")).has(f"1 {two} · 1 night $50 1 3,400")


@pytest.mark.parametrize(("paper", "size"), [("letter", (216, 279)), ("a4", (210, 297))])
def test_long_names_stay_whole_and_readable_and_no_secret_is_printed(member, family, paper, size):
    night = set_up(family, [LONG, "W" * 60, *NAMES[:4]], format="singles", table_size=6)
    start_next(night)
    type_totals(night, 1, [-11234, 2, 3, 4, 5, 123456])
    share_standings(season=night.season)
    secrets = (night.code, Season.objects.get().share_token, family.invitation)
    for sheet in SHEETS:
        pdf = fetch(member, url(night, sheet), paper=paper)
        assert (pdf.size, pdf.smallest_type) == (size, 11)
        assert pdf.has(LONG)
        assert pdf.has("W" * 60)
        assert not any(secret in pdf.everything for secret in secrets)


def test_a_long_sheet_comes_in_parts_that_leave_nobody_out(member, family, monkeypatch):
    monkeypatch.setattr(parts, "MAX_CELLS", 120)
    night = set_up(family, 10)
    assert url(night, "night") in member.get(night_url(night)).content.decode()
    page = member.get(url(night, "night"))
    assert "In 3 parts Alice to Don Edna to Hal Ida to Jon" in text_of(page)
    links = re.findall(r'href="([^"]*cards\.pdf[^"]*)"', page.content.decode())
    text = " ".join(fetch(member, link.replace("&amp;", "&")).text for link in links)
    assert re.findall(r"(\w+) Tuesday night · \w+ \d+, \d+ Game", text) == NAMES[:10]
    for query in ({}, {"part": 4}, {"part": "x"}):
        refused = member.get(url(night, "night_cards"), query)
        assert (refused.status_code, "comes in parts" in text_of(refused)) == (400, True)


def test_what_there_is_not_yet_is_refused_with_the_reason(member, family):
    night = set_up(family, 8, format="move_up")
    assert "Once a table has finished" in text_of(member.get(url(night, "night")))
    for sheet, query, why in [
        ("night_draw", {"game": 2}, "has not been drawn"),
        ("night_slips", {"game": "two"}, "has not been drawn"),
        ("night_results", {}, "when the first table finishes"),
    ]:
        refused = member.get(url(night, sheet), query)
        assert (refused.status_code, why in text_of(refused)) == (400, True)
