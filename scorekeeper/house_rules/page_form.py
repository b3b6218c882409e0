"""Takes a family's page of rules, pasted or in a file. A rules file comes in the same way."""

import re
from typing import Any

from django import forms

from rules import Profile, RulesError
from rules.decoding import decode
from rules.own_page import LONGEST
from rules.rule_file import MAX_FILE_SIZE, read_rules
from scorekeeper.house_rules.forms import read_sent_rules
from scorekeeper.house_rules.page_values import rules_to_fill_in

_RULES_FILE = re.compile(r"(?im)^[^\S\n]*(\[\[ *books *\]\]|books *= *\[)")
# How a PDF, a Word file, rich text and a photograph begin.
_NOT_PLAIN = (b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_PASTE_IT = "That file is not plain text. Open it, copy its words, and paste them here."
_TOO_LONG = f"That page is too long: the most is {LONGEST:,} characters."


class PageForm(forms.Form):
    use_required_attribute = False
    profile: Profile
    is_page = is_rules_file = False

    page = forms.CharField(
        label="Paste or type your rules", required=False, widget=forms.Textarea({"rows": 7})
    )
    file = forms.FileField(label="Or choose a text file, or a rules file", required=False)
    # Rules that this phone has kept, or had from a link, on their way to a family.
    sent = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        page, file, sent = (self.cleaned_data[name] for name in ("page", "file", "sent"))
        if page and file:
            raise forms.ValidationError("There is both a page and a file. Send just one of them.")
        try:
            if sent:
                self.profile = read_sent_rules(sent)
            elif file:
                self._read_file(file.name, file.read(MAX_FILE_SIZE + 1))
            else:
                self._read_text(page.replace("\r\n", "\n"))
        except RulesError as error:
            raise forms.ValidationError(f"Nothing was added. {error}") from None
        return self.cleaned_data

    def _read_file(self, name: str, content: bytes) -> None:
        if name.lower().endswith(".toml"):
            self.profile, self.is_rules_file = read_rules(content), True
        elif content.startswith(_NOT_PLAIN):
            raise forms.ValidationError(_PASTE_IT)
        elif len(content) > MAX_FILE_SIZE:
            raise forms.ValidationError(_TOO_LONG)
        else:
            self._read_text(decode(content))

    def _read_text(self, text: str) -> None:
        if _RULES_FILE.search(text):
            self.profile, self.is_rules_file = read_rules(text.encode()), True
            return
        # Word ends a line with a vertical tab and a page with a form feed; DOS ends a file with ^Z.
        page = re.sub("[\v\f\x1a]", "\n", text).strip()
        if not page:
            raise forms.ValidationError("Paste your rules, or choose a file.")
        if len(page) > LONGEST:
            raise forms.ValidationError(_TOO_LONG)
        if re.search(r"[\x00-\x08\x0e-\x1f]", page):
            raise forms.ValidationError(_PASTE_IT)
        self.profile, self.is_page = rules_to_fill_in(page), True
