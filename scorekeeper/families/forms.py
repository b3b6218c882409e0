from functools import cached_property
from typing import Any

from django import forms
from django.conf import settings
from django.forms.utils import flatatt
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scorekeeper.models.tokens import new_token
from scorekeeper.store.names import tidy_name
from scorekeeper.web.forms import EditForm, NameField, TimeZoneHint, time_zones


class NewFamilyForm(forms.Form):
    name = NameField(
        label="What is your family or club called?",
        widget=forms.TextInput({"autocapitalize": "words", "autocomplete": "off"}),
    )
    password = forms.CharField(
        label="House password",
        help_text="Whoever runs this site has it.",
        strip=False,
        widget=forms.PasswordInput,
    )
    time_zone = TimeZoneHint(required=False)
    nonce = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["nonce"] = new_token()
        if not settings.HOUSE_PASSWORD:
            del self.fields["password"]

    @cached_property
    def invitation(self) -> str:
        """The family's link. Sending the same form again gives the same one, and so finds it."""
        nonce, name = self.data.get("nonce") or new_token(), tidy_name(self.data.get("name", ""))
        return salted_hmac("new family", f"{nonce}/{name}", algorithm="sha256").hexdigest()[:32]

    def clean_password(self) -> str:
        if not constant_time_compare(self.cleaned_data["password"], settings.HOUSE_PASSWORD):
            raise forms.ValidationError("That is not the house password.")
        return ""


class JoinForm(forms.Form):
    invitation = forms.CharField(
        label="Type the table's code, or paste a link",
        max_length=2000,
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )


class LongSelect(forms.Select):
    """Draws its options in one go. Django draws a template for each, which is slow for hundreds."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((key, " selected" if key == value else "", label) for key, label in self.choices),
        )
        return format_html("<select{}>{}</select>", flatatt({"name": name, **attrs}), options)


class FamilyForm(EditForm):
    name = NameField(label="Family or club name")
    time_zone = forms.ChoiceField(
        choices=lambda: [
            ("", "The same as the site"),
            *((z, z.replace("_", " ")) for z in time_zones()),
        ],
        required=False,
        widget=LongSelect,
        help_text="Decides which day a late game belongs to.",
    )
