"""Partners and rivals as a grid, with a row and a column for each player."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.text.words import counted, format_number
from scorekeeper.stats.pairs import Pair
from scorekeeper.stats.results import Person
from scorekeeper.stats.summary import FamilyStats
from scorekeeper.store.names import alphabetical

MOST_PLAYERS = 30
_SHADES = 5
# The longest name that fits across a column.
_LETTERS_ACROSS = 5


class Cell(NamedTuple):
    key: str
    figure: str
    words: str
    shade: int
    is_chosen: bool


@dataclass(frozen=True)
class PairGrid:
    stats: FamilyStats
    wants_against: bool
    # The key of the cell that was tapped, if any.
    tapped: str

    @cached_property
    def has_partners(self) -> bool:
        return any(pair.together.of for pair in self.stats.all_pairs)

    @cached_property
    def against(self) -> bool:
        return self.wants_against or not self.has_partners

    @cached_property
    def players(self) -> list[Person]:
        """Those who have played most, by name."""
        keenest = sorted(self.stats.standings, key=lambda career: -career.games)[:MOST_PLAYERS]
        return sorted((c.player for c in keenest), key=lambda player: alphabetical(player.name))

    @property
    def leaves_some_out(self) -> bool:
        return len(self.stats.standings) > MOST_PLAYERS

    @property
    def has_long_names(self) -> bool:
        return any(len(player.name) > _LETTERS_ACROSS for player in self.players)

    @cached_property
    def chosen(self) -> Pair | None:
        """The pair whose story is told: the one that was tapped, or else a notable one."""
        by_id = {str(career.player.id): career.player for career in self.stats.standings}
        one, _, other = self.tapped.partition("-")
        tapped = one in by_id and other in by_id
        if tapped and (pair := self.stats.pairs.between(by_id[one], by_id[other])):
            return pair
        if self.stats.best_partners and not self.against:
            return self.stats.best_partners[0]
        return max(self.stats.all_pairs, key=lambda pair: pair.against, default=None)

    @property
    def rows(self) -> list[tuple[Person, list[Cell | None]]]:
        return [(one, [self._cell(one, other) for other in self.players]) for one in self.players]

    def _cell(self, one: Person, other: Person) -> Cell | None:
        pair = self.stats.pairs.between(one, other)
        if pair is None or not (pair.against if self.against else pair.together.of):
            return None
        if self.against:
            figure, words = f"{pair.ahead}–{pair.behind}", _as_rivals(pair)
            share = (pair.ahead + pair.level / 2) / pair.against
        else:
            figure, words = f"{pair.together.sum}/{pair.together.of}", _as_partners(pair)
            share = pair.together.sum / pair.together.of
        return Cell(
            f"{one.id}-{other.id}",
            figure,
            f"{one.name} and {other.name}. {words}",
            shade=min(int(share * _SHADES), _SHADES - 1),
            is_chosen=pair == self.chosen,
        )

    @property
    def story(self) -> list[str]:
        return story_of(self.chosen) if self.chosen else []


def story_of(pair: Pair) -> list[str]:
    return [_as_partners(pair), _as_rivals(pair)]


def _as_partners(pair: Pair) -> str:
    won, games = pair.together.sum, pair.together.of
    if not games:
        return "Never partners."
    if not won:
        return f"{counted(games, 'game')} together, with a win still to come."
    return f"Won {format_number(won)} of {format_number(games)} together."


def _as_rivals(pair: Pair) -> str:
    if not pair.against:
        return "Never rivals."
    if not pair.ahead and not pair.behind:
        return f"As rivals, they tied {counted(pair.level, 'game')}."
    fewer, more = map(format_number, sorted((pair.ahead, pair.behind)))
    leader = pair.one if pair.ahead > pair.behind else pair.other
    lead = "they are level at" if more == fewer else f"{leader.name} leads"
    ties = f", with {counted(pair.level, 'tie')}" if pair.level else ""
    return f"As rivals, {lead} {more} to {fewer}{ties}."
