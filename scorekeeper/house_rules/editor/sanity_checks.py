"""Rules that the engine would score, but that a family can hardly have meant."""

from collections.abc import Iterator

from rules import Problem, Profile
from rules.text.words import quoted
from scorekeeper.house_rules.editor.kind_rows import ALLOWED_BY
from scorekeeper.house_rules.editor.parts import at


def new_problems(profile: Profile, start: Profile) -> Iterator[Problem]:
    """Lists the problems that this edit brought in. Rules that came with one can still be saved."""
    inherited = {problem.path for problem in _clashes(start)}
    return (problem for problem in _clashes(profile) if problem.path not in inherited)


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
