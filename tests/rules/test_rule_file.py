import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rules
from rules.cards import CARDS
from rules.rule_file import MAX_FILE_SIZE, read_rules, write_rules

TYPED = """\
name = "Zoë’s “real” rules"

[cards.laid]
8-K = 5
A = 15

[[books]]
key = "sevens"
name = "Book of Sevens"
points = 1500
made_of = "clean"
rank = "7"
common = true

[[bonuses]]
key = "red_three_caught"
name = "red three"
points = -300

[opening]
by_round = [50, "A clean book"]

[going_out]
quota = [{ books = { sevens = 1 } }]
discard = "required"

[end]
rounds = 5
"""

words = st.text(st.characters(exclude_categories=["Cs", "Cc"]) | st.sampled_from("\n\t\r\"'\\“”#"))
names = words.map(lambda text: f"x{text[:40]}")
points = st.integers(-999_999, 999_999)
values = st.dictionaries(st.sampled_from(CARDS), st.integers(0, 999_999))
settings = st.fixed_dictionaries(
    {},
    optional={
        "name": names,
        "credit": words,
        "cards.laid": values,
        "cards.caught": values,
        "cards.table_scores": st.booleans(),
        "table.decks_per_player": st.floats(0, 3),
        "melds.most_wild": st.none() | st.integers(0, 30),
        "books.clean.name": names,
        "books.clean.rank": st.sampled_from([None, "7", "10", "K", "black3"]),
        "books.dirty.points": points,
        "books.dirty.note": words,
        "going_out.points": st.lists(points, min_size=1, max_size=10),
        "opening": st.fixed_dictionaries(
            {"by_round": st.lists(names | st.integers(0, 999), min_size=1, max_size=10)}
        ),
        "written": st.lists(st.fixed_dictionaries({"text": names}), max_size=3),
    },
)


@pytest.mark.parametrize("key", rules.preset_keys())
def test_a_preset_survives_being_saved_and_loaded(key):
    assert read_rules(write_rules(rules.preset(key)).encode()) == rules.preset(key)


@given(st.sampled_from(rules.preset_keys()), settings)
def test_a_profile_survives_being_saved_and_loaded(key, settings):
    profile = rules.preset(key).changed(settings)
    assert read_rules(write_rules(profile).encode()) == profile


def test_a_typed_file():
    profile = read_rules(TYPED.encode())
    assert (profile.name, profile.books[0].name) == ("Zoë’s “real” rules", "Book of Sevens")
    assert [profile.cards.laid[card] for card in ("7", "9", "A", "2")] == [5, 5, 15, 20]
    assert (profile.opening.need(2, 0), profile.bonuses[0].points) == ("A clean book", -300)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \t\n"])
def test_however_it_was_saved(encoding, line_end):
    assert read_rules(TYPED.replace("\n", line_end).encode(encoding)) == read_rules(TYPED.encode())


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("points = 1500", 'Points = " 1,500 "'),
        ("points = 1500", "points\u00a0=\u00a01500.0"),
        ("[going_out]", '[ "Going out" ]'),
        ("made_of", "Made-Of"),
        ('"required"', '" Required "'),
        ('"required"', "“required”"),
        ('"sevens"', '"Sevens"'),
        ("{ sevens", "{ SEVENS"),
        ('"red_three_caught"', '"Red three caught"'),
        ('rank = "7"', "rank = 7"),
        ("true", "TRUE"),
        ("true", '"Yes"'),
        ("-300", "−300"),
        ("8-K", "8-k"),
        ("[cards.laid]", 'format = "1"\n[cards.laid]'),
    ],
)
def test_however_it_was_typed(usual, typed):
    assert read_rules(TYPED.replace(usual, typed).encode()) == read_rules(TYPED.encode())


@pytest.mark.parametrize(
    ("usual", "typed", "message"),
    [
        ("1500", "1,500", "Line 10, “points = 1,500”, can't be read. Write the number without"),
        ("rounds = 5", "rounds = [5", "Line 28, "),
        ("rounds = 5", "runds = 5", "end.runds: There is no key “runds”."),
        ("rounds = 5", "rounds = 5\nRounds = 6", "end.rounds: This is there twice."),
        ("rounds = 5", "rounds = 2026-01-01", "end.rounds: “2026-01-01” is not a whole number."),
        ("rounds = 5", "rounds = inf", "end.rounds: “inf” is not a whole number."),
        ("{ sevens", "{ eights", "going_out.quota[1].books.eights: There is no kind of book"),
        ("8-K", "Z", "cards.laid: “z” is not a card."),
        ("1500", "0x" + "f" * 9000, "Line 10 holds"),
        ("points = 1500", "a." * 9000 + "a = 1", "Line 10 holds"),
        ("1500", "[" * 9000, "nested too deeply"),
        ("red three", "red\\u0000three", "bonuses[1].name: This holds a control character"),
        (TYPED, "# Nothing\n", "There are no rules in this file."),
        (TYPED, "\0\1\2PK", "Line 1, "),
        (TYPED, "#" * (MAX_FILE_SIZE + 1), "at most 512 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_key_or_line(usual, typed, message):
    with pytest.raises(rules.RulesError, match=re.escape(message)):
        read_rules(TYPED.replace(usual, typed).encode())


def test_one_mistake_gets_one_message():
    with pytest.raises(rules.RulesError) as refusal:
        read_rules(TYPED.replace("1500", '"lots"').encode())
    assert [problem.path for problem in refusal.value.problems] == [("books", 0, "points")]


@given(st.integers(0, len(TYPED)), st.integers(0, 9), words)
def test_a_damaged_file_is_read_or_refused(at, lost, added):
    try:
        profile = read_rules((TYPED[:at] + added + TYPED[at + lost :]).encode())
    except rules.RulesError as error:
        assert error.problems
    else:
        assert read_rules(write_rules(profile).encode()) == profile
