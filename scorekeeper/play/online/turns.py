"""Moves at an online table. Each is worked out first, so the table is locked only to store it."""

import datetime
from contextlib import suppress

from django.utils import timezone

from rules import play
from scorekeeper.models import DealtGame, OnlineTable, TableVisit
from scorekeeper.play import steps
from scorekeeper.play.online import scores, seats
from scorekeeper.play.online.loading import LoadedTable, load_table, with_seats
from scorekeeper.play.online.presence import note_presence
from scorekeeper.store.changes import Refused
from scorekeeper.store.online_tables import table_change

# The least time between the computer's moves, so that people can follow them.
COMPUTER_PAUSE = datetime.timedelta(milliseconds=900)
# A move this late means that no phone is following, so the computer plays all its turns at once.
_OVERDUE = datetime.timedelta(seconds=4)


class _Overtaken(Exception):
    """Another request changed the table while a step was being worked out."""


def keep_up(*, table: OnlineTable, visit: TableVisit | None) -> OnlineTable:
    """Notes who is here, and moves for the computer if that is due and `serve` has yet to.

    Returns the table as it then stands. With nothing to do, it makes no query.
    """
    changed = visit is not None and note_presence(table=table, visit=visit)
    if table.computer_due_at and table.computer_due_at <= timezone.now():
        play_computer(load_table(table, None))
        changed = True
    if changed:
        table.refresh_from_db()
    return table


def make_move(*, loaded: LoadedTable, stamp: str, move: str) -> None:
    """Makes this phone's move, or raises IllegalMove. One that is sent again is made once."""
    deal, seat = loaded.deal, loaded.seat
    if deal is None or seat is None:
        raise play.IllegalMove("This phone has no cards at this table.")
    with suppress(_Overtaken):
        if stamp == deal.stamp:
            if why := why_stopped(loaded.table):
                raise play.IllegalMove(why)
            _store(loaded, steps.own_move(deal, seat, move))
            return
    if not deal.was_made(seat, stamp, move):
        raise play.IllegalMove(steps.MOVED_ON)


def deal_next_round(*, loaded: LoadedTable, stamp: str) -> None:
    """Deals the next round, unless that has been done. Raises Refused."""
    if loaded.deal is None or stamp != loaded.deal.stamp:
        return
    _check_dealer(loaded)
    if step := steps.next_round(loaded.deal):
        with suppress(_Overtaken):
            _store(loaded, step)


def play_again(*, loaded: LoadedTable, stamp: str) -> None:
    """Takes a table whose game is over back to before the deal, where seats can change."""
    if loaded.deal is None or stamp != loaded.deal.stamp or not loaded.deal.game.is_over:
        return
    _check_dealer(loaded)
    with table_change(loaded.table) as table:
        if DealtGame.objects.filter(pk=loaded.deal.game.pk).delete()[0]:
            if table.game_id:
                table.past_games.add(table.game_id)
            table.notices.exclude(seat=None).delete()
            table.game, table.host, table.is_paused = None, loaded.visit, False
            table.seats.update(stand_in=False, removed_by=None)
            seats.renumber(with_seats(table, None).seats)


def why_stopped(table: OnlineTable) -> str:
    if table.closed_at:
        return "This table has closed."
    return "The game is paused." if table.is_paused else ""


def _check_dealer(loaded: LoadedTable) -> None:
    if why := why_stopped(loaded.table):
        raise Refused(why)
    if not loaded.may_deal:
        raise Refused(f"{loaded.host_name} deals.")


def play_computer(loaded: LoadedTable) -> None:
    """Makes the computer's next move, if it is due."""
    table = loaded.table
    if not table.computer_due_at or table.computer_due_at > timezone.now():
        return
    deal = None if why_stopped(table) else loaded.deal
    is_overdue = timezone.now() - table.computer_due_at > _OVERDUE
    if deal and (step := steps.computer_moves(deal, all_turns=is_overdue)):
        with suppress(_Overtaken):
            _store(loaded, step, by_computer=True)
    else:
        OnlineTable.objects.filter(pk=table.pk, version=table.version).update(computer_due_at=None)


def _store(loaded: LoadedTable, step: steps.Step, *, by_computer: bool = False) -> None:
    with table_change(loaded.table) as table:
        now = list(table.seats.all())
        movers = {row.seat for row in step.rows if row.seat is not None}
        if why_stopped(table) or len(now) != len(loaded.seats):
            raise _Overtaken
        if any(now[seat].played_by != loaded.seats[seat].played_by for seat in movers):
            raise _Overtaken
        if not step.store():
            raise _Overtaken
        turn = step.deal.turn
        is_computers_turn = turn is not None and now[turn].played_by is None
        table.computer_due_at = timezone.now() + COMPUTER_PAUSE if is_computers_turn else None
        if turn is None:
            scores.write_round(table, step.deal)
            if step.loaded.is_at_limit:
                scores.end_early(table)
        if by_computer:
            scores.note_computer(table)
