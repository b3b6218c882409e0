"""The roster, a new night, its draws, and who comes and goes."""

import datetime
import re
from collections import Counter

import pytest
from django.urls import reverse

import rules
from scorekeeper.clubs import actions
from scorekeeper.clubs.forms.nights import with_rounds
from scorekeeper.clubs.standings.report import standings_of
from scorekeeper.games.actions import delete_game
from scorekeeper.management.maintenance import erase_deleted_families
from scorekeeper.models import Family, Game, Night, Place, RulesCopy
from scorekeeper.players.actions import delete_player, merge_players
from scorekeeper.store.changes import Refused
from tests.nights import NAMES, loaded, night_url, phone_of, set_up, start_next, type_totals
from tests.scorekeeper.clubs.pages import form_of, new_night, seating, seats_match_places, send
from tests.tables import add_player, text_of


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ann, Bo; Cy and Di", ["Ann", "Bo", "Cy", "Di"]),
        ("1. Ann Lee\r\n\r\n2) Smith, Bo\r\n- Cy\tDunn\r\n", ["Ann Lee", "Cy Dunn", "Smith, Bo"]),
        ("Ann & Bo\n<b>\n李", ["<b>", "Ann", "Bo", "李"]),
    ],
)
def test_a_roster_is_read_as_it_is_pasted_and_twice_adds_nobody(family, member, pasted, names):
    url = reverse("clubs:roster", args=[family.pk])
    assert f"{len(names)} names added" in send(member, url, {"names": pasted})
    assert "0 names added" in send(member, url, {"names": pasted})
    assert [player.name for player in family.players.all()] == names


@pytest.mark.parametrize(
    ("values", "refusal"),
    [
        ({"walk_ins": "\n".join(f"P{n}" for n in range(401))}, "401 names. A night takes 400"),
        ({"played_on": "2560-01-05"}, "too far off. Check the year"),
        ({"games": 31}, "30 games at most"),
        ({"walk_ins": "Ann\nBo\nann"}, "The list has ann twice"),
        ({"format": "pairs", "tables": "6-threes"}, "Fixed pairs play two on a side"),
    ],
)
def test_a_refused_night_says_why_and_stores_nothing(family, member, values, refusal):
    assert refusal in new_night(member, family, **values)
    assert not (family.nights.exists() or family.players.exists() or family.seasons.exists())


def test_ticks_and_walk_ins_together_are_held_to_the_limit(family, member):
    actions.add_to_roster(family=family, names=[f"P{n}" for n in range(400)])
    came = list(family.players.values_list("pk", flat=True))
    page = new_night(member, family, came=came, walk_ins="Ann")
    assert "That makes 401 players. A night takes 400." in page
    assert (family.nights.count(), family.players.count()) == (0, 400)


@pytest.mark.parametrize("key", rules.preset_keys())
def test_any_preset_can_be_played_for_a_set_number_of_rounds(key):
    for rounds in (1, 6):
        assert with_rounds(rules.preset(key), rounds).end.rounds == rounds


def test_a_second_tap_makes_no_second_night_and_next_week_starts_from_this_one(family, member):
    url = reverse("clubs:new_night", args=[family.pk])
    values = form_of(member, url) | {"walk_ins": "Ann & Bo\nCy & Di\nEd\nFlo\nGus\nHal"}
    values |= {"rules": "club", "games": 2, "rounds": 2, "minutes": 45, "format": "pairs"}
    assert "Games 1 and 2 are drawn" in send(member, url, values)
    send(member, url, values)
    first, ann = family.nights.get(), family.players.get(name="Ann")
    send(member, night_url(first, "person", ann.pk), {"keeps_table": 2, "partner": ann.pk + 1})
    pairs = {frozenset(side) for sides in seating(first, 1).values() for side in sides}
    assert {frozenset({"Ann", "Bo"}), frozenset({"Cy", "Di"})} < pairs

    assert member.get(url).text.count("checked> <span") == 8
    new_night(member, family, came=list(family.players.values_list("pk", flat=True)))
    second = family.nights.first()
    assert second.played_on == first.played_on + datetime.timedelta(days=7)
    same = ("season", "rules", "game_count", "minutes", "format", "name")
    assert [getattr(second, name) for name in same] == [getattr(first, name) for name in same]
    assert (second.profile.name, second.profile.end.rounds) == (rules.preset("club").name, 2)
    for number in (1, 2):
        tables = seating(second, number)
        assert {frozenset(side) for sides in tables.values() for side in sides} == pairs
        assert {"Ann", "Bo"} in tables[2]


