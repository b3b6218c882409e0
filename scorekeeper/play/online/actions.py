"""A table's life: hosting it, dealing, pausing and closing it."""

import uuid

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

import rules
from rules import play
from scorekeeper.models import DealtGame, Family, OnlineTable, TableVisit
from scorekeeper.models.tokens import new_code
from scorekeeper.play import steps
from scorekeeper.play.forms import USUAL_LEVEL
from scorekeeper.play.online import scores, seats
from scorekeeper.play.online.seat_requests import requests_for_every_seat
from scorekeeper.store.changes import Refused, lock_family, share_family
from scorekeeper.store.online_tables import idle_tables
from scorekeeper.store.rule_copies import copy_of, delete_unused_copies
from scorekeeper.store.table_notices import tell


@transaction.atomic
def host_table(
    *, family: Family, profile: rules.Profile, name: str, key: str, uid: uuid.UUID | None = None
) -> OnlineTable:
    """Opens a table, or returns the one that `uid` has opened.

    The phone whose credential is `key` hosts it, and sits first under `name`.
    """
    share_family(family)
    defaults = {"rules": copy_of(profile), "level": USUAL_LEVEL}
    # The stored uid is unique across the site, and another family may have sent the same one.
    own_uid = uuid.uuid5(uid or uuid.uuid4(), str(family.pk))
    table, created = family.online_tables.get_or_create(uid=own_uid, defaults=defaults)
    if created:
        table.host = table.visits.create(key=key)
        table.save()
        seats.sit_down(table=table, visit=table.host, name=name, is_member=True)
    return table


def change_settings(
    *, table: OnlineTable, by: TableVisit | None, profile: rules.Profile, level: str
) -> None:
    with seats.as_host(table, by, before_deal=True) as loaded:
        old = loaded.table.rules_id
        loaded.table.rules, loaded.table.level = copy_of(profile), level
        loaded.table.save()
        delete_unused_copies([old])


def choose_sides(*, table: OnlineTable, by: TableVisit | None, side_size: int) -> None:
    with seats.as_host(table, by, before_deal=True) as loaded:
        if side_size not in loaded.side_sizes:
            raise Refused("The seats don’t divide into sides of that size.")
        loaded.table.side_size = side_size


def set_video_link(*, table: OnlineTable, by: TableVisit | None, link: str) -> None:
    with seats.as_host(table, by) as loaded:
        loaded.table.video_link = link


def change_code(*, table: OnlineTable, by: TableVisit | None) -> None:
    """Replaces the code, and signs out the phones that only watch."""
    with seats.as_host(table, by) as loaded:
        loaded.table.code = new_code()
        table.visits.filter(seat=None).exclude(pk=loaded.table.host_id or 0).delete()


def deal(*, table: OnlineTable, by: TableVisit | None, seed: int | None = None) -> None:
    """Deals the first round, and starts the game that its scores go to. Raises Refused."""
    with seats.as_host(table, by) as loaded:
        if loaded.deal:
            return
        table, profile = loaded.table, loaded.table.profile
        for asker in loaded.requests:
            if not loaded.seat_named(asker.asks_as):
                raise Refused(f"First answer {asker.asks_as}, who can’t sit down after the deal.")
        if len(loaded.seats) < play.MIN_PLAYERS:
            raise Refused("It takes two. Wait for someone to join, or add the computer.")
        if why := play.refusal(profile, len(loaded.seats)):
            raise Refused(why)
        table.game = scores.start(loaded)
        # A phone that had a seat only before the deal has no right to the cards.
        table.visits.exclude(pk__in=[seat.phone_id or 0 for seat in loaded.seats]).end_claims()
        DealtGame.objects.create(
            table=table,
            rules_id=table.rules_id,
            seats=[{"name": seat.name} for seat in loaded.seats],
            position=steps.stored_position(play.deal(profile, loaded.sides, seed=seed)),
            rules_page=reverse("reference:rules", kwargs={"game_id": table.game.pk}),
        )


@transaction.atomic
def reseat_everyone(*, table: OnlineTable, by: TableVisit | None, is_member: bool) -> None:
    """Gives every seat to the phone that asks for it, when no player is left to say yes.

    The round under way is dealt afresh, so nobody gets a hand that was dealt to someone else.
    """
    with seats.changing(table, by) as loaded:
        if loaded.own_seat:
            return
        requests = requests_for_every_seat(loaded)
        if not (requests and loaded.deal and is_member):
            raise Refused("That needs every player to have asked, and a member of the family.")
        lately = timezone.now() - OnlineTable.STALLED_AFTER
        for seat in loaded.seats:
            if seat.phone and seat.phone.seen_at > lately:
                raise Refused(f"{seat}’s phone was here a moment ago. Try again in five minutes.")
        for request in requests:
            seats.grant(request)
        if step := steps.same_round_again(loaded.deal):
            step.store()
            tell(loaded.table, "No player was left to say yes, so the round was dealt again.")
            loaded.table.computer_due_at = timezone.now()


def set_paused(*, table: OnlineTable, by: TableVisit | None, paused: bool) -> None:
    with seats.changing(table, by) as loaded:
        if not loaded.may_pause:
            raise Refused("Only a player can pause the game, or carry on.")
        if loaded.deal and loaded.table.is_paused != paused:
            loaded.table.is_paused = paused
            # A pause doesn't count towards a stall.
            DealtGame.objects.filter(table=table).update(updated_at=timezone.now())
            name = loaded.own_seat.name if loaded.own_seat else loaded.host_name
            tell(loaded.table, f"{name} {'paused' if paused else 'resumed'} the game.")


def close(*, table: OnlineTable, by: TableVisit | None) -> None:
    """Closes a table for good. Its game ends with the rounds that were played out."""
    with seats.as_host(table, by) as loaded:
        loaded.table.closed_at, loaded.table.is_paused = timezone.now(), False
        # At once, since its game can't be ended while the table is open.
        loaded.table.save()
        table.visits.update(asks_as="")
        tell(loaded.table, f"{loaded.host_name} closed the table.")
        if loaded.deal and not loaded.deal.game.is_over:
            scores.end_early(loaded.table)


@transaction.atomic
def erase_idle_table(*, table: OnlineTable) -> None:
    """Erases a table, if it is still idle. Its scores stay in the history."""
    lock_family(table.family)
    idle_tables().filter(pk=table.pk).delete()
    delete_unused_copies([table.rules_id])
