"""Taking the discard pile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from rules import legality
from rules.cards import NATURALS
from rules.losses import loses_points
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.referee.laying import opening, refusal, remarks
from rules.referee.meld import Meld
from rules.referee.ruling import Reason, Ruling, no, whatever_the_colour
from rules.referee.wording import COUNTS_OF_THE_PILE, explain, sentence
from rules.referee.written import Subject, written_on
from rules.rules_of_play import Pile
from rules.text.words import listed

# Of one rank, or of wild cards. It bounds the search, and no real hand has more to meld.
_MAX_TRIED = 12


def judge_pile(
    profile: Profile,
    top: PlayingCard | None,
    hand: Cards = (),
    *,
    onto: Cards = (),
    frozen: bool = False,
    need: int | str | None = None,
    others: Sequence[Cards] = (),
) -> Ruling:
    """Rules on whether a player may take the discard pile.

    `hand` is what could be melded with the top card, and `onto` the side's meld that fits it.

    A side that has yet to open gives its `need`, and any `others` that it would lay as well.
    """
    pile = profile.pile

    def judge(lots: Sequence[Cards]) -> Ruling:
        on_top, held, on_table, *more = lots
        if fault := legality.fault_of_pile(pile, has_opened=need is None):
            return no(explain(profile, fault), "pile")
        if not on_top:
            ask = Reason("Give the pile’s top card, then your cards that go with it.", "pile")
            return Ruling(None, "Which cards?", (ask,))
        table = Meld(profile, on_table if need is None else ())
        laid = [Meld(profile, cards, opening=True) for cards in more]

        def using(cards: Cards, also: Sequence[Meld] = ()) -> Ruling:
            new = Meld(profile, on_top + cards, opening=need is not None)
            return _ruling(new, table, [*laid, *also], frozen, need)

        if (refused := using(held)).verdict is not False:
            return refused
        found = _parts_of(held, on_top[0], profile)
        parts = sorted(found, key=lambda part: loses_points(table, on_top + part))
        for part in parts:
            if (partly := using(part)).verdict is not False:
                faces = _faces(part)
                how = f"Of your cards, use only {faces}." if part else "Use none of your cards."
                return partly.adding(Reason(how, "pile"))
        for part in parts if need is not None else ():
            if part != held and _takes(profile, on_top + part, frozen):
                also = _other_melds(profile, held, part)
                laying = "; ".join(map(_faces, (on_top + part, *(meld.cards for meld in also))))
                return using(part, also).adding(Reason(f"That is with {laying}.", "pile"))
        alike = tuple(card for card in held if card.rank == on_top[0].rank or card.is_wild)
        return using(alike) if any(not card.is_wild for card in alike) else refused

    ruling = whatever_the_colour(judge, (top,) if top else (), hand, onto, *others)
    if pile.first_turn_takes_top and ruling.verdict is False:
        instead = "The round’s first turn may take just the top card, and one from the stock."
        ruling = ruling.adding(Reason(instead, "pile"))
    # The top card is melded, so rules on melds bear on it too.
    subjects: list[Subject] = ["pile", "melds"] if need is None else ["pile", "melds", "opening"]
    cards = chain((top,) if top else (), hand, onto, *others)
    return ruling.subject_to(written_on(profile, subjects, cards))


def _ruling(
    new: Meld, table: Meld, others: Sequence[Meld], frozen: bool, need: int | str | None
) -> Ruling:
    profile = new.profile
    if fault := legality.fault_of_taking(new, table, frozen=frozen, has_opened=need is None):
        refused = no(sentence(profile, fault), "pile")
        return refused.adding(Reason(explain(profile, *fault.causes))) if fault.causes else refused
    if need is not None:
        return _to_open(new, others, need)
    joins = table.cards and not legality.fault_of_adding(table, new.cards)
    return _taken(profile.pile).adding(*remarks([table.plus(*new.cards) if joins else new]))


def _takes(profile: Profile, cards: Cards, frozen: bool) -> bool:
    """True if the cards would take the pile to open, were they worth enough."""
    new, table = Meld(profile, cards), Meld(profile, ())
    return not legality.fault_of_taking(new, table, frozen=frozen, has_opened=False)


def _other_melds(profile: Profile, hand: Cards, used: Cards) -> list[Meld]:
    """Finds the melds among the natural cards that don't go with the top card."""
    left = tuple(card for card in (Counter(hand) - Counter(used)).elements() if not card.is_wild)
    lots, _ = legality.part(profile, left, lambda lot: not Meld(profile, lot).fault_when_laid)
    return [Meld(profile, lot, opening=True) for lot in lots]


def _faces(cards: Cards) -> str:
    return listed(card.face for card in cards)


def _parts_of(hand: Cards, top: PlayingCard, profile: Profile) -> Iterator[Cards]:
    """Lists the parts of a hand that might go with the top card, where not all of it does."""
    wild = sorted((card for card in hand if card.is_wild), key=lambda card: card.rank != "joker")
    natural = sorted((c for c in hand if not c.is_wild), key=lambda card: card.is_red_three)
    for rank in dict.fromkeys(card.rank for card in natural) if top.is_wild else [top.rank]:
        same = [card for card in natural if card.rank == rank][:_MAX_TRIED]
        for naturals in range(len(same), -1, -1):
            for wilds in range(min(len(wild), _MAX_TRIED) + 1):
                yield (*same[:naturals], *wild[:wilds])
    if top.is_wild:
        for lot in (wild, [card for card in wild if card.rank == top.rank]):
            yield from (tuple(lot[:count]) for count in range(min(len(lot), _MAX_TRIED) + 1))
    elif profile.melds.straights:
        suited = {c.rank: c for c in natural if not (c.suit and top.suit) or c.suit == top.suit}
        for low, high in combinations(range(len(NATURALS) + 1), 2):
            yield tuple(suited[r] for r in NATURALS[low:high] if r in suited and r != top.rank)


def _to_open(new: Meld, others: Sequence[Meld], need: int | str) -> Ruling:
    pile = new.profile.pile
    melds = legality.opening_with_pile(new, others)
    ruling = refusal(melds) or opening([meld for meld in melds if meld.cards], need)
    if ruling.verdict:
        ruling = _taken(pile).adding(*ruling.reasons)
    return ruling.adding(Reason(COUNTS_OF_THE_PILE[pile.to_open], "pile"))


def _taken(pile: Pile) -> Ruling:
    at_once = Reason("Meld the top card at once.", "pile")
    if pile.take == "all":
        return Ruling(True, "Yes: take the whole pile", (at_once,))
    if pile.cards == 1:
        return Ruling(True, "Yes: take the top card", (at_once,))
    fewer = Reason("If the pile has fewer, take them all.", "pile")
    return Ruling(True, f"Yes: take the top {pile.cards} cards", (at_once, fewer))
