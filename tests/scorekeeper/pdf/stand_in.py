"""The real worker around a renderer that does as it is told: `crash`, `fail` or `hang FILE`."""

import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from scorekeeper.pdf import worker


def pdf(html):
    order, _, file = html.partition(" ")
    if order == "crash":
        os._exit(1)
    if order == "fail":
        raise RuntimeError("The layout failed.")
    if order == "hang":
        Path(file).touch()
        time.sleep(60)
    return str(os.getpid()).encode()


if __name__ == "__main__":
    module = SimpleNamespace(PdfRenderer=lambda *_: SimpleNamespace(pdf=pdf))
    sys.modules["scorekeeper.pdf.renderer"] = module
    worker.main("/static/", ".")
