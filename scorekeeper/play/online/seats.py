"""Who sits where, and on which phone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.utils import timezone

from rules import play
from scorekeeper.models import OnlineTable, Player, TableSeat, TableVisit
from scorekeeper.models.tokens import new_code
from scorekeeper.play.online.loading import LoadedTable, with_seats
from scorekeeper.play.online.seat_requests import SeatRequest, seat_requests
from scorekeeper.store.changes import Refused
from scorekeeper.store.computer_names import computer_name, is_computer_name
from scorekeeper.store.names import name_key
from scorekeeper.store.online_tables import give_seat, table_change
from scorekeeper.store.table_notices import tell

_DEALT = "The cards have been dealt, so the seats stay as they are until the next game."


@contextmanager
def changing(
    table: OnlineTable, by: TableVisit | None, *, is_member: bool = False
) -> Iterator[LoadedTable]:
    """Holds an open table while a phone changes it, or raises Refused."""
    with table_change(table) as table:
        if table.closed_at:
            raise Refused("This table has closed.")
        visit = table.visits.filter(pk=by.pk).first() if by else None
        if by and not visit:
            raise Refused("This phone is no longer at the table.")
        loaded = with_seats(table, visit).seen_by(visit, is_member=is_member)
        yield loaded
        # The change may have given the computer the turn, or ended a pause.
        dealt = getattr(table, "dealt", None)
        turn = dealt.position["turn"] if dealt else None
        if turn is not None and loaded.seats[turn].played_by is None:
            table.computer_due_at = table.computer_due_at or timezone.now()


@contextmanager
def as_host(
    table: OnlineTable, by: TableVisit | None, *, before_deal: bool = False
) -> Iterator[LoadedTable]:
    """Holds an open table while its host changes it, or raises Refused."""
    with changing(table, by) as loaded:
        _check_host(loaded)
        if before_deal and loaded.deal:
            raise Refused(_DEALT)
        yield loaded


def sit_down(*, table: OnlineTable, visit: TableVisit, name: str, is_member: bool) -> None:
    """Seats a phone under a name, or raises Refused.

    It waits for a yes if the name has a seat already, or if a guest gives a family player's name.
    """
    with changing(table, visit, is_member=is_member) as loaded:
        if loaded.own_seat or loaded.visit is None:
            return
        if is_computer_name(name):
            raise Refused("That is what the computer is called. Choose another name.")
        request = SeatRequest(loaded, loaded.visit, name)
        if not request.seat:
            _check_room(loaded)
        namesake = request.seat or (None if is_member else _player_named(table, name))
        if namesake and not request.may_be_granted:
            table.visits.filter(pk=visit.pk).update(asks_as=namesake.name)
        else:
            grant(request)


def stop_asking(*, table: OnlineTable, by: TableVisit | None) -> None:
    with changing(table, by) as loaded:
        if loaded.visit:
            table.visits.filter(pk=loaded.visit.pk).update(asks_as="")


def let_in(
    *, table: OnlineTable, by: TableVisit | None, visit_id: int, name: str, is_member: bool = False
) -> None:
    """Gives a phone the name that it asked for: a new seat, or one whose phone is away."""
    with changing(table, by, is_member=is_member) as loaded:
        for request in seat_requests(loaded):
            if (request.asker.pk, request.name) == (visit_id, name):
                if not request.may_be_granted:
                    raise Refused(f"Only {request.who_decides} can let that phone in.")
                grant(request)


def turn_down(
    *, table: OnlineTable, by: TableVisit | None, visit_id: int, is_member: bool = False
) -> None:
    with changing(table, by, is_member=is_member) as loaded:
        for request in seat_requests(loaded):
            if request.asker.pk == visit_id:
                if not request.may_be_refused:
                    raise Refused(f"Only {request.who_decides} can answer that phone.")
                tell(loaded.table, f"{loaded.own_name} didn’t let a phone in as {request.name}.")
                table.visits.filter(pk=visit_id).update(asks_as="")


def add_computer(*, table: OnlineTable, by: TableVisit | None, computers: int) -> None:
    """Seats the computer once more. `computers` is how many the page had, so two taps add one."""
    with as_host(table, by, before_deal=True) as loaded:
        if computers == sum(seat.is_computer for seat in loaded.seats):
            _check_room(loaded)
            seat = TableSeat(table=loaded.table, is_computer=True)
            renumber([*loaded.seats, seat])


def move_seat(*, table: OnlineTable, by: TableVisit | None, seat_id: int, position: int) -> None:
    with as_host(table, by, before_deal=True) as loaded:
        seat = _find(loaded, seat_id)
        others = [other for other in loaded.seats if other != seat]
        renumber([*others[:position], seat, *others[position:]])


def remove(*, table: OnlineTable, by: TableVisit | None, seat_id: int) -> None:
    """Takes someone from the table, and changes its code. After the deal, the computer plays on.

    The host, who stays to watch, only gives up the seat.
    """
    with as_host(table, by) as loaded:
        seat = next((seat for seat in loaded.seats if seat.pk == seat_id), None)
        if seat is None or (seat.is_computer and loaded.deal):
            return
        if seat == loaded.own_seat:
            _give_up(loaded, seat)
            return
        if not loaded.may_remove:
            raise Refused("After the deal, only a host who is playing can remove someone.")
        if not seat.is_computer:
            loaded.table.code = new_code()
            tell(loaded.table, f"{loaded.host_name} removed {seat.name}. The table has a new code.")
        seat.claims.exclude(pk=loaded.table.host_id or 0).delete()
        seat.claims.end_claims()
        seat.removed_by = loaded.own_seat
        _vacate(loaded, seat)


def leave(*, table: OnlineTable, by: TableVisit | None) -> None:
    """Gives up this phone's seat. It stays to watch."""
    with changing(table, by) as loaded:
        if loaded.own_seat:
            _give_up(loaded, loaded.own_seat)


