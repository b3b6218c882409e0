"""Phrases that more than one part of the reference needs."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from rules.cards import CARDS, NATURALS, Card, Group, card_name
from rules.profile import Profile
from rules.reference.parts import ValueRow
from rules.rules_of_play import Melds, Stacks, for_round
from rules.rules_of_scoring import Book, Opening
from rules.text.words import capital, counted, format_number, listed

BLOCKERS = {"black3": "a black three", "red3": "a red three", "wild": "a wild card"}
WILDS_ADD_NOTHING = "Wild cards add nothing toward opening."
WHOLE_HAND_OPENS = "Melding every card in your hand at once opens, whatever it comes to."


def when(condition: object, words: str) -> str:
    return words if condition else ""


def sentence(text: str) -> str:
    """Makes what somebody typed fit to stand among other sentences."""
    return capital(text) + when(text and text[-1] not in '.!?…”")', ".")


def worth(points: int) -> str:
    amount = format_number(abs(points)) if points else "nothing"
    return f"{'costs' if points < 0 else 'scores'} {amount}"


def held(profile: Profile) -> list[str]:
    """Lists the stacks of cards that a player is dealt, in the order of play."""
    return [stack for stack in ("hand", "knee", "foot") if getattr(profile.deal, stack)]


def dealt(stacks: Stacks) -> list[str]:
    return [f"{cards} in the {stack}" for stack, cards in stacks._asdict().items() if cards]


def decks(profile: Profile, players: int) -> str:
    """Names the decks for a table, as in "5 decks" or "5 decks (no jokers)"."""
    jokers = profile.table.jokers_per_deck
    unusual = f" ({counted(jokers, 'joker')} each)" if jokers else " (no jokers)"
    return counted(profile.table.decks(players), "deck") + when(jokers != 2, unusual)


def varies(values: Sequence[object]) -> bool:
    return any(value != values[0] for value in values)


def by_round(values: Sequence[str]) -> Iterator[ValueRow]:
    """Makes a row for each run of rounds that are alike, or none if all of them are."""
    if not varies(values):
        return
    for value, run in groupby(range(1, len(values) + 1), key=lambda number: values[number - 1]):
        first, *more = run
        if (more or [first])[-1] == len(values):
            yield ValueRow(f"From round {first}", value)
        elif more:
            yield ValueRow(f"Rounds {first} {'to' if more[1:] else 'and'} {more[-1]}", value)
        else:
            yield ValueRow(f"Round {first}", value)


def openings(profile: Profile) -> Iterator[ValueRow]:
    opening, rounds = profile.opening, profile.end.rounds
    last = max(len(opening.by_round), rounds or 0) if opening.by_round else 0
    for number in range(1, last + 1):
        label = "From round" if number == last and not rounds else "Round"
        yield ValueRow(f"{label} {number}", _need(for_round(opening.by_round, number), opening))
    for band in opening.by_total:
        if band.total is not None:
            label = f"From {format_number(band.total)}"
        elif opening.by_total[1:]:
            label = f"Below {format_number(opening.by_total[1].total or 0)}"
        else:
            label = "Any total"
        yield ValueRow(label, _need(band.need, opening))


def opening_includes(profile: Profile) -> str:
    """Says which meld an opening must include, if any."""
    least = profile.opening.least_of_a_rank or 0
    or_wild = when(profile.melds.all_wild, ", or a wild meld")
    return when(
        least, f"An opening must include {counted(least, 'natural card')} of one rank{or_wild}."
    )


def _need(need: int | str, opening: Opening) -> str:
    worded = opening.worded(need)
    return format_number(worded) if isinstance(worded, int) else worded


def ranks(cards: Collection[str], last: str = "and") -> str:
    """Names some ranks, as in "7s and aces"."""
    return listed((f"{card_name(card)}s" for card in CARDS if card in cards), last)


def card_values(profile: Profile) -> Iterator[ValueRow]:
    """Lists card values, the dearest first.

    A card that costs something else when caught says so.
    """
    laid, costs = profile.cards.laid, profile.cards.costs

    def row(label: str, card: Card) -> ValueRow:
        caught = when(costs[card] != laid[card], f" ({format_number(-costs[card])} if caught)")
        return ValueRow(label, format_number(laid[card]) + caught)

    for card in reversed(profile.wild_cards):
        yield row(f"{capital(card_name(card))} (wild)", card)
    for _, run in groupby(reversed(NATURALS), key=lambda card: (laid[card], costs[card])):
        cards = tuple(sorted(run, key=CARDS.index))
        yield row(Group(cards, 0).label if cards[1:] else capital(card_name(cards[0])), cards[0])
    if not profile.melds_black_threes:
        yield ValueRow("Black three, caught", format_number(-costs["black3"]))
    else:
        yield row("Black three", "black3")


def meld_size(melds: Melds) -> str:
    if melds.most_cards is None:
        return f"{melds.least_cards} or more cards"
    if melds.most_cards == melds.least_cards:
        return counted(melds.least_cards, "card")
    return f"{melds.least_cards} to {melds.most_cards} cards"


def wild_share(melds: Melds, size: int) -> int:
    """Returns the most wild cards in a meld of that size, going only by their share of it."""
    shares = {"fewer": (size - 1) // 2, "equal": size // 2, "half": size // 3, "any": size}
    return shares[melds.wild_share]


def needs_more_naturals(melds: Melds) -> bool:
    """True if the smallest meld needs more natural cards than the share of wild ones leaves it."""
    return melds.least_naturals > melds.least_cards - wild_share(melds, melds.least_cards)


def most_wild(melds: Melds, size: int) -> int:
    """Returns the most wild cards in a meld of that size that has natural cards too."""
    limit = size if melds.most_wild is None else melds.most_wild
    before = 0 if melds.wild_free_to_open else melds.naturals_before_wild or 0
    return max(0, min(wild_share(melds, size), limit, size - max(melds.least_naturals, before)))


def made_of(book: Book) -> str:
    """Describes a book's cards, as in "7s, with no wild card", unless only its note does."""
    rank = f"{card_name(book.rank)}s" if book.rank else ""
    rank += when(book.rank == "3", " of either colour")
    return {
        "clean": f"{rank or 'cards of one rank'}, with no wild card",
        "dirty": f"{rank or 'cards of one rank'}, with at least one wild card among them",
        "wild": _wild_cards_of(book, rank),
        "straight": "cards of one suit in a row",
        "other": rank,
    }[book.made_of]


