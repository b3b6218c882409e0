"""The files that let a browser install the site, and open it with no connection."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from scorekeeper.web.errors import error_page
from scorekeeper.web.static_files import with_imports

HTMX = "django_htmx/htmx-2.min.js"
# The static files that are named by the pages which open with no site. A test holds them equal.
KEPT_FILES = (
    "icons/icon.svg",
    *("css/base.css", "css/no_script.css", "css/parts.css", "css/start.css"),
    *("css/club.css", "css/entry.css", "css/game.css", "css/reference.css", "css/scorer.css"),
    *("css/counter.css", "css/table_call.css", "js/play/call.js"),
    *(
        "js/shared/double_tap.js",
        "js/drafts.js",
        "js/shared/old_browsers.js",
        "js/out_of_reach/put_out.js",
        "js/site.js",
    ),
    *("js/game/page.bundle.js", "js/game/watch.bundle.js", "js/no_family/game.bundle.js"),
    *("js/club/on_board.js", "js/club/timer.js"),
    *("js/new_game/page.bundle.js", "js/out_of_reach/home.js"),
    *("js/reference/open_target.js", "js/reference.js", "js/reference/rules_search.js"),
    *("js/no_family/file_page.js", "js/no_family/home.js"),
    "js/no_family/keep_offline.js",
)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    described = {
        "name": "Hand & Foot Scorekeeper",
        "short_name": "Hand & Foot",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f7f3ea",
        "theme_color": "#14503a",
        "icons": [icon | {"purpose": "any maskable"} for icon in icons],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serves the service worker from the root, so that it covers the whole site.

    Its text changes with each release.
    """
    # A bundle is large, so it is kept only along with a page that loads it.
    kept = sorted(name for name in with_imports(KEPT_FILES) if not name.endswith(".bundle.js"))
    script = (
        f"const RELEASE = {json.dumps(settings.STATIC_URL)};\n"
        f"const ASSETS = {json.dumps([static(name) for name in [*kept, HTMX]])};\n"
        f"importScripts({json.dumps(static('js/service_worker.js'))});\n"
    )
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    advice = "This page needs the server, as the referee and stats do. Try again when it is back."
    return error_page(200, "No connection", advice)
