"""Setting up games, and sitting down at them."""

import html
import re
import uuid

from django.test import Client
from django.urls import reverse

import rules
from scorekeeper.games.actions import start_game
from scorekeeper.models import Game
from scorekeeper.rounds.actions import restore_entry, save_tally
from scorekeeper.store.loading import load_game
from scorekeeper.store.names import name_key
from tests.drawn import with_board

PARTNERS = (("Ann", "Bo"), ("Cy", "Di"))


def join(secret):
    client = Client()
    assert client.post("/join/", {"invitation": secret}).status_code == 302
    return client


def add_player(*, family, name):
    return family.players.create(name=name, key=name_key(name))


def start(family, sides=PARTNERS, profile="partners"):
    """`sides` has a name or a tuple of names for each; `profile` is a preset's key or a Profile."""
    sides = [(side,) if isinstance(side, str) else side for side in sides]
    seats = [(place, n, name) for n, side in enumerate(sides) for place, name in enumerate(side)]
    return start_game(
        family=family,
        profile=rules.preset(profile) if isinstance(profile, str) else profile,
        seating=[(name, side) for _, side, name in sorted(seats)],
    )


def enter(game, round_number, side, tally):
    """`side` is an index; `tally` is a total, or a game file's entry."""
    loaded = load_game(game)
    save_tally(
        game=game,
        side_id=loaded.sides[side].pk,
        round_number=round_number,
        tally=rules.Tally.load({"total": tally} if isinstance(tally, int) else tally),
        version=loaded.version(round_number, loaded.sides[side]),
        anyway=True,
    )
    game.refresh_from_db()


def clear(game, round_number, side):
    loaded = load_game(game)
    side = loaded.sides[side]
    version = loaded.version(round_number, side)
    restore_entry(game=game, side_id=side.pk, round_number=round_number, to=0, version=version)
    game.refresh_from_db()


def play(game, *rounds):
    """Enters whole rounds after those already there."""
    for number, tallies in enumerate(rounds, start=load_game(game).last_round + 1):
        for side, tally in enumerate(tallies):
            if tally is not None:
                enter(game, number, side, tally)
    return game


def scoreboard(game):
    return load_game(Game.objects.get(pk=game.pk)).scoreboard


def entry_url(game, round_number=1, side=0, name="entry"):
    return reverse(f"rounds:{name}", args=[game.pk, round_number, game.sides.all()[side].pk])


def post_entry(client, game, fields, round_number=1, side=0):
    """Sends the entry form as a browser without JavaScript would."""
    sent = {"version": 0, "save_id": uuid.uuid4(), **fields}
    return client.post(entry_url(game, round_number, side), sent)


def text_of(response):
    """A page's words, without its markup. A game's page has its board, as a phone draws it."""
    return words_of(with_board(response.content.decode()))


def words_of(page):
    page = re.sub(r"(?s)<(script|template)\b.*?</\1>", "", page)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())
