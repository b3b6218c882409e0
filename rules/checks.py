"""Warnings for what is odd. The table is the authority, so nothing here refuses a score."""

from collections.abc import Iterator

from rules.cards import Group, read_group
from rules.game import Game
from rules.impossible import impossibilities
from rules.profile import Profile
from rules.quotas import books_missing
from rules.rules_of_scoring import Bonus
from rules.scoreboard import Round, Scoreboard
from rules.scoring import Score, replacing_bonuses, score
from rules.tally import Tally, card_points
from rules.text.words import format_number, listed


def tally_warnings(
    profile: Profile,
    tally: Tally,
    round_number: int = 1,
    *,
    side_size: int | None = None,
    players: int | None = None,
    scored: Score | None = None,
) -> list[str]:
    """Lists what is odd about one side's round.

    `side_size` and `players` (at the whole table) allow more checks, when they are known.
    `scored` is the tally's score, if that has been worked out already.
    """
    scored = scored or score(profile, tally, round_number)
    warnings = impossibilities(profile, tally, scored, side_size=side_size, players=players)
    warnings += _pinned_groups(profile, tally)
    if replacing := replacing_bonuses(profile, tally):
        warnings += _odd_bonuses(profile, tally)
        warnings += _replaced(profile, tally, replacing)
    elif tally.kind == "itemised":
        warnings += _odd_going_out(profile, tally, round_number, side_size)
        warnings += _odd_bonuses(profile, tally)
    return warnings


def side_warnings(
    game: Game, tally: Tally, round_number: int, side: int, *, scored: Score | None = None
) -> list[str]:
    warnings = tally_warnings(
        game.profile,
        tally,
        round_number,
        side_size=len(game.sides[side].players),
        players=sum(len(each.players) for each in game.sides),
        scored=scored,
    )
    if not game.sides[side].plays(round_number):
        warnings.append("This side was not in the game for this round.")
    return warnings


def round_warnings(game: Game, round_: Round) -> Iterator[str]:
    if round_.disputed:
        names = listed(game.sides[side].name for side in round_.went_out)
        yield f"Round {round_.number}: {names} each went out, but only one side can."
    elif round_.complete and not round_.went_out and _somebody_must_go_out(game.profile, round_):
        yield f"Round {round_.number}: nobody went out."


def _somebody_must_go_out(profile: Profile, round_: Round) -> bool:
    special_hand = any(tally and replacing_bonuses(profile, tally) for tally in round_.tallies)
    return not (profile.going_out.nobody_out_allowed or special_hand)


def game_warnings(game: Game, scoreboard: Scoreboard) -> list[str]:
    warnings: list[str] = []
    for round_ in scoreboard.rounds:
        warnings += round_warnings(game, round_)
        for side, tally in enumerate(round_.tallies):
            for warning in side_warnings(game, tally, round_.number, side) if tally else ():
                warnings.append(f"Round {round_.number}, {game.sides[side].name}: {warning}")
    return [*warnings, *play_off_warnings(game, scoreboard)]


def play_off_warnings(game: Game, scoreboard: Scoreboard) -> Iterator[str]:
    """Names the scores that count for nothing, since their sides had no tie to settle."""
    counting = {round_.number: round_.tallies for round_ in scoreboard.rounds}
    for number, tallies in enumerate(game.rounds, start=1):
        left_out = [
            f"{game.sides[side].name}'s {format_number(score(game.profile, tally, number).total)}"
            for side, tally in enumerate(tallies)
            if tally and not (number in counting and counting[number][side])
        ]
        if left_out:
            yield (
                f"Round {number} is only for sides that were tied at the end, "
                f"so the totals leave out {listed(left_out)}."
            )


def _pinned_groups(profile: Profile, tally: Tally) -> Iterator[str]:
    for _, cards, _ in tally.card_fields(profile):
        for key in cards if isinstance(cards, dict) else ():
            group, pinned = read_group(key)
            if pinned is not None:
                yield (
                    f"{Group(group, pinned).label} were counted together before the rules "
                    f"changed, so they stay at {format_number(pinned)} each."
                )


def _odd_going_out(
    profile: Profile, tally: Tally, round_number: int, side_size: int | None
) -> Iterator[str]:
    if not tally.went_out:
        return
    if missing := books_missing(profile, tally.books, round_number):
        yield f"Went out, but short of {profile.describe_quota(missing)}."
    if side_size == 1 and tally.leftover and profile.going_out.needs_foot:
        yield "Went out alone, yet has cards left over."


def _odd_bonuses(profile: Profile, tally: Tally) -> Iterator[str]:
    for bonus in profile.bonuses:
        count = tally.bonuses.get(bonus.key, 0)
        if count and bonus.needs_going_out and not tally.went_out:
            yield f"{bonus.counted(count)}, but the side didn't go out."


def _replaced(profile: Profile, tally: Tally, replacing: list[Bonus]) -> Iterator[str]:
    """Warns where a slip of the thumb on such a bonus would wipe out a round."""
    names = listed(bonus.counted(tally.bonuses[bonus.key]) for bonus in replacing)
    if replacing[1:]:
        yield f"{names} were added up, though each is a side's whole score."
    if tally.book_count or card_points(tally.melded, profile.cards.laid):
        yield f"With {names}, the books and cards on the table don't count."
