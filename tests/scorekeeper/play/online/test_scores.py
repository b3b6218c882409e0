"""The ordinary game that a table's scores go to, and changes to it, its players or its family."""

import datetime
import json

import pytest
from django.urls import reverse
from django.utils import timezone

import rules
from rules import play
from scorekeeper.families import actions as families
from scorekeeper.games import actions as games
from scorekeeper.games import lineup
from scorekeeper.management.maintenance import erase_deleted_families
from scorekeeper.models import DealtGame, Family, OnlineTable, RulesCopy
from scorekeeper.play.online import turns
from scorekeeper.play.online.loading import load_table
from scorekeeper.players import actions as players
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import load_game
from scorekeeper.transfer.family_export import family_json
from tests.online import COMPUTER, arrive, dealt_table, open_table, phone_at, press, url
from tests.scorekeeper.transfer.files import run
from tests.tables import add_player, enter, scoreboard, text_of

TWO_ROUNDS = {"end.rounds": 2}
# Ann discards, Bo can't draw from the empty stock, and the round ends with nobody out.
LAST_TURN = {
    "turn": 0,
    "drawn": True,
    "went_out": None,
    "hands": [["4c"], ["Ah"]],
    "feet": [["5c"], ["Kd"]],
    "melds": [[["Kh"] * 7, ["6h"] * 5 + ["2c"] * 2], []],
    "red_threes": [0, 0],
    "pile": [],
    "stock": [],
}
# By Classic partners: her two books, their cards, and the five in her foot; his ace and king.
ROUND = (500 + 300 + 70 + 65 - 5, -30)


@pytest.fixture
def table(family):
    return dealt_table(family, ["Ann", "Bo"], rules.preset("partners").changed(TWO_ROUNDS))


def play_out_round(table):
    """Skips to the round's last move, and makes it. The next round is dealt first, if it is due."""
    table.refresh_from_db()
    loaded = load_table(table, table.host)
    turns.deal_next_round(loaded=loaded, stamp=loaded.deal.stamp)
    dealt = DealtGame.objects.get(table=table)
    kept = {key: dealt.position[key] for key in ("format", "round", "sides", "totals")}
    dealt.position = kept | LAST_TURN
    dealt.save()
    loaded = load_table(table, table.seats.first().phone)
    turns.make_move(loaded=loaded, stamp=loaded.deal.stamp, move="discard 4c")
    table.game.refresh_from_db()


def test_each_round_reaches_the_board_the_record_the_history_and_the_export(
    table, member, pdfs_as_html
):
    game = table.game
    play_out_round(table)
    loaded = load_game(game)
    assert loaded.tally(1, loaded.sides[0]).books == {"clean": 1, "dirty": 1}
    assert (loaded.scoreboard.totals, table.game.state) == (ROUND, "playing")
    play_out_round(table)
    assert (scoreboard(game).totals, table.game.state) == ((1860, -60), "finished")

    for page in (
        game.get_absolute_url(),
        reverse("printing:record", args=[game.pk]),
        reverse("history:list", args=[game.family_id]),
        game.family.get_absolute_url(),
    ):
        words = text_of(member.get(page))
        assert "1,860" in words
        assert "online" in words.lower().replace("play online", "")
    [exported] = json.loads("".join(family_json(game.family)))["games"]
    assert (exported["played_online"], len(exported["entries"])) == (True, 4)
    assert "with_computer" not in exported


def test_the_board_leads_back_to_the_table_only_those_who_are_at_it(table, member):
    game, bo = table.game, phone_at(table, 1)
    by_link = arrive(table)
    press(by_link, "stop_watching", table)
    by_link.post("/join/", {"invitation": game.watch_token})
    boards = [text_of(phone.get(game.get_absolute_url())) for phone in (member, bo, by_link)]
    assert ["Go to the table" in board for board in boards] == [True, True, False]
    assert not any("Score round" in board for board in boards)
    assert (
        bo.get(reverse("rounds:entry", args=[game.pk, 1, game.sides.first().pk])).status_code == 404
    )
    assert bo.get(reverse("families:leave_game", args=[game.pk])).url == url("players", table)


def test_a_game_keeps_its_sides_rules_and_end_while_its_table_plays(table, member):
    game, before = table.game, table.game.version
    side = game.sides.first()
    for change in (
        lambda: games.change_rules(game=game, profile=rules.preset("club")),
        lambda: lineup.reseat(game=game, players={side.pk: ["Zed"]}),
        lambda: lineup.add_side(game=game, names=["Zed"]),
        lambda: lineup.drop_side(game=game, side=side),
    ):
        with pytest.raises(Refused, match="still being played online"):
            change()
    for name in ("end", "abandon", "delete", "another_round"):
        page = member.post(reverse(f"games:{name}", args=[game.pk]), follow=True)
        assert "still being played online" in page.text
    game.refresh_from_db()
    assert game.version == before
    assert "Delete this game" not in member.get(reverse("games:menu", args=[game.pk])).text


