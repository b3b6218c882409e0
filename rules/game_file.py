"""Game files: one game as JSON. The format is in docs/formats.md."""

import datetime
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rules.cards import CARD_BY_LOWER_CASE
from rules.decoding import decode
from rules.game import Game, Side, Status
from rules.presets import key_or_data, preset
from rules.profile import Profile
from rules.tally import NOT_A_MIX, Tally
from rules.text.dates import read_date
from rules.text.words import quoted
from rules.validation import FrozenModel, Name, Path, Problem, RulesError, Whole, check_size

MAX_SIDES = 24
MAX_PARTNERS = 12
MAX_ROUNDS_PLAYED = 500
MAX_NESTING = 32
MAX_KEYS = 10_000
# Each takes up to 200 bytes once parsed. A family's export may be larger, and has far fewer.
MAX_CONTAINERS = 1_500_000
_BYTES_TO_A_CONTAINER = 20

_TOO_DEEP = f"The JSON is nested too deeply: at most {MAX_NESTING} levels."
_HOLDS_CARDS = (("melded",), ("leftover",), ("laid",), ("caught",))
_SIGNED = (("base",), ("count",), ("total",), ("adjustment",))

RoundNumber = Annotated[Whole, Field(ge=1, le=MAX_ROUNDS_PLAYED)]
PlayOffRound = Annotated[Whole, Field(ge=2, le=MAX_ROUNDS_PLAYED + 1)]


class SideRounds(FrozenModel):
    """The rounds that a side took part in, as game files and family exports give them."""

    first_round: RoundNumber = 1
    last_round: Annotated[Whole, Field(ge=0, le=MAX_ROUNDS_PLAYED)] | None = None
    ended_with: Annotated[tuple[RoundNumber, ...], Field(max_length=MAX_ROUNDS_PLAYED)] | None = (
        None
    )

    def contradictions(self) -> Iterator[Problem]:
        if self.last_round is not None and self.last_round < self.first_round - 1:
            yield Problem(("last_round",), "This comes before the side's first round.")


class _Side(SideRounds):
    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=MAX_PARTNERS)]


def _keyword(value: object) -> object:
    if not isinstance(value, str):
        return value
    return unicodedata.normalize("NFKC", value).strip().lower() or None


def _preset_or_profile(value: object) -> object:
    return preset(str(_keyword(value) or "")) if isinstance(value, str) else value


def _date(value: object) -> datetime.date | None:
    return None if _keyword(value) is None else read_date(str(value))


class _GameFile(FrozenModel):
    format: Literal[1] = 1
    rules: Annotated[Profile, BeforeValidator(_preset_or_profile)]
    date: Annotated[datetime.date | None, BeforeValidator(_date)] = None
    status: Annotated[Status | None, BeforeValidator(_keyword)] = None
    sides: Annotated[tuple[_Side, ...], Field(min_length=2, max_length=MAX_SIDES)]
    rounds: Annotated[
        tuple[tuple[Tally | None, ...], ...], Field(max_length=MAX_ROUNDS_PLAYED)
    ] = ()
    play_off_from: PlayOffRound | None = None

    def contradictions(self) -> Iterator[Problem]:
        for index, each in enumerate(self.sides):
            if (last := max(each.ended_with or (), default=0)) > len(self.rounds):
                yield Problem(("sides", index, "ended_with"), f"The game has no round {last}.")
        for index, tallies in enumerate(self.rounds):
            if len(tallies) != len(self.sides):
                message = f"{len(self.sides)} sides need as many entries, not {len(tallies)}."
                yield Problem(("rounds", index), message)
            for side, tally in enumerate(tallies):
                for misfit in tally.unscorable(self.rules) if tally else ():
                    yield Problem(("rounds", index, side, *misfit.path), misfit.message)
                if tally and tally.doubled_bonuses(self.rules):
                    yield Problem(("rounds", index, side), NOT_A_MIX)


def read_game(content: bytes) -> Game:
    """Reads a game file's bytes, or raises RulesError."""
    return load_game(parse_json(decode(content)))


