"""Builds dist/handfoot/, a program that needs no Python, for the system that this runs on.

With `--installed`, it uses this Python's packages as they are, and installs nothing.
"""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from bootstrap import PYTHON, ROOT, install

PARTS = ROOT / "scripts/program"
# Django loads these packages' modules by name, so PyInstaller can't see that they are used.
LOADED_BY_NAME = ("django_htmx", "whitenoise", "uvicorn")
# Libraries look for these, which .venv may have for the tests.
LEFT_OUT = ("mypy", "pytest", "hypothesis", "setuptools", "numpy", "yaml", "pygments", "jinja2")
PANGO = ("gobject-2.0", "pango-1.0", "pangoft2-1.0", "harfbuzz", "harfbuzz-subset", "fontconfig")
# Where MSYS2 and Homebrew put Pango, and the variable that leads PyInstaller there.
PANGO_FOLDERS = {
    "win32": ("PATH", r"C:\msys64\ucrt64\bin"),
    "darwin": ("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib"),
}
FONTS = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")


def fonts() -> list[Path]:
    """Finds DejaVu Sans, with which every sheet fits, if this machine has it."""
    if not shutil.which("fc-list"):
        return []
    listed = subprocess.check_output(["fc-list", "--format=%{file}\n"], encoding="utf-8")
    found = {file.name: file for file in map(Path, listed.splitlines())}
    return [found[name] for name in FONTS if name in found]


def pango_on_linux() -> list[Path]:
    """Finds Pango's libraries. PyInstaller's own search fails where their headers are installed."""
    if sys.platform != "linux":
        return []
    folders = [Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or ""), Path("/usr/lib64")]
    return [file for at in folders for name in PANGO for file in at.glob(f"lib{name}.so.[0-9]")]


def arguments(output: Path, scratch: Path) -> list[str]:
    files = {ROOT / "templates": "templates", ROOT / "static": "static", ROOT / "LICENSE": "."}
    files |= dict.fromkeys([PARTS / "fonts.conf", *fonts()], "fonts")
    for_this_system = {
        # One program both takes commands and opens from an icon, with no console showing.
        "win32": ["--hide-console=hide-early", f"--icon={ROOT / 'static/icons/512.png'}"],
        # This also makes dist/handfoot.app, which is what the Finder opens.
        "darwin": ["--windowed", f"--icon={ROOT / 'static/icons/512.png'}"],
    }
    return [
        *("--name=handfoot", "--noconfirm", "--noupx", "--log-level=WARN"),
        *(f"--distpath={output}", f"--workpath={scratch}", f"--specpath={scratch}"),
        *(f"--paths={ROOT}", f"--additional-hooks-dir={PARTS / 'hooks'}"),
        *(f"--collect-submodules={name}" for name in LOADED_BY_NAME),
        *(f"--collect-data={name}" for name in ("rules", "django_htmx", "tzdata")),
        *(f"--exclude-module={name}" for name in LEFT_OUT),
        *(f"--add-data={file}{os.pathsep}{folder}" for file, folder in files.items()),
        *(f"--add-binary={file}{os.pathsep}." for file in pango_on_linux()),
        "--copy-metadata=django-htmx",
        *for_this_system.get(sys.platform, []),
        str(PARTS / "start.py"),
    ]


def build(python: Path, output: Path) -> None:
    if subprocess.run([python, "-c", "import tkinter"]).returncode:
        sys.exit("The window needs Tk. On Debian or Ubuntu, install python3-tk.")
    with tempfile.TemporaryDirectory() as scratch:
        # PyInstaller looks for the engine's files by importing it.
        path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
        environment = os.environ | {"PYTHONPATH": path}
        if sys.platform in PANGO_FOLDERS:
            name, folder = PANGO_FOLDERS[sys.platform]
            environment[name] = os.pathsep.join(filter(None, [environment.get(name), folder]))
        command = [str(python), "-m", "PyInstaller", *arguments(output, Path(scratch))]
        if subprocess.run(command, env=environment).returncode:
            sys.exit("The program wasn't built: see above.")
    print(f"The program is in {output / 'handfoot'}.")
    if not any((output / "handfoot").rglob("*pangoft2*")):
        print("This machine has no Pango, so the program opens sheets as pages to print.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--installed", action="store_true")
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="in place of dist")
    options = parser.parse_args()
    if not options.installed:
        install("requirements.txt")
        install("requirements-package.txt")
    build(Path(sys.executable) if options.installed else PYTHON, options.output.resolve())
