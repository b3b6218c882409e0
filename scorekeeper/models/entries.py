import uuid
from functools import cached_property

from django.db import models
from django.utils import timezone

from rules import Profile, Score, Tally, carry_over, score
from scorekeeper.models.games import Game, Side
from scorekeeper.models.rule_sets import RulesCopy, profile_of


class Entry(models.Model):
    """What one side counted in one round. Rows are only added, and the highest version holds."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    side = models.ForeignKey(Side, models.CASCADE, related_name="entries", db_index=False)
    round = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField()
    # Tally.as_dict(), or None where the entry was cleared.
    counted = models.JSONField(null=True)
    # The game's rules when this was counted, so that any old version can still be read.
    rules = models.ForeignKey(RulesCopy, models.PROTECT, null=True, related_name="entries")
    # The form's own id, so that sending it twice saves it once.
    save_id = models.UUIDField(unique=True, default=uuid.uuid4)
    by_guest = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["side", "round", "version"], name="one_entry_a_version")
        ]

    @cached_property
    def tally(self) -> Tally | None:
        return None if self.counted is None else Tally.load(self.counted)

    @property
    def profile(self) -> Profile:
        return profile_of(self.rules_id)

    def tally_under(self, profile: Profile) -> Tally | None:
        return self.tally and carry_over(self.tally, self.profile, profile)

    @property
    def score_when_saved(self) -> Score | None:
        return score(self.profile, self.tally, self.round) if self.tally else None


class Event(models.Model):
    """A line in a game's log for a change that is not a score."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="events")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text
