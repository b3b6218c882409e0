"""Pages of games. Django's Paginator counts every row first, which grows with the years."""

from contextlib import suppress
from dataclasses import dataclass

from scorekeeper.models import Game
from scorekeeper.models.games import GameQuerySet

GAMES_A_PAGE = 20
_LAST_PAGE = 1_000_000


@dataclass(frozen=True)
class Page:
    """As much of Django's Page as templates/_pager.html needs."""

    games: list[Game]
    number: int
    has_next: bool

    @property
    def has_previous(self) -> bool:
        return self.number > 1

    @property
    def previous_page_number(self) -> int:
        return self.number - 1

    @property
    def next_page_number(self) -> int:
        return self.number + 1


def page_of(games: GameQuerySet, asked: str) -> Page:
    """Returns the page asked for, or the first for anything that is not a page's number."""
    number = 1
    with suppress(ValueError):
        number = min(max(int(asked), 1), _LAST_PAGE)
    start = (number - 1) * GAMES_A_PAGE
    found = list(games[start : start + GAMES_A_PAGE + 1])
    if not found and number > 1:
        return page_of(games, "1")
    return Page(found[:GAMES_A_PAGE], number, has_next=len(found) > GAMES_A_PAGE)
