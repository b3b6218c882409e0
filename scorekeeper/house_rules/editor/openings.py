"""The editor's box for an opening, which takes points or words."""

import re
from contextlib import suppress

from django import forms

from rules.text.sums import read_piles
from rules.text.words import quoted

# What people write around a figure, and that leaves it the same figure.
_AROUND_POINTS = re.compile(
    r"(?<![a-z])(points?|pts?|pnts?|p|at least|minimum( of)?|min|or (more|over|better)|and up"
    r"|to open|open with|needed|in all|total)(?![a-z])[.:]?|[>≥]=|≥|\.$"
)
_OVER = re.compile(r"(over|above|more than|>)\s*[\d,]+")
_NUMBER_WORD = (
    r"zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    r"|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|fou?r|fif|six|seven|eigh|nine?)ty"
)
_SPELLED_OUT = re.compile(rf"(a )?(({_NUMBER_WORD})\b( and |[ -])?)+")
# Two letters in a row, unless both can pass for digits; or a letter of another alphabet.
_A_WORD = re.compile(r"(?![oil]{2})[a-z]{2}|[^\W\da-z_]")


class OpeningField(forms.CharField):
    """Reads `90 points` as 90. Words stay words, but a mistyped figure is refused."""

    def clean(self, value: object) -> int | str:
        typed: str = super().clean(value)
        bare = " ".join(_AROUND_POINTS.sub(" ", typed.lower()).split())
        with suppress(ValueError):
            return read_piles(bare)
        if _OVER.fullmatch(bare):
            raise forms.ValidationError(
                "Type only the figure, and tick that an opening must be over it."
            )
        if _SPELLED_OUT.fullmatch(bare) or (typed and not bare):
            raise forms.ValidationError(f"Type {quoted(typed)} in figures, such as 90.")
        if re.search(r"\d", bare) and not _A_WORD.search(bare):
            raise forms.ValidationError(
                f"{quoted(typed)} is not a number. Type points, such as 90, or else words."
            )
        return typed
