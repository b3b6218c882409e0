"""What a legal move does to a position."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from rules.legality import Meld, bonus_for_laying
from rules.play.deck import shuffled
from rules.play.ending import after_discarding, floats, stacks_earned
from rules.play.laying import after_laying
from rules.play.moves import Move
from rules.play.position import Position
from rules.play.view import View
from rules.playing_cards import Cards

# Without a bound, a table that never melded could play one round for ever.
MAX_RESHUFFLES = 2


@dataclass(frozen=True)
class Played:
    """A move as the whole table saw it."""

    seat: int
    move: Move
    # The mover's own view, either side of the move. Only its face-up part is for others.
    before: View
    after: View

    @property
    def gained(self) -> Cards:
        """The cards that came into the mover's hand, and are still there."""
        move = self.move
        spent = Counter([move.card] if move.card else (c for lay in move.lays for c in lay.cards))
        kept = Counter(self.before.hand) - spent
        return () if move.verb == "choose" else tuple((Counter(self.after.hand) - kept).elements())

    @property
    def finished(self) -> list[Meld]:
        """The books that the move finished."""
        were_books = {place for place, meld in enumerate(self.before.melds) if meld.is_book}
        melds = enumerate(self.after.melds)
        return [meld for place, meld in melds if meld.is_book and place not in were_books]


def make_move(position: Position, view: View, move: Move) -> None:
    """Changes the position by a move that has been checked against the mover's view."""
    seat = view.seat
    match move.verb:
        case "choose":
            _choose(position, seat, swaps=move.stack == 2)
        case "draw" | "top":
            _draw(position, seat, from_pile=move.verb == "top")
        case "take" | "meld" | "discard":
            _play_cards(position, view, move)
        case "pass":
            _end_turn(position, seat)
        case "ask":
            _change(position, asker=seat, turn=position.table.partners(seat)[0])
        case "yes" | "no":
            _answer(position, seat, agrees=move.verb == "yes")


def lay_threes(position: Position, seat: int) -> None:
    """Lays the threes that earn a bonus, if the rules do that now, and replaces each if they do."""
    table, hand = position.table, position.hands[seat]
    side, rules = table.side_of(seat), table.profile.melds
    if rules.threes_laid == "once_open" and not table.melds[side]:
        return
    red, black = list(table.red_threes), list(table.black_threes)
    while three := next((card for card in hand if bonus_for_laying(table.profile, card)), None):
        hand.remove(three)
        (red if three.is_red_three else black)[side] += 1
        if rules.threes_replaced and position.stock:
            hand.append(position.stock.pop(0))
        _change(position, red_threes=tuple(red), black_threes=tuple(black))


def _change(position: Position, **changes: Any) -> None:
    position.table = replace(position.table, **changes)


def _choose(position: Position, seat: int, *, swaps: bool) -> None:
    if swaps:
        position.hands[seat], position.feet[seat] = position.feet[seat], position.hands[seat]
    waiting = position.table.choosing[1:]
    # The first player chose first, and so sits to the left of the last to choose.
    _change(position, choosing=waiting, turn=position.table.left_of(seat))
    lay_threes(position, seat)


def _draw(position: Position, seat: int, *, from_pile: bool) -> None:
    table, hand = position.table, position.hands[seat]
    count, pile = table.draw, table.pile
    if from_pile:
        hand.append(pile[-1])
        count, pile = 1, pile[:-1]
    hand += position.stock[:count]
    del position.stock[:count]
    _change(position, pile=pile, drawn=True, first_turn=False)
    _change(position, new_in_foot=table.new_in_foot - {seat})
    lay_threes(position, seat)


def _play_cards(position: Position, view: View, move: Move) -> None:
    seat = view.seat
    after = after_discarding(view, move.card) if move.card else after_laying(view, move)
    position.table, position.hands[seat] = after.table, list(after.hand)
    earned = 0 if move.out else stacks_earned(view, after)
    if move.verb == "take":
        _change(position, new_in_foot=after.table.new_in_foot - {seat})
    if not after.hand and not earned:
        if not move.card and floats(after):
            _end_turn(position, seat)
        else:
            _change(position, turn=None, went_out=seat, drawn=False, agreed=None)
        return
    for _ in range(earned):
        stack = position.knees[seat] or position.feet[seat]
        position.hands[seat] += stack
        stack.clear()
    lay_threes(position, seat)
    if move.card:
        if earned and not position.feet[seat]:
            _change(position, new_in_foot=position.table.new_in_foot | {seat})
        _end_turn(position, seat)


def _answer(position: Position, seat: int, *, agrees: bool) -> None:
    asker = position.table.asker
    assert asker is not None
    partners = position.table.partners(asker)
    if agrees and seat != partners[-1]:
        _change(position, turn=partners[partners.index(seat) + 1])
    else:
        _change(position, turn=asker, asker=None, agreed=agrees)


def _end_turn(position: Position, seat: int) -> None:
    table = position.table
    following = table.left_of(seat)
    if len(position.stock) < table.draw and table.profile.pile.reshuffled:
        _reshuffle(position)
    turn = following if len(position.stock) >= table.draw else None
    concealed = following not in table.have_laid
    _change(position, turn=turn, drawn=False, agreed=None, concealed=concealed)


def _reshuffle(position: Position) -> None:
    """Shuffles the pile, but for its top card, under what is left of the stock."""
    table = position.table
    if table.reshuffles < MAX_RESHUFFLES and len(table.pile) > 1:
        position.stock += shuffled(table.pile[:-1], f"{position.secret}/pile{table.reshuffles}")
        _change(position, pile=table.pile[-1:], reshuffles=table.reshuffles + 1)
