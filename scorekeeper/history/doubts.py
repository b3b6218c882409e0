"""What is probably a slip in a game from paper. The table may still say that it is right."""

from collections.abc import Iterator

import rules
from rules.text.words import format_number
from scorekeeper.models import Family, Game
from scorekeeper.store.names import name_key
from scorekeeper.store.whole_games import WholeGame

HUGE_ROUND = 50_000
HUGE_TOTAL = 100_000


def huge_scores(whole_game: WholeGame) -> Iterator[str]:
    """Yields a question for each side with a score that looks like too many digits."""
    scoreboard = rules.score_game(whole_game.engine_game)
    for index, side in enumerate(whole_game.engine_game.sides):
        rounds = () if whole_game.totals_only else scoreboard.rounds
        scores = [
            (score.total, HUGE_ROUND, f"round {round_.number}")
            for round_ in rounds
            if (score := round_.scores[index])
        ]
        for points, huge, when in (*scores, (scoreboard.totals[index], HUGE_TOTAL, "one game")):
            if abs(points) >= huge:
                yield f"Did {side.name} really score {format_number(points)} in {when}?"
                break


def find_twin(family: Family, whole_game: WholeGame) -> Game | None:
    """Finds a stored game with the same date, sides and totals."""
    game = whole_game.engine_game
    totals = rules.score_game(game).totals
    wanted = {
        (frozenset(map(name_key, side.players)), total)
        for side, total in zip(game.sides, totals, strict=True)
    }
    alike = family.games.not_deleted().filter(played_on=game.date, sides__total=totals[0])
    for stored in alike.prefetch_related("sides__seats__player"):
        sides = {
            (frozenset(seat.player.key for seat in side.seats.all()), side.total)
            for side in stored.sides.all()
        }
        if sides == wanted:
            return stored
    return None
