"""Standings as spreadsheets."""

import csv
import io

from openpyxl import load_workbook

from scorekeeper.models import Night
from tests.nights import night_url, set_up, start_next, type_totals


def test_figures_are_numbers_and_names_stay_text(member, family):
    night = set_up(family, ["=1+1", "@Bo", "Zoë, Jr", "007"], format="singles", name='=A1 "x"')
    Night.objects.update(prizes="=HYPERLINK(1)")
    points = {"=1+1": 3400, "@Bo": 2000, "Zoë, Jr": 1200, "007": -50}
    type_totals(night, 1, [points[side.name] for side in start_next(night).tables[0].sides])
    figures = ["Points", "Won", "Average", "Games", "Sat out", "Lead", "Best game"]

    reply = member.get(night_url(night, "night_xlsx"))
    assert reply["Content-Disposition"] == f'attachment; filename="a1-x-{night.played_on}.xlsx"'
    book = load_workbook(io.BytesIO(reply.content))
    assert list(book["Standings"].values) == [
        ("Place", "Player", *figures, "Prize"),
        (1, "=1+1", 3400, 1, 3400, 1, 0, 1400, 3400, "=HYPERLINK(1)"),
        (2, "@Bo", 2000, 0, 2000, 1, 0, -1400, 2000, None),
        (3, "Zoë, Jr", 1200, 0, 1200, 1, 0, -2200, 1200, None),
        (4, "007", -50, 0, -50, 1, 0, -3450, -50, None),
    ]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}

    text = member.get(night_url(night, "season_csv")).content.decode("utf-8-sig")
    headings, *rows = csv.reader(io.StringIO(text))
    assert headings == ["Place", "Player", *figures, "Nights played", "Nights counted", "Prize"]
    assert [row[1] for row in rows] == ["'=1+1", "'@Bo", "Zoë, Jr", "007"]
    assert rows[3] == ["4", "007", "-50", "0", "-50", "1", "0", "-3450", "-50", "1", "1", ""]
