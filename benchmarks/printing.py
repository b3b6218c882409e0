"""Whole requests for PDFs: a score sheet beside bare WeasyPrint, and other sheets beside ours."""

import datetime
import logging
from collections.abc import Iterator
from functools import partial

from django.conf import settings
from django.template.loader import render_to_string

import rules
from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.management.demo_family import create_demo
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
    presents = list(_presents())
    pool.stop()
    yield Measurement("A score sheet, uncached, against bare WeasyPrint", fresh, "ms", bare, 1.5)
    yield Measurement("A score sheet, cached, against bare WeasyPrint", again, "ms", bare, 0.1)
    yield from presents


def _presents() -> Iterator[Measurement]:
    family = create_demo(games=200, seed=1)
    games = family.games.finished()
    new_year = datetime.date(2025, 1, 1)
    for number, game in enumerate(games.oldest_first()):
        day = new_year + datetime.timedelta(days=number * 365 // 200)
        games.filter(pk=game.pk).update(played_on=day)
    visitor = Visitor(family.invitation)

    def afresh(address: str) -> None:
        pdf_cache.clear()
        if not visitor.request(address).startswith(b"%PDF"):
            raise RuntimeError(f"{address} came as a page, not as a PDF.")

    def yearbook() -> None:
        family.expire_stats()
        afresh(f"/families/{family.pk}/stats/2025.pdf")

    book, record, certificate, sheet = median_times(
        yearbook,
        partial(afresh, f"/games/{game.pk}/record.pdf"),
        partial(afresh, f"/games/{game.pk}/certificate.pdf"),
        partial(afresh, f"/rules/{rules.default_preset_key()}/score-sheet.pdf"),
        runs=5,
        warm_up=1,
    )
    yield Measurement("A yearbook of 200 games, against a game's record", book, "ms", record, 10)
    yield Measurement("A certificate, against a score sheet", certificate, "ms", sheet, 2.5)
