"""Rulings on melds, the opening, the pile, discards and going out, by any profile.

>>> import rules
>>> from rules import referee
>>> melds = referee.read_melds("K K joker, 9 9 9")
>>> ruling = referee.judge_melds(rules.preset("partners"), melds, need=120)
>>> ruling.verdict, ruling.headline
(False, 'Not yet: 100 of 120')
"""

from rules.playing_cards import Cards, PlayingCard, read_cards, read_melds, spell_melds
from rules.referee.adding import judge_adding
from rules.referee.discarding import judge_discard
from rules.referee.going_out import judge_going_out
from rules.referee.hand import judge_hand
from rules.referee.laying import judge_melds
from rules.referee.meld import Meld
from rules.referee.pile import judge_pile
from rules.referee.ruling import Reason, Ruling

__all__ = [
    "Cards",
    "Meld",
    "PlayingCard",
    "Reason",
    "Ruling",
    "judge_adding",
    "judge_discard",
    "judge_going_out",
    "judge_hand",
    "judge_melds",
    "judge_pile",
    "read_cards",
    "read_melds",
    "spell_melds",
]
