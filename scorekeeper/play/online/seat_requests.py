"""Requests for a seat, and whose yes each needs.

A seat that is someone's moves only with a yes from another seated player. Being the host, or in
the family, is not enough. The exception is one person against computers, who has nobody to ask.
"""

from dataclasses import dataclass
from functools import cached_property

from rules.text.words import listed
from scorekeeper.models import TableSeat, TableVisit
from scorekeeper.play.online.loading import LoadedTable
from scorekeeper.store.computer_names import is_computer_name
from scorekeeper.store.online_tables import phone_in_words


@dataclass
class SeatRequest:
    # The table as the phone that may answer finds it.
    loaded: LoadedTable
    asker: TableVisit
    name: str

    @cached_property
    def seat(self) -> TableSeat | None:
        """The seat that it asks for, or None for a new one."""
        return self.loaded.seat_named(self.name)

    @property
    def phone(self) -> str:
        return phone_in_words(self.asker, self.seat)

    @property
    def is_against_computers(self) -> bool:
        """True if every other seat is the computer's own, and not one that a person has left."""
        others = [seat for seat in self.loaded.seats if seat != self.seat]
        if not all(seat.is_computer for seat in others):
            return False
        # By the names that were dealt in, which no rename changes.
        dealt_in = self.loaded.deal.game.seats if self.loaded.deal else []
        return sum(not is_computer_name(seat["name"]) for seat in dealt_in) <= 1

    @property
    def deciders(self) -> list[TableSeat]:
        """The players who may move the seat.

        Left out are a player who once used the asking phone and, if anyone else can answer, the
        host who removed the seat's player.
        """
        if self.seat is None:
            return []
        barred = (self.seat.pk, self.asker.last_seat_id)
        others = [seat for seat in self.loaded.seats if seat.phone_id and seat.pk not in barred]
        return [seat for seat in others if seat.pk != self.seat.removed_by_id] or others

    @property
    def who_decides(self) -> str:
        if self.seat is None:
            return "the host"
        if self.is_against_computers:
            return "a member of the family"
        return listed([seat.name for seat in self.deciders], "or") or "another player"

    @property
    def may_be_granted(self) -> bool:
        """True if a yes from the phone that loaded the table is enough."""
        loaded = self.loaded
        if self.seat is None:
            return loaded.is_host
        return loaded.is_member if self.is_against_computers else loaded.own_seat in self.deciders

    @property
    def may_be_refused(self) -> bool:
        return self.loaded.is_host or self.may_be_granted


def seat_requests(loaded: LoadedTable) -> list[SeatRequest]:
    return [SeatRequest(loaded, asker, asker.asks_as) for asker in loaded.requests]


def own_request(loaded: LoadedTable) -> SeatRequest | None:
    """Returns what this phone has asked for, if it is waiting for an answer."""
    visit = loaded.visit
    return SeatRequest(loaded, visit, visit.asks_as) if visit and visit.asks_as else None


def requests_to_answer(loaded: LoadedTable) -> list[SeatRequest]:
    """Lists the requests that this phone has a say in."""
    return [each for each in seat_requests(loaded) if each.may_be_refused]


def requests_for_every_seat(loaded: LoadedTable) -> list[SeatRequest]:
    """Returns a request for each seat, if every player has lost their phone and has asked.

    This phone's must be among them. Otherwise the list is empty.
    """
    own = own_request(loaded)
    wanted = [seat for seat in loaded.seats if not seat.is_computer]
    if not (own and loaded.deal) or own.is_against_computers:
        return []
    # A phone that had one seat doesn't count as asking for another.
    asked = {
        each.seat: each
        for each in [*seat_requests(loaded), own]
        if each.asker.last_seat in (None, each.seat)
    }
    if any(seat.is_here or seat not in asked for seat in wanted):
        return []
    requests = [asked[seat] for seat in wanted]
    return requests if any(each is own for each in requests) else []
