"""Sending a club's forms as a browser would."""

from django.urls import reverse

from tests.nights import loaded
from tests.scorekeeper.web.test_every_form import Forms
from tests.tables import text_of


def form_of(phone, url):
    """What the page's first form would send untouched, less its ticks for who came."""
    _, _, values, _ = Forms(phone.get(url).text).found[0]
    return {name: value for name, value in values.items() if value is not None and name != "came"}


def send(phone, url, values=None):
    return text_of(phone.post(url, values or {"sent": ""}, follow=True))


def new_night(phone, family, **values):
    url = reverse("clubs:new_night", args=[family.pk])
    return send(phone, url, form_of(phone, url) | values)


def seating(night, number):
    """Each table's sides, as sets of names."""
    tables = loaded(night, number).tables
    return {t.number: [{player.name for player in s.players} for s in t.sides] for t in tables}


def seats_match_places(night):
    for sitting in night.sittings.exclude(started_at=None):
        places = sitting.places.exclude(table=None)
        seats = ("table_number", "seats__side__position", "seats__position", "seats__player")
        drawn = places.values_list("table", "side", "position", "player")
        if sorted(drawn) != sorted(sitting.games.values_list(*seats)):
            return False
    return True
