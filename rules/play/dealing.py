"""Shuffling and dealing a round."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from rules.play.coverage import refusal
from rules.play.deals import Deal
from rules.play.deck import deck, shuffled
from rules.play.position import Position
from rules.play.table import Table
from rules.play.turns import lay_threes
from rules.profile import Profile


class CannotDeal(ValueError):
    """Rules or a table that can't be dealt. Its message says why."""


def first_seat(profile: Profile, round_number: int, players: int) -> int:
    """Returns who starts a round, in a game that seat 0 started."""
    return (round_number - 1) % players if profile.deal.first_turn_moves else 0


def deal(
    profile: Profile,
    sides: Sequence[Sequence[int]],
    round_number: int = 1,
    totals: Sequence[int] | None = None,
    first: int = 0,
    seed: int | str | None = None,
) -> Deal:
    """Shuffles and deals a round, or raises CannotDeal.

    `sides` lists each side's seats, which count clockwise from 0. With no seed, the shuffle
    comes from `secrets`.
    """
    totals = [0] * len(sides) if totals is None else totals
    players = sum(map(len, sides))
    if why := refusal(profile, players) or _fault_of_seating(sides, totals, first, round_number):
        raise CannotDeal(why)
    secret = secrets.token_hex(32) if seed is None else f"{seed}/{round_number}"
    cards = shuffled(deck(profile.table) * profile.table.decks(players), secret)
    sizes, stacks = profile.deal.stacks(round_number), []
    for size in sizes:
        stacks.append([cards[seat * size : (seat + 1) * size] for seat in range(players)])
        del cards[: players * size]
    pile = [cards.pop(0)]
    while cards and (pile[-1].is_wild or pile[-1].is_red_three):
        pile.append(cards.pop(0))
    order = tuple((first + step) % players for step in range(players))
    table = Table(
        profile=profile,
        round_number=round_number,
        sides=tuple(map(tuple, sides)),
        totals=tuple(totals),
        turn=first,
        melds=((),) * len(sides),
        red_threes=(0,) * len(sides),
        black_threes=(0,) * len(sides),
        pile=tuple(pile),
        first_turn=True,
    )
    hands, knees, feet = stacks
    position = Position(
        table=table, hands=hands, knees=knees, feet=feet, stock=cards, secret=secret
    )
    if profile.deal.choose_hand and sizes.foot:
        position.table = replace(table, choosing=order)
    else:
        for seat in order:
            lay_threes(position, seat)
    return Deal(position)


def fault_of_sides(sides: Sequence[Sequence[int]]) -> str | None:
    seats = sorted(seat for side in sides for seat in side)
    if len(sides) < 2 or not all(sides):
        return "There must be two sides or more, each with a seat."
    if seats != list(range(len(seats))):
        return "Seats are numbered from 0, and each is on one side."
    return None


def _fault_of_seating(
    sides: Sequence[Sequence[int]], totals: Sequence[int], first: int, round_number: int
) -> str | None:
    if len(totals) != len(sides):
        return "Give one total for each side."
    if not any(first in side for side in sides):
        return f"There is no seat {first} to go first."
    return "Rounds are numbered from 1." if round_number < 1 else fault_of_sides(sides)
