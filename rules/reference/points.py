"""Going out, scoring, and the end of the game."""

from collections.abc import Iterator

from rules.profile import RED_THREE, RED_THREE_CAUGHT, Profile
from rules.reference.parts import Rule, ValueRow, rule
from rules.reference.phrases import (
    barred_last_discards,
    by_round,
    card_values,
    floating,
    held,
    sentence,
    stand_ins,
    varies,
    when,
    worth,
)
from rules.rules_of_scoring import Bonus, Conditional
from rules.scoring import falling_short
from rules.text.words import capital, counted, format_number, listed


def going_out(profile: Profile) -> Iterator[Rule]:
    rules = profile.going_out
    last = held(profile)[-1] if rules.needs_foot else listed(held(profile), "or")
    quotas = [profile.describe_quota(quota) for quota in rules.quota]
    yield rule(
        "how_to_go_out",
        "How do I go out?",
        f"Once your side has its books, play the last card of your {last}. The round ends at once.",
        when(
            profile.deal.foot and rules.partner_in_foot,
            "Your partner must have played from their foot.",
        ),
        when(rules.ask_partner, "Ask your partner first."),
        floating(profile) or "Until your side may go out, that last card stays with you.",
    )
    yield rule(
        "quota",
        "Which books do we need to go out?",
        "It depends on the round." if varies(quotas) else f"Your side needs {quotas[0]}.",
        *stand_ins(profile),
        when(
            profile.books[2:] and any(quota.books for quota in rules.quota),
            "Otherwise, no kind of book stands in for another."
            if any(book.counts_as for book in profile.books)
            else "No kind of book stands in for another.",
        ),
        rows=by_round(quotas),
        settings=" ".join(
            ["going_out.quota", *(f"books.{b.key}.counts_as" for b in profile.books)]
        ),
    )
    yield rule(
        "last_discard",
        "Must I discard to go out?",
        {
            "required": "Yes. Keep one card back, and discard it.",
            "optional": "No. You may meld your last card or discard it.",
            "never": "No, and you may not: every last card must be melded.",
        }[rules.discard],
        barred_last_discards(profile),
        floating(profile),
        settings="going_out.discard going_out.barred_last_discards going_out.floating",
    )
    yield rule(
        "partner",
        "Must I ask my partner?",
        "Yes. Ask before you go out, and abide by the answer."
        if rules.ask_partner
        else "No. You may go out without asking.",
        when(
            profile.deal.foot and rules.partner_in_foot,
            "Your partner must have played from their foot.",
        ),
        when(
            profile.deal.foot and not rules.partner_in_foot and profile.table.side_size > 1,
            "Your partner need not have reached their foot.",
        ),
        when(profile.table.side_size == 1, "This matters only if you play with partners."),
        settings="going_out.ask_partner going_out.partner_in_foot",
    )
    yield rule(
        "going_out_points",
        "What is going out worth?",
        "It depends on the round."
        if varies(rules.points)
        else f"The side that goes out {worth(rules.points[0])} for it.",
        rows=by_round([format_number(points) for points in rules.points]),
        settings="going_out.points",
    )
    yield rule(
        "nobody_out",
        "What if nobody goes out?",
        when(
            profile.pile.reshuffled,
            "When the stock runs out, shuffle the pile, but for its top card, into a new one.",
        ),
        "A round may end with nobody out, as when the stock runs out. Everyone scores as usual, "
        "and no side gets the points for going out."
        if rules.nobody_out_allowed
        else "Somebody must: play goes on until a player goes out.",
        settings="going_out.nobody_out_allowed pile.reshuffled",
    )


