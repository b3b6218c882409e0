"""New melds: are they legal, are they books, and do they open?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from rules import legality
from rules.losses import loses_points, penalty_if_unfinished
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.referee.meld import Meld
from rules.referee.ruling import Reason, Ruling, whatever_the_colour
from rules.referee.wording import explain, left_uncounted
from rules.referee.written import Subject, books_that_may_allow, notes_on_books, written_on
from rules.reference.phrases import WHOLE_HAND_OPENS
from rules.text.words import capital, counted, format_number, listed, with_article


def judge_melds(
    profile: Profile,
    melds: Sequence[Cards],
    need: int | str | None = None,
    *,
    going_out: bool = False,
    has_opened: bool = True,
    whole_hand: bool = False,
) -> Ruling:
    """Rules on whether melds may be laid together and, given a `need`, whether they open.

    A three by itself is judged as one that is laid for its bonus, where the rules have one.
    `whole_hand` says that the melds leave no card in the hand.
    """
    to_open = need is not None or not has_opened

    def judge(lots: Sequence[Cards]) -> Ruling:
        given = tuple(Meld(profile, cards, going_out, to_open) for cards in lots)
        laid = [meld for meld in given if meld.cards]
        if need is None and len(laid) == 1 and (alone := _threes_alone(laid[0])):
            return alone
        ruling = refusal(given) or (
            _legal(laid) if need is None else opening(laid, need, whole_hand=whole_hand)
        )
        return replace(ruling, melds=given).quoting(notes_on_books(profile, laid))

    subjects: list[Subject] = ["melds", "opening"] if to_open else ["melds"]
    if going_out:
        subjects.append("going_out")
    ruling = whatever_the_colour(judge, *melds)
    return ruling.subject_to(written_on(profile, subjects, chain(*melds)))


def refusal(melds: Sequence[Meld]) -> Ruling | None:
    """Says why melds can't be laid together, if they can't. Empty ones only keep the numbering."""
    laid = [meld for meld in melds if meld.cards]
    if not laid:
        return Ruling(None, "Which cards?", (Reason("Give the cards of one meld, or of several."),))
    faulty = [(n, meld) for n, meld in enumerate(melds, 1) if meld.cards and meld.fault_when_laid]
    if not faulty:
        twice = tuple(Reason(explain(laid[0].profile, f)) for f in legality.faults_of_ranks(laid))
        return Ruling(False, "No: the same rank twice", twice) if twice else None
    reasons = tuple(
        Reason(f"Meld {number}: {meld.fault_when_laid}" if laid[1:] else f"{meld.fault_when_laid}")
        for number, meld in faulty
    )
    if all(books_that_may_allow(meld) for _, meld in faulty):
        return Ruling(None, "For the table to say", reasons)
    return Ruling(False, "No: not a legal meld", reasons)


def opening(melds: Sequence[Meld], need: int | str, *, whole_hand: bool = False) -> Ruling:
    """Rules on whether melds that are legal together are enough to open."""
    profile = melds[0].profile
    if waiver := legality.opening_waiver(melds):
        waived = Reason(f"{capital(with_article(waiver.name))} needs no opening.", "opening")
        return Ruling(True, "Yes: no opening is needed", (waived, *remarks(melds)))
    if whole_hand and profile.opening.whole_hand:
        whole = Reason(WHOLE_HAND_OPENS, "opening")
        return Ruling(True, "Yes: your whole hand opens", (whole, *remarks(melds)))
    if isinstance(need, str):
        in_words = Reason("The cards are legal, but this opening is given in words.", "opening")
        return Ruling(None, "For the table to say", (in_words,), (f"To open: {need}",))

    counting = legality.counted_to_open(melds)
    reasons = [Reason(text, "opening") for text in left_uncounted(melds)]
    points = legality.points_to_open(melds)
    standing, short = so_far(profile, points, need), legality.least_to_open(profile, need) - points
    if not (fault := legality.fault_of_opening(melds, need)):
        no_spare = "just" if points > need else "exactly"
        spare = f"with {format_number(-short)} to spare" if short else no_spare
        enough = Reason(f"That opens, {spare}.", "opening")
        return Ruling(True, f"Yes: {standing}", (enough, *reasons, *remarks(melds)))
    reasons = [Reason(explain(profile, fault), "opening"), *reasons]
    if profile.opening.whole_hand:
        reasons.append(Reason(WHOLE_HAND_OPENS, "opening"))
    if fault.code == "opening_lacks_naturals":
        return Ruling(False, "Not yet: too few of one rank", tuple(reasons))
    if any(meld.is_book for meld in counting):
        reasons.append(Reason("A book’s bonus doesn’t count.", "opening"))
    reasons += _advice(counting, need)
    reasons += [
        Reason(f"{capital(with_article(bonus.name))} needs no opening.", "opening")
        for bonus in profile.bonuses
        if bonus.waives_opening and not bonus.needs_going_out
    ]
    return Ruling(False, f"Not yet: {standing}", tuple(reasons))


def so_far(profile: Profile, points: int, need: int) -> str:
    """Sets points against an opening, as in "40 of 50"."""
    against = ", and it takes over" if profile.opening.over else " of"
    return f"{format_number(points)}{against} {format_number(need)}"


def kind_of(meld: Meld) -> str:
    """Names a meld's kind, as in "a dirty meld" or "a book of sevens"."""
    if meld.book:
        return with_article(meld.book.name)
    size = "book" if meld.is_book else "meld"
    if meld.made_of == "straight":
        return "a finished straight" if meld.is_book else "an unfinished straight"
    return f"a {meld.made_of} {size}"


