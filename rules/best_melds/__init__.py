"""The melds that lay the most points from a hand, as `rules.legality` allows.

>>> import rules
>>> from rules.playing_cards import read_cards, spell_melds
>>> spell_melds(best_melds(rules.preset("partners"), read_cards("K K K 9 9 2 5 5 A joker 7")))
'K K K, 9 9 joker, 5 5 2'
"""

from rules.best_melds.budget import TooManyWays
from rules.best_melds.search import MAX_HAND, best_melds, whole_hand_melds

__all__ = ["MAX_HAND", "TooManyWays", "best_melds", "whole_hand_melds"]
