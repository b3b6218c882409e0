"""Cards added to a meld or book that is already on the table."""

from collections.abc import Sequence

from rules import legality
from rules.playing_cards import Cards
from rules.profile import Profile
from rules.referee.laying import book_progress, kind_of, remarks
from rules.referee.meld import Meld
from rules.referee.ruling import Reason, Ruling, no, whatever_the_colour
from rules.referee.wording import explain
from rules.referee.written import Subject, books_that_may_allow, notes_on_books, written_on


def judge_adding(profile: Profile, meld: Cards, extra: Cards, *, going_out: bool = False) -> Ruling:
    def judge(lots: Sequence[Cards]) -> Ruling:
        before = Meld(profile, lots[0], going_out)
        return _ruling(before, lots[1]).quoting(notes_on_books(profile, [before.plus(*lots[1])]))

    subjects: list[Subject] = ["melds", "going_out"] if going_out else ["melds"]
    ruling = whatever_the_colour(judge, meld, extra)
    return ruling.subject_to(written_on(profile, subjects, meld + extra))


def _ruling(before: Meld, extra: Cards) -> Ruling:
    if not before.cards or not extra:
        ask = Reason("Give the meld on the table, and then the cards to add to it.")
        return Ruling(None, "Which cards?", (ask,))
    after = before.plus(*extra)
    if fault := legality.fault_of_adding(before, extra):
        why = explain(before.profile, fault)
        if legality.fault_of_meld(after) and books_that_may_allow(after):
            return Ruling(None, "For the table to say", (Reason(why),))
        return no(why)
    reasons = [book_progress(after), *remarks([after])]
    if kind_of(after) == kind_of(before):
        return Ruling(True, f"Yes: still {kind_of(after)}", tuple(reasons))
    if before.book:
        reasons.insert(0, Reason(f"It is then no longer {kind_of(before)}."))
    return Ruling(True, f"Yes: that makes {kind_of(after)}", tuple(reasons))
