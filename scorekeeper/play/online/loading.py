"""An online table as one phone finds it."""

import copy
import datetime
import threading
from dataclasses import dataclass
from functools import cached_property

from cachetools import TTLCache, cached
from django.utils import timezone

from scorekeeper.models import OnlineTable, TableNotice, TableSeat, TableVisit
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.seating import sides_for, tables
from scorekeeper.store.computer_names import is_computer_name
from scorekeeper.store.names import name_key
from scorekeeper.store.table_notices import MAX_NOTICES

_NEWS_LIFE = datetime.timedelta(minutes=2)
# Before the deal, the host is often in another app, sending the invitation.
_WAIT_FOR_HOST = datetime.timedelta(minutes=2)
# For `shared_table`. It is brief, since a phone can go away with no change of version.
_SECONDS_SHARED, _MOST_SHARED = 1, 256


@dataclass
class TableDeal(LoadedDeal):
    """A dealt game whose seats are a table's, and so may pass between people and the computer."""

    seats: list[TableSeat]
    level: str

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def level_of(self, seat: int | None) -> str | None:
        return self.level if seat is not None and self.seats[seat].played_by is None else None


@dataclass
class LoadedTable:
    table: OnlineTable
    seats: list[TableSeat]
    # None for a member who is only looking.
    visit: TableVisit | None
    # Whether the phone has joined the table's family. Only `seen_by` sets it.
    is_member: bool = False

    def seen_by(self, visit: TableVisit | None, *, is_member: bool) -> "LoadedTable":
        """Returns this table for another phone, with all that has been read of it so far."""
        other = copy.copy(self)
        other.visit, other.is_member = visit, is_member
        return other

    @cached_property
    def deal(self) -> TableDeal | None:
        """The game, or None before the deal."""
        dealt = getattr(self.table, "dealt", None)
        return TableDeal(dealt, self.seats, self.table.level) if dealt else None

    def seat_of(self, visit: TableVisit | None) -> TableSeat | None:
        return next((seat for seat in self.seats if visit and seat.phone_id == visit.pk), None)

    def seat_named(self, name: str) -> TableSeat | None:
        return next((seat for seat in self.seats if name_key(seat.name) == name_key(name)), None)

    @property
    def own_seat(self) -> TableSeat | None:
        return self.seat_of(self.visit)

    @property
    def seat(self) -> int | None:
        """The position of this phone's seat, or None for a watcher."""
        return self.own_seat.position if self.own_seat else None

    @property
    def lost_seat(self) -> TableSeat | None:
        """The seat that has moved from this phone to another, and that it may take back."""
        claimed = self.visit.seat_id if self.visit and not self.own_seat else None
        return next((seat for seat in self.seats if seat.pk == claimed), None)

    @property
    def seats_to_ask_for(self) -> list[TableSeat]:
        """The people's seats that have no phone connected, and so could move to another."""
        return [seat for seat in self.seats if not (seat.is_here or is_computer_name(seat.name))]

    @property
    def is_host(self) -> bool:
        return self.visit is not None and self.visit.pk == self.table.host_id

    @property
    def host_name(self) -> str:
        seat = self.seat_of(self.table.host)
        return seat.name if seat else "The host"

    @property
    def own_name(self) -> str:
        """What a notice calls whoever has this phone."""
        return self.own_seat.name if self.own_seat else "A member of the family"

    @property
    def is_stalled(self) -> bool:
        """True if nobody has moved or dealt for a long while, though the game isn't paused."""
        if self.deal is None or self.table.is_paused:
            return False
        return timezone.now() - self.deal.game.updated_at >= OnlineTable.STALLED_AFTER

    @property
    def stalled_on(self) -> TableSeat | None:
        """The seat whose move a stalled table is waiting for."""
        turn = self.deal.game.position["turn"] if self.deal and self.is_stalled else None
        return None if turn is None else self.seats[turn]

    @property
    def host_has_gone(self) -> bool:
        host = self.table.host
        if host is None:
            return True
        if self.deal:
            return self.is_stalled or not host.is_here
        return timezone.now() - host.seen_at > _WAIT_FOR_HOST

    @property
    def may_deal(self) -> bool:
        """True if this phone may start the next round, or the next game."""
        if self.table.closed_at:
            return False
        return self.is_host or (self.own_seat is not None and self.host_has_gone)

    @property
    def may_invite(self) -> bool:
        return bool(self.own_seat or self.is_host or self.is_member) and not self.table.closed_at

    @property
    def may_arrange(self) -> bool:
        return self.is_host and not self.deal and not self.table.closed_at

    @property
    def may_pause(self) -> bool:
        return self.own_seat is not None or self.is_host

    @property
    def may_remove(self) -> bool:
        return self.is_host and (self.own_seat is not None or self.deal is None)

    @property
    def side_sizes(self) -> list[int]:
        """The sizes of side that these seats divide into."""
        return [size for players, size in tables() if players == len(self.seats)] or [1]

    @property
    def side_size(self) -> int:
        wanted = self.table.side_size or self.table.profile.table.side_size
        return min(self.side_sizes, key=lambda size: abs(size - wanted))

    @property
    def sides(self) -> list[list[int]]:
        return sides_for(len(self.seats), self.side_size)

    @cached_property
    def requests(self) -> list[TableVisit]:
        """The phones that wait to be given a seat."""
        return list(TableVisit.objects.filter(table=self.table).exclude(asks_as="").order_by("pk"))

    @cached_property
    def news(self) -> list[TableNotice]:
        """What everyone has just been told, the latest last."""
        since = timezone.now() - _NEWS_LIFE
        notices = TableNotice.objects.filter(table=self.table, created_at__gt=since)
        return list(notices.order_by("-pk")[:MAX_NOTICES])[::-1]

    @cached_property
    def handovers(self) -> list[TableNotice]:
        """Who has been given which seat since the last game, the latest last."""
        return list(self.table.notices.exclude(seat=None).order_by("pk"))

    @property
    def lost_seat_news(self) -> str:
        """The latest word on who has the seat that this phone has lost."""
        lost = self.lost_seat
        told = (n.text for n in reversed(self.handovers) if lost and n.seat_id == lost.pk)
        return next(told, f"{lost}’s seat has moved to another phone.")


def load_table(table: OnlineTable, visit: TableVisit | None) -> LoadedTable:
    """Reads a table afresh."""
    fresh = OnlineTable.objects.select_related("dealt").get(pk=table.pk)
    fresh.family = table.family
    loaded = with_seats(fresh, visit)
    # The host nearly always has a seat, and so needs no query.
    for seat in loaded.seats:
        if seat.phone and seat.phone_id == fresh.host_id:
            fresh.host = seat.phone
    return loaded


@cached(
    TTLCache(_MOST_SHARED, _SECONDS_SHARED),
    key=lambda table: (table.uid, table.version),
    condition=threading.Condition(),
)
def shared_table(table: OnlineTable) -> LoadedTable:
    """Reads a table once for all the phones that a change wakes. They must not alter it."""
    loaded = load_table(table, None)
    _ = loaded.requests, loaded.news, loaded.deal and loaded.deal.face_up
    return loaded


def with_seats(table: OnlineTable, visit: TableVisit | None) -> LoadedTable:
    """Loads the rest of a table that has just been read, such as one that is being changed."""
    seats = TableSeat.objects.filter(table=table).select_related("phone")
    return LoadedTable(table, list(seats), visit)
