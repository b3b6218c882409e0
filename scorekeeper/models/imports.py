import datetime

from django.db import models
from django.utils import timezone

from scorekeeper.models.families import Family


class Import(models.Model):
    """One file brought in. What it made points back here, so that it can be undone."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="imports")
    file_name = models.CharField(max_length=200)
    # The file itself, kept only while its preview is open.
    content = models.BinaryField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    # What the user said of a sheet's columns, for the next sheet with those headings.
    labels = models.JSONField(null=True, blank=True)
    # For each game that it replaced or updated, how that stood before. Undo puts it back.
    changes = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return self.file_name

    @property
    def day(self) -> datetime.date:
        return timezone.localdate(self.finished_at or self.created_at, self.family.zone)
