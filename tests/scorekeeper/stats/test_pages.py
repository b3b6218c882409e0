import json
from io import StringIO
from itertools import product

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scorekeeper.families.actions import create_family
from tests.scorekeeper.stats.histories import a_crowded_year, five_games, log
from tests.tables import join, play, text_of

FAMILY_PAGES = [
    "stats:standings",
    "stats:pairs",
    "stats:records",
    "players:list",
    "history:list",
    "history:from_paper",
]


def every_page(family, game):
    player = family.players.get(name="Ann")
    return [
        *(reverse(name, args=[family.pk]) for name in FAMILY_PAGES),
        *(
            reverse(f"players:{n}", args=[family.pk, player.pk])
            for n in ("detail", "edit", "merge")
        ),
        reverse("stats:year", args=[family.pk, 2025]),
        reverse("stats:game_records", args=[game.pk]),
    ]


def page(member, family, name, *args, **query):
    return text_of(member.get(reverse(name, args=[family.pk, *args]), query))


def queries(client, url):
    with CaptureQueriesContext(connection) as captured:
        assert client.get(url).status_code == 200
    return len(captured)


def test_only_members_see_or_change_any_of_it(family, game, guest, watcher, outsider):
    log(family, "Ann/Bo", (900, 100))
    neighbour = join(create_family(name="Next door").invitation)
    for url in [*every_page(family, game), reverse("printing:yearbook", args=[family.pk, 2025])]:
        for client in (guest, watcher, outsider, neighbour):
            assert (client.get(url).status_code, client.post(url).status_code) == (404, 404), url


def test_queries_do_not_grow_with_games_or_players(family, member):
    urls = every_page(family, log(family, "Ann Bo/Cy Di", (900, 100)))

    def afresh():
        return {url: family.expire_stats() or queries(member, url) for url in urls}

    afresh()  # A process reads each set of rules only once.
    few = afresh()
    five_games(family)
    for _ in range(5):
        a_crowded_year(family)
    assert afresh() == few


def test_a_repeat_view_reads_no_games(family, member):
    five_games(family)
    url = reverse("stats:standings", args=[family.pk])
    member.get(url)
    with CaptureQueriesContext(connection) as captured:
        assert "Ann Won 4 of 5 4 in a row 80%" in text_of(member.get(url))
    assert not [query for query in captured if "scorekeeper_game" in query["sql"]]


@pytest.mark.parametrize("value", ["", "0", "-1", "x", "\0", "9" * 5000, "1e9", "２０２５", "<b>"])
def test_any_query_string_gets_a_page(family, member, value):
    for url in every_page(family, log(family, "Ann/Bo", (900, 100))):
        query = dict.fromkeys(("year", "rules", "player", "page", "into", "pair", "show"), value)
        assert member.get(url, query).status_code == 200


def test_a_year_without_games_says_so(family, member):
    log(family, "Ann/Bo", (900, 100))
    assert "There are no games in that year." in page(member, family, "stats:standings", year=1999)
    for name, year in product(("stats:year", "printing:yearbook"), (1999, 0, 10**30)):
        response = member.get(reverse(name, args=[family.pk, year]), follow=True)
        assert "There are no games in that year." in text_of(response)


@pytest.mark.parametrize("name", ["stats:standings", "stats:pairs", "stats:records"])
def test_with_no_games_a_page_says_how_to_get_some(family, member, game, name):
    assert "No finished games yet" in page(member, family, name)


def test_with_one_game_there_is_a_table(family, member):
    log(family, "Ann/Bo", (900, 100), on=None)
    words = page(member, family, "stats:standings")
    assert "1 Ann Won 1 of 1 100% 2 Bo Played 1 Ratings" in words
    assert "1 game has no date, and so counts before all the others" in words
    assert "Ann 1,520 Bo 1,480" in words


def test_the_share_of_games_won_ranks_players_and_more_wins_break_a_tie(family, member):
    # Cy is always second, which a rating rewards, and Di and Ed are first or last.
    for totals in [(900, 500, 100, 90, 80)] * 2 + [(10, 500, 900, 90, 80)] * 6:
        log(family, "Di/Cy/Ann/Gus/Hal", totals)
    for totals in [(900, 100)] + [(100, 900)] * 3:
        log(family, "Al/Bo", totals)
    players = json.loads(run_stats("--family", family.name, "--json"))["players"]
    ratings = {each["name"]: each["rating"] for each in players}
    assert ratings["Cy"] > ratings["Di"]
    assert list(ratings) == ["Ann", "Bo", "Di", "Al", "Cy", "Gus", "Hal"]
    words = page(member, family, "stats:standings")
    assert "75% 2 Bo Won 3 of 4 3 in a row 75% 3 Di Won 2 of 8 25% 4 Al Won 1 of 4 25%" in words
    assert "5 Cy Played 8 5 Gus Played 8 5 Hal Played 8" in words
    di = family.players.get(name="Di")
    assert "Number 3 of 7" in page(member, family, "players:detail", di.pk)


def test_level_players_share_a_place_and_no_page_counts_losses(family, member):
    for _ in range(3):
        log(family, "Ann Bo/Cy Di", (900, 100))
    words = page(member, family, "stats:standings")
    assert all(row in words for row in ("1 Ann Won", "1 Bo Won", "3 Cy Played 3", "3 Di Played 3"))
    words += page(member, family, "players:detail", family.players.get(name="Cy").pk)
    assert "Lost" not in words


