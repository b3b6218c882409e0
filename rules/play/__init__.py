"""Dealt play: a round of any rules, enforced by `rules.legality` and counted for the one scorer.

>>> import rules
>>> from rules import play
>>> deal = play.deal(rules.preset("partners"), sides=[[0, 2], [1, 3]], seed=7)
>>> deal.push("discard 3s")
Traceback (most recent call last):
rules.play.moves.IllegalMove: Start your turn by drawing.
>>> while deal.turn is not None:
...     played = deal.push(play.suggest(deal.view(deal.turn), level="steady").move)
>>> len(deal.tallies())
2
"""

from rules.play.checks import check, is_legal
from rules.play.computer import LEVELS, Advice, suggest
from rules.play.coverage import MAX_PLAYERS, MIN_PLAYERS, assumptions, not_enforced, refusal
from rules.play.dealing import CannotDeal, deal, first_seat
from rules.play.deals import Deal
from rules.play.loading import load
from rules.play.moves import IllegalMove, Lay, Move
from rules.play.narration import narrate
from rules.play.table import Table
from rules.play.turns import Played
from rules.play.view import PublicView, View

__all__ = [
    "LEVELS",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "Advice",
    "CannotDeal",
    "Deal",
    "IllegalMove",
    "Lay",
    "Move",
    "Played",
    "PublicView",
    "Table",
    "View",
    "assumptions",
    "check",
    "deal",
    "first_seat",
    "is_legal",
    "load",
    "narrate",
    "not_enforced",
    "refusal",
    "suggest",
]
