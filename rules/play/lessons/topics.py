"""What each lesson teaches. A topic offers versions of its lesson, the plainest first."""

from collections.abc import Iterator
from itertools import product

from rules import legality
from rules.play.checks import is_legal
from rules.play.computer.layout import Layout
from rules.play.computer.opening import lay_opening
from rules.play.deals import load
from rules.play.lessons import facts
from rules.play.lessons.lesson import LEARNER, Lesson, Step
from rules.play.lessons.setting_out import SPARE, books_to_go_out, of_rank, plain_ranks, set_out
from rules.play.moves import Lay, Move
from rules.play.narration import meld_name
from rules.play.table import on_table
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.referee.wording import rank_in_words
from rules.reference.phrases import ranks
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
    summary = f"That is a turn: draw, lay cards if you can, and discard. {facts.threes(profile)}"
    for spare in SPARE:
        steps = Step(draw, Move("draw")), Step(discard, Move("discard", card=spare), is_free=True)
        yield Lesson("turn", "A turn", set_out(profile, hand, drawn=False), steps, summary)


def _opening(profile: Profile) -> Iterator[Lesson]:
    least, need = profile.melds.least_cards, profile.opening.need(1, 0)
    first, second, *_ = plain_ranks(profile)
    sets = [of_rank(first, least), of_rank(second, least), of_rank("A", least)]
    enough = "Your side’s first melds of a round must be enough to open"
    if isinstance(need, int):
        enough = (
            "Your side’s first melds of a round must be worth "
            f"{format_number(legality.least_to_open(profile, need))} points or more"
        )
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
            f"your {meld_name(m)} make {format_number(m.points_to_open)}" for m in layout.melds
        )
        text = (
            f"A meld is {least} or more cards of one rank, laid face up. {enough}. "
            f"Here, {worth}. Tap those cards, and then the gold button."
        )
        values = f"Each card has a value. {facts.card_values(profile)} Now end your turn."
        steps = Step(text, layout.move(), is_free=True), _discard(SPARE[0], values)
        summary = (
            "Your side has opened, and may now lay any meld, or add to its own. "
            f"Each is shown as one card, with its size. {facts.openings(profile)}"
        )
        yield Lesson("opening", "Opening", position, steps, summary)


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
    summary = kinds + facts.wild_cards(profile)
    yield Lesson("books", "Wild cards and books", position, (clean, dirty), summary)
    yield Lesson("books", "Books", position, (clean,), "Finish as many books as you can.")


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
            "To open with a wild card, choose one meld at a time. "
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
    steps = Step(text, Move("take", (Lay(tuple(held)),))), _discard(SPARE[0], "Now end your turn.")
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
    text = (
        f"You were dealt another stack of cards, face down: your {stack}. {when}. "
        f"Add your {cards[0].rank_name} to the {rank_in_words(rank)}."
    )
    position = set_out(profile, hand, melds=[meld])
    spare = load(position).push(_add(cards, 0)).after.hand[0]
    steps = Step(text, _add(cards, 0)), _discard(spare, f"Your {stack} is in your hand. Play on.")
    summary = "Reach your foot early: cards that you never played count against your side."
    yield Lesson("foot", "The foot", position, steps, summary)


def _going_out(profile: Profile) -> Iterator[Lesson]:
    rules, rank = profile.going_out, plain_ranks(profile)[0]
    cards = of_rank(rank, profile.melds.least_cards)
    books = books_to_go_out(profile) or [of_rank("A", profile.melds.least_cards)]
    last = "the last card of your foot" if profile.deal.stacks(1).foot else "your last card"
    ready = f"Playing {last} ends the round: that is going out."
    if profile.quota(1).total:
        ready += f" It takes {profile.describe_quota(profile.quota(1))}, and your side has that."
    summary = (
        "Each side now scores its books and bonuses"
        f"{' and the cards that it laid' * profile.cards.table_scores}, "
        "less the cards that it was caught holding. The highest total wins the game."
    )
    for spare in SPARE:
        steps = []
        if rules.ask_partner and profile.table.side_size > 1:
            steps.append(Step(f"{ready} First ask your partner.", Move("ask")))
        lead = "Your partner says yes." if steps else ready
        steps.append(Step(f"{lead} Meld your {rank_in_words(rank)}.", Move("meld", (Lay(cards),))))
        if rules.discard != "never":
            points = format_number(profile.going_out_points(1))
            steps.append(_discard(spare, f"One card is left, and going out is worth {points}."))
        hand = cards if rules.discard == "never" else (*cards, spare)
        position = set_out(profile, hand, melds=books, in_foot=True)
        yield Lesson("going-out", "Going out", position, tuple(steps), summary)


TOPICS = (_turn, _opening, _books, _putting_ready, _pile, _foot, _going_out)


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