def _wild_cards_of(book: Book, rank: str) -> str:
    cards = {
        None: f"{rank} and nothing else" if rank else "2s and jokers, with no natural card",
        "one_kind": f"all {rank}" if rank else "all 2s or all jokers",
        "mixed": f"{rank or '2s and jokers'} mixed, with no natural card",
    }[book.wild_mix]
    jokers = book.least_jokers
    return f"{cards}, and at least {counted(jokers, 'joker')} among them" if jokers else cards


def laying_threes(profile: Profile, three: str) -> str:
    """Says when a three is laid for its bonus, and whether it is replaced."""
    melds = profile.melds
    time = {"at_once": "as soon as you get one", "once_open": "once your side has opened"}
    draw = "and draw a card in its place" if melds.threes_replaced else "but draw no card for it"
    return f"Lay {three} face up {time[melds.threes_laid]}, {draw}."


def barred_discards(profile: Profile) -> str:
    """Says which cards may not be discarded, and for how long, if there are any."""
    pile = profile.pile
    until = {
        "round_ends": "",
        "own_book": " until your side has a book of them",
        "every_book": " until every side has a book of them",
    }[pile.barred_until]
    barred = pile.barred_discards
    return when(barred, f"{capital(ranks(barred))} may not be discarded{until}.")


def floating(profile: Profile) -> str:
    """Says that a player may meld her last cards and not go out, if she may."""
    return when(
        profile.going_out.floating,
        "You may meld your last cards without going out. Your turn then ends with no discard, "
        "and you draw as usual on your next.",
    )


def barred_last_discards(profile: Profile) -> str:
    """Says which cards a player may not go out on, if there are any."""
    rules = profile.going_out
    cards = ranks(rules.barred_last_discards)
    return when(cards and rules.discard != "never", f"{capital(cards)} can't be the last discard.")


def stand_ins(profile: Profile) -> Iterator[str]:
    """Says which kinds of book fill the place of which, for going out."""
    for kind in profile.books:
        if others := [book.many for book in profile.books if book.counts_as == kind.key]:
            yield f"{capital(listed(others))} count as {kind.many}."


def blockers(profile: Profile) -> str:
    blocked_by = profile.pile.blocked_by
    return listed((name for key, name in BLOCKERS.items() if key in blocked_by), "or")


def length(profile: Profile) -> str:
    """Says how long a game is, as in "4 rounds" or "to 10,000"."""
    end = profile.end
    return counted(end.rounds, "round") if end.rounds else f"to {format_number(end.target or 0)}"