def parse_json(text: str) -> object:
    """Parses JSON, or raises RulesError if it is bad, nested too deeply or gives a key twice."""
    if text.lstrip().startswith("```"):
        # Copied from a chat. The fence's line is left blank, so errors keep their line numbers.
        text = re.sub(r"(?m)^```\w*", "", text)
    most = max(MAX_CONTAINERS, len(text) // _BYTES_TO_A_CONTAINER)
    if text.count("{") + text.count("[") > most:
        reason = f"The JSON is too big or too deeply nested: over {most:,} lists and objects."
        raise RulesError(Problem((), reason))
    try:
        data = json.loads(text, object_pairs_hook=_marking_repeats)
    except json.JSONDecodeError as error:
        reason = f"Not JSON at line {error.lineno}, column {error.colno}: {error.msg}."
    except RulesError:
        raise
    except MemoryError:
        reason = "This computer hasn't the memory to read so much JSON."
    except RecursionError:
        reason = _TOO_DEEP
    except ValueError:
        reason = "The JSON holds an endless number."
    else:
        _check_shape(data)
        return data
    raise RulesError(Problem((), reason))


class _Repeated(str):
    """Stands in for an object that gives this key twice, until its place is known."""


def _marking_repeats(pairs: list[tuple[str, object]]) -> object:
    if len(pairs) > MAX_KEYS:
        raise RulesError(Problem((), f"An object in the JSON has more than {MAX_KEYS:,} keys."))
    data = dict(pairs)
    if len(data) == len(pairs):
        return data
    return _Repeated(Counter(key for key, _ in pairs).most_common(1)[0][0])


def _check_shape(data: object, path: Path = ()) -> None:
    if isinstance(data, _Repeated):
        raise _given_twice(path, data)
    if len(path) > MAX_NESTING:
        raise RulesError(Problem((), _TOO_DEEP))
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            if type(value) in (dict, list, _Repeated):
                _check_shape(value, (*path, step))


def _given_twice(path: Path, key: str) -> RulesError:
    return RulesError(Problem(path, f"The key {quoted(key)} is given twice."))


def tidy_keys(data: object, path: Path = ()) -> object:
    """Normalises keys: `Went Out ` becomes `went_out`, and the card `k` becomes `K`.

    Raises RulesError.
    """
    if isinstance(data, list):
        return [tidy_keys(item, (*path, index)) for index, item in enumerate(data)]
    if isinstance(data, str) and path[-1:] == ("format",) and data.strip() == "1":
        return 1
    if isinstance(data, str) and path[-1:] in _SIGNED:
        # Bookkeepers write −585 as 585-.
        return re.sub(r"^\s*([\d,.]+)[-−]\s*$", r"-\1", data)
    if not isinstance(data, dict) or path[-1:] == ("assumed",):
        return data
    tidy: dict[str, object] = {}
    for written, value in data.items():
        key = unicodedata.normalize("NFKC", written).strip()
        if path[-1:] in _HOLDS_CARDS:
            key = CARD_BY_LOWER_CASE.get(key.lower().replace(" ", ""), key)
        else:
            key = re.sub(r"[-\s]+", "_", key.lower())
        if key in tidy:
            raise _given_twice(path, key)
        tidy[key] = tidy_keys(value, (*path, key))
    return tidy


def load_game(data: object) -> Game:
    check_size(data)
    file = _GameFile.load(tidy_keys(data))
    sides = [Side(**dict(side)) for side in file.sides]
    return Game(file.rules, sides, file.rounds, file.status, file.date, file.play_off_from)


def dump_game(game: Game) -> dict[str, Any]:
    """Returns a game as a game file's data."""
    sides = [_Side(**vars(side)) for side in game.sides]
    data = {
        "format": 1,
        "rules": key_or_data(game.profile),
        "date": game.date and game.date.isoformat(),
        "status": game.status,
        "play_off_from": game.play_off_from,
        "sides": [side.model_dump(mode="json", exclude_defaults=True) for side in sides],
        "rounds": [[tally and tally.as_dict() for tally in tallies] for tallies in game.rounds],
    }
    return {name: value for name, value in data.items() if value is not None}
