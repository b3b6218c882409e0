"""No reply holds a card that its phone couldn't see, or the seed.

The same moves are played twice, with other hidden cards, and each reply must be the same.
"""

import copy
import random
from contextlib import ExitStack, contextmanager
from io import BytesIO
from itertools import cycle, islice
from unittest import mock
from zipfile import ZipFile

import pytest
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from rules import play
from rules.play.position import Position
from scorekeeper.models import DealtGame
from scorekeeper.play import table_page
from scorekeeper.play.online import actions, seats, turns
from scorekeeper.play.online.loading import load_table, shared_table
from scorekeeper.play.steps import stored_position
from tests.online import arrive, dealt_table, fall_silent, phone_at, seat_token, url
from tests.routes import ROUTES
from tests.rules.play.positions import BOOKS, rules_with, set_out
from tests.tables import join

RULES = rules_with(going_out__ask_partner=True)
# The hidden cards of the two games, which differ in rank, suit, colour and points.
UNLIKE = ("4c 5s 6c 7s", "joker Ah 2d Qh Qd")
# The points left in each hand are told when a round ends, so these are worth the same.
WORTH_THE_SAME = ("8c 9s 10c", "Jh Qd Kh Kd")
SEATS = range(4)
ROLES = (
    *(f"seat {seat}" for seat in SEATS),
    "host with no seat",
    "watcher",
    "member",
    "stranger",
    "removed player",
    "phone that lost its seat",
    "watcher of the game",
)
# Left out are only the routes that open a club night, or a set of rules apart from any game.
OF_OTHER_THINGS = {"night_id", "share_token", "rules_id", "token", "changes", "import_id"}
BEARING = [
    route
    for route in ROUTES
    if not OF_OTHER_THINGS & set(route.parameters)
    and ("key" not in route.parameters or route.name.startswith("play:"))
]
OF_THE_TABLE = [route for route in ROUTES if route.name in ("online:play", "online:poll")]


def mid_round(hidden):
    """Seat 0 goes into the foot, seat 1 opens, seat 2 takes the pile, and seat 1 is to draw."""
    deal = set_out(
        "",
        by=RULES,
        hands=[
            ["Ac", "Ad", "As", "3c"],
            ["Kc", "Ks", "joker", "8s", *hidden(1, 5)],
            ["8h", "8d", "3s", *hidden(2, 5)],
            ["3c", *hidden(3, 5)],
        ],
        feet=[["3s", *hidden(0, 6)], *(hidden(None, 7) for _ in range(3))],
        pile="10h 10d",
        stock=" ".join(card for seat in (1, 3, 0, 1, *[None] * 15) for card in hidden(seat, 2)),
    )
    return deal, (
        *("meld Ac Ad As", "discard 3c"),
        *("draw", "meld Kc Ks joker", "discard 8s"),
        *("take 8h 8d", "discard 3s"),
        *("draw", "discard 3c"),
        *("draw", "discard 3s"),
    )


def choosing_hands(hidden):
    """Each seat sees its stacks' bottom cards. Seat 0 takes its second, and seat 1 its first."""
    hands = [[*hidden(seat if seat == 1 else None, 5), *hidden(seat, 1)] for seat in SEATS]
    feet = [[*hidden(seat if seat == 0 else None, 5), *hidden(seat, 1)] for seat in SEATS]
    stock = " ".join(hidden(None, 30))
    more = {"hands": hands, "feet": feet, "choosing": list(SEATS)}
    return set_out("", by=RULES, pile="3c", stock=stock, drawn=False, **more), ("choose 2",)


def asking(hidden):
    hands = [["3c"], *(hidden(seat, 5) for seat in SEATS[1:])]
    feet = [[], *(hidden(None, 7) for _ in SEATS[1:])]
    stock = " ".join(hidden(None, 30))
    return set_out("", by=RULES, melds=BOOKS, hands=hands, feet=feet, stock=stock), ("ask",)


def round_over(hidden):
    return asking(hidden)[0], ("ask", "yes", "discard 3c")


