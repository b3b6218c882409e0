"""What families change about scoring can be typed in the editor, and takes effect."""

import pytest
from django.forms import ValidationError

import rules
from rules.rule_file import read_rules, write_rules
from scorekeeper.games.entry_fields import EntryFields
from scorekeeper.house_rules.forms import RulesForm
from scorekeeper.printing.rows import footer_of, rows_of
from tests.scorekeeper.house_rules.editing import send
from tests.scorekeeper.house_rules.test_editor import editor, saved

OWN_BONUS = {"bonuses.2.name": "near cut", "bonuses.2.points": "50"}
THREES = {"bonuses": {"red_three": 2}}


def unless(setting, has, count="", book=""):
    return {f"{setting}.has": has, f"{setting}.count": count, f"{setting}.book": book}


@pytest.mark.parametrize(
    ("taps", "typed", "counted", "total"),
    [
        ([], {"cards.laid.8": "5", "cards.laid.9": "5"}, {"melded": {"8": 1, "9": 1, "K": 1}}, 20),
        ([], {"cards.caught.A": "25"}, {"melded": {"A": 3}, "leftover": {"A": 1}}, 35),
        ([], {"cards.caught.black3": "300"}, {"leftover": {"black3": 2}}, -600),
        ([], {"cards.caught.black3": "−100"}, {"leftover": {"black3": 2}}, -200),
        ([], {"cards.laid.black3": "-100"}, {"leftover": {"black3": 2}}, -200),
        ([], {"cards.caught.joker": "(75)"}, {"leftover": {"joker": 1}}, -75),
        (["add books.2 fives"], {}, {"books": {"fives": 1}}, 3000),
        (
            ["add books.2 own"],
            {
                "books.2.name": "dirty wild book",
                "books.2.points": "750",
                "books.2.made_of": "wild",
                "melds.all_wild": "on",
            },
            {"books": {"dirty_wild_book": 2}},
            1500,
        ),
        (["add bonuses.2 own"], OWN_BONUS, {"bonuses": {"near_cut": 1}}, 50),
        (["add bonuses.2 black_three"], {}, {"bonuses": {"black_three": 2}}, 200),
        (["add bonuses.2 unfinished_pure"], {}, {"bonuses": {"unfinished_pure": 1}}, -2500),
        (
            ["add bonuses.0.steps.0"],
            {"bonuses.0.steps.0.count": "2", "bonuses.0.steps.0.points": "400"},
            THREES,
            400,
        ),
        ([], unless("bonuses.0.negative_unless", "meld"), THREES, -200),
        ([], unless("bonuses.0.negative_unless", "book", book="clean"), THREES, -200),
        (
            [],
            unless("bonuses.0.nothing_unless", "books", "2"),
            THREES | {"books": {"dirty": 1}},
            300,
        ),
        ([], unless("cards.negative_unless", "books"), {"melded": 90}, -90),
        ([], unless("cards.nothing_unless", "book", book="dirty"), {"melded": 90}, 0),
        (
            ["add bonuses.2 own"],
            OWN_BONUS | {"bonuses.2.replaces_score": "on"},
            {"bonuses": {"near_cut": 1}, "melded": 90, "went_out": True},
            50,
        ),
        ([], {"going_out.points.1": "200"}, {"went_out": True}, 200),
        ([], {"going_out.leftovers_charged": None}, {"went_out": True, "leftover": 45}, 100),
    ],
)
@pytest.mark.slow
def test_a_familys_way_changes_the_second_rounds_score(taps, typed, counted, total):
    profile = saved(editor("partners", *taps), typed)
    assert rules.score(profile, rules.Tally(**counted), 2).total == total
    assert saved(RulesForm(None, profile)) == profile == read_rules(write_rules(profile).encode())


def test_values_by_round_and_a_quota_of_any_books():
    typed = {
        "end.rounds": "10",
        "opening.by_round.4": "a clean book",
        "deal.draw.2": "3",
        "going_out.quota.1.books.clean": "",
        "going_out.quota.1.books.dirty": "",
        "going_out.quota.1.any": "5",
    }
    profile = saved(editor("partners", "add going_out.quota.1"), typed)
    assert (profile.end.rounds, profile.deal.draw) == (10, (2, 2, 3))
    assert profile.opening.need(10, 0) == "a clean book"
    out = rules.Tally(books={"clean": 2, "dirty": 2}, melded=400, went_out=True)
    assert [rules.tally_warnings(profile, out, number) for number in (1, 2)] == [
        [],
        ["Went out, but short of 1 book of any kind."],
    ]


def test_a_condition_on_the_cards_can_name_a_new_book_and_reaches_the_form_and_the_sheet():
    typed = {"books.2.name": "grand book", "books.2.points": 900, "cards.table_scores": None}
    typed |= {"books.2.made_of": "other", "books.2.note": "Seven spades."}
    typed |= unless("cards.negative_unless", "book", book="_1")
    profile = saved(editor("partners", "add books.2 own"), typed)
    assert EntryFields(profile).table_matters
    assert "melded" in [row.key for row in rows_of(profile)]
    notes = [str(note).strip() for note in footer_of(profile).notes]
    assert "Cards on the table · negative with no grand book" in notes


def test_a_card_on_the_table_cannot_cost():
    errors = send(editor("smith"), {"cards.laid.black3": "-100", "cards.laid.K": "-10"}).errors
    assert errors.keys() == {"cards.laid.black3", "cards.laid.K"}
    assert all("Left in hand" in message for (message,) in errors.values())


OPENING_BOXES = [("partners", "opening.by_round.1"), ("canasta", "opening.by_total.1.need")]


def test_an_opening_is_points_however_they_are_written_or_else_words():
    figures = ["90 points", "90pts.", "At least 90", "90 or more", "min. 90", "90+", "９０ Points"]
    words = ["a clean book", "2 clean books", "90 and a book", "3 Ks", "one book", "三张"]
    for key, box in OPENING_BOXES:
        form = editor(key)
        for typed in (*figures, *words):
            need = form.fields[box].clean(typed)
            assert need == (90 if typed in figures else typed)
        assert saved(form, {box: "95 points"}).opening.need(2, 0) == 95


@pytest.mark.parametrize(("key", "box"), OPENING_BOXES)
def test_a_mistyped_opening_is_refused(key, box):
    form = editor(key)
    assert send(form, {box: "9O"}).errors == {
        box: ["“9O” is not a number. Type points, such as 90, or else words."]
    }
    slips = ["l20", "1OO", "5o points", "9q", "90.5", "50 100", "ninety", "one hundred and twenty"]
    for typed in (*slips, "points", "over 90"):
        with pytest.raises(ValidationError):
            form.fields[box].clean(typed)


def test_rules_that_were_stored_with_such_an_opening_still_open():
    stored = rules.preset("partners").as_dict()
    stored["opening"]["by_round"] = ["90 points", "9O"]
    profile = rules.Profile.load(stored)
    assert profile.as_dict() == stored
    mended = saved(RulesForm(None, profile), {"opening.by_round.1": "120"})
    assert mended.opening.by_round == (90, 120)
