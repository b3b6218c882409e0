"""What the settings read from the environment and the data folder."""

import datetime
import hashlib
import ipaddress
import os
import secrets
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
import platformdirs
import tzlocal
from django.core.exceptions import ImproperlyConfigured

from scorekeeper.hosting.private_files import make_private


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
    make_private(folder)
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
        if not _first_key(file):
            with file.open("a") as appending:
                appending.write(f"\n{secrets.token_urlsafe(48)}\n")
                appending.flush()
                os.fsync(appending.fileno())
        return _first_key(file)
    except OSError as error:
        raise ImproperlyConfigured(f"Can't keep a key in {file}: {error.strerror}.") from None
    except UnicodeError:
        raise ImproperlyConfigured(
            f"{file} doesn't hold a key. Delete it to get a new one: every phone must then rejoin."
        ) from None


def _first_key(file: Path) -> str:
    # A power cut can leave a new file full of NULs.
    return next((line for line in file.read_text().splitlines() if line.strip("\0 \t")), "")


def host_zone() -> datetime.tzinfo:
    """Returns the machine's time zone. Call it before Django starts, which overwrites `TZ`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return tzlocal.get_localzone()
    except (LookupError, ValueError, OSError):
        # The zone has no name, as with TZ=CET-1, but the system knows its offset.
        return datetime.datetime.now().astimezone().tzinfo or datetime.UTC


def zone_name(zone: datetime.tzinfo) -> str:
    """Returns a zone's name for Django, which refuses one that the system's own list lacks."""
    name = zone.key if isinstance(zone, ZoneInfo) else None
    known = Path("/usr/share/zoneinfo")
    if name in (None, "local") or (known.exists() and not (known / str(name)).exists()):
        return "UTC"
    return str(name)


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
            # On macOS, only fullfsync gets past the drive's own cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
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


def proxy_address(*, ipv6: bool) -> str:
    """Returns the proxy's address as a server listening on IPv4 or IPv6 sees it, or "*".

    The server compares it as text. If it never matched, every page would redirect to itself.
    """
    given = os.environ.get("HANDFOOT_PROXY", "").strip()
    if given == "*":
        return given
    if given.lower() in ("", "localhost"):
        return "::1" if ipv6 else "127.0.0.1"
    version = 6 if ipv6 else 4
    with suppress(ValueError):
        if (address := ipaddress.ip_address(given.strip("[]"))).version == version:
            return str(address)
    raise ImproperlyConfigured(
        f"HANDFOOT_PROXY is {given}, but must be one IPv{version} address, localhost or *."
    )


def static_release(folder: Path) -> str:
    """Returns a digest of the static files, so that browsers may keep each of them for good."""
    contents = (file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]
