import pytest

import rules
from rules.pictures import book_pictures, value_pictures
from rules.referee import judge_melds


@pytest.mark.parametrize("key", rules.preset_keys())
def test_the_referee_accepts_each_book_that_is_drawn(key):
    profile = rules.preset(key)
    for book, picture in zip(profile.books, book_pictures(profile), strict=True):
        if book.made_of != "other":
            ruling = judge_melds(profile, [picture.cards])
            assert (ruling.verdict, ruling.melds[0].book) == (True, book)


def test_a_dirty_book_shows_no_more_wild_cards_than_the_rules_allow():
    dirty = book_pictures(rules.preset("partners").changed({"melds.most_wild": 1}))[1]
    assert [card.rank for card in dirty.cards] == ["9", "9", "2", "9", "9", "9", "9"]


def test_cards_of_one_value_share_a_picture():
    pictures = value_pictures(rules.preset("partners"))[:4]
    assert [(p.label, p.value, [card.rank for card in p.cards]) for p in pictures] == [
        ("Joker", "50", ["joker"]),
        ("Aces and 2s", "20", ["A", "2"]),
        ("8 to king", "10", ["8", "K"]),
        ("4 to 7", "5", ["4", "7"]),
    ]
