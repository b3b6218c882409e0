"""New game as a phone runs it with no server, for templates/games/new_on_phone.html."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from rules.text.words import counted
from scorekeeper.games.table_drawing import round_the_table
from scorekeeper.store.rule_choices import RuleChoice
from scorekeeper.store.seating import MAX_PLAYERS, MIN_PLAYERS, offered_splits, usual_split

_TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


@dataclass(frozen=True)
class PhoneForm:
    """Stands in for a blank NewGameForm. `known` are the names to offer."""

    choices: Sequence[RuleChoice]
    known: Sequence[str] = ()

    @property
    def choice(self) -> RuleChoice:
        return self.choices[0]

    @property
    def unseated(self) -> Sequence[str]:
        return self.known

    @property
    def tables(self) -> dict[str, Any]:
        """How every number of players may sit, so that the script need not work it out."""
        return {
            "splits": {n: [asdict(split) for split in offered_splits(n)] for n in _TABLE_SIZES},
            "edges": {n: _chairs_on_each_edge(n) for n in range(1, MAX_PLAYERS + 1)},
            "rules": {choice.value: _advice(choice) for choice in self.choices},
        }


def _chairs_on_each_edge(players: int) -> dict[str, int]:
    return {edge: len(chairs) for edge, chairs in round_the_table([("", 0)] * players).items()}


def _advice(choice: RuleChoice) -> dict[str, Any]:
    profile = choice.profile
    return {
        "outline": ". ".join(choice.outline) + ".",
        "split": {n: usual_split(n, profile).value for n in _TABLE_SIZES},
        "decks": {n: counted(profile.table.decks(n), "deck") for n in _TABLE_SIZES},
    }
