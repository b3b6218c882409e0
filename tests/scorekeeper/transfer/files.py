"""Reading and importing files in tests."""

import io
import json
from pathlib import Path

from django.core.management import call_command

from scorekeeper.transfer.files import read_file
from scorekeeper.transfer.plan import plan_import
from scorekeeper.transfer.reading import Choices

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def read(content, **choices):
    """The plan for a file, given as text, bytes or data for JSON."""
    if isinstance(content, dict | list):
        content = json.dumps(content)
    content = content.encode() if isinstance(content, str) else content
    return plan_import(read_file(content, Choices(**choices)), None)


def games_in(content, **choices):
    """As in expected.json."""
    plan = read(content, **choices)
    assert (plan.reading.problems, plan.reading.questions) == ([], {})
    return [
        {
            "date": game["date"],
            "sides": [side["players"] for side in game["sides"]],
            "totals": game["totals"],
        }
        for game in (game.as_json() for game in plan.games)
    ]


def refusal(content, **choices):
    return " ".join(read(content, **choices).reading.problems)


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


def workbook(**sheets):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.merge_cells(row) if isinstance(row, str) else page.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()
