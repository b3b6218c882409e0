"""Scripts and styles are served as esbuild wrote them, packed, to be kept for good."""

import gzip

from django.conf import settings
from django.templatetags.static import static

STATIC = settings.ASSETS_DIR / "static"
BUNDLE = "js/game/page.bundle.js"


def test_a_bundle_comes_whole_and_packed_to_be_kept(client):
    response = client.get(static(BUNDLE), headers={"Accept-Encoding": "br, gzip"})
    script = gzip.decompress(response.getvalue())
    assert script == (STATIC / "dist" / BUNDLE).read_bytes()
    assert b"Nothing is entered yet" in script
    assert response["Cache-Control"] == "max-age=31536000, public"
    assert response["Content-Type"].startswith("text/javascript")
