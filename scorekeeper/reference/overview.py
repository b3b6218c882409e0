"""What the top of a rules page shows: the rules at a glance, with their pictures."""

from dataclasses import dataclass

from rules.pictures import Picture, book_pictures, value_pictures
from rules.reference import Glance, ValueRow, at_a_glance
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.store.loading import load_game


@dataclass(frozen=True)
class Overview:
    glance: Glance
    books: list[Picture]
    values: list[Picture]
    # The opening of a game's round in hand, where openings go by round.
    opening_now: ValueRow | None

    @property
    def bonuses(self) -> tuple[ValueRow, ...]:
        return self.glance.books_and_bonuses[len(self.books) :]


def overview(source: RulesSource) -> Overview:
    profile, game = source.profile, source.game
    players = now = None
    if game:
        loaded = load_game(game)
        players = len(loaded.seats)
        now = loaded.scoreboard.current_round if profile.opening.by_round else None
    glance = at_a_glance(profile, players)
    opening = glance.openings[min(now, len(glance.openings)) - 1] if now else None
    return Overview(glance, book_pictures(profile), value_pictures(profile), opening)
