"""When not to go out: it could lose the game, or playing on should gain more."""

from collections import Counter
from dataclasses import replace

from rules.play.checks import is_legal, leads_out
from rules.play.computer.outlook import Outlook, all_cards, seen_cards
from rules.play.ending import after_discarding, ways_to_lay_last
from rules.play.laying import after_laying
from rules.play.moves import Move
from rules.play.position import Position, Stack
from rules.play.tallies import tally_of
from rules.play.view import View
from rules.playing_cards import PlayingCard
from rules.scoring import score

# What a side has yet to gain is counted in small melds. A card in a hand is worth this many.
_CARD_IN_HAND = 0.8
# With no more turns than this in the stock, going out is not put off for the sake of points.
_LAST_TURNS = 5


def why_play_on(outlook: Outlook, move: Move) -> str:
    """Says why to avoid a move that goes out, or leaves no choice but to. Else returns ""."""
    view = outlook.view
    if not (move.card or move.lays) or not view.in_foot(view.seat) or not leads_out(view, move):
        return ""
    after = after_discarding(view, move.card) if move.card else after_laying(view, move)
    if after.hand:
        last = Move("discard", card=after.hand[0]), *ways_to_lay_last(after)
        then = replace(outlook, view=after)
        return min(why_play_on(then, each) for each in last if is_legal(after, each))
    if (short := shortfall(after, view.seat)) is not None:
        return "Going out now could lose the game." if short else ""
    if outlook.style.plans_ahead and view.turns_in_stock > _LAST_TURNS and not outlook.ranks_close:
        others = (side for side in range(len(view.table.sides)) if side != view.side)
        if all(_yet_to_gain(after, view.side) > _yet_to_gain(after, side) for side in others):
            return "Don’t go out yet: another turn should gain your side more than the others."
    return ""


def shortfall(view: View, going_out: int) -> int | None:
    """Returns the most that the side could lose the game by, if that seat of it went out now.

    It is 0 if the side is sure not to lose, and None if the game would go on.
    """
    table, end = view.table, view.profile.end
    if end.rounds and table.round_number < end.rounds:
        return None
    position = _worst_case(view, going_out)
    totals = [
        total + score(view.profile, tally_of(position, side), table.round_number).total
        for side, total in enumerate(table.totals)
    ]
    if end.target and max(totals) < end.target:
        return None
    return max(totals) - totals[view.side]


def _yet_to_gain(view: View, side: int) -> float:
    """Weighs a side's unfinished melds, the nearly finished most, and other players' hands."""
    size = view.profile.melds.book_size
    lacking = [size - len(meld.cards) for meld in view.table.melds[side] if not meld.is_book]
    held = sum(view.hands[seat] for seat in view.table.sides[side] if seat != view.seat)
    return sum(max(1, 4 - cards) for cards in lacking) + held * _CARD_IN_HAND


def _worst_case(view: View, going_out: int) -> Position:
    """Ends the round with the dearest unseen cards held by partners, and the cheapest by others."""
    table, unseen = view.table, _unseen_by_cost(view)
    hands: list[Stack] = []
    for seat in table.seats:
        count = view.hands[seat] + view.knees[seat] + view.feet[seat]
        if seat == going_out:
            hands.append([])
        elif seat == view.seat:
            hands.append([*view.hand, *unseen[::-1][: count - len(view.hand)]])
        else:
            hands.append((unseen[::-1] if table.side_of(seat) == view.side else unseen)[:count])
    nothing: list[Stack] = [[] for _ in table.seats]
    ended = replace(table, went_out=going_out)
    return Position(table=ended, hands=hands, knees=nothing, feet=nothing, stock=[], secret="")


def _unseen_by_cost(view: View) -> list[PlayingCard]:
    """Lists the cards that may lie face down, from the cheapest to be caught with."""
    table, profile = view.table, view.profile
    cards = Counter(all_cards(view)) - Counter(seen_cards(view))
    red = [card for card in cards.elements() if card.is_red_three][sum(table.red_threes) :]
    are_laid = profile.bonus_for("red_threes_laid") and profile.melds.threes_laid == "at_once"
    if are_laid and all(map(view.in_foot, table.sides[view.side])):
        red = []
    caught = profile.bonus_for("red_threes_caught")
    red_cost, costs = -caught.points if caught else 0, profile.cards.costs
    return sorted(
        [card for card in cards.elements() if not card.is_red_three] + red,
        key=lambda card: costs[card.scores_as] if card.scores_as else red_cost,
    )
