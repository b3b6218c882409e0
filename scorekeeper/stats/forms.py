"""Choosing which games to look at."""

from typing import Any

from django import forms
from django.http import QueryDict

from scorekeeper.stats.scope import WHERE, Scope, ScopeChoices


class OptionalChoiceField(forms.TypedChoiceField):
    """One of `options`, or the blank that means all of them."""

    def __init__(self, label: str, blank: str, options: dict[Any, Any], unknown: str) -> None:
        self.options = options
        by_text = {str(value): value for value in options}
        super().__init__(
            label=label,
            choices=[("", blank), *options.items()],
            coerce=by_text.__getitem__,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": unknown},
        )


class ScopeForm(forms.Form):
    """Reads a scope from the query string. What it can't use is named, and ignored."""

    def __init__(self, data: QueryDict, choices: ScopeChoices) -> None:
        super().__init__(data)
        self.choices = choices
        years = {year: year for year in choices.years}
        self.fields["year"] = OptionalChoiceField(
            "Year", "All time", years, "There are no games in that year."
        )
        self.fields["rules"] = OptionalChoiceField(
            "Rules", "Any rules", choices.rules, "There are no games by those rules."
        )
        if choices.has_online_games:
            self.fields["where"] = OptionalChoiceField(
                "Online games", "With online games", WHERE, "That is not one of the choices."
            )

    def picked(self, name: str) -> Any:
        self.is_valid()
        return self.cleaned_data.get(name)

    @property
    def scope(self) -> Scope:
        return Scope(self.picked("year"), self.picked("rules") or "", self.picked("where") or "")

    @property
    def summary(self) -> str:
        """What was picked, as in "2024 · Club rules"."""
        labels = (
            field.options[self.picked(name)]
            for name, field in self.fields.items()
            if isinstance(field, OptionalChoiceField) and self.picked(name)
        )
        return " · ".join(map(str, labels))
