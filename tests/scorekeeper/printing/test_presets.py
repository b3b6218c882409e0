"""Every preset's sheets, read back. They are set in DejaVu Sans, so they fit in any usual font."""

from itertools import pairwise

import pytest

import rules
from rules.pictures import value_pictures
from rules.reference import at_a_glance, reference
from tests.scorekeeper.pdf.reading import fetch

pytestmark = pytest.mark.usefixtures("only_dejavu")
SIZES = {"letter": (216, 279), "a4": (210, 297)}
every_preset = pytest.mark.parametrize("key", rules.preset_keys())
both_papers = pytest.mark.parametrize("paper", SIZES)


def written(number):
    return f"{number:,}".replace("-", "−")


def openings(profile):
    return [
        written(n) for n in profile.opening.by_round or [b.need for b in profile.opening.by_total]
    ]


@every_preset
@both_papers
def test_two_sides_fit_a_page_with_a_row_for_all_that_scores(outsider, key, paper):
    profile = rules.preset(key)
    sheet = fetch(outsider, f"/rules/{key}/score-sheet.pdf", paper=paper, sides=2)
    assert (len(sheet.pages), sheet.size) == (1, SIZES[paper])
    for kind in (*profile.books, *profile.bonuses):
        if getattr(kind, "replaces_score", False):
            assert sheet.has("Special hand, as the whole score") and sheet.has(
                f"{kind.name} {kind.points:,}"
            )
        elif getattr(kind, "ladder", ()):
            assert sheet.has(kind.many.capitalize())
            assert sheet.has("threes laid 1 = 100 · 2 = 300 · 3 = 500 · 4 = 1,000")
        else:
            assert f"{kind.many} × {written(kind.points)}".lower() in sheet.text.lower()
    assert f"Went out +{profile.going_out.points[0]}" in sheet.text
    assert sheet.has("Round 4") or sheet.has("Round 1 2 3 4")
    assert_fills_its_pages_in_11_points(sheet)
    for group in profile.laid_groups:
        assert sheet.has(f"{group.label} = {group.points}")
    if profile.opening.by_total:
        assert f"Open with {' '.join(openings(profile))}" in sheet.text
    else:
        heads = (f"Round {n} open with {need}" for n, need in enumerate(openings(profile), start=1))
        assert sheet.has(" ".join(heads)) or sheet.has(f"Open with {' '.join(openings(profile))}")
    rows = [sheet.heights_of(row)[0] for row in ("Count", "Round score", "Running total")]
    assert all(upper - lower >= 8 for upper, lower in pairwise(rows))


@every_preset
@both_papers
@pytest.mark.parametrize("sides", [3, 4])
def test_up_to_four_sides_fill_their_pages_in_11_points(outsider, key, paper, sides):
    names = "Mary Ellen Richardson & Christopher\nAnn & Bo"
    sheet = fetch(outsider, f"/rules/{key}/score-sheet.pdf", paper=paper, sides=sides, names=names)
    assert len(sheet.pages) == (1 if rules.preset(key).table.side_size == 1 else 2)
    assert "Richardson & Christopher" in sheet.text
    assert_fills_its_pages_in_11_points(sheet)


@every_preset
@both_papers
def test_six_singles_fit_a_page_in_the_short_form(outsider, key, paper):
    names = ["Ann", "Łucja", "<b>", "W" * 40, "O'Neil", "=1+1"]
    sheet = fetch(outsider, f"/rules/{key}/score-sheet.pdf", paper=paper, names="\n".join(names))
    assert len(sheet.pages) == 1
    assert sheet.has(" ".join(names))
    assert sheet.text.count("Base Count Round score Running total") >= 4
    for book in rules.preset(key).books:
        assert f"{book.many} {written(book.points)}" in sheet.text
    assert sheet.heights_of("Base")[0] - sheet.heights_of("Count")[0] >= 8


