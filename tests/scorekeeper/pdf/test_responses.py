"""The paper, the cache, the limit, and the page that stands in for a PDF."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest
from cachetools import LRUCache
from django.conf import settings
from django.test import RequestFactory

from scorekeeper.access import rate_limits
from scorekeeper.pdf import responses
from scorekeeper.pdf.paper import usual_paper
from scorekeeper.pdf.pool import PdfWorkerPool, pool
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import text_of

SHEET = "/rules/partners/cheat-sheet.pdf"


@pytest.mark.parametrize(
    ("languages", "paper"),
    [
        *((tags, "letter") for tags in ("", "*", "en", "en-US,en;q=0.9", "fr-CA", "es-MX", ";;")),
        *((tags, "letter") for tags in ("es-419", "es,es-US;q=0.9", "en-US,en-GB;q=0.5")),
        *((tags, "a4") for tags in ("en-GB", "en-AU,en-US;q=0.8", "de,en-US;q=0.7", "zh-Hans-CN")),
    ],
)
def test_the_paper_follows_the_browsers_language(languages, paper):
    assert usual_paper(RequestFactory().get("/", headers={"Accept-Language": languages})) == paper


def test_the_paper_asked_for_comes_first(outsider):
    british = {"Accept-Language": "en-GB"}
    assert fetch(outsider, SHEET, british).size == (210, 297)
    assert fetch(outsider, SHEET, british, paper="Letter").size == (216, 279)
    assert "Accept-Language" in outsider.get(SHEET)["Vary"]


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("Hand, Knee and Foot", 'inline; filename="hand-knee-and-foot.pdf"'),
        ('"a"\r\n/../b', 'inline; filename="a-b.pdf"'),
        ("李", "inline; filename*=utf-8''%E6%9D%8E.pdf"),
        ("🂡", 'inline; filename="hand-and-foot.pdf"'),
    ],
)
def test_file_names(db, rf, name, header):
    response = responses.pdf_response(rf.get("/"), "printing/base.html", {}, file_name=name)
    assert response["Content-Disposition"] == header


def test_only_uncached_sheets_count_against_the_limit(outsider, monkeypatch):
    monkeypatch.setattr(rate_limits, "PDFS", replace(rate_limits.PDFS, max_attempts=1))
    assert [outsider.get(SHEET).status_code for _ in range(3)] == [200] * 3
    refused = outsider.get(SHEET, {"paper": "a4"})
    assert refused.status_code == 429
    assert "in a few minutes" in text_of(refused)


def test_a_pdf_too_big_for_the_cache_is_still_sent(outsider, monkeypatch):
    monkeypatch.setattr(responses, "pdf_cache", LRUCache(100, len))
    assert outsider.get(SHEET).content.startswith(b"%PDF")
    assert not responses.pdf_cache


def test_without_pango_the_sheet_is_a_page_to_print(outsider, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('Oh dear'); raise OSError('no libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(responses, "pool", PdfWorkerPool(*pool.assets))
    monkeypatch.setattr(rate_limits, "PDFS", replace(rate_limits.PDFS, max_attempts=1))
    for _ in range(2):
        response = outsider.get("/rules/partners/score-sheet.pdf")
        assert response.status_code == 200
    assert "Clean books × 500" in text_of(response)
    assert text_of(response).count("install Pango") == 1
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert not re.search(r"<style|style=", response.content.decode())


@pytest.mark.parametrize(
    ("pool", "words"),
    [
        (PdfWorkerPool(*pool.assets, timeout=0.001), "couldn't be made this time"),
        (PdfWorkerPool(*pool.assets, max_jobs=0), "Other PDFs are being made"),
    ],
)
def test_a_crash_or_a_crowd_is_answered_with_the_page(outsider, monkeypatch, pool, words):
    monkeypatch.setattr(responses, "pool", pool)
    response = outsider.get(SHEET)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert words in text_of(response)
    assert "Points to open" in text_of(response)


def test_the_web_process_never_imports_weasyprint(tmp_path):
    script = (
        "import sys, django; django.setup(); import scorekeeper.urls;"
        "from scorekeeper.pdf.pool import pool;"
        "print(pool.render('Hello')[:4], 'weasyprint' in sys.modules)"
    )
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, cwd=settings.ASSETS_DIR, text=True) == "b'%PDF' False\n"
