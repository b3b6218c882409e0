"""A meld, with its rank and its faults in words."""

from functools import cached_property

from rules import legality
from rules.referee.wording import explain, rank_in_words


class Meld(legality.Meld):
    @property
    def rank(self) -> str | None:
        """Its rank in the plural, as in "kings". A straight has none."""
        return self.rank_key and rank_in_words(self.rank_key)

    @cached_property
    def fault_when_laid(self) -> str | None:
        fault = legality.fault_of_laying(self)
        return explain(self.profile, fault) if fault else None
