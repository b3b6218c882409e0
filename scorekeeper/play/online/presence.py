"""Who is connected. Phones poll every second, and only a few of those polls write."""

import datetime

from django.db.models import F
from django.utils import timezone

from scorekeeper.models import OnlineTable, TableVisit
from scorekeeper.store.online_tables import end_stand_in, table_change

_NOTE_EVERY = datetime.timedelta(seconds=6)


def note_presence(*, table: OnlineTable, visit: TableVisit) -> bool:
    """Notes that a phone is here, and that any silent ones are not. True if that is news."""
    now = timezone.now()
    if visit.is_here and now - visit.seen_at < _NOTE_EVERY:
        return False
    connected = table.visits.filter(is_connected=True)
    arrived = not (visit.is_here and connected.filter(pk=visit.pk).update(seen_at=now))
    if arrived:
        _arrive(table, visit)
    silent = connected.filter(seen_at__lte=now - TableVisit.AWAY_AFTER)
    if left := silent.exists() and silent.update(is_connected=False):
        _redraw(table)
    return arrived or bool(left) or _note_stall(table)


def note_leaving(*, table: OnlineTable, visit: TableVisit) -> None:
    if table.visits.filter(pk=visit.pk, is_connected=True).update(is_connected=False):
        _redraw(table)


def _arrive(table: OnlineTable, visit: TableVisit) -> None:
    with table_change(table) as table:
        visit.is_connected, visit.seen_at = True, timezone.now()
        table.visits.filter(pk=visit.pk).update(is_connected=True, seen_at=visit.seen_at)
        for seat in table.seats.filter(phone=visit, stand_in=True):
            end_stand_in(table, seat)


def _note_stall(table: OnlineTable) -> bool:
    """Redraws a table that has stalled, whose pages then offer ways on. True if it did."""
    now = timezone.now()
    if table.is_paused or table.closed_at or now - table.updated_at < OnlineTable.STALLED_AFTER:
        return False
    same = OnlineTable.objects.filter(pk=table.pk, version=table.version, dealt__is_over=False)
    return bool(same.update(version=F("version") + 1, updated_at=now))


def _redraw(table: OnlineTable) -> None:
    OnlineTable.objects.filter(pk=table.pk).update(version=F("version") + 1)
