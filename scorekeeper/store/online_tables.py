"""Changing an online table, and moving a seat from one phone to another."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import OnlineTable, TableSeat, TableVisit
from scorekeeper.store.changes import Refused, share_family


@contextmanager
def table_change(table: OnlineTable) -> Iterator[OnlineTable]:
    """Reads a table afresh and holds it. At the end it is saved, and its phones redraw.

    The lock comes after the family's, and before that of the table's game.
    """
    with transaction.atomic():
        share_family(table.family)
        fresh = OnlineTable.objects.select_for_update(no_key=True).get(pk=table.pk)
        fresh.family = table.family
        yield fresh
        fresh.version += 1
        fresh.updated_at = timezone.now()
        fresh.save()


def tell(table: OnlineTable, text: str) -> None:
    """Tells everyone at a table that is being changed."""
    table.notices.create(text=text)


def end_stand_in(table: OnlineTable, seat: TableSeat) -> None:
    """Gives a seat back to its player, if the computer is standing in."""
    if seat.stand_in:
        seat.stand_in = False
        seat.save()
        tell(table, f"{seat.name} is back.")


def claim_seat(*, table: OnlineTable, visit: TableVisit) -> None:
    """Moves a seat to a phone that has a claim to it, or raises Refused.

    Any later claim ends, so a phone that the host gave the seat to can't take it again.
    """
    with table_change(table) as table:
        claim = table.visits.filter(pk=visit.pk).select_related("seat").first()
        if claim is None or claim.seat is None:
            raise Refused("This phone has no seat to take back. Ask the host for one.")
        seat = claim.seat
        if seat.phone_id == claim.pk:
            end_stand_in(table, seat)
            return
        if seat.claims.filter(claimed_at__gt=claim.claimed_at).end_claims() or seat.is_computer:
            tell(table, f"{seat.name} took the seat back.")
        if seat.phone_id and seat.phone_id == table.host_id:
            table.host = claim
        seat.phone, seat.is_computer, seat.stand_in = claim, False, False
        seat.save()