@every_preset
@both_papers
def test_the_cheat_sheet_is_one_page_in_type_of_11_points(outsider, key, paper):
    profile = rules.preset(key)
    sheet = fetch(outsider, f"/rules/{key}/cheat-sheet.pdf", paper=paper)
    assert (len(sheet.pages), sheet.size) == (1, SIZES[paper])
    assert_fills_its_pages_in_11_points(sheet)
    assert_says_how_to_play(sheet, profile)
    assert "Jkr" in sheet.text
    glance = at_a_glance(profile)
    for book in glance.books_and_bonuses[: len(profile.books)]:
        # Books are listed where there is no room to draw them.
        assert sheet.has(f"{book.value} {book.label}") or sheet.has(f"{book.label} {book.value}")
    assert sheet.has("Scan to put these rules")
    for bonus in glance.books_and_bonuses[len(profile.books) :]:
        assert sheet.has(f"{bonus.label} {bonus.value}")
    for cards in value_pictures(profile):
        assert sheet.has(f"{cards.value} {cards.label} {cards.note}")


@every_preset
@both_papers
def test_large_print_is_18_points_throughout(outsider, key, paper):
    sheet = fetch(outsider, f"/rules/{key}/large-print.pdf", paper=paper)
    assert sheet.smallest_type >= 18
    assert len(sheet.pages) <= 3
    assert_says_how_to_play(sheet, rules.preset(key))
    glance = at_a_glance(rules.preset(key))
    for figure in (*glance.cards, *glance.books_and_bonuses):
        assert sheet.has(f"{figure.label} {figure.value}")


@every_preset
@both_papers
def test_table_cards_fill_a_page_four_at_a_time_in_11_points(outsider, key, paper):
    profile = rules.preset(key)
    sheet = fetch(outsider, f"/rules/{key}/table-cards.pdf", paper=paper)
    assert len(sheet.pages) == 2
    assert_fills_its_pages_in_11_points(sheet)
    (width, height), tops = SIZES[paper], []
    for runs, title in zip(sheet.runs, (profile.name, "Your turn"), strict=True):
        titles = [run for run in runs if run.text == title]
        assert len({(run.x > width / 2, run.y > height * 0.6) for run in titles}) == 4
        # A book may have the game's name, further down.
        tops.append(max(run.y for run in titles if run.y < height * 0.55))
    # Each back is cut out with its front.
    front, back = tops
    assert front == pytest.approx(back, abs=5)
    glance = at_a_glance(profile)
    for figure in (*glance.openings, *glance.books_and_bonuses):
        assert sheet.has(f"{figure.label} {figure.value}")
    assert sheet.has("50 Joker") or sheet.has("50 2s and jokers") or sheet.has("Joker (wild) = 50")
    assert all(map(sheet.has, (*glance.going_out, *(step.rest for step in glance.turn))))


@every_preset
@both_papers
def test_the_full_rules_are_the_whole_reference(outsider, key, paper):
    sheet = fetch(outsider, f"/rules/{key}/full-rules.pdf", paper=paper)
    assert sheet.size == SIZES[paper]
    *sections, _ = reference(rules.preset(key))
    assert sheet.has(rules.preset(key).credit)
    for section in sections:
        for rule in section.rules:
            figures = [f"{figure.label} {figure.value}" for figure in rule.rows]
            text = rule.sentences[1] if rule.is_suggestion else rule.text
            for words in (section.title, rule.heading, text, *figures, *rule.assumed):
                assert sheet.has(words)


def assert_fills_its_pages_in_11_points(sheet):
    """The last line of each page, its number aside, is within 25 mm of the 14 mm margin."""
    assert sheet.smallest_type >= 11
    for runs in sheet.runs:
        assert min(run.y for run in runs if run.y > 14) < 14 + 25


def assert_says_how_to_play(sheet, profile):
    glance = at_a_glance(profile)
    for figure in glance.openings:
        assert sheet.has(f"{figure.label} {figure.value}")
    for line in (*glance.melds, *glance.going_out, *glance.written, *(s.rest for s in glance.turn)):
        assert sheet.has(line)
    for value in (*openings(profile), *(written(book.points) for book in profile.books)):
        assert value in sheet.text.split()
