"""What each lesson teaches. A topic offers versions of its lesson, the plainest first."""

from collections.abc import Iterator
from itertools import product

from rules import legality
from rules.cards import NATURALS
from rules.play.checks import is_legal
from rules.play.computer.layout import Layout
from rules.play.computer.opening import lay_opening
from rules.play.lessons import facts
from rules.play.lessons.lesson import LEARNER, Lesson, Step
from rules.play.lessons.setting_out import (
    SPARE,
    books_to_go_out,
    of_rank,
    plain_ranks,
    run_of,
    set_out,
    spare_card,
)
from rules.play.loading import load
from rules.play.moves import Lay, Move
from rules.play.narration import meld_name
from rules.play.table import on_table
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.referee.wording import rank_in_words
from rules.reference.phrases import meld_size, ranks
from rules.text.words import capital, counted, format_number, listed, with_article


def _turn(profile: Profile) -> Iterator[Lesson]:
    first, second, third, *_ = plain_ranks(profile)
    hand = (*of_rank(first, 2), *of_rank(second, 2), *of_rank(third, 1), *SPARE)
    draw = (
        f"{facts.aim(profile)} To start a turn, draw {counted(profile.deal.draw[0], 'card')} from "
        "the stock, the red stack that lies face down. Press the gold button."
    )
    discard = (
        "A turn ends with a discard, onto the pile beside the stock. Keep your pairs. "
        "Tap a card that matches nothing, and then the gold button."
    )
    summary = f"That is a turn: draw, lay cards if you can, and discard. {facts.discards(profile)}"
    move = Move("discard", card=spare_card(profile))
    steps = Step(draw, Move("draw")), Step(discard, move, is_free=True)
    yield Lesson("turn", "A turn", set_out(profile, hand, drawn=False), steps, summary)


def _opening(profile: Profile) -> Iterator[Lesson]:
    least, need = profile.melds.least_cards, profile.opening.need(1, 0)
    first, second, *_ = plain_ranks(profile)
    sets = [of_rank(first, least), of_rank(second, least), of_rank("A", least)]
    first_melds = "first melds" if profile.opening.several_melds else "first meld"
    enough = f"Laying your side’s {first_melds} of a round is called opening"
    if isinstance(need, int):
        points = format_number(legality.least_to_open(profile, need))
        enough = f"Your side’s {first_melds} of a round must be worth {points} points or more"
    else:
        enough += f". At a real table that takes {need}"
    hand: Cards = SPARE
    wild = of_rank(profile.wild_cards[-1], 1)
    wilds = [wild] * 6 if profile.opening.wilds_count else []
    for more in (*sets, *wilds, *[of_rank("A", 1)] * 4):
        hand += more
        position = set_out(profile, hand)
        layout = Layout(load(position).view(LEARNER))
        if not lay_opening(layout):
            continue
        worth = listed(
            f"your {meld_name(meld)} make {format_number(meld.points_to_open)}"
            for meld in legality.counted_to_open(layout.melds)
        )
        text = (
            f"A meld is {meld_size(profile.melds)} of one rank, laid face up. {enough}. "
            f"Here, {worth}. Tap those cards, and then the gold button."
        )
        values = f"Each card has a value. {facts.card_values(profile)} Now end your turn."
        steps = Step(text, layout.move(), is_free=True), _discard(spare_card(profile), values)
        yield Lesson("opening", "Opening", position, steps, facts.openings(profile))


def _books(profile: Profile) -> Iterator[Lesson]:
    size = profile.melds.book_size
    first, second, *_ = plain_ranks(profile)
    melds = of_rank(first, size - 1), of_rank(second, size - 1)
    natural, wild = of_rank(first, 1, size), of_rank("2", 1)
    clean = Step(
        f"A meld of {size} cards is a book, and books are where the points are. "
        f"Add your {natural[0].rank_name} to the {rank_in_words(first)}, "
        f"to finish {_book(profile, melds[0] + natural)}.",
        _add(natural, 0),
    )
    dirty = Step(
        f"{capital(ranks(profile.wild_cards))} are wild: they stand in for any rank. "
        f"Add your 2 to the {rank_in_words(second)}, to finish {_book(profile, melds[1] + wild)}. "
        "Tap the 2, and then that meld.",
        _add(wild, 1),
    )
    position = set_out(profile, (*natural, *wild, *SPARE), melds=melds)
    without, with_one = (
        _book_name(profile, melds[0] + natural),
        _book_name(profile, melds[1] + wild),
    )
    kinds = f"With no wild card you have {without}; with any, {with_one}. " * (without != with_one)
    finished = facts.finished_books(profile)
    summary = f"{kinds}{facts.wild_cards(profile)} {finished}".strip()
    yield Lesson("books", "Wild cards and books", position, (clean, dirty), summary)
    yield Lesson("books", "Books", position, (clean,), f"Books score the most. {finished}".strip())


