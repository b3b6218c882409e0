"""Whether going out could lose the game, however the hidden cards lie."""

from collections import Counter
from dataclasses import replace

from rules.play.checks import is_legal, leads_out
from rules.play.deck import deck
from rules.play.ending import after_discarding, ways_to_lay_last
from rules.play.laying import after_laying
from rules.play.moves import Move
from rules.play.position import Position
from rules.play.tallies import tally_of
from rules.play.view import View
from rules.playing_cards import PlayingCard
from rules.scoring import score


def may_lose_game(view: View, move: Move) -> bool:
    """True if a move goes out, or leaves no choice but to, when that could lose the game."""
    if not (move.card or move.lays) or not view.in_foot(view.seat) or not leads_out(view, move):
        return False
    after = after_discarding(view, move.card) if move.card else after_laying(view, move)
    if not after.hand:
        return shortfall(after, view.seat) > 0
    last = Move("discard", card=after.hand[0]), *ways_to_lay_last(after)
    return all(may_lose_game(after, each) for each in last if is_legal(after, each))


def shortfall(view: View, going_out: int) -> int:
    """Returns the most that the side could lose the game by, if that seat of it went out now.

    It is 0 if the side is sure not to lose, or if the game would go on.
    """
    table, end = view.table, view.profile.end
    if end.rounds and table.round_number < end.rounds:
        return 0
    position = _worst_case(view, going_out)
    totals = [
        total + score(view.profile, tally_of(position, side), table.round_number).total
        for side, total in enumerate(table.totals)
    ]
    if end.target and max(totals) < end.target:
        return 0
    return max(totals) - totals[view.side]


def _worst_case(view: View, going_out: int) -> Position:
    """Ends the round with the dearest unseen cards held by partners, and the cheapest by others."""
    table, unseen = view.table, _unseen_by_cost(view)
    hands = []
    for seat in table.seats:
        count = view.hands[seat] + view.knees[seat] + view.feet[seat]
        if seat == going_out:
            hands.append([])
        elif seat == view.seat:
            hands.append([*view.hand, *unseen[::-1][: count - len(view.hand)]])
        else:
            hands.append((unseen[::-1] if table.side_of(seat) == view.side else unseen)[:count])
    nothing: list[list[PlayingCard]] = [[] for _ in table.seats]
    ended = replace(table, went_out=going_out)
    return Position(table=ended, hands=hands, knees=nothing, feet=nothing, stock=[], secret="")


def _unseen_by_cost(view: View) -> list[PlayingCard]:
    """Lists the cards that may lie face down, from the cheapest to be caught with."""
    table, profile = view.table, view.profile
    cards = Counter(deck(profile.table) * profile.table.decks(len(table.seats)))
    cards -= Counter([*view.hand, *table.pile])
    cards -= Counter(card for melds in table.melds for meld in melds for card in meld.cards)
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