@pytest.mark.parametrize(
    ("players", "plan", "sizes", "out"),
    [
        (13, {}, [[2, 2]] * 3, 1),
        (13, {"table_size": 6}, [[2, 2, 2]] * 2, 1),
        (12, {"table_size": 6, "side_size": 3}, [[3, 3]] * 2, 0),
        (9, {"format": "singles"}, [[1, 1, 1, 1]] * 2, 1),
        (10, {"format": "pairs"}, [[2, 2]] * 2, 2),
        (10, {"format": "move_up", "sit_out": False}, [[2, 2], [2, 2, 2]], 0),
    ],
)
def test_each_kind_of_draw_becomes_ordinary_games(family, players, plan, sizes, out):
    night = set_up(family, players, **plan)
    sitting = start_next(night)
    assert sorted([len(s.players) for s in table.sides] for table in sitting.tables) == sizes
    assert (len(sitting.out), family.games.under_way().count()) == (out, len(sizes))
    assert seats_match_places(night)
    for table in sitting.tables:
        sides = [seat.side_id for seat in table.game.seats.all()]
        assert all(side != sides[place - 1] for place, side in enumerate(sides))


@pytest.mark.parametrize(("players", "sizes"), [(7, [3, 4]), (9, [4, 5]), (10, [4, 6])])
def test_an_odd_table_seats_everybody(family, players, sizes):
    sitting = start_next(set_up(family, players, sit_out=False))
    assert (sorted(len(table.players) for table in sitting.tables), sitting.out) == (sizes, [])


def test_winners_move_up_once_every_table_has_a_result(family, member):
    night = set_up(family, 12, format="move_up")
    start_next(night)
    type_totals(night, 1, [900, 100], [100, 900])
    assert "until there is a result from table 3." in send(member, night_url(night, "draw"))
    type_totals(night, 1, [900, 100], [100, 900], [900, 100])
    assert "Start game 2" in send(member, night_url(night, "draw"))
    before, after = seating(night, 1), seating(night, 2)
    assert set().union(*after[1]) == before[1][0] | before[2][1]
    assert night.sittings.count() == 2


def test_too_few_for_a_table_is_said_and_drawn_when_more_come(family, member):
    assert "A table needs 4 players, and 2 are here" in new_night(member, family, walk_ins="A\nB")
    url = night_url(family.nights.get(), "who_came")
    assert "Start game 1" in send(member, url, {"walk_ins": "C\nD"})


def test_a_late_arrival_and_an_early_leaver_redraw_only_what_has_not_begun(family, member):
    night = set_up(family, 9)
    leaver = start_next(night).tables[0].players[0]
    first, url = seating(night, 1), night_url(night, "who_came")
    here = list(night.attendances.values_list("player", flat=True))
    opened = form_of(member, url)

    page = send(member, url, opened | {"came": here, "walk_ins": "Zed"})
    assert "Zed has come." in page
    # Another organiser's page, opened before Zed came, doesn't send him home.
    page = send(member, url, opened | {"came": [pk for pk in here if pk != leaver.pk]})
    assert f"{leaver} has left." in page
    assert "Zed has" not in page
    assert f"A game in play still has {leaver}" in page
    assert seating(night, 1) == first
    placed = Counter(Place.objects.values_list("player__name", flat=True))
    assert (placed.pop("Zed"), placed.pop(leaver.name), set(placed.values())) == (2, 1, {3})

    drawn = list(night.sittings.all())
    page = send(member, url, opened | {"came": [pk for pk in here if pk != leaver.pk]})
    assert "has left" not in page
    assert list(night.sittings.all()) == drawn


def test_late_arrivals_who_would_fill_a_table_are_pointed_to_one(family, member):
    night = set_up(family, 5)
    start_next(night)
    url = night_url(night, "who_came")
    page = send(member, url, {"walk_ins": "Xan\nYul"})
    assert "Xan and Yul have come" in page
    assert "no seat" not in page
    assert "4 players have no seat in game 1" in send(member, url, {"walk_ins": "Zed"})


