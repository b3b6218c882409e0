"""A score with its working, as the running total, a clash and a saved round all show it."""

from dataclasses import dataclass

import rules
from rules.cards import counted_groups
from rules.checks import side_warnings
from rules.words import figure
from scorekeeper.games.sheet import Sheet
from scorekeeper.models import Side


@dataclass(frozen=True)
class Working:
    profile: rules.Profile
    tally: rules.Tally
    score: rules.Score
    warnings: list[str]

    @property
    def lines(self) -> list[tuple[rules.Line, str]]:
        """Each line, with the cards behind it if they were counted one by one."""
        counted = {
            name: ", ".join(
                f"{group.label}: {count} × {figure(group.points)}"
                for group, count in counted_groups(cards, values).values()
            )
            for name, cards, values in self.tally.card_fields(self.profile)
            if isinstance(cards, dict)
        }
        return [(line, counted.get(line.key, "")) for line in self.score.lines]


def work_out(sheet: Sheet, round_number: int, side: Side, tally: rules.Tally) -> Working:
    profile = sheet.game.profile
    warnings = side_warnings(sheet.played, tally, round_number, sheet.sides.index(side))
    others = [other for other in sheet.sides if other != side and tally.went_out]
    warnings += (
        f"{sheet.name(other)} went out too, and only one side can."
        for other in others
        if (theirs := sheet.tally(round_number, other)) and theirs.went_out
    )
    return Working(profile, tally, rules.score(profile, tally, round_number), warnings)
