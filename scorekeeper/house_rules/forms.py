"""The house rules editor, and the smaller forms around it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from rules import Problem, Profile, RulesError
from rules.text.words import quoted
from rules.validation import Path
from scorekeeper.house_rules.editor import reading
from scorekeeper.house_rules.editor.draft import Draft, dotted
from scorekeeper.house_rules.editor.kind_rows import book_names
from scorekeeper.house_rules.editor.layout import MAX_WRITTEN, layout
from scorekeeper.house_rules.editor.parts import SAME, Group, RowButton, Setting
from scorekeeper.house_rules.editor.sanity_checks import (
    new_problems,
    warnings_about,
    without_stale_words,
)
from scorekeeper.models import Family
from scorekeeper.store.names import name_key
from scorekeeper.store.rule_choices import rule_choices


class RulesForm(forms.Form):
    """Every setting of a profile. It needs no family and no database.

    Its template goes inside the page's own `<form>`. A button that adds or removes a row posts
    that form too: it is then unbound, and drawing it again shows the change. Pass the same
    `start` each time, since its assumptions are kept for the values that didn't change.
    """

    use_required_attribute = False
    template = "house_rules/_editor.html"
    profile: Profile

    def __init__(self, data: QueryDict | None, start: Profile) -> None:
        self.start = start
        self.draft = Draft.of_profile(start) if data is None else Draft.as_posted(data)
        tapped = self.draft.pop("row", None)
        button = self._change_rows(tapped) if tapped else None
        saving = data is not None and tapped is None
        if saving:
            self._drop_blank_written_rules()
        super().__init__(self.draft if saving else None, initial=self.draft, auto_id="%s")
        self.page: Group = layout(self.draft)
        self.settings = {s.name: s for s in self.page.leaves() if isinstance(s, Setting)}
        for name, setting in self.settings.items():
            is_list = isinstance(setting.field, forms.ChoiceField)
            setting.field.error_messages["required"] = "Choose one." if is_list else "Fill this in."
            # The page's form says whether the browser may put values back.
            setting.field.widget.attrs.pop("autocomplete", None)
            self.fields[name] = setting.field
            setting.bound = self[name]
        if button:
            self._focus_near(button)

    @property
    def warnings(self) -> list[str]:
        """What is odd about the rules as they came to the editor."""
        return warnings_about(self.start)

    def full_clean(self) -> None:
        super().full_clean()
        if wrong := next((name for name in self.fields if name in self.errors), None):
            self.fields[wrong].widget.attrs["autofocus"] = True

    def clean(self) -> dict[str, Any]:
        for name in self._not_chosen():
            self.errors.pop(name, None)
        if self.errors:
            return self.cleaned_data
        values = {s.path: self.cleaned_data.get(name) for name, s in self.settings.items()}
        data = reading.profile_data(values)
        problems = [*self._removed_books(values), *_namesakes(data)]
        stand_ins = reading.give_keys(data)
        try:
            profile = Profile.load(data | {"assumed": self.start.assumed})
            self.profile = without_stale_words(profile, self.start)
            problems += new_problems(profile, self.start)
        except RulesError as error:
            problems += error.problems
        for problem in problems:
            path = problem.path
            if path[:2] == ("going_out", "quota"):
                path = (*path[:4], *(stand_ins.get(str(step), step) for step in path[4:]))
            self._show(path, problem.message)
        return self.cleaned_data

    def _change_rows(self, tapped: str) -> RowButton | None:
        button = next((b for b in _buttons(layout(self.draft)) if b.value == tapped), None)
        if button is None:
            return None
        if button.values is None:
            self.draft.remove(button.row)
        else:
            self.draft.put(button.row, button.values)
        self.draft.update(button.also_sets)
        return button

    def _drop_blank_written_rules(self) -> None:
        for row in reversed(self.draft.rows("written", most=MAX_WRITTEN)):
            if not self.draft.text(*row, "text"):
                self.draft.remove(row)

    def _focus_near(self, tapped: RowButton) -> None:
        """Makes the page come back at the new row, the value that replaced one, or its list."""
        if tapped.values is None and tapped.also_sets:
            self.fields[next(iter(tapped.also_sets))].widget.attrs["autofocus"] = True
            return
        if tapped.values is not None and (name := self._field_at(tapped.row)):
            self.fields[name].widget.attrs["autofocus"] = True
            return
        for button in _buttons(self.page):
            if button.values and button.row[:-1] == tapped.row[:-1]:
                button.wants_attention = True
                return

    def _not_chosen(self) -> Iterator[str]:
        """The fields that are out of sight, because the other alternative is ticked."""
        for part, pair in reading.ALTERNATIVES.items():
            unused = [(part, one) for one in pair if one != self.cleaned_data.get(f"{part}.by")]
            yield from (name for name, s in self.settings.items() if s.path[:2] in unused)

    def _removed_books(self, values: dict[Path, Any]) -> Iterator[Problem]:
        books = book_names(self.draft)
        for path, value in values.items():
            match path:
                case ("going_out", "quota", _, "books", key) if value and key not in books:
                    yield Problem(path, "This kind of book is gone. Make this 0, or add it again.")
                case (*row, "counts_as" | "book") if value and value not in books:
                    if values.get((*row, "has"), "book") == "book":
                        yield Problem(path, "This kind of book is gone. Choose another.")

    def _field_at(self, path: Path) -> str | None:
        """Finds the field for a path, or else the first one near it."""
        shown = [s for s in self.settings.values() if not s.field.widget.is_hidden]
        for length in range(len(path), 0, -1):
            for setting in shown:
                if dotted(setting.path[:length]) == dotted(path[:length]):
                    return setting.name
        return None

    def _show(self, path: Path, message: str) -> None:
        name = self._field_at(path)
        if name not in self.errors and not (name and self._repeats_the_round_before(name)):
            self.add_error(name, message)

    def _repeats_the_round_before(self, name: str) -> bool:
        may_be_blank = self.fields[name].widget.attrs.get("placeholder") == SAME
        return may_be_blank and not self.draft.text(name)


def _buttons(page: Group) -> Iterator[RowButton]:
    return (part for part in page.leaves() if isinstance(part, RowButton))


def _namesakes(data: reading.Data) -> Iterator[Problem]:
    for kinds in ("books", "bonuses"):
        names = [kind["name"] for kind in data.get(kinds, [])]
        for index, name in enumerate(names):
            if name_key(name) in map(name_key, names[:index]):
                yield Problem((kinds, index, "name"), f"There is already a {quoted(name)}.")


class KeepForm(forms.Form):
    """Asks where new rules go. Only a phone in several families picks one."""

    family = forms.TypedChoiceField(label="Keep them for", coerce=int)
    as_default = forms.BooleanField(label="Use them for new games", required=False)

    def __init__(
        self, data: QueryDict | None, families: Sequence[Family], *, to_play: bool = False
    ) -> None:
        first = families[0]
        as_default = to_play or not first.default_rules
        super().__init__(data, initial={"family": first.pk, "as_default": as_default})
        self.families = {family.pk: family for family in families}
        field = self.fields["family"]
        assert isinstance(field, forms.ChoiceField)
        if len(families) == 1:
            field.widget = forms.HiddenInput()
        field.choices = [(family.pk, family.name) for family in families]

    def clean_family(self) -> Family:
        return self.families[self.cleaned_data["family"]]


class DefaultForm(forms.Form):
    def __init__(self, data: QueryDict | None, family: Family) -> None:
        super().__init__(data, initial={"default": family.default_rules})
        offered = [(c.value, c.label) for c in rule_choices(family) if c.value != "last"]
        self.fields["default"] = forms.ChoiceField(
            label="New games start with",
            choices=[("", "Whatever we played last"), *offered],
            required=False,
            error_messages={"invalid_choice": "Those rules are gone. Pick from the list."},
        )


def read_sent_rules(sent: str) -> Profile:
    """Reads a whole profile that a page has sent as JSON, or raises ValidationError."""
    try:
        return Profile.load(json.loads(sent))
    except (ValueError, RecursionError):
        raise forms.ValidationError("Those rules can't be read.") from None


class ProposedRulesForm(forms.Form):
    """Carries rules from the page that shows their effects to the tap that applies them."""

    proposed = forms.CharField(widget=forms.HiddenInput)
    shown = forms.CharField(widget=forms.HiddenInput)

    def clean_proposed(self) -> Profile:
        return read_sent_rules(self.cleaned_data["proposed"])
