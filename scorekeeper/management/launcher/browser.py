"""Opens a page in the user's browser."""

import multiprocessing
import os
import sys
import webbrowser


def open_in_browser(link: str) -> None:
    """Opens it from a process of its own, which may wait for as long as the browser runs."""
    multiprocessing.get_context("spawn").Process(target=_open, args=[link], daemon=True).start()


def _open(link: str) -> None:
    if getattr(sys, "frozen", False):
        # The packaged program's own libraries and fonts would break the browser.
        os.environ.pop("FONTCONFIG_FILE", None)
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
    webbrowser.open(link)
