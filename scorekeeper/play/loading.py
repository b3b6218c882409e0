"""A dealt game as the engine sees it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import rules
from rules import play
from rules.game import Status
from rules.play.deck import read_card
from rules.playing_cards import Cards
from scorekeeper.models import DealtGame, DealtMove
from scorekeeper.play.face_up import FaceUp, Told

# More than a full table makes between two of one seat's turns, as a rule.
_MOVES_SHOWN = 60


class RecentMove(NamedTuple):
    """What the screen needs of a `DealtMove`."""

    seat: int | None
    text: str
    line: str
    gained: str


@dataclass
class LoadedDeal:
    game: DealtGame

    @cached_property
    def deal(self) -> play.Deal:
        return play.load(self.game.position | {"rules": self.game.profile})

    @property
    def names(self) -> list[str]:
        return [seat["name"] for seat in self.game.seats]

    @property
    def stamp(self) -> str:
        """Names this position, so that a move says which one it was meant for."""
        return f"{self.game.pk}/{self.game.version}"

    def was_made(self, seat: int, stamp: str, move: str) -> bool:
        """True if a seat has made that move already, from the position that `stamp` names."""
        sent = re.fullmatch(rf"{self.game.pk}/([0-9]{{1,9}})", stamp)
        made = sent and self.game.moves.filter(number=int(sent[1]) + 1, seat=seat).first()
        try:
            return made.text == str(play.Move.read(move)) if made else False
        except play.IllegalMove:
            return False

    def level_of(self, seat: int | None) -> str | None:
        """Returns the level at which the computer plays a seat, or None if it doesn't."""
        return None if seat is None else self.game.seats[seat].get("level")

    @property
    def is_at_limit(self) -> bool:
        return len(self.game.rounds) >= DealtGame.MAX_ROUNDS

    def scoreboard(self) -> rules.Scoreboard:
        sides = [
            rules.Side(tuple(self.names[seat] for seat in seats)) for seats in self.deal.table.sides
        ]
        rounds = [[rules.Tally.load(tally) for tally in tallies] for tallies in self.game.rounds]
        status: Status | None = "ended" if self.is_at_limit else None
        return rules.score_game(rules.Game(self.game.profile, sides, rounds, status))

    @cached_property
    def recent(self) -> list[RecentMove]:
        """The round's latest moves, the newest first."""
        game, last = self.game, self.game.version
        moves = DealtMove.objects.filter(game=game, round_number=self.deal.table.round_number)
        latest = moves.filter(number__gt=last - _MOVES_SHOWN, number__lte=last).order_by("-number")
        recent = []
        for row in map(RecentMove._make, latest.values_list(*RecentMove._fields)):
            recent.append(row)
            if row.seat is None:
                # The deal. Any earlier moves were made before the round was dealt again.
                break
        return recent

    @cached_property
    def face_up(self) -> FaceUp:
        moves = [Told(move.seat, move.text, move.line) for move in reversed(self.recent)]
        return FaceUp(self.deal.table, self.names, moves)

    def new_cards(self, seat: int) -> Cards:
        """Returns the cards that a seat has gained since its last discard, or by it."""
        gained: list[str] = []
        for move in self.recent:
            if move.seat == seat:
                gained += move.gained.split()
                if move.text.startswith("discard"):
                    break
        return tuple(map(read_card, gained))
