"""Which card to discard: the one that the side will miss least, and the next player can't use."""

from collections.abc import Iterator

from rules import legality
from rules.play.computer.advice import Advice
from rules.play.computer.outlook import Outlook
from rules.play.computer.prospects import Prospects
from rules.play.deck import by_rank
from rules.play.moves import Move
from rules.playing_cards import PlayingCard
from rules.text.words import capital, with_article

# Being rid of a card that no meld takes: a lone one, one that none ever will, and a red three.
_LONE_CARD = 15
_UNMELDABLE = 24
_RED_THREE = 100
_WILD_CARD = 60
_THREE_FOR_A_BOOK = 40
# Each card in a hand adds this much to the chance that it holds a pair of a given rank.
_CHANCE_OF_A_PAIR = 0.04
# A pair is less likely of a rank that the side has melded, or that the player has just let go by.
_IF_MELDED = 0.4
_IF_PASSED_OVER = 0.3
# Until the side opens, a card's points count this many times over.
_TOWARD_OPENING = 2


def discards(outlook: Outlook) -> Iterator[Advice]:
    prospects = Prospects(outlook)
    cards = list(dict.fromkeys(by_rank(outlook.view.hand)))
    risks = {card: _risk(outlook, card) for card in cards}
    losses = {card: _loss(outlook, prospects, card) for card in cards}
    cards.sort(key=lambda card: losses[card] + risks[card])
    if len(cards) > 2 and (dice := outlook.dice()).random() < outlook.style.slips:
        plain = [card for card in cards if not card.is_wild] or cards
        cards.insert(0, dice.choice(plain))
    for card in cards:
        is_safer = risks[card] < risks[min(cards, key=losses.__getitem__)]
        yield Advice(Move("discard", card=card), _reason(outlook, card, is_safer))


def _loss(outlook: Outlook, prospects: Prospects, card: PlayingCard) -> float:
    """Weighs what the side gives up with a card, less what it would cost if caught."""
    view = outlook.view
    if card in outlook.for_book_of_threes:
        return _THREE_FOR_A_BOOK
    if card.is_red_three:
        return -_RED_THREE
    caught = prospects.of_points(view.profile.cards.costs[card.scores_as or "4"])
    caught /= 1 + outlook.turns_left
    if card.is_wild:
        return _WILD_CARD - caught
    rules = view.profile.melds
    is_unmeldable = card.rank == "3" and rules.black_threes != "like_any_rank"
    if is_unmeldable or (card.rank in outlook.closed_ranks and card not in outlook.for_straights):
        return -_UNMELDABLE - caught
    held = sum(other.rank == card.rank for other in view.hand)
    meld = next((m for m in view.melds if m.rank_key == card.rank and not m.is_book), None)
    naturals, wilds = (len(meld.naturals), meld.wild_count) if meld else (0, 0)
    loss = prospects.of_set(card.rank, naturals + held, wilds)
    loss -= prospects.of_set(card.rank, naturals + held - 1, wilds)
    if not meld and any(m.rank_key == card.rank and legality.bars_its_rank(m) for m in view.melds):
        loss = 0
    if card in outlook.for_straights and view.hand.count(card) == 1:
        loss += prospects.of_book("straight") / rules.book_size
    if not view.melds:
        points = prospects.of_points(view.profile.cards.laid[card.scores_as or "4"])
        loss += points * _TOWARD_OPENING
    return loss - caught - (_LONE_CARD if not meld and held == 1 else 0)


def _risk(outlook: Outlook, card: PlayingCard) -> float:
    """Weighs the cards that the next player may win by taking this one."""
    view, table, pile = outlook.view, outlook.view.table, outlook.view.profile.pile
    following = table.left_of(view.seat)
    theirs = table.melds[table.side_of(following)]
    if following in table.partners(view.seat) or card.rank == "3":
        return 0
    if legality.fault_of_pile(pile, has_opened=bool(theirs)) or (
        card.is_wild and "wild" in pile.blocked_by
    ):
        return 0
    meld = next((m for m in theirs if m.rank_key == card.rank and m.takes != "closed"), None)
    if meld and pile.needs != "pair" and not (pile.freezes and table.is_frozen):
        chance = 1.0
    else:
        chance = _chance_of_pair(outlook, card.rank)
        if meld and not meld.is_book:
            has_room = len(meld.cards) + 3 <= view.profile.melds.book_size
            chance *= _IF_MELDED if has_room else 0
    cards = len(table.pile) + 1 if pile.take == "all" else min(pile.cards, len(table.pile) + 1)
    return chance * cards * outlook.style.caution


def _chance_of_pair(outlook: Outlook, rank: str) -> float:
    """Guesses whether the next player holds a pair of a rank."""
    view, table = outlook.view, outlook.view.table
    held, seats = view.hands[table.left_of(view.seat)], len(table.seats)
    chance = min(0.5, max(0, held - 2) * _CHANCE_OF_A_PAIR) * outlook.plenty(rank) ** 3
    # That player's last two discards, and the two cards that she could have taken before them.
    recent = [c for back, c in enumerate(table.pile[::-1][: 2 * seats], 2) if back % seats < 2]
    return chance * (_IF_PASSED_OVER if any(card.rank == rank for card in recent) else 1)


def _reason(outlook: Outlook, card: PlayingCard, is_safer: bool) -> str:
    view = outlook.view
    if len(view.hand) == 1:
        if view.in_foot(view.seat):
            return "Discard your last card, and go out."
        return f"Discard your last card, and pick up your {view.next_stack}."
    if card in outlook.for_book_of_threes:
        return "You could keep it for a book of threes, but have no better discard."
    if card.is_red_three and view.profile.books_of_threes:
        return "You are far from a book of threes, so be rid of the red one."
    if card.is_red_three:
        return "A red three is no use in your hand, so be rid of it."
    if card.is_black_three and view.profile.melds.black_threes != "like_any_rank":
        blocks = "black3" in view.profile.pile.blocked_by and view.profile.pile.take != "never"
        return f"A black three is of little use{', and it blocks the pile' if blocks else ''}."
    if card.is_wild:
        return "Give up a wild card, since you have no better discard."
    if sum(other.rank == card.rank for other in view.hand) == 1 and all(
        meld.rank_key != card.rank for meld in view.melds
    ):
        return f"You have no other {card.rank_name}, and no meld of them."
    if is_safer:
        return f"{capital(with_article(card.rank_name))} is less likely to give the pile away."
    return f"You can spare {with_article(card.rank_name)} better than your other cards."
