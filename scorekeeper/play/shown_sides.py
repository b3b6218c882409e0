"""The sides and the other players, as a seat's or a watcher's screen shows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rules import play
from rules.play.choices import Ready, Selection, points_ready
from rules.play.deck import by_rank
from rules.play.table import books_in
from rules.quotas import books_missing
from rules.text.words import counted, format_number, listed, side_name
from scorekeeper.play.shown_cards import ShownMeld

# A seat, and the move that it has just made.
Latest = tuple[int, play.Move]
# Who is behind a seat at an online table. The computer is a stand-in for a player who is away.
Presence = Literal["here", "away", "computer", "stand-in"]


@dataclass(frozen=True)
class ShownSide:
    number: int
    name: str
    total: int
    melds: list[ShownMeld]
    # Its books so far, or what it needs to open or to go out.
    progress: str
    red_threes: int


@dataclass(frozen=True)
class Player:
    name: str
    side: int
    holds: str
    is_partner: bool
    has_turn: bool
    presence: Presence | None


def other_players(
    view: play.PublicView, names: Sequence[str], presence: Mapping[int, Presence]
) -> list[Player]:
    """Lists the other seats, clockwise; or for a watcher, all of them."""
    table, seats = view.table, list(view.table.seats)
    if isinstance(view, play.View):
        seats = seats[view.seat + 1 :] + seats[: view.seat]
    return [
        Player(
            name=names[seat],
            side=table.side_of(seat),
            holds=_holds(view, seat),
            is_partner=table.side_of(seat) == _own_side(view),
            has_turn=seat == table.turn,
            presence=presence.get(seat),
        )
        for seat in seats
    ]


def names_of(view: play.PublicView, seats: Sequence[int], names: Sequence[str]) -> list[str]:
    """Names some seats, the viewer's own first."""
    own = view.seat if isinstance(view, play.View) else None
    return [names[seat] for seat in sorted(seats, key=lambda seat: seat != own)]


def shown_side(
    view: play.PublicView,
    side: int,
    names: Sequence[str],
    selection: Selection,
    latest: Latest | None,
) -> ShownSide:
    """Sets out a side's melds: its books first, and then by rank."""
    table, is_ours = view.table, side == _own_side(view)
    changed = _changed(table, side, latest)
    melds = [
        ShownMeld(place, meld, is_ours and place == selection.onto, place in changed)
        for place, meld in enumerate(table.melds[side])
    ]
    ranks = [card.rank for card in by_rank(shown.top for shown in melds)]
    melds.sort(key=lambda shown: (not shown.meld.is_book, ranks.index(shown.top.rank)))
    return ShownSide(
        number=side,
        name=_name_of(view, side, names),
        total=table.totals[side],
        melds=melds,
        progress=_progress(view, side, selection.ready if is_ours else ()),
        red_threes=table.red_threes[side],
    )


def _own_side(view: play.PublicView) -> int | None:
    return view.side if isinstance(view, play.View) else None


def _holds(view: play.PublicView, seat: int) -> str:
    cards = view.hands[seat]
    if not view.table.has_foot:
        return counted(cards, "card")
    if view.in_foot(seat):
        return f"{cards}, in foot"
    return f"{cards} + {'knee, foot' if view.knees[seat] else 'foot'}"


def _name_of(view: play.PublicView, side: int, names: Sequence[str]) -> str:
    sides = view.table.sides
    if isinstance(view, play.View) and len(sides) == 2 and len(sides[side]) > 1:
        return "Us" if side == view.side else "Them"
    return side_name(names_of(view, sides[side], names))


def _changed(table: play.Table, side: int, latest: Latest | None) -> set[int]:
    """Finds the melds that the latest move laid or added to."""
    if not latest or table.side_of(latest[0]) != side:
        return set()
    lays, count = latest[1].lays, len(table.melds[side])
    started = range(count - sum(lay.onto is None for lay in lays), count)
    return {*started, *(lay.onto for lay in lays if lay.onto is not None)}


def _progress(view: play.PublicView, side: int, ready: Ready) -> str:
    table, profile = view.table, view.profile
    if not table.melds[side]:
        need = profile.opening.worded(table.need(side))
        if ready and isinstance(view, play.View) and isinstance(table.need(side), int):
            return f"{format_number(points_ready(view, ready))} of {need}"
        return f"To open: {need}"
    books = books_in(table.melds[side])
    if side != _own_side(view):
        return listed(kind.counted(n) for kind in profile.books if (n := books[kind.key]))
    missing = books_missing(profile, books, table.round_number)
    return f"To go out: {profile.describe_quota(missing)}" if missing else "Enough books to go out"
