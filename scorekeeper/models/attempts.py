from django.db import models


class Attempts(models.Model):
    """How often someone has tried a limited thing. In the database, so processes share it."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    resets_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name_plural = "attempts"
