import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.referee import read_melds, spell_melds


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("K K joker, 9 9 9", "K K joker, 9 9 9"),
        ("  k\tK  JOKER ;9+9+9 ", "K K joker, 9 9 9"),
        ("10 T t ten 10h Th", "10 10 10 10 10h 10h"),
        ("jkr Jk jo 🃏 J JQK", "joker joker joker joker J J Q K"),
        ("4H 5♥ 6♥️ 7♡ 8 h 9 of hearts", "4h 5h 6h 7h 8h 9h"),
        ("as AD qc K♠ 2d", "As Ad Qc Ks 2d"),
        ("3s 3 red3 Red 3 black three 3r b3 black-3", "3s 3 red3 red3 black3 red3 black3 black3"),
        ("3 red 3", "3 red3"),
        ("king queen jack ace deuce", "K Q J A 2"),
        ("5 six seven deuce", "5 6 7 2"),
        ("KKK2, 101010, 4h5h6h, QsKsAs", "K K K 2, 10 10 10, 4h 5h 6h, Qs Ks As"),
        ("K-K-K，４ ５ ６", "K K K, 4 5 6"),
        ("K K K,, 9", "K K K, , 9"),
        ("", ""),
    ],
)
def test_cards_as_people_type_them(typed, read):
    assert spell_melds(read_melds(typed)) == read


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("K K zz", "“zz” is not a card"),
        ("K 11", "“11” is not a card"),
        ("4x 5", "“4x” is not a card"),
        ("3 kings", "“kings” is not a card"),
        ("K\0", "“k?” is not a card"),
        ("red 3s", "spades are not red"),
        ("4h-10h", "may be two cards or a run"),
        ("K " * 151, "at most 150"),
        ("K," * 15, "at most 15"),
        ("K" * 5000, "too long"),
    ],
)
def test_what_cannot_be_read_is_named(typed, message):
    with pytest.raises(ValueError, match=message.replace("?", r"\?")):
        read_melds(typed)


@given(st.text("0123JQKATjokerhdcsb♥ ,-", max_size=12))
def test_whatever_is_read_can_be_written_and_read_again(typed):
    try:
        melds = read_melds(typed)
    except ValueError as error:
        assert "“" in str(error)
    else:
        assert read_melds(spell_melds(melds)) == melds
