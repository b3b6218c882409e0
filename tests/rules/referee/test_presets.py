"""Each preset on both sides of each of its limits. A row is what is allowed, and what is not."""

import pytest

import rules
from tests.rules.referee.asking import add, go_out, lay, take

SMITH = ("smith", "smith-10000")
# These follow Classic partners wherever their sources are silent.
LIKE_PARTNERS = ("partners", "bicycle", "simpson", "vegas", "hand-knee-foot")
LIKE_CANASTA = ("canasta", "samba", "pennies")
CLOSED_BOOKS = ("partners", "pagat", "bicycle", "simpson", "hand-knee-foot", "pennies")
ALL = (*SMITH, *LIKE_PARTNERS, *LIKE_CANASTA, "club", "straights", "pagat")


def but(*keys):
    return tuple(key for key in ALL if key not in keys)


def table(*rows):
    return [(key, *row) for keys, *row in rows for key in ((keys,) if keys in ALL else keys)]


def test_the_tables_know_every_preset():
    # These two are in test_bolivia_and_modern.py.
    assert sorted([*ALL, "bolivia", "modern"]) == sorted(rules.preset_keys())


MELDS = table(
    (ALL, "4 4 4", "4 4"),
    (ALL, "A A A", "A A K"),
    (ALL, "K K K joker", "K 2 2"),
    (ALL, "K K K, Q Q Q", "K K K, K K K"),
    # Size
    ((*LIKE_PARTNERS, "club", "pagat", "pennies"), "K*7", "K*8"),
    ((*SMITH, "straights", "canasta", "samba"), "K*12", "K*2"),
    # Wild cards
    ((*SMITH, *LIKE_PARTNERS), "K K 2", "K K 2 2"),
    ((*SMITH, *LIKE_PARTNERS), "K*4 2*3", "K*3 2*3"),
    (SMITH, "K*5 2*4", "K*5 2*5"),
    (("club", "pagat"), "K K 2", "K*3 2 2"),
    (("club", "pagat"), "K*4 2 joker", "K*4 2*3"),
    ("straights", "K K 2 2", "K K 2*3"),
    ("straights", "K*4 2*4", "K*3 2*4"),
    (("canasta", "pennies"), "K K 2*3", "K*3 2*4"),
    ("canasta", "K*6 2*3", "K*6 2*4"),
    ("samba", "K K 2 2", "K*4 2*3"),
    # All wild
    (("straights", "pagat", "hand-knee-foot", "pennies"), "2 2 joker", "2 joker"),
    (("pagat", "hand-knee-foot", "pennies"), "2*7", "2*8"),
    (but("straights", "pagat", "hand-knee-foot", "pennies"), "K K joker", "2 2 joker"),
    ("straights", "2*7, K K K", "2*7, joker*3"),
    # Threes
    (SMITH, "3s 3c 3s", "3s 3c"),
    (SMITH, "3h 3s 2", "3h 2 2"),
    (but(*SMITH, "straights"), "4s 4c 4s", "3s 3c 3s"),
    (but(*SMITH), "4h 4d 4h", "3h 3d 3h"),
    ("straights", "3s 3c 3s", "3s*4"),
    ("straights", "3s*3, 3c*3", "3s 3c"),
    ("straights", "3c*3", "3s 3c 2"),
    ("straights", "3c*3", "3s 3c 3h"),
    # Straights
    (("straights", "samba"), "4h 5h 6h", "4h 5h"),
    (("straights", "samba"), "6s 4s 5s", "3s 4s 5s"),
    (("straights", "samba"), "Qd Kd Ad", "Kd Ad 2d"),
    (("straights", "samba"), "9c 10c Jc", "9c 10c Js"),
    (("straights", "samba"), "4h 5h 6h 7h", "4h 5h joker 7h"),
    (("straights", "samba"), "4 5 6 7", "4 5 6 8"),
    (("straights", "samba"), "4h 5h 6h, 4 4 4", "4h 5h 5h 6h"),
    (but("straights", "samba"), "4h 4s 4d", "4h 5h 6h"),
    # A rank again
    ((*SMITH, *LIKE_PARTNERS, "club", "pagat", "pennies"), "K*7, K K K", "K*6, K K K"),
    (("canasta", "samba", "straights"), "K*7, Q Q Q", "K*7, K K K"),
)


@pytest.mark.parametrize(("key", "legal", "illegal"), MELDS)
def test_new_melds(key, legal, illegal):
    assert (lay(key, legal).verdict, lay(key, illegal).verdict) == (True, False)


@pytest.mark.parametrize("key", LIKE_CANASTA)
def test_black_threes_are_melded_only_in_going_out(key):
    assert lay(key, "3s 3c 3s", going_out=True).verdict is True
    assert lay(key, "3s 3c 2", going_out=True).verdict is False
    assert lay(key, "3s 3c 3s").verdict is False


