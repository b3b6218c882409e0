"""A club's seasons and nights go into its export, and come back whole."""

import datetime
import json
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

import rules
from scorekeeper.clubs.actions import (
    bring_back_night,
    change_attendance,
    delete_night,
    update_attendance,
)
from scorekeeper.clubs.drawing import draw_ahead, outdated_draw
from scorekeeper.clubs.forms.nights import with_rounds
from scorekeeper.clubs.standings.report import standings_of
from scorekeeper.clubs.tables import Chair, swap_seats
from scorekeeper.families.actions import create_family
from scorekeeper.models import Game, Night, Place, Season, Seat
from scorekeeper.store.changes import Refused
from scorekeeper.transfer import actions
from scorekeeper.transfer.family_export import family_json
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.plan import plan_import
from scorekeeper.transfer.undoing import undo_import
from tests.nights import loaded, night_url, phone_of, set_up, start_next, type_totals
from tests.scorekeeper.transfer.files import read
from tests.tables import add_player, join, play, text_of


def export(family):
    return "".join(family_json(family))


def bring_in(family, content, **choices):
    plan = plan_import(read(content, **choices).reading, family)
    assert plan.reading.problems == []
    actions.import_at_once(family=family, file_name="club.json", rows=GameRows(plan))
    return plan


def undo(family):
    undo_import(file_import=family.imports.latest("pk"))


def standings(family):
    scopes = [*family.seasons.all(), *family.nights.all()]
    return [
        sorted((row.name, row.place, row.totals, row.prize) for row in standings_of(scope).rows)
        for scope in scopes
    ]


def stored(family):
    """Every column of the club's own tables but the ids and secrets, read with no exporter."""

    def columns(row):
        skipped = {"_state", "id", "code", "share_token", "version"}
        return {k: v for k, v in vars(row).items() if k not in skipped and not k.endswith("_id")}

    return [
        (
            columns(night),
            columns(night.season),
            night.rules_id,
            {
                str(a.player): (columns(a), str(a.partner), str(a.apart_from))
                for a in night.attendances.all()
            },
            [
                (
                    columns(sitting),
                    {str(place.player): columns(place) for place in sitting.places.all()},
                    set(sitting.games.values_list("uid", "table_number", "on_paper", "deleted_at")),
                )
                for sitting in night.sittings.all()
            ],
        )
        for night in family.nights.all()
    ]


def test_the_command_brings_them_back_whole_and_only_once(club, tmp_path):
    file, printed = tmp_path / "club.json", StringIO()
    call_command("export_games", family=club.name, format="json", output=file, stdout=StringIO())
    copy = create_family(name="Copy")
    for _ in range(2):
        call_command("import_games", file, family="Copy", stdout=printed)
    assert printed.getvalue().splitlines() == [
        "Added 7 games and 2 club nights to Copy.",
        "Added 0 games to Copy. 7 there already.",
    ]
    copy.refresh_from_db()
    assert stored(copy) == stored(club)
    assert standings(copy) == standings(club)
    assert export(copy).replace('"Copy"', json.dumps(club.name)) == file.read_text()
    assert copy.imports.count() == 1


def test_the_site_imports_and_undoes_where_some_players_are_known(club):
    other = create_family(name="Other")
    for name in ("alice", "Zed"):
        add_player(family=other, name=name)
    organiser, before = join(other.invitation), json.loads(export(other))["players"]
    file = SimpleUploadedFile("club.json", export(club).encode())
    preview = organiser.post(reverse("transfer:import", args=[other.pk]), {"file": file}).url
    page = organiser.get(preview)
    assert "2 club nights to add" in text_of(page)
    done = organiser.post(preview, {"import": page.context["form"].shown}, follow=True)
    assert "Imported 7 games and 2 club nights" in text_of(done)
    assert other.players.get(name="alice").attendances.count() == 2
    assert other.players.count() == club.players.count() + 1
    for night in other.nights.all():
        assert organiser.get(night_url(night)).status_code == 200

    url = reverse("transfer:undo", args=[other.pk, other.imports.get().pk])
    assert "2 club nights" in text_of(organiser.get(url)).partition("Will stay")[0]
    organiser.post(url)
    assert (other.nights.count(), other.seasons.count(), other.games.count()) == (0, 0, 0)
    assert json.loads(export(other))["players"] == before


