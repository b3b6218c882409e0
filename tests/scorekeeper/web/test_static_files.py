"""Scripts and styles are served as esbuild wrote them, packed, to be kept for good."""

import gzip
import re

from django.conf import settings
from django.template import Engine
from django.templatetags.static import static

from scorekeeper.on_phone.views.installable import KEPT_FILES

STATIC = settings.ASSETS_DIR / "static"
BUNDLE = "js/game/page.bundle.js"
KEPT_TEMPLATES = (
    *("error.html", "games/game.html", "reference/rules.html"),
    *("on_phone/out_of_reach/home.html", "games/new.html"),
    *(
        "on_phone/no_family/file.html",
        "on_phone/no_family/game.html",
        "on_phone/no_family/home.html",
    ),
)


def files_named_by(template):
    source = Engine.get_default().get_template(template).source
    yield from re.findall(r"""{% static ["']([^"']+\.(?:css|js|svg))["'] %}""", source)
    for other in re.findall(r"""{% (?:extends|include) ["']([^"']+)["']""", source):
        yield from files_named_by(other)


def test_a_bundle_comes_whole_and_packed_to_be_kept(client):
    response = client.get(static(BUNDLE), headers={"Accept-Encoding": "br, gzip"})
    script = gzip.decompress(response.getvalue())
    assert script == (STATIC / "dist" / BUNDLE).read_bytes()
    assert b"Nothing is entered yet" in script
    assert response["Cache-Control"] == "max-age=31536000, public"
    assert response["Content-Type"].startswith("text/javascript")


def test_the_service_worker_keeps_every_file_of_the_pages_that_open_with_no_site():
    assert set(KEPT_FILES) == {name for page in KEPT_TEMPLATES for name in files_named_by(page)}


def test_the_service_worker_keeps_what_those_import_but_no_bundle(client):
    script = client.get("/service-worker.js").text
    assert static("js/engine/scoring.js") in script
    assert ".bundle.js" not in script