def _straights(profile: Profile) -> Iterator[Lesson]:
    least, size = profile.melds.least_cards, profile.melds.book_size
    if not profile.melds.straights or size > len(NATURALS):
        return
    new, long = run_of("h", NATURALS[-least:]), run_of("s", NATURALS[:size])
    start = Step(
        f"A meld may also be a straight: {least} or more cards of one suit, in a row. "
        f"Lay your hearts, from the {new[0].rank_name} to the ace.",
        Move("meld", (Lay(new),)),
    )
    finish = Step(
        f"A straight grows at either end. Add your {long[-1].name} to your spades, "
        f"to finish {_book(profile, long)}.",
        _add(long[-1:], 0),
    )
    position = set_out(profile, (*new, long[-1], *SPARE), melds=[long[:-1]])
    summary = "A straight runs from 4 up to ace, and takes no wild card."
    yield Lesson("straights", "Straights", position, (start, finish), summary)


def _wild_books(profile: Profile) -> Iterator[Lesson]:
    twos = of_rank("2", profile.melds.book_size)
    text = (
        f"Wild cards may make a meld of their own: {facts.wild_melds(profile)}. "
        f"Add your 2 to the others, to finish {_book(profile, twos)}."
    )
    position = set_out(profile, (twos[-1], *SPARE), melds=[twos[:-1]])
    made = on_table(profile, twos).book
    others = facts.worth(b for b in profile.books if b.made_of == "wild" and b != made)
    summary = f"Wild cards in a meld of their own can’t help your other melds. {others}".strip()
    yield Lesson("wild-books", "Wild books", position, (Step(text, _add(twos[-1:], 0)),), summary)


def _putting_ready(profile: Profile) -> Iterator[Lesson]:
    """Sets out two melds, one with a wild card, that open only together."""
    least, size = profile.melds.least_cards, profile.melds.book_size
    first, second, *_ = plain_ranks(profile)
    wilds = [of_rank(rank, 1)[0] for rank in profile.wild_cards]
    for rank, count, wild in product((first, "A"), range(least, size), wilds):
        clean, dirty = of_rank(rank, count), (*of_rank(second, least - 1), wild)
        position = set_out(profile, (*clean, *dirty, *SPARE))
        view = load(position).view(LEARNER)
        if any(is_legal(view, Move("meld", (Lay(cards),))) for cards in (clean, dirty)):
            continue
        text = (
            "You can put an opening together one meld at a time. "
            f"Tap your {rank_in_words(rank)}, and press Put ready. "
            f"Then tap your {rank_in_words(second)} and the {wild.rank_name}, and press Open."
        )
        step = Step(text, Move("meld", (Lay(clean), Lay(dirty))), is_free=True)
        summary = "Melds that you put ready stay yours until you open. Take back returns them."
        yield Lesson("put-ready", "Opening with a wild", position, (step,), summary)


def _pile(profile: Profile) -> Iterator[Lesson]:
    first, second, third, fourth, *_ = plain_ranks(profile)
    least = profile.melds.least_cards
    top, *held = of_rank(second, max(3, least))
    pile = (*of_rank(third, 2), *of_rank(first, 1), *of_rank(fourth, 1), top)
    position = set_out(
        profile, (*held, *SPARE), melds=[of_rank(first, least, 1)], pile=pile, drawn=False
    )
    text = (
        f"Instead of drawing, you may take the discard pile, {facts.pile_needs(profile)}. "
        f"Tap your {rank_in_words(second)}, and take the pile with them."
    )
    take = Move("take", (Lay(tuple(held)),))
    steps = Step(text, take), _discard(spare_card(profile), "Now end your turn.")
    yield Lesson("pile", "The discard pile", position, steps, facts.pile_limits(profile))


