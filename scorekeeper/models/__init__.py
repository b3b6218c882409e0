from scorekeeper.models.attempts import Attempts
from scorekeeper.models.entries import Entry, Event
from scorekeeper.models.families import Family, Player
from scorekeeper.models.games import Game, Seat, Side
from scorekeeper.models.imports import Import
from scorekeeper.models.rule_sets import HouseRules, RulesCopy
from scorekeeper.models.visits import Visit

__all__ = [
    "Attempts",
    "Entry",
    "Event",
    "Family",
    "Game",
    "HouseRules",
    "Import",
    "Player",
    "RulesCopy",
    "Seat",
    "Side",
    "Visit",
]
