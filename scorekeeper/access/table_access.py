"""Lets a phone into an online table, and checks who is asking for its pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone

from scorekeeper.access import credentials
from scorekeeper.access.cookies import key_from
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, View
from scorekeeper.models import OnlineTable, TableVisit
from scorekeeper.models.tokens import new_token
from scorekeeper.store.changes import Refused
from scorekeeper.store.online_tables import (
    claim_seat,
    give_seat,
    phone_in_words,
    table_change,
)
from scorekeeper.store.table_notices import tell

MAX_WATCHERS = 40


def table_view(*, polled: bool = False) -> Callable[[View], View]:
    """Opens a view to the phones at a table, and to its family's. The route has `table_id`.

    It sets `request.visit`. A view that is polled renews no credential.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def gate(request: Request, table_id: int, **kwargs: Any) -> HttpResponseBase:
            visit = _visit(request, table_id)
            tables = OnlineTable.objects.select_related("family")
            table = visit.table if visit else get_object_or_404(tables, pk=table_id)
            is_member = credentials.is_member(request, table.family)
            if not (visit or is_member) or table.family.deleted_at:
                raise Http404
            if visit and not polled:
                credentials.renew_visit(request, visit.key)
            request.visit, request.role = visit, Role.MEMBER if is_member else Role.WATCHER
            return view(request, table, **kwargs)

        return gate

    return decorate


def admit_to_table(request: HttpRequest, table: OnlineTable) -> None:
    """Lets the phone in to watch."""
    if _visit(request, table.pk):
        return
    with table_change(table) as table:
        # Unlike a guest's, this key is random: it may come to open a hand, which the code doesn't.
        visit = _new_visit(request, table, key_from(new_token()))
    credentials.add_visit_key(request, visit.key)


def admit_to_seat(request: HttpRequest, claim: TableVisit) -> None:
    """Gives the phone the seat that a private link is for, or raises Refused. A link works once."""
    visit = _visit(request, claim.table_id)
    if visit and visit.seat_id == claim.seat_id:
        # Its own claim is what counts. With a used link, the table still offers it the seat.
        if claim.has_seat:
            claim_seat(table=claim.table, visit=visit)
        return
    # The same browser gets the same key, so it can open the link again if the reply was lost.
    key = key_from(credentials.browser_of(request), claim.token)
    with table_change(claim.table) as table:
        if not table.visits.filter(key=key).exists():
            _move_by_link(request, table, claim.token, key)
    credentials.add_visit_key(request, key)


def is_seated(request: HttpRequest, table: OnlineTable) -> bool:
    """True if this phone has a seat at the table, or may take one back."""
    visit = _visit(request, table.pk)
    return visit is not None and visit.seat_id is not None


def visited_tables(request: HttpRequest) -> QuerySet[OnlineTable]:
    """Lists the saved tables that this phone is at."""
    here = credentials.table_visits(request).values("table")
    return OnlineTable.objects.saved().filter(pk__in=here)


def table_in_play(request: HttpRequest) -> OnlineTable | None:
    """Returns the table that this phone has a seat at, and was at a moment ago."""
    if not credentials.visit_keys(request):
        return None
    lately = timezone.now() - TableVisit.AWAY_AFTER
    seated = credentials.table_visits(request).filter(seat__phone=F("pk"), seen_at__gt=lately)
    playing = seated.filter(table__closed_at=None).exclude(table__dealt__is_over=True)
    visit = playing.select_related("table").order_by("seen_at").last()
    return visit.table if visit else None


def _visit(request: HttpRequest, table_id: int) -> TableVisit | None:
    """Finds this phone's admission. Of several, the latest with a claim to a seat holds."""
    held = TableVisit.objects.filter(table__pk=table_id, key__in=credentials.visit_keys(request))
    visits = held.select_related("table__family")
    return max(visits, key=lambda visit: (visit.seat_id is not None, visit.pk), default=None)


def _move_by_link(request: HttpRequest, table: OnlineTable, token: str, key: str) -> None:
    """Moves a seat to a new visit, which takes the place of any that this phone had."""
    seat, earlier = table.seats.filter(phone__token=token).first(), _visit(request, table.pk)
    if seat is None:
        raise Refused("That private link no longer opens a seat. Each works only once.")
    if earlier and earlier.has_seat:
        raise Refused(f"This phone has {earlier.seat}’s seat. Open that link on another device.")
    visit = _new_visit(request, table, key)
    phone = phone_in_words(earlier or visit, seat)
    tell(table, f"{seat}’s private link moved the seat to {phone}.", handed_over=seat)
    give_seat(table, seat, visit)
    if earlier:
        if table.host_id == earlier.pk:
            table.host = visit
        earlier.delete()


def _new_visit(request: HttpRequest, table: OnlineTable, key: str) -> TableVisit:
    """Adds a watcher. Past a limit, the one who was seen longest ago goes."""
    watchers = table.visits.filter(seat=None).exclude(pk=table.host_id or 0)
    extra = watchers.order_by("-seen_at").values_list("pk", flat=True)[MAX_WATCHERS - 1 :]
    watchers.filter(pk__in=list(extra)).delete()
    return table.visits.create(key=key, device=credentials.device_of(request))
