"""Using the editor as a browser would: reading its page, and sending back what is on it."""

from html.parser import HTMLParser

from django.http import QueryDict
from django.template.loader import render_to_string

from scorekeeper.house_rules.forms import RulesForm


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.select, self.textarea = {}, None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "input" and name:
            toggle = attrs.get("type") in ("checkbox", "radio")
            if not toggle or "checked" in attrs:
                self.values.setdefault(name, []).append(attrs.get("value", "on" * toggle))
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attrs or self.select not in self.values):
            self.values[self.select] = [attrs["value"]]
        elif tag == "textarea":
            self.textarea = name

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea] = ["\r\n".join(data.removeprefix("\n").splitlines())]
            self.textarea = None


def fields_of(page, changes=None):
    """What a page's form would send, after `changes`. None unticks a box."""
    parser = _Fields()
    parser.feed(page if isinstance(page, str) else page.content.decode())
    return {k: v for k, v in (parser.values | (changes or {})).items() if v is not None}


def drawn(form):
    return render_to_string("house_rules/_editor.html", {"form": form})


def send(form, changes=None):
    """The form that comes of changing some fields on `form`'s page and sending it."""
    data = QueryDict(mutable=True)
    for name, value in fields_of(drawn(form), changes).items():
        data.setlist(name, value if isinstance(value, list) else [str(value)])
    return RulesForm(data, form.start)
