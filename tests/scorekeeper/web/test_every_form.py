"""Every form that any page shows, fed wrong, huge and empty values, never answers with a 500."""

import copy
from html.parser import HTMLParser
from urllib.parse import urljoin

import pytest
from django.db import transaction
from django.test import Client

from tests.routes import ROUTES, furnish

BAD_VALUES = ("", "abc<b>'\"", "-1", "9" * 30, "1e999", "é" * 20_000, "a\0b", "²", "0001-01-01")
# A longer form has a fifth of its fields spoiled at a time.
MAX_FIELDS_ONE_BY_ONE = 40
QUERY_KEYS = ("page", "version", "round", "side", "year", "to")
# A view that is mounted under each set of rules is tried once, under a game.
PAGES = {
    r.name: r
    for r in ROUTES
    if not {"token", "changes"} & {*r.parameters} and not r.pattern.endswith(".pdf")
}.values()
FEATURES = sorted({route.feature for route in PAGES})


class Forms(HTMLParser):
    """Each form's method, action, starting values and named buttons."""

    def __init__(self, page):
        super().__init__()
        self.found, self.select = [], None
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "form":
            self.found.append((given.get("method", "get"), given.get("action") or "", {}, []))
        elif not self.found:
            return
        _, _, values, buttons = self.found[-1]
        if tag == "button" and (name or "formaction" in given):
            buttons.append((given.get("formaction"), {name: value} if name else {}))
        elif (
            tag == "option" and self.select and (values[self.select] is None or "selected" in given)
        ):
            values[self.select] = value
        elif tag in ("input", "textarea", "select") and name:
            self.select = name if tag == "select" else None
            unticked = given.get("type") in ("radio", "checkbox") and "checked" not in given
            values.setdefault(name, None)
            if not unticked and tag != "select":
                values[name] = value


def bad_versions(values, buttons):
    usual = {name: value for name, value in values.items() if value is not None}
    names = [name for name in values if name != "csrfmiddlewaretoken"]
    names += sorted({name for _, pressed in buttons for name in pressed})
    yield None, {}
    for action, pressed in [(None, {}), *buttons[:4]]:
        yield action, usual | pressed
        for bad in BAD_VALUES:
            yield action, dict.fromkeys(values, bad) | pressed
    lots = len(names) if len(names) <= MAX_FIELDS_ONE_BY_ONE else 5
    for start in range(lots):
        for bad in BAD_VALUES:
            yield None, usual | dict.fromkeys(names[start::lots], bad)


def send(member, method, url, values):
    """Makes one request, which is then undone. Returns the reply's content."""
    phone = Client()
    phone.cookies = copy.deepcopy(member.cookies)
    with transaction.atomic():
        response = getattr(phone, method)(url, values)
        content = response.getvalue()
        transaction.set_rollback(True)
    assert response.status_code < 500, url
    leads_on = response.has_header("Location")
    assert response.status_code in (204, 205, 405) or leads_on or content, url
    return content


@pytest.mark.parametrize("feature", FEATURES)
def test_bad_values_get_an_answer(feature, family, member, settings, pdfs_as_html):
    settings.MANY_FAMILIES = True
    ids = furnish(family).ids
    for url in (route.url(ids) for route in PAGES if route.feature == feature):
        page = send(member, "get", url, {}).decode(errors="replace")
        for bad in BAD_VALUES:
            send(member, "get", url, dict.fromkeys(QUERY_KEYS, bad))
        tried = set()
        for method, action, values, buttons in Forms(page).found:
            # A form whose method is "dialog" sends nothing.
            if method != "dialog" and (shape := (method, action, *values)) not in tried:
                tried.add(shape)
                for other_action, sent in bad_versions(values, buttons):
                    send(member, method, urljoin(url, other_action or action), sent)