BOOKS = table(
    (ALL, "K*6", None),
    (ALL, "K*7", "clean"),
    (ALL, "K*6 2", "dirty"),
    (ALL, "7*6 joker", "dirty"),
    (("hand-knee-foot", "pennies"), "7*7", "sevens"),
    (but("hand-knee-foot", "pennies"), "7*7", "clean"),
    ("hand-knee-foot", "5*7", "fives"),
    ("pennies", "5*7", "clean"),
    (("straights", "pagat", "hand-knee-foot", "pennies"), "2*6 joker", "wild"),
    (("pagat", "hand-knee-foot", "pennies"), "2*7", "wild"),
    ("straights", "2*7", "twos"),
    ("straights", "joker*7", "jokers"),
    (("straights", "samba"), "4h 5h 6h 7h 8h 9h", None),
    (("straights", "samba"), "4h 5h 6h 7h 8h 9h 10h", "straight"),
    (SMITH, "3s*7", "clean"),
)


@pytest.mark.parametrize(("key", "typed", "kind"), BOOKS)
def test_kinds_of_book(key, typed, kind):
    ruling = lay(key, typed)
    assert ruling.verdict is True
    assert ruling.melds[0].book == rules.preset(key).book(kind)


POINTS = table(
    (ALL, "K K joker, 9 9 9", 100),
    (ALL, "7 7 7, 8 8 8, A A A", 105),
    (ALL, "4*7", 35),
    (but(*SMITH), "Q Q 2", 40),
    (SMITH, "Q Q 2", 70),
    (SMITH, "3h 3d 3s", 5),
    ("straights", "3s 3s 3c, 4h 5h 6h", 15),
)


@pytest.mark.parametrize(("key", "typed", "points"), POINTS)
def test_opening(key, typed, points):
    assert lay(key, typed, points).verdict is True
    short = lay(key, typed, points + 5)
    assert (short.verdict, short.reasons[0].text) == (False, "You need 5 more.")


ADDING = table(
    (ALL, "K*3", "K", "Q"),
    (ALL, "K*3", "2", "3s"),
    (CLOSED_BOOKS, "K*6", "K", "K K"),
    (CLOSED_BOOKS, "K*5 2", "2", "K 2"),
    (CLOSED_BOOKS, "K*7", None, "K"),
    (CLOSED_BOOKS, "K*6 2", None, "K"),
    (("pagat", "hand-knee-foot", "pennies"), "2*6", "joker", "2 joker"),
    (("pagat", "hand-knee-foot", "pennies", "straights"), "2*3", "joker", "K*4"),
    ((*SMITH, *LIKE_PARTNERS), "K K 2", "K 2", "2"),
    ("club", "K*7", "K K", "2"),
    ("club", "K*6 2", "K", "2"),
    ("club", "K*6", "K 2", "2 2"),
    (("club", "pagat"), "K*3 2", "K 2", "2"),
    ("vegas", "K*7", "K", "2"),
    ("vegas", "K*6 2", "2 2", "2*3"),
    (SMITH, "K*7", "2*6", "2*7"),
    (SMITH, "K*4 2*3", "K", "2"),
    ("straights", "K*7", "K", "2"),
    ("straights", "K*6 2", "2*5", "2*6"),
    ("straights", "3s*3", None, "3c"),
    ("straights", "2*7", "2", "joker"),
    ("straights", "2*6", "2 joker", "K"),
    ("straights", "2*6 joker", "joker 2", "K"),
    ("straights", "4h 5h 6h 7h 8h 9h 10h", "Jh Qh Kh Ah", "Qh"),
    (("straights", "samba"), "5h 6h 7h", "4h 8h", "8s"),
    (("straights", "samba"), "4h 5h 6h", "7h", "2"),
    (("straights", "samba"), "4h 5h 6h", "7h", "6h"),
    ("canasta", "K*7", "2*3", "2*4"),
    ("samba", "K*7", "2*2", "2*3"),
)


@pytest.mark.parametrize(("key", "meld", "taken", "refused"), ADDING)
def test_adding(key, meld, taken, refused):
    assert not taken or add(key, meld, taken).verdict is True
    assert add(key, meld, refused).verdict is False


