"""A template as a PDF or, when there can't be one, as a page to print."""

import hashlib
import sys
from collections.abc import Mapping, Sequence
from threading import Lock

from cachetools import LRUCache
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import patch_vary_headers
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from scorekeeper.access import rate_limits
from scorekeeper.pdf.paper import chosen_paper
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.worker import NoPango
from scorekeeper.web import errors
from scorekeeper.workers.middleware import logged_as_busy
from scorekeeper.workers.pool import Busy, NotDone

pdf_cache: LRUCache[bytes, bytes] = LRUCache(maxsize=8 * 1024 * 1024, getsizeof=len)
_cache_lock = Lock()

_INSTALL_PANGO = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango, in MSYS2",
}.get(sys.platform, "apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0")
NO_PANGO = f"For PDFs, install Pango where the site runs ({_INSTALL_PANGO}) and restart the site."
BUSY = "Other PDFs are being made just now. Print this page, or reload it in a moment."
FAILED = "The PDF couldn't be made this time. Print this page, or reload it to try again."
TOO_MANY = "That is a lot of PDFs at once. Print this page, or reload it in a few minutes."


# A template, and its context.
Part = tuple[str, Mapping[str, object]]


def pdf_response(
    request: HttpRequest,
    template: str,
    context: Mapping[str, object],
    *,
    file_name: str,
    followed_by: Sequence[Part] = (),
) -> HttpResponse:
    """Answers with `template`, which extends printing/base.html, on the paper asked for.

    The template gets `context` and `paper`, and no request. A `file_name` of "Our 2025" makes
    our-2025.pdf. The HTML is the cache's key, so keep the time of day out of it.
    The parts in `followed_by` are only in the PDF, not in the page to print.
    """
    paper = chosen_paper(request)
    if paper is None:
        return errors.error_page(400, "Which paper?", "The paper can be letter or a4.")

    def sheet(notice: str = "") -> str:
        return render_to_string(template, {**context, "paper": paper, "why_no_pdf": notice})

    parts = [render_to_string(name, {**own, "paper": paper}) for name, own in followed_by]
    try:
        response = HttpResponse(_pdf(request, sheet(), *parts), content_type="application/pdf")
        stem = slugify(file_name, allow_unicode=True)[:120] or "hand-and-foot"
        response["Content-Disposition"] = content_disposition_header(False, f"{stem}.pdf") or ""
    except NoPango:
        response = HttpResponse(sheet(NO_PANGO))
    except _OverLimit:
        response = HttpResponse(sheet(TOO_MANY), status=429, headers={"Retry-After": "300"})
    except Busy:
        response = HttpResponse(sheet(BUSY), status=503, headers={"Retry-After": "5"})
        logged_as_busy(request, response)
    except NotDone:
        response = HttpResponse(sheet(FAILED), status=503, headers={"Retry-After": "5"})
    patch_vary_headers(response, ["Accept-Language"])
    return response


class _OverLimit(Exception):
    pass


def _pdf(request: HttpRequest, *parts: str) -> bytes:
    key = hashlib.sha256("".join(parts).encode(errors="replace")).digest()
    with _cache_lock:
        if pdf := pdf_cache.get(key):
            return pdf
    if not rate_limits.PDFS.allow(request):
        raise _OverLimit
    try:
        pdf = pool.render(*parts)
    except (Busy, NoPango):
        rate_limits.PDFS.refund(request)
        raise
    if len(pdf) <= pdf_cache.maxsize:
        with _cache_lock:
            pdf_cache[key] = pdf
    return pdf
