"""Lists of names, as organisers paste them, and ticking who came."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from rules.draws import MAX_PLAYERS
from rules.text.words import format_number, listed
from scorekeeper.models import Family
from scorekeeper.store.names import ADD_AN_INITIAL, name_key, tidy_name
from scorekeeper.store.roster import in_name_order
from scorekeeper.web.forms import check_name_lengths
from scorekeeper.web.name_lists import split_names

_NUMBERING = re.compile(r"^\s*(\d+\s*[.)\t]|[-•*]\s)\s*")


class RosterField(forms.CharField):
    """Names, one to a line or all on one line. Cleans to lists: one name, or a pair's two.

    In a list, "Smith, Ann" is one name. On its own it may be two, and `answer` has to say which.
    """

    widget = forms.Textarea({"rows": 3, "autocomplete": "off", "autocapitalize": "words"})

    def __init__(self, *, known: Iterable[str], answer: str | None = None, **options: Any) -> None:
        super().__init__(max_length=100_000, **options)
        self.known, self.answer = list(known), answer
        # The names by each answer, once cleaning has found a line that can be read in two ways.
        self.readings: dict[str, list[str]] = {}

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # No maxlength, which would cut a pasted list short without a word.
        return {}

    def clean(self, value: object) -> list[list[str]]:
        lines = [_NUMBERING.sub("", line).strip() for line in super().clean(value).splitlines()]
        lines = list(filter(None, lines))
        _check_count(len(lines))
        groups = [group for line in lines for group in self._read(line, alone=len(lines) == 1)]
        names = _names_in(groups)
        _check_count(len(names))
        check_name_lengths(names)
        keys = Counter(map(name_key, names))
        if twice := {name_key(name): name for name in names if keys[name_key(name)] > 1}:
            raise forms.ValidationError(
                f"The list has {listed(twice.values())} twice. {ADD_AN_INITIAL}"
            )
        if self.required and not names:
            raise forms.ValidationError(self.error_messages["required"])
        return groups

    def _read(self, line: str, *, alone: bool) -> list[list[str]]:
        names = split_names(line, self.known)
        split = [names] if len(names) == 2 and not re.search("[,;\t]", line) else _singly(names)
        whole = _with_commas_inside(line)
        if whole is None:
            return split
        if not alone:
            return whole
        keys, whole_names = set(map(name_key, self.known)), _names_in(whole)
        if len(names) == len(whole_names):
            return whole
        if keys.issuperset(map(name_key, names)):
            return split
        self.readings = {"one": whole_names, "two": names}
        if self.answer not in self.readings:
            raise forms.ValidationError("That can be read in two ways. Choose below.")
        return whole if self.answer == "one" else split


def _with_commas_inside(line: str) -> list[list[str]] | None:
    """Reads "Smith, Ann" or a spreadsheet's two columns as one name, if every name is like that."""
    parts = re.split("[&;]", line.strip(",; \t"))
    if any(len(re.findall("[,\t]+", part.strip())) != 1 for part in parts):
        return None
    names = [name for part in parts if (name := tidy_name(part))]
    return [names] if len(names) == 2 and "&" in line else _singly(names)


def _singly(names: list[str]) -> list[list[str]]:
    return [[name] for name in names]


def _names_in(groups: list[list[str]]) -> list[str]:
    return [name for group in groups for name in group]


def _check_count(count: int) -> None:
    if count > MAX_PLAYERS:
        raise forms.ValidationError(
            f"That is {format_number(count)} names. A night takes {MAX_PLAYERS} players."
        )


class NamesForm(forms.Form):
    """A form with a RosterField. It gains the question `people` if that field needs an answer."""

    def add_names_field(self, name: str, **options: Any) -> None:
        self.names_field = RosterField(answer=self.data.get("people"), **options)
        self.fields[name] = self.names_field

    def clean(self) -> dict[str, Any]:
        if readings := self.names_field.readings:
            self.fields["people"] = forms.ChoiceField(
                label="How many people is that?",
                choices=[(answer, _described(names)) for answer, names in readings.items()],
                required=False,
                # Focus scrolls the question into view, below a long list of ticks.
                widget=forms.RadioSelect({"autofocus": True}),
            )
        return self.cleaned_data


def _described(names: list[str]) -> str:
    """Such as "Two people: Smith and Ann"."""
    count = {1: "One person", 2: "Two people"}.get(len(names), f"{len(names)} people")
    return f"{count}: {listed(names)}"


class RosterForm(NamesForm):
    def __init__(self, data: QueryDict | None, family: Family) -> None:
        super().__init__(data)
        self.add_names_field(
            "names",
            known=family.players.values_list("name", flat=True),
            label="Paste or type the names",
            help_text="One to a line. Anyone who is on the roster already is left as they are.",
            widget=forms.Textarea({"rows": 10, "autocapitalize": "words"}),
        )

    @property
    def names(self) -> list[str]:
        return _names_in(self.cleaned_data["names"])


class WhoCameForm(NamesForm):
    """Ticks for the roster, and a box for walk-ins.

    The page sends back whom it showed as ticked, so that two organisers don't undo each other.
    """

    shown = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, family: Family, ticked: Collection[int]) -> None:
        super().__init__(data, initial={"shown": " ".join(map(str, ticked))})
        everyone = in_name_order(family.players.all())
        sent = set(data.getlist("came")) if data else set(map(str, ticked))
        self.roster = [
            (player, str(player.pk) in sent)
            for player in everyone
            if not player.retired or player.pk in ticked
        ]
        self.add_names_field(
            "walk_ins",
            known=[player.name for player in everyone],
            required=False,
            label="Walk-ins",
            help_text="One to a line. For a fixed pair, write Ann & Bo.",
        )

    @property
    def ticked(self) -> set[int]:
        return {player.pk for player, is_ticked in self.roster if is_ticked}

    @property
    def changes(self) -> dict[str, Any]:
        """The arguments of `change_attendance`."""
        words = self.cleaned_data["shown"].split()
        shown = {player.pk for player, _ in self.roster if str(player.pk) in words}
        walk_ins = self.cleaned_data["walk_ins"]
        return {"came": self.ticked - shown, "went": shown - self.ticked, "walk_ins": walk_ins}
