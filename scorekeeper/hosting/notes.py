"""What this computer remembers outside the database, so that no backup or export carries it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from scorekeeper.hosting.atomic_writes import replacing


def read_note(name: str) -> dict[str, Any]:
    """Returns what was written under a name, or nothing if that is gone or can't be read."""
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((_folder() / f"{name}.json").read_bytes()))
    return {}


def write_note(name: str, **values: object) -> None:
    """Replaces a note. Raises OSError, as on a full disk."""
    _folder().mkdir(mode=0o700, exist_ok=True)
    with replacing(_folder() / f"{name}.json", mode=0o600) as draft:
        draft.write_text(json.dumps(values))


def erase_notes(pattern: str) -> None:
    for file in _folder().glob(f"{pattern}.json"):
        file.unlink(missing_ok=True)


def _folder() -> Path:
    return Path(settings.DATA_DIR, "notes")
