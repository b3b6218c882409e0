"""Taking the discard pile."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from rules.cards import NATURALS
from rules.profile import Profile
from rules.referee.adding import fault_of_adding
from rules.referee.laying import opening, ranks_twice, refusal, remarks
from rules.referee.meld import Meld
from rules.referee.playing_cards import Cards, PlayingCard
from rules.referee.ruling import Reason, Ruling, no, whatever_the_colour, written_on
from rules.rules_of_play import Pile
from rules.text.words import listed

# Of one rank, or of wild cards. It bounds the search, and no real hand has more to meld.
_MAX_TRIED = 12
_BLOCKERS = {"black3": "A black three", "red3": "A red three", "wild": "A wild card"}
_COUNTS_TO_OPEN = {
    "top_card": "Of the pile, only its top card counts toward opening.",
    "top_meld": "Only the meld made with the top card counts toward opening.",
    "any": "Any of the cards that you take count toward opening.",
}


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
        if pile.take == "never":
            return no("The discard pile is never taken.", "pile")
        if need is not None and pile.to_open == "no":
            return no("The pile can be taken only once your side has opened.", "pile")
        if not on_top:
            ask = Reason("Give the pile’s top card, then your cards that go with it.", "pile")
            return Ruling(None, "Which cards?", (ask,))
        table = Meld(profile, on_table if need is None else ())
        laid = [Meld(profile, cards) for cards in more]

        def using(cards: Cards) -> Ruling:
            return _ruling(Meld(profile, on_top + cards), table, laid, frozen, need)

        if (whole := using(held)).verdict is not False:
            return whole
        for part in _parts_of(held, on_top[0], profile):
            if (partly := using(part)).verdict is not False:
                faces = listed(card.face for card in part)
                how = f"Of your cards, use only {faces}." if part else "Use none of your cards."
                return partly.adding(Reason(how, "pile"))
        return whole

    ruling = whatever_the_colour(judge, (top,) if top else (), hand, onto, *others)
    if pile.first_turn_takes_top and ruling.verdict is False:
        instead = "The round’s first turn may take just the top card, and one from the stock."
        ruling = ruling.adding(Reason(instead, "pile"))
    return ruling.quoting(written_on(profile, "pile"))


def _ruling(
    new: Meld, table: Meld, others: Sequence[Meld], frozen: bool, need: int | str | None
) -> Ruling:
    pile = new.profile.pile
    if fault := _blocked(pile, new.cards[0]) or _lacking(new, table, frozen, need is None):
        return no(fault, "pile")
    if fault := _fault_of_melding(new, table):
        return no("The top card must be melded at once.", "pile").adding(Reason(fault))
    if need is not None:
        return _to_open(new, others, need)
    return _taken(pile).adding(*remarks([new, table]))


def _parts_of(hand: Cards, top: PlayingCard, profile: Profile) -> Iterator[Cards]:
    """Lists the parts of a hand that might go with the top card, where not all of it does."""
    wild = sorted((card for card in hand if card.is_wild), key=lambda card: card.rank != "joker")
    natural = [card for card in hand if not card.is_wild]
    for rank in dict.fromkeys(card.rank for card in natural) if top.is_wild else [top.rank]:
        same = [card for card in natural if card.rank == rank][:_MAX_TRIED]
        for naturals in range(len(same), -1, -1):
            for wilds in range(min(len(wild), _MAX_TRIED) + 1):
                yield (*same[:naturals], *wild[:wilds])
    if top.is_wild:
        yield from (tuple(wild[:count]) for count in range(min(len(wild), _MAX_TRIED) + 1))
    elif profile.melds.straights:
        suited = {c.rank: c for c in natural if not (c.suit and top.suit) or c.suit == top.suit}
        for low, high in combinations(range(len(NATURALS) + 1), 2):
            yield tuple(suited[r] for r in NATURALS[low:high] if r in suited and r != top.rank)


def _blocked(pile: Pile, top: PlayingCard) -> str | None:
    is_a = {"black3": top.is_black_three, "red3": top.is_red_three, "wild": top.is_wild}
    blocker = next((blocker for blocker in pile.blocked_by if is_a[blocker]), None)
    return blocker and f"{_BLOCKERS[blocker]} on top blocks the pile."


def _lacking(new: Meld, table: Meld, frozen: bool, has_opened: bool) -> str | None:
    """Says what the rules want of the hand, if it doesn't have it."""
    pile, (top, *hand) = new.profile.pile, new.cards
    if not top.is_wild and sum(card.rank == top.rank for card in hand) >= 2:
        return None
    pair = f"two {top.rank_name}s from your hand"
    if top.is_wild:
        pair = "a natural pair, and a wild card on top has none"
    if pile.needs == "pair":
        return f"You need {pair}."
    if pile.freezes and (frozen or top.is_wild or top.is_red_three):
        return f"The pile is frozen by a wild card or red three in it, so you need {pair}."
    if pile.freezes and not has_opened:
        return f"The pile is frozen until your side has opened, so you need {pair}."
    if pile.needs == "pair_or_open_meld" and (
        not table.cards or table.is_book or fault_of_adding(table, (top,))
    ):
        return f"With no unfinished meld that takes the top card, you need {pair}."
    return None


def _fault_of_melding(new: Meld, table: Meld) -> str | None:
    """Says why the cards can't be melded, if they can't.

    They may join the meld on the table, start their own, or finish one and then start.
    """
    if not table.cards:
        return new.fault_when_laid
    if not (fault := fault_of_adding(table, new.cards)):
        return None
    if table.fault:
        return fault
    room = max(0, table.profile.melds.book_size - len(table.cards))
    top, *hand = new.cards
    wild_first = (*sorted(hand, key=lambda card: not card.is_wild), top)
    for order, joining in ((new.cards, 0), (wild_first, room), (wild_first[::-1], room)):
        own = replace(new, cards=order[joining:])
        if own.fault_when_laid or (joining and fault_of_adding(table, order[:joining])):
            continue
        if not any(ranks_twice([table.plus(*order[:joining]), own])):
            return None
    if table.rank != new.rank and len(new.cards) > 1:
        return new.fault_when_laid or fault
    if room and not table.plus(*new.cards).fault:
        fit = f"only {room} of these {len(new.cards)} cards"
        return f"Your meld has room for {fit}, and the rest can’t start another."
    return " ".join([fault, *([] if new.fault_when_laid else ranks_twice([table, new]))])


def _to_open(new: Meld, others: Sequence[Meld], need: int | str) -> Ruling:
    pile = new.profile.pile
    melds = [new] if pile.to_open == "top_meld" else [new, *others]
    ruling = refusal(melds) or opening([meld for meld in melds if meld.cards], need)
    if ruling.verdict:
        ruling = _taken(pile).adding(*ruling.reasons)
    return ruling.adding(Reason(_COUNTS_TO_OPEN[pile.to_open], "pile"))


def _taken(pile: Pile) -> Ruling:
    at_once = Reason("Meld the top card at once.", "pile")
    if pile.take == "all":
        return Ruling(True, "Yes: take the whole pile", (at_once,))
    if pile.cards == 1:
        return Ruling(True, "Yes: take the top card", (at_once,))
    fewer = Reason("If the pile has fewer, take them all.", "pile")
    return Ruling(True, f"Yes: take the top {pile.cards} cards", (at_once, fewer))
