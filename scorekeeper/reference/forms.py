from collections.abc import Mapping, Sequence

from django import forms

import rules
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.models import Family

_NOT_OFFERED = "Those rules are not here, or not yours to see. Pick from the list."


class SearchForm(forms.Form):
    q = forms.CharField(
        label="Search the rules",
        required=False,
        max_length=300,
        error_messages={
            "max_length": "That is too long to search for: try a shorter question.",
            "null_characters_not_allowed": "That holds a character that can't be searched for.",
        },
        widget=forms.SearchInput({"placeholder": "Try “red 3”", "autocomplete": "off"}),
    )


class CompareForm(forms.Form):
    """Offers the rules that the page is under, the visitor's own, and the presets."""

    a = forms.ChoiceField(label="Compare", error_messages={"invalid_choice": _NOT_OFFERED})
    b = forms.ChoiceField(label="With", error_messages={"invalid_choice": _NOT_OFFERED})

    def __init__(
        self, query: Mapping[str, str], families: Sequence[Family], source: RulesSource | None
    ) -> None:
        groups = _offered(families)
        own = source and (source.house.choice if source.house else source.preset_key)
        if source and not own:
            own = "these"
            title = "Not saved" if source.changes else "Shared with you"
            groups.insert(0, ("This game" if source.game else title, {own: source}))
        self.sources = {value: each for _, group in groups for value, each in group.items()}
        a = query.get("a") or own or next(iter(self.sources))
        b = query.get("b") or (source and source.changed_from)
        b = b or next(key for key in rules.preset_keys() if key != a)
        super().__init__({"a": a, "b": b})
        for field in self.fields.values():
            assert isinstance(field, forms.ChoiceField)
            field.choices = [
                (title, [(value, each.profile.name) for value, each in group.items()])
                for title, group in groups
                if group
            ]

    def chosen(self) -> tuple[RulesSource, RulesSource]:
        return self.sources[self.cleaned_data["a"]], self.sources[self.cleaned_data["b"]]


def _offered(families: Sequence[Family]) -> list[tuple[str, dict[str, RulesSource]]]:
    own = [
        (
            family.name if families[1:] else "Your own rules",
            {house.choice: RulesSource.of_house(house) for house in family.house_rules.all()},
        )
        for family in families
    ]
    presets = {key: RulesSource.of_preset(key) for key in rules.preset_keys()}
    return [*own, ("Well-known rules", presets)]