def at_the_table(table):
    """Returns the table's totals before its round, whether it is over, and what it was told."""
    loaded = load_table(table, None)
    told = " ".join(notice.text for notice in loaded.news)
    return loaded.deal.deal.table.totals, loaded.deal.game.is_over, told


def deal_next(table):
    table.refresh_from_db()
    loaded = load_table(table, table.host)
    turns.deal_next_round(loaded=loaded, stamp=loaded.deal.stamp)


def to_target(family, target):
    opening = {"by_total": [{"need": 50}, {"total": 500, "need": 120}]}
    changes = {"end.rounds": None, "end.target": target, "opening": opening}
    return dealt_table(family, ["Ann", "Bo"], rules.preset("partners").changed(changes))


def test_a_correction_in_a_later_round_changes_the_tables_totals_and_openings(family):
    table = to_target(family, 5000)
    play_out_round(table)
    deal_next(table)
    stale = load_table(table, table.seats.last().phone)
    enter(table.game, 1, 1, 600)
    totals, _, told = at_the_table(table)
    assert totals == (930, 600) and load_table(table, None).table.version > stale.table.version
    assert "Round 1, Bo: the score was changed by hand, from \u221230 to 600." in told
    assert "The opening for Bo is now 120." in told
    with pytest.raises(play.IllegalMove, match="moved on"):
        turns.make_move(loaded=stale, stamp=stale.deal.stamp, move="draw")
    play_out_round(table)
    assert load_table(table, None).deal.scoreboard().totals == (1860, 570)


def test_a_correction_between_rounds_ends_the_game_and_another_takes_that_back(family):
    table = to_target(family, 5000)
    play_out_round(table)
    enter(table.game, 1, 1, 6000)
    assert "Bo won the game" in phone_at(table, 0).get(url("play", table)).text
    enter(table.game, 1, 1, 600)
    assert table.game.is_being_dealt
    deal_next(table)
    assert at_the_table(table)[:2] == ((930, 600), False)


def test_a_correction_that_ends_the_game_lets_the_round_in_hand_be_played_out(family):
    table = to_target(family, 5000)
    play_out_round(table)
    deal_next(table)
    enter(table.game, 1, 1, 6000)
    table.game.refresh_from_db()
    assert table.game.state == "playing" and "once this round is played" in at_the_table(table)[2]
    play_out_round(table)
    assert (table.game.state, at_the_table(table)[1]) == ("finished", True)
    assert scoreboard(table.game).totals == (1860, 5970)


def test_a_score_typed_ahead_stands_and_everyone_is_told(table):
    play_out_round(table)
    enter(table.game, 2, 0, 5)
    enter(table.game, 2, 1, {"bonuses": {"red_three": 1}, "partial": True})
    play_out_round(table)
    assert scoreboard(table.game).totals == (935, 40)
    assert load_table(table, None).deal.scoreboard().totals == (935, 40)
    assert "Round 2, Ann: the score was changed by hand, from 930 to 5." in at_the_table(table)[2]
    assert table.game.events.filter(text="Round 2, Ann: the cards’ 930 was set aside.").exists()


def test_a_second_claim_to_have_gone_out_deals_no_extra_round(table):
    play_out_round(table)
    for side in (0, 1):
        enter(table.game, 1, side, {"total": 100, "went_out": True})
    play_out_round(table)
    assert at_the_table(table)[1]


def test_a_game_that_is_over_is_ordinary_and_playing_again_starts_another(table, member):
    play_out_round(table)
    play_out_round(table)
    first, host = table.game, phone_at(table, 0)
    assert "Go to the table" in member.get(first.get_absolute_url()).text
    member.post(reverse("games:delete", args=[first.pk]))

    for _ in range(2):
        press(host, "play", table, play_again="", stamp=f"{table.dealt.pk}/3")
    arrive(table, "Cy")
    press(host, "deal", table)
    games.bring_back_game(game=first)
    assert [game.seats.count() for game in table.family.games.order_by("pk")] == [2, 3]
    assert scoreboard(first).totals == (1860, -60)
    press(host, "close", table)
    assert "Play online again" in member.get(first.get_absolute_url()).text


