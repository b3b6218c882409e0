"""The file of a phone's own games (docs/formats.md). They are written as a family export's."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules import Profile
from rules.validation import FrozenModel, whole_number

KIND = "handfoot games"
# A copy of a phone's outbox, which only a phone can send.
UNSENT_KIND = "handfoot unsent"


class PhoneFile(FrozenModel):
    """The file, but for the games, which are checked one at a time."""

    kind: Literal["handfoot games"]
    format: Annotated[Literal[1], BeforeValidator(whole_number)]
    rules: Annotated[tuple[Profile, ...], Field(max_length=5000)] = ()
