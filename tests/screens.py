"""A screen that nobody sees, and a browser that only notes what it is asked to open."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def unseen_screen():
    """Yields the DISPLAY of an Xvfb."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class NotingBrowser:
    """`command` is for the BROWSER variable."""

    def __init__(self, folder, on_windows=False):
        self.notes = folder / "opened.txt"
        self.notes.touch()
        script = folder / ("browser.bat" if on_windows else "browser")
        if on_windows:
            script.write_text(f"@echo %1>>Z:{self.notes}\r\n".replace("/", "\\"))
        else:
            script.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> "{self.notes}"\n')
        script.chmod(0o700)
        self.command = f"Z:{script}".replace("/", "\\") if on_windows else str(script)

    @property
    def opened(self):
        return self.notes.read_text().split()
