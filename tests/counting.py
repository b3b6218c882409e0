"""Tables from dealt play, and the taps with which a player would enter each in the counter."""

from dataclasses import dataclass

import rules
from rules import play
from rules.cards import NATURALS, card_name
from rules.play.deck import read_card
from rules.play.view import View

SIDES = [[0, 2], [1, 3]]
STRAIGHT = "Run, or straight"


@dataclass
class Side:
    view: View
    left: list
    tally: rules.Tally

    @property
    def melds(self):
        return [[word(card) for card in meld.cards] for meld in self.view.melds]

    @property
    def laid(self):
        table, side = self.view.table, self.view.side
        return ["red3"] * table.red_threes[side] + ["black3"] * table.black_threes[side]


def word(card):
    return card.scores_as or "red3"


def dealt_sides(profile, seeds):
    """Plays a round for each seed with steady players, and yields both sides as they end it."""
    for seed in seeds:
        deal = play.deal(profile, SIDES, seed=seed)
        while deal.turn is not None:
            deal.push(play.suggest(deal.view(deal.turn), "steady").move)
        position = deal.as_dict()
        for seats, tally in zip(SIDES, deal.tallies(), strict=True):
            stacks = [position[name][seat] for name in ("hands", "knees", "feet") for seat in seats]
            left = [word(card) for stack in stacks for card in map(read_card, stack)]
            yield Side(deal.view(seats[0]), left, tally)


def count_taps(title, count, last, spell=str):
    """A count has a key of its own up to `last`, which then goes up by one at each tap."""
    if count < last:
        return [(title, spell(count))]
    return [(title, f"{last} or more"), *((title, f"{n}. Add one") for n in range(last, count))]


def meld_taps(profile, cards, on_pad):
    """Lists the taps for one meld, each as part of its group's title and the key's name."""
    size = profile.melds.book_size
    ranks = {card[-1] if "3" in card else card for card in cards} - {"2", "joker"}
    if len(ranks) == 1:
        [rank] = ranks
        name = "3s" if rank == "3" else card_name(rank).capitalize() + "s"
    else:
        name = STRAIGHT if ranks else "Wild cards"
    taps = [("meld", name)] if name in on_pad else [("meld", "More"), ("What else", name)]
    if len(cards) != size:
        taps += count_taps("how many cards", len(cards), size + 1)
    if name == STRAIGHT:
        low = min(ranks, key=NATURALS.index)
        return taps + [("lowest card", low)] * (low != "4")
    if name == "Wild cards":
        return taps + count_taps("are jokers", cards.count("joker"), 6) * ("joker" in cards)
    for title, card in (("How many 2s", "2"), ("Jokers?", "joker")):
        taps += count_taps(title, cards.count(card), 3, {1: "One", 2: "Two"}.get) * (card in cards)
    starts_red = profile.melds.black_threes == "never" and any(
        book.rank == "red3" for book in profile.books
    )
    reds = cards.count("red3")
    if name == "3s" and reds != starts_red * sum("3" in card for card in cards):
        taps += [("are red threes", "0")] * starts_red + count_taps("are red threes", reds, 6)
    return taps


def table_taps(profile, melds):
    others = {
        "Red three": profile.bonus_for("red_threes_laid"),
        "Black three": profile.bonus_for("black_threes_laid"),
        "Wild cards": profile.melds.all_wild,
        STRAIGHT: profile.melds.straights,
        "3s": profile.melds_black_threes or profile.melds.red_threes or profile.books_of_threes,
    }
    on_pad = [card_name(rank).capitalize() + "s" for rank in NATURALS]
    on_pad += [name for name, is_used in others.items() if is_used][:2]
    return [tap for cards in melds for tap in meld_taps(profile, cards, on_pad)]


def side_taps(profile, side):
    """Lists the taps for all of a side's cards: its melds, its laid threes and its leftovers."""
    names = {"red3": "red three"}
    left = [("Tap each card", (names.get(c) or card_name(c)).capitalize()) for c in side.left]
    threes = [("meld", "Red three" if card == "red3" else "Black three") for card in side.laid]
    return [*table_taps(profile, side.melds), *threes, ("Left over", ""), *left]
