import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.text.sums import read_leftover, read_piles, read_sum
from rules.text.words import format_number


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1,050", 1050),
        ("1 050", 1050),
        ("1\u202f050", 1050),
        ("1.050", 1050),
        (" 485 ", 485),
        ("0485", 485),
        ("350+135", 485),
        ("350 + 135", 485),
        ("7x10+2*50", 170),
        ("7 × 10", 70),
        ("485+", 485),
        ("-745", -745),
        ("−745", -745),
        ("(585)", -585),
        ("500-1,245", -745),
        ("-400+2615", 2215),
        ("100+-20", 80),
        ("112,345", 112_345),
        ("４８５", 485),
        ("0", 0),
    ],
)
def test_numbers_as_typed(typed, value):
    assert read_sum(typed) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("48.5", "not a whole number"),
        ("48,5", "not a whole number"),
        ("0.500", "not a whole number"),
        ("abc", "not a number"),
        ("5**5", "not a number"),
        ("1e5", "not a number"),
        ("123456789012", "too big"),
        ("999999+1", "too big"),
        ("350 135", r"needs a \+"),
        ("-", "no number"),
        ("1+" * 500, "too long"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(typed, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        read_sum(typed)
    assert typed[:10] in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1 050", 1050), ("1 500", 1500), ("10 050", 10_050), ("50 + 100", 150), ("50,100", 50_100)],
)
def test_piles_that_can_be_read_only_one_way(typed, value):
    assert read_piles(typed) == value


@pytest.mark.parametrize("typed", ["50 100", "5 100", "20+50\u00a0100"])
def test_a_space_that_may_part_two_piles_is_asked_about(typed):
    with pytest.raises(ValueError, match=r"could be two numbers or one. Type 50?\+100"):
        read_piles(typed)


def test_a_total_may_have_a_space_in_it():
    assert read_sum("50 100") == 50_100


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("85+60", 145),
        ("−85+60", 145),
        ("−85−60", 145),
        ("-60+85+", 145),
        ("(85)", 85),
        ("85-5", 80),
    ],
)
def test_leftovers_all_come_off(typed, points):
    assert read_leftover(typed) == points


@given(st.integers(-999_999, 999_999))
def test_a_figure_reads_back(number):
    assert read_sum(format_number(number)) == number


@given(st.text("0123456789+-−x*,. ()é²", max_size=20))
def test_anything_typed_is_a_number_or_a_refusal(typed):
    try:
        assert abs(read_sum(typed)) <= 999_999
    except ValueError as refusal:
        assert str(refusal).startswith("“")
