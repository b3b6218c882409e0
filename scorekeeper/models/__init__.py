from scorekeeper.models.attempts import Attempts
from scorekeeper.models.clubs import (
    Attendance,
    ErasedTable,
    Night,
    NightVisit,
    Place,
    Season,
    Sitting,
)
from scorekeeper.models.dealt_games import DealtGame, DealtMove, Practice
from scorekeeper.models.entries import Entry, Event
from scorekeeper.models.families import Family, Player, StatsCheckpoint
from scorekeeper.models.games import Game, Seat, Side
from scorekeeper.models.imports import Import
from scorekeeper.models.late_changes import FormerName, MergedPlayer, Receipt
from scorekeeper.models.online_tables import OnlineTable, TableNotice, TableSeat, TableVisit
from scorekeeper.models.rule_sets import HouseRules, RulesCopy
from scorekeeper.models.visits import Visit

__all__ = [
    "Attempts",
    "Attendance",
    "DealtGame",
    "DealtMove",
    "Entry",
    "ErasedTable",
    "Event",
    "Family",
    "FormerName",
    "Game",
    "HouseRules",
    "Import",
    "MergedPlayer",
    "Night",
    "NightVisit",
    "OnlineTable",
    "Place",
    "Player",
    "Practice",
    "Receipt",
    "RulesCopy",
    "Season",
    "Seat",
    "Side",
    "Sitting",
    "StatsCheckpoint",
    "TableNotice",
    "TableSeat",
    "TableVisit",
    "Visit",
]
