"""Warnings for what is odd. The table is the authority, so nothing here refuses a score."""

from collections import Counter
from collections.abc import Iterator

from rules.cards import NATURALS, THREES_OF_A_COLOUR, WILD_CARDS, Card, Group, read_group
from rules.game import Game
from rules.profile import Profile
from rules.quotas import books_missing
from rules.rules_of_scoring import Bonus, Book, Role
from rules.scoreboard import Round, Scoreboard
from rules.scoring import Score, replacing_bonuses, score
from rules.tally import Tally, card_points
from rules.text.words import counted, format_number, listed

# Each deck has two jokers and two black threes, and four of every other card.
_HALF_RANKS = ("joker", "black3")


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
    warnings = [*_odd_total(profile, scored.total), *_pinned_groups(profile, tally)]
    if replacing := replacing_bonuses(profile, tally):
        warnings += _odd_bonuses(profile, tally, side_size)
        warnings += _replaced(profile, tally, replacing)
    elif tally.kind == "itemised":
        warnings += _odd_going_out(profile, tally, round_number, side_size)
        warnings += _odd_bonuses(profile, tally, side_size)
        if not tally.partial:
            warnings += _too_few_cards(profile, tally)
        if players:
            warnings += _more_than_the_decks_hold(profile, tally, profile.table.decks(players))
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


def _odd_total(profile: Profile, total: int) -> Iterator[str]:
    if total % 5 and not any(value % 5 for value in _every_value(profile)):
        yield f"{format_number(total)} doesn't end in 0 or 5, as scores under these rules do."


def _every_value(profile: Profile) -> Iterator[int]:
    yield from profile.cards.laid.values()
    yield from profile.cards.caught.values()
    yield from profile.going_out.points
    yield from (kind.points for kind in (*profile.books, *profile.bonuses))
    yield from (step.points for bonus in profile.bonuses for step in bonus.steps)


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


def _odd_bonuses(profile: Profile, tally: Tally, side_size: int | None) -> Iterator[str]:
    for bonus in profile.bonuses:
        count = tally.bonuses.get(bonus.key, 0)
        most = bonus.most_for(side_size)
        if most is not None and count > most:
            yield f"{bonus.counted(count)}, but it is one to a {bonus.once_per}."
        if count and bonus.needs_going_out and not tally.went_out:
            yield f"{bonus.counted(count)}, but the side didn't go out."


def _replaced(profile: Profile, tally: Tally, replacing: list[Bonus]) -> Iterator[str]:
    """Warns where a slip of the thumb on such a bonus would wipe out a round."""
    names = listed(bonus.counted(tally.bonuses[bonus.key]) for bonus in replacing)
    if replacing[1:]:
        yield f"{names} were added up, though each is a side's whole score."
    if tally.book_count or card_points(tally.melded, profile.cards.laid):
        yield f"With {names}, the books and cards on the table don't count."


def _too_few_cards(profile: Profile, tally: Tally) -> Iterator[str]:
    if not profile.cards.table_scores:
        return
    books = counted(tally.book_count, "book")
    made = (book for book in profile.books if book.key in tally.books)
    least = sum(tally.books[book.key] * _cheapest(profile, book) for book in made)
    melded = card_points(tally.melded, profile.cards.laid)
    cards_needed = tally.book_count * profile.melds.book_size
    if melded < least:
        at_least, counted_to = format_number(least), format_number(melded)
        yield f"The cards in {books} come to at least {at_least}, not {counted_to}."
    elif isinstance(tally.melded, dict) and (cards := sum(tally.melded.values())) < cards_needed:
        yield f"It takes {cards_needed} cards to make {books}, and {cards} were counted."


def _cheapest(profile: Profile, book: Book) -> int:
    """Returns the fewest card points that one book of a kind can hold."""
    cards: tuple[Card, ...] = WILD_CARDS if book.made_of == "wild" else NATURALS
    if book.rank:
        cards = (book.rank,)
    elif book.made_of != "wild" and profile.melds.black_threes == "like_any_rank":
        cards += ("black3",)
    if book.made_of in ("dirty", "other"):
        cards += WILD_CARDS
    return profile.melds.book_size * min(profile.cards.laid[card] for card in cards)


def _more_than_the_decks_hold(profile: Profile, tally: Tally, decks: int) -> Iterator[str]:
    in_decks = counted(decks, "deck")
    for _, cards, values in tally.card_fields(profile):
        most = decks * sum(v * (2 if card in _HALF_RANKS else 4) for card, v in values.items())
        if (points := card_points(cards, values)) > most:
            yield f"{format_number(points)} is more than all the cards in {in_decks} come to."
    if not tally.bonuses:
        return
    roles: Counter[Role | None] = Counter()
    for bonus in profile.bonuses:
        roles[bonus.role] += tally.bonuses.get(bonus.key, 0)
    red, black = roles["red_threes_laid"] + roles["red_threes_caught"], roles["black_threes_laid"]
    for colour, threes in (("red", red), ("black", black)):
        if threes > decks * THREES_OF_A_COLOUR:
            yield f"{threes} {colour} threes are more than there are in {in_decks}."