def test_undo_keeps_a_night_whole_once_it_is_corrected(club):
    copy = create_family(name="Copy")
    bring_in(copy, export(club))
    first = copy.nights.last()
    type_totals(first, 1, [3005, 2000])
    undo(copy)
    assert list(copy.nights.all()) == [first]
    assert (copy.games.count(), copy.players.count(), copy.seasons.count()) == (3, 9, 1)


def test_undo_keeps_a_night_whose_table_played_on(club):
    copy = create_family(name="Copy")
    bring_in(copy, export(club))
    tonight = copy.nights.first()
    play(loaded(tonight, 2).tables[0].game, [100, 200])
    undo(copy)
    assert (list(copy.nights.all()), copy.games.count()) == ([tonight], 4)


def test_no_secret_travels_or_opens_the_copy(club):
    night = club.nights.first()
    player = phone_of(night, club.players.get(name="Alice"))
    content, copy = export(club), create_family(name="Copy")
    for secret in (night.code, night.season.share_token, night.visits.get().key):
        assert secret not in content
    bring_in(copy, content)
    assert set(copy.nights.values_list("code", "season__share_token")) == {(None, "")}
    copied = copy.nights.first()
    for phone in (player, join(night.code)):
        assert phone.get(night_url(night)).status_code in (200, 302)
        assert phone.get(night_url(copied)).status_code == 404
        assert phone.get(loaded(copied, 1).tables[0].game.get_absolute_url()).status_code == 404


def test_a_deleted_night_comes_back_to_its_games_though_a_player_was_renamed(club):
    content, first = export(club), club.nights.last()
    player = loaded(first, 1).tables[0].players[0]
    club.players.filter(pk=player.pk).update(name="Renamed", key="renamed")
    delete_night(night=first)
    bring_in(club, content)
    again = club.nights.last()
    assert Game.objects.filter(sitting__night=again).count() == 3
    assert player in loaded(again, 1).tables[0].players
    assert club.seasons.count() == 1
    undo(club)
    assert (club.nights.count(), club.games.filter(table_number=None).count()) == (1, 3)


def test_a_night_takes_up_its_games_from_a_spreadsheet_and_joins_a_season_of_its_name(club):
    first, copy = club.nights.last(), create_family(name="Copy")
    sides = loaded(first, 1).tables[0].sides[::-1]
    bring_in(copy, f"Date,{sides[0].name},{sides[1].name}\n{first.played_on},2000,3000")
    own = set_up(copy, 4, season="winter", played_on=datetime.date(2020, 1, 1))
    ranking = ("rank_by", "best_nights", "least_nights", "prizes", "best_game_prize")
    copy.seasons.update(**club.seasons.values(*ranking).get())
    bring_in(copy, export(club))
    assert (copy.games.count(), list(copy.seasons.all())) == (7, [own.season])
    game = loaded(copy.nights.get(uid=first.uid), 1).tables[0].game
    assert game == copy.games.earliest("pk")
    places = Place.objects.filter(sitting=game.sitting, table=1).values_list("player", "side")
    assert set(places) == set(
        Seat.objects.filter(game=game).values_list("player", "side__position")
    )


def test_a_night_that_has_gone_on_since_gets_its_further_games(club):
    copy, tonight = create_family(name="Copy"), club.nights.first()
    bring_in(copy, export(club))
    before = standings(copy)
    change_attendance(night=tonight, walk_ins=[["Jo", "Kit"]])
    third = start_next(tonight)
    type_totals(tonight, 3, *([900, 100, 50][: len(table.sides)] for table in third.tables))
    assert standings(club) != before
    for _ in range(2):
        bring_in(copy, export(club))
        assert standings(copy) == standings(club)
        assert not copy.games.filter(sitting=None).exists()
        undo(copy)
        assert standings(copy) == before


def test_a_night_that_went_on_differently_in_two_places_is_refused(club):
    copy = create_family(name="Copy")
    bring_in(copy, export(club))
    for family in (club, copy):
        start_next(family.nights.first())
    games = copy.games.count()
    with pytest.raises(Refused, match="went on differently here and in the file"):
        bring_in(copy, export(club))
    assert copy.games.count() == games


