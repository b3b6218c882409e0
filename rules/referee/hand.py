"""A whole hand: can it open, and with which melds?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from rules.best_melds import MAX_HAND, TooManyWays, best_melds, whole_hand_melds
from rules.cards import NATURALS, WILD_CARDS
from rules.legality import Meld as AnyMeld
from rules.legality import fault_of_laying, faults_of_ranks, points_to_open, whole_book_of_threes
from rules.losses import cost_of_melding, loses_points, penalty_if_unfinished
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.referee.laying import kind_of, opening, so_far
from rules.referee.meld import Meld
from rules.referee.ruling import Reason, Ruling, whatever_the_colour
from rules.referee.written import notes_on_books, written_on
from rules.text.words import format_number, listed

_RED_THREE = PlayingCard("3", colour="red")


def judge_hand(profile: Profile, hand: Cards, need: int | str) -> Ruling:
    """Rules on whether a hand, in any order, can open, and gives the best melds to lay."""
    judge = cache(partial(_best_ruling, profile, need))
    if not hand:
        ruling = Ruling(None, "Which cards?", (Reason("Give your whole hand.", "opening"),))
    elif len(hand) > MAX_HAND:
        ruling = Ruling(None, "Too many cards", (Reason(f"Give at most {MAX_HAND}.", "opening"),))
    else:
        try:
            ruling = whatever_the_colour(lambda lots: judge(lots[0]), hand)
        except TooManyWays:
            fewer = Reason("Leave out some cards, and ask again.", "opening")
            ruling = Ruling(None, "Too many ways to try", (fewer,))
    if ruling.points is not None:
        laid = [card for meld in ruling.melds for card in meld.cards]
        wild = Meld(profile, tuple(card for card in hand if card.is_wild))
        ruling = ruling.subject_to(written_on(profile, ("melds", "opening"), laid))
        ruling = ruling.quoting(notes_on_books(profile, [*ruling.melds, wild]))
    return ruling if ruling.melds else replace(ruling, kept=hand)


def _best_ruling(profile: Profile, need: int | str, hand: Cards) -> Ruling:
    """Rules on the safest way to lay the hand that opens. If none does, on the nearest."""
    short = []
    for way in _ways_to_lay(profile, hand):
        ruling = _ruling(profile, hand, way, need)
        if ruling.verdict is not False:
            return ruling
        short.append(ruling)
    if way := whole_hand_melds(profile, hand):
        return _ruling(profile, hand, way, need)
    return max(short, key=lambda ruling: ruling.points or 0)


def _ways_to_lay(profile: Profile, hand: Cards) -> Iterator[tuple[Cards, ...]]:
    """Lists the best melds: with nothing at stake, and then with more and more.

    At stake are the books that the hand holds whole, and melds that cost if left unfinished.
    """
    books = _whole_books(profile, hand)
    risks = _risks(profile, hand)
    some_risks = [frozenset({rank}) for rank in risks] + [frozenset(risks)]
    for risked in dict.fromkeys([frozenset(), *some_risks]):
        for laid in dict.fromkeys([books, ()]):
            yield best_melds(profile, hand, laid=laid, allowed=partial(_risks_only, risked))


def _risks_only(ranks: frozenset[str | None], meld: AnyMeld) -> bool:
    return meld.rank_key in ranks or not penalty_if_unfinished(meld)


def _of_each_rank(profile: Profile, hand: Cards) -> Iterator[Meld]:
    for rank in (*reversed(NATURALS), *WILD_CARDS):
        if cards := tuple(card for card in hand if card.rank == rank):
            yield Meld(profile, cards, opening=True)


def _risks(profile: Profile, hand: Cards) -> list[str | None]:
    """Lists the hand's ranks whose melds cost if left unfinished, the cheapest first."""
    started = [replace(meld, cards=meld.cards[:1]) for meld in _of_each_rank(profile, hand)]
    costs = {m.rank_key: -bonus.points for m in started if (bonus := penalty_if_unfinished(m))}
    return sorted(costs, key=costs.__getitem__)


def _whole_books(profile: Profile, hand: Cards) -> tuple[Cards, ...]:
    """Finds the books that cards of one rank make by themselves, each as long as may be laid."""
    books: list[Meld] = []
    for held in _of_each_rank(profile, hand):
        sizes = range(len(held.cards), profile.melds.book_size - 1, -1)
        for meld in (replace(held, cards=held.cards[:size]) for size in sizes):
            is_legal = not fault_of_laying(meld) and not any(faults_of_ranks([*books, meld]))
            if is_legal and meld.book and not loses_points(meld):
                books.append(meld)
                break
    threes = whole_book_of_threes(profile, tuple(card for card in hand if not card.is_wild))
    return tuple(filter(None, (*(book.cards for book in books), threes)))


def _ruling(profile: Profile, hand: Cards, way: Sequence[Cards], need: int | str) -> Ruling:
    melds = tuple(Meld(profile, cards, opening=True) for cards in way)
    kept = tuple((Counter(hand) - Counter(card for cards in way for card in cards)).elements())
    ruling = _verdict(profile, melds, need, whole_hand=not kept).adding(*_why_kept(profile, kept))
    if ruling.verdict:
        made = {(meld.rank_key, meld.book) for meld in melds}
        for whole in (Meld(profile, cards) for cards in _whole_books(profile, hand)):
            if (whole.rank_key, whole.book) not in made:
                lost = f"You can’t open and keep {kind_of(whole)}, so you may prefer to wait."
                ruling = ruling.adding(Reason(lost, "opening"))
    return replace(ruling, melds=melds, points=points_to_open(melds), kept=kept)


def _verdict(
    profile: Profile, melds: Sequence[Meld], need: int | str, *, whole_hand: bool
) -> Ruling:
    if not melds:
        standing = "" if isinstance(need, str) else f": {so_far(profile, 0, need)}"
        return Ruling(False, f"Not yet{standing}", (Reason("These cards make no meld."),))
    ruling = opening(melds, need)
    if whole_hand and profile.opening.whole_hand and not ruling.verdict:
        return opening(melds, need, whole_hand=True)
    if not profile.opening.several_melds:
        ruling = ruling.adding(Reason("One meld must open alone.", "opening"))
    if not ruling.verdict:
        return ruling
    points = format_number(points_to_open(melds))
    if risky := [meld.rank or "" for meld in melds if penalty_if_unfinished(meld)]:
        only = Reason(f"You can’t open without the {listed(risky)}.", "opening")
        return Ruling(True, f"Yes, with {points}, at a risk", (only, *ruling.reasons))
    lay = Reason(f"Lay these {len(melds)} melds." if melds[1:] else "Lay this meld.", "opening")
    return Ruling(True, f"Yes, with {points}", (lay, *ruling.reasons))


def _why_kept(profile: Profile, kept: Cards) -> Iterator[Reason]:
    """Explains cards that stay in the hand, though they could be melded."""
    cost = cost_of_melding(profile, _RED_THREE)
    if cost and profile.melds.red_threes and any(card.is_red_three for card in kept):
        yield Reason(f"Meld no red three: each would cost you {format_number(cost)}.")
    wild = Meld(profile, tuple(card for card in kept if card.is_wild), opening=True)
    for meld in (*_of_each_rank(profile, tuple(c for c in kept if not c.is_wild)), wild):
        if meld.cards and not meld.fault_when_laid and (bonus := penalty_if_unfinished(meld)):
            penalty = format_number(-bonus.points)
            yield Reason(f"Your {meld.rank} stay: left unfinished, they would cost {penalty}.")
