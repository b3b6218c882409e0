"""HTML into a PDF. Only a worker imports this: WeasyPrint is large, and Pango can crash."""

from functools import partial
from pathlib import Path
from urllib.parse import unquote

import pydyf
from weasyprint import HTML, Document
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from scorekeeper.pdf.imposition import IMPOSITIONS, Placed, Side

# The base of `/static/...` addresses. No request is ever sent to it.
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

    def pdf(self, *parts: str) -> bytes:
        """Makes one PDF of the parts. HTML that comes several times is laid out once."""
        documents = {html: self._laid_out(html) for html in dict.fromkeys(parts)}
        first = documents[parts[0]]
        if len(parts) == 1 and _imposition(first) == "":
            return bytes(first.write_pdf(pdf_tags=True))
        pages = [page for document in documents.values() for page in document.pages]
        sides: list[Side] = []
        for document in map(documents.__getitem__, parts):
            start, imposition = pages.index(document.pages[0]), _imposition(document)
            if imposition and len(sides) % 2:
                # It is printed on both sides, so it starts a new sheet.
                sides.append([])
            sides += [
                [Placed(start + page, right, down) for page, right, down in side]
                for side in IMPOSITIONS[imposition](len(document.pages))
            ]
        return bytes(first.copy(pages).write_pdf(finisher=partial(_impose, sides)))

    def _laid_out(self, html: str) -> Document:
        return HTML(string=html, base_url=ORIGIN, url_fetcher=self.fetcher).render(self.fonts)


def _imposition(document: Document) -> str:
    return str(document.metadata.custom.get("imposition", ""))


def _impose(sides: list[Side], _: Document, pdf: pydyf.PDF) -> None:
    """Replaces the PDF's pages with `sides`, which refer to what is already drawn."""
    pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
    width, height = pages[0]["MediaBox"][2:]
    across = 1 + int(max(placed.right for side in sides for placed in side))

    def stream(operators: str) -> bytes:
        pdf.add_object(added := pydyf.Stream([operators]))
        return bytes(added.reference)

    pdf.pages.update(Kids=pydyf.Array(), Count=0)
    for side in sides:
        contents = pydyf.Array()
        for page, right, down in side:
            move = f"q 1 0 0 1 {right * width:f} {-down * height:f} cm\n"
            contents += [stream(move), pages[page]["Contents"], stream("\nQ\n")]
        paper = {key: pages[0][key] for key in ("Type", "Parent", "Resources")}
        paper["MediaBox"] = pydyf.Array([0, 0, across * width, height])
        pdf.add_page(pydyf.Dictionary(paper | {"Contents": contents or stream("")}))
    # Bookmarks and links led to the pages that are gone.
    for key in ("Outlines", "Names"):
        pdf.catalog.pop(key, None)
    # Where a viewer heeds it, the print dialog opens with the right edge chosen.
    if across > 1:
        pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"Duplex": "/DuplexFlipShortEdge"})
