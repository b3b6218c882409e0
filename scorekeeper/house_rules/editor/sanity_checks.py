"""Rules that the engine would score, but that a family can hardly have meant."""

from collections.abc import Iterator
from contextlib import suppress

from rules import Problem, Profile
from rules.best_melds import TooManyWays, best_melds
from rules.book_checks import PossibleBooks, book_warnings, is_undescribed
from rules.cards import NATURALS
from rules.legality import Meld, least_to_open
from rules.penalty_checks import scored_twice
from rules.playing_cards import PlayingCard
from rules.text.words import counted, format_number, quoted
from scorekeeper.house_rules.editor.kind_rows import ALLOWED_BY
from scorekeeper.house_rules.editor.parts import at


def new_problems(profile: Profile, start: Profile) -> Iterator[Problem]:
    """Lists the problems that this edit brought in. Rules that came with one can still be saved."""
    inherited = {problem.path for problem in _clashes(start)}
    return (problem for problem in _clashes(profile) if problem.path not in inherited)


def warnings_about(profile: Profile) -> list[str]:
    """Lists what is odd about rules that are kept all the same."""
    return [*book_warnings(profile), *(problem.message for problem in scored_twice(profile))]


def without_stale_words(profile: Profile, start: Profile) -> Profile:
    """Drops advice and assumptions that were about values which have since changed."""
    profile = profile.without_assumptions_changed_from(start)
    table, before = profile.table, start.table
    reseated = (table.side_size, table.usual_players) != (before.side_size, before.usual_players)
    if reseated and table.advice == before.advice:
        profile = profile.changed({"table.advice": ""})
    costs = profile.cards.costs
    repriced = {f"cards.laid.{card}" for card in costs if costs[card] != start.cards.costs[card]}
    assumed = {name: remark for name, remark in profile.assumed.items() if name not in repriced}
    return profile.model_copy(update={"assumed": assumed})


def _clashes(profile: Profile) -> Iterator[Problem]:
    not_allowed = list(_books_not_allowed(profile))
    # A book that isn't allowed is said once, beside the tick that would allow it.
    yield from not_allowed or _quotas_out_of_reach(profile)
    yield from scored_twice(profile)
    for index, book in enumerate(profile.books):
        if is_undescribed(book):
            yield Problem(("books", index, "note"), "Say in your own words what it is made of.")
    yield from _melds(profile)
    yield from _opening_out_of_reach(profile)
    yield from _deal(profile)


def _melds(profile: Profile) -> Iterator[Problem]:
    melds = profile.melds
    if melds.least_naturals > melds.least_cards:
        yield Problem(
            at("melds.least_naturals"),
            f"A meld of {melds.least_cards} can't hold {melds.least_naturals} natural cards. "
            "If wild cards must wait for that many, say so under More about wild cards.",
        )


def _deal(profile: Profile) -> Iterator[Problem]:
    deal, table = profile.deal, profile.table
    if deal.choose_hand and not deal.foot:
        yield Problem(at("deal.choose_hand"), "With no foot there is only one pile to choose.")
    if table.usual_players <= table.side_size:
        message = f"{table.usual_players} players in sides of {table.side_size} leave no opponent."
        yield Problem(at("table.side_size"), message)
    decks = table.decks(table.usual_players)
    dealt = table.usual_players * deal.most_cards
    if dealt >= decks * table.cards_in_a_deck:
        message = f"Dealing {dealt} cards from {counted(decks, 'deck')} leaves none to draw."
        yield Problem(at("table.decks_per_player"), message)


def _quotas_out_of_reach(profile: Profile) -> Iterator[Problem]:
    possible = PossibleBooks(profile)
    for index, quota in enumerate(profile.going_out.quota):
        for book in profile.books:
            filling = [other for other in profile.books if book.key in (other.key, other.counts_as)]
            most = sum(map(possible.most_of, filling))
            if quota.books.get(book.key, 0) > most:
                allowed = f"only {book.counted(int(most))}" if most else f"no {book.name}"
                message = f"Nobody could go out: the rules on melds allow a side {allowed}."
                yield Problem(("going_out", "quota", index, "books", book.key), message)


def _opening_out_of_reach(profile: Profile) -> Iterator[Problem]:
    size, laid = profile.melds.most_cards, profile.cards.laid
    figures = [need for need in profile.opening.needs if isinstance(need, int)]
    if profile.opening.several_melds or not size or not figures:
        return
    ranks = (max(NATURALS, key=laid.__getitem__), *profile.wild_cards)
    with suppress(TooManyWays):
        melds = best_melds(profile, tuple(map(PlayingCard, ranks)) * size)
        most = sum(Meld(profile, meld).points_to_open for meld in melds)
        if least_to_open(profile, max(figures)) > most:
            yield Problem(
                at("opening.several_melds"),
                f"One meld comes to {format_number(most)} at most, which can't open with "
                f"{profile.opening.worded(max(figures))}.",
            )


def _books_not_allowed(profile: Profile) -> Iterator[Problem]:
    for made_of, setting in ALLOWED_BY.items():
        books = [book for book in profile.books if book.made_of == made_of]
        # A book that is known only by its note may well be this one.
        in_words = any(book.made_of == "other" and not book.rank for book in profile.books)
        allowed = profile.setting(setting)
        if books and not allowed:
            message = f"{quoted(books[0].name)} needs this. Tick it, or remove that book."
            yield Problem(at(setting), message)
        elif allowed and not books and not in_words:
            yield Problem(at(setting), "A finished one has no points yet. Add them, even if 0.")
    if profile.melds.black_threes in ("never", "three_alone"):
        for book in profile.books:
            if book.rank == "black3" and book.made_of != "other":
                message = f"{quoted(book.name)} can't be made so. Allow more, or remove that book."
                yield Problem(at("melds.black_threes"), message)
