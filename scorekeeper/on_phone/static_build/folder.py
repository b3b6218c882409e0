"""Writing a build into a folder that may hold an earlier one, and other people's files."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from scorekeeper.hosting.atomic_writes import replacing

# Lists the files that a build wrote, each with the digests that it may have.
RECORD = "handfoot-build.json"


class InTheWay(Exception):
    """A file that no build wrote, or that was changed since, stands where the build needs one."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is in the way, and is not as an earlier build left it. Nothing was written. "
            "Move it, or name another folder."
        )


class BuildFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.earlier = self._read_record()

    def check(self, name: str, content: bytes | None = None) -> None:
        """Raises InTheWay unless the file can be written with nothing lost."""
        if obstacle := self._obstacle(name):
            raise InTheWay(obstacle)
        file = self.path / name
        if file.exists() and not self._is_ours(name) and file.read_bytes() != content:
            raise InTheWay(file)

    def write(self, files: Mapping[str, bytes]) -> None:
        """Writes the files in order, then removes what only an earlier build had."""
        for name, content in files.items():
            self.check(name, content)
        written = {name: [_digest(content)] for name, content in files.items()}
        # Both builds are on record meanwhile, so that one which is cut short can be run again.
        both = {name: self.earlier.get(name, []) + digests for name, digests in written.items()}
        self._put(RECORD, json.dumps(self.earlier | both).encode())
        for name, content in files.items():
            self._put(name, content)
        for name in self.earlier.keys() - files.keys():
            self._remove(name)
        self._put(RECORD, json.dumps(written, indent=0, sort_keys=True).encode())
        self.earlier = written

    def _read_record(self) -> dict[str, list[str]]:
        file = self.path / RECORD
        if obstacle := self._obstacle(RECORD):
            raise InTheWay(obstacle)
        if not file.exists():
            return {}
        with suppress(ValueError, RecursionError):
            record = json.loads(file.read_bytes())
            if isinstance(record, dict) and all(isinstance(d, list) for d in record.values()):
                return record
        raise InTheWay(file)

    def _obstacle(self, name: str) -> Path | None:
        """Finds a link on the way to a file, or a file where a folder is needed, or the reverse."""
        file = self.path / name
        if self.path.exists() and not self.path.is_dir():
            return self.path
        for folder in (self.path / parent for parent in Path(name).parents[:-1]):
            if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
                return folder
        return file if file.is_symlink() or (file.exists() and not file.is_file()) else None

    def _is_ours(self, name: str) -> bool:
        file = self.path / name
        return file.is_file() and _digest(file.read_bytes()) in self.earlier.get(name, [])

    def _put(self, name: str, content: bytes) -> None:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft:
            draft.write_bytes(content)

    def _remove(self, name: str) -> None:
        is_inside = not Path(name).anchor and ".." not in Path(name).parts and "\0" not in name
        if not is_inside or self._obstacle(name) or not self._is_ours(name):
            return
        (self.path / name).unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self.path / parent).rmdir()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
