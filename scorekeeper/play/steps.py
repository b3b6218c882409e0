"""A dealt game's next step. It is worked out with no lock held, and then stored."""

from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from rules import play
from rules.play.deck import spell
from scorekeeper.models import DealtGame, DealtMove
from scorekeeper.play.loading import LoadedDeal

# For a move that was chosen in an earlier position.
MOVED_ON = "The game has moved on, so that wasn’t played. Here it is now."
# Many times what a round takes. Only players who keep taking the pile could come to it.
MAX_MOVES_IN_A_ROUND = 2000


@dataclass(frozen=True)
class Step:
    """Some moves, or the deal of a round, and the position that they lead to."""

    loaded: LoadedDeal
    deal: play.Deal
    rows: list[DealtMove]

    def store(self) -> bool:
        """Stores it, inside a transaction. False if another request has moved since the load."""
        game = self.loaded.game
        for number, row in enumerate(self.rows, start=game.version + 1):
            row.game, row.number = game, number
        changes = {
            "position": stored_position(self.deal),
            "version": self.rows[-1].number,
            "updated_at": timezone.now(),
        }
        if self.deal.turn is None:
            game.rounds = [*game.rounds, [tally.as_dict() for tally in self.deal.tallies()]]
            game.is_over = self.loaded.scoreboard().finished
            changes |= {"rounds": game.rounds, "is_over": game.is_over}
        # A corrected score changes a game with no move, and so with no new version.
        as_loaded = {"version": game.version, "updated_at": game.updated_at}
        if not DealtGame.objects.filter(pk=game.pk, **as_loaded).update(**changes):
            return False
        DealtMove.objects.bulk_create(self.rows)
        return True


def stored_position(deal: play.Deal) -> dict[str, Any]:
    return {key: value for key, value in deal.as_dict().items() if key != "rules"}


def own_move(loaded: LoadedDeal, seat: int, move: str) -> Step:
    """Works out a person's move, or raises IllegalMove."""
    if loaded.deal.turn not in (seat, None):
        raise play.IllegalMove("It isn’t your turn.")
    game, round_number = loaded.game, loaded.deal.table.round_number
    long_ago = game.version - MAX_MOVES_IN_A_ROUND + 1
    if long_ago > 0 and game.moves.filter(number=long_ago, round_number=round_number).exists():
        raise play.IllegalMove("This round has gone on too long to finish. Start a new game.")
    return Step(loaded, loaded.deal, [_row(loaded, loaded.deal.push(move))])


def computer_moves(loaded: LoadedDeal, *, all_turns: bool = False) -> Step | None:
    """Works out the computer's next move, and any draw before it; or all up to a person's turn."""
    deal, rows = loaded.deal, []
    while (seat := deal.turn) is not None and (level := loaded.level_of(seat)):
        played = deal.push(play.suggest(deal.view(seat), level, seed=loaded.game.pk).move)
        rows.append(_row(loaded, played))
        if not all_turns and played.move.verb != "draw":
            break
    return Step(loaded, deal, rows) if rows else None


def next_round(loaded: LoadedDeal) -> Step | None:
    """Deals the next round, if this one is over and the game is not."""
    game, table = loaded.game, loaded.deal.table
    if table.turn is not None or game.is_over:
        return None
    return _deal(loaded, table.round_number + 1, loaded.scoreboard().totals)


def same_round_again(loaded: LoadedDeal) -> Step | None:
    """Deals the round afresh, unless it is over."""
    table = loaded.deal.table
    return None if table.turn is None else _deal(loaded, table.round_number, table.totals)


def _deal(loaded: LoadedDeal, number: int, totals: tuple[int, ...]) -> Step:
    table = loaded.deal.table
    first = play.first_seat(table.profile, number, len(table.seats))
    deal = play.deal(table.profile, table.sides, number, totals, first)
    row = DealtMove(round_number=number, seat=None, text="deal", line=f"Round {number} was dealt.")
    return Step(loaded, deal, [row])


def _row(loaded: LoadedDeal, played: play.Played) -> DealtMove:
    return DealtMove(
        round_number=played.before.table.round_number,
        seat=played.seat,
        text=str(played.move),
        line=play.narrate(played, loaded.names[played.seat]),
        gained=" ".join(spell(played.gained)),
    )
