"""Phones that run the site's real scripts under Node, and send their requests to the real site."""

import html
import json
import re
import subprocess
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

import rules
from rules.fingerprints import digest
from tests.tables import join
from tests.twin.phone import NODE

CABIN = rules.preset("partners").changed({"name": "Cabin", "end": {"rounds": 3}})
NAMES = ("Ann", "Bo")
IDLE_TUNNEL = {"status": 404, "headers": {}, "text": "Tunnel not found"}


def start_node():
    flags = ["--experimental-vm-modules", "--no-warnings"]
    command = [NODE, *flags, Path(__file__).with_name("phone.js")]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


class Phone:
    """A member's phone. A game is as `games` lists it. `do` calls an action of phone.js."""

    def __init__(self, node, family, seed):
        self.node, self.client = node, join(family.invitation)
        self.reach, self.number = "in reach", None
        self.number = self.do("open", {"family": family.pk, "name": family.name, "seed": seed})
        self.catch_up()

    def do(self, action, *given):
        message = [self.number, action, *given]
        while True:
            print(json.dumps(message), file=self.node.stdin, flush=True)
            heard = json.loads(self.node.stdout.readline())
            if "fetch" not in heard:
                return heard["result"]
            message = self._fetch(**heard["fetch"])

    def _fetch(self, url, method, headers, values):
        if self.reach in ("cut off", "idle tunnel"):
            return IDLE_TUNNEL if self.reach == "idle tunnel" else None
        if "file" in values:
            values["file"] = SimpleUploadedFile("games.json", values["file"]["file"].encode())
        client = Client() if self.reach == "signed out" else self.client
        reply = getattr(client, method.lower())(url, values, headers=headers)
        if self.reach == "losing replies":
            return None
        return {"status": reply.status_code, "headers": dict(reply.headers), "text": reply.text}

    def set_reach(self, reach):
        self.reach = reach
        self.do("setOnline", reach != "cut off")

    def catch_up(self):
        """Opens Home, which sends what waits and fetches the family's games."""
        self.do("openPage")
        self.do("openHome")

    def come_back(self):
        self.set_reach("in reach")
        self.catch_up()

    def games(self):
        return self.do("games")

    def game(self, uid):
        return next(game for game in self.games() if game["uid"] == str(uid))

    def new_game(self, own, names=NAMES):
        by = {"digest": digest(CABIN.as_dict()), "profile": CABIN.as_dict()}
        return {"uid": self.do("newGame", own, by, names), "own": own}

    def play_again(self, game):
        return {"uid": self.do("playAgain", game["uid"], game["own"]), "own": game["own"]}

    def save(self, game, round_number, side, total):
        self.do("save", game["uid"], game["own"], round_number, side, total)

    def play(self, game, *rounds, first=1):
        for number, totals in enumerate(rounds, start=first):
            for side, total in enumerate(totals):
                self.save(game, number, side, total)

    def move(self, answer=None):
        """Moves the phone's games, and returns what the page then says.

        `answer(name, options)` answers each question. Without it, none may be asked.
        Out of reach, the move waits.
        """
        self.do("move")
        if asked := self.do("movePage")["questions"]:
            assert answer, asked
            answers = {name: answer(name, options) for name, options in options_in(asked).items()}
            self.do("answerMove", answers | {"answered": "on"})
        return self.do("movePage")["notice"]


def options_in(page):
    """The values that each of a page's radio buttons and menus offers, by its name."""
    options = {}
    for name, value in re.findall(r'type="radio" name="(.*?)" value="(.*?)"', page):
        options.setdefault(name, []).append(value)
    for name, menu in re.findall(r'(?s)<select name="(.*?)"(.*?)</select>', page):
        options[html.unescape(name)] = re.findall(r'value="(.*?)"', menu)
    return options
