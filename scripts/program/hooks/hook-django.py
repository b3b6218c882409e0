"""Takes the place of PyInstaller's own hook, which packs all of Django, in every language."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

_LOADED_BY_NAME = (
    *("conf.locale.en", "contrib.messages", "contrib.sessions", "contrib.staticfiles"),
    *("core.cache", "core.files", "core.serializers", "db.backends.postgresql"),
    *("db.backends.sqlite3", "db.migrations", "middleware", "template", "templatetags", "views"),
)


def _is_wanted(module: str) -> bool:
    """True of those parts, of what is in them, and of the packages that lead to them."""
    parts = (f"django.{part}." for part in _LOADED_BY_NAME)
    return any(part.startswith(f"{module}.") or module.startswith(part) for part in parts)


hiddenimports = collect_submodules("django", _is_wanted)
datas = collect_data_files("django", includes=["forms/templates", "views/templates"])
