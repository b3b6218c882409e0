import pytest

import rules
from scorekeeper.models import HouseRules
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import text_of

SHEET = "/rules/partners/score-sheet.pdf"


@pytest.fixture
def house_sheet(family, member, only_dejavu):
    def print_one(settings, name="score-sheet", **query):
        data = rules.preset("partners").changed(settings).as_dict()
        house = HouseRules.objects.create(family=family, data=data)
        return fetch(member, f"/families/{family.pk}/rules/{house.pk}/{name}.pdf", **query)

    return print_one


def more_kinds(books, bonuses, common=True):
    start = rules.preset("partners").as_dict()
    return {
        field: start[field]
        + [
            {"key": f"k{n}", "name": f"{word} {n} pile", "points": 1000 + n, "common": common}
            for n in range(count)
        ]
        for field, word, count in (("books", "book", books), ("bonuses", "bonus", bonuses))
    }


def test_a_familys_own_values_are_on_the_paper(house_sheet):
    sheet = house_sheet(
        {
            "books.clean.points": 750,
            "opening.by_round": [60, 95, 125, "a clean book"],
            "going_out.points": [100, 100, 200, 400],
            "cards.caught": {"joker": 100},
        }
    )
    for words in (
        "The Parkers",
        "Clean books × 750",
        "Open with 60 95 125 a clean book",
        "Going out rounds 1 and 2: +100 · round 3: +200 · from round 4: +400",
        "Cards caught Jokers = −100 · Black threes = −5",
    ):
        assert sheet.has(words)


def test_the_last_value_by_round_holds_for_the_rounds_after_it(house_sheet):
    sheet = house_sheet({"end.rounds": 6, "going_out.points": [100, 200]})
    assert sheet.has("Going out round 1: +100 · from round 2: +200")


def test_cards_that_do_not_score_on_the_table_get_no_row(house_sheet):
    sheet = house_sheet({"cards.table_scores": False})
    assert "Cards on the table" not in sheet.text
    assert sheet.has("Cards caught Jokers = −50")


def test_bands_steps_and_conditions_are_at_the_foot(outsider):
    sheet = fetch(outsider, "/rules/canasta/score-sheet.pdf")
    assert sheet.has("Your total Below 0 From 0 From 1,500 From 3,000 Open with 15 50 90 120")
    assert sheet.has("Red threes laid 4 together 800 · negative with no meld")


@pytest.mark.parametrize("books", [1, 8, 10])
def test_many_kinds_of_book_put_two_sides_in_neighbouring_columns(house_sheet, books):
    sheet = house_sheet(more_kinds(books, 0), names="Ann\nCy")
    assert len(sheet.pages) == 1
    assert sheet.heights_of("Ann") == sheet.heights_of("Cy") != []


def test_many_rare_kinds_share_rows_and_keep_their_values_at_the_foot(house_sheet):
    sheet = house_sheet(more_kinds(5, 5, common=False), names="Ann\nCy")
    assert len(sheet.pages) == 1
    assert sheet.has("Dirty books × 300 Other books Red threes laid")
    assert sheet.has("Other bonuses bonus 0 piles × 1,000 · bonus 1 piles × 1,001")


def test_more_rows_than_a_page_is_high_still_split_no_round(house_sheet):
    sheet = house_sheet(more_kinds(14, 14), names="Ann\nCy")
    assert len(sheet.pages) == 4
    for page in sheet.pages:
        assert all(row in page for row in ("Clean books", "Bonus 13 piles", "Running total"))


@pytest.mark.parametrize("key", ["partners", "hand-knee-foot"])
def test_twelve_sides_in_full_go_two_to_a_page_with_their_headings(outsider, only_dejavu, key):
    names = [f"Side{letter}" for letter in "ABCDEFGHIJKL"]
    sheet = fetch(outsider, f"/rules/{key}/score-sheet.pdf", names="\n".join(names), form="full")
    assert len(sheet.pages) == 6
    for number, page in enumerate(sheet.pages):
        assert all(name in page for name in names[2 * number : 2 * number + 2])
        assert page.count("Round 4") == 2 or "Round 1 2 3 4 1 2 3 4" in page
        assert page.count("Clean books") == page.count("Running total") > 0
        assert "Jokers = 50" in page


@pytest.mark.parametrize("key", ["smith-10000", "hand-knee-foot", "samba"])
@pytest.mark.parametrize("name", ["", "W" * 30])
def test_each_page_of_the_short_form_has_the_values(outsider, only_dejavu, key, name):
    url = f"/rules/{key}/score-sheet.pdf"
    sheet = fetch(outsider, url, sides=12, rounds=12, names=name, paper="letter")
    assert sheet.text.count("Running total") == 24
    for page in sheet.pages:
        assert all(words in page for words in ("Running total", "clean books 500", "Open with"))


