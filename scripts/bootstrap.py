"""Makes .venv and fills it from a lock file, with nothing but Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def install(lock_name: str) -> None:
    """Installs a lock file into .venv.

    Once that is done, it does nothing and needs no connection.
    """
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    lock = ROOT / "scripts" / lock_name
    stamp = VENV / f"{lock.stem}.installed"
    wanted = hashlib.sha256(lock.read_bytes()).hexdigest()
    is_sound = _has_its_own_python()
    if is_sound and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing what is needed into .venv. This happens once.", flush=True)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not is_sound or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        made = subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)])
        if made.returncode:
            sys.exit("Python couldn't make .venv. On Debian or Ubuntu, install python3-venv.")
    if subprocess.run([*pip, "install", "--require-hashes", "-r", str(lock)]).returncode:
        sys.exit("The install failed. Check the internet connection, and run this again.")
    stamp.write_text(wanted)


def _has_its_own_python() -> bool:
    """False if there is no .venv, or the Python that made it has since been upgraded or removed."""
    ask = [str(PYTHON), "-c", "import sys; print('%d.%d.' % sys.version_info[:2])"]
    try:
        version = subprocess.check_output(ask, text=True, stderr=subprocess.DEVNULL).strip()
        return f" = {version}" in (VENV / "pyvenv.cfg").read_text(errors="replace")
    except (OSError, subprocess.CalledProcessError):
        return False


def hand_over(*arguments: str) -> None:
    """Becomes .venv's Python, so that signals reach it. Windows can only wait for it."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.run(command).returncode)
    except KeyboardInterrupt:
        sys.exit(0)
