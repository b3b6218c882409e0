"""The ordinary game that an online table's scores go to. Each function needs the table held."""

from collections import Counter

import rules
from rules import play
from rules.text.words import format_number
from scorekeeper.games.actions import abandon_game, end_game, start_game
from scorekeeper.models import Game, OnlineTable
from scorekeeper.play.online.loading import LoadedTable
from scorekeeper.rounds.combining import combined
from scorekeeper.store.changes import Refused, commit_change, lock_game
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import load_game
from scorekeeper.store.names import name_key
from scorekeeper.store.roster import computer_players


def start(loaded: LoadedTable) -> Game:
    """Starts the game, and ties each seat to one of the family's players. Raises Refused."""
    table, seats = loaded.table, loaded.seats
    computers = [seat for seat in seats if seat.is_computer]
    for seat, player in zip(computers, computer_players(table.family, len(computers)), strict=True):
        seat.name = player.name
    names = Counter(name_key(seat.name) for seat in seats)
    if twice := [seat.name for seat in seats if names[name_key(seat.name)] > 1]:
        raise Refused(f"Two seats are called {twice[0]}. Remove one of them.")
    seating = [(seat.name, seat.position % len(loaded.sides)) for seat in seats]
    game = start_game(family=table.family, profile=table.profile, seating=seating)
    # It needs no code to join by, since the table keeps its score.
    game.played_online, game.with_computer, game.code = True, bool(computers), None
    game.save(update_fields=["played_online", "with_computer", "code"])
    for seat, in_game in zip(seats, game.seats.all(), strict=True):
        seat.player_id = in_game.player_id
        seat.save()
    return game


def note_computer(table: OnlineTable) -> None:
    """Marks the game as one that the computer has played in."""
    if game := Game.objects.filter(pk=table.game_id or 0, with_computer=False).first():
        game = lock_game(game)
        game.with_computer = True
        commit_change(game, "with_computer", event="The computer played for someone.")


def write_round(table: OnlineTable, deal: play.Deal) -> None:
    """Enters each side's tally for a round that is over.

    A score that was typed ahead stands, with the cards' own in the log, to restore.
    """
    if table.game is None:
        return
    game, number = lock_game(table.game), deal.table.round_number
    loaded, events = load_game(game), []
    for side, tally in zip(loaded.sides, deal.tallies(), strict=True):
        typed = loaded.tally(number, side)
        both = combined(game.profile, tally, typed) if typed and typed.partial else None
        append_entry(loaded, number, side, both or tally)
        if typed and not both and typed != tally:
            append_entry(loaded, number, side, typed)
            points = format_number(rules.score(game.profile, tally, number).total)
            events.append(
                f"Round {number}, {loaded.name(side)}: the cards’ {points} was set aside."
            )
    commit_change(game, event=" ".join(events), loaded=loaded)


def end_early(table: OnlineTable) -> None:
    """Ends the game with the rounds that it has, or abandons it if those decide nothing."""
    if table.game is None or table.game.state != Game.State.PLAYING:
        return
    try:
        end_game(game=table.game, drop_unfinished_rounds=True)
    except Refused:
        abandon_game(game=table.game)
