"""Standings as CSV or XLSX, with every figure as a number."""

import io

from scorekeeper.clubs.standings.report import Row, Standings
from scorekeeper.transfer.sheet_writing import (
    UTF8_MARK,
    Cell,
    add_sheet,
    append_row,
    csv_text,
    new_workbook,
)

_FIGURES = ("Points", "Won", "Average", "Games", "Sat out", "Lead", "Best game")
_OF_A_SEASON = ("Nights played", "Nights counted")
_WIDTHS = {"Player": 28, "Pair": 40, "Prize": 24, "How it is worked out": 120}
_WIDTHS |= dict.fromkeys(_OF_A_SEASON, 16)


def standings_csv(standings: Standings) -> bytes:
    rows = [_headings(standings), *(_cells(standings, row) for row in standings.rows)]
    return (UTF8_MARK + csv_text(rows)).encode()


def standings_xlsx(standings: Standings) -> bytes:
    book, file = new_workbook(), io.BytesIO()
    sheet = add_sheet(book, "Standings", _headings(standings), _WIDTHS)
    for row in standings.rows:
        append_row(sheet, _cells(standings, row))
    notes = add_sheet(book, "Notes", ["How it is worked out"], _WIDTHS)
    for line in (standings.title, standings.ranked_by, *standings.notes):
        append_row(notes, [line])
    book.save(file)
    return file.getvalue()


def _headings(standings: Standings) -> list[Cell]:
    nights = _OF_A_SEASON if standings.is_season else ()
    return ["Place", standings.headings[0], *_FIGURES, *nights, "Prize"]


def _cells(standings: Standings, row: Row) -> list[Cell]:
    totals = row.totals
    wins = int(totals.wins) if totals.wins == int(totals.wins) else totals.wins
    nights = (row.nights_played, totals.nights) if standings.is_season else ()
    return [
        *(row.place, row.name, totals.points, wins, totals.average, totals.games, totals.sat_out),
        *(totals.lead, totals.best_game if totals.games else None, *nights, row.prize or None),
    ]
