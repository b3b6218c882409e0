"""The files that let a browser install the site, and open it with no connection."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.web.errors import error_page
from scorekeeper.web.static_files import served


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    return HttpResponse(manifest_text("/"), content_type="application/manifest+json")


def manifest_text(top: str) -> str:
    """Returns the manifest of a site or a static build, whose addresses start with `top`."""
    icons = [
        {
            "src": top + static(f"icons/{size}.png").removeprefix("/"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    described = {
        "name": "Hand & Foot Scorekeeper",
        "short_name": "Hand & Foot",
        "start_url": top,
        "scope": top,
        "display": "standalone",
        "background_color": "#f7f3ea",
        "theme_color": "#14503a",
        "icons": icons,
    }
    return json.dumps(described)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serves the service worker from the root, so that it covers the whole site.

    Its text changes with each release.
    """
    version = settings.STATIC_URL.removeprefix("/static/")
    script = worker_script(version, [reverse("out_of_reach:offline")], has_site=True)
    return HttpResponse(script, content_type="text/javascript")


def worker_script(version: str, addresses: list[str], *, has_site: bool) -> bytes:
    """Returns the one service worker, for a site or for a static build."""
    build = {"version": version, "addresses": addresses, "has_site": has_site}
    script = served("js/out_of_reach/service_worker.js")
    return f"self.BUILD = {json.dumps(build)};\n".encode() + script


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    advice = "This page needs the server, as the referee and stats do. Try again when it is back."
    return error_page(200, "No connection", advice)
