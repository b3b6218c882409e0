"""Workbooks as other programs write them are read rightly, or else refused."""

import io
import zipfile

import pytest

from tests.scorekeeper.transfer.files import games_in, refusal
from tests.scorekeeper.transfer.swollen import BOOK, SHEET, STYLES, xlsx

ONE_GAME = [{"date": None, "sides": [["Ann"], ["Bo"]], "totals": [1055, 2345]}]
ANN, BO = '<c r="B2" t="n"><v>1200</v></c>', '<c r="C2" t="n"><v>900</v></c>'
LINKS = "xl/_rels/workbook.xml.rels"


def changed(*changes):
    """The workbook of one game, with each (part, old, new) replaced; in every part, for None."""
    with zipfile.ZipFile(io.BytesIO(xlsx())) as pack:
        parts = {name: pack.read(name).decode() for name in pack.namelist()}
    for part, old, new in changes:
        names = [name for name in parts if part in (None, name) and old in parts[name]]
        assert names, old
        parts |= {name: parts[name].replace(old, new) for name in names}
    with zipfile.ZipFile(file := io.BytesIO(), "w") as pack:
        for name, text in parts.items():
            pack.writestr(name, text)
    return file.getvalue()


PRINT_TITLES = '<definedName name="_xlnm.Print_Titles" localSheetId="0">#N/A</definedName>'
SHARED = '<c r="B2"><f t="shared" ref="B2:C2" si="0">SUM(D2#)</f><v>1200</v></c>'
READ = {
    "an unknown family of fonts": [(STYLES, '<family val="2"', '<family val="34"')],
    "an empty fill": [(STYLES, "</fills>", "<fill/></fills>")],
    "broken print titles": [
        (BOOK, "<calcPr", f"<definedNames>{PRINT_TITLES}</definedNames><calcPr")
    ],
    "a wrong size": [(SHEET, 'ref="A1:C3"', 'ref="A1:B2"')],
    "strict": [
        (
            None,
            "schemas.openxmlformats.org/spreadsheetml/2006/",
            "purl.oclc.org/ooxml/spreadsheetml/",
        ),
        (
            None,
            "schemas.openxmlformats.org/officeDocument/2006/",
            "purl.oclc.org/ooxml/officeDocument/",
        ),
    ],
    "a formula with its value": [(SHEET, ANN, '<c r="B2"><f>5+5</f><v>1200</v></c>')],
    "a formula with none": [(SHEET, ANN, '<c r="B2"><f>1000+200</f><v/></c>')],
    "the same, marked as text": [(SHEET, ANN, '<c r="B2" t="str"><f>1000+200</f></c>')],
    "a formula that came to nothing": [(SHEET, BO, BO + '<c r="D2" t="str"><f>T(1)</f><v/></c>')],
    "a shared formula that is new to Excel": [
        (SHEET, ANN + BO, SHARED + '<c r="C2"><f t="shared" si="0"/><v>900</v></c>')
    ],
}
MISSING = '<Relationship Id="gone" Type="/worksheet" Target="worksheets/sheet2.xml"/>'
REFUSED = {
    "cells out of order": [(SHEET, ANN + BO, BO + ANN)],
    "a sheet that is missing": [
        (BOOK, "</sheets>", '<sheet name="More" sheetId="2" r:id="gone"/></sheets>'),
        (LINKS, "</Relationships>", f"{MISSING}</Relationships>"),
    ],
}


@pytest.mark.parametrize("changes", READ.values(), ids=READ)
def test_it_gives_the_same_game(changes):
    assert games_in(changed(*changes)) == ONE_GAME


@pytest.mark.parametrize("changes", REFUSED.values(), ids=REFUSED)
def test_it_is_refused_rather_than_read_in_part(changes):
    assert "damaged" in refusal(changed(*changes))