def test_new_settings_leave_a_started_game_alone(family, member):
    night = set_up(family)
    start_next(night), start_next(night)
    url, before = night_url(night, "settings"), seating(night, 2)
    assert "has had 2 games already" in send(member, url, form_of(member, url) | {"games": 1})
    changes = {"games": 4, "format": "singles", "rounds": 1, "season": "Spring"}
    send(member, url, form_of(member, url) | changes | {"played_on": "2024-03-05"})
    night.refresh_from_db()
    third = start_next(night).tables[0]
    assert (seating(night, 2), len(third.sides), third.game.profile.end.rounds) == (before, 4, 1)
    assert loaded(night, 2).tables[0].game.profile.end.rounds == 2
    assert {game.played_on for game in family.games.all()} == {datetime.date(2024, 3, 5)}
    assert [season.name for season in family.seasons.all()] == ["Spring"]


@pytest.mark.parametrize(("ticked", "seasons"), [("on", ["Spring"]), ("", ["Spring", "Winter"])])
def test_a_new_name_starts_a_season_or_renames_it(family, member, ticked, seasons):
    set_up(family, 4)
    url = night_url(set_up(family, 4), "settings")
    family.seasons.update(rank_by="wins")
    send(member, url, form_of(member, url) | {"season": "Spring", "rename_season": ticked})
    assert list(family.seasons.values_list("name", "rank_by")) == [(s, "wins") for s in seasons]


def test_players_are_merged_across_nights_but_not_within_one(family):
    earlier = set_up(family, [("Al", "Bernie"), "Carol", "Don"], format="pairs")
    start_next(earlier)
    later = set_up(family, NAMES[:8])
    al, alice, edna = (family.players.get(name=name) for name in ("Al", "Alice", "Edna"))
    with pytest.raises(Refused, match="both came to the night"):
        merge_players(player=edna, into=alice)
    with pytest.raises(Refused, match="is in a club night"):
        delete_player(player=edna)
    merge_players(player=al, into=alice)
    assert {"Alice", "Bernie"} in seating(earlier, 3)[1]
    assert earlier.attendances.get(player__name="Bernie").partner == alice
    assert seats_match_places(earlier)

    # Ticked by mistake, and never seated.
    actions.change_attendance(night=later, came=[(ghost := add_player(family=family, name="X")).pk])
    actions.change_attendance(night=later, went=[ghost.pk])
    delete_player(player=ghost)


def test_a_deleted_night_counts_for_nobody_until_it_is_brought_back_whole(family, member):
    night = set_up(family, 12)
    first = start_next(night)
    type_totals(night, 1, [900, 100], [700, 200])
    delete_game(game=first.tables[1].game)
    phone, later = phone_of(night, first.tables[2].players[0]), seating(night, 2)
    before, club = standings_of(night.season).rows, reverse("clubs:seasons", args=[family.pk])
    for _ in range(2):
        assert "Bring it back" in send(member, night_url(night, "delete"))
    assert not (family.games.not_deleted() or standings_of(night.season).rows)
    assert "Tuesday night" not in text_of(member.get(family.get_absolute_url()))
    assert "Deleted nights Tuesday night" in text_of(member.get(club))
    assert "Winter" not in text_of(member.get(club))
    assert "This night is deleted" in text_of(phone.get(night_url(night)))
    assert "has been deleted" in send(member, night_url(night, "who_came"), {"walk_ins": "Zed"})
    one_game = reverse("games:bring_back", args=[first.tables[0].game.pk])
    assert "Bring the night back" in send(member, one_game)
    assert not family.games.not_deleted()

    for _ in range(2):
        assert "Game 1 of 3" in send(member, night_url(night, "bring_back"))
    assert (standings_of(night.season).rows, seating(night, 2)) == (before, later)
    assert [bool(table.game.deleted_at) for table in loaded(night, 1).tables] == [
        False,
        True,
        False,
    ]
    assert "Score this table" in text_of(phone.get(night_url(night)))


def test_the_next_night_is_offered_after_this_ones_date(family, member):
    night = set_up(family, 4, played_on=family.today() + datetime.timedelta(days=3))
    offered = form_of(member, reverse("clubs:new_night", args=[family.pk]))["played_on"]
    assert offered == str(night.played_on + datetime.timedelta(days=7))


def test_emile_sorts_among_the_es(family, member):
    night = set_up(family, ["Ezra", "Fay", "Émile", "Edna"], format="singles")
    start_next(night)
    type_totals(night, 1, [5, 5, 5, 5])
    for page in ("who_came", "people", "name", "night_standings"):
        names = re.findall("Edna|Émile|Ezra|Fay", text_of(member.get(night_url(night, page))))
        assert names[:4] == ["Edna", "Émile", "Ezra", "Fay"], page


