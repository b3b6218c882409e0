import datetime
from typing import Self

from django.db import models
from django.utils import timezone

from scorekeeper.models.games import Game


class VisitQuerySet(models.QuerySet["Visit"]):
    def current(self) -> Self:
        return self.filter(ended_at=None)

    def in_time_for(self, rematch: Game) -> Self:
        """Keeps the visits that began near enough to a rematch to carry over to it."""
        begun = rematch.created_at
        return self.filter(joined_at__range=(begun - Visit.REACH, begun + Visit.REACH))

    def end(self) -> None:
        self.current().update(ended_at=timezone.now())


class Visit(models.Model):
    """A phone's admission to one game, as a guest or a watcher."""

    # A visit carries over to rematches begun within this long of joining.
    REACH = datetime.timedelta(hours=12)

    class Kind(models.TextChoices):
        GUEST = "guest"
        WATCHER = "watcher"

    game = models.ForeignKey(Game, models.CASCADE, related_name="visits", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    # Names the cookie that opens it. A visit that carries over keeps its key and `joined_at`.
    key = models.CharField(max_length=20, db_index=True)
    # Shared by one browser's visits, so that the list of guests has it once. It opens nothing.
    phone = models.CharField(max_length=20)
    # Such as "iPhone", to tell guests apart.
    device = models.CharField(max_length=20, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    # An ended visit is kept, since a session of release 1.0.0 would recreate a missing one.
    ended_at = models.DateTimeField(null=True, blank=True)

    objects = VisitQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "key", "kind"], name="one_visit_a_key")
        ]
