"""The README's install: .venv outlives an upgrade of Python, and every machine gets wheels."""

import re
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from tests.servers import ROOT


def test_venv_is_rebuilt_after_python_is_upgraded(tmp_path):
    (scripts := tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts/bootstrap.py", scripts)
    (scripts / "nothing.txt").touch()

    def installs():
        command = [sys.executable, "-c", "import bootstrap; bootstrap.install('nothing.txt')"]
        return "Installing" in subprocess.check_output(command, cwd=scripts, text=True)

    assert [installs(), installs()] == [True, False]
    (left_over := tmp_path / ".venv/built-for-the-old-python").touch()
    config = tmp_path / ".venv/pyvenv.cfg"
    config.write_text(re.sub(r"(?m)^version = .*", "version = 3.9.2", config.read_text()))
    assert [installs(), installs()] == [True, False]
    assert not left_over.exists()


@pytest.mark.parametrize(
    ("machine", "release", "has_wheel"),
    [
        ("x86_64", "6.1.0-18-amd64", True),
        ("AMD64", "11", True),
        ("arm64", "24.1.0", True),
        ("aarch64", "6.8.0-1012-aws", True),
        ("ARM64", "11", False),
        ("armv7l", "6.6.20+rpt-rpi-v7", False),
        ("aarch64", "6.6.20+rpt-rpi-v8", False),
    ],
)
def test_psycopgs_binary_is_asked_for_only_where_it_has_a_wheel(machine, release, has_wheel):
    lock = (ROOT / "scripts/requirements.txt").read_text()
    marker = Requirement(re.search(r"(?m)^(psycopg-binary.*) \\", lock)[1]).marker
    assert marker.evaluate({"platform_machine": machine, "platform_release": release}) is has_wheel
