"""HTML into a PDF. Only a worker imports this: WeasyPrint is large, and Pango can crash."""

from pathlib import Path
from urllib.parse import unquote

from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

# Gives `/static/...` something to be relative to. Nothing is ever asked of it.
ORIGIN = "https://assets.invalid"
_TYPES = {".css": "text/css; charset=utf-8", ".svg": "image/svg+xml", ".png": "image/png"}


class OwnAssets(URLFetcher):  # type: ignore[misc]
    """Serves the static folder from the disk, and refuses every other file and address."""

    def __init__(self, static_url: str, folder: Path) -> None:
        super().__init__(allowed_protocols=())
        self.assets = {
            f"{ORIGIN}{static_url}{path.relative_to(folder).as_posix()}": path
            for path in folder.rglob("*")
            if path.suffix in _TYPES
        }

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        path = self.assets.get(unquote(url))
        if path is None:
            raise ValueError("not one of the site's own assets")
        return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": _TYPES[path.suffix]})


class PdfRenderer:
    def __init__(self, static_url: str, folder: Path) -> None:
        self.fetcher = OwnAssets(static_url, folder)
        self.fonts = FontConfiguration()

    def pdf(self, html: str) -> bytes:
        page = HTML(string=html, base_url=ORIGIN, url_fetcher=self.fetcher)
        return bytes(page.write_pdf(font_config=self.fonts, pdf_tags=True))
