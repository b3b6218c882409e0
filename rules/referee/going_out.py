"""Going out: the books, the foot, the partner and the last discard."""

from collections.abc import Iterator, Mapping

from rules.profile import Profile
from rules.quotas import books_missing
from rules.referee.ruling import Reason, Ruling, book_in_words, written_on
from rules.text.words import format_number

_FOOT_COMES = {
    "hand": "",
    "opening": ", which comes only after opening",
    "book": ", which is earned by finishing a book",
}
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
) -> Ruling:
    """Rules on whether a player may go out.

    `books` are the side's finished ones by kind, with any that this turn will finish.
    """
    going_out = profile.going_out

    def lacking() -> Iterator[Reason]:
        if missing := books_missing(profile, books, round_number):
            yield Reason(f"You still need {profile.describe_quota(missing)}.", "going_out")
        if profile.deal.foot and not in_foot:
            comes = _FOOT_COMES[profile.deal.foot_after]
            yield Reason(f"You must be playing from your foot{comes}.", "foot")
        if has_partner and profile.deal.foot and going_out.partner_in_foot and not partner_in_foot:
            yield Reason("Your partner must have played from the foot.", "going_out")
        if has_partner and going_out.ask_partner and not partner_agrees:
            yield Reason("Your partner must agree.", "going_out")
        if going_out.discard == "required" and not discards:
            yield Reason("You must keep a last card to discard.", "going_out")
        if going_out.discard == "never" and discards:
            yield Reason("You must meld every card, with no last discard.", "going_out")

    if reasons := tuple(lacking()):
        ruling = Ruling(False, "Not yet", reasons)
    else:
        points = format_number(profile.going_out_points(round_number))
        how = f"{_LAST_CARD[going_out.discard]} Going out is worth {points}."
        ruling = Ruling(True, "Yes: you may go out", (Reason(how, "going_out"),))
    needed = profile.quota(round_number).books
    in_words = [book for book in profile.books if book.made_of == "other" and needed.get(book.key)]
    return ruling.quoting([*written_on(profile, "going_out"), *map(book_in_words, in_words)])
