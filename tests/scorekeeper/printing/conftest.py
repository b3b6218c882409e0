import shutil
import subprocess
from pathlib import Path

import pytest

from scorekeeper.printing import pdf
from scorekeeper.printing.press import Press, worker_command


@pytest.fixture(autouse=True)
def _no_recent_pdfs():
    pdf.recent.clear()


@pytest.fixture(scope="session")
def dejavu_press(tmp_path_factory):
    """A worker that has DejaVu Sans, the widest of the usual fonts, and no other."""
    folder = tmp_path_factory.mktemp("fonts")
    listed = subprocess.check_output(["fc-list", "-f", "%{file}\n", "DejaVu Sans"], text=True)
    files = {Path(line).name: line for line in listed.splitlines()}
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        shutil.copy(files[name], folder)
    config = folder / "fonts.conf"
    config.write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>")
    press = Press(["env", f"FONTCONFIG_FILE={config}", *worker_command()])
    yield press
    press.stop()


@pytest.fixture
def only_dejavu(dejavu_press, monkeypatch):
    monkeypatch.setattr(pdf, "press", dejavu_press)
