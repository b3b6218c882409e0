"""The aim, setting up, a turn, the discard pile and the foot."""

from collections.abc import Iterator

from rules.profile import Profile
from rules.reference.parts import Rule, ValueRow, rule
from rules.reference.phrases import (
    barred_discards,
    barred_last_discards,
    blockers,
    by_round,
    dealt,
    floating,
    held,
    sentence,
    varies,
    when,
    worth,
)
from rules.text.words import capital, counted, listed

_TABLE_SIZES = (2, 3, 4, 5, 6, 8)


def aim(profile: Profile) -> Iterator[Rule]:
    stacks = held(profile)
    yield rule(
        "aim",
        "What am I trying to do?",
        "Score the most points.",
        "You lay matching cards face up in sets, called melds, and build them into books of "
        f"{profile.melds.book_size}, which earn bonuses.",
        when(
            stacks[1:],
            f"Finishing a book earns you more cards: your {listed(stacks[1:])}."
            if profile.deal.foot_after == "book"
            else f"You play through your {', then your '.join(stacks)}.",
        ),
        "Once your side has the books that it needs, you can end the round by playing your last "
        "card: that is going out.",
        "Cards that anyone is caught holding count against their side.",
    )


def setup(profile: Profile) -> Iterator[Rule]:
    table, deal = profile.table, profile.deal
    yield rule(
        "sides",
        "Who plays with whom?",
        "Each player is a side, with their own melds and score."
        if table.side_size == 1
        else f"Play in sides of {table.side_size}. Partners sit apart, and share their melds and "
        "their score.",
        f"The usual table has {table.usual_players} players.",
        sentence(table.advice),
        settings="table.side_size table.usual_players table.advice",
    )
    yield rule(
        "decks",
        "How many decks?",
        f"Shuffle {counted(table.decks(table.usual_players), 'deck')} together for "
        f"{table.usual_players} players, "
        + {0: "with the jokers taken out.", 2: "jokers included."}.get(
            table.jokers_per_deck, f"with {counted(table.jokers_per_deck, 'joker')} for each deck."
        ),
        rows=(
            ValueRow(f"{players} players", counted(table.decks(players), "deck"))
            for players in sorted({*_TABLE_SIZES, table.usual_players})
        ),
        settings="table.decks_per_player table.extra_decks table.least_decks table.jokers_per_deck",
    )
    yield rule(
        "deal",
        "How many cards are dealt?",
        "It depends on the round."
        if deal.by_round[1:]
        else f"Each player gets {counted(deal.most_cards, 'card')}"
        + when(deal.foot, f": {listed(dealt(deal.stacks(1)))}")
        + ".",
        when(deal.choose_hand, "Look at the bottom card of each stack, and pick one as your hand."),
        when(deal.foot, f"Leave your {listed(held(profile)[1:])} face down, unseen, for later."),
        "The rest go face down in the middle, as the stock.",
        when(profile.pile.take != "never", "Turn one face up to start the discard pile."),
        rows=by_round([", ".join(dealt(stacks)) for stacks in deal.by_round]),
        settings="deal.hand deal.knee deal.foot deal.choose_hand",
    )
    at_deal = [bonus for bonus in profile.bonuses if bonus.at_deal]
    yield rule(
        "cut",
        "Is there a bonus for the cut?",
        *(
            f"{capital(bonus.name)} {worth(bonus.points)}. {sentence(bonus.note)}".strip()
            for bonus in at_deal
        ),
        when(not at_deal, "No. Nothing is scored at the deal."),
        settings="bonuses",
    )
    yield rule(
        "first_turn",
        "Who goes first?",
        "Play goes clockwise.",
        "The first turn moves one seat to the left each round."
        if deal.first_turn_moves
        else "The same player starts every round.",
        settings="deal.first_turn_moves",
    )


def turn(profile: Profile) -> Iterator[Rule]:
    draw = profile.deal.draw
    yield rule(
        "draw",
        "First, draw",
        "Draw from the stock; how many depends on the round."
        if varies(draw)
        else f"Draw {counted(draw[0], 'card')} from the stock.",
        when(profile.pile.take != "never", "Or take the discard pile instead, if you may."),
        rows=by_round([counted(cards, "card") for cards in draw]),
        settings="deal.draw",
    )
    yield rule(
        "meld",
        "Then meld, if you wish",
        "Lay down new melds, and add cards to your side's melds, never to another side's.",
        "Your side's first melds of the round must be enough to open.",
    )
    yield rule(
        "discard",
        "Last, discard",
        "Put one card face up on the discard pile. That ends your turn.",
        barred_discards(profile),
        floating(profile),
    )


