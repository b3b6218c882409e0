"""Builds the Windows program under Wine, and runs tests/test_program.py against it.

It needs Debian's wine, wine64, gcc-mingw-w64-x86-64-win32 and xvfb; micromamba and uv; and the
.venv that scripts/check.py makes. What it fetches and builds is kept in build/windows/, or in the
folder that is given.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import ROOT

WINDOWS_PYTHON = "3.12"
COMPILER = "x86_64-w64-mingw32-gcc"
# Wine 8 lacks this library, which extensions written in Rust load for random numbers.
RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE p, SIZE_T n) { return SystemFunction036(p, n); }
"""


def run(*command: str | Path, given: str = "") -> None:
    """Runs a step. Under Wine, Python's input and output must be pipes."""
    print("==", *command, flush=True)
    done = subprocess.run(command, input=given.encode(), cwd=ROOT, capture_output=True)
    print((done.stdout + done.stderr).decode(errors="replace"), end="", flush=True)
    if done.returncode:
        sys.exit("That step failed: see above.")


def set_up_wine(prefix: Path) -> None:
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        run("wineboot", "--init")
        run("wine", "winecfg", "-v", "win10")
    if not library.exists():
        run(COMPILER, "-shared", "-x", "c", "-", "-o", library, "-ladvapi32", given=RANDOM_BYTES)


def set_up_python(folder: Path) -> None:
    if not (folder / "python.exe").exists():
        wanted = ("--platform", "win-64", "-c", "conda-forge", f"python={WINDOWS_PYTHON}")
        run("micromamba", "create", "-y", "-q", "-p", folder, *wanted)
    # Wine 8 can't run this module, and `platform` does without it.
    (folder / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    # uv, unlike pip, reads a lock file's conditions as Windows would.
    locks = (f"--requirement=scripts/requirements{end}.txt" for end in ("", "-package"))
    system = ("--python-platform=x86_64-pc-windows-msvc", f"--python-version={WINDOWS_PYTHON}")
    target = f"--target={folder / 'Lib/site-packages'}"
    run("uv", "pip", "install", "-q", f"--python={sys.executable}", target, *system, *locks)


def on_windows(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


if __name__ == "__main__":
    tools = ("wine", COMPILER, "micromamba", "uv", "Xvfb")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"This needs {', '.join(missing)}.")
    work = Path(sys.argv[1] if sys.argv[1:] else ROOT / "build/windows").resolve()
    work.mkdir(parents=True, exist_ok=True)
    python = work / "python"
    os.environ |= {"WINEPREFIX": str(work / "wine"), "WINEDEBUG": "-all"}
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
    # Or each of the processes that PyInstaller starts would compile its imports again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    set_up_wine(work / "wine")
    set_up_python(python)
    libraries = f"WINEPATH={on_windows(python / 'Library/bin')}"
    package = ("scripts/package.py", "--installed", f"--output={on_windows(work / 'dist')}")
    run("env", libraries, "wine", python / "python.exe", *package)
    program = f"TEST_PROGRAM={work / 'dist/handfoot/handfoot.exe'}"
    run("env", program, ROOT / ".venv/bin/pytest", "-q", "tests/test_program.py")
