"""Slow figures, pickled in the database so that they outlast a process."""

import hashlib
import logging
import pickle
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import openskill
from django.db import DatabaseError
from django.utils.crypto import constant_time_compare, salted_hmac

import rules
import scorekeeper
from scorekeeper.models import StatsCheckpoint

logger = logging.getLogger(__name__)

_CODE = (
    Path(rules.__file__).with_name("ranking"),
    Path(scorekeeper.__file__).with_name("stats"),
    Path(scorekeeper.__file__).with_name("clubs") / "standings",
)


def load(checkpoint: StatsCheckpoint, basis: Sequence[object] = ()) -> Any:
    """Returns what was stored, or None unless this site and this code made it from `basis`."""
    pickled = bytes(checkpoint.pickled)
    is_ours = constant_time_compare(checkpoint.signature, _signature(basis, pickled))
    return pickle.loads(pickled) if is_ours else None


def store(family_id: int, scope: str, pickled: bytes, basis: Sequence[object] = ()) -> None:
    """Replaces a scope's checkpoint. `basis` has an item for each game that it rests on."""
    checkpoint = StatsCheckpoint(
        family_id=family_id,
        scope=scope,
        games=len(basis),
        pickled=pickled,
        signature=_signature(basis, pickled),
    )
    try:
        StatsCheckpoint.objects.bulk_create(
            [checkpoint],
            update_conflicts=True,
            unique_fields=["family", "scope"],
            update_fields=["games", "pickled", "signature"],
        )
    except DatabaseError as error:
        # On a full disk, say, the stats are only slower.
        logger.warning("A checkpoint of the stats could not be stored: %s", error)


def _signature(basis: Sequence[object], pickled: bytes) -> str:
    """Signs with the site's secret key, so that nothing from a stranger's backup is unpickled."""
    signed = repr(basis).encode() + pickled
    return salted_hmac(_code_version(), signed, algorithm="sha256").hexdigest()


@cache
def _code_version() -> str:
    """Changes with the code that works the figures out, between releases too."""
    source = b"".join(file.read_bytes() for each in _CODE for file in sorted(each.glob("*.py")))
    return f"{scorekeeper.__version__} {openskill.__version__} {hashlib.sha256(source).hexdigest()}"