def test_the_familys_lists_of_players_go_by_the_alphabet_too(family, member, game):
    names = ["Edna", "Émile", "Ezra", "Łucja", "Max"]
    *_, zed = (add_player(family=family, name=name) for name in [*names, "Zed"])
    pages = ("players:list", "games:new", "history:list", "history:from_paper")
    urls = [reverse(page, args=[family.pk]) for page in pages]
    for url in (*urls, reverse("players:merge", args=[family.pk, zed.pk])):
        assert re.findall("|".join(names), text_of(member.get(url)))[:5] == names, url


def test_two_players_are_kept_apart_tonight_and_next_time(family, member):
    night = set_up(family, 8)
    one, other = loaded(night, 1).tables[0].players[:2]
    url = night_url(night, "person", one.pk)
    assert f"apart from {other}" in send(
        member, url, form_of(member, url) | {"apart_from": other.pk}
    )
    for each in (night, set_up(family, 8)):
        assert all(
            loaded(each, n).table_of(one) != loaded(each, n).table_of(other) for n in (1, 2, 3)
        )
    url = night_url(set_up(family, [one.name, other.name, "X", "Y"]), "person", one.pk)
    assert "no way to keep them" in send(member, url, form_of(member, url))


def test_a_night_where_winners_move_up_says_how(family, member):
    page = text_of(member.get(night_url(set_up(family, 9, format="move_up"))))
    assert "keeps a table stays there, win or lose" in page
    assert "sits out in turn, winners too" in page


def test_erasing_a_family_leaves_nothing(family):
    actions.delete_night(night=set_up(family, 4))
    start_next(set_up(family, 5))
    set_up(family, 5, profile=rules.preset("club"))
    Family.objects.update(deleted_at=family.created_at - 2 * Family.GRACE)
    erase_deleted_families()
    assert [model.objects.count() for model in (Night, Place, Game, RulesCopy)] == [0] * 4


def test_home_shows_a_night_in_place_of_its_tables(family, member):
    home = family.get_absolute_url()
    assert text_of(member.get(home)).lower().count("club") == 1
    night = set_up(family)
    start_next(night)
    page = text_of(member.get(home))
    assert "Tuesday night Open the night" in page
    assert "Alice" not in page
    send(member, night_url(night, "end"), {"open": "leave"})
    assert "New club night" in text_of(member.get(home))


@pytest.mark.parametrize(
    ("typed", "answer", "names"),
    [
        ("Smith, Ann", "one", ["Smith, Ann"]),
        ("Smith\tAnn\n", "one", ["Smith Ann"]),
        ("Ann, Bo,", "two", ["Ann", "Bo"]),
        ("Smith, Ann & Jones, Bo", "one", ["Jones, Bo", "Smith, Ann"]),
    ],
)
def test_a_lone_line_that_may_be_one_name_is_asked_about(family, member, typed, answer, names):
    night = set_up(family, 4)
    url, walk_ins = night_url(night, "who_came"), family.players.exclude(name__in=NAMES)
    assert "How many people is that?" in send(member, url, {"walk_ins": typed})
    assert not walk_ins.exists()
    send(member, url, {"walk_ins": typed, "people": answer})
    assert [player.name for player in walk_ins] == names
    assert "How many people" not in send(member, url, {"walk_ins": typed})
    assert night.attendances.count() == 4 + len(names)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Bob, Jr.", ["Bob, Jr."]),
        ("Smith, Ann & Jones, Bo\nCy", ["Cy", "Jones, Bo", "Smith, Ann"]),
        ("Ann, Bo, Cy", ["Ann", "Bo", "Cy"]),
    ],
)
def test_other_commas_need_no_question(family, member, typed, names):
    send(member, reverse("clubs:roster", args=[family.pk]), {"names": typed})
    assert [player.name for player in family.players.all()] == names


def test_the_roster_and_a_new_night_ask_about_a_lone_comma_too(family, member):
    url = reverse("clubs:roster", args=[family.pk])
    assert "One person: Smith, Ann" in send(member, url, {"names": "Smith, Ann"})
    assert "Two people: Smith and Ann" in new_night(member, family, walk_ins="Smith, Ann")
    assert not family.players.exists()
