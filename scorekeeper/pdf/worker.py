"""A worker process that turns HTML into PDFs. It has no Django."""

import sys
from pathlib import Path

from scorekeeper.workers.process import Handler, work


def main(static_url: str, folder: str) -> None:
    def start() -> Handler:
        from scorekeeper.pdf.renderer import PdfRenderer

        renderer = PdfRenderer(static_url, Path(folder))
        return lambda html: renderer.pdf(html.decode())

    work(start)


if __name__ == "__main__":
    main(*sys.argv[1:])
