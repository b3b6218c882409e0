"""Writing a file so that it ends up either whole or untouched."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT_ENDING = ".draft"


@contextmanager
def replacing(file: Path, *, mode: int = 0o666) -> Iterator[Path]:
    """Yields an empty draft, which takes the place of `file` unless the block raises.

    The draft lies beside the file, so that no other disk needs room.
    """
    file = file.resolve()
    draft = file.with_name(f".{file.name[:60]}.{secrets.token_hex(4)}{DRAFT_ENDING}")
    draft.touch(mode=mode, exist_ok=False)
    try:
        if file.exists():
            # No more readable than it was. Some disks, such as a USB stick's, have no modes.
            with suppress(OSError):
                draft.chmod(mode & file.stat().st_mode)
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows can't open a folder.
        _sync(file.parent, os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