class Onlooker:
    """A phone in one role at a table, and all that it is told."""

    def __init__(self, family, role):
        self.table = table = dealt_table(family, profile=RULES)
        self.role = role
        self.seat = int(role[-1]) if role.startswith("seat") else None
        self.link = seat_token(table, 3 if self.seat is None else self.seat)
        self.phone = self._admit(family)
        self.cookies = copy.deepcopy(self.phone.cookies)
        self.ids = {
            "table_id": table.pk,
            "seat_id": table.seats.get(position=2).pk,
            "family_id": family.pk,
            "game_id": table.game_id,
            "side_id": table.game.sides.first().pk,
            "player_id": family.players.first().pk,
            "round_number": 1,
            "key": "partners",
            "topic": "going-out",
            "year": family.today().year,
        }

    def _admit(self, family):
        table = self.table
        match self.role:
            case "member":
                return join(family.invitation)
            case "stranger":
                return Client()
            case "watcher of the game":
                return join(table.game.watch_token)
            case "watcher" | "host with no seat":
                return arrive(table)
        return phone_at(table, 3 if self.seat is None else self.seat)

    def _take_role(self):
        table = self.table
        table.refresh_from_db()
        if self.role == "host with no seat":
            table.host = table.visits.get(seat=None)
            table.save()
        elif self.role == "removed player":
            seats.remove(table=table, by=table.host, seat_id=table.seats.get(position=3).pk)
        elif self.role == "phone that lost its seat":
            fall_silent(table, 3)
            visit = table.visits.create(key="another phone", asks_as="Di")
            seats.let_in(table=table, by=table.host, visit_id=visit.pk, name="Di")

    def replies(self, stage, cards, routes, then=None):
        """Plays up to a stage with these hidden cards, asks for everything, and undoes it all."""
        unseen, own = cycle(cards.split()), cycle(["9c", "10s", "Jc"])

        def hidden(seat, count):
            """Cards that only `seat` has seen, or with None nobody."""
            return list(islice(own if seat is not None and seat == self.seat else unseen, count))

        deal, moves = stage(hidden)
        with same_ids(), undone():
            DealtGame.objects.update(position=stored_position(deal) | {"secret": cards})
            for move in moves:
                loaded = load_table(self.table, None)
                loaded.visit = loaded.seats[loaded.deal.deal.turn].phone
                turns.make_move(loaded=loaded, stamp=loaded.deal.stamp, move=move)
            self._take_role()
            if then:
                then(table=self.table, by=self.table.host)
            return dict(self._ask_for(routes))

    def _ask_for(self, routes):
        deal = load_table(self.table, None).deal
        # The deal's id and another seat, under every name that a view might take them by.
        names = dict.fromkeys(("id", "game", "deal", "table"), deal.game.pk)
        sent = {"stamp": deal.stamp, "seat": 2, "invitation": self.table.code, **names}
        if self.role == "removed player":
            sent["invitation"] = self.link
        for route in routes:
            for method, fields, part in requests_for(route):
                case = f"{method} {route.pattern} {fields} {part}"
                self.phone.cookies = copy.deepcopy(self.cookies)
                with undone():
                    reply = self._send(method, route.url(self.ids), sent | fields, part)
                    yield case, reply
                    if method == "post" and reply[0] == 302 and not self._regains_seat(route):
                        yield f"after {case}", self._send("get", url("play", self.table), {}, "")

    def _regains_seat(self, route):
        return (self.role, route.name) == ("phone that lost its seat", "online:take_back")

    def _send(self, method, address, fields, part):
        # Since each request is undone, a table reaches one version in many ways.
        shared_table.cache_clear()
        response = getattr(self.phone, method)(address, fields, headers={"X-Part": part})
        del response["Content-Length"]
        headers = [*response.items(), response.cookies.output()]
        return response.status_code, headers, comparable(response.getvalue())


def comparable(body):
    """A reply's body, less a workbook's date."""
    if body.startswith(b"PK"):
        with ZipFile(BytesIO(body)) as book:
            return [book.read(name) for name in book.namelist() if name != "docProps/core.xml"]
    return body


