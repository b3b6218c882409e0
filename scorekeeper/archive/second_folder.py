"""A second folder, such as a memory stick, that gets each family's export when it has changed.

A file there is never deleted, and only today's own file is ever replaced.
"""

import errno
import hashlib
import io
import itertools
import os
from contextlib import suppress
from pathlib import Path

from django.db.models import Count, Sum

from scorekeeper.hosting.atomic_writes import replacing
from scorekeeper.hosting.locks import Busy, locked
from scorekeeper.hosting.notes import read_note, write_note
from scorekeeper.models import Family
from scorekeeper.store.last_copy import copying
from scorekeeper.transfer.exports import export_name, write_export
from scorekeeper.transfer.files import read_file
from scorekeeper.transfer.limits import MAX_GAMES
from scorekeeper.transfer.reading import Choices
from scorekeeper.transfer.views import transfer_pool
from scorekeeper.workers.site_pool import workers_in_use

_NOTE = "second-folder"
_SECONDS_FOR_ANOTHER_COPY = 120


class CopyFailed(Exception):
    """An export did not reach the second folder. Its message is for the user."""


def chosen_folder() -> Path | None:
    folder = read_note(_NOTE).get("folder")
    return Path(folder) if folder else None


def choose_folder(folder: Path | None) -> None:
    write_note(_NOTE, folder=str(folder or ""), is_a_disk=folder and os.path.ismount(folder))


def trouble() -> str:
    """Says why copies aren't reaching the folder, if they aren't."""
    if not (folder := chosen_folder()):
        return ""
    last_try = read_note(f"{_NOTE}-trouble")
    failure = last_try.get("failure", "") if last_try.get("folder") == str(folder) else ""
    return _if_missing(folder) or failure


def copy_changed_families(*, in_a_worker: bool = True) -> None:
    """Brings the folder up to date, if there is one. Raises CopyFailed, after trying them all."""
    if not (folder := chosen_folder()):
        return
    if missing := _if_missing(folder):
        raise CopyFailed(missing)
    failure = ""
    try:
        with locked("copying", timeout=_SECONDS_FOR_ANOTHER_COPY):
            for family in Family.objects.filter(deleted_at=None).order_by("pk"):
                try:
                    _copy_if_changed(family, folder, in_a_worker=in_a_worker)
                except CopyFailed as error:
                    failure = str(error)
    except Busy:
        raise CopyFailed("Another copy to the second folder is still being made.") from None
    if failure != trouble():
        with suppress(OSError):
            write_note(f"{_NOTE}-trouble", folder=str(folder), failure=failure)
    if failure:
        raise CopyFailed(failure)


def _if_missing(folder: Path) -> str:
    with suppress(OSError):
        # An unplugged disk may leave an empty folder behind, on this computer's own.
        if folder.is_dir() and (os.path.ismount(folder) or not read_note(_NOTE).get("is_a_disk")):
            return ""
    return f"The second folder, {folder}, is missing. Is it plugged in?"


def _copy_if_changed(family: Family, folder: Path, *, in_a_worker: bool) -> None:
    last, mark = read_note(f"family-{family.pk}-file"), _mark(family)
    try:
        file = Path(last.get("file", ""))
        if file.parent != folder or not file.is_file():
            last = {}
        if last.get("mark") == mark:
            return
        with copying(family):
            if in_a_worker and workers_in_use():
                written = transfer_pool.call(_write, family, folder, last)
            else:
                written = _write(family, folder, last)
        write_note(f"family-{family.pk}-file", **written | {"mark": mark})
    except OSError as error:
        why = "is full" if error.errno == errno.ENOSPC else f"took no copy ({error.strerror})"
        raise CopyFailed(f"The second folder, {folder}, {why}.") from None


def _mark(family: Family) -> str:
    """Returns a value that changes with any score, and each day, for the rarer kinds of change."""
    games = family.games.aggregate(Count("pk"), Sum("version"))
    nights = family.nights.aggregate(Count("pk"), Sum("version"))
    houses = list(family.house_rules.values_list("updated_at", flat=True))
    return repr((family.today(), family.stats_stamp, family.default_rules, games, nights, houses))


def _write(family: Family, folder: Path, last: dict[str, str]) -> dict[str, str]:
    """Writes the export, unless the last file holds the same. Returns what to note of the file."""
    export = io.BytesIO()
    write_export(family, "json", export)
    content, day = export.getvalue(), str(family.today())
    digest = hashlib.sha256(content).hexdigest()
    if last.get("digest") == digest and Path(last["file"]).read_bytes() == content:
        return last
    if family.games.count() <= MAX_GAMES and (problems := read_file(content, Choices()).problems):
        raise CopyFailed(f"The export of {family.name} can't be read back: {problems[0]}")
    file = Path(last["file"]) if last.get("day") == day else _unused_name(family, folder)
    with replacing(file) as draft:
        draft.write_bytes(content)
        if draft.read_bytes() != content:
            raise CopyFailed(f"The second folder, {folder}, did not keep what was written to it.")
    return {"file": str(file), "digest": digest, "day": day}


def _unused_name(family: Family, folder: Path) -> Path:
    """A file of today's that we didn't write may be a namesake's, or from before a restore."""
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    files = (folder / f"{export_name(family)}{ending}.json" for ending in endings)
    return next(file for file in files if not file.exists())
