"""A host of static files, for builds of the scorer."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import rules
from scorekeeper.on_phone.static_build.build import build_files
from scorekeeper.on_phone.static_build.folder import BuildFolder
from scorekeeper.on_phone.static_build.site import StaticSite
from scorekeeper.store.rule_choices import RuleChoice
from tests.servers import free_port

PARTNERS = RuleChoice("partners", rules.preset("partners"))
READY = "Ready to use with no connection."


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class StrippingHandler(QuietHandler):
    """Takes `.html` off every address, as Netlify and Cloudflare Pages do."""

    def do_GET(self):
        if self.path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
            return self.end_headers()
        if Path(self.translate_path(f"{self.path}.html")).is_file():
            self.path += ".html"
        return super().do_GET()


class StaticHost:
    """Serves builds from a sub-folder. On 127.0.0.1 a page may have a service worker."""

    def __init__(self, root):
        self.root, self.port, self.server = root, free_port(), None
        self.url = f"http://127.0.0.1:{self.port}/our/cards/"

    def publish(self, *choices, handler=QuietHandler):
        BuildFolder(self.root / "our/cards").write(build_files(StaticSite(choices, "The Lees")))
        handler = partial(handler, directory=self.root)
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
        self.server = None
