"""A slot: one side's place in one round of a game, whether or not it has a score yet."""

from dataclasses import dataclass

from django.http import Http404

import rules
from rules.checks import side_warnings
from rules.impossible import doubts
from scorekeeper.games.left_out import entered, still_to_count
from scorekeeper.models import Side
from scorekeeper.rounds.breakdown import ScoreBreakdown
from scorekeeper.store.loading import LoadedGame


@dataclass(frozen=True)
class Slot:
    loaded: LoadedGame
    round: int
    side: Side
    # The table is calling books now, and will count cards afterwards.
    books_first: bool = False

    @property
    def name(self) -> str:
        return self.loaded.name(self.side)

    @property
    def url(self) -> str:
        return self.loaded.game.entry_url(self.round, self.side) + "?books" * self.books_first

    @property
    def tally(self) -> rules.Tally | None:
        return self.loaded.tally(self.round, self.side)

    @property
    def entered(self) -> rules.Tally | None:
        return entered(self.loaded, self.round, self.side)

    @property
    def version(self) -> int:
        return self.loaded.version(self.round, self.side)

    @property
    def following(self) -> "Slot | None":
        """The next side round the table that has still to count.

        Books are called once round, so that doesn't wrap.
        """
        sides, waiting = self.loaded.sides, still_to_count(self.loaded, self.round)
        place = sides.index(self.side)
        after = sides[place + 1 :] + ([] if self.books_first else sides[:place])
        side = next((side for side in after if side in waiting), None)
        return Slot(self.loaded, self.round, side, self.books_first) if side else None

    def doubts_about(self, tally: rules.Tally | None) -> list[str]:
        """Lists what can't be true of a tally, where the rules are known and the round is real."""
        game = self.loaded.game
        if tally is None or not game.rules_id or game.totals_only:
            return []
        return doubts(
            game.profile,
            tally,
            rules.score(game.profile, tally, self.round),
            side_size=len(self.loaded.players(self.side)),
            players=len(self.loaded.seats),
        )

    def breakdown_of(self, tally: rules.Tally | None) -> ScoreBreakdown | None:
        """Returns what a tally would score here, and what would be odd about it."""
        if tally is None:
            return None
        profile = self.loaded.game.profile
        score = rules.score(profile, tally, self.round)
        return ScoreBreakdown(profile, tally, score, self.warnings_about(tally))

    def warnings_about(self, tally: rules.Tally) -> list[str]:
        loaded = self.loaded
        warnings = side_warnings(
            loaded.engine_game, tally, self.round, loaded.sides.index(self.side)
        )
        for other in loaded.sides:
            theirs = loaded.tally(self.round, other)
            if tally.went_out and other != self.side and theirs and theirs.went_out:
                warnings.append(f"{loaded.name(other)} went out too, and only one side can.")
        return warnings


def slot_or_404(
    loaded: LoadedGame, round_number: int, side_id: int, books_first: bool = False
) -> Slot:
    if side := loaded.side(side_id):
        return Slot(loaded, round_number, side, books_first)
    raise Http404
