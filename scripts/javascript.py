"""Installs and runs the tools for scripts: esbuild, ESLint, tsc and Node's test runner."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys

from bootstrap import PROGRAMS, ROOT, install

MIN_NODE = (20, 19)
MODULES = ROOT / "node_modules"
# .venv comes first, since it has a Node only if the machine's own would not do.
_PATH = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])


def has_node() -> bool:
    """True if npm and a recent enough Node are on the path."""
    if not (shutil.which("node", path=_PATH) and shutil.which("npm", path=_PATH)):
        return False
    version = _run("node", "--version", capture=True).stdout
    return tuple(map(int, re.findall(r"\d+", version))) >= MIN_NODE


def install_tools() -> None:
    """Installs the locked npm packages, and Node into .venv where the machine has none."""
    if not has_node():
        install("requirements-node.txt")
    stamp = MODULES / "package-lock.installed"
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund").returncode:
        sys.exit("npm couldn't install the checks. Check the connection, and run this again.")
    stamp.write_text(wanted)


def builds() -> bool:
    """Brings static/dist up to date, or in CI fails if it isn't."""
    only_check = ["--check"] if os.environ.get("CI") else []
    return not _run("node", "scripts/build_static.js", *only_check).returncode


def lint_passes() -> bool:
    print("\n== eslint", flush=True)
    return not _run("node", str(MODULES / "eslint/bin/eslint.js"), "--max-warnings=0").returncode


def types_pass() -> bool:
    """Runs tsc, and reports its errors in all but the exempt scripts.

    tsc can't leave those out itself, because it checks whatever a new script imports.
    """
    print("\n== tsc", flush=True)
    done = _run("node", str(MODULES / "typescript/bin/tsc"), "--pretty", "false", capture=True)
    exempt = json.loads((ROOT / "package.json").read_text())["exemptScripts"]
    # An error starts with its file, and may go on in indented lines.
    errors = re.findall(r"(?m)^\S.*(?:\n .*)*", done.stdout + done.stderr)
    ours = [error for error in errors if error.partition("(")[0] not in exempt]
    print("\n".join(ours) or "No type errors.")
    return not ours and (bool(errors) or not done.returncode)


def tests_pass() -> bool:
    print("\n== node --test", flush=True)
    files = sorted(map(str, (ROOT / "tests" / "js").rglob("*.test.js")))
    return not _run("node", "--test", "--test-reporter=spec", *files).returncode


def _run(program: str, *arguments: str, capture: bool = False) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [shutil.which(program, path=_PATH) or program, *arguments],
        cwd=ROOT,
        env=os.environ | {"PATH": _PATH},
        capture_output=capture,
        text=True,
    )
