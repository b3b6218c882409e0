"""Emptying the hand, to reach the foot or to go out; and answering a partner who asks to."""

from collections.abc import Iterator
from dataclasses import replace

from rules.play.checks import leads_out
from rules.play.computer.advice import Advice
from rules.play.computer.layout import Layout
from rules.play.computer.outlook import Outlook
from rules.play.computer.prospects import Prospects
from rules.play.computer.stakes import shortfall, why_play_on
from rules.play.computer.wild_cards import spend_wild
from rules.play.moves import Move
from rules.play.table import books_in
from rules.play.view import View
from rules.quotas import books_missing

_TURNS_TO_REACH_FOOT = 3


def emptying(outlook: Outlook, prospects: Prospects) -> Iterator[Advice]:
    view = outlook.view
    if view.in_foot(view.seat):
        yield from _going_out(outlook, prospects)
    elif view.profile.deal.foot_after != "book":
        yield from _reaching_foot(view, prospects)


def answers(outlook: Outlook) -> Iterator[Advice]:
    view, asker = outlook.view, outlook.view.table.asker
    assert asker is not None
    # The asker's last cards may finish the books that are missing, and one more.
    books = sum(outlook.missing.books.values()) + outlook.missing.any + 1
    dearest = max((book.points for book in view.profile.books), default=0)
    if (shortfall(view, asker) or 0) > books * dearest:
        yield Advice(Move("no"), "Say no: going out now could lose the game.")
    elif view.in_foot(view.seat) or outlook.turns_left < _TURNS_TO_REACH_FOOT:
        yield Advice(Move("yes"), "Say yes: waiting would gain your side little.")
    else:
        yield Advice(Move("no"), "Say no: you have yet to play your foot, and there is time.")


def _reaching_foot(view: View, prospects: Prospects) -> Iterator[Advice]:
    layout = Layout(view)
    if not _lay_naturals(layout):
        return
    while layout.start_with_wild() or spend_wild(layout, prospects):
        pass
    if len(layout.hand) <= 1:
        then = "Discard the last one, and" if layout.hand else "Then"
        reason = f"Lay these cards. {then} you can pick up your {view.next_stack}."
        yield Advice(layout.move(), reason)


def _going_out(outlook: Outlook, prospects: Prospects) -> Iterator[Advice]:
    view = outlook.view
    layout = Layout(view, going_out=True)
    if view.table.agreed is False or not _lay_naturals(layout):
        return
    _finish_needed_books(layout)
    while layout.start_with_wild() or spend_wild(layout, prospects):
        pass
    if not layout.hand and view.profile.going_out.discard == "required":
        layout.take_back_one()
    if len(layout.hand) > 1:
        return
    move = layout.move() if layout.changed else Move("discard", card=layout.hand[0])
    if leads_out(view, move):
        yield Advice(move, "Your side has its books, and you can play every card: go out.")
    agreed = replace(view, table=replace(view.table, agreed=True))
    if leads_out(agreed, move) and not why_play_on(replace(outlook, view=agreed), move):
        yield Advice(Move("ask"), "You can go out now, if your partner agrees.")


def _lay_naturals(layout: Layout) -> bool:
    """Lays every natural card that needs no wild one, and says if the rest might be laid too."""
    layout.lay_book_of_threes()
    layout.extend_straights()
    for rank in layout.groups:
        layout.lay_rank(rank)
    while layout.start_straight(1):
        pass
    # What is left needs a wild card for each rank, but for one card to discard.
    left = len(layout.groups) + sum(card.is_red_three for card in layout.hand)
    return left <= len(layout.wilds) + 1


def _finish_needed_books(layout: Layout) -> None:
    """Finishes, with the fewest wild cards, each book that brings the side nearer to going out."""
    profile, number = layout.view.profile, layout.view.table.round_number
    places = sorted(range(len(layout.melds)), key=lambda place: -len(layout.melds[place].cards))
    for place in places:
        meld = layout.melds[place]
        short = profile.melds.book_size - len(meld.cards)
        if not 0 < short <= len(wilds := layout.wilds):
            continue
        missing = books_missing(profile, books_in(layout.melds), number)
        with_it = books_in([*layout.melds, meld.plus(*wilds[:short])])
        if missing != books_missing(profile, with_it, number):
            layout.add(place, wilds[:short])
