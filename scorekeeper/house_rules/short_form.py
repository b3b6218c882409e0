"""The short form: the values that decide the score and the deal, each changed in place."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict

from rules import Problem, Profile, RulesError
from rules.main_values import Box, Value, rows_of, with_typed
from scorekeeper.house_rules.editor.sanity_checks import (
    new_problems,
    warnings_about,
    without_stale_words,
)
from scorekeeper.house_rules.forms import RulesForm, read_sent_rules
from scorekeeper.house_rules.page_values import Said, left_over, said_by


@dataclass
class Line:
    """A row as the page shows it."""

    value: Value
    boxes: list[Box]
    said: list[Said] = field(default_factory=list)
    # Why it needs a second look.
    doubt: str = ""
    error: str = ""


class ShortForm(forms.Form):
    """Takes the place of a RulesForm. It carries the rules that it began from, in `start`.

    `unsure` names rows to mark. With `from_page`, the boxes begin as the rules' own page says.
    """

    use_required_attribute = False
    template = "house_rules/_short.html"
    profile: Profile

    name = forms.CharField(
        label="Name of these rules", error_messages={"required": "Fill this in."}
    )

    def __init__(
        self,
        data: QueryDict | None,
        start: Profile,
        *,
        unsure: Collection[str] = (),
        from_page: bool = False,
    ) -> None:
        super().__init__(data, initial={"name": start.name}, auto_id="%s")
        self.start, self.stored = start, start.as_dict()
        self.lines = {row.value.name: Line(row.value, row.boxes) for row in rows_of(self.stored)}
        self.typed = dict(data.lists()) if data else {}
        self.left_over: list[str] = []
        for name in self.lines.keys() & set(unsure):
            self.lines[name].doubt = "Put in what you play"
        if start.own_page:
            self._quote_page(fill_in=from_page)
        for name, line in self.lines.items():
            if len(texts := self.typed.get(name, [])) == len(line.boxes):
                line.boxes = [Box(b.label, text) for b, text in zip(line.boxes, texts, strict=True)]

    @property
    def carried(self) -> str:
        return json.dumps(self.stored, ensure_ascii=False)

    @property
    def warnings(self) -> list[str]:
        return warnings_about(self.start)

    @property
    def first_wrong(self) -> Line | None:
        return next((line for line in self.lines.values() if line.error), None)

    def clean(self) -> dict[str, Any]:
        data, messages = with_typed(self.stored, self.typed)
        for name, message in messages.items():
            self.lines[name].error = message
        if not messages and not self.errors:
            try:
                profile = Profile.load(data | {"name": self.cleaned_data["name"]})
                self.profile = without_stale_words(profile, self.start)
                problems = list(new_problems(profile, self.start))
            except RulesError as error:
                problems = list(error.problems)
            for problem in problems:
                self._show(problem)
        if self.first_wrong:
            self.add_error(None, "Put right what is marked below.")
        return self.cleaned_data

    def _quote_page(self, *, fill_in: bool) -> None:
        said = said_by(self.start.own_page)
        if fill_in:
            self.left_over = left_over(self.start.own_page, said)
        for name, line in self.lines.items():
            if name not in said:
                line.doubt = "Check against your page" if fill_in else ""
                continue
            line.said = said[name]
            doubts = {0: "Not found on your page", 1: ""}
            line.doubt = doubts.get(len(line.said), "Your page says more than one thing")
            if line.said and fill_in:
                self.typed[name] = line.said[0].texts

    def _show(self, problem: Problem) -> None:
        name = ".".join(map(str, problem.path))
        if name == "name":
            self.add_error(name, problem.message)
        elif name in self.lines:
            self.lines[name].error = problem.message
        else:
            self.add_error(None, f"{problem.message} See All settings.")


def form_for(
    request: HttpRequest, start: Profile, *, unsure: Collection[str] = ()
) -> ShortForm | RulesForm:
    """Returns the form that a request is for: the short one, or the editor behind it."""
    if not request.POST:
        if "all" in request.GET:
            return RulesForm(None, start)
        return ShortForm(None, start, unsure=unsure)
    if "start" not in request.POST:
        return RulesForm(request.POST, start)
    try:
        start = read_sent_rules(request.POST["start"])
    except forms.ValidationError:
        # Only a page from another release carries rules that can't be read.
        return ShortForm(None, start, unsure=unsure)
    form = ShortForm(request.POST, start, unsure=unsure)
    form.full_clean()
    if "all" in request.POST and hasattr(form, "profile"):
        return RulesForm(None, form.profile)
    return form