def _foot(profile: Profile) -> Iterator[Lesson]:
    deal, rank = profile.deal, plain_ranks(profile)[0]
    if not deal.stacks(1).foot:
        return
    stack, cards = "knee" if deal.stacks(1).knee else "foot", of_rank(rank, 1)
    if deal.foot_after == "book":
        meld, hand = of_rank(rank, profile.melds.book_size - 1, 1), (*cards, *SPARE)
        when = "You earn it by finishing a book"
    else:
        meld, hand = of_rank(rank, profile.melds.least_cards, 1), cards
        when = "You pick it up when your hand is empty"
        when += ", once your side has opened" * (deal.foot_after == "opening")
    text = (
        f"You were dealt another stack of cards, face down: your {stack}. {when}. "
        f"Add your {cards[0].rank_name} to the {rank_in_words(rank)}."
    )
    position = set_out(profile, hand, melds=[meld])
    for spare in load(position).push(_add(cards, 0)).after.hand:
        play_on = _discard(spare, f"Your {stack} is in your hand. Play on.")
        steps = Step(text, _add(cards, 0)), play_on
        yield Lesson("foot", "The foot", position, steps, facts.foot(profile))
    yield Lesson("foot", "The foot", position, (Step(text, _add(cards, 0)),), facts.foot(profile))


def _choosing(profile: Profile) -> Iterator[Lesson]:
    deal = profile.deal.stacks(1)
    if not (profile.deal.choose_hand and deal.foot):
        return
    text = (
        "As a round starts, you see the bottom card of each of your two stacks. Choose one as "
        "your hand, and the other is your foot. A wild card, such as the 2, is a good start."
    )
    hand = (*(SPARE * deal.hand)[: deal.hand - 1], *of_rank("2", 1))
    position = set_out(profile, hand, drawn=False) | {"choosing": [LEARNER]}
    summary = "That stack is your hand. You play the other once this one is gone."
    step = Step(text, Move("choose", stack=1), is_free=True)
    yield Lesson("choosing", "Choosing a hand", position, (step,), summary)


def _going_out(profile: Profile) -> Iterator[Lesson]:
    rules, rank = profile.going_out, plain_ranks(profile)[0]
    cards = of_rank(rank, profile.melds.least_cards)
    books = books_to_go_out(profile) or [of_rank("A", profile.melds.least_cards)]
    last = "the last card of your foot" if profile.deal.stacks(1).foot else "your last card"
    ready = f"Playing {last} ends the round: that is going out."
    if profile.quota(1).total:
        ready += f" It takes {profile.describe_quota(profile.quota(1))}, and your side has that."
    worth = f"Going out is worth {format_number(profile.going_out_points(1))}."
    last_card = {
        "required": "It always takes a last discard.",
        "optional": "Your last card may be melded or discarded.",
        "never": "You must meld every card, with no discard.",
    }[rules.discard]
    for spare in SPARE:
        steps = []
        if rules.ask_partner and profile.table.side_size > 1:
            steps.append(Step(f"{ready} First ask your partner.", Move("ask")))
        lead = "Your partner says yes." if steps else ready
        lead += f" {worth} {last_card}" * (rules.discard == "never")
        steps.append(Step(f"{lead} Meld your {rank_in_words(rank)}.", Move("meld", (Lay(cards),))))
        if rules.discard != "never":
            steps.append(_discard(spare, f"{worth} {last_card}"))
        hand = cards if rules.discard == "never" else (*cards, spare)
        position = set_out(profile, hand, melds=books, in_foot=True)
        yield Lesson("going-out", "Going out", position, tuple(steps), facts.going_out(profile))


TOPICS = (
    _turn,
    _opening,
    _books,
    _straights,
    _wild_books,
    _putting_ready,
    _pile,
    _foot,
    _choosing,
    _going_out,
)


def _add(cards: Cards, place: int) -> Move:
    return Move("meld", (Lay(cards, place),))


def _discard(card: PlayingCard, lead: str) -> Step:
    return Step(f"{lead} Discard a card.", Move("discard", card=card), is_free=True)


def _book_name(profile: Profile, cards: Cards) -> str:
    book = on_table(profile, cards).book
    return with_article(book.name if book else "book")


def _book(profile: Profile, cards: Cards) -> str:
    book = on_table(profile, cards).book
    return _book_name(profile, cards) + (f", worth {format_number(book.points)}" if book else "")
