"""Checks on going out: the books, the foot, the partner and the last discard."""

from collections.abc import Iterator, Mapping

from rules.legality.discarding import fault_of_last_discard
from rules.legality.faults import Fault
from rules.playing_cards import PlayingCard
from rules.profile import Profile
from rules.quotas import books_missing


def faults_of_going_out(
    profile: Profile,
    books: Mapping[str, int],
    round_number: int,
    *,
    in_foot: bool,
    discards: bool,
    has_partner: bool,
    partner_in_foot: bool,
    partner_agrees: bool,
    last_card: PlayingCard | None = None,
) -> Iterator[Fault]:
    """Lists all that keeps a player from going out.

    `books` are the side's finished ones by kind, with any that this turn will finish.
    `last_card` is the one that is discarded, where it is known.
    """
    going_out, has_foot = profile.going_out, profile.deal.stacks(round_number).foot
    if missing := books_missing(profile, books, round_number):
        yield Fault("books_missing", {"missing": missing})
    if has_foot and going_out.needs_foot and not in_foot:
        yield Fault("not_in_foot", {"rule": profile.deal.foot_after})
    if has_partner and has_foot and going_out.partner_in_foot and not partner_in_foot:
        yield Fault("partner_not_in_foot")
    if has_partner and going_out.ask_partner and not partner_agrees:
        yield Fault("partner_must_agree")
    if going_out.discard == "required" and not discards:
        yield Fault("must_discard")
    if going_out.discard == "never" and discards:
        yield Fault("must_not_discard")
    elif discards and last_card and (fault := fault_of_last_discard(profile, last_card)):
        yield fault
