import shutil
import subprocess
from pathlib import Path

import pytest

from scorekeeper.pdf import responses
from scorekeeper.pdf.pool import PdfWorkerPool, worker_command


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
    pool = PdfWorkerPool(["env", f"FONTCONFIG_FILE={config}", *worker_command()], timeout=600)
    yield pool
    pool.stop()


@pytest.fixture
def only_dejavu(dejavu_pool, monkeypatch):
    monkeypatch.setattr(responses, "pool", dejavu_pool)
