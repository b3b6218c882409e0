"""Stats that carry on from a stored checkpoint, so that a new game doesn't mean reading them all.

A checkpoint is the pickled stats of all but the latest games. It is signed together with the id
and version of each of its games, in order, and with the code that made it. So it is used only
while the family's games still begin in just that way, and no writer has to know of it.
"""

import hashlib
import logging
import pickle
from functools import cache
from itertools import islice
from pathlib import Path

import openskill
from django.db import DatabaseError
from django.utils.crypto import constant_time_compare, salted_hmac

import scorekeeper
from scorekeeper.models import Game, Player, StatsCheckpoint
from scorekeeper.stats.results import PERSON_FIELDS, read_results
from scorekeeper.stats.scope import Scope
from scorekeeper.stats.summary import FamilyStats

logger = logging.getLogger(__name__)

# A checkpoint stays this far behind, since the latest games are the ones that get corrected. It
# moves on when it can take in as many more.
RECENT_GAMES = 32
# The games after a checkpoint are asked for by id, and a query takes only so many.
MAX_GAMES_BEHIND = 2000

# Games' ids and versions, oldest first.
Versions = list[tuple[int, int]]


class CheckpointedStats:
    """The stats of a scope as far as its checkpoint goes, and the games that are left to add."""

    def __init__(self, family_id: int, scope: Scope) -> None:
        self._family_id, self._scope = family_id, scope
        self._games = scope.narrow(Game.objects.filter(family_id=family_id))
        in_order = self._games.finished().oldest_first()
        self._versions: Versions = list(in_order.values_list("pk", "version"))
        self._stats = self._load() or FamilyStats()

    @property
    def games_left(self) -> int:
        return len(self._versions) - self._stats.games

    def finish(self) -> FamilyStats:
        """Adds the games that are left, and moves the checkpoint on if due. Call it once."""
        stats, games, checkpoint = self._stats, self._games, None
        if stats.games:
            games = Game.objects.filter(pk__in=[pk for pk, _ in self._versions[stats.games :]])
        results = read_results(games)
        if (settled := self._settled_games()) >= RECENT_GAMES:
            added = self._versions[: stats.games]
            for result in islice(results, settled):
                stats.add(result)
                # As it was read, for it may have changed since it was listed.
                added.append((result.game_id, result.version))
            checkpoint = added, pickle.dumps(stats)
        for result in results:
            stats.add(result)
        # Not until the reading is done: SQLite refuses a write from a snapshot that is out of date.
        if checkpoint:
            self._save(*checkpoint)
        return stats

    def _settled_games(self) -> int:
        """Counts the games left that are neither recent nor of the last day played.

        A club's tables finish in any order, and each new game raises the whole night's versions.
        """
        finished = self._games.finished()
        last_day = finished.filter(played_on=finished.newest_first().values("played_on")[:1])
        return self.games_left - max(RECENT_GAMES, last_day[: MAX_GAMES_BEHIND // 2].count())

    def _load(self) -> FamilyStats | None:
        """Returns the checkpoint's stats, unless anything that they rest on has changed."""
        own = StatsCheckpoint.objects.filter(family=self._family_id, scope=self._scope.query)
        checkpoint = own.first()
        if checkpoint is None or len(self._versions) - checkpoint.games > MAX_GAMES_BEHIND:
            return None
        pickled = bytes(checkpoint.pickled)
        expected = _signature(self._versions[: checkpoint.games], pickled)
        if not constant_time_compare(checkpoint.signature, expected):
            return None
        stats: FamilyStats = pickle.loads(pickled)
        # Marking a player as occasional raises no game's version.
        people = set(Player.objects.filter(family=self._family_id).values_list(*PERSON_FIELDS))
        return stats if all(c.player in people for c in stats.careers.values()) else None

    def _save(self, versions: Versions, pickled: bytes) -> None:
        checkpoint = StatsCheckpoint(
            family_id=self._family_id,
            scope=self._scope.query,
            games=len(versions),
            pickled=pickled,
            signature=_signature(versions, pickled),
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


def _signature(versions: Versions, pickled: bytes) -> str:
    """Signs with the site's secret key, so that nothing from a stranger's backup is unpickled."""
    signed = repr(versions).encode() + pickled
    return salted_hmac(_code_version(), signed, algorithm="sha256").hexdigest()


@cache
def _code_version() -> str:
    """Changes with the code that works stats out, between releases too."""
    source = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
    return f"{scorekeeper.__version__} {openskill.__version__} {hashlib.sha256(source).hexdigest()}"