def book_progress(meld: Meld) -> Reason:
    """Says what a meld scores as a book, or how far it is from one."""
    if meld.book:
        worth = f"{capital(kind_of(meld))} is worth {format_number(meld.book.points)}."
        others = [f"{with_article(b.name)} ({format_number(b.points)})" for b in meld.kinds[1:]]
        doubt = f" These rules don’t tell it from {listed(others, 'or')}." if others else ""
        return Reason(worth + doubt)
    if meld.is_book:
        return Reason(f"These rules list no bonus for {kind_of(meld)} like this.")
    if meld.takes == "closed":
        return Reason("It can take no more cards.")
    lacking = meld.profile.melds.book_size - len(meld.cards)
    return Reason(f"It is {counted(lacking, 'card')} short of a book.")


def remarks(melds: Sequence[Meld]) -> Iterator[Reason]:
    """Lists what a yes takes for granted, or will cost."""
    if any(m.made_of == "straight" and not all(card.suit for card in m.cards) for m in melds):
        yield Reason("The cards of a straight must all be of one suit.")
    caught = melds[0].profile.bonus_for("red_threes_caught")
    loose = (card for meld in melds if not meld.is_book_of_threes for card in meld.cards)
    if caught and caught.points < 0 and any(card.is_red_three for card in loose):
        yield Reason(f"A melded red three still costs {format_number(-caught.points)}.")
    for bonus in dict.fromkeys(filter(None, map(penalty_if_unfinished, melds))):
        yield Reason(f"{capital(with_article(bonus.name))} costs {format_number(-bonus.points)}.")


def _threes_alone(meld: Meld) -> Ruling | None:
    """Rules on a three or two, which are too few for a meld, but may be laid for a bonus."""
    profile, cards = meld.profile, meld.cards
    if len(cards) >= profile.melds.least_cards or not all(
        legality.bonus_for_laying(profile, card) for card in cards
    ):
        return None
    if fault := legality.fault_of_laying_alone(profile, cards[0], has_opened=not meld.opening):
        return Ruling(False, "Not yet", (Reason(explain(profile, fault)),))
    draw = "Draw a card in its place." if profile.melds.threes_replaced else "It is not replaced."
    return Ruling(True, "Yes: lay it face up", (Reason(f"A three is laid by itself. {draw}"),))


def _legal(melds: Sequence[Meld]) -> Ruling:
    worth = Reason(f"The cards come to {format_number(sum(meld.points for meld in melds))}.")
    if len(melds) == 1:
        headline, progress = f"Yes: {kind_of(melds[0])}", [book_progress(melds[0])]
    else:
        headline = f"Yes: {len(melds)} legal melds"
        progress = list(dict.fromkeys(book_progress(meld) for meld in melds if meld.is_book))
    return Ruling(True, headline, (worth, *progress, *remarks(melds)))


def _advice(melds: Sequence[Meld], need: int) -> list[Reason]:
    """Suggests the one more card that would open, preferring a natural one."""
    sets = [meld for meld in melds if meld.rank]
    tries = [(meld, PlayingCard(meld.naturals[0].rank)) for meld in sets if meld.naturals]
    tries += [(meld, PlayingCard(wild)) for wild in melds[0].profile.wild_cards for meld in sets]
    for meld, card in tries:
        grown = meld.plus(card)
        if card.rank == "3" or grown.fault_when_laid or loses_points(meld, (card,)):
            continue
        if not legality.fault_of_opening([grown if m is meld else m for m in melds], need):
            more = f"A {card.name} on the {meld.rank}" if card.is_wild else f"One more {card.name}"
            return [Reason(f"{more} would do it.", "opening")]
    return []
