"""A move, and its text."""

import re
from dataclasses import dataclass
from typing import Literal, Self, get_args

from rules.play.deck import read_card, spell
from rules.playing_cards import Cards, PlayingCard
from rules.text.words import listed, quoted

Verb = Literal["choose", "draw", "top", "take", "meld", "discard", "ask", "yes", "no", "pass"]
MAX_MOVE_LENGTH = 2000
_VERBS: dict[str, Verb] = {verb: verb for verb in get_args(Verb)}


class IllegalMove(ValueError):
    """A move that can't be read, or that the rules refuse. Its message says why."""


@dataclass(frozen=True)
class Lay:
    """Cards for a new meld, or for the side's meld numbered `onto`, from 0."""

    cards: Cards
    onto: int | None = None

    def __str__(self) -> str:
        return " ".join([*([] if self.onto is None else [f"@{self.onto}"]), *spell(self.cards)])


@dataclass(frozen=True)
class Move:
    verb: Verb
    # For "meld" and "take". The pile's top card joins the first.
    lays: tuple[Lay, ...] = ()
    # For "discard".
    card: PlayingCard | None = None
    # For "choose": which of the two stacks is the hand, 1 or 2.
    stack: int | None = None
    # Goes out and leaves the foot where it lies, under rules that allow that.
    out: bool = False

    def __str__(self) -> str:
        lays = ", ".join(map(str, self.lays))
        parts = (self.verb, lays, self.card, self.stack, self.out and "out")
        return " ".join(str(part) for part in parts if part)

    @classmethod
    def read(cls, text: str) -> Self:
        """Reads a move's text, or raises IllegalMove."""
        if len(text) > MAX_MOVE_LENGTH:
            raise IllegalMove(f"That is too long: a move has at most {MAX_MOVE_LENGTH:,} letters.")
        first, *words = text.replace(",", " , ").split() or [""]
        if (verb := _VERBS.get(first.lower())) is None:
            raise IllegalMove(f"{quoted(first)} is not a move. They are {listed(_VERBS)}.")
        if out := verb in ("take", "meld", "discard") and words[-1:] == ["out"]:
            words.pop()
        match verb, words:
            case (("take" | "meld"), _):
                return cls(verb, tuple(map(_read_lay, " ".join(words).split(","))), out=out)
            case "discard", [card]:
                return cls(verb, card=_read_card(card), out=out)
            case "discard", _:
                raise IllegalMove("Discard exactly one card.")
            case "choose", [("1" | "2") as stack]:
                return cls(verb, stack=int(stack))
            case "choose", _:
                raise IllegalMove("Choose stack 1 or stack 2.")
            case _, []:
                return cls(verb)
        raise IllegalMove(f"Nothing may follow {quoted(verb)}.")


def _read_lay(text: str) -> Lay:
    words = text.split()
    if not words or not words[0].startswith("@"):
        return Lay(tuple(map(_read_card, words)))
    if not re.fullmatch(r"@[0-9]{1,3}", words[0]):
        raise IllegalMove(f"{quoted(words[0])} is not a meld's number, such as @0.")
    return Lay(tuple(map(_read_card, words[1:])), onto=int(words[0][1:]))


def _read_card(text: str) -> PlayingCard:
    try:
        return read_card(text)
    except ValueError as error:
        raise IllegalMove(str(error)) from None
