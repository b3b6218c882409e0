"""A worker that is shown other files than the site's own."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from scorekeeper.pdf.pool import PdfWorkerPool
from tests.scorekeeper.pdf.reading import Pdf


@pytest.fixture
def loopback_server():
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_rendering_reads_only_our_own_assets(tmp_path, loopback_server):
    site, asked = loopback_server
    static = tmp_path / "static"
    static.mkdir()
    (static / "ours.css").write_text("p::before { content: 'OURS' }")
    other = tmp_path / "other.css"
    other.write_text("p::after { content: 'OTHER' }")
    urls = ["/static/ours.css", other.as_uri(), other, f"{site}/static/ours.css"]
    urls += ["/static/../other.css", "/static/%2e%2e/other.css", f"/static/{other}"]
    html = "".join(
        f'<link rel="stylesheet" href="{url}"><style>@import "{url}";</style>'
        f'<svg><image href="{url}"/><use href="{url}#a"/></svg><img src="{url}">'
        for url in urls
    )
    html += f'<link rel="attachment" href="{other.as_uri()}"><p>-</p>'
    pool = PdfWorkerPool("/static/", static)
    try:
        sheet = Pdf(pool.render(html))
    finally:
        pool.stop()
    assert sheet.text.replace(" ", "") == "OURS-"
    assert not sheet.reader.attachments
    assert asked == []
