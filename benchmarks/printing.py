"""A score sheet's whole request, uncached and cached, beside bare WeasyPrint on the same HTML."""

import logging
from collections.abc import Iterator

from django.conf import settings
from django.template.loader import render_to_string

import rules
from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.responses import pdf_cache
from scorekeeper.printing.score_sheet import ScoreSheet


def measure() -> Iterator[Measurement]:
    # Not at the top: without Pango, the import fails.
    from weasyprint import HTML

    # It warns, on every render, of the rules that are meant for screens.
    logging.getLogger("weasyprint").setLevel(logging.ERROR)
    key = rules.default_preset_key()
    profile = rules.preset(key)
    context = {"profile": profile, "sheet": ScoreSheet(profile, ["", ""]), "paper": "letter"}
    # Bare WeasyPrint reads the same stylesheets, straight from the disk.
    html = render_to_string("printing/score_sheet.html", context).replace(
        str(settings.STATIC_URL), f"{(settings.ASSETS_DIR / 'static').as_uri()}/"
    )
    visitor = Visitor(create_family(name="Printing", time_zone="UTC").invitation)

    def cached() -> None:
        if not visitor.request(f"/rules/{key}/score-sheet.pdf").startswith(b"%PDF"):
            raise RuntimeError("The sheet came as a page, not as a PDF.")

    def uncached() -> None:
        pdf_cache.clear()
        cached()

    fresh, again, bare = median_times(
        uncached, cached, lambda: HTML(string=html).write_pdf(), runs=25
    )
    pool.stop()
    yield Measurement("A score sheet, uncached, against bare WeasyPrint", fresh, "ms", bare, 1.5)
    yield Measurement("A score sheet, cached, against bare WeasyPrint", again, "ms", bare, 0.1)
