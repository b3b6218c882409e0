"""What the editor's page is built from. Each part names its template in house_rules/editor/."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django import forms

from rules.rules_of_play import MAX_ROUNDS
from rules.validation import Path
from scorekeeper.house_rules.editor.draft import dotted
from scorekeeper.house_rules.editor.openings import OpeningField
from scorekeeper.web.forms import SumField

SAME = "same"


@dataclass
class Setting:
    path: Path
    field: forms.Field
    style: str = ""
    bound: forms.BoundField | None = None
    template = "house_rules/editor/setting.html"

    @property
    def name(self) -> str:
        return dotted(self.path)

    @property
    def wants_attention(self) -> bool:
        return bool(self.bound and self.bound.errors) or "autofocus" in self.field.widget.attrs


@dataclass
class RowButton:
    """Adds `values` as the row at `row`, or with none removes that row."""

    label: str
    row: Path
    values: Mapping[str, object] | None = None
    # Tells apart buttons that add at the same place.
    which: str = ""
    # Other fields that change with it, such as a tick that the new row is useless without.
    also_sets: Mapping[str, object] = field(default_factory=dict)
    wants_attention: bool = False
    template = "house_rules/editor/button.html"

    @property
    def value(self) -> str:
        verb = "remove" if self.values is None else "add"
        return f"{verb} {dotted(self.row)} {self.which}".strip()


@dataclass
class Group:
    title: str
    parts: Sequence["Part"]
    style: str = ""
    hint: str = ""
    template: str = field(default="house_rules/editor/group.html", kw_only=True)

    @property
    def wants_attention(self) -> bool:
        return any(part.wants_attention for part in self.parts)

    def leaves(self) -> Iterator[Setting | RowButton]:
        for part in self.parts:
            yield from part.leaves() if isinstance(part, Group) else [part]


Part = Setting | RowButton | Group


class _Text(forms.CharField):
    def to_python(self, value: object) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class _Fraction(forms.Field):
    widget = forms.TextInput(attrs={"inputmode": "decimal"})

    def to_python(self, value: object) -> float | None:
        typed = str(value or "").replace(",", ".").replace("½", ".5").strip()
        number: float | None = forms.FloatField(required=False).clean(typed)
        return number


def at(name: str, row: Path = ()) -> Path:
    return (*row, *name.split("."))


def section(title: str, parts: Sequence[Part], style: str = "", hint: str = "") -> Group:
    return Group(title, parts, style, hint, template="house_rules/editor/section.html")


def number(
    path: Path, label: str, *, blank: str = "", signed: bool = False, **more: Any
) -> Setting:
    """Builds a box for a number.

    `blank` says what an empty box means; without it the box must be filled in.
    """
    box = SumField(label=label, required=not blank, **more)
    if blank:
        box.widget.attrs["placeholder"] = blank
    if signed:
        box.widget.attrs["inputmode"] = "text"
    return Setting(path, box, "beside")


def fraction(path: Path, label: str, **more: Any) -> Setting:
    return Setting(path, _Fraction(label=label, **more), "beside")


def line(path: Path, label: str, *, style: str = "", **more: Any) -> Setting:
    return Setting(path, _Text(label=label, **more), style)


def opening(path: Path, label: str) -> Setting:
    return Setting(path, OpeningField(label=label), "beside")


def paragraph(path: Path, label: str) -> Setting:
    return Setting(path, _Text(label=label, required=False, widget=forms.Textarea({"rows": 3})))


def tick(path: Path, label: str, **more: Any) -> Setting:
    return Setting(path, forms.BooleanField(label=label, required=False, **more))


def ticks(path: Path, label: str, choices: Mapping[str, str]) -> Setting:
    widget = forms.CheckboxSelectMultiple
    boxes = forms.MultipleChoiceField(label=label, choices=choices, required=False, widget=widget)
    return Setting(path, boxes)


def pick(path: Path, label: str, choices: Mapping[str, str], **more: Any) -> Setting:
    """Builds a drop-down list, for short answers. A choice of "" stands for None."""
    required = "" not in choices
    menu = forms.TypedChoiceField(
        label=label, choices=choices, required=required, empty_value=None, **more
    )
    return Setting(path, menu)


def one_of(path: Path, label: str, choices: Mapping[str, str]) -> Setting:
    """Builds radio buttons, for answers that a phone's drop-down list would cut short."""
    return pick(path, label, choices, widget=forms.RadioSelect)


def by_round(path: Path, title: str, *, hint: str = "", words: bool = False) -> Group:
    """Builds a box for each round. The stylesheet shows those that are filled in, and one more."""
    boxes = []
    for index in range(MAX_ROUNDS):
        kind = OpeningField if words else SumField
        box = kind(label=f"Round {index + 1}", required=index == 0)
        if index:
            box.widget.attrs["placeholder"] = SAME
        boxes.append(Setting((*path, index), box))
    return Group(title, boxes, "by-round", hint)
