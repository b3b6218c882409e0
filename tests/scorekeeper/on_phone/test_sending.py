"""A start or a declaration that was made out of reach, and meets a site that has moved on."""

import datetime
import json
import uuid

import pytest
from django.urls import reverse
from django.utils import timezone

import rules
from rules.fingerprints import digest
from scorekeeper.families.actions import create_family
from scorekeeper.games import actions, lineup
from scorekeeper.models import Game, RulesCopy
from scorekeeper.players.actions import merge_players, update_player
from scorekeeper.stats.results import read_results
from scorekeeper.store.loading import load_game
from tests.tables import enter, play, post_entry, scoreboard, start

HOUR = 3600
USUAL = rules.preset("partners").as_dict()


def begun(*people, sides=2, **more):
    """Each of `people` is a name or a player, and they sit clockwise."""
    seats = [
        ({"name": each} if isinstance(each, str) else {"name": each.name, "uid": str(each.uid)})
        | {"side": place % sides}
        for place, each in enumerate(people or ("Ann", "Cy", "Bo", "Di"))
    ]
    uid, *side_uids = (str(uuid.uuid4()) for _ in range(sides + 1))
    known = {"rules": digest(USUAL), "profile": USUAL, "scores": []}
    return {"uid": uid, "sides": side_uids, "seats": seats, **known, **more}


def waiting(*rounds):
    return [
        {"round": number, "side": side, "form": f"kind=total&total={total}"}
        for number, totals in enumerate(rounds, start=1)
        for side, total in enumerate(totals)
    ]


@pytest.fixture
def send(member, family):
    def post(step):
        return member.post(
            reverse("out_of_reach:start", args=[family.pk]), {"step": json.dumps(step)}
        )

    return post


@pytest.fixture
def arrive(send, family):
    return lambda step: family.games.get(uid=send(step).json()["game"]["uid"])


def declare(client, game, kind, scored, at=None, **more):
    step = {"uid": str(uuid.uuid4()), "type": kind, "scored": scored, **more}
    sent = {"step": json.dumps(step), "game_uid": game.uid}
    reply = client.post(reverse("out_of_reach:declare", args=[(at or game).pk]), sent)
    game.refresh_from_db()
    return reply


def test_a_start_sent_twice_is_one_game_of_the_day_that_it_was_played(send, family):
    step = begun(age=72 * HOUR, sitting_out={"name": "Ed"})
    first, second = send(step).json(), send(step).json()
    game = family.games.get()
    assert first == second
    assert [side["uid"] for side in first["game"]["sides"]] == step["sides"]
    assert (str(game.uid), first["game"]["url"]) == (step["uid"], game.get_absolute_url())
    assert (load_game(game).names, game.sitting_out.name) == (["Ann & Bo", "Cy & Di"], "Ed")
    then = timezone.now() - datetime.timedelta(hours=72)
    assert game.played_on == then.astimezone(family.zone).date()


def test_two_phones_that_each_added_marisol_end_with_one_player(arrive, family):
    arrive(begun("Ann", "Marisol"))
    arrive(begun("marisol ", "Bo"))
    assert [player.name for player in family.players.all()] == ["Ann", "Bo", "Marisol"]


def test_players_are_followed_through_renames_and_merges(arrive, family):
    start(family, ("Robert", "Rob"))
    start(family, ("Bob", "Ann"))
    start(family, ("Bobby", "Ann"))
    ann, bob, bobby, rob, robert = family.players.all()
    apart, together = begun(ann, bob), begun(bobby, bob, rob, sides=3)
    merge_players(player=bob, into=bobby)
    merge_players(player=bobby, into=robert)
    update_player(player=ann, name="Annie", retired=False, is_occasional=False)
    assert load_game(arrive(apart)).names == ["Annie", "Robert"]
    assert family.players.count() == 3
    assert load_game(arrive(together)).names == ["Robert", "Bob", "Rob"]


