"""Any profile in plain words: the full reference, and the lines of a cheat sheet.

>>> import rules
>>> sections = {section.key: section for section in reference(rules.preset("smith"))}
>>> sections["pile"].rules[0].text
'Never. Discards stay where they are, and everyone draws from the stock.'
"""

from rules.reference.glance import Glance, TurnStep, at_a_glance
from rules.reference.parts import Rule, Section, ValueRow
from rules.reference.search import Found, own_search_data, search, shared_search_data
from rules.reference.sections import NOT_IN_THE_SOURCE, reference

__all__ = [
    "NOT_IN_THE_SOURCE",
    "Found",
    "Glance",
    "Rule",
    "Section",
    "TurnStep",
    "ValueRow",
    "at_a_glance",
    "own_search_data",
    "reference",
    "search",
    "shared_search_data",
]