def scoring(profile: Profile) -> Iterator[Rule]:
    table_scores = profile.cards.table_scores
    yield rule(
        "round_score",
        "How is a round scored?",
        "Each side adds up its books, its bonuses and penalties, and going out: that is its base.",
        "Its count is the cards on its table, less the cards that its players still hold."
        if table_scores
        else "Its count is what comes off for the cards that its players still hold.",
        "The round's score is the base plus the count, and can be below zero.",
    )
    yield rule(
        "book_points",
        "What is a book worth?",
        when(profile.books[2:], "A special book scores its own value, in place of a plain one's."),
        rows=(ValueRow(capital(book.name), format_number(book.points)) for book in profile.books),
        settings=" ".join(f"books.{book.key}.points" for book in profile.books),
    )
    yield rule(
        "card_values",
        "What is each card worth?",
        f"These {'score on the table' if table_scores else 'count toward opening'}, and come off "
        "if you are caught with them.",
        rows=card_values(profile),
        settings="cards.laid cards.caught",
    )
    yield rule(
        "cards_in_books",
        "Do cards in books count as well as the bonus?",
        "Yes. Every card on your side's table scores, in books and in unfinished melds."
        if table_scores
        else "No. Cards on the table add nothing to your score."
        if profile.cards.table_counts
        else "No. Cards on the table are not scored; their values matter only for opening, and "
        "when you are caught with them.",
        *_conditions(profile, profile.cards),
        settings="cards.table_scores cards.negative_unless cards.nothing_unless",
    )
    yield rule(
        "leftovers",
        "Does the side that went out pay for its leftover cards?",
        "Yes. Whatever a partner still holds comes off."
        if profile.going_out.leftovers_charged
        else "No. Its leftover cards are free, though penalties still count.",
        settings="going_out.leftovers_charged",
    )
    yield rule(
        "bonuses",
        "What bonuses and penalties are there?",
        when(not profile.bonuses, "None, apart from books and going out."),
        *(
            f"{capital(bonus.many)}: {' '.join(terms)}"
            for bonus in profile.bonuses
            if bonus.key not in (RED_THREE, RED_THREE_CAUGHT)
            and bonus.role != "black_threes_laid"
            and (terms := list(bonus_terms(profile, bonus)))
        ),
        rows=(
            ValueRow(capital(bonus.name), format_number(bonus.points)) for bonus in profile.bonuses
        ),
        settings=" ".join(
            ["bonuses", *(f"bonuses.{b.key}" for b in profile.bonuses if _is_only_here(b))]
        ),
        is_list=True,
        own_names=(
            (name, "cut" if bonus.at_deal else "bonus")
            for bonus in profile.bonuses
            if bonus.key not in (RED_THREE, RED_THREE_CAUGHT)
            for name in (bonus.name, bonus.many)
        ),
    )


def _is_only_here(bonus: Bonus) -> bool:
    """True if no rule but the list of bonuses tells of it, so that its assumptions go there."""
    return not bonus.at_deal and bonus.role in (None, "concealed")


def bonus_terms(profile: Profile, bonus: Bonus) -> Iterator[str]:
    """Says all that there is to say of a bonus but its name and its usual value."""
    if bonus.note:
        yield sentence(bonus.note)
    elif bonus.role == "concealed":
        yield "Go out in one turn, with nothing melded before."
    if bonus.steps:
        first, *more = bonus.steps
        steps = [f"With {first.count} they come to {format_number(first.points)}"]
        steps += [f"with {step.count} to {format_number(step.points)}" for step in more]
        yield f"{listed(steps)} in all; each one more counts as usual."
    yield from _conditions(profile, bonus)
    if bonus.replaces_score:
        yield "It replaces the side's whole score for the round."
    if bonus.once_per:
        yield f"At most one to a {bonus.once_per} in a round."
    if bonus.needs_going_out:
        on_top = when(not bonus.replaces_score, ", on top of going out")
        yield f"Only for the side that goes out{on_top}."


def _conditions(profile: Profile, conditional: Conditional) -> Iterator[str]:
    if negative := conditional.negative_unless:
        short = falling_short(profile, negative)
        yield f"They count against a side that ends the round with {short}."
    if nothing := conditional.nothing_unless:
        short = falling_short(profile, nothing)
        they = "Otherwise, they" if negative else "They"
        yield f"{they} count for nothing if the side ends the round with {short}."


def end(profile: Profile) -> Iterator[Rule]:
    rules = profile.end
    yield rule(
        "game_end",
        "When does the game end, and who wins?",
        f"The game ends after {counted(rules.rounds, 'round')}."
        if rules.rounds
        else "The game ends with the round in which a side reaches "
        f"{format_number(rules.target or 0)}; "
        "that round is scored in full, whoever got there first.",
        "The highest total wins.",
        settings="end.rounds end.target",
    )
    yield rule(
        "ties",
        "What if we tie?",
        {
            "share": "Equal totals share the win, unless the table would rather play one more "
            "round.",
            "play_on": "Play another round, and go on until one side is ahead.",
        }[rules.ties],
        settings="end.ties",
    )
