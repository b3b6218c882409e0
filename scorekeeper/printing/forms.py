from typing import Any

from django import forms

import rules
from rules.text.words import quoted
from scorekeeper.pdf.paper import Paper
from scorekeeper.printing.score_sheet import MAX_SIDES, MIN_SIDES, ScoreSheet
from scorekeeper.store.names import tidy_name

MAX_ROUNDS = 24
# Enough for a side of six.
_MAX_SIDE_LENGTH = 400
# What fits on a booklet's page.
_MAX_DEDICATION_LENGTH, _MAX_DEDICATION_LINES = 300, 8


def _whole_number(label: str, what: str, least: int, most: int, **options: Any) -> forms.Field:
    message = f"A sheet takes {least} to {most} {what}."
    return forms.IntegerField(
        label=label,
        required=False,
        min_value=least,
        max_value=most,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), message),
        **options,
    )


class ScoreSheetForm(forms.Form):
    sides = _whole_number(
        "How many sides?",
        "sides",
        MIN_SIDES,
        MAX_SIDES,
        widget=forms.Select(choices=[(n, n) for n in range(MIN_SIDES, MAX_SIDES + 1)]),
    )
    names = forms.CharField(
        label="Names, if you want them printed",
        help_text="One side on each line, as in Ann & Bo.",
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    form = forms.ChoiceField(
        label="Rows",
        required=False,
        choices=[
            ("", "Whichever suits"),
            ("full", "One for everything that scores"),
            ("short", "Just base, count and totals"),
        ],
        error_messages={"invalid_choice": "The form can be full or short."},
    )
    rounds = _whole_number(
        "Rounds", "rounds", 1, MAX_ROUNDS, help_text="Leave it blank for one game's worth."
    )

    @property
    def has_details(self) -> bool:
        """True if it was sent with more than the number of sides."""
        return any(self.data.get(name) for name in ("names", "form", "rounds"))

    def clean_names(self) -> list[str]:
        lines = self.cleaned_data["names"].splitlines()
        names = [name for line in lines if (name := tidy_name(line))]
        if len(names) > MAX_SIDES:
            raise forms.ValidationError(f"A sheet takes {MAX_SIDES} sides, not {len(names)}.")
        for name in names:
            if len(name) > _MAX_SIDE_LENGTH:
                raise forms.ValidationError(f"{quoted(name)} is over {_MAX_SIDE_LENGTH} letters.")
        return names

    def clean(self) -> dict[str, Any]:
        if wrong := next(iter(self.errors), None):
            self.fields[wrong].widget.attrs["autofocus"] = True
        return self.cleaned_data

    def sheet(self, profile: rules.Profile, paper: Paper, family: str) -> ScoreSheet:
        """Returns the sheet asked for, with a place for every name."""
        asked = self.cleaned_data
        sides = max(asked["sides"] or MIN_SIDES, len(asked["names"]))
        names = asked["names"] + [""] * (sides - len(asked["names"]))
        return ScoreSheet(profile, names, asked["form"], asked["rounds"], paper, family)


class BookletForm(forms.Form):
    dedication = forms.CharField(
        label="A dedication, if you like",
        required=False,
        max_length=_MAX_DEDICATION_LENGTH,
        widget=forms.Textarea(
            {"rows": 2, "form": "score-sheet", "placeholder": "For Grandma, who taught us all"}
        ),
    )

    def clean_dedication(self) -> str:
        lines = [tidy_name(line) for line in self.cleaned_data["dedication"].splitlines()]
        if len(lines) > _MAX_DEDICATION_LINES:
            raise forms.ValidationError(f"Keep it to {_MAX_DEDICATION_LINES} lines at most.")
        return "\n".join(lines)