def test_the_standings_follow_the_year_and_link_each_record(family, member):
    games = five_games(family)
    response = member.get(reverse("stats:standings", args=[family.pk]), {"year": 2024})
    assert "Cy Won 2 of 2 2 in a row 100%" in text_of(response)
    assert "Closest finish by 50 Ann & Cy · Dec 31, 2024" in text_of(response)
    assert f'href="{games[1].get_absolute_url()}"' in response.content.decode()


def test_a_players_page_says_what_each_figure_rests_on(family, member):
    five_games(family)
    words = page(member, family, "players:detail", family.players.get(name="Cy").pk)
    for expected in (
        "3 won of 5 60% win rate",
        "Best run: 3 wins in a row",
        "Best partner Di Won 2 of 3 together",
        "Hardest rival Ann Finished ahead of Cy in 2 of 4",
        "Average round 1,550 Over 4 rounds",
        "Books per round 3.0 Over 2 rounds",
        "Clean books 67% 4 of 6 books",
        "Went out 33% 1 of 3 rounds",
        "Red threes caught 1 In 2 rounds",
    ):
        assert expected in words


def test_an_honour_that_is_tied_names_everyone(family, member):
    log(family, "Ann Bo/Cy Di", (900, 100), place="Home")
    log(family, "Ann Ed/Cy Di", (900, 100), place="The lake")
    ann, cy = (family.players.get(name=name).pk for name in ("Ann", "Cy"))
    words = page(member, family, "players:detail", ann)
    assert "Best partners Bo, Ed Won 1 of 1 with each" in words
    log(family, "Bo Ed/Cy Di", (900, 100))
    words = page(member, family, "players:detail", cy)
    assert "Hardest rivals Ann, Bo, Ed Each finished ahead of Cy in 2 of 2" in words


def test_a_players_page_says_when_a_rating_is_not_the_whole_story(family, member):
    five_games(family)
    log(family, "Ed/Ann", (900, 100))
    ed = family.players.get(name="Ed").pk
    assert "It takes 3 games to be ranked." in page(member, family, "players:detail", ed)
    assert "starts afresh" not in page(member, family, "players:detail", ed)
    assert "starts afresh at 1,500" in page(member, family, "players:detail", ed, year=2025)


def test_the_players_list_counts_finished_games_without_working_out_the_stats(family, member):
    five_games(family)
    with CaptureQueriesContext(connection) as captured:
        assert "Ann 5 games Bo 4 games Cy 5 games Di 4 games" in page(
            member, family, "players:list"
        )
    assert not [query for query in captured if "figures" in query["sql"]]


def test_the_winners_screen_names_the_records_that_fell(family, member, game):
    earlier = log(family, "Ann Bo/Cy Di", (-50, 2000), (3000, 945), (0, 0), (0, 0))
    play(game, (3005, 0), (0, 0), (0, 0), (0, 0))
    said = text_of(member.get(reverse("stats:game_records", args=[game.pk])))
    assert "Best round: 3,005, Ann & Bo. The old one was 3,000, Ann & Bo." in said
    assert "Best game: 3,005" in said
    assert "Closest" not in said
    assert member.get(reverse("stats:game_records", args=[earlier.pk])).content.strip() == b""


def test_nobody_is_named_or_cheered_for_the_worst_round(family, member, game):
    log(family, "Ann Bo/Cy Di", (-50, 2000), (3000, 945), (0, 0), (0, 0))
    play(game, (100, -745), (0, 0), (0, 0), (0, 0))
    assert "Worst" not in text_of(member.get(reverse("stats:game_records", args=[game.pk])))
    for name in ("stats:standings", "stats:records"):
        assert "Worst round −745 It happens to us all" in page(member, family, name)


def test_names_stay_text(family, member):
    for url in every_page(family, log(family, "Ann <i>x/<b>y Di", (900, 100), place="<u>z")):
        assert not any(tag in member.get(url).content for tag in (b"<i>x", b"<b>y", b"<u>z"))


def run_stats(*arguments):
    printed = StringIO()
    call_command("stats", *arguments, stdout=printed)
    return printed.getvalue()


def test_the_command_lists_everyone_but_guests_however_few_their_games(family):
    five_games(family)
    log(family, "Ed/Gus", (5, 0))
    players = json.loads(run_stats("--family", "the parkers", "--json"))["players"]
    assert {each["name"]: (each["games"], each["wins"]) for each in players} == {
        "Ann": (5, 4),
        "Bo": (4, 1),
        "Cy": (5, 3),
        "Di": (4, 2),
        "Ed": (1, 1),
    }
    printed = " ".join(run_stats("--family", str(family.pk)).split())
    assert "Ann 5 4 80%" in printed
    assert "Best round: 2,700, Cy & Di, 2024-03-01" in printed


def test_the_command_with_no_games_or_no_such_family(family):
    assert run_stats("--family", family.name) == "No game has been finished yet.\n"
    assert json.loads(run_stats("--family", family.name, "--json"))["players"] == []
    with pytest.raises(CommandError, match="There is no family “Nobody”"):
        run_stats("--family", "Nobody")
