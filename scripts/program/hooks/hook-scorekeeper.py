"""Packs every module of the site's, since Django loads many by name."""

from pathlib import Path

# From their files, because some can't be imported without Django's settings.
_ROOT = Path(__file__).parents[3]
_FILES = (file.relative_to(_ROOT).with_suffix("") for file in _ROOT.glob("scorekeeper/**/*.py"))

hiddenimports = [".".join(file.parts).removesuffix(".__init__") for file in _FILES]
