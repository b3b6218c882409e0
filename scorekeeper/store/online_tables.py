"""Changing an online table, and moving a seat from one phone to another."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from scorekeeper.models import Game, OnlineTable, TableSeat, TableVisit
from scorekeeper.models.tokens import new_token
from scorekeeper.store.changes import Refused, share_family
from scorekeeper.store.table_notices import tell

NO_SEAT_TO_TAKE_BACK = "This phone has no seat to take back. Ask the others for one."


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


def end_stand_in(table: OnlineTable, seat: TableSeat) -> None:
    """Gives a seat back to its player, if the computer is standing in."""
    if seat.stand_in:
        seat.stand_in = False
        seat.save()
        tell(table, f"{seat.name} is back.")


def phone_in_words(visit: TableVisit, seat: TableSeat | None) -> str:
    """Says what the table knows of a phone that wants a seat, such as whose seat it had."""
    if visit.last_seat:
        return (
            "a phone that had it before"
            if visit.last_seat == seat
            else f"a phone that had {visit.last_seat}’s seat"
        )
    return f"another phone ({visit.device})" if visit.device else "another phone"


def give_seat(table: OnlineTable, seat: TableSeat, visit: TableVisit) -> None:
    """Moves a seat to a phone with no claim to it, at a table that is being changed.

    The seat's first phone, and the one that had it until now, can still take it back.
    """
    earlier = list(seat.claims.order_by("claimed_at", "pk").values_list("pk", flat=True))
    seat.claims.filter(pk__in=earlier[1:-1]).end_claims()
    table.visits.filter(pk=visit.pk).update(seat=seat, last_seat=seat, claimed_at=timezone.now())
    _move(table, seat, visit)


def claim_seat(*, table: OnlineTable, visit: TableVisit) -> None:
    """Moves a seat back to a phone that has a claim to it, or raises Refused.

    Any later claim ends, so the phone that loses the seat can't take it again.
    """
    with table_change(table) as table:
        claim = table.visits.filter(pk=visit.pk).select_related("seat").first()
        if claim is None or claim.seat is None:
            raise Refused(NO_SEAT_TO_TAKE_BACK)
        seat = claim.seat
        if claim.has_seat:
            end_stand_in(table, seat)
            return
        seat.claims.filter(claimed_at__gte=claim.claimed_at).exclude(pk=claim.pk).end_claims()
        tell(table, f"{seat.name} took the seat back.", handed_over=seat)
        _move(table, seat, claim)


def _move(table: OnlineTable, seat: TableSeat, visit: TableVisit) -> None:
    """Makes a phone the seat's own, with a new private link. Hosting moves with the seat."""
    table.visits.filter(pk=visit.pk).update(token=new_token(), asks_as="")
    if seat.phone_id and seat.phone_id == table.host_id:
        table.host = visit
    seat.phone, seat.is_computer, seat.stand_in, seat.removed_by = visit, False, False, None
    seat.save()


def check_not_being_dealt(game: Game) -> None:
    """Raises Refused while an online table depends on the game's sides, rules and end."""
    if game.is_being_dealt:
        raise Refused("This game is still being played online. Finish it, or close its table.")


def idle_tables() -> QuerySet[OnlineTable]:
    """Returns the tables that have long had no game under way."""
    no_game = Q(dealt=None) | Q(dealt__is_over=True) | Q(closed_at__isnull=False)
    long_ago = timezone.now() - OnlineTable.IDLE_LIFE
    return OnlineTable.objects.filter(no_game, updated_at__lt=long_ago)
