"""The facts of each preset, written out apart from its file. A row is: key, then its values."""

import pytest

import rules
from rules import preset

BOOKS = {"clean": 500, "dirty": 300}
LAID = {"red_three": 100, "red_three_caught": -100}
USUAL_OPENINGS = [50, 90, 120, 150]

POINTS = [
    ("partners", BOOKS, LAID, 100),
    ("smith", BOOKS, {"exact_cut": 100, "red_three_caught": -300}, 100),
    ("smith-10000", BOOKS, {"exact_cut": 100, "red_three_caught": -300}, 100),
    ("club", BOOKS, {"exact_cut": 300, "red_three_caught": -300}, 100),
    (
        "straights",
        BOOKS | {"straight": 1500, "twos": 2000, "jokers": 2000, "wild": 1000},
        {"red_three_caught": -100},
        100,
    ),
    ("pagat", BOOKS | {"wild": 1500}, LAID, 100),
    ("bicycle", BOOKS, LAID, 100),
    ("simpson", {"clean": 300, "dirty": 100}, {"exact_cut": 100, "red_three_caught": -500}, 100),
    ("vegas", BOOKS, {"exact_cut": 100, "red_three_caught": -500}, 100),
    (
        "hand-knee-foot",
        BOOKS | {"sevens": 5000, "fives": 3000, "wild": 2500},
        {"red_three": 100, "red_three_caught": -500},
        200,
    ),
    ("pennies", BOOKS | {"sevens": 1500, "wild": 1000}, {"red_three": 100}, 100),
    ("canasta", BOOKS, {"red_three": 100, "concealed": 100}, 100),
    ("samba", BOOKS | {"straight": 1500}, {"red_three": 100}, 200),
]


def test_the_default():
    assert rules.default_preset_key() == "partners"


@pytest.mark.parametrize(("key", "books", "bonuses", "going_out"), POINTS)
def test_points(key, books, bonuses, going_out):
    assert {book.key: book.points for book in preset(key).books} == books
    assert {bonus.key: bonus.points for bonus in preset(key).bonuses} == bonuses
    assert preset(key).going_out.points == (going_out,)


@pytest.mark.parametrize("key", [row[0] for row in POINTS])
def test_card_values(key):
    usual = {"joker": 50, "A": 20, "2": 20, "K": 10, "8": 10, "7": 5, "4": 5, "black3": 5}
    unusual = {
        "smith": {"2": 50},
        "smith-10000": {"2": 50},
        "straights": {"black3": 0},
        "vegas": {"black3": 300},
        "hand-knee-foot": {"black3": 300},
    }
    assert (usual | unusual.get(key, {})).items() <= preset(key).cards.costs.items()


@pytest.mark.parametrize(
    ("key", "side_size", "decks", "dealt", "draw", "credit"),
    [
        ("partners", 2, {4: 5, 6: 7}, (11, 0, 11), (2,), "online partnership"),
        ("smith", 1, {2: 3, 5: 6}, (11, 0, 11), (2,), "Smith family"),
        ("smith-10000", 1, {2: 3, 5: 6}, (11, 0, 11), (2,), "Smith family"),
        ("club", 2, {4: 4, 6: 6}, (11, 0, 11), (2,), "GOCC"),
        ("straights", 1, {2: 3, 8: 9}, (11, 0, 11), (2,), "online multiplayer"),
        ("pagat", 2, {4: 5, 6: 7}, (13, 0, 13), (2,), "pagat.com/rummy/handfoot.html"),
        ("bicycle", 2, {4: 5, 5: 6}, (11, 0, 11), (2,), "bicyclecards.com"),
        ("simpson", 1, {3: 4}, (11, 0, 11), (2,), "rogerdem.tripod.com"),
        ("vegas", 2, {4: 5}, (11, 0, 11), (3, 3, 4, 5), "twrtimes.com"),
        ("hand-knee-foot", 2, {4: 6, 6: 7}, (15, 13, 11), (2,), "Two clubs"),
        ("pennies", 3, {6: 4}, (13, 0, 11), (2,), "pagat.com/rummy/pennies.html"),
        ("canasta", 2, {4: 2}, (11, 0, 0), (1,), "canastapedia.com"),
        ("samba", 2, {4: 3}, (15, 0, 0), (2,), "howstuffworks.com"),
    ],
)
def test_the_table_the_deal_and_the_credit(key, side_size, decks, dealt, draw, credit):
    table, deal = preset(key).table, preset(key).deal
    assert table.side_size == side_size
    assert {players: table.decks(players) for players in decks} == decks
    assert ((deal.hand, deal.knee, deal.foot), deal.draw) == (dealt, draw)
    assert credit in preset(key).credit


