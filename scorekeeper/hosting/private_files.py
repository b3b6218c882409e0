"""Keeping the site's data from the computer's other users."""

import stat
from contextlib import suppress
from pathlib import Path

_GROUP_AND_OTHERS = stat.S_IRWXG | stat.S_IRWXO
_PRIVATE = ("handfoot.sqlite3*", "secret-key", "backups", "notes", "DAMAGED.txt")
_OWN_FOLDERS = ("backups", "notes", "lost+found")


def make_private(data_folder: Path) -> None:
    """Closes the site's files to other users, and the folder too unless other things share it."""
    for pattern in _PRIVATE:
        for path in data_folder.glob(pattern):
            _close(path)
    with suppress(OSError):
        if not _is_shared(data_folder):
            _close(data_folder)


def create_private(file: Path) -> None:
    """Makes an empty file for its owner alone, unless the file is there already."""
    # Whatever opens it next meets the same fault, and reports it.
    with suppress(OSError):
        file.touch(mode=0o600, exist_ok=False)


def _is_shared(folder: Path) -> bool:
    """True of a folder such as /tmp or /srv, where closing it would break other programs."""
    is_for_everyone = bool(folder.stat().st_mode & stat.S_ISVTX)
    return is_for_everyone or any(
        path.is_dir() and path.name not in _OWN_FOLDERS for path in folder.iterdir()
    )


def _close(path: Path) -> None:
    # Only its owner may change a mode, and some disks, such as a USB stick's, have none.
    with suppress(OSError):
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & _GROUP_AND_OTHERS:
            path.chmod(mode & ~_GROUP_AND_OTHERS)
