"""What to lay after drawing."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from rules import legality
from rules.best_melds import TooManyWays, whole_hand_melds
from rules.play.checks import is_legal, leads_out
from rules.play.computer.advice import Advice
from rules.play.computer.going_out import emptying
from rules.play.computer.layout import Layout
from rules.play.computer.opening import lay_opening
from rules.play.computer.outlook import Outlook
from rules.play.computer.prospects import Prospects
from rules.play.computer.wild_cards import build_wild_book, spend_wild
from rules.play.laying import after_laying
from rules.play.moves import Lay, Move
from rules.play.narration import meld_name
from rules.play.view import View
from rules.reference.phrases import WHOLE_HAND_OPENS
from rules.text.words import format_number, with_article

# A shorter run is seldom finished, and its cards do more in sets.
_WORTH_A_STRAIGHT = 4
# With more turns left than this, a pair may wait for the pile.
_TIME_FOR_A_PILE = 7


def melds(outlook: Outlook) -> Iterator[Advice]:
    """Lists what the seat would like to lay, the most pressing first."""
    if not outlook.view.melds:
        layout = Layout(outlook.view)
        if lay_opening(layout):
            points = format_number(legality.points_to_open(layout.melds))
            yield Advice(layout.move(), f"These make {points}, which is enough to open.")
        yield from _whole_hand(outlook.view)
        return
    prospects = Prospects(outlook)
    yield from emptying(outlook, prospects)
    if (layout := Layout(outlook.view)).lay_book_of_threes():
        yield _advice(layout, "Threes bear no penalty in their book.")
    yield from _straights(outlook)
    for advice in chain(_naturals(outlook), _wild_cards(outlook, prospects)):
        if not _wastes_last_wild(outlook.view, advice.move, prospects):
            yield advice


def _wastes_last_wild(view: View, move: Move, prospects: Prospects) -> bool:
    """True if a move leaves only a wild card, which must then be melded where it does harm."""
    if not view.profile.going_out.floating or not view.in_foot(view.seat):
        return False
    if not is_legal(view, move) or leads_out(view, move):
        return False
    layout = Layout(after_laying(view, move))
    return len(layout.hand) == len(layout.wilds) == 1 and not spend_wild(layout, prospects, 0)


def _whole_hand(view: View) -> Iterator[Advice]:
    with suppress(TooManyWays):
        if lots := whole_hand_melds(view.profile, view.hand):
            yield Advice(Move("meld", tuple(map(Lay, lots))), WHOLE_HAND_OPENS)


def _straights(outlook: Outlook) -> Iterator[Advice]:
    view = outlook.view
    if not view.profile.melds.straights:
        return
    layout = Layout(view)
    if layout.extend_straights():
        yield _advice(layout, "This makes your straight longer.")
    layout = Layout(view)
    if layout.start_straight(1 if outlook.needs("straight") else _WORTH_A_STRAIGHT):
        yield _advice(layout, "These run in one suit, so they start a straight.")


def _naturals(outlook: Outlook) -> Iterator[Advice]:
    view = outlook.view
    for rank, cards in Layout(view).groups.items():
        least_kept = 2 if _keeps_pair(outlook, rank, len(cards)) else 0
        # Laying them all may leave too few cards to end the turn.
        for keep in range(least_kept, min(len(cards), 3)):
            layout = Layout(view)
            layout.set_aside(outlook.for_straights if outlook.turns_left > 1 else ())
            if not layout.lay_rank(rank, keep=keep):
                break
            name = meld_name(layout.changed[0])
            if layout.changed[0].is_three_alone:
                yield _advice(layout, "Lay your black threes, to be rid of them.")
            elif len(layout.melds) > len(view.melds):
                yield _advice(layout, f"Start a meld of {name}, which can grow into a book.")
            elif view.melds[layout.melds.index(layout.changed[0])].is_book:
                yield _advice(
                    layout, f"Add to your {name}: cards left in your hand count against you."
                )
            else:
                yield _advice(layout, f"Add to your {name}, to bring them nearer to a book.")


def _keeps_pair(outlook: Outlook, rank: str, held: int) -> bool:
    """True if a pair is better kept to take the pile with than added to its meld."""
    view, pile = outlook.view, outlook.view.profile.pile
    wants_pile = pile.take != "never" and pile.needs == "pair" and not outlook.ranks_close
    if not (outlook.style.plans_ahead and wants_pile and held >= 2):
        return False
    size = view.profile.melds.book_size
    return outlook.turns_left > _TIME_FOR_A_PILE and any(
        meld.rank_key == rank and len(meld.cards) + held < size for meld in view.melds
    )


def _wild_cards(outlook: Outlook, prospects: Prospects) -> Iterator[Advice]:
    view, layout = outlook.view, Layout(outlook.view)
    if outlook.needs("wild") and build_wild_book(layout, prospects):
        yield _advice(layout, "Your side needs a book of wild cards to go out.")
    elif outlook.needs("wild") and view.turns_in_stock:
        return  # They are saved until there are enough to start that book.
    elif spend_wild(layout, prospects, outlook.patience):
        name = meld_name(layout.changed[0])
        if not outlook.turns_left:
            reason = "The stock is nearly gone, and a wild card left in your hand is costly."
        elif len(layout.melds) > len(view.melds):
            reason = f"Start a meld of {name}, which can grow into a book."
        else:
            reason = f"A wild card does the most good on your {name}."
        yield _advice(layout, reason)


def _advice(layout: Layout, otherwise: str) -> Advice:
    """Gives a finished book as the reason, if the layout makes one."""
    before = layout.view.melds
    for place, meld in enumerate(layout.melds):
        if (book := meld.book) and not (place < len(before) and before[place].is_book):
            worth = format_number(book.points)
            return Advice(layout.move(), f"This finishes {with_article(book.name)}, worth {worth}.")
    return Advice(layout.move(), otherwise)