def test_names_that_only_the_site_takes_for_one_still_get_a_seat_each(arrive):
    assert load_game(arrive(begun("Strauß", "Strauss"))).names == ["Strauß", "Strauss 2"]


def test_it_keeps_rules_that_the_site_no_longer_has(arrive):
    gone = rules.preset("club").changed({"name": "Cabin"})
    game = arrive(begun(rules=digest(gone.as_dict()), profile=gone.as_dict()))
    assert (game.profile, game.rules_id) == (gone, digest(gone.as_dict()))


def test_two_phones_that_each_played_again_end_in_one_rematch(send, arrive, game):
    first = arrive(begun(after=str(game.uid), profile=None, age=HOUR))
    play(first, *[[10, 20]] * 4)
    other = begun("Di", "Bo", "Cy", "Ann", after=str(game.uid), age=HOUR + 60)
    other["scores"] = waiting([20, 10])
    answer = send(other).json()["game"]
    game.refresh_from_db()
    assert (game.rematch, answer["uid"], Game.objects.count()) == (first, str(first.uid), 2)
    assert [side["id"] for side in answer["sides"]] == [s.pk for s in first.sides.reverse()]


def test_play_again_in_reach_and_out_of_it_are_one_rematch_in_either_order(arrive, game):
    second = actions.play_again(game=game)
    assert arrive(begun(after=str(game.uid), age=HOUR)) == second
    play(second, *[[10, 20]] * 4)
    third = arrive(begun(after=str(second.uid)))
    assert actions.play_again(game=second) == third != second


def test_a_later_rematch_is_found_by_its_scores_whatever_the_clock_says(arrive, game):
    second = play(actions.play_again(game=game), *[[10, 20]] * 4)
    third = play(actions.play_again(game=second), [30, 40])
    assert arrive(begun(after=str(game.uid), scores=waiting([30, 40]), age=99 * HOUR)) == third


@pytest.mark.parametrize("scores", [[], [[10]], [[10, 25]], [[15]], [["x", "y"]]])
def test_scores_that_leave_a_doubt_store_nothing_until_it_is_answered(send, arrive, game, scores):
    theirs = play(actions.play_again(game=game), [10, 20])
    step = begun(after=str(game.uid), scores=waiting(*scores))
    assert (send(step).json()["may_be"], Game.objects.count()) == (str(theirs.uid), 2)
    assert arrive(step | {"is_same_as": {str(theirs.uid): True}}) == theirs
    assert str(arrive(step | {"is_same_as": {str(theirs.uid): False}}).uid) == step["uid"]


def test_a_game_takes_its_place_in_the_stats_by_when_it_began(arrive, family):
    later = play(start(family), *[[10, 20]] * 4)
    earlier = play(arrive(begun(age=60)), *[[20, 10]] * 4)
    Game.objects.update(played_on=later.played_on)
    assert [each.game_id for each in read_results(family.games.all())] == [earlier.pk, later.pk]
    assert list(family.games.newest_first()) == [later, earlier]


@pytest.mark.parametrize("how", ["other partners", "another day", "deleted"])
def test_a_rematch_that_is_not_the_phones_is_left_alone(arrive, game, how):
    theirs = actions.play_again(game=game)
    if how == "other partners":
        first, second = (side.pk for side in theirs.sides.all())
        lineup.reseat(game=theirs, players={first: ["Ann", "Cy"], second: ["Bo", "Di"]})
    elif how == "deleted":
        actions.delete_game(game=theirs)
    ours = arrive(begun(after=str(game.uid), age=24 * HOUR if how == "another day" else HOUR))
    assert (ours != theirs, load_game(ours).names) == (True, ["Ann & Bo", "Cy & Di"])


def test_another_familys_game_is_never_followed(arrive, family):
    theirs = start(create_family(name="The Lees"))
    actions.play_again(game=theirs)
    assert arrive(begun(after=str(theirs.uid), uid=str(theirs.uid))).family == family


