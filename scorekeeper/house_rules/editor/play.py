"""The editor's sections about how the cards are played."""

from collections.abc import Sequence
from dataclasses import replace

from django.core.validators import MaxValueValidator, MinValueValidator

from rules.cards import CARDS, NATURALS, Card, card_name
from rules.rules_of_play import MAX_ROUNDS, MAX_STACK
from rules.text.words import capital
from scorekeeper.house_rules.editor.draft import Draft
from scorekeeper.house_rules.editor.kind_rows import with_its_book
from scorekeeper.house_rules.editor.parts import (
    SAME,
    Group,
    Part,
    Setting,
    at,
    by_round,
    fraction,
    number,
    one_of,
    paragraph,
    section,
    tick,
    ticks,
)


def deal() -> Group:
    foot_after = {
        "hand": "When your hand is gone",
        "opening": "When your hand is gone and your side has opened",
        "book": "When you finish a book",
    }
    parts: list[Part] = [
        number(at("deal.hand"), "Cards in the hand"),
        number(at("deal.foot"), "Cards in the foot"),
        number(at("deal.knee"), "Cards in the knee", help_text="A third pile. 0 for none."),
        _later_deals(),
        tick(at("deal.choose_hand"), "See the bottom card of both piles, and choose your hand"),
        one_of(at("deal.foot_after"), "You get your foot", foot_after),
        by_round(at("deal.draw"), "Cards drawn each turn"),
        tick(at("deal.first_turn_moves"), "The first turn moves one seat each round"),
    ]
    return section("The deal, the draw and the foot", parts, "card")


def _later_deals() -> Group:
    parts = []
    for stack, least in (("hand", 1), ("foot", 0), ("knee", 0)):
        limits = [MinValueValidator(least), MaxValueValidator(MAX_STACK)]
        rounds = [
            number(("deal", "later", stack, n), f"Round {n + 1}", blank=SAME, validators=limits)
            for n in range(1, MAX_ROUNDS)
        ]
        # The stylesheet hides rounds by their place in the row, so round 1 needs a place.
        first = Group("", [], hint="As above, then:")
        boxes: list[Part] = [first, *(replace(r, style="") for r in rounds)]
        parts.append(Group(f"Cards in the {stack}", boxes, "by-round"))
    return section("A deal that changes by round", parts, "inset")


def melds(draft: Draft) -> Group:
    wild_share = {
        "fewer": "Fewer than the natural cards",
        "equal": "No more than the natural cards",
        "half": "At most half as many as the natural cards",
        "any": "May outnumber the natural cards",
    }
    black_threes = {
        "never": "Never",
        "like_any_rank": "Like any other rank",
        "three_alone": "Exactly three, with no wild card",
        "going_out": "Only when going out",
        "whole_book": "Only as a whole book, laid at once",
    }
    takes = {"closed": "No more cards", "naturals": "Natural cards", "any": "Wild cards too"}
    rank_again = {
        "any_time": "At any time, even beside an open one",
        "after_book": "Once the first is a finished book",
        "when_closed": "Once the first can take no more cards",
        "never": "Never",
    }
    parts: list[Part] = [
        number(at("melds.book_size"), "Cards in a book"),
        number(at("melds.least_cards"), "Fewest cards in a meld"),
        number(at("melds.most_cards"), "Most cards in a meld, when laid", blank="any"),
        number(at("melds.least_naturals"), "Fewest natural cards in a meld"),
        number(at("melds.most_wild"), "Most wild cards in a meld", blank="any"),
        one_of(at("melds.wild_share"), "Wild cards in a meld", wild_share),
        with_its_book(draft, "wild", "Wild cards may make a meld of their own"),
        with_its_book(
            draft, "straight", "Straights are allowed: runs of one suit, from 4 up to ace"
        ),
        tick(at("opening.several_melds"), "Several melds may be added up to open"),
        tick(at("opening.over"), "To open you must go over the figure, not just reach it"),
        tick(at("opening.wilds_count"), "Wild cards count toward the opening"),
        tick(at("opening.whole_hand"), "Melding your whole hand opens, whatever it comes to"),
        number(
            at("opening.least_of_a_rank"),
            "Natural cards of one rank that an opening must include",
            blank="any",
        ),
        one_of(at("melds.clean_book_takes"), "To a finished clean book you may add", takes),
        one_of(at("melds.dirty_book_takes"), "To a finished dirty book you may add", takes),
        one_of(at("melds.rank_again"), "A second meld of a rank may start", rank_again),
        one_of(at("melds.black_threes"), "Black threes may be melded", black_threes),
        tick(at("melds.red_threes"), "Red threes may be melded, though they still cost"),
        _more_on_wild_cards(),
        _laid_threes(),
    ]
    return section("Melds, wild cards and straights", parts, "card")


