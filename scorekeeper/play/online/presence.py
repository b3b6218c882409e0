"""Who is connected. A phone is heard from every few seconds, and only some of those times write."""

import datetime

from django.db.models import F, QuerySet
from django.utils import timezone

from scorekeeper.models import OnlineTable, TableVisit
from scorekeeper.store.online_tables import end_stand_in, table_change

_NOTE_EVERY = datetime.timedelta(seconds=4)
# `serve` calls `note_those_heard` in the background. No other server does, so a phone's own
# request writes `seen_at` once that is this old.
_NOTE_AT_ONCE_AFTER = datetime.timedelta(seconds=7)
_to_note: set[int] = set()


def note_presence(*, table: OnlineTable, visit: TableVisit) -> bool:
    """Notes that a phone is here, and that any silent ones are not. True if that is news."""
    now = timezone.now()
    if visit.is_here and now - visit.seen_at < _NOTE_EVERY:
        return False
    if visit.is_here and now - visit.seen_at < _NOTE_AT_ONCE_AFTER:
        _to_note.add(visit.pk)
        return _note_stall(table)
    _to_note.discard(visit.pk)
    connected = table.visits.filter(is_connected=True)
    arrived = not (visit.is_here and connected.filter(pk=visit.pk).update(seen_at=now))
    if arrived:
        _arrive(table, visit)
    left = note_absences(table.visits.all())
    return arrived or left or _note_stall(table)


def note_those_heard() -> None:
    """Notes that the phones which this process has just heard from are still here."""
    heard, now = _to_note.copy(), timezone.now()
    _to_note.difference_update(heard)
    if heard:
        here = TableVisit.objects.filter(is_connected=True, seen_at__gt=now - TableVisit.AWAY_AFTER)
        here.filter(pk__in=heard).update(seen_at=now)


def note_absences(visits: QuerySet[TableVisit]) -> bool:
    """Tells their tables that the silent ones among these phones are away. True if any were."""
    silent = visits.filter(is_connected=True, seen_at__lte=timezone.now() - TableVisit.AWAY_AFTER)
    tables = set(silent.values_list("table", flat=True))
    for table_id in tables:
        if silent.filter(table=table_id).update(is_connected=False):
            OnlineTable.objects.filter(pk=table_id).update(version=F("version") + 1)
    return bool(tables)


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
