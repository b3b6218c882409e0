"""The rules in as few words as will do, for a one-page cheat sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.profile import Profile
from rules.reference import phrases
from rules.reference.parts import ValueRow
from rules.reference.phrases import sentence, varies, when
from rules.rules_of_scoring import Bonus
from rules.scoring import condition_terms
from rules.text.words import capital, counted, format_number, listed


@dataclass(frozen=True)
class TurnStep:
    """One step of a turn, read as a sentence with the verb in bold: "Draw" "2 cards."."""

    verb: str
    rest: str


@dataclass(frozen=True)
class Glance:
    # As in "5 decks for 4 · 11 in the hand, 11 in the foot · 4 rounds".
    table: str
    opening_title: str
    openings: tuple[ValueRow, ...]
    cards: tuple[ValueRow, ...]
    books_and_bonuses: tuple[ValueRow, ...]
    turn: tuple[TurnStep, ...]
    melds: tuple[str, ...]
    going_out: tuple[str, ...]
    written: tuple[str, ...]


def at_a_glance(profile: Profile, players: int | None = None) -> Glance:
    """Sums up a profile. The decks are for `players`, or else for the usual table."""
    players = players or profile.table.usual_players
    decks = f"{phrases.decks(profile, players)} for {players}"
    openings = tuple(phrases.openings(profile))
    return Glance(
        table=" · ".join([decks, _deal(profile), phrases.length(profile)]),
        opening_title="Points to open" + when(profile.opening.by_total, ", by your total"),
        openings=openings[: profile.end.rounds] if profile.opening.by_round else openings,
        cards=tuple(phrases.card_values(profile)),
        books_and_bonuses=tuple(_books_and_bonuses(profile)),
        turn=tuple(_turn(profile)),
        melds=tuple(filter(None, _melds(profile))),
        going_out=tuple(filter(None, _going_out(profile))),
        written=tuple(sentence(written.text) for written in profile.written),
    )


def _each_round(values: Sequence[int]) -> str:
    return ", ".join(map(format_number, values)) if varies(values) else format_number(values[0])


def _deal(profile: Profile) -> str:
    rounds, stacks = profile.deal.by_round, phrases.held(profile)
    sizes = (
        f"{_each_round([getattr(r, stack) for r in rounds])} in the {stack}" for stack in stacks
    )
    return "by round, " + "; ".join(sizes) if rounds[1:] else ", ".join(sizes)


def _books_and_bonuses(profile: Profile) -> Iterator[ValueRow]:
    for book in profile.books:
        top = when(book.top_card, f" ({book.top_card} on top)")
        yield ValueRow(capital(book.name) + top, format_number(book.points))
    before = None
    for bonus in profile.bonuses:
        terms = _bonus_terms(profile, bonus)
        said = "likewise" if terms[1:] and terms == before else "; ".join(terms)
        yield ValueRow(capital(bonus.name) + when(said, f" ({said})"), format_number(bonus.points))
        before = terms
    points = profile.going_out.points
    yield ValueRow("Going out" + when(varies(points), ", by round"), _each_round(points))


def _bonus_terms(profile: Profile, bonus: Bonus) -> list[str]:
    terms = [f"{format_number(step.points)} for {step.count}" for step in bonus.steps]
    terms += condition_terms(profile, bonus)
    return [*terms, "whole score"] if bonus.replaces_score else terms


def _turn(profile: Profile) -> Iterator[TurnStep]:
    draw, pile = profile.deal.draw, profile.pile
    cards = f"{_each_round(draw)} cards, by round" if varies(draw) else counted(draw[0], "card")
    yield TurnStep("Draw", f"{cards}. {_taking_the_pile(profile)}")
    yield TurnStep(
        "Meld",
        "if you wish."
        + when(not profile.opening.several_melds, " Open with a single meld.")
        + _laying_threes(profile),
    )
    blocks = f" {capital(phrases.blockers(profile))} blocks the pile."
    yield TurnStep(
        "Discard",
        f"one card{when(profile.going_out.floating, ', unless you have melded your last')}."
        + when(pile.blocked_by and pile.take != "never", blocks)
        + when(pile.barred_discards, f" {phrases.barred_discards(profile)}"),
    )


def _laying_threes(profile: Profile) -> str:
    red, black = profile.bonus_for("red_threes_laid"), profile.bonus_for("black_threes_laid")
    three = "three" if red and black else "red three" if red else "black three"
    time = {"at_once": "at once", "once_open": "once you have opened"}[profile.melds.threes_laid]
    draw = when(profile.melds.threes_replaced, ", and draw another card")
    return when(red or black, f" Lay a {three} {time}{draw}.")


def _taking_the_pile(profile: Profile) -> str:
    pile = profile.pile
    if pile.take == "never":
        return "The discard pile is never taken."
    return "".join(
        (
            "Or, once your side has opened, take " if pile.to_open == "no" else "Or take ",
            "the whole discard pile " if pile.take == "all" else f"the top {pile.cards} discards ",
            {
                "pair": "with a natural pair that matches the top card.",
                "meld": "if the top card melds at once.",
                "pair_or_open_meld": "with a natural pair for the top card, or onto an open meld.",
            }[pile.needs],
            when(
                pile.freezes and pile.needs != "pair",
                " With a wild card or red three in it, or before opening, it takes a natural pair.",
            ),
            when(not pile.top_finishes_book, " That may not finish a book."),
        )
    )


def _melds(profile: Profile) -> Iterator[str]:
    melds = profile.melds
    yield f"{phrases.meld_size(melds)} of one rank, 4 to ace."
    naturals = f"At least {counted(melds.least_naturals, 'natural card')}"
    share = {
        "fewer": "More natural cards than wild ones",
        "equal": "No more than half wild",
        "half": "Two natural cards for each wild one",
        "any": naturals,
    }[melds.wild_share]
    yield share + when(melds.most_wild is not None, f"; at most {melds.most_wild} wild") + "."
    yield when(share != naturals and phrases.needs_more_naturals(melds), f"{naturals}.")
    if before := melds.naturals_before_wild:
        start = "Once open, a" if melds.wild_free_to_open else "A"
        yield f"{start} wild card needs {counted(before, 'natural')}."
    yield when(melds.no_wild_ranks, f"No wild card in {phrases.ranks(melds.no_wild_ranks, 'or')}.")
    alone = {"any": "all wild", "one_kind": "all 2s or all jokers", "twos": "all 2s"}
    yield when(melds.all_wild, f"A meld may be {alone[melds.wild_melds]}.")
    yield phrases.opening_includes(profile)
    yield when(not profile.opening.wilds_count, phrases.WILDS_ADD_NOTHING)
    yield when(profile.opening.whole_hand, "Your whole hand at once always opens.")
    yield when(melds.straights, "Straights: one suit, no wild card.")
    yield {
        "never": "",
        "like_any_rank": "Black threes may be melded.",
        "three_alone": "Black threes: exactly three, alone.",
        "going_out": "Black threes only as you go out.",
        "whole_book": "Black threes only as a whole book.",
    }[melds.black_threes]
    if threes := profile.books_of_threes:
        yield f"{capital(listed(book.many for book in threes))} bear no penalty."
    takes = {"closed": "is closed", "naturals": "takes naturals", "any": "may grow"}
    clean, dirty = takes[melds.clean_book_takes], takes[melds.dirty_book_takes]
    growth = f"It {clean}" if clean == dirty else f"A clean one {clean}; a dirty one {dirty}"
    if melds.all_wild and melds.wild_book_takes:
        growth += f"; a wild one {(takes | {'matching': 'keeps to its kind'})[melds.wild_growth]}"
    yield f"{counted(melds.book_size, 'card')} make a book. {growth}."
    yield {
        "never": "One meld of each rank.",
        "when_closed": "No second meld of a rank while the first can grow.",
        "after_book": "After a book, its rank may start again.",
        "any_time": "A rank may start again at any time.",
    }[melds.rank_again]


def _going_out(profile: Profile) -> Iterator[str]:
    rules, partners = profile.going_out, profile.table.side_size > 1
    yield when(profile.deal.foot_after == "book" and profile.deal.foot, "A book earns your foot.")
    in_foot = (
        "You are playing from your foot." if rules.needs_foot else "Your foot may be unplayed."
    )
    yield when(profile.deal.foot, in_foot)
    quotas = [profile.describe_quota(quota) for quota in rules.quota]
    has = f"{'Your side has' if partners else 'You have'} {quotas[0]}."
    yield when(not varies(quotas), has if rules.quota[0].total else "No book is needed.")
    yield from (f"{row}." for row in phrases.by_round(quotas))
    yield from phrases.stand_ins(profile)
    yield when(rules.partner_in_foot and profile.deal.foot, "Your partner is in the foot too.")
    yield when(rules.ask_partner, "Ask your partner first.")
    yield {
        "required": "Discard your last card.",
        "optional": "Meld or discard your last card.",
        "never": "Meld your last card: no discard.",
    }[rules.discard]
    yield phrases.barred_last_discards(profile)
    charged = "come off" if rules.leftovers_charged else "are free"
    yield when(partners, f"A partner's leftovers {charged}.")
    yield when(not profile.cards.table_scores, "Cards on the table are not scored.")
    if terms := condition_terms(profile, profile.cards):
        yield f"Melded cards: {'; '.join(terms)}."
