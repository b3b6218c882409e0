"""What may be played under any profile, as pure functions that return a `Fault` or None.

A fault is a code and its facts, with no words. The referee puts it into words, and whatever
enforces the rules asks these same functions, so the two can't disagree.

>>> import rules
>>> from rules.playing_cards import read_cards
>>> fault_of_laying(Meld(rules.preset("partners"), read_cards("K K")))
Fault(code='too_few_cards', facts={'least': 3, 'cards': 2}, causes=())
"""

from rules.legality.adding import fault_of_adding
from rules.legality.discarding import fault_of_discard, fault_of_last_discard
from rules.legality.faults import Code, Fault
from rules.legality.going_out import faults_of_going_out
from rules.legality.laying import (
    bars_its_rank,
    fault_of_laying,
    fault_of_meld,
    fault_of_starting,
    faults_of_ranks,
)
from rules.legality.lots import part, runs_with
from rules.legality.meld import Meld
from rules.legality.opening import (
    anchors_opening,
    counted_to_open,
    fault_of_opening,
    least_to_open,
    opening_waiver,
    points_to_open,
)
from rules.legality.pile import fault_of_pile, fault_of_taking, opening_with_pile
from rules.legality.threes import bonus_for_laying, fault_of_laying_alone, whole_book_of_threes

__all__ = [
    "Code",
    "Fault",
    "Meld",
    "anchors_opening",
    "bars_its_rank",
    "bonus_for_laying",
    "counted_to_open",
    "fault_of_adding",
    "fault_of_discard",
    "fault_of_last_discard",
    "fault_of_laying",
    "fault_of_laying_alone",
    "fault_of_meld",
    "fault_of_opening",
    "fault_of_pile",
    "fault_of_starting",
    "fault_of_taking",
    "faults_of_going_out",
    "faults_of_ranks",
    "least_to_open",
    "opening_waiver",
    "opening_with_pile",
    "part",
    "points_to_open",
    "runs_with",
    "whole_book_of_threes",
]