@pytest.mark.parametrize(
    ("key", "openings"),
    [
        *((key, USUAL_OPENINGS) for key in ("partners", "smith", "club", "pagat", "bicycle")),
        ("simpson", USUAL_OPENINGS),
        ("vegas", [90, 120, 150, 180]),
    ],
)
def test_openings_by_round(key, openings):
    assert [preset(key).opening.need(number, 0) for number in (1, 2, 3, 4)] == openings
    assert preset(key).end.rounds == 4


@pytest.mark.parametrize(
    ("key", "lowest", "bands", "end"),
    [
        ("smith-10000", 50, {1251: 90, 2501: 120, 3751: 150}, (None, 10_000)),
        ("straights", 90, {3001: 120}, (None, 10_000)),
        ("hand-knee-foot", 50, {15_000: 90, 30_000: 120, 50_000: 150}, (4, None)),
        ("pennies", 50, {500: 90, 1000: 120, 1500: 150}, (None, 20_000)),
        ("canasta", 15, {0: 50, 1500: 90, 3000: 120}, (None, 5000)),
        ("samba", 15, {0: 50, 1500: 90, 3000: 120, 7000: 160}, (None, 10_000)),
    ],
)
def test_openings_by_total(key, lowest, bands, end):
    opening = preset(key).opening
    assert {band.total: band.need for band in opening.by_total} == {None: lowest} | bands
    assert (preset(key).end.rounds, preset(key).end.target) == end


@pytest.mark.parametrize(
    ("key", "books", "any_books", "discard", "ask", "partner_in_foot"),
    [
        ("partners", [2, 2], 0, "optional", False, False),
        ("smith", [1, 1], 0, "required", False, False),
        ("club", [2, 2], 0, "optional", True, True),
        ("straights", [1, 1], 0, "required", False, False),
        ("pagat", [2, 2, 1], 0, "optional", True, True),
        ("bicycle", [1, 1], 0, "required", False, False),
        ("simpson", [1, 1], 0, "required", False, False),
        ("vegas", [3, 3], 0, "never", False, False),
        ("hand-knee-foot", [1, 1, 1, 1, 1], 0, "optional", True, False),
        ("pennies", [1, 1, 1, 1], 0, "optional", False, False),
        ("canasta", [], 1, "optional", False, False),
        ("samba", [], 2, "optional", False, False),
    ],
)
def test_going_out(key, books, any_books, discard, ask, partner_in_foot):
    out, quota = preset(key).going_out, preset(key).quota(1)
    assert quota.books == dict(zip((book.key for book in preset(key).books), books, strict=False))
    assert (quota.any, out.discard) == (any_books, discard)
    assert (out.ask_partner, out.partner_in_foot) == (ask, partner_in_foot)
    assert out.leftovers_charged == (key != "club")


