"""Shuffling and dealing a round, and which rules can be dealt at all."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.play.deck import DECK, shuffled
from rules.play.position import Position
from rules.play.table import Table
from rules.play.turns import lay_red_threes
from rules.profile import Profile
from rules.text.words import capital, counted, listed

MIN_PLAYERS = 2
MAX_PLAYERS = 8


class CannotDeal(ValueError):
    """Rules or a table that can't be dealt. Its message says why."""


def refusal(profile: Profile, players: int) -> str | None:
    """Says why these rules can't be dealt to so many players, if they can't."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        return f"A dealt game is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}."
    if special := [bonus.name for bonus in profile.bonuses if bonus.replaces_score]:
        return (
            "These rules can’t be dealt, because a round may end with a special hand "
            f"({listed(special, 'or')}), and the cards that make one are known only in words."
        )
    needed = {key for quota in profile.going_out.quota for key, n in quota.books.items() if n}
    for book in profile.books:
        if book.key in needed and book.made_of == "other":
            return (
                f"These rules can’t be dealt, because going out takes {book.many}, "
                "and the rules don’t say what those are made of."
            )
    deal, decks = profile.deal, profile.table.decks(players)
    if (deal.hand + deal.knee + deal.foot + max(deal.draw)) * players >= decks * len(DECK):
        return f"{capital(counted(decks, 'deck'))} can’t deal {players} players a turn each."
    return None


def not_enforced(profile: Profile) -> list[str]:
    """Lists the rules that a dealt game can't hold its players to, or can't score."""
    return list(dict.fromkeys(_not_enforced(profile)))


def _not_enforced(profile: Profile) -> Iterator[str]:
    yield from (rule.text for rule in profile.written)
    for need in (*profile.opening.by_round, *(band.need for band in profile.opening.by_total)):
        if isinstance(need, str):
            yield f"Opening with {need}: any meld opens."
    for book in profile.books:
        if book.made_of == "other":
            yield f"{capital(book.many)} are not told apart from other books."
    scored = [
        profile.bonus_for(role) for role in ("red_threes_laid", "red_threes_caught", "concealed")
    ]
    for bonus in profile.bonuses:
        if bonus not in scored:
            why = ", as nobody cuts" if bonus.at_deal else ""
            yield f"{capital(bonus.many)} are not scored{why}."
    if not profile.going_out.nobody_out_allowed:
        yield "If the stock runs out, the round ends with nobody out."


def first_seat(profile: Profile, round_number: int, players: int) -> int:
    """Returns who starts a round, in a game that seat 0 started."""
    return (round_number - 1) % players if profile.deal.first_turn_moves else 0


def first_position(
    profile: Profile,
    sides: Sequence[Sequence[int]],
    round_number: int,
    totals: Sequence[int],
    first: int,
    seed: int | str | None,
) -> Position:
    players = sum(map(len, sides))
    if why := refusal(profile, players) or _fault_of_seating(sides, totals, first, round_number):
        raise CannotDeal(why)
    secret = secrets.token_hex(32) if seed is None else f"{seed}/{round_number}"
    cards = shuffled(DECK * profile.table.decks(players), secret)
    stacks = []
    for size in (profile.deal.hand, profile.deal.knee, profile.deal.foot):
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
        pile=tuple(pile),
        first_turn=True,
    )
    hands, knees, feet = stacks
    position = Position(
        table=table, hands=hands, knees=knees, feet=feet, stock=cards, secret=secret
    )
    if profile.deal.choose_hand and profile.deal.foot:
        position.table = replace(table, choosing=order)
    else:
        for seat in order:
            lay_red_threes(position, seat)
    return position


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
