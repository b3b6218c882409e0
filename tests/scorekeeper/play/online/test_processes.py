"""No process holds a table's state: a round is played across two, and through `kill -9`."""

import http.client
import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import psycopg

from rules import play
from tests.practice import shown_in
from tests.servers import Visitor, wait_until


class Game:
    """A table of two on real servers, beside the same round in the engine alone."""

    def __init__(self, invitation, ports, database):
        self.database = database
        ann = Visitor(ports[0], invitation)
        new = {"uid": uuid.uuid4(), "name": "Ann", "rules": "partners"}
        assert ann.request(f"{ann.home}tables/new/", new) == 302
        table = ann.headers["Location"]
        bo = Visitor(ports[1], self.read("code", "onlinetable")[0][0])
        assert bo.request(f"{table}sit/", {"name": "Bo"}) == 302
        assert ann.request(f"{table}deal/", {}) == 302
        self.phones, self.url, self.acknowledged = [ann, bo], f"{table}play/", []
        # A short stock makes a short round.
        position = self.position()
        position["stock"] = ["4c", "5c", "6c", "7c"] * 6
        database.execute("UPDATE scorekeeper_dealtgame SET position = %s", [json.dumps(position)])
        self.deal = play.load(position | {"rules": "partners"})
        self.stamp = stamp_of(self.request(0, ports[1]))

    def read(self, columns, model):
        query = f"SELECT {columns} FROM scorekeeper_{model} ORDER BY id"
        return self.database.execute(query).fetchall()

    def position(self):
        return self.read("position", "dealtgame")[0][0]

    def request(self, seat, port, form=None):
        tab = copy(self.phones[seat])
        tab.port = port
        assert tab.request(self.url, form, **{"X-Part": "screen"}) == 200
        return tab.body.decode()

    def next_move(self):
        return str(play.suggest(self.deal.view(self.deal.turn), "steady").move)

    def send(self, port):
        return self.request(self.deal.turn, port, {"stamp": self.stamp, "move": self.next_move()})

    def move(self, *ports):
        """Sends the next move to each of these servers at once."""
        with ThreadPoolExecutor() as pool:
            pages = list(pool.map(self.send, ports))
        assert not any("moved on" in page for page in pages)
        (self.stamp,) = set(map(stamp_of, pages))
        played = self.deal.push(self.next_move())
        self.acknowledged.append((len(self.acknowledged) + 1, played.seat, str(played.move)))

    def check(self):
        assert self.read("number, seat, text", "dealtmove") == self.acknowledged
        assert self.position() | {"rules": "partners"} == self.deal.as_dict()


def stamp_of(page):
    return shown_in(page)["stamp"]


def test_a_round_across_two_processes_and_through_kill_9(new_install, postgres):
    site = new_install(DATABASE_URL=postgres.url)
    invitation = site.new_family()
    one, other = site.serve(), site.serve()
    with psycopg.connect(postgres.url, autocommit=True) as database:
        game = Game(invitation, [one, other], database)
        for ports in [(one,), (other,), (one, other), (other, one, other)] * 2:
            game.move(*ports)

        # One server dies halfway through a move: the position is written, and the move is not.
        with psycopg.connect(postgres.url) as holder, ThreadPoolExecutor() as pool:
            holder.execute("LOCK scorekeeper_dealtmove IN SHARE MODE")
            cut_short = pool.submit(game.send, one)
            waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
            wait_until(lambda: database.execute(waiting).fetchone())
            site.servers[one].kill()
            assert isinstance(cut_short.exception(), OSError | http.client.HTTPException)
        game.check()
        game.move(other)

        # The other dies as soon as it has answered, and the phone, in doubt, sends it again.
        game.send(other)
        site.kill()
        fresh = site.serve()
        assert len(game.read("id", "dealtmove")) == len(game.acknowledged) + 1
        while game.deal.turn is not None:
            game.move(fresh, fresh)
        game.check()
        assert len(game.read("id", "entry")) == 2
    assert "ERROR" not in site.log.read_text()
