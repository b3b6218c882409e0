"""The Django project and its one app, with a package for each feature."""

from rules import aliases
from scorekeeper import former_names

__version__ = "1.1.0"

aliases.install(former_names.FORMER_NAMES)
