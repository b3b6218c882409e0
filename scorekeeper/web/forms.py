"""What the site's forms share."""

import copy
import datetime
import re
import zoneinfo
from collections.abc import Iterable
from functools import cache
from typing import Any, cast

from django import forms
from django.forms.renderers import DjangoTemplates
from django.http import QueryDict
from django.template import engines
from django.template.backends.base import BaseEngine
from django.utils.formats import date_format
from django.utils.functional import cached_property

from rules.text.sums import read_piles
from rules.text.words import quoted
from scorekeeper.store.names import MAX_NAME_LENGTH, tidy_name
from scorekeeper.web.name_lists import split_names

_PLACE = re.compile(
    "Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific|UTC"
)


class FormRenderer(DjangoTemplates):
    """Draws forms and fields with templates/forms/. Widgets are Django's."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"

    def get_template(self, template_name: str) -> Any:
        engine = self.site_engine if template_name.startswith("forms/") else self.engine
        return engine.get_template(template_name)

    @cached_property
    def site_engine(self) -> BaseEngine:
        return engines["django"]


class SumField(forms.Field):
    """A whole number or a sum, as people type them. A blank is None, not zero.

    A space that may be a forgotten +, as in `50 100`, is asked about.
    """

    widget = forms.TextInput(attrs={"inputmode": "numeric", "autocomplete": "off"})
    read = staticmethod(read_piles)

    def to_python(self, value: object) -> int | None:
        if value is None or not str(value).strip():
            return None
        try:
            return self.read(str(value))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": MAX_NAME_LENGTH, **options})

    def to_python(self, value: object) -> str:
        return tidy_name(super().to_python(value) or "")


class NamesField(forms.CharField):
    """Several names in one box. `known` has the family's names, which are never split."""

    def __init__(self, *, known: Iterable[str] = (), **options: Any) -> None:
        super().__init__(**{"max_length": 1000, **options})
        self.known = list(known)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # No maxlength, which would cut a pasted list short without a word.
        return {"data-names": True}

    def clean(self, value: object) -> list[str]:
        names = split_names(super().clean(value), self.known)
        check_name_lengths(names)
        if self.required and not names:
            raise forms.ValidationError(self.error_messages["required"])
        return names


def check_name_lengths(names: Iterable[str]) -> None:
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise forms.ValidationError(f"{quoted(name)} is longer than {MAX_NAME_LENGTH} letters.")


class TimeZoneHint(forms.CharField):
    """The phone's own zone, which a script fills in. Anything unknown is just no hint."""

    widget = forms.HiddenInput(attrs={"data-time-zone": True})

    def clean(self, value: object) -> str:
        return str(value) if value in time_zones() else ""


@cache
def time_zones() -> list[str]:
    """Lists the time zones that are named for places, without the old abbreviations."""
    return sorted(filter(_PLACE.match, zoneinfo.available_timezones()))


class EditForm(forms.Form):
    """Edits stored values without undoing what another phone changed since the page was drawn.

    The page sends back what it showed. A field that was left alone takes the value stored now,
    and one that both phones changed is asked about once.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._clashes: list[forms.BoundField] = []
        self.guard(self.initial)

    def guard(self, names: Iterable[str]) -> None:
        """Guards fields, whose initial values are the stored ones. Call it for any added later."""
        fields = [self[name] for name in names]
        for field in fields:
            field.field.show_hidden_initial = True
        if not self.is_bound:
            return
        sent, merged = self.data, copy.copy(cast(QueryDict, self.data))
        says_what_it_showed = any(field.html_initial_name in sent for field in fields)
        for field in fields:
            stored = "" if field.initial is None else str(field.initial)
            merged[field.html_initial_name] = stored
            if not says_what_it_showed:
                continue
            shown = sent.get(field.html_initial_name)
            if shown is None or _same(field, field.data, shown):
                merged[field.html_name] = stored
            elif not _same(field, stored, shown) and not _same(field, stored, field.data):
                self._clashes.append(field)
        self.data = merged

    def full_clean(self) -> None:
        super().full_clean()
        for field in self._clashes:
            theirs = field.initial
            if isinstance(theirs, datetime.date):
                theirs = date_format(theirs)
            change = f"changed this to “{theirs}”" if theirs else "emptied this"
            self.add_error(field.name, f"Someone has just {change}. Save again to use yours.")


def _same(field: forms.BoundField, one: object, other: object) -> bool:
    """Says whether a field reads two values alike, however a browser ended their lines."""
    try:
        first, second = (str(field.field.to_python(each) or "") for each in (one, other))
    except forms.ValidationError:
        return False
    return first.splitlines() == second.splitlines()


class DatedForm(forms.Form):
    """Asks once about a date that is probably a slip, such as the year 2560."""

    FIRST_CANASTA = datetime.date(1939, 1, 1)

    played_on = forms.DateField(
        label="Date", required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    date_is_right = forms.BooleanField(
        label="Yes, that date is right", required=False, widget=forms.HiddenInput
    )

    def __init__(self, *args: Any, today: datetime.date, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.today = today

    def clean(self) -> dict[str, Any]:
        day = self.cleaned_data.get("played_on")
        if day is None or self.FIRST_CANASTA <= day <= self.today:
            return self.cleaned_data
        if "played_on" in self.changed_data and not self.cleaned_data["date_is_right"]:
            self.fields["date_is_right"].widget = forms.CheckboxInput()
            when = "is still to come" if day > self.today else "is before Canasta was invented"
            self.add_error("played_on", f"{date_format(day)} {when}. Is it right?")
        return self.cleaned_data


class AboutGameForm(DatedForm):
    """A game's date, place and note."""

    place = forms.CharField(max_length=100, required=False)
    note = forms.CharField(max_length=2000, required=False, widget=forms.Textarea({"rows": 3}))