@pytest.mark.parametrize(
    "fault",
    [
        {"seats": [{"name": "Ann", "side": 0}, {"name": "Bo", "side": 2}]},
        {"seats": [{"name": "Ann", "side": 0}, {"name": "\u200b", "side": 1}]},
        {"sides": [str(uuid.UUID(int=1))] * 2},
        {"rules": "0", "profile": {"name": "Half"}},
        {"rules": "0", "profile": None},
        {"age": "nan"},
    ],
)
def test_a_start_that_cannot_be_read_stores_nothing_and_says_why(send, family, fault):
    reply = send(begun() | fault).json()
    assert (reply["saved"], bool(reply["why"])) == (False, True)
    assert not (family.games.exists() or family.players.exists() or RulesCopy.objects.exists())


def test_an_end_sent_again_does_not_end_a_game_that_was_taken_up(member, game):
    play(game, [100, 50], [None, 500])
    same = {"uid": str(uuid.uuid4()), "drop": True}
    assert declare(member, game, "end", 2, **same).json()["version"] == game.version
    assert (scoreboard(game).totals, game.is_open) == ((100, 50), False)
    declare(member, game, "resume", 1)
    assert declare(member, game, "end", 2, **same).json()["saved"]
    assert (scoreboard(game).totals, game.is_open) == ((100, 550), True)


@pytest.mark.parametrize("kind", ["end", "abandon"])
def test_it_does_not_cut_short_a_game_that_another_phone_carried_on(member, game, kind):
    play(game, [100, 50], [10, 500])
    assert declare(member, game, kind, 1).json()["why"] == "Another phone has gone on to round 2."
    assert game.is_open
    play(game, [1, 1], [1, 1])
    assert declare(member, game, kind, 1).json()["saved"] == (kind == "end")
    assert game.state == Game.State.FINISHED


def test_two_phones_that_each_dealt_a_play_off_deal_one(member, game):
    play(game, *[[10, 10]] * 4)
    declare(member, game, "another_round", 4)
    for side, points in enumerate([5, 6]):
        enter(game, 5, side, points)
    assert declare(member, game, "another_round", 4).json()["saved"]
    assert (scoreboard(game).totals, game.is_open) == ((45, 46), False)


def test_a_declaration_follows_its_game_and_waits_while_that_is_deleted(member, family, game):
    other, same = start(family), {"uid": str(uuid.uuid4())}
    actions.delete_game(game=game)
    assert declare(member, game, "abandon", 0, at=other, **same).status_code == 409
    actions.bring_back_game(game=game)
    declare(member, game, "abandon", 0, at=other, **same)
    other.refresh_from_db()
    assert (game.state, other.state) == ("abandoned", "playing")


def test_a_clearing_is_done_once_and_never_to_a_score_that_the_phone_had_not_seen(member, family):
    game = play(start(family, ("Ann", "Bo")), [100, 50])
    clearing = {"clear": "on", "version": 1, "save_id": uuid.uuid4()}
    assert post_entry(member, game, clearing).json() == {"saved": True, "version": 2}
    assert list(scoreboard(game).totals) == [0, 50]
    enter(game, 1, 0, 100)
    enter(game, 1, 1, 55)
    assert post_entry(member, game, clearing).json() == {"saved": True, "version": 2}
    assert post_entry(member, game, clearing, side=1).json() == {"saved": True, "version": 1}
    assert list(scoreboard(game).totals) == [100, 55]

    # The phone's own score arrived, though no reply did.
    own = uuid.uuid4()
    post_entry(member, game, {"melded": 9, "save_id": own}, round_number=2)
    post_entry(member, game, {"clear": "on", "follows": own}, round_number=2)
    assert list(scoreboard(game).totals) == [100, 55]
    assert post_entry(member, game, {"clear": "on", "version": "x"}).status_code == 400
    actions.delete_game(game=game)
    assert "deleted" in post_entry(member, game, {"clear": "on", "version": 3}).json()["why"]
