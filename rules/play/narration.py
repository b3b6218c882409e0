"""A move in words, for the whole table. It names no card that was not turned face up."""

from collections.abc import Iterator

from rules.legality import Meld
from rules.play.deck import by_rank
from rules.play.moves import Lay
from rules.play.turns import Played
from rules.playing_cards import Cards
from rules.referee.wording import rank_in_words
from rules.text.words import counted, listed, with_article


def narrate(played: Played, name: str) -> str:
    """Tells a move in the past tense, as in "West drew 2 cards and laid a red three.\""""
    line = f"{name} {listed(_deeds(played))}."
    before, after = played.before.table, played.after.table
    if after.reshuffles > before.reshuffles:
        line += " The pile was shuffled into the stock."
    if after.turn is None and after.went_out is None:
        line += " The stock has run out, so the round is over."
    return line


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
            yield f"opened with {listed(_cards(meld.cards) for meld in played.after.melds)}"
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
        return f"melded {_cards(lay.cards)}"
    return f"added {_faces(lay.cards)} to the {meld_name(played.after.melds[lay.onto])}"


def _cards(cards: Cards) -> str:
    """Describes a new meld, as in "three kings with a joker"."""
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
