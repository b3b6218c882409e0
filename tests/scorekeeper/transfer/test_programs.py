"""One game as spreadsheet programs copy and save it, sent through the import pages.

The files in saved_by_libreoffice/ were saved by LibreOffice 7.4. Those of Excel, Numbers and
Google Sheets are built here from their formats (ECMA-376 and RFC 4180) and known habits.
"""

import datetime
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from scorekeeper.models import Game
from scorekeeper.store.loading import load_game
from tests.scorekeeper.transfer.test_pages import press_import
from tests.tables import text_of

LIBREOFFICE = Path(__file__).parent / "saved_by_libreoffice"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
# November 28, 2024, in days since the end of 1899 and since the start of 1904.
DAY, DAY_SINCE_1904 = 45624, 44162
HEADINGS = ["Date", "Round", "Ann & Zoë", "Cy & Di", "Notes"]
NOTE = "pie,\nthen coffee"


def packed(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as pack:
        for name, content in parts.items():
            pack.writestr(name, content)
    return file.getvalue()


def xlsx(sheets, since_1904=False):
    """A workbook with shared strings. A tuple is a cell's own attributes and XML."""
    strings = []

    def cell(place, value):
        if isinstance(value, str):
            # In two runs, as text is when a part of it is bold.
            runs = (
                f'<r><t xml:space="preserve">{escape(t)}</t></r>' for t in (value[:2], value[2:])
            )
            strings.append(f"<si>{''.join(runs)}</si>")
            value = ('t="s"', f"<v>{len(strings) - 1}</v>")
        elif not isinstance(value, tuple):
            value = ('s="0"', "" if value is None else f"<v>{value}</v>")
        return f'<c r="{place}" {value[0]}>{value[1]}</c>'

    def row(number, values):
        cells = (cell(f"{'ABCDEFGH'[at]}{number}", value) for at, value in enumerate(values))
        return f'<row r="{number}">{"".join(cells)}</row>'

    def relations(targets):
        each = (
            f'<Relationship Id="r{at}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
            for at, (kind, target) in enumerate(targets, start=1)
        )
        return f'<Relationships xmlns="{PACKAGE}/relationships">{"".join(each)}</Relationships>'

    parts, tabs, targets = {}, "", []
    for at, (name, rows) in enumerate(sheets.items(), start=1):
        data = "".join(row(number, values) for number, values in enumerate(rows, start=1))
        targets.append(("worksheet", f"worksheets/sheet{at}.xml"))
        parts[f"xl/{targets[-1][1]}"] = (
            f'<worksheet xmlns="{MAIN}"><sheetData>{data}</sheetData></worksheet>'
        )
        tabs += f'<sheet name="{name}" sheetId="{at}" r:id="r{at}"/>'
    targets += [("sharedStrings", "sharedStrings.xml"), ("styles", "styles.xml")]
    overrides = "".join(
        f'<Override PartName="/xl/{target}" ContentType="{TYPE}.{kind}+xml"/>'
        for kind, target in [("sheet.main", "workbook.xml"), *targets]
    )
    return packed(
        {
            "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">{overrides}</Types>',
            "_rels/.rels": relations([("officeDocument", "xl/workbook.xml")]),
            "xl/_rels/workbook.xml.rels": relations(targets),
            "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}">'
            f'<workbookPr date1904="{since_1904:d}"/><sheets>{tabs}</sheets></workbook>',
            "xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">{"".join(strings)}</sst>',
            "xl/styles.xml": f'<styleSheet xmlns="{MAIN}"><fonts><font/></fonts>'
            "<fills><fill><patternFill/></fill></fills><borders><border/></borders>"
            '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
            **parts,
        }
    )


def table(day=DAY, number=int, top=1):
    """The game's rows, with a formula under each side that is shared between the two."""
    rounds = [(1, 1200, 900), (2, -145, 1445), (3, 2050, 635)]
    first, *rest = ([None, *map(number, each)] for each in rounds)
    shared = f'<f t="shared" si="0" ref="C{top + 4}:D{top + 4}">SUM(C{top + 1}:C{top + 3})</f>'
    totals = [("", f"{shared}<v>3105</v>"), ("", '<f t="shared" si="0"/><v>2980</v>')]
    dated = [('s="1"', f"<v>{day}</v>"), *first[1:], NOTE]
    return [HEADINGS, dated, *rest, [None, "Total", *totals]]


def text(separator, line_end, figures=("1200", "-145", "1445", "2050"), day="11/28/2024"):
    one, two, three, four = figures
    rows = [
        HEADINGS,
        [day, "1", one, "900", f'"{NOTE}"'],
        ["", "2", two, three, ""],
        ["", "3", four, "635", ""],
    ]
    return line_end.join(map(separator.join, rows))


GROUPED = ("1,200", "-145", "1,445", "2,050")
QUOTED = ('"1,200"', "-145", '"1,445"', '"2,050"')
# Pasted cells are text, and files are bytes.
READ = {
    "Excel: copied": text("\t", "\r\n", GROUPED) + "\r\n",
    "Excel: copied, in the accounting format": text(
        "\t", "\r\n", (" 1,200.00 ", " (145.00)", " 1,445.00 ", " 2,050.00 "), "28-Nov-24"
    ),
    "Excel: copied, with ditto marks": text("\t", "\r\n").replace("\r\n\t", '\r\n"\t'),
    "Excel: copied, with a long date": text("\t", "\r\n", day="Thursday, November 28, 2024"),
    "Excel: CSV": (text(",", "\r\n", QUOTED) + "\r\n,,,,\r\n").encode("cp1252"),
    "Excel: CSV UTF-8": text(",", "\r\n", QUOTED).encode("utf-8-sig"),
    "Excel: CSV in Germany": text(
        ";", "\r\n", ("1.200", "-145", "1.445", "2.050"), "28.11.2024"
    ).encode("cp1252"),
    "Excel: Unicode text": text("\t", "\r\n", QUOTED).encode("utf-16"),
    "Excel: workbook": xlsx({"Sheet1": table(), "Sheet2": []}),
    "Excel: workbook with dates since 1904": xlsx({"Sheet1": table(DAY_SINCE_1904)}, True),
    "Numbers: copied": text("\t", "\n", GROUPED, "Nov 28, 2024"),
    "Numbers: CSV with table names": (
        "Sheet 1: Table 1\r\n" + text(",", "\r\n", QUOTED, "11/28/24") + "\r\n,,,,\r\n,,,,"
    ).encode(),
    "Numbers: exported for Excel": xlsx(
        {
            "Export Summary": [
                *([], [], [None, "This document was exported from Numbers."], []),
                [None, "Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"],
                [None, "Sheet 1"],
                [None, None, "Table 1", "Sheet 1 - Table 1"],
            ],
            "Sheet 1 - Table 1": [["Table 1"], *table(top=2), *[[None] * 5] * 10],
        }
    ),
    "Google Sheets: copied": text("\t", "\n"),
    "Google Sheets: CSV": text(",", "\r\n", QUOTED).encode(),
    "Google Sheets: TSV": text("\t", "\r\n").replace(f'"{NOTE}"', "pie, then coffee").encode(),
    "Google Sheets: workbook": xlsx({"Sheet1": [*table(number=float), *[[None] * 8] * 995]}),
    **{
        f"LibreOffice: {name}": (LIBREOFFICE / name).read_bytes()
        for name in ("scores.xlsx", "scores.csv", "scores.txt", "semicolons.csv")
    },
}
REFUSED = {
    "Excel: copied from a narrow column": (
        text("\t", "\r\n", day="########"),
        "Row 2, column A: “########” stands for a value too wide to show.",
    ),
    "Excel: workbook with a broken reference": (
        xlsx({"Sheet1": [HEADINGS, [None, 1, ('t="e"', "<f>#REF!</f><v>#REF!</v>"), 900]]}),
        "Sheet Sheet1, row 2, column C: “#REF!” is a formula's error.",
    ),
    "Google Sheets: copied with an error": (
        text("\t", "\n").replace("2050", "#ERROR!"),
        "Row 4, column C: “#ERROR!” is a formula's error.",
    ),
    "Numbers: its own file": (packed({"Index/Document.iwa": b"\0"}), "Save it as .xlsx or CSV."),
    **{
        f"LibreOffice: {name}": ((LIBREOFFICE / name).read_bytes(), message)
        for name, message in {
            "broken.xlsx": "Sheet Scores, row 5, column D: “#DIV/0!” is a formula's error.",
            "broken.csv": "Row 5, column D: “#DIV/0!” is a formula's error.",
            "scores.ods": "Save it as .xlsx or CSV.",
            "scores.xls": "Save it as .xlsx or CSV",
        }.items()
    },
}


def preview_of(content, member, family):
    pasted = isinstance(content, str)
    sent = {"pasted": content} if pasted else {"file": SimpleUploadedFile("scores", content)}
    return member.post(reverse("transfer:import", args=[family.pk]), sent).url


@pytest.mark.parametrize("name", READ)
@pytest.mark.slow
def test_it_comes_in_whole(member, family, name):
    url = preview_of(READ[name], member, family)
    assert "not used:" not in text_of(member.get(url))
    assert "Imported 1 game." in text_of(press_import(member, url))
    game = load_game(Game.objects.get())
    assert game.game.played_on == datetime.date(2024, 11, 28)
    assert game.game.note.startswith("pie, then coffee")
    assert [side.name for side in game.engine_game.sides] == ["Ann & Zoë", "Cy & Di"]
    rounds = [[score.total for score in each.scores] for each in game.scoreboard.rounds]
    assert rounds == [[1200, 900], [-145, 1445], [2050, 635]]


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_with_the_cause(member, family, name):
    content, message = REFUSED[name]
    assert message in text_of(member.post(preview_of(content, member, family), {"import": ""}))
    assert not Game.objects.exists()
