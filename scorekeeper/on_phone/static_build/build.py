"""Every file of a static build."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence

from django.http import HttpRequest
from django.urls import reverse

from rules.reference import shared_search_data
from scorekeeper.on_phone.static_build.addresses import file_at, in_build, with_relative_addresses
from scorekeeper.on_phone.static_build.assets import assets_of
from scorekeeper.on_phone.static_build.pages import draw_pages
from scorekeeper.on_phone.static_build.sheets import Sheet, ready_made_sheets
from scorekeeper.on_phone.static_build.site import StaticSite
from scorekeeper.on_phone.views.installable import manifest, worker_script
from scorekeeper.pdf.pool import pool
from scorekeeper.pdf.responses import NO_PANGO
from scorekeeper.pdf.worker import NoPango

SERVICE_WORKER = "service-worker.js"


def build_files(site: StaticSite, tell: Callable[[str], None] = lambda _: None) -> dict[str, bytes]:
    """Returns each file's content by path. The service worker, which lists the rest, is last."""
    sheets = {choice.value: list(ready_made_sheets(choice, site.name)) for choice in site.choices}
    every_sheet = [sheet for own in sheets.values() for sheet in own]
    tell(f"Making {len(every_sheet)} sheets to print.")
    try:
        files, pages = _pdfs(every_sheet), draw_pages(site, sheets, ".pdf")
    except NoPango:
        tell(f"The sheets are pages to print. {NO_PANGO}")
        files, pages = {}, draw_pages(site, sheets, ".html")
        pages |= {f"{sheet.stem}.html": sheet.html("Print this page.") for sheet in every_sheet}

    request = HttpRequest()
    request.method = "GET"
    described = manifest(request).content.decode()
    files |= assets_of([*pages.values(), described])
    files[in_build(reverse("out_of_reach:manifest"))] = _relative_manifest(described)
    files[in_build(reverse("reference:search_data"))] = json.dumps(shared_search_data()).encode()
    every_path = {*files, *map(file_at, pages), SERVICE_WORKER}
    for url, html in pages.items():
        files[file_at(url)] = with_relative_addresses(html, url, every_path).encode()
    return files | {SERVICE_WORKER: _service_worker(files)}


def _pdfs(sheets: Sequence[Sheet]) -> dict[str, bytes]:
    return {in_build(f"{sheet.stem}.pdf"): pool.render(sheet.html()) for sheet in sheets}


def _relative_manifest(site_manifest: str) -> bytes:
    described = json.loads(site_manifest)
    icons = [icon | {"src": in_build(icon["src"])} for icon in described["icons"]]
    return json.dumps(described | {"start_url": "./", "scope": "./", "icons": icons}).encode()


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    """Returns the worker's script, whose text changes whenever any file does."""
    version = hashlib.sha256()
    for path, content in sorted(files.items()):
        version.update(path.encode() + content)
    addresses = sorted(f"./{path}".removesuffix("index.html") for path in files)
    return worker_script(version.hexdigest()[:16], addresses, has_site=False)