def _more_on_wild_cards() -> Group:
    wild_melds = {
        "any": "2s and jokers, mixed or not",
        "one_kind": "All 2s or all jokers",
        "twos": "2s only",
    }
    takes = {
        "": "As for a dirty book",
        "closed": "No more cards",
        "matching": "Wild cards, but only its own kind if it is all 2s or all jokers",
        "any": "Any wild card",
    }
    parts = [
        number(
            at("melds.naturals_before_wild"),
            "Natural cards before a wild one may join",
            blank="any",
        ),
        tick(at("melds.wild_free_to_open"), "That doesn't hold for the melds that you open with"),
        _some_cards("melds.no_wild_ranks", "Ranks that take no wild card", NATURALS),
        one_of(at("melds.wild_melds"), "Where wild cards make their own meld, it is", wild_melds),
        one_of(at("melds.wild_book_takes"), "To a finished wild book you may add", takes),
    ]
    return section("More about wild cards", parts, "inset")


def _laid_threes() -> Group:
    laid = {"at_once": "As soon as you get one", "once_open": "Once your side has opened"}
    parts = [
        one_of(at("melds.threes_laid"), "A three goes down", laid),
        tick(at("melds.threes_replaced"), "You draw a card in its place"),
    ]
    hint = "For red or black threes that have a bonus for being laid."
    return section("Laying threes for a bonus", parts, "inset laid-threes", hint)


def _some_cards(name: str, label: str, cards: Sequence[Card] = CARDS) -> Setting:
    boxes = ticks(at(name), label, {card: f"{capital(card_name(card))}s" for card in cards})
    return replace(boxes, style="ranks")


def pile() -> Group:
    take = {"never": "Never", "top": "Yes, its top few cards", "all": "Yes, all of it"}
    needs = {
        "pair": "A natural pair to match its top card",
        "pair_or_open_meld": "That pair, or an unfinished meld of that rank",
        "meld": "Any way to meld its top card at once",
    }
    to_open = {
        "no": "No",
        "top_card": "Yes, and of its cards only the top one counts",
        "top_meld": "Yes, and only the meld with its top card counts",
        "any": "Yes, and all of its cards count",
    }
    blockers = {"black3": "A black three", "red3": "A red three", "wild": "A wild card"}
    parts: list[Part] = [
        one_of(at("pile.take"), "May the pile be taken?", take),
        number(at("pile.cards"), "How many cards, if the top few"),
        one_of(at("pile.needs"), "To take it you need", needs),
        one_of(at("pile.to_open"), "May it be taken to open?", to_open),
        ticks(at("pile.blocked_by"), "It is blocked when on top there is", blockers),
        tick(
            at("pile.freezes"),
            "It can freeze",
            help_text="With a wild card or red three in it, or until you open, it takes a pair.",
        ),
        tick(
            at("pile.first_turn_takes_top"),
            "A round's first turn may take the top card, and one from the stock",
        ),
        tick(at("pile.top_finishes_book"), "Its top card may finish a book"),
        tick(at("pile.reshuffled"), "When the stock runs out, the pile is shuffled into a new one"),
        _barred_discards(),
    ]
    return section("The discard pile", parts, "card")


def _barred_discards() -> Group:
    until = {
        "round_ends": "The round ends",
        "own_book": "Your side has a book of them",
        "every_book": "Every side has a book of them",
    }
    parts = [
        _some_cards("pile.barred_discards", "You may not discard"),
        one_of(at("pile.barred_until"), "Until", until),
        _some_cards("going_out.barred_last_discards", "You may not go out by discarding"),
    ]
    return section("Cards that may not be discarded", parts, "inset")


def last_turn() -> Group:
    discard = {
        "required": "You must discard",
        "optional": "You may discard, or meld everything",
        "never": "You must meld everything",
    }
    ties = {"share": "They share the win", "play_on": "Play one more round"}
    parts = [
        one_of(at("going_out.discard"), "To go out", discard),
        tick(
            at("going_out.floating"),
            "You may meld your last cards without going out",
            help_text="Your turn ends with no discard. Some call it floating.",
        ),
        tick(at("going_out.needs_foot"), "You must be playing from your foot"),
        tick(at("going_out.ask_partner"), "You must ask your partner first"),
        tick(at("going_out.partner_in_foot"), "Your partner must have played from the foot"),
        tick(at("going_out.leftovers_charged"), "The side that goes out pays for its leftovers"),
        tick(at("going_out.nobody_out_allowed"), "A round may end with nobody out"),
        one_of(at("end.ties"), "If the highest totals are equal", ties),
    ]
    return section("Going out, leftovers and ties", parts, "card")


def table() -> Group:
    parts = [
        number(at("table.usual_players"), "Players, usually"),
        number(at("table.side_size"), "Players on a side", help_text="1 if everyone plays alone."),
        fraction(at("table.decks_per_player"), "Decks for each player", help_text="0.5 is half."),
        number(at("table.extra_decks"), "Extra decks"),
        number(at("table.least_decks"), "Fewest decks in all"),
        number(at("table.jokers_per_deck"), "Jokers in each deck"),
        paragraph(at("table.advice"), "Advice on seating"),
    ]
    return section(
        "Players and decks", parts, "card", "Only advice: any table can play these rules."
    )
