"""Two presets on both sides of their limits, as test_presets.py has the others."""

import pytest

import rules
from tests.rules.referee.asking import add, go_out, lay, take


@pytest.mark.parametrize(
    ("key", "legal", "illegal"),
    [
        ("bolivia", "K K 2 2", "K*4 2*3"),
        ("bolivia", "4h 5h 6h", "4h 2 6h"),
        ("bolivia", "2 2 joker", "2 joker"),
        ("modern", "K*7", "K*8"),
        ("modern", "K*5 2 2", "K*4 2*3"),
        ("modern", "7 7 7", "7*6 2"),
        ("modern", "K*7, Q Q Q", "K*7, K K K"),
        ("modern", "2 2 joker", "3s 3c 3s"),
        ("modern", "4h 4s 4d", "4h 5h 6h"),
    ],
)
def test_new_melds(key, legal, illegal):
    assert (lay(key, legal).verdict, lay(key, illegal).verdict) == (True, False)


@pytest.mark.parametrize(
    ("key", "typed", "points"),
    [
        ("bolivia", "4h 5h 6h 7h 8h 9h 10h", 1500),
        ("bolivia", "2*5 joker*2", 2500),
        ("modern", "K*7", 500),
        ("modern", "A*5 2 2", 300),
        ("modern", "A*7", 2500),
        ("modern", "7*7", 2500),
        ("modern", "2*7", 3000),
        ("modern", "2*3 joker*4", 2500),
        ("modern", "2*4 joker*3", 2000),
    ],
)
def test_what_a_book_is_worth(key, typed, points):
    assert lay(key, typed).melds[0].book.points == points


@pytest.mark.parametrize(
    ("key", "meld", "card", "verdict"),
    [
        ("bolivia", "K*7", "K", True),
        ("bolivia", "2*6", "joker", True),
        ("bolivia", "2*7", "2", False),
        ("modern", "K*7", "K", False),
        ("modern", "K*5", "2", True),
        ("modern", "K*4", "2", False),
        ("modern", "7*6", "2", False),
    ],
)
def test_adding(key, meld, card, verdict):
    assert add(key, meld, card).verdict is verdict


def test_moderns_opening_may_hold_wild_cards_with_fewer_than_five_naturals():
    assert lay("modern", "K K K, A A A joker", 125).verdict is True


def test_the_pile():
    assert take("bolivia", top="2", hand="2 2").verdict is False
    assert take("modern", top="K", hand="K K").headline == "Yes: take the whole pile"
    assert take("modern", top="K", hand="K 2").verdict is False
    assert take("modern", top="K", onto="K*3").verdict is False


def test_going_out():
    assert go_out("bolivia", {"straight": 1, "dirty": 1}).verdict is True
    assert go_out("bolivia", {"clean": 2, "wild": 1}).verdict is False
    assert go_out("modern", {"dirty": 1, "twos": 1}).verdict is True
    assert go_out("modern", {"twos": 1}).verdict is False


def test_bolivias_source_settles_what_sambas_leaves_open():
    settled = rules.preset("samba").assumed.keys() - rules.preset("bolivia").assumed.keys()
    assert settled == {"opening.by_total", "deal.draw"}
