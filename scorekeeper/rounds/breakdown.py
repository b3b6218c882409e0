"""A score line by line, as the running total, a conflict and a saved round all show it."""

from dataclasses import dataclass

import rules
from rules.cards import counted_groups
from rules.text.words import format_number


@dataclass(frozen=True)
class ScoreBreakdown:
    profile: rules.Profile
    tally: rules.Tally
    score: rules.Score
    warnings: list[str]

    @property
    def lines(self) -> list[tuple[rules.Line, str]]:
        """Each line, with the cards behind it if they were counted one by one."""
        counted = {
            name: ", ".join(
                f"{group.label}: {count} × {format_number(group.points)}"
                for group, count in counted_groups(cards, values).values()
            )
            for name, cards, values in self.tally.card_fields(self.profile)
            if isinstance(cards, dict)
        }
        return [(line, counted.get(line.key, "")) for line in self.score.lines]
