"""What the site's forms share."""

import datetime
import re
import zoneinfo
from functools import cache
from typing import Any

from django import forms
from django.forms.renderers import DjangoTemplates
from django.template import engines
from django.template.backends.base import BaseEngine
from django.utils.formats import date_format
from django.utils.functional import cached_property

from rules.text.sums import read_sum
from rules.text.words import quoted
from scorekeeper.store.names import MAX_NAME_LENGTH, tidy_name

_PLACE = re.compile(
    "Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific|UTC"
)
_BETWEEN_NAMES = re.compile(r"[,&\n]|\sand\s|(?<=[^\W\d])\s*[+/]", re.IGNORECASE)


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
    """A whole number or a sum, as people type them. A blank is None, not zero."""

    widget = forms.TextInput(attrs={"inputmode": "numeric", "autocomplete": "off"})

    def to_python(self, value: object) -> int | None:
        if value is None or not str(value).strip():
            return None
        try:
            return read_sum(str(value))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": MAX_NAME_LENGTH, **options})

    def to_python(self, value: object) -> str:
        return tidy_name(super().to_python(value) or "")


class NamesField(forms.CharField):
    """Several names in one box, separated by commas, &, +, / or "and"."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_length": 1000, **options})

    def clean(self, value: object) -> list[str]:
        names = [
            name for part in _BETWEEN_NAMES.split(super().clean(value)) if (name := tidy_name(part))
        ]
        for name in names:
            if len(name) > MAX_NAME_LENGTH:
                raise forms.ValidationError(
                    f"{quoted(name)} is longer than {MAX_NAME_LENGTH} letters."
                )
        if self.required and not names:
            raise forms.ValidationError(self.error_messages["required"])
        return names


class TimeZoneHint(forms.CharField):
    """The phone's own zone, which a script fills in. Anything unknown is just no hint."""

    widget = forms.HiddenInput(attrs={"data-time-zone": True})

    def clean(self, value: object) -> str:
        return str(value) if value in time_zones() else ""


@cache
def time_zones() -> list[str]:
    """Lists the time zones that are named for places, without the old abbreviations."""
    return sorted(filter(_PLACE.match, zoneinfo.available_timezones()))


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
