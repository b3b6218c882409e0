"""The sides and the other players, as a seat's or a watcher's screen shows them."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from rules import play
from rules.legality import Meld
from rules.play.choices import Ready, points_ready
from rules.quotas import books_missing
from rules.rules_of_scoring import Book
from rules.text.words import counted, format_number, listed, side_name
from scorekeeper.play.face_up import FaceUp
from scorekeeper.play.shown_cards import ShownMeld, short_name, shown_meld

# Who is behind a seat at an online table. The computer is a stand-in for a player who is away.
Presence = Literal["here", "away", "computer", "stand-in"]


class ShownSide(TypedDict):
    number: int
    name: str
    total: str
    # Before it opens, the melds that this seat has put ready.
    melds: list[ShownMeld]
    # Its books so far, or what it needs to open or to go out.
    progress: str
    red_threes: int
    black_threes: int


class Player(TypedDict):
    seat: int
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
            seat=seat,
            name=names[seat],
            side=table.side_of(seat),
            holds=_holds(view, seat),
            is_partner=table.side_of(seat) == own_side(view),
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
    view: play.PublicView, side: int, names: Sequence[str], face_up: FaceUp, ready: Ready
) -> ShownSide:
    ready = ready if side == own_side(view) else ()
    unlaid = [shown_meld(place, Meld(view.profile, cards)) for place, cards in enumerate(ready)]
    return ShownSide(
        number=side,
        name=_name_of(view, side, names),
        total=format_number(view.table.totals[side]),
        melds=face_up.melds[side] or unlaid,
        progress=_progress(view, side, face_up.books[side], ready),
        red_threes=view.table.red_threes[side],
        black_threes=view.table.black_threes[side],
    )


def own_side(view: play.PublicView) -> int | None:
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


def _progress(view: play.PublicView, side: int, books: Mapping[str, int], ready: Ready) -> str:
    table, profile = view.table, view.profile
    if not table.melds[side]:
        need = profile.opening.worded(table.need(side))
        if ready and isinstance(view, play.View) and isinstance(table.need(side), int):
            return f"{format_number(points_ready(view, ready))} of {need}"
        return f"To open: {need}"
    if side != own_side(view):
        return listed(kind.counted(n) for kind in profile.books if (n := books.get(kind.key)))
    missing = books_missing(profile, books, table.round_number)
    if not missing:
        return "Enough books to go out"
    needed = [_so_many(n, kind) for kind in profile.books if (n := missing.books.get(kind.key))]
    if missing.any:
        needed.append(f"{missing.any} of any kind" if needed else counted(missing.any, "book"))
    return f"Still needed: {', '.join(needed)}"


def _so_many(count: int, kind: Book) -> str:
    """Counts a kind of book, as in "2 clean" or "1 book of sevens"."""
    return f"{count} {short_name(kind.name)}" if kind.top_card else kind.counted(count)
