"""Whole requests for PDFs: a score sheet beside bare WeasyPrint, and other sheets beside ours."""

import datetime
import logging
from collections.abc import Iterator, Sequence
from functools import partial

from django.conf import settings
from django.template.loader import render_to_string

import rules
from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from scorekeeper.families.actions import create_family
from scorekeeper.management.demo_club import create_demo_club
from scorekeeper.management.demo_family import create_demo
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.responses import pdf_cache
from scorekeeper.printing.score_sheet import ScoreSheet

_LONGEST_PRESET = "modern"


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

    address = f"/rules/{key}/score-sheet.pdf"
    fresh, again, bare = median_times(
        partial(_afresh, visitor, address),
        partial(visitor.request, address),
        lambda: HTML(string=html).write_pdf(),
        runs=25,
    )
    others = [*_sheets_of_rules(visitor), *_club_sheets(), *_presents()]
    pool.stop()
    yield Measurement("A score sheet, uncached, against bare WeasyPrint", fresh, "ms", bare, 1.5)
    yield Measurement("A score sheet, cached, against bare WeasyPrint", again, "ms", bare, 0.1)
    yield from others


def _afresh(visitor: Visitor, address: str) -> None:
    pdf_cache.clear()
    if not visitor.request(address).startswith(b"%PDF"):
        raise RuntimeError(f"{address} came as a page, not as a PDF.")


def _against_score_sheet(
    visitor: Visitor, key: str, sheets: Sequence[tuple[str, str, float | None]]
) -> Iterator[Measurement]:
    """Times sheets, each a name, an address and a limit, in turn with a preset's score sheet."""
    addresses = [f"/rules/{key}/score-sheet.pdf", *(address for _, address, _ in sheets)]
    jobs = (partial(_afresh, visitor, address) for address in addresses)
    baseline, *times = median_times(*jobs, runs=7, warm_up=1)
    for (name, _, limit), taken in zip(sheets, times, strict=True):
        yield Measurement(f"{name}, against a score sheet", taken, "ms", baseline, limit)


def _sheets_of_rules(visitor: Visitor) -> Iterator[Measurement]:
    limits = {"cheat-sheet": 2.5, "table-cards": 2.5, "booklet": None, "pack": None}
    for key in (rules.default_preset_key(), _LONGEST_PRESET):
        sheets = [(f"`{key}/{n}.pdf`", f"/rules/{key}/{n}.pdf", limits[n]) for n in limits]
        yield from _against_score_sheet(visitor, key, sheets)


def _club_sheets() -> Iterator[Measurement]:
    club = create_demo_club(seed=1)
    night = club.nights.all()[0].get_absolute_url()
    sheets = [
        ("A night's draw", f"{night}draw.pdf", 2.5),
        ("A night's results", f"{night}results.pdf", 2.5),
        ("One game's slips, on three pages", f"{night}slips.pdf?game=1", None),
        ("Tally cards, on three pages", f"{night}cards.pdf", None),
    ]
    yield from _against_score_sheet(Visitor(club.invitation), rules.default_preset_key(), sheets)


def _presents() -> Iterator[Measurement]:
    family = create_demo(games=200, seed=1)
    games = family.games.finished()
    new_year = datetime.date(2025, 1, 1)
    for number, game in enumerate(games.oldest_first()):
        day = new_year + datetime.timedelta(days=number * 365 // 200)
        games.filter(pk=game.pk).update(played_on=day)
    afresh = partial(_afresh, Visitor(family.invitation))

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
