"""The samples, and the same samples as other programs and people save them."""

import csv
import datetime
import io
import re

import pytest

from tests.scorekeeper.transfer.files import EXPECTED, SAMPLES, games_in, read, refusal, workbook

TABLES = [name for name in EXPECTED if name.endswith(".csv")]


def rows_of(name):
    text = (SAMPLES / name).read_text(encoding="cp1252")
    return list(csv.reader(io.StringIO(text), delimiter=";" if ";" in text else ","))


def saved(rows, encoding="utf-8", delimiter=",", lineterminator="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=lineterminator, **options).writerows(rows)
    return text.getvalue().encode(encoding)


def spelled(rows, spell):
    return [[spell(int(c)) if re.fullmatch(r"-?\d{3,}", c) else c for c in row] for row in rows]


SAVINGS = {
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "semicolons": lambda rows: saved(rows, "cp1252", ";", "\r\n"),
    "bars": lambda rows: saved(rows, delimiter="|"),
    "a mark": lambda rows: saved(rows, "utf-8-sig"),
    "UTF-16": lambda rows: saved(rows, "utf-16", "\t", "\r\n"),
    "UTF-16 with no mark": lambda rows: saved(rows, "utf-16-be"),
    "old Mac": lambda rows: saved(rows, lineterminator="\r"),
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "a line for Excel": lambda rows: b"sep=;\n" + saved(rows, delimiter=";"),
    "stray spaces": lambda rows: saved([[f" {cell}\u00a0" for cell in row] for row in rows]),
    "not at A1": lambda rows: saved([["Our games"], [], [], *(["", "", *row] for row in rows)]),
    "export details": lambda rows: saved([["Exported", "1/2/2025"], ["Rows", "12"], [], *rows]),
    "an empty row": lambda rows: saved([*rows[:-3], [], *rows[-3:]]),
    "commas": lambda rows: saved(spelled(rows, "{:,}".format)),
    "commas and semicolons": lambda rows: saved(spelled(rows, "{:,}".format), delimiter=";"),
    "points": lambda rows: saved(spelled(rows, lambda n: f"{n:,}".replace(",", "."))),
    "decimals": lambda rows: saved(spelled(rows, "{:,.2f}".format)),
    "brackets": lambda rows: saved(spelled(rows, lambda n: f"({-n})" if n < 0 else n)),
    "a real minus": lambda rows: saved(spelled(rows, lambda n: str(n).replace("-", "−"))),
    "a minus after": lambda rows: saved(spelled(rows, lambda n: f"{-n}-" if n < 0 else n)),
    "a workbook": lambda rows: workbook(Notes=[["Hello"]], Scores=spelled(rows, int)),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_needs_no_flag(name):
    assert games_in((SAMPLES / name).read_bytes()) == EXPECTED[name]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", TABLES)
def test_however_it_is_saved_it_is_the_same_games(name, saving):
    content = SAVINGS[saving](rows_of(name))
    assert games_in(content) == EXPECTED[name]
    original = read((SAMPLES / name).read_bytes())
    assert [game.uid for game in read(content).games] == [game.uid for game in original.games]


def test_base_count_and_going_out_are_kept():
    first = read((SAMPLES / "row-per-entry.csv").read_bytes()).games[0].engine_game.rounds[0]
    assert [tally.as_dict() for tally in first[:2]] == [
        {"base": 1800, "count": 1305, "went_out": True},
        {"base": 600, "count": 570},
    ]


def test_a_workbook_with_dates_formulas_and_a_sheet_for_each_game():
    content = workbook(
        **{
            "Nov 28 2024": [
                ["Round", "Ann", "Total", "Bo", "Total"],
                [1, "=700+500", "=B2", 900.0, "=D2"],
                [2, -145, "=C2+B3", 1445, "=SUM($D$2:D3)"],
                ["Total", "=SUM(B2:B3)", None, "=SUBTOTAL(9,D2:D3)"],
            ],
            "Standings": [["Player", "Wins", "Total"], ["Ann", 1, 9000], ["Bo", 2, 9500]],
            "Later": [
                ["Date", "Ann", "Bo"],
                [datetime.datetime(2025, 3, 4, 21, 30), 3000, 4000],
                [None, 5000, 2000],
                [45722, 1000, 1500],
                "A2:A3",
            ],
        }
    )
    assert [(game["date"], game["totals"]) for game in games_in(content)] == [
        ("2024-11-28", [1055, 2345]),
        ("2025-03-04", [3000, 4000]),
        ("2025-03-04", [5000, 2000]),
        ("2025-03-06", [1000, 1500]),
    ]
    assert len(games_in(content, skipped_sheets=["later"])) == 1


@pytest.mark.parametrize("score", ["=VLOOKUP(A1,X:Y,2)", 48.5, 1.295, datetime.date(2024, 1, 5)])
def test_a_cell_that_is_no_score_is_refused_in_its_place(score):
    content = workbook(Scores=[["Round", "Ann", "Bo"], [1, 1200, 900], [2, 500, score]])
    assert refusal(content).startswith("Sheet Scores, row 3, column C: ")


def test_excels_escapes_never_end_up_in_a_name():
    rows = [["Round", "Ann_x000D_", "Bo_xD83D__xDC75_", "Cy_xD800_"], [1, 1200, 900, 500]]
    assert games_in(workbook(Scores=rows))[0]["sides"] == [["Ann"], ["Bo👵"], ["Cy\ufffd"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "The file is empty."),
        (b"Round,Ann,Bo\n", "No games were found."),
        (b"%PDF-1.7", "This is a PDF."),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "an old or locked Excel file"),
        (b"PK\x03\x04 cut short", "damaged"),
        (bytes(range(256)) * 4, "This is not text"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"a": ' * 50 + b"1" + b"}" * 50, "nested too deeply"),
        (b'{"colour": "red"}', "seems to be another app's"),
        (b'{"games": [{"score": 5}]}', "seems to be another app's"),
        (b'[{"who": "Ann", "points": 5}]', "seems to be another app's"),
        (b"5," * 2000, "more than 1,000 columns"),
        (b"Game,Ann,Bo\n" + b"".join(b"%d,5200,4900\n" % n for n in range(15_001)), "15,000 games"),
        (b"Round,Ann,Bo\n" + b"1,500,500\n2,5x5y,900\n" * 500, "stopped after 100 problems"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(content, message):
    assert message in refusal(content)


def test_a_sheet_that_climbs_by_chance_is_read_like_the_others():
    heading = ["Round", "Ann", "Bo"]
    climbs = [heading, [1, 1200, 900], [2, 1500, 2100], [3, 2600, 1900]]
    plain = [heading, [1, 2200, 1900], [2, 300, 2400], [3, 1650, 135]]
    assert list(read(workbook(Lake=climbs)).reading.questions) == ["scores"]
    assert games_in(workbook(Lake=climbs, Home=plain))[0]["totals"] == [5300, 4900]


def test_a_sheet_is_said_to_be_left_out_once():
    game = [["Date", "Ann", "Bo"], ["2024-11-28", 3105, 2980]]
    standings = [["Player", "Wins", "Points"], ["Ann", 1, 3105], ["Bo", 0, 2980]]
    reading = read(workbook(Games=game, Standings=standings)).reading
    assert reading.remarks + reading.left_out == ["Sheet Standings: No games were found on it."]