PAIR = {"top": "K", "hand": "K K"}
PILE = table(
    (SMITH, None, PAIR),
    (but(*SMITH), PAIR, {"top": "K", "hand": "K"}),
    (but(*SMITH, "straights", "canasta"), PAIR, {"top": "K", "hand": "K 2"}),
    (but(*SMITH, "straights"), {"top": "4s", "hand": "4 4"}, {"top": "3s", "hand": "3s 3c"}),
    (but(*SMITH), {"top": "4h", "hand": "4 4"}, {"top": "3h", "hand": "3h 3d"}),
    (but(*SMITH, "straights"), PAIR, {"top": "2", "hand": "2 2"}),
    ((*LIKE_PARTNERS, "club", "pagat", "pennies"), PAIR, {"top": "K", "onto": "K*3"}),
    ((*LIKE_PARTNERS, "club", "pagat", "pennies"), PAIR | {"onto": "K*7"}, None),
    (CLOSED_BOOKS, PAIR | {"onto": "K*4"}, PAIR | {"onto": "K*5"}),
    ("partners", {"top": "K", "hand": "K*3", "onto": "K*6"}, PAIR | {"onto": "K*6"}),
    ("pennies", PAIR | {"frozen": True}, None),
    # To open
    (("partners", "simpson", "vegas", "hand-knee-foot"), PAIR, PAIR | {"need": 30}),
    ("club", PAIR | {"need": 30}, PAIR | {"need": 35, "others": "A A A"}),
    (
        ("pagat", "bicycle", "straights", *LIKE_CANASTA),
        PAIR | {"need": 90, "others": "A A A"},
        PAIR | {"need": 95, "others": "A A A"},
    ),
    # Any way to meld it
    ("straights", {"top": "K", "hand": "K 2"}, {"top": "K", "hand": "2 2"}),
    ("straights", {"top": "3s", "hand": "3s 3c"}, {"top": "3s", "onto": "3s*3"}),
    ("straights", {"top": "2", "hand": "2 joker"}, {"top": "2", "onto": "K K 2 2"}),
    ("straights", {"top": "5h", "hand": "4h 6h"}, {"top": "5s", "hand": "4h 6h"}),
    (("straights", "canasta"), {"top": "K", "onto": "K*7"}, {"top": "K", "onto": "Q*7"}),
    # Frozen
    ("canasta", {"top": "K", "hand": "K 2"}, {"top": "K", "hand": "K 2", "frozen": True}),
    ("canasta", PAIR | {"need": 15}, {"top": "K", "hand": "K 2", "need": 15}),
    (("canasta", "samba"), PAIR | {"frozen": True}, {"top": "K", "onto": "K*3", "frozen": True}),
    ("samba", {"top": "K", "onto": "K*6"}, {"top": "K", "onto": "K*7"}),
    ("samba", {"top": "7h", "onto": "4h 5h 6h"}, {"top": "7h", "hand": "5h 6h"}),
)


@pytest.mark.parametrize(("key", "allowed", "refused"), PILE)
def test_the_pile(key, allowed, refused):
    assert not allowed or take(key, **allowed).verdict is True
    assert not refused or take(key, **refused).verdict is False


@pytest.mark.parametrize(
    ("key", "taken"),
    table(
        ((*LIKE_PARTNERS, "pagat"), "the top 7 cards"),
        ("club", "the top 5 cards"),
        ((*LIKE_CANASTA, "straights"), "the whole pile"),
    ),
)
def test_how_much_of_the_pile_comes(key, taken):
    assert take(key, **PAIR).headline == f"Yes: take {taken}"


QUOTAS = table(
    ((*SMITH, "straights", "bicycle", "simpson"), 1, {"clean": 1, "dirty": 1}),
    (("club", "partners"), 4, {"clean": 2, "dirty": 2}),
    ("straights", 1, {"straight": 1, "dirty": 1}),
    ("straights", 1, {"twos": 1, "dirty": 1}),
    ("straights", 1, {"jokers": 1, "dirty": 1}),
    ("pagat", 1, {"clean": 2, "dirty": 2, "wild": 1}),
    *(("vegas", n, {"clean": each, "dirty": each}) for n, each in enumerate((3, 3, 4, 5, 5), 1)),
    ("hand-knee-foot", 1, {"clean": 1, "dirty": 1, "sevens": 1, "fives": 1, "wild": 1}),
    ("pennies", 1, {"clean": 1, "dirty": 1, "sevens": 1, "wild": 1}),
    ("canasta", 1, {"dirty": 1}),
    ("samba", 1, {"dirty": 1, "straight": 1}),
)


@pytest.mark.parametrize(("key", "round_number", "books"), QUOTAS)
def test_going_out_takes_every_book(key, round_number, books):
    assert go_out(key, books, round_number).verdict is True
    for kind, count in books.items():
        assert go_out(key, books | {kind: count - 1}, round_number).verdict is False


@pytest.mark.parametrize(
    ("key", "books"),
    table(
        (but("canasta", "samba"), {"clean": 9}),
        ("straights", {"wild": 1, "dirty": 1}),
        ("pagat", {"clean": 1, "dirty": 2, "wild": 2}),
        ("pennies", {"dirty": 1, "sevens": 2, "wild": 1}),
    ),
)
def test_one_kind_of_book_does_not_stand_in_for_another(key, books):
    assert go_out(key, books).verdict is False


@pytest.mark.parametrize("key", ALL)
@pytest.mark.parametrize(
    ("fact", "stopped"),
    [
        ({"in_foot": False}, but("canasta", "samba")),
        ({"discards": False}, (*SMITH, "straights", "bicycle", "simpson")),
        ({"discards": True}, ("vegas",)),
        ({"partner_in_foot": False}, ("club", "pagat")),
        ({"partner_agrees": False}, ("club", "pagat", "hand-knee-foot")),
        ({"partner_agrees": False, "partner_in_foot": False, "has_partner": False}, ()),
    ],
)
def test_what_else_going_out_takes(key, fact, stopped):
    plenty = {book.key: 9 for book in rules.preset(key).books}
    assert go_out(key, plenty, **fact).verdict is (key not in stopped)
