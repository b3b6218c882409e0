"""What other rules would do to a game's scores, worked out before anything is changed."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import rules
from rules.fingerprints import digest
from rules.text.words import listed
from scorekeeper.models import Game
from scorekeeper.store.loading import load_game


@dataclass(frozen=True)
class Shift:
    label: str
    now: int
    then: int

    @property
    def by(self) -> int:
        return self.then - self.now


class Effects:
    def __init__(self, game: Game, profile: rules.Profile) -> None:
        self.game, self.old, self.new = game, game.profile, profile
        loaded = load_game(game)
        self.names, self.before = loaded.names, loaded.scoreboard
        self.tallies = [
            tally for tallies in loaded.engine_game.rounds for tally in tallies if tally
        ]
        carried = [
            [tally and rules.carry_over(tally, self.old, profile) for tally in tallies]
            for tallies in loaded.engine_game.rounds
        ]
        self.after = rules.score_game(
            dataclasses.replace(loaded.engine_game, profile=profile, rounds=carried)
        )

    @property
    def changes_the_rules(self) -> bool:
        return self.game.rules_id is None or self.old != self.new

    @property
    def stamp(self) -> str:
        """A digest of these effects, which a new score or another change of rules alters."""
        return digest([self.game.rules_id, repr((self.totals, self.rounds, self.remarks))])

    @property
    def totals(self) -> list[Shift]:
        sides = zip(self.names, self.before.totals, self.after.totals, strict=True)
        return [Shift(*side) for side in sides]

    @cached_property
    def rounds(self) -> list[Shift]:
        """The rounds' scores that would change."""
        return [
            Shift(f"Round {now.number}, {name}", old.total, new.total)
            for now, then in zip(self.before.rounds, self.after.rounds, strict=True)
            for name, old, new in zip(self.names, now.scores, then.scores, strict=True)
            if old and new and old.total != new.total
        ]

    @cached_property
    def remarks(self) -> list[str]:
        return [*self._ending(), *self._no_longer_scored(), *self._not_counted_again()]

    def _ending(self) -> Iterator[str]:
        if self.after.finished and self.after.winners != self.before.winners:
            winners = listed(self.names[side] for side in self.after.winners)
            over = "" if self.before.finished else "over, and "
            yield f"The game would be {over}won by {winners}."
        elif self.before.finished and not self.after.finished:
            yield "The game would no longer be over."

    def _no_longer_scored(self) -> Iterator[str]:
        lost = [
            kind.counted(count)
            for field, find in (("books", self.new.book), ("bonuses", self.new.bonus))
            for kind in getattr(self.old, field)
            if not find(kind.key)
            and (count := sum(getattr(tally, field).get(kind.key, 0) for tally in self.tallies))
        ]
        if lost:
            yield (
                f"{listed(lost)} would no longer score. To get those points back later, "
                "you would have to enter them again."
            )

    def _not_counted_again(self) -> Iterator[str]:
        if any(tally.kind != "itemised" for tally in self.tallies):
            yield "Scores that were typed as a total, or as a base and count, stay as they are."
        revalued = [
            cards
            for tally in self.tallies
            for (_, cards, old), (_, _, new) in zip(
                tally.card_fields(self.old), tally.card_fields(self.new), strict=True
            )
            if cards and old != new
        ]
        if any(isinstance(cards, int) for cards in revalued):
            yield "Cards that were entered as a sum keep that sum, though card values change."
        carried = (rules.carry_over(tally, self.old, self.new) for tally in self.tallies)
        if any(
            (was.melded, was.leftover) != (now.melded, now.leftover)
            for was, now in zip(self.tallies, carried, strict=True)
        ):
            yield "Cards that were counted together, and now differ in value, keep their old value."
