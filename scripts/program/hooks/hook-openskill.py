"""Packs openskill's compiled part, which lies outside its package under a name that varies."""

from importlib.metadata import files

from PyInstaller.utils.hooks import collect_submodules

_COMPILED = [
    file.name.partition(".")[0] for file in files("openskill") or () if "__mypyc" in file.name
]

hiddenimports = [*_COMPILED, *collect_submodules("openskill"), "statistics"]