def pile(profile: Profile) -> Iterator[Rule]:
    yield from _taking_the_pile(profile)
    if barred := barred_discards(profile):
        yield rule(
            "barred_discards",
            "Which cards may I not discard?",
            barred,
            "If you hold nothing else, you may discard one.",
            barred_last_discards(profile),
            settings="pile.barred_discards pile.barred_until",
        )


def _taking_the_pile(profile: Profile) -> Iterator[Rule]:
    rules = profile.pile
    question = "When may I take the pile?"
    first_turn = when(
        rules.first_turn_takes_top,
        "On the round's first turn, you may instead take the top card and one from the stock.",
    )
    settings = "pile.take pile.needs pile.freezes pile.first_turn_takes_top"
    if rules.take == "never":
        never = "Never. Discards stay where they are, and everyone draws from the stock."
        yield rule("take_pile", question, never, first_turn, settings=settings)
        return
    pair = "you hold two natural cards of the same rank as its top card"
    yield rule(
        "take_pile",
        question,
        {
            "pair": f"Instead of drawing, when {pair}. Meld all three at once.",
            "meld": "Instead of drawing, when you can meld its top card at once, in a new meld or "
            "on one that your side has.",
            "pair_or_open_meld": f"Instead of drawing, when {pair}, or your side has an unfinished "
            "meld that takes it. Meld it at once.",
        }[rules.needs],
        when(
            rules.freezes,
            "The pile is frozen while a wild card or red three is in it, and for a side that has "
            "not opened: then only a natural pair takes it.",
        ),
        when(
            not rules.top_finishes_book,
            "The top card, and the cards that you meld to take it, may not finish a book.",
        ),
        first_turn,
        settings=f"{settings} pile.top_finishes_book",
    )
    yield rule(
        "pile_cards",
        "How many cards come with the pile?",
        "You take the whole pile."
        if rules.take == "all"
        else f"You take the top {counted(rules.cards, 'card')}, or all of it if there are fewer.",
        settings="pile.take pile.cards",
    )
    yield rule(
        "pile_blocked",
        "What blocks the pile?",
        *_blocking(profile),
        settings="pile.blocked_by pile.take",
    )
    yield rule(
        "pile_to_open",
        "May I take the pile to open?",
        {
            "no": "No. Your side must have opened first.",
            "top_card": "Yes. Of the pile, only its top card counts toward the opening.",
            "top_meld": "Yes, but only the meld made with its top card counts toward the opening.",
            "any": "Yes, and any card that you take may count toward the opening.",
        }[rules.to_open],
        settings="pile.to_open pile.take",
    )


def _blocking(profile: Profile) -> Iterator[str]:
    pile = profile.pile
    wild_has_no_pair = pile.needs == "pair" and "wild" not in pile.blocked_by
    if pile.blocked_by:
        yield f"Nobody may take it while {blockers(profile)} is on top."
        yield when(wild_has_no_pair, "A wild card stops it too, as no natural pair matches one.")
    elif wild_has_no_pair:
        yield "Only a top card that you can't meld with a natural pair, such as a wild card."
    else:
        yield "No card blocks it, so long as you can meld the top one."


def foot(profile: Profile) -> Iterator[Rule]:
    deal = profile.deal
    question = "When do I pick up my foot?"
    if not deal.foot:
        none = "There is no foot in these rules: your hand is all that you play."
        yield rule("pick_up_foot", question, none, settings="deal.foot")
        return
    second = held(profile)[1]
    yield rule(
        "pick_up_foot",
        question,
        {
            "hand": f"Pick up your {second} when your hand is empty.",
            "opening": f"Pick up your {second} when your hand is empty, but not before your side "
            "has opened.",
            "book": f"You earn your {second} by finishing a book: pick it up then, and add it to "
            "your hand.",
        }[deal.foot_after],
        when(deal.knee, "The foot comes last, when the knee is played out."),
        when(
            deal.foot_after != "book",
            "If you meld your last card, play on at once. If you discard it, wait for your next "
            "turn.",
        ),
        when(not profile.going_out.needs_foot, "You may go out without having played your foot."),
        settings="deal.foot_after deal.knee deal.foot going_out.needs_foot",
    )
    yield rule(
        "unplayed_foot",
        "What does an unplayed foot cost?",
        f"Turn your {listed(held(profile)[1:])} over when the round ends: every card counts "
        "against your side, as if it were in your hand.",
        settings="cards.caught deal.foot",
    )
