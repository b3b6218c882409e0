import pytest
from django.urls import reverse

from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import delete_game
from scorekeeper.games.lineup import drop_side
from scorekeeper.players.actions import merge_players
from scorekeeper.store.changes import Refused
from tests.scorekeeper.stats.histories import career_of, log, stats_of
from tests.tables import play, start, text_of


def url(family, name, route):
    return reverse(f"players:{route}", args=[family.pk, family.players.get(name=name).pk])


def merge(member, family, name, into):
    return member.post(url(family, name, "merge"), {"into": family.players.get(name=into).pk})


def names(family):
    return [player.name for player in family.players.all()]


def test_adding_a_player(family, member):
    roster = reverse("players:list", args=[family.pk])
    assert "Łucja No finished games" in text_of(
        member.post(roster, {"name": " Łucja"}, follow=True)
    )
    assert "already a player called łucja" in text_of(member.post(roster, {"name": "łucja"}))
    assert names(family) == ["Łucja"]


def test_history_follows_a_new_name(family, member):
    game = log(family, "Ann/Bo", (900, 100))
    stats_of(family)
    member.post(url(family, "Ann", "edit"), {"name": "Annie"})
    assert career_of(stats_of(family), "Annie").wins.sum == 1
    assert "Annie" in text_of(member.get(game.get_absolute_url()))
    assert family.games.get().version > game.version
    log(family, "annie/Bo", (900, 100))
    assert names(family) == ["Annie", "Bo"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("bo ", "There is already a player called bo. If they are one person, merge them"),
        (" ", "This field is required."),
        ("\0", "This field is required."),
        ("x" * 61, "at most 60 characters"),
    ],
)
def test_a_name_that_will_not_do_changes_nothing(family, member, game, typed, message):
    assert message in text_of(member.post(url(family, "Ann", "edit"), {"name": typed}))
    assert names(family) == ["Ann", "Bo", "Cy", "Di"]


def test_a_retired_player_keeps_their_place_but_is_not_offered(family, member):
    log(family, "Ann/Bo", (900, 100))
    member.post(url(family, "Ann", "edit"), {"name": "Ann", "retired": "on"})
    assert [career.player.name for career in stats_of(family).standings] == ["Ann", "Bo"]
    offered = member.get(reverse("games:new", args=[family.pk])).context["form"].unseated
    assert offered == ["Bo"]


def test_an_occasional_player_leaves_the_tables(family, member):
    log(family, "Ann/Bo", (900, 100))
    assert len(stats_of(family).all_pairs) == 1
    response = member.post(url(family, "Ann", "edit"), {"name": "Ann", "is_guest": 1}, follow=True)
    assert "Occasional" in text_of(response)
    assert [career.player.name for career in stats_of(family).standings] == ["Bo"]
    assert stats_of(family).all_pairs == []


def test_merging_asks_first_and_then_joins_two_histories(family, member):
    log(family, "Ann/Bo", (900, 100))
    log(family, "Annie/Bo", (900, 100))
    asked = member.get(url(family, "Annie", "merge"), {"into": family.players.get(name="Ann").pk})
    assert "Annie's 1 game will be Ann's" in text_of(asked)
    assert career_of(stats_of(family), "Ann").longest_streak == 1
    assert merge(member, family, "Annie", "Ann").url == url(family, "Ann", "detail")
    assert names(family) == ["Ann", "Bo"]
    assert career_of(stats_of(family), "Ann").longest_streak == 2


def test_two_who_sat_in_one_game_are_not_merged(family, member):
    log(family, "Ann Bo/Cy Di", (900, 100), on="2024-03-01")
    log(family, "Ann/Bo", (900, 100), on="2024-02-01")
    reason = "can't be one person: both sat in the same game on March 1, 2024, and in 1 other."
    assert reason in text_of(merge(member, family, "Ann", "Bo"))
    assert len(names(family)) == 4


def test_nor_if_that_game_could_be_brought_back(family, member):
    delete_game(game=log(family, "Ann/Bo", (900, 100), on=None))
    assert "both sat in a deleted game." in text_of(merge(member, family, "Ann", "Bo"))


def test_merging_each_way_at_once_loses_neither(family):
    log(family, "Ann/Bo", (900, 100))
    log(family, "Annie/Bo", (900, 100))
    ann, annie, _ = family.players.all()
    merge_players(player=annie, into=ann)
    with pytest.raises(Refused, match="no longer two players"):
        merge_players(player=ann, into=annie)
    assert ann.seats.count() == 2


def test_another_familys_players_are_out_of_reach(family, member, game):
    theirs = create_family(name="Next door").players.create(name="Zed", key="zed")
    for route in ("detail", "edit", "merge"):
        assert (
            member.get(reverse(f"players:{route}", args=[family.pk, theirs.pk])).status_code == 404
        )
    refused = member.post(url(family, "Ann", "merge"), {"into": theirs.pk})
    assert "no longer in the family" in text_of(refused)
    assert not theirs.seats.exists()


def test_a_list_adds_everyone_who_is_new(family, member, game):
    roster = reverse("players:list", args=[family.pk])
    added = member.post(roster, {"name": "Ed Lee, ann\nBob, Jr.; ed lee"}, follow=True)
    assert "Bob, Jr. and Ed Lee were added." in text_of(added)
    assert names(family) == ["Ann", "Bo", "Bob, Jr.", "Cy", "Di", "Ed Lee"]


def test_only_a_player_with_no_games_can_be_deleted(family, member, game):
    family.players.create(name="Ed", key="ed")
    delete_game(game=game)
    assert "Delete Ed" in text_of(member.get(url(family, "Ed", "edit")))
    assert "Delete Ann" not in text_of(member.get(url(family, "Ann", "edit")))
    delete_ed = url(family, "Ed", "delete")
    assert member.post(delete_ed).url == member.post(delete_ed).url
    assert "Ann is in a game" in text_of(member.post(url(family, "Ann", "delete"), follow=True))
    assert names(family) == ["Ann", "Bo", "Cy", "Di"]


def test_no_list_has_a_game_that_a_player_left_before_scoring(family, member):
    game = start(family, ["Ann", "Bo", "Cy"])
    drop_side(game=game, side=game.sides.last())
    play(game, *[[100, 200]] * 4)
    listed = text_of(member.get(reverse("players:list", args=[family.pk])))
    assert "Ann 1 game Bo 1 game Cy No finished games" in listed
    assert "Cy has finished no game" in text_of(member.get(url(family, "Cy", "detail")))
    games = reverse("history:list", args=[family.pk])
    for name, is_listed in (("Bo", True), ("Cy", False)):
        page = member.get(games, {"player": family.players.get(name=name).pk})
        assert (f'"{game.get_absolute_url()}"' in page.text) == is_listed
