"""Stats that carry on from a stored checkpoint, so that a new game doesn't mean reading them all.

A checkpoint is the pickled stats of all but the latest games. It is signed together with the id
and version of each of its games, and with the code that made it. A change to any of those breaks
the signature, so code that changes a game need not know about checkpoints.
"""

import pickle
from collections.abc import Iterator
from itertools import islice

from scorekeeper.models import Game, Player, StatsCheckpoint
from scorekeeper.stats import stored
from scorekeeper.stats.results import PERSON_FIELDS, Result, read_results
from scorekeeper.stats.scope import Scope
from scorekeeper.stats.summary import FamilyStats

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
            stats.add(self._noted(islice(results, settled), added))
            checkpoint = pickle.dumps(stats), added
        stats.add(results)
        # Not until the reading is done: SQLite refuses a write from a snapshot that is out of date.
        if checkpoint:
            stored.store(self._family_id, self._scope.query, *checkpoint)
        return stats

    def _noted(self, results: Iterator[Result], versions: Versions) -> Iterator[Result]:
        """Adds each game to `versions` as it was before reading, so that a later change shows."""
        listed = dict(self._versions)
        for result in results:
            versions.append((result.game_id, listed.get(result.game_id, 0)))
            yield result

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
        stats: FamilyStats | None = stored.load(checkpoint, self._versions[: checkpoint.games])
        if stats is None:
            return None
        # Marking a player as occasional raises no game's version.
        people = set(Player.objects.filter(family=self._family_id).values_list(*PERSON_FIELDS))
        return stats if all(c.player in people for c in stats.careers.values()) else None
