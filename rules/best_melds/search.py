"""An A* search for the best melds, going up the ranks.

At each rank it starts any straights, then lays sets from what is left. It always continues the
way that could still lay the most, so the first to pass the last rank is the best.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import chain, count
from typing import NamedTuple

from rules.best_melds import straights
from rules.best_melds.budget import Budget, TooManyWays
from rules.best_melds.sets import Allowed, Sets, legal_shapes, shape_of, ways_to_lay
from rules.best_melds.straights import Marks
from rules.best_melds.wild import WildCards
from rules.cards import CARDS, NATURALS
from rules.legality import (
    Meld,
    anchors_opening,
    fault_of_laying,
    faults_of_ranks,
    whole_book_of_threes,
)
from rules.losses import loses_points
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.rules_of_scoring import Opening

MAX_HAND = 60
_RANKS = (*NATURALS, "3")


class _Step(NamedTuple):
    """What is laid from one place in `_RANKS`: a straight, or that rank's sets."""

    place: int
    run: str = ""
    sets: Sets = ()


class _Way(NamedTuple):
    # The cards still held, from the rank that has been reached.
    held: Marks
    wild_used: int
    # Of natural cards only. The number of wild ones that join them gives the points of all.
    points: int
    steps: tuple[_Step, ...]


def best_melds(
    profile: Profile, hand: Cards, *, laid: tuple[Cards, ...] = (), allowed: Allowed | None = None
) -> tuple[Cards, ...]:
    """Finds the melds that count most toward opening, and lose no points. Raises TooManyWays.

    `laid` are melds from the hand that are settled already, and `allowed` may rule out others.
    """
    if len(hand) > MAX_HAND:
        raise TooManyWays
    budget = Budget()

    def beside(settled: tuple[Cards, ...]) -> _Search:
        table = [Meld(profile, cards) for cards in settled]

        def may_lay(meld: Meld) -> bool:
            is_wanted = not loses_points(meld) and (allowed is None or allowed(meld))
            return is_wanted and not (table and any(faults_of_ranks([*table, meld])))

        rest = Counter(hand) - Counter(chain(*settled))
        return _Search(profile, tuple(rest.elements()), may_lay, budget)

    def merit(way: tuple[Cards, ...]) -> tuple[bool, int, int]:
        melds = [Meld(profile, cards) for cards in way]
        wasted = 0 if profile.opening.wilds_count else sum(meld.wild_count for meld in melds)
        return any(map(anchors_opening, melds)), sum(m.points_to_open for m in melds), -wasted

    search = beside(laid)
    if not profile.opening.several_melds:
        return max(((meld,) for meld in (*laid, *search.single_melds())), key=merit, default=())
    ways = [(*laid, *search.best_melds())]
    if ways[0] and not merit(ways[0])[0]:
        # They lack the meld that an opening must include, so each such meld is tried first.
        anchors = [m for m in search.single_melds() if anchors_opening(Meld(profile, m))]
        ways += [(*laid, meld, *beside((*laid, meld)).best_melds()) for meld in anchors]
    return max(ways, key=merit)


def whole_hand_melds(profile: Profile, hand: Cards) -> tuple[Cards, ...]:
    """Finds melds that lay every card of a hand, under rules where that opens.

    Raises TooManyWays.
    """
    if not profile.opening.whole_hand:
        return ()
    # With every card worth the same, the best melds are those that lay the most cards.
    cards = profile.cards.model_copy(update={"laid": dict.fromkeys(CARDS, 1)})
    level = profile.model_copy(update={"cards": cards, "opening": Opening(by_round=(0,))})
    for laid in dict.fromkeys([(), whole_book_of_threes(profile, hand)]):
        melds = best_melds(level, hand, laid=(laid,) if laid else ())
        if sum(map(len, melds)) == len(hand):
            return melds
    return ()


