import re

import pytest

import rules
from rules.reference import reference
from scorekeeper.models import HouseRules
from scorekeeper.pdf import responses
from scorekeeper.pdf.pool import pool
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import text_of

pytestmark = pytest.mark.usefixtures("only_dejavu")
BOOKLET = "/rules/partners/booklet.pdf"


def leaves(pdf):
    """Folds a booklet, and returns the words on each page as one turns them."""
    middle = pdf.size[0] / 2

    def words(runs, right):
        # The lettering on drawn cards is read back as if it lay in the sheet's corner.
        return " ".join(run.text for run in runs if run.x > 10 and (run.x > middle) == right)

    halves = [[words(runs, right) for right in (False, True)] for runs in pdf.runs]
    going_in = [half[1 - side % 2] for side, half in enumerate(halves)]
    coming_out = [half[side % 2] for side, half in enumerate(halves)]
    return going_in + coming_out[::-1]


def squeezed(words):
    return "".join(words.split())


@pytest.mark.parametrize(
    ("key", "paper", "size"), [("smith", "letter", (279, 216)), ("modern", "a4", (297, 210))]
)
def test_folded_it_is_the_whole_reference_in_order(outsider, key, paper, size):
    pdf = fetch(outsider, f"/rules/{key}/booklet.pdf", paper=paper)
    cover, _, contents, *pages, back = leaves(pdf)
    assert (pdf.size, len(pdf.pages) % 2) == (size, 0)
    assert squeezed(rules.preset(key).name) in squeezed(cover)
    assert "short edge" in back
    numbered = [page.rsplit(" ", 1) for page in pages if page != "Settled at our table"]
    assert [int(number) for _, number in numbered] == list(range(4, 4 + len(numbered)))
    rest = squeezed("".join(words for words, _ in numbered))
    *sections, _ = reference(rules.preset(key))
    assert squeezed(f"Source: {rules.preset(key).credit}") in squeezed(contents)
    assert rest.count("suggestion") == 1
    for section in sections:
        page = re.search(rf"{squeezed(section.title)}\.+(\d+)", squeezed(contents))[1]
        assert section.title in pages[int(page) - 4]
        for rule in section.rules:
            rest = rest[rest.index(squeezed(rule.heading)) :]
            said = rule.sentences[1:] if rule.is_suggestion else rule.sentences
            assert all(squeezed(sentence) in rest for sentence in said)
    assert min(run.points for runs in pdf.runs for run in runs) >= 12


def test_a_familys_booklet_has_its_dedication_page_and_rulings(family, member):
    own = {
        "name": "W" * 60,
        "own_page": "Mom's page\n" + "Whoever deals <b>makes</b> the tea.\n" * 60 + "Love, Mom",
        "written": [{"topic": "pile", "text": "Grandpa may look through the pile."}],
    }
    data = rules.preset("partners").changed(own).as_dict()
    house = HouseRules.objects.create(family=family, data=data)
    dedication = "\n".join(["For <i>Grandma</i>, who taught us"] * 8)
    url = f"/families/{family.pk}/rules/{house.pk}/booklet.pdf"
    cover, inside, contents, *pages = leaves(fetch(member, url, dedication=dedication))
    assert "THEPARKERS" + "W" * 60 + "TherulesofHandandFoot" in squeezed(cover)
    assert squeezed(dedication) in squeezed(inside)
    assert contents.startswith("Contents Our own page")
    assert " ".join(pages).count("Whoever deals <b>makes</b> the tea.") == 60
    assert "Grandpa may look through the pile." in " ".join(pages)


@pytest.mark.parametrize(
    ("dedication", "message"), [("x" * 301, "at most 300"), ("Love\n" * 9, "8 lines at most")]
)
def test_too_long_a_dedication_is_handed_back(outsider, dedication, message):
    response = outsider.get(BOOKLET, {"dedication": dedication})
    assert response.status_code == 400
    assert message in text_of(response)
    assert dedication.strip() in response.content.decode()


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_pack_is_a_cover_and_the_sheets_themselves(outsider, paper):
    def pages(name):
        return fetch(outsider, f"/rules/modern/{name}.pdf", paper=paper, names="Ann\nBo").pages

    cover, *rest = pages("pack")
    assert "Point a phone's camera here" in cover
    assert rest == pages("cheat-sheet") + pages("table-cards") + 6 * pages("score-sheet")


def test_table_cards_keep_their_backs_after_a_long_cheat_sheet(family, member):
    written = [{"topic": "other", "text": "Whoever deals also fetches the biscuits."}] * 40
    data = rules.preset("partners").changed({"written": written}).as_dict()
    house = HouseRules.objects.create(family=family, data=data)
    pages = fetch(member, f"/families/{family.pk}/rules/{house.pk}/pack.pdf").pages
    assert (pages[3], pages[4].count("Points to open"), pages[5].count("Your turn")) == ("", 4, 4)


def test_a_games_pack_has_its_sides(game, member):
    assert "Ann & Bo" in fetch(member, f"/games/{game.pk}/rules/pack.pdf").pages[-1]


def test_without_pango_the_booklet_is_in_reading_order(outsider, monkeypatch):
    monkeypatch.setattr(responses, "pool", pool)
    monkeypatch.setattr(pool, "lacks_pango", True)
    page = text_of(outsider.get(BOOKLET, {"dedication": "For Rose"}))
    assert "full size and in reading order" in page
    assert "For Rose" in page
    assert "short edge" not in page


def test_without_pango_the_pack_is_its_cover_and_links(outsider, monkeypatch):
    monkeypatch.setattr(responses, "pool", pool)
    monkeypatch.setattr(pool, "lacks_pango", True)
    html = outsider.get("/rules/smith/pack.pdf?sides=5&paper=a4").content.decode()
    assert "<title>QR code</title>" in html
    for name in ("cheat-sheet", "table-cards", "score-sheet"):
        assert f'href="{name}.pdf?sides=5&amp;paper=a4"' in html


def test_a_covers_words_are_in_the_middle_of_its_frame(outsider):
    cover = fetch(outsider, "/rules/club/pack.pdf", paper="a4").runs[0]
    # In DejaVu Sans Bold at 46.8 pt, these words are 93.7 mm wide.
    [title] = (run for run in cover if run.text == "Club rules")
    assert title.x == pytest.approx((210 - 93.7) / 2, abs=1)
