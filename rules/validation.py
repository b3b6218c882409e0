"""The base model and field types of the engine's data, and their error messages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from rules.text.sums import MAX_NUMBER, read_sum
from rules.text.words import format_number, quoted, shortened

Path = tuple[str | int, ...]
MAX_TEXT_LENGTH = 500
MAX_PAGE_LENGTH = 50_000
# Each problem takes a kilobyte to describe.
MAX_PROBLEMS_LISTED = 1000
# In one game or other record. The longest game has 12,000 tallies, of up to four objects each.
MAX_RECORD_CONTAINERS = 50_000
MAX_RECORD_VALUES = 300_000


@dataclass(frozen=True)
class Problem:
    path: Path
    message: str

    def __str__(self) -> str:
        steps = (f"[{s + 1}]" if isinstance(s, int) else f".{shortened(s, 60)}" for s in self.path)
        place = "".join(steps).lstrip(".")
        return f"{place}: {self.message}" if place else self.message


class RulesError(ValueError):
    """Data that can't be read, with every problem found and where it is."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(" ".join(map(str, problems[:5])))
        self.problems = problems


class TooMuchData(RulesError):
    """Data so big, or so wrong, that the rest of its file isn't worth reading."""


class FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    @classmethod
    def load(cls, data: object) -> Self:
        """Validates plain data, or raises RulesError."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            if (count := error.error_count()) > MAX_PROBLEMS_LISTED:
                message = f"There are {count:,} unknown keys or wrong values: too many to list."
                raise TooMuchData(Problem((), message)) from None
            found = [Problem(tuple(e["loc"]), _plain(e)) for e in error.errors()]
        # A list whose only item is wrong is also reported as empty, which would mislead.
        outer = {problem.path[:n] for problem in found for n in range(len(problem.path))}
        raise RulesError(*(problem for problem in found if problem.path not in outer))

    def contradictions(self) -> Iterable[Problem]:
        """Lists the values that are each fine, but can't hold together."""
        return ()

    @model_validator(mode="after")
    def _refuse_contradictions(self) -> Self:
        details = [
            InitErrorDetails(
                type=PydanticCustomError("contradiction", "{text}", {"text": problem.message}),
                loc=problem.path,
                input=None,
            )
            for problem in islice(self.contradictions(), MAX_PROBLEMS_LISTED)
        ]
        if details:
            raise ValidationError.from_exception_data(type(self).__name__, details)
        return self


def check_size(record: object) -> None:
    """Raises TooMuchData if plain data from a file is too big to validate."""
    containers, values = [record], 0
    for each in containers:
        if isinstance(each, dict | list):
            values += len(each)
            if values > MAX_RECORD_VALUES:
                raise _too_many(MAX_RECORD_VALUES, "keys and values")
            inside = each.values() if isinstance(each, dict) else each
            containers += (value for value in inside if isinstance(value, (dict, list)))
            if len(containers) > MAX_RECORD_CONTAINERS:
                raise _too_many(MAX_RECORD_CONTAINERS, "lists and objects")


def _too_many(most: int, things: str) -> TooMuchData:
    return TooMuchData(Problem((), f"This is too big: it has more than {most:,} {things}."))


def whole_number(value: object) -> int:
    if isinstance(value, str):
        return read_sum(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise ValueError(f"{quoted(value)} is not a whole number.")
    return value


def _without_control_characters(text: str) -> str:
    if re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", text):
        raise ValueError("This holds a control character, which can't be stored.")
    return text


Whole = Annotated[int, BeforeValidator(whole_number)]
Points = Annotated[Whole, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Worth = Annotated[Whole, Field(ge=0, le=MAX_NUMBER)]
Count = Annotated[Whole, Field(ge=0, le=999)]
Key = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Name = Annotated[
    str, Field(min_length=1, max_length=60), AfterValidator(_without_control_characters)
]
Text = Annotated[
    str, Field(max_length=MAX_TEXT_LENGTH), AfterValidator(_without_control_characters)
]
Page = Annotated[
    str, Field(max_length=MAX_PAGE_LENGTH), AfterValidator(_without_control_characters)
]


def _plain(error: ErrorDetails) -> str:
    limits: dict[str, Any] = error.get("ctx", {})
    given = quoted(error["input"])
    match error["type"]:
        case "contradiction":
            return error["msg"]
        case "value_error":
            return str(limits["error"])
        case "extra_forbidden":
            return f"There is no key {quoted(error['loc'][-1])}."
        case "missing":
            return "This is missing."
        case "greater_than_equal":
            return f"{given} is too small: the least is {format_number(int(limits['ge']))}."
        case "less_than_equal":
            return f"{given} is too big: the most is {format_number(int(limits['le']))}."
        case "string_too_short" | "too_short" if limits["min_length"] == 1:
            return "This can't be empty."
        case "string_too_long":
            return f"This is too long: at most {limits['max_length']} characters."
        case "too_long":
            return f"There are too many: at most {limits['max_length']}."
        case "literal_error":
            return f"{given} is not one of {limits['expected']}."
        case "string_pattern_mismatch":
            return f"{given} can't be a key: use small letters, digits and _."
        case "model_type" | "dict_type":
            return f"{given} should be a set of keys and values."
        case "tuple_type":
            return f"{given} should be a list."
        case "bool_type" | "bool_parsing":
            return f"{given} should be true or false."
    return f"{error['msg']}, not {given}."
