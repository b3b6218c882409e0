"""Setting up online tables, and playing at them."""

import datetime

from django.test import Client
from django.urls import reverse
from django.utils import timezone

import rules
from rules import play
from scorekeeper.models.tokens import new_token
from scorekeeper.play.online import actions, presence, seats
from scorekeeper.play.online.loading import load_table
from tests.tables import join

COMPUTER = None


def open_table(family, names=("Ann", "Bo", "Cy", "Di"), profile="partners"):
    """The first name hosts. COMPUTER in place of any other seats the computer."""
    profile = rules.preset(profile) if isinstance(profile, str) else profile
    table = actions.host_table(family=family, profile=profile, name=names[0], key=new_token()[:20])
    for number, name in enumerate(names[1:], start=1):
        if name is COMPUTER:
            computers = names[:number].count(COMPUTER)
            seats.add_computer(table=table, by=table.host, computers=computers)
        else:
            visit = table.visits.create(key=new_token()[:20])
            seats.sit_down(table=table, visit=visit, name=name, is_member=True)
    table.refresh_from_db()
    return table


def dealt_table(family, names=("Ann", "Bo", "Cy", "Di"), profile="partners", seed=7):
    table = open_table(family, names, profile)
    actions.deal(table=table, by=table.host, seed=seed)
    table.refresh_from_db()
    return table


def seat_token(table, position):
    return table.seats.get(position=position).phone.token


def phone_at(table, position):
    """A phone that has opened a seat's private link, and then the table."""
    phone = join(seat_token(table, position))
    # As if it had sat down on this phone.
    table.notices.order_by("pk").last().delete()
    phone.get(table.get_absolute_url())
    return phone


def arrive(table, name="", phone=None):
    """A phone that has joined by the table's code, under a name or to watch."""
    table.refresh_from_db()
    phone = phone or Client()
    phone.post("/join/", {"invitation": table.code, "name": name}, follow=True)
    return phone


def url(name, table, *seat):
    return reverse(f"online:{name}", args=[table.pk, *(each.pk for each in seat)])


def press(phone, name, table, /, *seat, **fields):
    """Presses a button, and returns the page that it leads to."""
    return phone.post(url(name, table, *seat), fields, follow=True)


def fall_silent(table, position, seconds=20):
    """As if a seat's phone last polled so long ago."""
    then = timezone.now() - datetime.timedelta(seconds=seconds)
    table.visits.filter(pk=table.seats.get(position=position).phone_id).update(seen_at=then)


def go_away(table, position):
    """As if a seat's phone had fallen silent, and the site had noticed."""
    fall_silent(table, position)
    presence.note_absences(table.visits.all())


def next_move(table):
    """The seat to move, and the form that a steady player would send for it."""
    loaded = load_table(table, None).deal
    seat = loaded.deal.turn
    move = play.suggest(loaded.deal.view(seat), "steady").move
    return seat, {"stamp": loaded.stamp, "move": str(move)}
