"""The discard that ends a turn."""

from collections.abc import Sequence

from rules import legality
from rules.playing_cards import Cards, PlayingCard
from rules.profile import Profile
from rules.referee.ruling import Reason, Ruling, no, whatever_the_colour
from rules.referee.wording import explain
from rules.referee.written import written_on


def judge_discard(
    profile: Profile,
    card: PlayingCard | None,
    *,
    has_book: bool = False,
    others_have_book: bool = False,
    has_choice: bool = True,
) -> Ruling:
    """Rules on whether a card may be discarded. The facts are `legality.fault_of_discard`'s."""

    def judge(lots: Sequence[Cards]) -> Ruling:
        if not lots[0]:
            return Ruling(None, "Which card?", (Reason("Give the card to discard.", "pile"),))
        (given,) = lots[0]
        if fault := legality.fault_of_discard(
            profile,
            given,
            has_book=has_book,
            others_have_book=others_have_book,
            has_choice=has_choice,
        ):
            return no(explain(profile, fault), "pile")
        ruling = Ruling(True, "Yes: discard it", (Reason("That ends your turn.", "pile"),))
        if fault := legality.fault_of_last_discard(profile, given):
            return ruling.adding(Reason(explain(profile, fault), "going_out"))
        return ruling

    cards = (card,) if card else ()
    return whatever_the_colour(judge, cards).subject_to(written_on(profile, ["discard"], cards))