def requests_for(route):
    """A route's requests. At a table, a phone also asks about cards that it may not hold."""
    yield from (("get", {}, ""), ("post", {}, ""))
    if route.name in ("online:play", "play:table"):
        yield "get", {"hint": "on"}, ""
        for fields in ({"move": "draw"}, {"move": "choose 1"}, {"go_on": "all"}):
            yield "post", fields, "screen"
        for card in ("4c", "Qh"):
            yield "post", {"card": card, "ready": card}, "bar"
            yield "post", {"move": f"take {card} {card}"}, "screen"


@contextmanager
def undone():
    """Runs with the same random numbers each time, and takes back what was stored."""
    chance = random.Random(0).randbytes
    with transaction.atomic(), ExitStack() as patches:
        patches.enter_context(mock.patch("os.urandom", chance))
        patches.enter_context(mock.patch("random._urandom", chance))
        yield
        transaction.set_rollback(True)


@contextmanager
def same_ids():
    """Puts PostgreSQL's sequences back, which a rollback doesn't."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT sequencename, last_value FROM pg_sequences")
        before = [(name, last or 1, last is not None) for name, last in cursor.fetchall()]
        yield
        cursor.executemany("SELECT setval(%s, %s, %s)", before)


@pytest.fixture(autouse=True)
def _stopped_clock(monkeypatch, pdfs_as_html):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    monkeypatch.setattr("time.time", now.timestamp)


def differences(onlooker, stage, routes, then=None):
    games = WORTH_THE_SAME if stage is round_over else UNLIKE
    one, other = (onlooker.replies(stage, cards, routes, then) for cards in games)
    return sorted(case for case in one | other if one.get(case) != other.get(case))


def pause(**who):
    actions.set_paused(**who, paused=True)


@pytest.mark.slow
@pytest.mark.parametrize("role", ROLES)
def test_no_reply_depends_on_a_hidden_card_or_the_seed(family, role):
    onlooker = Onlooker(family, role)
    assert differences(onlooker, mid_round, BEARING) == []


@pytest.mark.parametrize("role", ["seat 0", "seat 1", "seat 2", "watcher"])
@pytest.mark.slow
def test_nor_does_the_table_at_any_other_stage(family, role):
    onlooker = Onlooker(family, role)
    for stage in (choosing_hands, asking, round_over):
        assert differences(onlooker, stage, OF_THE_TABLE) == []
    for then in (pause, actions.close):
        assert differences(onlooker, asking, OF_THE_TABLE, then) == []


def tell_what_was_drawn(monkeypatch):
    monkeypatch.setattr(play, "narrate", lambda played, name: f"{name} got {played.gained}.")


def show_the_next_seats_hand(monkeypatch):
    screen_of = table_page.screen_of
    monkeypatch.setattr(table_page, "screen_of", lambda deal, seat: screen_of(deal, seat + 1))


def let_the_seed_show(monkeypatch):
    public_view = Position.public_view

    def with_a_trace(position):
        view = public_view(position)
        return play.PublicView(**vars(view) | {"stock": len(position.secret)})

    monkeypatch.setattr(Position, "public_view", with_a_trace)


@pytest.mark.parametrize("leak", [tell_what_was_drawn, show_the_next_seats_hand, let_the_seed_show])
def test_a_leak_would_be_found(family, monkeypatch, leak):
    leak(monkeypatch)
    polls = [route for route in BEARING if route.name == "online:poll"]
    (found,) = differences(Onlooker(family, "seat 2"), mid_round, polls)
    assert found.startswith("get /tables/<int:table_id>/play/poll/")


def test_a_reply_is_the_same_whoever_read_the_shared_table_first(family):
    table = dealt_table(family)
    phones = [*(phone_at(table, seat) for seat in SEATS), arrive(table)]

    def poll(phone, *, afresh):
        if afresh:
            shared_table.cache_clear()
        return phone.get(url("poll", table)).text

    alone = [poll(phone, afresh=True) for phone in phones]
    assert [poll(phone, afresh=phone is phones[0]) for phone in phones] == alone
    assert len(set(alone)) == len(phones)
