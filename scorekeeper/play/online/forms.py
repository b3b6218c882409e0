"""A name at a table, its rules and its video link."""

import re
import uuid
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.core.validators import URLValidator

import rules
from rules import play
from scorekeeper.models import Family, OnlineTable
from scorekeeper.play.forms import LevelForm
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.web.forms import NameField


class NameForm(forms.Form):
    name = NameField(
        label="Your name",
        required=False,
        widget=forms.TextInput({"autocapitalize": "words", "autocomplete": "given-name"}),
    )
    # The button that was tapped, in place of typing.
    tapped = NameField(required=False)

    def clean(self) -> None:
        data = self.cleaned_data
        data["name"] = data.get("tapped") or data.get("name")
        if not data["name"] and not self.errors:
            self.add_error("name", "Type your name.")


class RulesForm(forms.Form):
    """A choice among those of a family's rules that can be dealt."""

    def __init__(self, *args: Any, family: Family, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        dealt = [c for c in rule_choices(family) if not play.refusal(c.profile, play.MIN_PLAYERS)]
        self.profiles = {choice.value: choice.profile for choice in dealt}
        choices = [(choice.value, choice.label) for choice in dealt]
        self.fields["rules"] = forms.ChoiceField(label="Rules", choices=choices)

    @property
    def profile(self) -> rules.Profile:
        return self.profiles[self.cleaned_data["rules"]]


class NewTableForm(NameForm, RulesForm):
    uid = forms.UUIDField(initial=uuid.uuid4, widget=forms.HiddenInput)


class SettingsForm(RulesForm, LevelForm):
    def __init__(self, *args: Any, table: OnlineTable, **kwargs: Any) -> None:
        super().__init__(*args, family=table.family, **kwargs)
        chosen = next((key for key, each in self.profiles.items() if each == table.profile), "same")
        if chosen == "same":
            # The house rules have been edited or deleted since the table chose them.
            field = self.fields["rules"]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [(chosen, f"{table.profile.name}, as they were"), *field.widget.choices]
            self.profiles[chosen] = table.profile
        self.initial = {"rules": chosen, "level": table.level}
        self.order_fields(["rules"])


class VideoForm(forms.Form):
    link = forms.CharField(
        label="The call’s link",
        help_text="Start a call in the service that your family uses, and paste its link here. "
        "Leave this empty for no call.",
        required=False,
        max_length=4000,
        widget=forms.TextInput({"inputmode": "url", "autocomplete": "off", "spellcheck": "false"}),
    )

    def clean_link(self) -> str:
        """Picks the link out of the whole invitation, which is what most services copy."""
        if not (pasted := self.cleaned_data["link"]):
            return ""
        found = re.search(r"(?:^|[\s<(])(https://[^\s<>\"]+)", pasted, re.IGNORECASE)
        link = found[1].rstrip(".,)") if found else ""
        message = "That isn’t a call’s link. Paste one that starts with https://."
        URLValidator(["https"], message=message)(link)
        if "@" in urlsplit(link).netloc or len(link) > OnlineTable.MAX_LINK_LENGTH:
            raise forms.ValidationError(message)
        return link