def test_the_foot_says_what_a_bonus_is_worth_past_its_step(outsider):
    sheet = fetch(outsider, "/rules/hand-knee-foot/score-sheet.pdf")
    assert sheet.has("Red threes laid 7 together 1,000 · each one more +100")


def test_the_foot_says_when_leftovers_are_free(outsider):
    free = "the side that went out loses nothing for its cards"
    assert fetch(outsider, "/rules/club/score-sheet.pdf").has(free)
    assert not fetch(outsider, SHEET).has(free)


def test_the_short_form_repeats_its_names_and_splits_no_round(outsider, only_dejavu):
    sheet = fetch(outsider, SHEET, sides=7, names="Ann\nBo\nCy\nDi\nEd", rounds=10)
    assert [("Ann" in page, "Ed" in page) for page in sheet.pages] == [
        *[(True, False)] * 2,
        *[(False, True)] * 2,
    ]
    assert sum(page.count("Base Count Round score Running total") for page in sheet.pages) == 20


@pytest.mark.parametrize("key", ["partners", "canasta", "straights"])
@pytest.mark.parametrize(
    "name", ["W" * 40, f"{'W' * 40} & {'M' * 40}", " & ".join(["Ab" * 30] * 6)]
)
def test_long_names_break_no_layout(outsider, only_dejavu, key, name):
    sheet = fetch(outsider, f"/rules/{key}/score-sheet.pdf", names=f"{name}\n{name}")
    assert len(sheet.pages) == 1
    assert sheet.has(name)


def test_each_name_takes_the_largest_type_that_keeps_it_whole(outsider, only_dejavu):
    names = ["Ann", "Rosemary", "Christopher", "Bartholomew", "Mary-Margaret", "W" * 30]
    sheet = fetch(outsider, SHEET, sides=6, names="\n".join(names))
    sizes = {run.text: run.points for run in sheet.runs[0]}
    assert [sizes[name] for name in names[:4]] == [14, 11, 11, 10]
    assert sizes["Margaret"] == 11
    assert sheet.smallest_type == 9


def test_names_print_as_text(outsider):
    names = ["Łucja", "李", "<b>", '<img src="x">']
    assert fetch(outsider, SHEET, names="\n".join(names), form="short").has(" ".join(names))


def type_size(sheet):
    """The size of a cheat sheet's text. The caption of its code is always the smallest."""
    return next(run.points for runs in sheet.runs for run in runs if run.text.strip() == "Discard")


def test_a_cheat_sheet_takes_smaller_type_before_a_second_page(house_sheet):
    text = "Whoever deals the cards also fetches the biscuits, and nobody else may touch the tin."
    sheets = [
        house_sheet({"written": [{"topic": "other", "text": text}] * count}, "cheat-sheet")
        for count in (0, 4, 8, 40)
    ]
    assert [len(sheet.pages) > 1 for sheet in sheets] == [False, False, False, True]
    assert type_size(sheets[0]) > type_size(sheets[2]) >= sheets[3].smallest_type == 11


def test_a_cheat_sheet_uses_the_extra_height_of_a4(outsider):
    url = "/rules/samba/cheat-sheet.pdf"
    a4, letter = (fetch(outsider, url, paper=paper) for paper in ("a4", "letter"))
    assert type_size(a4) > type_size(letter)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        *(({"sides": n}, "2 to 12 sides") for n in ("1", "13", "-2", "x", "2.5", "9" * 5000, "\0")),
        ({"rounds": "0"}, "1 to 24 rounds"),
        ({"form": "tiny"}, "full or short"),
        ({"names": "Ann\n" * 13}, "12 sides, not 13"),
        ({"names": "A" * 401}, "is over 400 letters"),
        ({"names": "A\0"}, "Null characters"),
        ({"paper": "legal"}, "letter or a4"),
        ({"paper": "\0"}, "letter or a4"),
    ],
)
def test_bad_input_is_named(outsider, query, message):
    response = outsider.get(SHEET, query)
    assert response.status_code == 400
    assert message in text_of(response)


def test_a_mistake_keeps_the_names_typed(outsider):
    assert "Ann & Bo" in text_of(outsider.get(SHEET, {"names": "Ann & Bo", "rounds": 99}))


def test_long_house_rules_get_two_whole_table_cards_to_a_page(house_sheet):
    sheet = house_sheet(more_kinds(14, 6), "table-cards")
    assert [page.count("Book 13 pile") for page in sheet.pages] == [2, 0]
    assert [page.count("last card") for page in sheet.pages] == [0, 2]
    assert sheet.smallest_type >= 11


def test_a_condition_says_what_it_counts(outsider):
    sheet = fetch(outsider, "/rules/modern/score-sheet.pdf")
    assert sheet.has("negative with no book · nothing with 1 book")
