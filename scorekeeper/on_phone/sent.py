"""What a phone sends of a game that it began or ended out of reach. See docs/formats.md."""

import datetime
import uuid
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from rules.game_file import MAX_ROUNDS_PLAYED, MAX_SIDES
from rules.validation import FrozenModel, Problem
from scorekeeper.store.names import MAX_NAME_LENGTH, tidy_name

# A phone's clock may have been set while it waited, and a game is kept all the same.
_OLDEST = datetime.timedelta(days=3650)


def _name(typed: str) -> str:
    if not 0 < len(name := tidy_name(typed)) <= MAX_NAME_LENGTH:
        raise ValueError(f"A name takes 1 to {MAX_NAME_LENGTH} letters.")
    return name


class Person(FrozenModel):
    name: Annotated[str, AfterValidator(_name)]
    # The player's, if the family had one of that name when the phone last heard.
    uid: uuid.UUID | None = None


class Seated(Person):
    # An index into the game's sides.
    side: int


class WaitingScore(FrozenModel):
    round: int = Field(ge=1, le=MAX_ROUNDS_PLAYED)
    # An index into the game's sides.
    side: int = Field(ge=0, lt=MAX_SIDES)
    # The entry form's values, as they will be posted.
    form: str


class BegunGame(FrozenModel):
    """A game that a phone began, by New game or by Play again."""

    uid: uuid.UUID
    sides: tuple[uuid.UUID, ...] = Field(min_length=2, max_length=MAX_SIDES)
    # Clockwise.
    seats: tuple[Seated, ...] = Field(max_length=MAX_SIDES)
    sitting_out: Person | None = None
    # The digest of its rules, and the whole of them unless the site had a game by them already.
    rules: str = Field(pattern=r"^[0-9a-z]{0,32}$")
    profile: dict[str, Any] | None = None
    # True while the table still waits at New game, and so can start by the rules as they are now.
    is_waiting: bool = False
    # The game at whose end Play again was pressed.
    after: uuid.UUID | None = None
    # The game that it was scored as, until the table said that they are two.
    apart_from: uuid.UUID | None = None
    # Seconds since it began, so that a clock that is wrong doesn't matter.
    age: float = Field(0, allow_inf_nan=False)
    # A rematch's first scores, which show whether another phone's rematch is the same game.
    scores: tuple[WaitingScore, ...] = Field((), max_length=100)
    # What the table answered when they didn't show it, by that game's uid.
    is_same_as: dict[uuid.UUID, bool] = {}
    # The phone's own, for a family that has none yet.
    time_zone: str = ""

    def contradictions(self) -> Iterable[Problem]:
        if len(set(self.sides)) < len(self.sides):
            yield Problem(("sides",), "Two sides have one uid.")
        if {seat.side for seat in self.seats} != set(range(len(self.sides))):
            yield Problem(("seats",), "Each side needs a player, and each player a side.")

    def begun_at(self, now: datetime.datetime) -> datetime.datetime:
        return now - datetime.timedelta(seconds=min(max(self.age, 0), _OLDEST.total_seconds()))


class Declaration(FrozenModel):
    """Something that the table declared of a game."""

    uid: uuid.UUID
    type: Literal["end", "another_round", "abandon", "resume"]
    # Whether an end leaves out unfinished rounds.
    drop: bool = False
    # The last round that the phone had a score in.
    scored: int = Field(ge=0, le=MAX_ROUNDS_PLAYED)
