"""What a PDF worker runs. It has no Django, and loads WeasyPrint only once it is in the worker."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

from scorekeeper.workers.pool import NotDone


class NoPango(NotDone):
    """WeasyPrint can't be loaded."""


def render(static_url: str, folder: Path, *parts: str) -> bytes:
    return _renderer(static_url, folder)(*parts)


@cache
def _renderer(static_url: str, folder: Path) -> Callable[..., bytes]:
    if sys.platform == "darwin":
        # Homebrew's folder on Apple silicon is not one that `find_library` looks in.
        folders = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", folders)
    try:
        # Without Pango, WeasyPrint prints advice of its own.
        with redirect_stdout(None):
            from scorekeeper.pdf.renderer import PdfRenderer
    except (ImportError, OSError) as error:
        raise NoPango(str(error)) from None
    # A layout makes so many objects that collecting at the usual rate slows it down.
    gc.freeze()
    gc.set_threshold(50_000)
    return PdfRenderer(static_url, folder).pdf
