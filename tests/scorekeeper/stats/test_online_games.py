"""Online games: marked, left out on request, and kept from ratings if the computer played."""

import json

import pytest
from django.core.management import call_command
from django.urls import reverse

from scorekeeper.models import Family
from scorekeeper.stats.report import as_json
from scorekeeper.store.changes import commit_change, lock_game
from scorekeeper.store.roster import computer_players
from tests.scorekeeper.stats.histories import career_of, lasting, log, records_of, stats_of
from tests.tables import text_of


def online(game, *, with_computer=False):
    game = lock_game(game)
    game.played_online, game.with_computer = True, with_computer
    commit_change(game, "played_online", "with_computer")
    return game


def page(member, family, name, *args, **query):
    return text_of(member.get(reverse(name, args=[family.pk, *args]), query, follow=True))


@pytest.fixture
def games(family):
    """Ann wins at the table, loses twice with the computer there, and wins online."""
    computer_players(family, 1)
    by = lasting(1)
    return [
        log(family, "Ann/Bo", (900, 100), by=by),
        online(log(family, "Ann/Computer Cy", (-500, 7000), by=by), with_computer=True),
        # The computer stood in for one of them.
        online(log(family, "Ann/Bo", (50, 60), by=by), with_computer=True),
        online(log(family, "Ann/Bo", (800, 200), by=by)),
    ]


def test_a_game_with_the_computer_counts_for_wins_but_no_rating_or_record(family, games):
    stats, apart = stats_of(family), Family.objects.create(name="No computer")
    for totals in ((900, 100), (800, 200)):
        log(apart, "Ann/Bo", totals, by=lasting(1))
    without = stats_of(apart)
    assert records_of(stats) == records_of(without)
    assert records_of(stats)["Any rules", "Longest streak"] == (2, "Ann")
    assert [group.games for group in stats.all_records] == [2, 2]
    assert [(c.player.name, c.rating) for c in stats.by_rating] == [
        (c.player.name, c.rating) for c in without.by_rating
    ]
    wins = {c.player.name: (c.wins.sum, c.games) for c in stats.careers.values()}
    assert wins == {"Ann": (2, 4), "Bo": (1, 3), "Cy": (1, 1)}
    assert [(c.player.name, c.rating) for c in stats.unranked] == [("Cy", 1500)]


def test_the_computers_name_at_a_real_table_keeps_that_game_out_too(family, member):
    computer_players(family, 1)
    log(family, "Ann/Computer", (900, 100))
    stats = stats_of(family)
    assert (career_of(stats, "Ann").rating, stats.ranked, stats.all_records) == (1500, [], [])
    words = page(member, family, "stats:standings")
    assert "Not ranked yet No games without the computer Ann Won 1 of 1" in words
    assert "1 game with the computer counts for wins" in words
    assert "don't count toward a rating" in page(
        member, family, "players:detail", family.players.get(name="Ann").pk
    )


def test_the_computer_is_in_no_list_of_players(family, member, games):
    for name in ("players:list", "games:new", "stats:standings", "stats:pairs"):
        assert "Computer" not in page(member, family, name), name
    ann, computer = (family.players.get(name=name) for name in ("Ann", "Computer"))
    assert "Computer" not in page(member, family, "players:merge", ann.pk)
    assert ">Computer</option>" not in member.get(reverse("history:list", args=[family.pk])).text
    for name in ("detail", "edit", "merge"):
        url = reverse(f"players:{name}", args=[family.pk, computer.pk])
        assert member.get(url).status_code == 404


def test_stats_and_history_can_leave_online_games_out(family, member, games):
    for where, ann, marks in (("", "2 of 4", 3), ("table", "1 of 1", 0), ("online", "1 of 3", 3)):
        assert f"Ann Won {ann}" in page(member, family, "stats:standings", where=where)
        assert f"Ann Won {ann}" in page(member, family, "stats:year", 2025, where=where)
        history = member.get(reverse("history:list", args=[family.pk]), {"where": where})
        assert history.text.count(">Online</span>") == marks
    standings = member.get(reverse("stats:standings", args=[family.pk]), {"where": "table"}).text
    for link in ("records/?where=table", "2025/?where=table", "?year=2025&amp;where=table"):
        assert link in standings


def test_a_year_with_no_games_of_that_kind_says_so(family, member, games):
    log(family, "Ann/Bo", (900, 100), on="2024-01-01")
    assert "No finished games here" in page(member, family, "stats:year", 2024, where="online")


def test_the_choice_is_offered_only_to_a_family_that_has_played_online(family, member):
    game = log(family, "Ann/Bo", (900, 100))
    names = ("stats:standings", "history:list")
    assert not any("online" in page(member, family, name).lower() for name in names)
    online(game)
    assert all("Without online games" in page(member, family, name) for name in names)


def test_the_board_and_the_record_say_that_it_was_online(member, games, pdfs_as_html):
    boards = [text_of(member.get(game.get_absolute_url())) for game in games]
    assert ["Played online" in board for board in boards] == [False, True, True, True]
    assert ["with the computer" in board for board in boards] == [False, True, True, False]
    records = [member.get(reverse("printing:record", args=[game.pk])) for game in games[::3]]
    assert [b"Played online" in record.content for record in records] == [False, True]


def test_the_marks_and_the_computer_survive_an_export(family, games, tmp_path):
    def exported(name):
        call_command("export_games", "--family", name, "--output", tmp_path / f"{name}.json")
        return json.loads((tmp_path / f"{name}.json").read_text()) | {"name": ""}

    first = exported("The Parkers")
    call_command("import_games", tmp_path / "The Parkers.json", "--family", "Moved")
    moved = Family.objects.get(name="Moved")
    assert exported("Moved") == first
    marks = moved.games.order_by("pk").values_list("played_online", "with_computer")
    assert list(marks) == [(False, False), (True, True), (True, True), (True, False)]
    assert [player.name for player in moved.players.people()] == ["Ann", "Bo", "Cy"]
    assert as_json(stats_of(moved)) == as_json(stats_of(family))