def test_a_guest_keeps_the_final_scores_after_play_again(table):
    play_out_round(table)
    play_out_round(table)
    board, host, bo = table.game.get_absolute_url(), phone_at(table, 0), phone_at(table, 1)
    press(host, "play", table, play_again="", stamp=f"{table.dealt.pk}/3")
    lobby = bo.get(url("play", table), follow=True)
    assert "Ann Won 1,860" in text_of(lobby) and f'href="{board}"' in lobby.text

    press(host, "deal", table)
    page = text_of(bo.get(board))
    assert "1,860" in page and "Go to the table" in page
    press(host, "remove", table, table.seats.get(name="Bo"))
    assert bo.get(board).status_code == 404


@pytest.mark.slow
def test_a_game_that_its_rules_dont_end_goes_to_the_highest_total_after_50_rounds(family):
    far_off = rules.preset("partners").changed({"end.rounds": None, "end.target": 99_000})
    table = dealt_table(family, ["Ann", "Bo"], far_off)
    for _ in range(50):
        assert table.game.state == "playing"
        play_out_round(table)
    assert (table.game.state, scoreboard(table.game).totals) == ("finished", (46_500, -1500))
    page = phone_at(table, 1).get(url("play", table)).text
    assert "Ann won the game" in page and "round 51" not in page


@pytest.mark.parametrize(("rounds", "state"), [(0, "abandoned"), (1, "finished")])
def test_closing_the_table_ends_the_game_with_the_rounds_played_out(table, member, rounds, state):
    host = phone_at(table, 0)
    if rounds:
        play_out_round(table)
    for _ in range(2):
        assert "This table has closed" in press(host, "close", table).text
    assert table.family.games.get().state == state
    assert "Online tables" not in member.get(table.family.get_absolute_url()).text
    assert "opens nothing" in member.post("/join/", {"invitation": table.code}).text
    games.delete_game(game=table.game)


def test_a_seat_follows_its_player_through_a_rename_and_a_merge(table, family):
    ann, bo = family.players.order_by("name")
    players.update_player(player=ann, name="Annie", retired=True, is_occasional=False)
    players.merge_players(player=bo, into=add_player(family=family, name="Robert"))
    with pytest.raises(Refused, match="is in a game"):
        players.delete_player(player=ann)
    play_out_round(table)
    assert load_table(table, None).deal.names == ["Annie", "Robert"]
    loaded = load_game(table.game)
    assert (list(loaded.names), loaded.scoreboard.totals) == (["Annie", "Robert"], ROUND)


def test_players_deleted_or_merged_before_the_deal(family):
    ann, bo, bob = players.add_players(family=family, names=["Ann", "Bo", "Bob"])
    table = open_table(family, ["Ann", "Bo", "Bob"])
    host = phone_at(table, 0)
    players.delete_player(player=ann)
    players.merge_players(player=bo, into=bob)
    assert "Two seats are called Bob" in press(host, "deal", table).text
    press(host, "remove", table, table.seats.last())
    press(host, "deal", table)
    assert list(load_game(family.games.get()).names) == ["Ann", "Bob"]


def test_a_deleted_family_hides_its_table_until_it_is_brought_back_or_erased(table, family):
    bo = phone_at(table, 1)
    families.delete_family(family=family)
    assert bo.get(url("play", table)).status_code == 404
    assert "Ann, Bo" not in bo.get("/").text
    assert "opens nothing" in bo.post("/join/", {"invitation": table.code}).text
    families.bring_back_family(family=family)
    assert "Your hand" in bo.get(url("play", table)).text

    play_out_round(table)
    Family.objects.update(deleted_at=timezone.now() - Family.GRACE - datetime.timedelta(days=1))
    erase_deleted_families()
    assert not any(model.objects.exists() for model in (OnlineTable, DealtGame, RulesCopy))


def test_an_export_in_mid_game_brings_the_scores_to_another_family_as_an_ordinary_game(
    family, tmp_path
):
    table = dealt_table(family, ["Ann", COMPUTER])
    play_out_round(table)
    (file := tmp_path / "family.json").write_text("".join(family_json(family)))
    assert "Added 0 games" in run("import_games", file, "--family", family.name)
    run("import_games", file, "--family", "Moved")

    moved = Family.objects.get(name="Moved")
    game = moved.games.get()
    assert (game.played_online, game.with_computer, scoreboard(game).totals) == (True, True, ROUND)
    assert [player.name for player in moved.players.people()] == ["Ann"]
    assert not moved.online_tables.exists()
    games.end_game(game=game)
    assert table.game.is_being_dealt
