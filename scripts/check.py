"""Installs what the tests need, then runs the linters, the type checkers and every test.

With `--static`, stops before pytest. With `--quick`, runs ruff and the tests that aren't slow.
With other arguments, runs only pytest, with them.
"""

import ctypes.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import javascript
from bootstrap import PROGRAMS, PYTHON, ROOT, install

CORES = os.cpu_count() or 1


def in_parallel(processes: int) -> tuple[str, ...]:
    # The slow tests lie together, so a process that runs out takes over some of another's.
    return ("-q", "-n", str(min(processes, 4)), "--dist", "worksteal")


def has_browser() -> bool:
    return bool(os.environ.get("CHROMIUM") or shutil.which("chromium"))


def has_postgres() -> bool:
    return bool(shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")))


def has_font(pattern: str) -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", pattern]))


def missing_packages() -> list[str]:
    """Lists the programs that the tests need and the machine lacks, by their names in Debian."""
    present = {
        "chromium": has_browser(),
        "chromium-headless-shell": shutil.which("chromium-headless-shell"),
        "firefox-esr": shutil.which("firefox-esr") or shutil.which("firefox"),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
        "postgresql": has_postgres(),
        "nginx-light": shutil.which("nginx") or Path("/usr/sbin/nginx").exists(),
        "npm": javascript.has_node(),
        "openssl": shutil.which("openssl"),
        "git": shutil.which("git"),
        "poppler-utils": shutil.which("pdftoppm"),
        "libpangoft2-1.0-0": ctypes.util.find_library("pangoft2-1.0"),
        "libharfbuzz-subset0": ctypes.util.find_library("harfbuzz-subset"),
        "fontconfig": shutil.which("fc-list"),
        "fonts-dejavu-core": has_font("DejaVu Sans"),
        "fonts-noto-cjk": has_font(":lang=zh"),
    }
    return [package for package, found in present.items() if not found]


def install_programs() -> None:
    """Installs missing system packages for root, and names them to anyone else."""
    missing = missing_packages()
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", *missing], env=quiet, check=False)
    if not has_browser():
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=False)
    javascript.install_tools()
    if missing := [package for package in missing_packages() if "chromium" not in package]:
        print(f"Some tests need programs that weren't found. In Debian: {' '.join(missing)}")


def passes(program: str, *arguments: str, **environment: str) -> bool:
    print(
        f"\n== {' '.join([*map('='.join, environment.items()), program, *arguments])}", flush=True
    )
    command = [str(PROGRAMS / program), *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment).returncode == 0


def check_statically() -> bool:
    """Runs all that takes only seconds: everything but pytest."""
    results = [
        passes("ruff", "check", "."),
        passes("ruff", "format", "--check", "."),
        passes("djlint", "templates", "--check"),
        passes("mypy"),
        passes("lint-imports"),
        javascript.lint_passes(),
        javascript.types_pass(),
        javascript.tests_pass(),
    ]
    return all(results)


def check_quickly() -> bool:
    results = [
        passes("ruff", "check", "."),
        passes("ruff", "format", "--check", "."),
        javascript.tests_pass(),
        passes("pytest", *in_parallel(CORES), "-m", "not slow", "--durations=3"),
    ]
    return all(results)


def check_on_sqlite() -> bool:
    # One process more than the cores, since a browser's tests spend much of their time waiting.
    return all([check_statically(), passes("pytest", *in_parallel(CORES + 1))])


def check_on_both_databases() -> bool:
    """Runs PostgreSQL's tests beside the rest, on whatever CPU time those spend waiting."""
    command = [str(PROGRAMS / "pytest"), "-q", "-m", "database", "-p", "no:cacheprovider"]
    environment = os.environ | {"TEST_DATABASE": "postgres"}
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log) as beside:
            passed = check_on_sqlite()
            print("\n== TEST_DATABASE=postgres pytest -m database", flush=True)
        log.seek(0)
        shutil.copyfileobj(log, sys.stdout.buffer)
    return passed and beside.returncode == 0


if __name__ == "__main__":
    install("requirements-test.txt")
    install("requirements-package.txt")
    install_programs()
    if not javascript.builds():
        sys.exit("The scripts and styles weren't built: see above.")
    # Or each of the many processes that the tests start would compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # mypy loads the settings, which would otherwise make the user's real data folder.
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HANDFOOT_DATA_DIR"] = scratch
        os.environ["TEST_PDF_FOLDER"] = scratch
        match sys.argv[1:]:
            case [] if has_postgres() or os.environ.get("CI"):
                passed = check_on_both_databases()
            case []:
                passed = check_on_sqlite()
            case ["--quick"]:
                passed = check_quickly()
            case ["--static"]:
                passed = check_statically()
            case arguments:
                passed = passes("pytest", *arguments)
    sys.exit(0 if passed else "Some checks failed: see above.")
