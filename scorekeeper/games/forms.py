"""Forms for starting a game, and for what can change about it later."""

import random
import uuid
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from rules.text.words import counted, listed, side_name
from scorekeeper.games.partners import as_a_list, seat_partners, typed_partners
from scorekeeper.games.table_drawing import Chair, round_the_table
from scorekeeper.models import Family
from scorekeeper.stats.fair_teams import fairest_seating
from scorekeeper.store.loading import LoadedGame
from scorekeeper.store.names import ADD_AN_INITIAL, MAX_NAME_LENGTH, name_key, tidy_name
from scorekeeper.store.rule_choices import RuleChoice, rule_choices
from scorekeeper.store.seating import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Split,
    into_sides,
    offered_splits,
    usual_split,
)
from scorekeeper.web.forms import (
    AboutGameForm,
    EditForm,
    NameField,
    NamesField,
    TimeZoneHint,
    check_name_lengths,
)


class PickedNames(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[str]:
        return [name for each in (value or [])[:100] if (name := tidy_name(each))]


class TypedNames(NamesField):
    def to_python(self, value: object) -> str:
        return as_a_list(super().to_python(value) or "")


class NewGameForm(forms.Form):
    """Picks the players, sides and rules of a new game.

    It is redrawn as players are tapped, so its properties hold even while it is not yet valid.
    """

    uid = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4)
    time_zone = TimeZoneHint(required=False)
    # The ticked names; a script keeps `order` as they were tapped.
    players = PickedNames(required=False)
    order = PickedNames(required=False)
    sides = forms.CharField(required=False)
    # With no script: partners who were typed earlier, and have yet to get opponents.
    pair = PickedNames(required=False)
    # What `sides` was drawn as, if nobody chose it: it then follows the players and the rules.
    offered = forms.CharField(required=False)
    rules = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, family: Family) -> None:
        super().__init__(data)
        self.family = family
        self.known = {player.key: player for player in family.players.all()}
        self.choices = rule_choices(family)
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
        if self._given("rules") not in (self.choice.value, "", None):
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
        players = (player for player in self.known.values() if not player.retired)
        return [player.name for player in players if player.name not in self.seated]

    @cached_property
    def choice(self) -> RuleChoice:
        chosen = (choice for choice in self.choices if choice.value == self._given("rules"))
        return next(chosen, self.choices[0])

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
    def edges(self) -> dict[str, list[Chair]]:
        return round_the_table(self.seating[:MAX_PLAYERS])

    @property
    def is_odd(self) -> bool:
        """True for a number that could play in sides, but for one player."""
        return any(split.one_sits_out for split in self.splits) and not self.can_rearrange

    @property
    def numbers_its_sides(self) -> bool:
        """True where there are too many partners to tell by who sits opposite."""
        return len(self.playing) > max(4, self.split.sides)

    @property
    def decks(self) -> str:
        return counted(self.choice.profile.table.decks(len(self.playing)), "deck")

    @property
    def game_uid(self) -> uuid.UUID:
        """The game's id.

        The same form sent twice is one game; with other players, it is another.
        """
        table = (self.seating, self.sitting_out, self.choice.value)
        return uuid.uuid5(self.cleaned_data["uid"], repr(table))

    @property
    def match(self) -> str:
        sides = [side_name(side) for side in into_sides(self.playing, self.split.sides)]
        if len(sides) == 2:
            who = " against ".join(sides)
        else:
            who = "Everyone plays alone" if len(sides) == len(self.seated) else "; ".join(sides)
        if self.sitting_out:
            who += f". {self.sitting_out} sits out, and comes in at Play again"
        return f"{who}. Use {self.decks}."

    @property
    def can_rearrange(self) -> bool:
        return bool(self.splits) and self.split.value != "singles"

    @property
    def has_ratings(self) -> bool:
        return self.family.games.finished().exists()

    def shuffle(self) -> None:
        """Reseats the players at random, with other partners where there are any to be had."""

        def pairings(seated: list[str]) -> set[frozenset[str]]:
            playing = seated[: len(self.playing)]
            return {frozenset(side) for side in into_sides(playing, self.split.sides)}

        if not self.can_rearrange:
            return
        tries = (random.sample(self.seated, len(self.seated)) for _ in range(50))
        self.seated = next((t for t in tries if pairings(t) != pairings(self.seated)), self.seated)

    def even_out(self) -> None:
        if self.can_rearrange:
            fairest = fairest_seating(self.family, self.playing, self.split.sides)
            self.seated = fairest + self.seated[len(fairest) :]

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
