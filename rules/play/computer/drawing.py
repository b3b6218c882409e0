"""How to start a turn: from the stock, or with the pile."""

from collections.abc import Iterator
from dataclasses import replace

from rules import legality
from rules.losses import loses_points
from rules.play.checks import is_legal
from rules.play.computer.advice import Advice
from rules.play.computer.layout import Layout, runs
from rules.play.computer.opening import lay_opening
from rules.play.computer.outlook import Outlook
from rules.play.moves import Lay, Move
from rules.play.view import View
from rules.playing_cards import PlayingCard
from rules.referee.wording import explain
from rules.text.words import counted

# What cards are worth to their side, where one that it can meld is 1.
_WILD = 2.5
_UNMELDABLE = -1.0
_UNMATCHED = 0.8
_UNSEEN = 0.5
# Taken off each card, where a finished book closes its rank.
_CLOGGING = 1.0


def hands_to_choose(outlook: Outlook) -> Iterator[Advice]:
    early = [card.is_wild or card.is_red_three for card in outlook.view.bottoms]
    if early in ([True, False], [False, True]):
        move = Move("choose", stack=early.index(True) + 1)
        yield Advice(move, "That card is better played early than left late.")
    else:
        yield Advice(Move("choose", stack=1), "Neither card tells you much, so take either stack.")


def draws(outlook: Outlook) -> Iterator[Advice]:
    view, table = outlook.view, outlook.view.table
    if table.pile and outlook.dice().random() >= outlook.style.slips:
        top = table.pile[-1]
        may_take = not legality.fault_of_pile(view.profile.pile, has_opened=bool(view.melds))
        if may_take and _beats_drawing(outlook):
            cards = counted(len(table.comes_with_pile) + 1, "card")
            for move in _ways_to_take(view):
                yield Advice(move, f"You can meld the {top.rank_name}, so take the pile: {cards}.")
        if table.first_turn and sum(card.rank == top.rank != "3" for card in view.hand) >= 2:
            yield Advice(Move("top"), f"The {top.rank_name} goes with the ones that you hold.")
    yield Advice(Move("draw"), _why_draw(view))


def _why_draw(view: View) -> str:
    if fault := legality.fault_of_pile(view.profile.pile, has_opened=bool(view.melds)):
        return f"Draw from the stock. {explain(view.profile, fault)}"
    if not view.table.pile:
        return "Draw from the stock: the pile is empty."
    if view.table.pile[-1].is_black_three and "black3" in view.profile.pile.blocked_by:
        return "Draw from the stock: a black three blocks the pile."
    if any(is_legal(view, move) for move in _ways_to_take(view)):
        return "Draw from the stock: the pile holds too little that you can use."
    if not view.melds:
        return "Draw from the stock: you have no good way to open with the pile’s top card."
    return "Draw from the stock: you have no good way to meld the pile’s top card."


def _beats_drawing(outlook: Outlook) -> bool:
    view = outlook.view
    wanted = {card.rank for card in view.hand} | {m.rank_key for m in view.melds if not m.is_book}

    def worth(card: PlayingCard) -> float:
        if card.is_wild:
            return _WILD
        if card.rank == "3" or card.rank in outlook.closed_ranks:
            return _UNMELDABLE
        return 1 if card.rank in wanted else _UNMATCHED

    # The top card brings a pair down with it.
    gain = 2 + sum(map(worth, view.table.comes_with_pile))
    if outlook.ranks_close:
        gain -= _CLOGGING * len(view.table.comes_with_pile)
    return gain >= view.table.draw * _UNSEEN


def _ways_to_take(view: View) -> Iterator[Move]:
    """Lists ways to meld the top card, those that spend no wild card first."""
    top = view.table.pile[-1]
    with_top = replace(view, hand=(*view.hand, top))
    same = [card for card in view.hand if card.rank == top.rank and not top.is_wild]
    same.sort(key=lambda card: card.is_red_three)
    wilds = Layout(view).wilds
    size = view.profile.melds.book_size
    for place, meld in enumerate(view.melds):
        if meld.takes != "closed" and (top.is_wild or meld.rank_key in (None, top.rank)):
            if top.is_wild and not meld.wild_count:
                continue
            for cards in dict.fromkeys((tuple(same[:2]), ())):
                if not loses_points(meld, (top, *cards)):
                    yield Move("take", (Lay(cards, place),))
    starts = [same[: size - 1], same[:2], [*same, *wilds[:1]]] if same else []
    if view.profile.melds.straights:
        starts += [[c for c in run if c != top] for run in runs(with_top.hand) if top in run]
    for held in starts:
        layout = Layout(with_top)
        if layout.spoils([top, *held]) or not layout.start([top, *held]):
            continue
        if view.melds or lay_opening(layout, first_only=view.profile.pile.to_open == "top_meld"):
            first, *others = layout.move().lays
            yield Move("take", (Lay(first.cards[1:]), *others))
