"""A preset with other values, for someone who wants only paper."""

import random
import string
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.apps import apps

import rules
from scorekeeper.access.overrides import apply_overrides, pack_overrides
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import text_of

CHANGE = "/rules/partners/print/change/"


def as_drawn(client, **query):
    """The editor's fields, as a browser would send them untouched."""
    values = {
        field.name: field.value()
        for field in client.get(CHANGE, query | {"all": ""}).context["form"]
    }
    return {name: v for name, v in values.items() if v is not None and v is not False}


def query_of(response):
    assert urlsplit(response.url).path == "/rules/partners/print/"
    return dict(parse_qsl(urlsplit(response.url).query))


def test_changed_values_print_with_nothing_stored(outsider):
    fields = as_drawn(outsider) | {"books.0.points": "750", "name": "Gran's way"}
    query = query_of(outsider.post(f"{CHANGE}?paper=a4", fields))
    assert "Gran's way" in text_of(outsider.get("/rules/partners/print/", query))
    sheet = fetch(outsider, "/rules/partners/score-sheet.pdf", **query)
    assert sheet.has("Clean books × 750")
    assert sheet.size == (210, 297)
    assert fetch(outsider, "/rules/partners/cheat-sheet.pdf", **query).has("750 Clean book")
    assert str(as_drawn(outsider, **query)["books.0.points"]) == "750"
    stored = [model.__name__ for model in apps.get_models() if model.objects.exists()]
    assert stored == ["Attempts"]


def test_no_change_makes_a_plain_link(outsider):
    assert query_of(outsider.post(CHANGE, as_drawn(outsider))) == {"paper": "letter"}


def test_a_wrong_value_is_kept_on_the_page(outsider):
    response = outsider.post(CHANGE, as_drawn(outsider) | {"books.0.points": "plenty"})
    assert list(response.context["form"].errors) == ["books.0.points"]
    assert 'value="plenty"' in response.content.decode()


def test_more_than_a_link_can_hold_is_said(outsider):
    letters, fields = random.Random(1), as_drawn(outsider)
    for row in range(40):
        text = "".join(letters.choices(string.ascii_letters, k=280))
        fields |= {f"written.{row}.topic": "other", f"written.{row}.text": text}
    assert "more writing than a link can hold" in text_of(outsider.post(CHANGE, fields))


@pytest.mark.parametrize("key", rules.preset_keys())
def test_a_link_can_carry_a_change_of_everything(key):
    start, other = rules.preset("partners"), rules.preset(key).changed({"name": "Ours"})
    assert apply_overrides(start, pack_overrides(start, other)) == other


@pytest.mark.parametrize("changes", ["x", "\0", "e30:abc", "é:é", "A" * 20_000])
@pytest.mark.parametrize("page", ["print/", "print/change/", "cheat-sheet.pdf"])
def test_a_broken_link_says_so(outsider, page, changes):
    response = outsider.get(f"/rules/partners/{page}", {"changes": changes})
    assert response.status_code == 400
    assert "Change the values again" in text_of(response)
