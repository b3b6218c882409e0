"""What the referee answers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules.playing_cards import Cards
from rules.referee.meld import Meld

# The parts of the reference that a reason can rest on.
Section = Literal["melds", "opening", "pile", "foot", "going_out"]


@dataclass(frozen=True)
class Reason:
    text: str
    section: Section = "melds"


@dataclass(frozen=True)
class Ruling:
    # None where the rules give no answer, or the question lacks something.
    verdict: bool | None
    headline: str
    reasons: tuple[Reason, ...]
    # Rules that are only words and may bear on it. The verdict says nothing of them.
    written: tuple[str, ...] = ()
    # New melds as they were judged, in the order given.
    melds: tuple[Meld, ...] = ()
    # For a whole hand: what its best melds lay, and the cards that then stay in it.
    points: int | None = None
    kept: Cards = ()
    # The settings allow it, but a written rule may not.
    conditional: bool = False

    @property
    def answer(self) -> bool | None:
        """The verdict to give the table: none, if a written rule may overturn a yes."""
        return None if self.conditional else self.verdict

    def adding(self, *reasons: Reason) -> "Ruling":
        return replace(self, reasons=self.reasons + reasons)

    def quoting(self, texts: Iterable[str]) -> "Ruling":
        return replace(self, written=tuple(dict.fromkeys((*self.written, *texts))))

    def subject_to(self, rules: Sequence[str]) -> "Ruling":
        """Quotes the written rules that bear on the question, and makes a yes depend on them."""
        quoted = self.quoting(rules)
        if not (rules and self.verdict):
            return quoted
        otherwise = f"By the other rules, {self.headline[0].lower()}{self.headline[1:]}."
        return replace(
            quoted,
            headline=f"Check the written rule{'s' if rules[1:] else ''}",
            reasons=(Reason(otherwise, self.reasons[0].section), *self.reasons),
            conditional=True,
        )


def no(text: str, section: Section = "melds") -> Ruling:
    return Ruling(False, "No", (Reason(text, section),))


def whatever_the_colour(judge: Callable[[Sequence[Cards]], Ruling], *lots: Cards) -> Ruling:
    """Judges threes of no given colour as black and as red, and asks only if that matters."""

    def painted(colour: str) -> list[Cards]:
        return [
            tuple(replace(c, colour=c.colour or colour) if c.rank == "3" else c for c in cards)
            for cards in lots
        ]

    as_black, as_red = judge(painted("black")), judge(painted("red"))
    if as_black.verdict != as_red.verdict:
        ask = Reason("It depends on the colour of the threes. Give each as a red or a black three.")
        return Ruling(None, "Red or black?", (ask,))
    if as_black.reasons != as_red.reasons:
        return as_black.adding(Reason("Threes with no colour were taken as black."))
    return as_black
