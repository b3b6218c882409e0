"""Forms for what can change about a game once it has begun."""

from typing import Any

from django import forms
from django.http import QueryDict

from scorekeeper.models import Family
from scorekeeper.store.loading import LoadedGame
from scorekeeper.web.forms import AboutGameForm, EditForm, NameField, NamesField


class DetailsForm(EditForm, AboutGameForm):
    """Changes a stored game's date, place and note."""


class SeatsForm(EditForm):
    """A box for every chair, and an empty one on each side for a new partner."""

    def __init__(self, data: QueryDict | None, loaded: LoadedGame) -> None:
        super().__init__(data)
        self.loaded = loaded
        self.sides = [side for side in loaded.sides if not loaded.never_played(side)]
        self.singles = all(len(loaded.players(side)) == 1 for side in self.sides)
        for side in self.sides:
            for place, name in enumerate([*loaded.players(side), ""], start=1):
                self.fields[f"side{side.pk}-{place}"] = NameField(
                    label=f"Player {place}" if name else f"Add a partner for {loaded.name(side)}",
                    initial=name,
                    required=False,
                    widget=forms.TextInput({"list": "players", "autocomplete": "off"}),
                )
        self.fields["starter"] = forms.ChoiceField(
            label="Who started round 1?",
            choices=[
                (seat.player.name, seat.player.name)
                for seat in loaded.seats
                if seat.side in self.sides
            ],
            initial=loaded.starter(1),
        )
        self.guard(self.fields)

    @property
    def groups(self) -> list[dict[str, Any]]:
        return [
            {
                "side": side,
                "name": self.loaded.name(side),
                "fields": [field for field in self if field.name.startswith(f"side{side.pk}-")],
            }
            for side in self.sides
        ]

    @property
    def dropped(self) -> list[dict[str, Any]]:
        left = (side for side in self.loaded.sides if side.last_round is not None)
        return [{"side": side, "name": self.loaded.name(side)} for side in left]

    def clean(self) -> dict[str, Any]:
        self.players: dict[int, list[str]] = {}
        for group in self.groups:
            names = (self.cleaned_data.get(field.name) for field in group["fields"])
            self.players[group["side"].pk] = [name for name in names if name]
            if not self.players[group["side"].pk] and not self.errors:
                self.add_error(group["fields"][0].name, "A side needs at least one player.")
        return self.cleaned_data


class NewSideForm(forms.Form):
    def __init__(self, data: QueryDict | None, family: Family, *, singles: bool = False) -> None:
        super().__init__(data)
        self.fields["names"] = NamesField(
            label="Players of the new side",
            help_text="Separate names with a comma.",
            known=family.players.values_list("name", flat=True),
        )
        self.singles = singles
        if singles:
            self.fields["names"].label = "Add a player"
            self.fields["names"].help_text = "They play alone, like everyone else."

    @property
    def sides(self) -> list[list[str]]:
        names = self.cleaned_data["names"]
        return [[name] for name in names] if self.singles else [names]
