"""A move in words, for the whole table. It names no card that was not turned face up."""

from collections.abc import Iterator, Sequence

from rules.legality import Meld
from rules.play.deck import by_rank
from rules.play.moves import Lay, Move
from rules.play.turns import Played
from rules.playing_cards import Cards
from rules.referee.wording import rank_in_words
from rules.text.words import capital, counted, listed, with_article

# About two lines on a phone.
_FEW_LETTERS = 64


def narrate(played: Played, name: str) -> str:
    """Tells a move in the past tense, as in "West drew 2 cards and laid a red three.\""""
    line = f"{name} {listed(_deeds(played))}."
    before, after = played.before.table, played.after.table
    if after.reshuffles > before.reshuffles:
        line += " The pile was shuffled into the stock."
    if after.turn is None and after.went_out is None:
        line += " The stock has run out, so the round is over."
    return line


def sum_up(name: str, turn: Sequence[tuple[Move, str]]) -> str:
    """Tells a turn so far in a few words, from its moves and the lines that `narrate` gave them."""
    lines = [line for move, line in turn if move.verb != "draw"] or [turn[-1][1]]
    if len(lines) == 1 and len(lines[0]) <= _FEW_LETTERS:
        return lines[0]
    moves, told = [move for move, _ in turn], " ".join(lines).replace(f"{name} ", "")
    takes = sum(move.verb == "take" for move in moves)
    laid = takes + sum(len(lay.cards) for move in moves for lay in move.lays)
    books, discard = told.count("finished "), moves[-1].card
    # In the order that they happen, each with how much it matters.
    deeds = {
        "took the pile": 4 * takes,
        "opened" if "opened" in told else f"laid {counted(laid, 'card')}": 1 * bool(laid),
        f"finished {_so_many(books or 1, 'book')}": 3 * bool(books),
        "picked up the knee": 5 * ("picked up the knee" in told),
        "picked up the foot": 5 * ("picked up the foot" in told),
        "asked to go out": 6 * (moves[-1].verb == "ask"),
        f"discarded the {discard and discard.rank_name}": 2 * bool(discard),
        "went out": 6 * ("went out" in told),
    }
    kept = [deed for deed, weight in deeds.items() if weight]
    while len(kept) > 1 and len(f"{name} {listed(kept)}.") > _FEW_LETTERS:
        kept.remove(min(kept, key=deeds.__getitem__))
    return f"{name} {listed(kept)}." if kept else lines[-1]


def describe_meld(meld: Meld) -> str:
    """Says what a meld holds, as in "Six kings with a 2: a dirty book"."""
    book = f": {with_article(meld.book.name if meld.book else 'book')}" if meld.is_book else ""
    return capital(cards_in_words(by_rank(meld.cards))) + book


def meld_name(meld: Meld) -> str:
    """Names a meld, as in "kings" or "straight"."""
    return rank_in_words(meld.rank_key) if meld.rank_key else "straight"


def _deeds(played: Played) -> Iterator[str]:
    before, after, seat = played.before, played.after, played.seat
    yield from _move(played)
    for meld in played.finished:
        yield f"finished {with_article(meld.book.name if meld.book else 'book')}"
    for stack, had, has in (("knee", before.knees, after.knees), ("foot", before.feet, after.feet)):
        if had[seat] and not has[seat]:
            yield f"picked up the {stack}"
    if threes := after.table.red_threes[before.side] - before.table.red_threes[before.side]:
        yield "laid a red three" if threes == 1 else f"laid {threes} red threes"
    if threes := after.table.black_threes[before.side] - before.table.black_threes[before.side]:
        yield "laid a black three" if threes == 1 else f"laid {threes} black threes"
    if after.table.went_out == seat:
        yield "went out"


def _move(played: Played) -> Iterator[str]:
    move, table = played.move, played.before.table
    match move.verb:
        case "draw":
            yield f"drew {counted(min(table.draw, played.before.stock), 'card')}"
        case "top":
            yield f"took the {table.pile[-1].name} and a card from the stock"
        case "take":
            cards = counted(len(table.comes_with_pile) + 1, "card")
            yield f"took the pile ({cards}) for its {table.pile[-1].rank_name}"
            if not played.before.melds:
                yield "opened"
        case "meld" if not played.before.melds:
            yield f"opened with {listed(cards_in_words(meld.cards) for meld in played.after.melds)}"
        case "meld":
            yield from (_lay(played, lay) for lay in move.lays)
        case "discard" if move.card:
            yield f"discarded the {move.card.name}"
        case verb:
            yield _PLAIN[verb]


_PLAIN = {
    "choose": "chose a hand",
    "ask": "asked to go out",
    "yes": "said yes",
    "no": "said not yet",
    "pass": "had no card to spare, and passed",
}


def _lay(played: Played, lay: Lay) -> str:
    if lay.onto is None:
        return f"melded {cards_in_words(lay.cards)}"
    return f"added {_faces(lay.cards)} to the {meld_name(played.after.melds[lay.onto])}"


def cards_in_words(cards: Cards) -> str:
    """Describes a meld's cards, as in "three kings with a joker"."""
    naturals = tuple(card for card in cards if not card.is_wild)
    wild = tuple(card for card in cards if card.is_wild)
    if len({card.rank for card in naturals}) > 1:
        first, *_, last = by_rank(cards)
        return f"a straight from the {first.rank_name} to the {last.name}"
    return f"{_faces(naturals)} with {_faces(wild)}" if naturals and wild else _faces(cards)


def _faces(cards: Cards) -> str:
    """Counts cards by rank, as in "two kings and a joker"."""
    names = [card.rank_name for card in cards]
    return listed(_so_many(names.count(name), name) for name in dict.fromkeys(names))


def _so_many(count: int, name: str) -> str:
    if count == 1:
        return with_article(name)
    # In words, since "3 4s" is hard to read and to hear.
    words = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return f"{words[count - 2] if count <= 10 else count} {name}s"
