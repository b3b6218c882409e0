import datetime
import uuid
from typing import Self
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from scorekeeper.models.tokens import new_token


class Family(models.Model):
    """A family or club: it owns players, house rules and games."""

    GRACE = datetime.timedelta(days=30)

    name = models.CharField(max_length=60)
    invitation = models.CharField(max_length=32, unique=True, default=new_token)
    # The key of the credential that last reset the link, which keeps that phone signed in.
    reset_by = models.CharField(max_length=20, blank=True)
    # Blank until a phone says where it is; the server's zone stands in.
    time_zone = models.CharField(max_length=64, blank=True)
    # A preset's key or "house:ID". Blank means whatever was played last.
    default_rules = models.CharField(max_length=64, blank=True)
    # Changes with anything that the stats rest on. Random, so a restored backup never reuses one.
    stats_stamp = models.CharField(max_length=32, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "families"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("families:home", args=[self.pk])

    @property
    def zone(self) -> datetime.tzinfo:
        return ZoneInfo(self.time_zone) if self.time_zone else settings.HOST_ZONE

    @property
    def erased_on(self) -> datetime.date | None:
        return self.deleted_at and timezone.localdate(self.deleted_at + self.GRACE, self.zone)

    def today(self) -> datetime.date:
        return timezone.localdate(timezone=self.zone)

    def expire_stats(self) -> None:
        """Makes every process work the stats out again. `store.changes` calls it."""
        self.stats_stamp = new_token()
        self.save(update_fields=["stats_stamp"])


class PlayerQuerySet(models.QuerySet["Player"]):
    def people(self) -> Self:
        return self.filter(is_computer=False)


class Player(models.Model):
    family = models.ForeignKey(Family, models.CASCADE, related_name="players")
    # Outlives a rename, a restore and an export, as `Game.uid` does.
    uid = models.UUIDField(default=uuid.uuid4)
    name = models.CharField(max_length=60)
    # names.name_key(name). Folding case can make it up to three times as long.
    key = models.CharField(max_length=180)
    # Not offered for new games.
    retired = models.BooleanField(default=False)
    # An occasional player, not a game's guest. Read it as `is_occasional`.
    is_guest = models.BooleanField(default=False)
    # Holds the computer's seat in online games. It is also retired and occasional, and in no list.
    is_computer = models.BooleanField(default=False)
    imported_by = models.ForeignKey(
        "Import", models.SET_NULL, null=True, blank=True, related_name="players"
    )

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["key"]
        constraints = [
            models.UniqueConstraint(fields=["family", "key"], name="one_player_a_name"),
            models.UniqueConstraint(fields=["family", "uid"], name="one_player_a_uid"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_occasional(self) -> bool:
        """True for a player who is left out of the standings and the pairs."""
        return self.is_guest


class StatsCheckpoint(models.Model):
    """A cache: the stats of all but a family's latest games. See stats/checkpoints.py."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="+", db_index=False)
    # `Scope.query`, which is blank for all of the family's games, or "season 7" for a club's.
    scope = models.CharField(max_length=200, blank=True)
    # How many games it holds, from the oldest.
    games = models.PositiveIntegerField()
    pickled = models.BinaryField()
    signature = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["family", "scope"], name="one_checkpoint_a_scope")
        ]
