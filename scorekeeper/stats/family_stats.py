"""Getting a family's stats: from memory, from a checkpoint, or from a worker."""

from functools import lru_cache

from scorekeeper.models import Family, Game
from scorekeeper.stats.checkpoints import CheckpointedStats
from scorekeeper.stats.scope import ALL_TIME, Scope
from scorekeeper.stats.summary import FamilyStats
from scorekeeper.workers.pool import Busy
from scorekeeper.workers.site_pool import SiteWorkerPool, workers_in_use

# These take a few hundredths of a second, where starting a worker takes a second.
MAX_GAMES_WITHOUT_A_WORKER = 100

stats_pool = SiteWorkerPool(max_jobs=3, timeout=120)
# The stamp of each family, by its id, when `prepare_stats` last looked at it.
_prepared: dict[int, str] = {}


def family_stats(family: Family, scope: Scope = ALL_TIME) -> FamilyStats:
    """Returns a family's stats. Raises Busy if they need the worker, and its queue is full."""
    return _worked_out(family.pk, family.stats_stamp, scope)


def prepare_stats() -> None:
    """Works out the stats of one long history that has changed, before anybody waits for them."""
    families = Family.objects.filter(deleted_at=None)
    for family_id, stamp in families.values_list("pk", "stats_stamp"):
        if _prepared.get(family_id) != stamp:
            games = Game.objects.filter(family=family_id).finished()
            is_long = games.count() > MAX_GAMES_WITHOUT_A_WORKER
            # First, so that stats which fail aren't tried over and over.
            _prepared[family_id] = stamp
            if is_long:
                try:
                    _worked_out(family_id, stamp, ALL_TIME)
                except Busy:
                    del _prepared[family_id]
                return


@lru_cache(maxsize=16)
def _worked_out(family_id: int, stats_stamp: str, scope: Scope) -> FamilyStats:
    """Works out the stats, cached under `stats_stamp`.

    The stamp is in the database, so every process sees a change at once.
    """
    stats = CheckpointedStats(family_id, scope)
    if workers_in_use() and stats.games_left > MAX_GAMES_WITHOUT_A_WORKER:
        # The worker caches them too, so phones that ask together have them worked out once.
        return stats_pool.call(_worked_out, family_id, stats_stamp, scope)
    return stats.finish()
