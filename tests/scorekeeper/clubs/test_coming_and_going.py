"""Leavers, latecomers and substitutes, with and without numbered cards."""

import re
import uuid

import pytest
from django.urls import reverse

from rules.draws import MAX_PLAYERS
from scorekeeper.clubs.actions import change_attendance
from scorekeeper.clubs.standings.report import standings_of
from tests.nights import NAMES, loaded, night_url, phone_of, set_up, start_next, type_totals
from tests.scorekeeper.clubs.pages import form_of, new_night, seating, send
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import text_of


def who_came(phone, night, leaver=None, walk_ins=""):
    url, here = night_url(night, "who_came"), night.attendances.filter(left=False)
    came = list(here.exclude(player=leaver).values_list("player", flat=True))
    return send(phone, url, form_of(phone, url) | {"came": came, "walk_ins": walk_ins})


def places(night, number):
    """Each name's table and side, or None for sitting out."""
    tables = seating(night, number).items()
    seated = {name: (table, side) for table, sides in tables for side in sides for name in side}
    return seated | dict.fromkeys(player.name for player in loaded(night, number).out)


def printed(phone, family, players, games):
    """Reads a set of cards: for each number, each game's table and partner, or None."""
    pdf = fetch(phone, reverse("printing:card_set", args=[family.pk]), players=players, games=games)
    cards = re.split(rf"Card (\d+) · {players} players, {games} games", pdf.text)[1:]
    turns = (re.findall(r"\d (?:(\d) Card (\d+)|Sits out)", text) for text in cards[1::2])
    return {
        int(number): [(int(table), int(partner)) if table else None for table, partner in each]
        for number, each in zip(cards[::2], turns, strict=True)
    }


def as_cards(night, games):
    """The same, from the night's stored draw."""
    here = night.attendances.filter(left=False)
    card_of = dict(here.values_list("player__name", "card"))
    drawn = [places(night, number) for number in games]
    return {
        card: [at[name] and (at[name][0], card_of[min(at[name][1] - {name})]) for at in drawn]
        for name, card in card_of.items()
    }


def test_one_leaver_in_20_changes_two_tables_at_most_and_the_page_says_who_moves(family, member):
    night = set_up(family, 20, game_count=4)
    leaver = start_next(night).tables[0].players[0]
    before = {number: places(night, number) for number in (2, 3, 4)}
    stale = {"sitting": loaded(night, 2).sitting.pk, "open": "leave"}
    page = who_came(member, night, leaver)
    for number, old in before.items():
        moved = {name: at for name, at in places(night, number).items() if at != old[name]}
        assert len({at[0] for name in moved for at in (old[name], moved[name]) if at}) <= 2
        lines = (
            f"{name}: Table {at[0]}, with {min(at[1] - {name})}" if at else f"{name}: Sits out"
            for name, at in sorted(moved.items())
        )
        assert re.search(f"Game {number} {' '.join(lines)} (Game|Go to)", page)
    assert "Some seats have changed" in text_of(member.get(night_url(night)))
    assert "The draw has changed" in send(member, night_url(night, "start"), stale)


@pytest.mark.parametrize("count", [20, MAX_PLAYERS])
def test_a_substitute_takes_over_a_place_even_in_a_full_night(family, member, count):
    night = set_up(family, count, game_count=2)
    leaver = start_next(night).tables[0].players[0]
    before = loaded(night, 2).table_of(leaver)
    assert "Zed has come" in who_came(member, night, leaver, "Zed")
    after = loaded(night, 2).table_of(family.players.get(name="Zed"))
    assert after.number == before.number
    assert {player.name for player in {*after.players} ^ {*before.players}} == {"Zed", leaver.name}


def test_fewer_or_more_games_leave_the_others_as_they_are(family, member):
    night = set_up(family, 12, game_count=4)
    start_next(night)
    url, second = night_url(night, "settings"), seating(night, 2)
    for games in (2, 3):
        send(member, url, form_of(member, url) | {"games": games})
        assert (seating(night, 2), night.sittings.count()) == (second, games)


@pytest.mark.slow
def test_the_night_follows_the_printed_cards_whoever_holds_them(family, member):
    cards = printed(member, family, 13, 3)
    page = new_night(member, family, walk_ins="\n".join(NAMES[:13]), card_players=13, card_games=3)
    assert "Who has which card" in page
    night = family.nights.get()
    assert as_cards(night, (1, 2, 3)) == cards

    url = night_url(night, "cards")
    boxes = {f"card-{family.players.get(name=name).pk}": n for n, name in enumerate(NAMES[:13], 1)}
    twice = boxes | {next(iter(boxes)): 2}
    assert "Alice has card 2 too" in send(member, url, form_of(member, url) | twice)
    assert "have changed" not in send(member, url, form_of(member, url) | boxes)
    assert night.attendances.get(card=3).player.name == "Carol"
    assert as_cards(night, (1, 2, 3)) == cards

    send(member, night_url(night, "draw"), {"seed": night.seed})
    assert "no numbered cards" in text_of(member.get(url))


