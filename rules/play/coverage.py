"""How far a dealt game follows a set of rules: what it refuses, leaves out and assumes."""

from collections.abc import Iterator
from typing import get_args

from rules.play.table import book_of_red_threes
from rules.play.turns import MAX_RESHUFFLES
from rules.profile import Profile
from rules.rules_of_scoring import Role
from rules.text.words import capital, counted, listed, with_article

MIN_PLAYERS = 2
MAX_PLAYERS = 8


def refusal(profile: Profile, players: int) -> str | None:
    """Says why these rules can't be dealt to so many players, if they can't."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        return f"A dealt game is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}."
    if special := [bonus.name for bonus in profile.bonuses if bonus.replaces_score]:
        return (
            "These rules can’t be dealt, because a round may end with a special hand "
            f"({listed(special, 'or')}), and the cards that make one are known only in words."
        )
    needed = {key for quota in profile.going_out.quota for key, n in quota.books.items() if n}
    for book in profile.books:
        if book.key in needed and book.made_of == "other":
            return (
                f"These rules can’t be dealt, because going out takes {book.many}, "
                "and the rules don’t say what those are made of."
            )
    deal, decks = profile.deal, profile.table.decks(players)
    if (deal.most_cards + max(deal.draw)) * players >= decks * profile.table.cards_in_a_deck:
        return f"{capital(counted(decks, 'deck'))} can’t deal {players} players a turn each."
    return None


def not_enforced(profile: Profile) -> list[str]:
    """Lists the rules that a dealt game can't hold its players to, or can't score."""
    return list(dict.fromkeys(_not_enforced(profile)))


def _not_enforced(profile: Profile) -> Iterator[str]:
    yield from (rule.text for rule in profile.written)
    for need in profile.opening.needs:
        if isinstance(need, str):
            yield f"Opening with {need}: any meld opens."
    for book in profile.books:
        if book.made_of == "other":
            yield f"{capital(book.many)} are not told apart from other books."
    scored = [profile.bonus_for(role) for role in get_args(Role)]
    for bonus in profile.bonuses:
        if bonus not in scored:
            why = ", as nobody cuts" if bonus.at_deal else ""
            yield f"{capital(bonus.many)} are not scored{why}."
    if not profile.going_out.nobody_out_allowed:
        yield "If the stock runs out, the round ends with nobody out."


def threes_laid(profile: Profile) -> str:
    """Names the threes that are laid for a bonus, as in "Red threes", if any are."""
    red, black = profile.bonus_for("red_threes_laid"), profile.bonus_for("black_threes_laid")
    return "Threes" if red and black else "Red threes" if red else "Black threes" if black else ""


def assumptions(profile: Profile) -> list[str]:
    """Lists what a dealt game does where the sources of the rules are silent."""
    return list(_assumptions(profile))


def _assumptions(profile: Profile) -> Iterator[str]:
    yield (
        "The first card of the pile is turned from the stock. "
        "A wild card or a red three is covered by the next."
    )
    if threes := threes_laid(profile):
        when = " once their side has opened" if profile.melds.threes_laid == "once_open" else ""
        then = ", and each is replaced while the stock lasts" * profile.melds.threes_replaced
        yield f"{threes} are laid for you{when}{then}."
        if profile.bonus_for("red_threes_laid") and (book := book_of_red_threes(profile)):
            size = profile.melds.book_size
            yield f"Every {size} red ones also make {with_article(book.name)}."
    if profile.pile.reshuffled:
        yield f"The pile is shuffled into a new stock at most {counted(MAX_RESHUFFLES, 'time')}."
    yield "When the stock has too few cards for the next draw, the round ends with nobody out."
    yield "A play that would leave you no way to end your turn is refused."
    if profile.pile.barred_discards:
        yield "If you hold nothing but cards that may not be discarded, you may discard one."
    if profile.going_out.ask_partner:
        yield "You may ask to go out once a turn. A no holds for that turn; a yes doesn’t bind you."
    yield "There is no cut, so no bonus for one."
