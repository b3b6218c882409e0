"""What becomes of a play-off when the whole table plays on after it."""

from collections.abc import Iterator
from contextlib import contextmanager

import rules
from rules.game import is_whole
from rules.scoreboard import Round
from scorekeeper.store.cache import SAT_OUT
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame


def overtaken_round(loaded: LoadedGame) -> Round | None:
    """Returns the play-off's first round, if the game now goes on past it for the whole table."""
    first = loaded.game.play_off_from
    rounds = loaded.scoreboard.rounds if first else ()
    return next((each for each in rounds if each.number == first and not each.play_off), None)


@contextmanager
def end_may_move(loaded: LoadedGame) -> Iterator[None]:
    """Wraps a change that may make a locked game longer.

    If its play-off is then an ordinary round, the sides that sat it out get a 0.
    """
    game = loaded.game
    before = loaded.scoreboard if game.play_off_from and not overtaken_round(loaded) else None
    yield
    round_ = before and overtaken_round(loaded)
    if before and round_ and round_.waiting and sum(map(is_whole, round_.tallies)) > 1:
        make_ordinary(loaded, before)
        game.save(update_fields=["play_off_from", "rounds_dealt"])


def make_ordinary(loaded: LoadedGame, before: rules.Scoreboard) -> None:
    """Turns a locked game's play-off into rounds like any other, with the totals of `before`.

    Scores that counted for nothing are cleared. A side that sat out a whole round gets a 0.
    """
    game = loaded.game
    if game.play_off_from is None:
        return
    rounds = {round_.number: round_ for round_ in before.rounds}
    for number in range(game.play_off_from, loaded.last_round + 1):
        round_ = rounds.get(number)
        for index, side in enumerate(loaded.sides):
            tally = round_.tallies[index] if round_ else None
            is_owed = round_ and round_.complete and loaded.engine_game.sides[index].plays(number)
            wanted = tally or (SAT_OUT if is_owed else None)
            if loaded.tally(number, side) != wanted:
                append_entry(loaded, number, side, wanted)
    game.play_off_from, game.rounds_dealt = None, min(game.rounds_dealt, len(before.rounds))
    loaded.rescore()