class _Search:
    def __init__(self, profile: Profile, hand: Cards, allowed: Allowed, budget: Budget) -> None:
        self.profile, self.allowed, self.budget = profile, allowed, budget
        laid = profile.cards.laid
        # One point of natural cards outweighs all the wild cards that count for nothing.
        scale = 1 if profile.opening.wilds_count else MAX_HAND + 1
        self.values = [*(laid[rank] * scale for rank in NATURALS), laid["black3"] * scale]
        self.wild = WildCards(profile, hand, allowed, budget)
        self.uses = self.wild.best_uses()
        self.by_rank = [tuple(card for card in hand if card.rank == rank) for rank in _RANKS]
        self.shapes = [shape_of(cards, len(self.wild.cards)) for cards in self.by_rank]
        self.held = tuple("".join(sorted(map(straights.mark, cards))) for cards in self.by_rank)
        self.sizes = straights.lengths(profile.melds)
        self.in_straights = [*straights.most_in_straights(self.held[:-1], self.sizes), 0]
        self.ways: dict[int, list[tuple[int, int, Sets]]] = {}
        self.ceilings: dict[tuple[int, ...], list[int]] = {(): [use.points for use in self.uses]}

    def best_melds(self) -> tuple[Cards, ...]:
        way = self.best_way()
        use = self.uses[way.wild_used]
        return _joined(self.profile, [*use.melds, *self.cards_of(way.steps, use.with_naturals)])

    def single_melds(self) -> list[Cards]:
        """Lists every meld that could be laid alone."""
        melds = [self.cards_of((step,), self.wild.cards)[0] for step in self.single_steps()]
        return [*melds, *self.wild.single_melds()]

    def single_steps(self) -> Iterator[_Step]:
        """Lists every meld with natural cards that could be laid alone."""
        for place, rank in enumerate(_RANKS):
            held = self.shapes[place]
            for shape, _ in legal_shapes(self.profile, rank, held, self.allowed, self.budget):
                yield _Step(place, sets=(shape,))
            for run in straights.straights_from(self.held[place:-1], self.sizes):
                yield _Step(place, run)

    def best_way(self) -> _Way:
        way, order = _Way(self.held, 0, 0, ()), count()
        queue: list[tuple[int, int, int, _Way]] = []
        seen: dict[tuple[Marks, int], int] = {}
        while way.held:
            for after in self._onward(way):
                self.budget.spend()
                if seen.get((after.held, after.wild_used), -1) < after.points:
                    seen[after.held, after.wild_used] = after.points
                    ceiling = self._ceiling(tuple(map(len, after.held)))[after.wild_used]
                    # On a tie, the way with fewer ranks left goes first, so sets beat straights.
                    heappush(queue, (-after.points - ceiling, len(after.held), next(order), after))
            way = heappop(queue)[-1]
        return way

    def cards_of(self, steps: tuple[_Step, ...], wild_cards: Cards) -> list[Cards]:
        """Deals the hand's own cards into the steps' melds, the highest sets first."""
        left, wild = [list(cards) for cards in self.by_rank], iter(wild_cards)
        runs: list[Cards] = []
        for place, run, _ in steps:
            cards = []
            for rank, mark in zip(left[place:], run, strict=False):
                cards.append(rank.pop([*map(straights.mark, rank)].index(mark)))
            runs += [tuple(cards)] if run else []
        melds: list[Cards] = []
        for place, _, sets in reversed(steps):
            red = (card for card in left[place] if card.is_red_three)
            natural = (card for card in left[place] if not card.is_red_three)
            for shape in sets:
                sorts: tuple[Iterator[PlayingCard], ...] = (natural, red, wild)
                pairs = zip(sorts, shape, strict=True)
                melds.append(tuple(next(sort) for sort, number in pairs for _ in range(number)))
        return melds + runs

    def _onward(self, way: _Way) -> Iterator[_Way]:
        held, wild_used, points, steps = way
        place = len(_RANKS) - len(held)
        for wild, (natural, sets) in self._sets(place, len(held[0])).items():
            if wild_used + wild <= len(self.wild.cards):
                gained, step = natural * self.values[place], _Step(place, sets=sets)
                yield _Way(held[1:], wild_used + wild, points + gained, (*steps, step))
        # A straight twice as long as the shortest can be laid as two.
        short = self.sizes[: self.sizes.start]
        for run in straights.straights_from(held[:-1], short):
            gained, step = sum(self.values[place : place + len(run)]), _Step(place, run)
            yield _Way(straights.without(held, run), wild_used, points + gained, (*steps, step))

    def _sets(self, place: int, held: int) -> dict[int, tuple[int, Sets]]:
        """For each number of wild cards, the most of a rank's `held` cards that sets can lay."""
        if place not in self.ways:
            rank, shape = _RANKS[place], self.shapes[place]
            ways = ways_to_lay(self.profile, rank, shape, self.allowed, self.budget)
            # A red three adds nothing, so the fewest are used.
            best_last = sorted(ways, key=lambda total: (total.natural, -total.red_threes))
            self.ways[place] = [(total.wild, total.natural, ways[total]) for total in best_last]
        return {wild: (laid, sets) for wild, laid, sets in self.ways[place] if laid <= held}

    def _ceiling(self, counts: tuple[int, ...]) -> list[int]:
        """By wild cards used so far, the most that the last ranks and all wild cards could lay.

        It is exact but for straights, which it takes to use whichever cards suit best.
        """
        if counts not in self.ceilings:
            place, later = len(_RANKS) - len(counts), self._ceiling(counts[1:])
            most = {
                wild: min(natural + self.in_straights[place], counts[0]) * self.values[place]
                for wild, (natural, _) in self._sets(place, counts[0]).items()
            }
            self.budget.spend(len(later) * len(most) // 16)
            self.ceilings[counts] = [
                max(gain + later[used + wild] for wild, gain in most.items() if wild <= spare)
                for used, spare in enumerate(reversed(range(len(later))))
            ]
        return self.ceilings[counts]


def _joined(profile: Profile, melds: list[Cards]) -> tuple[Cards, ...]:
    """Joins straights that meet end to end, where the longer one may be laid."""
    joined: list[Cards] = []
    for cards in melds:
        for index, earlier in enumerate(joined):
            parts = (Meld(profile, earlier), Meld(profile, cards))
            if not any(p.rank_key for p in parts) and not fault_of_laying(parts[0].plus(*cards)):
                joined[index] += cards
                break
        else:
            joined.append(cards)
    return tuple(joined)
