"""The one New game form. A script runs it (static/js/new_game/), and without one it is posted."""

import uuid
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

import rules
from rules.text.words import listed
from scorekeeper.games.partners import as_a_list, seat_partners, typed_partners
from scorekeeper.models import Family
from scorekeeper.store.names import ADD_AN_INITIAL, MAX_NAME_LENGTH, name_key, tidy_name
from scorekeeper.store.roster import in_name_order
from scorekeeper.store.rule_choices import RuleChoice
from scorekeeper.store.seating import MAX_PLAYERS, MIN_PLAYERS, Split, offered_splits, usual_split
from scorekeeper.web.forms import NamesField, TimeZoneHint, check_name_lengths

# The option that opens the menu of presets, and that menu's name.
_A_PRESET = "preset"
_OUT_OF_DATE = "That page was out of date. Reload it."


class Menu(NamedTuple):
    name: str
    label: str
    options: list[tuple[str, str]]
    chosen: str


class PickedNames(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[str]:
        return [name for each in (value or [])[:100] if (name := tidy_name(each))]


class TypedNames(NamesField):
    def to_python(self, value: object) -> str:
        return as_a_list(super().to_python(value) or "")


class NewGameForm(forms.Form):
    """Picks the players, sides and rules of a new game.

    With no script it is redrawn at Add, so its properties hold even while it is not yet valid.
    """

    uid = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4)
    time_zone = TimeZoneHint(required=False)
    # The ticked names; a script keeps `order` as they were tapped.
    players = PickedNames(required=False)
    order = PickedNames(required=False)
    sides = forms.CharField(required=False)
    # With no script: partners who were typed earlier, and have yet to get opponents.
    pair = PickedNames(required=False)
    # The default that the page showed for `sides`. Unless it was changed, it is worked out again.
    offered = forms.CharField(required=False)
    rules = forms.CharField(required=False)
    preset = forms.CharField(required=False)

    def __init__(
        self, data: QueryDict | None, choices: Sequence[RuleChoice], family: Family | None = None
    ) -> None:
        super().__init__(data)
        self.family = family
        self.known = {player.key: player for player in family.players.all()} if family else {}
        self.choices = choices
        names = (player.name for player in self.known.values())
        self.fields["typed"] = TypedNames(known=names, required=False)

    def clean_players(self) -> list[str]:
        names: list[str] = self.cleaned_data["players"]
        check_name_lengths(names)
        return names

    def clean(self) -> dict[str, Any]:
        count = len(self.seated)
        if self.namesakes:
            self.add_error("typed", f"{listed(self.namesakes)} can't sit twice. {ADD_AN_INITIAL}")
        elif not MIN_PLAYERS <= count <= MAX_PLAYERS and "typed" not in self.errors:
            message = f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}."
            self.add_error(None, message)
        if self._rules_picked not in (self.choice.value, "", None):
            self.add_error(None, "Those rules are gone. Check the ones below, and start again.")
        return self.cleaned_data

    @cached_property
    def _names(self) -> list[str]:
        order = self._given("order") or []
        picked = [name for name in self._given("players") or [] if len(name) <= MAX_NAME_LENGTH]
        picked.sort(key=lambda name: order.index(name) if name in order else len(order))
        return [self._spelling(name) for name in picked + (self._given("typed") or [])]

    @cached_property
    def _as_added(self) -> list[str]:
        first_spellings: dict[str, str] = {}
        for name in self._names:
            first_spellings.setdefault(name_key(name), name)
        return list(first_spellings.values())

    @cached_property
    def partners(self) -> list[list[str]]:
        """The sides that were typed as such, as in "Ann & Bob"."""
        known = [player.name for player in self.known.values()]
        text = as_a_list(str(self.data.get("typed", ""))) if self._given("typed") else ""
        sides = [self._given("pair") or [], *typed_partners(text, known)]
        return [[self._spelling(name) for name in side] for side in sides if len(side) > 1]

    @property
    def waiting_pair(self) -> list[str]:
        return self.partners[-1] if self.partners and not self._with_partners else []

    @cached_property
    def _with_partners(self) -> tuple[list[str], str] | None:
        return seat_partners(self._as_added, self.partners)

    @cached_property
    def seated(self) -> list[str]:
        return self._with_partners[0] if self._with_partners else self._as_added

    @property
    def namesakes(self) -> list[str]:
        keys = [name_key(name) for name in self._names]
        return [name for name in self.seated if keys.count(name_key(name)) > 1]

    @property
    def leftover_text(self) -> str:
        """The text to leave in the box of new names: none, unless something is wrong with it."""
        if self.has_error("typed"):
            return ", ".join(self.namesakes) or str(self.data.get("typed", ""))
        return ""

    @property
    def unseated(self) -> list[str]:
        players = in_name_order(player for player in self.known.values() if not player.retired)
        return [player.name for player in players if player.name not in self.seated]

    @property
    def _rules_picked(self) -> str | None:
        picked: str | None = self._given("rules")
        return self._given(_A_PRESET) if picked == _A_PRESET else picked

    @cached_property
    def choice(self) -> RuleChoice:
        chosen = (choice for choice in self.choices if choice.value == self._rules_picked)
        return next(chosen, self.choices[0])

    @property
    def menus(self) -> list[Menu]:
        """One menu of all the rules, or else the usual and own rules, and then the presets."""
        options = [(choice.value, choice.label) for choice in self.choices]
        presets = [option for option in options if option[0] in rules.preset_keys()]
        chosen = self.choice.value
        if presets == options:
            return [Menu("rules", "Rules", options, chosen)]
        own = [option for option in options if option == options[0] or option not in presets]
        first = chosen if chosen in dict(own) else _A_PRESET
        return [
            Menu("rules", "Rules", [*own, (_A_PRESET, "Well-known rules…")], first),
            Menu(_A_PRESET, "Which?", presets, chosen),
        ]

    @property
    def offered_to_script(self) -> dict[str, Any]:
        """For new_game/offered.js. Rules go whole, since they may be gone when the game arrives."""
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        return {
            "family": str(self.family.pk) if self.family else "",
            "players": {player.name: player.uid for player in self.known.values()},
            "rules": [choice.as_dict() for choice in self.choices],
            "splits": {size: [asdict(split) for split in offered_splits(size)] for size in sizes},
        }

    @property
    def refusal(self) -> str:
        if self.has_error("players") or self.has_error("uid"):
            return " ".join(map(str, self["players"].errors)) or _OUT_OF_DATE
        return "" if self.data.get("redraw") else " ".join(map(str, self.non_field_errors()))

    @property
    def splits(self) -> list[Split]:
        count = len(self.seated)
        return offered_splits(count) if MIN_PLAYERS <= count <= MAX_PLAYERS else []

    @property
    def chosen_split(self) -> Split | None:
        value = self._given("sides")
        if self._with_partners:
            value = self._with_partners[1]
        elif value == self._given("offered"):
            return None
        return next((split for split in self.splits if split.value == value), None)

    @property
    def split(self) -> Split:
        return self.chosen_split or usual_split(len(self.seated), self.choice.profile)

    @property
    def playing(self) -> list[str]:
        return self.seated[:-1] if self.split.one_sits_out else self.seated

    @property
    def sitting_out(self) -> str:
        return self.seated[-1] if self.split.one_sits_out else ""

    @property
    def seating(self) -> list[tuple[str, int]]:
        return [(name, place % self.split.sides) for place, name in enumerate(self.playing)]

    @property
    def game_uid(self) -> uuid.UUID:
        """The game's id.

        The same form sent twice is one game; with other players, it is another.
        """
        table = (self.seating, self.sitting_out, self.choice.value)
        return uuid.uuid5(self.cleaned_data["uid"], repr(table))

    def _given(self, name: str) -> Any:
        if not self.is_bound:
            return None
        try:
            return self.fields[name].clean(self[name].data)
        except forms.ValidationError:
            return None

    def _spelling(self, name: str) -> str:
        player = self.known.get(name_key(name))
        return player.name if player else name