def test_a_season_that_ranks_otherwise_is_kept_apart_from_its_namesake(club):
    copy = create_family(name="Copy")
    set_up(copy, 4, season="winter", played_on=datetime.date(2020, 1, 1))
    bring_in(copy, export(club))
    assert sorted(copy.seasons.values_list("name", "rank_by", "prizes")) == [
        ("Winter (imported)", "wins", "$20"),
        ("winter", "points", ""),
    ]


def test_a_night_that_could_not_have_been_is_refused_by_its_place(club):
    def table(night, index=0):
        return night["sittings"][0]["tables"][index]

    faults = {
        "nights[1].season: The file has no such": lambda n: n.update(season=n["uid"]),
        "nights[1].rules: The file has no such": lambda n: n.update(rules=9),
        "nights[1].code": lambda n: n.update(code="ABCDEFGH"),
        "nights[1].draw": lambda n: n.update(draw="hat"),
        "nights[1].game_count": lambda n: n.update(game_count=31),
        "nights[1].name": lambda n: n.update(name="x" * 61),
        "nights[1].side_size": lambda n: n.update(side_size=3),
        "is not among those who came": lambda n: n["came"].pop(),
        "is there twice": lambda n: n["came"].append(n["came"][0]),
        "has two places": lambda n: n["sittings"][0]["out"].append(table(n)["seats"][0]["player"]),
        "the same number": lambda n: table(n).update(number=2),
        "two sides or more": lambda n: table(n).update(seats=[]),
        "same game as another": lambda n: table(n, 1).update(game=table(n)["game"]),
        "other seats than its game": lambda n: table(n)["seats"].reverse(),
        "started_at: This is needed": lambda n: n["sittings"][0].pop("started_at"),
    }
    content = export(club)
    for message, spoil in faults.items():
        data = json.loads(content)
        spoil(data["nights"][0])
        assert message in " ".join(read(json.dumps(data)).reading.problems)
    problems = read(content, players={"alice": "Ida"}).reading.problems
    assert any("both came, so can't be one player" in problem for problem in problems)
    assert (Night.objects.count(), Season.objects.count()) == (2, 1)


def test_an_outdated_draw_and_a_late_arrivals_seat_come_back(family):
    night = set_up(family, 8, format="move_up")
    first = start_next(night)
    change_attendance(night=night, walk_ins=[["Zed"]])
    late = Chair(family.players.get(name="Zed").pk, None, 0)
    seated = Chair(first.tables[0].players[0].pk, 1, 0)
    swap_seats(night=night, sitting=first.sitting, one=seated, other=late)
    type_totals(night, 1, [900, 100], [500, 500])
    draw_ahead(night=night)
    type_totals(night, 1, [100, 900])
    other = create_family(name="Elsewhere")
    bring_in(other, export(family))
    assert stored(other) == stored(family)
    assert outdated_draw(other.nights.get()).number == 2


def test_cards_climbing_moves_and_a_deleted_night_come_back(family):
    rising = with_rounds(rules.preset("partners").changed({"going_out.points": [100, 200]}), 1)
    night = set_up(family, 9, profile=rising, climbs=True, card_players=9, card_games=4)
    for _ in range(2):
        play(start_next(night).tables[0].game, [{"melded": 5, "went_out": True}, 5])
    one, two = (table.players[0] for table in loaded(night, 3).tables)
    update_attendance(
        night=night, player=one, keeps_table=None, partner_id=None, apart_from_id=two.pk
    )
    draw_ahead(night=night)
    third = loaded(night, 3)
    swap_seats(
        night=night, sitting=third.sitting, one=Chair(one.pk, 1, 0), other=Chair(two.pk, 2, 0)
    )
    change_attendance(night=night, walk_ins=[["Zed"]])
    assert set(third.sitting.night.sittings.values_list("places__change", flat=True)) == {
        "",
        "moved",
        "swapped",
    }
    before = standings(family)
    delete_night(night=night)

    copy = create_family(name="Copy")
    bring_in(copy, export(family))
    assert stored(copy) == stored(family)
    assert bring_in(copy, export(family)).new_nights == []
    bring_back_night(night=copy.nights.get())
    assert standings(copy) == before
    assert len(set(copy.games.values_list("rules__game_fingerprint"))) == 1
    assert start_next(copy.nights.get()).tables[0].game.profile.opening.need(1, 0) == 120
