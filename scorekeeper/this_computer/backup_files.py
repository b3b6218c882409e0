"""The files that can be restored: those in the backups folder, and one that was just sent."""

import datetime
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.files import File

from scorekeeper.hosting.atomic_writes import replacing
from scorekeeper.hosting.backups import BackupError
from scorekeeper.hosting.damage import backups_folder
from scorekeeper.models.tokens import new_token
from scorekeeper.transfer.limits import MAX_FILE_SIZE, MB

_UPLOAD = ".upload"
_OCCASIONS = {
    "daily": "Daily",
    "by-hand": "Made by hand",
    "before-migration": "Before an upgrade",
    "before-restore": "Before a restore",
}


@dataclass(frozen=True)
class BackupFile:
    path: Path
    made_at: datetime.datetime
    size: int

    @property
    def is_upload(self) -> bool:
        return self.path.suffix == _UPLOAD

    @property
    def occasion(self) -> str:
        name = self.path.name
        return next((words for start, words in _OCCASIONS.items() if name.startswith(start)), name)


def listed_files() -> list[BackupFile]:
    """Lists the backups, and any exports that were put beside them, the newest first."""
    files = (each for each in _files() if each.path.suffix in (".sqlite3", ".json"))
    whole = (each for each in files if not each.path.name.startswith("damaged-"))
    return sorted(whole, key=lambda each: each.made_at, reverse=True)


def find_file(name: str) -> BackupFile | None:
    uploads = [each for each in _files() if each.is_upload]
    return next((each for each in listed_files() + uploads if each.path.name == name), None)


def largest_upload() -> int:
    """Returns the most that This computer takes. A proxy would refuse more than an import's."""
    return MAX_FILE_SIZE if settings.PUBLIC_URL else 1000 * MB


def keep_upload(upload: "File[bytes]") -> Path:
    """Keeps a file that was sent, in place of the last one."""
    drop_uploads()
    file = backups_folder() / f"{new_token()}{_UPLOAD}"
    try:
        backups_folder().mkdir(mode=0o700, exist_ok=True)
        with replacing(file, mode=0o600) as draft, draft.open("wb") as writing:
            writing.writelines(upload.chunks())
    except OSError as error:
        raise BackupError(f"The file couldn't be kept: {error.strerror}.") from None
    return file


def drop_uploads() -> None:
    for file in backups_folder().glob(f"*{_UPLOAD}*"):
        with suppress(OSError):
            file.unlink()


def _files() -> list[BackupFile]:
    found = []
    for path in backups_folder().glob("*"):
        # The oldest backup may be deleted meanwhile.
        with suppress(OSError):
            status = path.stat()
            made_at = datetime.datetime.fromtimestamp(status.st_mtime, settings.HOST_ZONE)
            found.append(BackupFile(path, made_at.replace(tzinfo=None), status.st_size))
    return found
