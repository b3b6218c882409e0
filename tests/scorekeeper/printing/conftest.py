import hashlib
import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from scorekeeper.pdf import responses
from scorekeeper.pdf.pool import PdfWorkerPool, pool


class SharedPool(PdfWorkerPool):
    """Renders the same HTML once for all the runs, one on each database, that share a folder."""

    def __init__(self, fonts, folder):
        super().__init__(*pool.assets, timeout=600)
        self.prepare = partial(os.putenv, "FONTCONFIG_FILE", str(fonts))
        self.folder = folder

    def render(self, *parts):
        html = "".join(parts)
        file = self.folder / f"{hashlib.sha256(html.encode(errors='replace')).hexdigest()}.pdf"
        if not file.exists():
            unfinished = file.with_suffix(f".{os.getpid()}")
            unfinished.write_bytes(super().render(*parts))
            unfinished.replace(file)
        return file.read_bytes()


@pytest.fixture(scope="session")
def dejavu_pool(tmp_path_factory):
    """A worker that has DejaVu Sans, the widest of the usual fonts, and no other."""
    folder = tmp_path_factory.mktemp("fonts")
    listed = subprocess.check_output(["fc-list", "-f", "%{file}\n", "DejaVu Sans"], text=True)
    files = {Path(line).name: line for line in listed.splitlines()}
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        shutil.copy(files[name], folder)
    config = folder / "fonts.conf"
    config.write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>")
    pdfs = Path(os.environ.get("TEST_PDF_FOLDER") or tmp_path_factory.mktemp("pdfs"))
    shared = SharedPool(config, pdfs)
    yield shared
    shared.stop()


@pytest.fixture
def only_dejavu(dejavu_pool, monkeypatch):
    monkeypatch.setattr(responses, "pool", dejavu_pool)
