"""What an online table adds to the screen: who is here, its news, and the ways on."""

from dataclasses import replace
from typing import Any

from django.urls import reverse

from scorekeeper.models import OnlineTable, TableSeat
from scorekeeper.play import table_page
from scorekeeper.play.buttons import Bar, Button, deal_button
from scorekeeper.play.online.loading import LoadedTable, TableDeal
from scorekeeper.play.online.seat_requests import SeatRequest, own_request, requests_to_answer
from scorekeeper.play.online.turns import why_stopped
from scorekeeper.play.screen import Screen
from scorekeeper.play.shown_sides import Presence
from scorekeeper.store.computer_names import is_computer_name


def screen_at(loaded: LoadedTable, deal: TableDeal) -> Screen:
    people = [seat for seat in loaded.seats if not is_computer_name(seat.name)]
    return replace(
        table_page.screen_of(deal, loaded.seat),
        presence={seat.position: _presence(seat) for seat in people},
        stopped=why_stopped(loaded.table),
    )


def of_the_table(screen: Screen, loaded: LoadedTable, deal: TableDeal) -> dict[str, Any]:
    table, shown = loaded.table, table_page.of_the_game(screen, deal)
    is_idle = bool(screen.stopped) or deal.game.is_over
    return shown | {
        "version": table.version,
        "title": _title(screen, table, shown["heading"]),
        "news": [{"number": notice.pk, "text": notice.text} for notice in loaded.news],
        "about_seat": _about_seat(loaded, deal),
        "video": table.video_link,
        "is_idle": is_idle,
        "may_pause": loaded.may_pause and not is_idle,
    }


def bar_at(screen: Screen, loaded: LoadedTable) -> Bar | None:
    """Returns what a phone is offered while the move is not its own."""
    table, turn = loaded.table, screen.table.turn
    if screen.has_turn:
        return None
    if table.is_paused and not table.closed_at and loaded.may_pause:
        return Bar(text=screen.status, main=Button(label="Resume", posts=_url("resume", table)))
    if screen.stopped:
        return Bar(text=screen.status)
    if turn is None:
        return _after_round(loaded, screen.table.round_number)
    awaited = loaded.seats[turn] if screen.presence.get(turn) == "away" else loaded.stalled_on
    ways_on = []
    if awaited and loaded.is_host:
        posts = _url("stand_in", table, awaited.pk)
        ways_on = [Button(label="Let the computer play", posts=posts)]
    elif awaited and screen.own and loaded.host_has_gone:
        ways_on = [Button(label="Be the host", posts=_url("take_over", table))]
    return Bar(text=screen.status, others=ways_on)


def request_to_answer(loaded: LoadedTable) -> SeatRequest | None:
    return next((each for each in requests_to_answer(loaded) if each.asker != loaded.visit), None)


def _after_round(loaded: LoadedTable, round_number: int) -> Bar:
    is_over = loaded.deal is not None and loaded.deal.game.is_over
    if loaded.may_deal:
        return Bar(main=deal_button(round_number, is_over=is_over))
    does = "can start another game" if is_over else f"will deal round {round_number + 1}"
    return Bar(text=f"{loaded.host_name} {does}.")


def _about_seat(loaded: LoadedTable, deal: TableDeal) -> Bar | None:
    """Says if a seat has moved, is asked for, or could be."""
    table, is_open = loaded.table, not loaded.table.closed_at
    if loaded.lost_seat and is_open:
        take_back = Button(label="Take it back", posts=_url("take_back", table))
        return Bar(text=loaded.lost_seat_news, main=take_back)
    if asking := request_to_answer(loaded):
        answer = Button(label="Answer", href=_url("players", table))
        return Bar(text=f"A phone asks to play as {asking.name}.", main=answer)
    if own := own_request(loaded):
        needs = f"That needs a yes from {own.who_decides}."
        return Bar(text=f"You have asked to play as {own.name}. {needs}")
    if loaded.own_seat and loaded.own_seat.stand_in and is_open:
        come_back = Button(label="I’m back", posts=_url("take_back", table))
        return Bar(text="The computer is playing for you.", main=come_back)
    if not loaded.own_seat and loaded.seats_to_ask_for and is_open and not deal.game.is_over:
        ask = Button(label="Get my seat back", href=_url("players", table))
        return Bar(text="You are watching. Were you playing?", main=ask)
    return None


def _url(name: str, table: OnlineTable, *ids: int) -> str:
    return reverse(f"online:{name}", args=[table.pk, *ids])


def _presence(seat: TableSeat) -> Presence:
    if seat.is_computer:
        return "computer"
    if seat.stand_in:
        return "stand-in"
    return "here" if seat.is_here else "away"


def _title(screen: Screen, table: OnlineTable, heading: str) -> str:
    """Says in the tab's first words whether it needs looking at."""
    if screen.stopped:
        return f"{'Closed' if table.closed_at else 'Paused'} · {heading}"
    if screen.table.turn is None:
        return f"{heading} is over"
    return f"Your turn · {heading}" if screen.has_turn else heading