@pytest.mark.parametrize(
    ("key", "most_cards", "most_wild", "share", "black_threes", "clean_takes", "again"),
    [
        ("partners", 7, 3, "fewer", "never", "closed", "after_book"),
        ("smith", None, None, "fewer", "like_any_rank", "any", "after_book"),
        ("club", 7, 2, "half", "never", "naturals", "after_book"),
        ("straights", None, None, "equal", "three_alone", "naturals", "when_closed"),
        ("pagat", 7, None, "half", "never", "closed", "after_book"),
        ("bicycle", 7, 3, "fewer", "never", "closed", "after_book"),
        ("simpson", 7, 3, "fewer", "never", "closed", "after_book"),
        ("vegas", 7, 3, "fewer", "never", "naturals", "after_book"),
        ("hand-knee-foot", 7, 3, "fewer", "never", "closed", "after_book"),
        ("pennies", 7, 3, "any", "going_out", "closed", "after_book"),
        ("canasta", None, 3, "any", "going_out", "any", "never"),
        ("samba", None, 2, "any", "going_out", "any", "never"),
    ],
)
def test_melds(key, most_cards, most_wild, share, black_threes, clean_takes, again):
    melds = preset(key).melds
    assert (melds.most_cards, melds.most_wild, melds.wild_share) == (most_cards, most_wild, share)
    assert (melds.black_threes, melds.clean_book_takes) == (black_threes, clean_takes)
    assert melds.rank_again == again
    assert melds.all_wild == (key in ("straights", "pagat", "hand-knee-foot", "pennies"))
    assert melds.straights == (key in ("straights", "samba"))


@pytest.mark.parametrize(
    ("key", "cards", "needs", "to_open", "blocked_by"),
    [
        ("partners", 7, "pair", "no", {"black3"}),
        ("club", 5, "pair", "top_meld", {"black3", "red3"}),
        ("straights", "all", "meld", "top_card", set()),
        ("pagat", 7, "pair", "top_card", {"black3", "red3"}),
        ("bicycle", 7, "pair", "top_card", {"black3"}),
        ("simpson", 7, "pair", "no", {"black3"}),
        ("vegas", 7, "pair", "no", {"black3"}),
        ("hand-knee-foot", 7, "pair", "no", {"black3"}),
        ("pennies", "all", "pair", "top_card", {"black3", "red3", "wild"}),
        ("canasta", "all", "meld", "top_card", {"black3", "wild"}),
        ("samba", "all", "pair_or_open_meld", "top_card", {"black3", "wild"}),
    ],
)
def test_the_pile(key, cards, needs, to_open, blocked_by):
    pile = preset(key).pile
    assert (pile.cards if pile.take == "top" else pile.take) == cards
    assert (pile.needs, pile.to_open, set(pile.blocked_by)) == (needs, to_open, blocked_by)
    assert pile.freezes == (key in ("canasta", "samba"))


CAUGHT = "bonuses.red_three_caught.points"
BOOK_POINTS = "books.clean.points books.dirty.points"


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("partners", f"cards.laid.black3 {CAUGHT} deal.first_turn_moves"),
        ("smith", "cards.caught melds.red_threes opening.several_melds"),
        ("smith-10000", "cards.caught melds.red_threes opening.several_melds opening.by_total"),
        ("club", f"cards.table_scores {CAUGHT} going_out.leftovers_charged opening.by_round"),
        (
            "straights",
            f"{BOOK_POINTS} books.straight.points books.straight.counts_as books.twos.counts_as "
            f"books.jokers.counts_as books.wild.counts_as {CAUGHT} going_out.points "
            "deal.first_turn_moves",
        ),
        ("pagat", "books.wild.counts_as melds.rank_again melds.black_threes"),
        ("bicycle", f"bonuses.red_three.points {CAUGHT} going_out.points melds.most_wild"),
        ("simpson", "melds.most_wild pile"),
        ("vegas", f"table.side_size {BOOK_POINTS} pile going_out.ask_partner"),
        ("hand-knee-foot", "bonuses.red_three.steps books.sevens.counts_as pile"),
        ("pennies", "going_out.points pile.needs books.sevens.counts_as"),
        ("canasta", "pile.to_open"),
        ("samba", f"{BOOK_POINTS} opening.by_total pile.blocked_by"),
    ],
)
def test_what_the_source_leaves_out_is_recorded_against_real_settings(key, settings):
    profile = preset(key)
    assert {*settings.split(), "end.ties", "going_out.nobody_out_allowed"} <= profile.assumed.keys()
    assert profile.without_assumptions_changed_from(profile).assumed == profile.assumed
