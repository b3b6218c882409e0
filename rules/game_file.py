"""Game files: one game as JSON. The format is in docs/formats.md."""

import datetime
import json
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rules.decoding import decode
from rules.game import Game, Side, Status
from rules.presets import preset, preset_keys
from rules.profile import Profile
from rules.tally import Tally
from rules.validation import Frozen, Name, Problem, RulesError, Whole

MOST_SIDES = 24
MOST_ROUNDS_PLAYED = 500

RoundNumber = Annotated[Whole, Field(ge=1, le=MOST_ROUNDS_PLAYED)]


class _Side(Frozen):
    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=12)]
    first_round: RoundNumber = 1
    last_round: RoundNumber | None = None

    def contradictions(self) -> Iterator[Problem]:
        if self.last_round is not None and self.last_round < self.first_round:
            yield Problem(("last_round",), "This comes before the side's first round.")


def _preset_or_profile(value: object) -> object:
    return preset(value.strip().lower()) if isinstance(value, str) else value


class _GameFile(Frozen):
    format: Literal[1] = 1
    rules: Annotated[Profile, BeforeValidator(_preset_or_profile)]
    date: datetime.date | None = None
    status: Status | None = None
    sides: Annotated[tuple[_Side, ...], Field(min_length=2, max_length=MOST_SIDES)]
    rounds: Annotated[
        tuple[tuple[Tally | None, ...], ...], Field(max_length=MOST_ROUNDS_PLAYED)
    ] = ()

    def contradictions(self) -> Iterator[Problem]:
        for index, tallies in enumerate(self.rounds):
            if len(tallies) != len(self.sides):
                message = f"{len(self.sides)} sides need as many entries, not {len(tallies)}."
                yield Problem(("rounds", index), message)
            for side, tally in enumerate(tallies):
                for misfit in tally.misfits(self.rules) if tally else ():
                    yield Problem(("rounds", index, side, *misfit.path), misfit.message)


def read_game(content: bytes) -> Game:
    """Raises RulesError."""
    return load_game(read_json(content))


def read_json(content: bytes) -> object:
    try:
        return json.loads(decode(content))
    except json.JSONDecodeError as error:
        reason = f"Not JSON at line {error.lineno}, column {error.colno}: {error.msg}."
    except (RecursionError, ValueError):
        reason = "The JSON is nested too deeply, or holds an endless number."
    raise RulesError(Problem((), reason))


def load_game(data: object) -> Game:
    file = _GameFile.load(data)
    sides = [Side(side.players, side.first_round, side.last_round) for side in file.sides]
    return Game(file.rules, sides, file.rounds, file.status, file.date)


def dump_game(game: Game) -> dict[str, Any]:
    """The rules go in whole unless they are exactly a preset."""
    key = next((key for key in preset_keys() if preset(key) == game.profile), None)
    sides = [_Side(**vars(side)) for side in game.sides]
    data = {
        "format": 1,
        "rules": key or game.profile.as_dict(),
        "date": game.date and game.date.isoformat(),
        "status": game.status,
        "sides": [side.model_dump(mode="json", exclude_defaults=True) for side in sides],
        "rounds": [[tally and tally.as_dict() for tally in tallies] for tallies in game.rounds],
    }
    return {name: value for name, value in data.items() if value is not None}