@pytest.mark.slow
def test_each_arrival_gets_the_next_card_and_the_last_restores_the_printed_draw(family, member):
    new_night(member, family, card_players=12, card_games=4)
    night = family.nights.get()
    for number, name in enumerate(NAMES[:11], start=1):
        assert f"{name} has card {number}." in who_came(member, night, walk_ins=name)
    start_next(night)
    assert "Zed has card 12." in who_came(member, night, walk_ins="Zed")
    expected = {card: turns[1:3] for card, turns in printed(member, family, 12, 4).items()}
    assert as_cards(night, (2, 3)) == expected

    leaver = night.attendances.get(card=5).player
    assert "Yul has card 5." in who_came(member, night, leaver, "Yul")
    assert as_cards(night, (2, 3)) == expected
    assert "has card" not in who_came(member, night, walk_ins="Xan")
    assert places(night, 2)["Xan"]


def on_cards(family, count):
    """A night on cards for 20, with its first game under way."""
    night = set_up(family, count, game_count=4, card_players=20, card_games=4)
    start_next(night)
    return night


def test_those_who_go_back_to_their_cards_are_told_too(family, member):
    night = on_cards(family, 19)
    were_out = loaded(night, 2).out
    page = who_came(member, night, walk_ins="Zed")
    second = re.search("Game 2 (.*) Game 3", page)[1]
    assert [f"{player}: Table" in second for player in were_out] == [True] * 3


def test_substitutes_move_nobody_when_a_card_is_not_in_use(family, member):
    night = on_cards(family, 19)
    who_came(member, night, walk_ins="Zed")
    who_came(member, night, night.attendances.get(card=18).player)
    before = as_cards(night, (2, 3, 4))
    for leaver, name in zip(loaded(night, 1).out, ("Tom", "Xan", "Yul"), strict=True):
        who_came(member, night, leaver, name)
        assert as_cards(night, (2, 3, 4)) == before
    went = night.attendances.filter(card__in=[1, 2, 3]).values_list("player", flat=True)
    change_attendance(night=night, went=list(went), walk_ins=[["Una"], ["Val"], ["Wes"]])
    assert as_cards(night, (2, 3, 4)) == before


def test_a_wish_for_next_time_leaves_the_cards_draw_alone_and_says_so(family, member):
    night = on_cards(family, 20)
    second = loaded(night, 2)
    one, other = second.tables[0].players[:2]
    url = night_url(night, "person", one.pk)
    page = send(member, url, form_of(member, url) | {"keeps_table": 3, "apart_from": other.pk})
    assert loaded(night, 2).sitting == second.sitting
    for text in (page, text_of(member.get(night_url(night, "cards")))):
        assert "nobody keeps a table or is kept apart" in text


@pytest.mark.parametrize(
    ("values", "refusal"),
    [
        ({"card_games": 2}, "can't have more games"),
        ({"card_games": ""}, "Copy this from a card"),
        ({"format": "pairs"}, "cards are for rotating partners"),
    ],
)
def test_settings_that_the_cards_cannot_follow_are_refused(family, member, values, refusal):
    assert refusal in new_night(member, family, **{"card_players": 8, "card_games": 3} | values)
    assert not family.nights.exists()


def test_a_season_by_pair_counts_a_substitutes_games_for_the_pair(family):
    def play(night):
        sides = start_next(night).tables[0].sides
        type_totals(
            night, night.latest_sitting.number, [900 if "Ann" in s.name else 100 for s in sides]
        )

    first = set_up(family, [("Ann", "Bo"), ("Cy", "Di")], format="pairs")
    family.seasons.update(by_pair=True)
    play(first)
    change_attendance(night=first, went=[family.players.get(name="Bo").pk], walk_ins=[["Zed"]])
    play(first)
    play(set_up(family, ["Ann", "Yul", "Cy", "Di"], format="pairs"))
    play(set_up(family, [("Ann", "Xan"), ("Cy", "Di")], format="pairs"))
    rows = [(row.name, row.totals.points) for row in standings_of(first.season).rows]
    assert rows == [("Ann & Bo", 2700), ("Ann & Xan", 900), ("Cy & Di", 400)]


def test_a_swap_outlasts_a_room_that_is_mostly_new(family, member):
    night = set_up(family, 8)
    one, two = (table.players[0] for table in loaded(night, 1).tables)
    send(member, night_url(night, "seats", 1), {"chair": [f"{one.pk}-1-0", f"{two.pk}-2-0"]})
    who_came(member, night, walk_ins="\n".join(f"Guest {letter}" for letter in "ABCDEFGHIJKL"))
    at = places(night, 1)
    assert (len(at), at[one.name][0], at[two.name][0]) == (20, 2, 1)


def test_a_table_that_a_new_draw_leaves_alone_takes_an_offline_phones_scores(family, member):
    night = set_up(family, 8)
    kept, changed = start_next(night).tables
    phone, side = phone_of(night, kept.players[0]), kept.game.sides.all()[1]
    send(member, night_url(night, "take_back_start"), {"sitting": night.latest_sitting.pk})
    who_came(member, night, leaver=changed.players[0].pk, walk_ins="Zed")
    again = start_next(night).tables
    sent = {"version": 0, "save_id": uuid.uuid4(), "game_uid": kept.game.uid, "side_uid": side.uid}
    url = reverse("rounds:entry", args=[kept.game.pk, 1, side.pk])
    phone.post(url, sent | {"kind": "total", "total": "500"})
    assert [table.game.entries.count() for table in again] == [1, 0]
    assert again[1].game.uid != changed.game.uid
