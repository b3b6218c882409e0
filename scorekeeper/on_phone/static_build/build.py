"""Every file of a static build."""

import hashlib
import json
from collections.abc import Mapping

from django.urls import reverse

from rules.reference import shared_search_data
from scorekeeper.on_phone.static_build.addresses import file_at, in_build, with_relative_addresses
from scorekeeper.on_phone.static_build.assets import assets_of
from scorekeeper.on_phone.static_build.pages import draw_pages
from scorekeeper.on_phone.static_build.sheets import ready_made_sheets
from scorekeeper.on_phone.static_build.site import StaticSite
from scorekeeper.on_phone.views.installable import manifest_text, worker_script

SERVICE_WORKER = "service-worker.js"


def build_files(site: StaticSite) -> dict[str, bytes]:
    """Returns each file's content by path. The service worker, which lists the rest, is last."""
    sheets = {choice.value: list(ready_made_sheets(choice, site.name)) for choice in site.choices}
    pages = draw_pages(site, sheets)
    pages |= {sheet.url: sheet.html() for own in sheets.values() for sheet in own}

    manifest = manifest_text("./")
    files = assets_of([*pages.values(), manifest])
    files[in_build(reverse("out_of_reach:manifest"))] = manifest.encode()
    files[in_build(reverse("reference:search_data"))] = json.dumps(shared_search_data()).encode()
    every_path = {*files, *map(file_at, pages), SERVICE_WORKER}
    for url, html in pages.items():
        files[file_at(url)] = with_relative_addresses(html, url, every_path).encode()
    return files | {SERVICE_WORKER: _service_worker(files)}


def _service_worker(files: Mapping[str, bytes]) -> bytes:
    """Returns the worker's script, whose text changes whenever any file does."""
    version = hashlib.sha256()
    for path, content in sorted(files.items()):
        version.update(path.encode() + content)
    addresses = sorted(f"./{path}".removesuffix("index.html") for path in files)
    return worker_script(version.hexdigest()[:16], addresses, has_site=False)