def stop_watching(*, table: OnlineTable, by: TableVisit | None) -> None:
    """Signs out a phone that has no seat, and isn't hosting."""
    with changing(table, by) as loaded:
        if loaded.own_seat or loaded.is_host:
            raise Refused("First give up your seat, and hand over hosting if you have it.")
        if loaded.visit:
            loaded.visit.delete()


def stand_in(*, table: OnlineTable, by: TableVisit | None, seat_id: int) -> None:
    """Lets the computer play for someone who is away, until their phone is back.

    For a connected player who has stalled the table, it plays until they take the seat back.
    """
    with as_host(table, by) as loaded:
        seat = _find(loaded, seat_id)
        if seat.is_computer or seat.stand_in or not loaded.deal:
            return
        if not seat.is_here:
            # So that its very next request counts as coming back.
            table.visits.filter(pk=seat.phone_id or 0).update(is_connected=False)
        elif seat != loaded.stalled_on:
            raise Refused(f"{seat.name} is connected, and can play.")
        seat.stand_in = True
        seat.save()
        tell(loaded.table, f"The computer is playing for {seat.name}.")


def wait_for(*, table: OnlineTable, by: TableVisit | None, seat_id: int) -> None:
    """Stops the computer from playing for someone who is still away."""
    with as_host(table, by) as loaded:
        seat = _find(loaded, seat_id)
        if seat.stand_in:
            seat.stand_in = False
            seat.save()
            tell(loaded.table, f"The table will wait for {seat.name}.")


def hand_over(*, table: OnlineTable, by: TableVisit | None, seat_id: int) -> None:
    with changing(table, by) as loaded:
        seat = _find(loaded, seat_id)
        if seat.phone_id and seat.phone_id == loaded.table.host_id:
            return
        _check_host(loaded)
        if seat.phone is None:
            raise Refused(f"{seat.name} has no phone at the table, so can’t host.")
        loaded.table.host = seat.phone
        tell(loaded.table, f"{seat.name} is now the host.")


def take_over(*, table: OnlineTable, by: TableVisit, is_member: bool) -> None:
    """Makes a player, or a member of the family, the host in place of one who has gone."""
    with changing(table, by) as loaded:
        if loaded.is_host:
            return
        if not (loaded.own_seat or is_member):
            raise Refused("Only a player, or a member of the family, can host.")
        if not loaded.host_has_gone:
            raise Refused(f"{loaded.host_name} is still hosting.")
        loaded.table.host = by
        # A member who was only looking has yet to poll, and must not seem to have gone too.
        table.visits.filter(pk=by.pk).update(is_connected=True, seen_at=timezone.now())
        tell(loaded.table, f"{loaded.own_name} is now the host.")


def grant(request: SeatRequest) -> None:
    """Seats the phone that asks, once whoever may has said yes, and tells the table who did."""
    loaded, seat = request.loaded, request.seat
    if seat is None:
        _check_room(loaded)
        seat = _add_seat(loaded, request.name)
    elif seat.is_here:
        raise Refused(f"{seat.name} is connected, so that seat can’t be moved.")
    else:
        notice = f"{loaded.own_name} moved {seat.name}’s seat to {request.phone}."
        tell(loaded.table, notice, handed_over=seat)
    give_seat(loaded.table, seat, request.asker)


def renumber(seats: Sequence[TableSeat]) -> None:
    """Saves seats in this order, before the deal, and numbers the computers among them."""
    computers = 0
    for position, seat in enumerate(seats):
        seat.position = position
        if seat.is_computer:
            computers += 1
            seat.name, seat.player = computer_name(computers), None
        seat.save()
    TableVisit.objects.filter(seat__in=[seat for seat in seats if seat.is_computer]).end_claims()


def _check_host(loaded: LoadedTable) -> None:
    if not loaded.is_host:
        raise Refused("Only the host can do that.")


def _find(loaded: LoadedTable, seat_id: int) -> TableSeat:
    for seat in loaded.seats:
        if seat.pk == seat_id:
            return seat
    raise Refused("That seat is no longer at the table.")


def _check_room(loaded: LoadedTable) -> None:
    if loaded.deal:
        raise Refused("The cards have been dealt. You can watch, and sit down for the next game.")
    if len(loaded.seats) >= play.MAX_PLAYERS:
        raise Refused(f"The table is full: {play.MAX_PLAYERS} can play.")


def _player_named(table: OnlineTable, name: str) -> Player | None:
    return table.family.players.people().filter(key=name_key(name)).first()


def _add_seat(loaded: LoadedTable, name: str) -> TableSeat:
    player = _player_named(loaded.table, name)
    name = player.name if player else name
    return loaded.table.seats.create(position=len(loaded.seats), name=name, player=player)


def _give_up(loaded: LoadedTable, seat: TableSeat) -> None:
    """Empties this phone's seat. A phone that had it earlier can still take it back."""
    tell(loaded.table, f"{seat.name} left the table.")
    seat.claims.filter(pk=seat.phone_id or 0).end_claims()
    _vacate(loaded, seat)
    if loaded.is_host and loaded.deal:
        loaded.table.host = None


def _vacate(loaded: LoadedTable, seat: TableSeat) -> None:
    if loaded.deal:
        seat.phone, seat.is_computer, seat.stand_in = None, True, False
        seat.save()
        tell(loaded.table, f"The computer is playing {seat.name}’s cards.")
    else:
        others = [other for other in loaded.seats if other != seat]
        seat.claims.end_claims()
        seat.delete()
        renumber(others)
