"""Joins an ES module and all that it imports into one script, which compresses a third smaller.

Bundlers need Node or a binary that a family's laptop lacks. This one reads only the few forms of
import and export that our scripts use, and refuses any other.
"""

import os
import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (const|let|class|(?:async )?function\*?) (\w+)", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+\.js)"\)')
_UNREAD = re.compile(r"^(?:import|export)\b.*|\bimport\.meta\b", re.MULTILINE)


class BundleError(Exception):
    """A script that can't be joined. The message names it, and says why."""


def bundle(entry: Path) -> str:
    """Returns a script that runs each module once, in its own scope and in a browser's order."""
    joined = _Bundle(entry.resolve().parent)
    joined.add(entry.resolve())
    return "\n".join([*(f"let {name};" for name in joined.variables), *joined.parts])


class _Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.parts: list[str] = []
        # The name of the object that holds each module's exports.
        self.names: dict[Path, str] = {}
        # Each `export let`, and its module. They are shared, so that importers see them change.
        self.variables: dict[str, Path] = {}

    def add(self, path: Path, importers: tuple[Path, ...] = ()) -> str:
        if path in importers:
            raise BundleError(f"{path.name} imports itself, by way of {importers[-1].name}.")
        if path not in self.names:
            body = self._scoped(path, importers)
            self.names[path] = f"${len(self.names)}"
            self.parts.append(f"const {self.names[path]} = (() => {{{body}}})();")
        return self.names[path]

    def _scoped(self, path: Path, importers: tuple[Path, ...]) -> str:
        exported = []

        def importing(found: re.Match[str]) -> str:
            other = (path.parent / found[2]).resolve()
            module = self.add(other, (*importers, path))
            names = [name.strip() for name in (found[1] or "").split(",") if name.strip()]
            if any(
                self.variables.get(name.split(" as ")[0]) == other for name in names if " " in name
            ):
                raise BundleError(f"{path.name} renames a variable of {other.name}.")
            fixed = ", ".join(name for name in names if self.variables.get(name) != other)
            return f"const {{{fixed.replace(' as ', ': ')}}} = {module};" if fixed else ""

        def exporting(found: re.Match[str]) -> str:
            kind, name = found.groups()
            if kind != "let":
                exported.append(name)
                return f"{kind} {name}"
            if self.variables.setdefault(name, path) != path:
                raise BundleError(
                    f"{path.name} and {self.variables[name].name} both export {name}."
                )
            return name

        def importing_later(found: re.Match[str]) -> str:
            relative = os.path.relpath(path.parent / found[1], self.folder)
            return f'import("./{Path(relative).as_posix()}")'

        text = _IMPORT.sub(importing, path.read_text(encoding="utf-8"))
        text = _LATER_IMPORT.sub(importing_later, _EXPORT.sub(exporting, text))
        if unread := _UNREAD.search(text):
            raise BundleError(f"{path.name} can't be joined, for its “{unread[0]}”.")
        return f"\n{text}\nreturn {{{', '.join(exported)}}};" if exported else f"\n{text}\n"
