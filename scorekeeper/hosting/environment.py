"""What the settings read from the environment and the data folder."""

import hashlib
import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured


def flag(name: str) -> bool:
    return os.environ.get(name, "").strip().lower() in ("1", "true", "yes", "on")


def data_dir() -> Path:
    named = os.environ.get("HANDFOOT_DATA_DIR")
    folder = Path(named or platformdirs.user_data_dir("handfoot", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't use the data folder {folder}: {error.strerror}. Set HANDFOOT_DATA_DIR."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    """Returns the site's secret key, making it on first run.

    Of several processes starting at once, the first to write it wins.
    """
    if given := os.environ.get("HANDFOOT_SECRET_KEY"):
        return given
    file = folder / "secret-key"
    try:
        if not file.exists():
            file.touch(mode=0o600)
        if not file.stat().st_size:
            with file.open("a") as appending:
                appending.write(secrets.token_urlsafe(48) + "\n")
        return file.read_text().splitlines()[0]
    except OSError as error:
        raise ImproperlyConfigured(f"Can't keep a key in {file}: {error.strerror}.") from None


def database(folder: Path) -> dict[str, Any]:
    lasting = {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
    if not (url := os.environ.get("DATABASE_URL")):
        return sqlite(folder / "handfoot.sqlite3") | lasting
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://, or be unset.")
    try:
        postgres: dict[str, Any] = {**dj_database_url.parse(url), **lasting}
    except ValueError:
        raise ImproperlyConfigured("DATABASE_URL can't be read as an address.") from None
    postgres["OPTIONS"] = {"connect_timeout": 5, **postgres.get("OPTIONS", {})}
    return postgres


def sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "OPTIONS": {
            # Writers queue for the lock at BEGIN. Left to take it midway, most of them fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def public_url() -> str:
    url = os.environ.get("HANDFOOT_PUBLIC_URL", "").strip().rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme != "https" or not parts.hostname or parts.path or parts.query):
        raise ImproperlyConfigured(
            f"HANDFOOT_PUBLIC_URL is {url}, but must look like https://scores.example.org"
        )
    return url


def static_release(folder: Path) -> str:
    """Returns a digest of the static files, so that browsers may keep each of them for good."""
    contents = (file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]
