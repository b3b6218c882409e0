"""Joins an ES module and all that it imports into one script, which compresses a third smaller.

Bundlers need Node or a binary that a family's laptop lacks. This one reads only the few forms of
import and export that our scripts use, and refuses any other.
"""

import os
import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
_IMPORTED_NAME = re.compile(r"(\w+)(?: as (\w+))?")
_EXPORT = re.compile(r"^export (const|let|class|(?:async )?function\*?) (\w+)", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+\.js)"\)')
_UNREAD = re.compile(r"^(?:import|export)\b.*|\bimport\.meta\b", re.MULTILINE)


class BundleError(Exception):
    """A script that can't be joined. The message names it, and says why."""


def bundle(entry: Path) -> str:
    """Returns a script that runs each module once, in its own scope and in a browser's order.

    Exports share one outer scope, so none may have the name of a browser's global.
    """
    joined = _Bundle(entry.resolve().parent)
    joined.add(entry.resolve())
    return "\n".join([*(f"let {name};" for name in joined.variables), *joined.parts])


class _Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.parts: list[str] = []
        # For each module, what its exports are called in the scope that all modules share.
        self.exports: dict[Path, dict[str, str]] = {}
        self.owners: dict[str, Path] = {}
        # Each `export let`. They are declared in that scope, so that importers see them change.
        self.variables: list[str] = []

    def add(self, path: Path, importers: tuple[Path, ...] = ()) -> dict[str, str]:
        if path in importers:
            raise BundleError(f"{path.name} imports itself, by way of {importers[-1].name}.")
        if path not in self.exports:
            self.exports[path] = {}
            body, renamed = self._scoped(path, importers)
            run = f"(({', '.join(renamed)}) => {{{body}}})({', '.join(renamed.values())});"
            taken = [
                name if name == shared else f"{name}: {shared}"
                for name, shared in self.exports[path].items()
                if shared not in self.variables
            ]
            self.parts.append(f"const {{{', '.join(taken)}}} = {run}" if taken else run)
        return self.exports[path]

    def _scoped(self, path: Path, importers: tuple[Path, ...]) -> tuple[str, dict[str, str]]:
        """Returns a function's body, and its arguments: the imports that it has other names for."""
        exported, renamed = [], {}

        def importing(found: re.Match[str]) -> str:
            other = (path.parent / found[2]).resolve()
            exports = self.add(other, (*importers, path))
            for name, alias in _IMPORTED_NAME.findall(found[1] or ""):
                if name not in exports:
                    raise BundleError(f"{path.name} imports {name}, which {other.name} lacks.")
                if alias and exports[name] in self.variables:
                    raise BundleError(f"{path.name} renames a variable of {other.name}.")
                if (alias or name) != exports[name]:
                    renamed[alias or name] = exports[name]
            return ""

        def exporting(found: re.Match[str]) -> str:
            kind, name = found.groups()
            owner = self.owners.setdefault(name, path)
            self.exports[path][name] = name if owner == path else f"{name}${len(self.parts)}"
            if kind != "let":
                exported.append(name)
                return f"{kind} {name}"
            if owner != path:
                raise BundleError(f"{path.name} and {owner.name} both export {name}.")
            self.variables.append(name)
            return name

        def importing_later(found: re.Match[str]) -> str:
            relative = os.path.relpath(path.parent / found[1], self.folder)
            return f'import("./{Path(relative).as_posix()}")'

        text = _IMPORT.sub(importing, path.read_text(encoding="utf-8"))
        text = _LATER_IMPORT.sub(importing_later, _EXPORT.sub(exporting, text))
        if unread := _UNREAD.search(text):
            raise BundleError(f"{path.name} can't be joined, for its “{unread[0]}”.")
        result = f"return {{{', '.join(exported)}}};" if exported else ""
        return f"\n{text}\n{result}", renamed
