"""Going out: the books, the foot, the partner and the last discard."""

from collections.abc import Iterator, Mapping

from rules import legality
from rules.playing_cards import PlayingCard
from rules.profile import Profile
from rules.referee.ruling import Reason, Ruling
from rules.referee.wording import explain
from rules.referee.written import book_in_words, written_on
from rules.reference.phrases import barred_last_discards, floating
from rules.text.words import format_number

_LAST_CARD = {
    "required": "Meld every card but one, and discard that.",
    "optional": "Play every card, with or without a last discard.",
    "never": "Meld every card, with no discard.",
}


def judge_going_out(
    profile: Profile,
    books: Mapping[str, int],
    round_number: int = 1,
    *,
    in_foot: bool,
    discards: bool,
    has_partner: bool = True,
    partner_in_foot: bool = False,
    partner_agrees: bool = False,
    last_card: PlayingCard | None = None,
) -> Ruling:
    """Rules on whether a player may go out.

    `books` are the side's finished ones by kind, with any that this turn will finish.
    `last_card` is the one that is discarded, where it is known.
    """
    faults = legality.faults_of_going_out(
        profile,
        books,
        round_number,
        in_foot=in_foot,
        discards=discards,
        has_partner=has_partner,
        partner_in_foot=partner_in_foot,
        partner_agrees=partner_agrees,
        last_card=last_card,
    )
    if reasons := tuple(
        Reason(explain(profile, fault), "foot" if fault.code == "not_in_foot" else "going_out")
        for fault in faults
    ):
        ruling = Ruling(False, "Not yet", reasons)
        if instead := floating(profile):
            ruling = ruling.adding(Reason(instead, "going_out"))
    else:
        points = format_number(profile.going_out_points(round_number))
        how = f"{_LAST_CARD[profile.going_out.discard]} Going out is worth {points}."
        ruling = Ruling(True, "Yes: you may go out", (Reason(how, "going_out"),))
        ruling = ruling.adding(*_remarks(profile, in_foot))
    needed = profile.quota(round_number).books
    in_words = [book for book in profile.books if book.made_of == "other" and needed.get(book.key)]
    ruling = ruling.subject_to(written_on(profile, ["going_out"]))
    return ruling.quoting(map(book_in_words, in_words))


def _remarks(profile: Profile, in_foot: bool) -> Iterator[Reason]:
    """Lists what a yes takes for granted, or will cost."""
    if barred := barred_last_discards(profile):
        yield Reason(barred, "going_out")
    if profile.deal.foot and not in_foot and profile.going_out.leftovers_charged:
        yield Reason("Your unplayed foot counts against you.", "foot")
