from functools import lru_cache

from django.db import models
from django.urls import reverse
from django.utils import timezone

import rules
from rules.fingerprints import digest
from scorekeeper.models.families import Family


class RulesCopy(models.Model):
    """A profile as games were played by it. Named for its content, so it can never change."""

    digest = models.CharField(max_length=32, primary_key=True)
    data = models.JSONField()
    name = models.CharField(max_length=60)
    scoring_fingerprint = models.CharField(max_length=32)
    game_fingerprint = models.CharField(max_length=32)

    class Meta:
        verbose_name_plural = "rules copies"

    def __str__(self) -> str:
        return self.name


@lru_cache(maxsize=256)
def profile_of(copy_digest: str | None) -> rules.Profile:
    """Returns the profile with that digest, parsed once in each process.

    Games whose rules are unknown hold only totals, which any profile scores alike.
    """
    if copy_digest is None:
        return rules.preset(rules.default_preset_key())
    return rules.Profile.load(RulesCopy.objects.get(pk=copy_digest).data)


class HouseRules(models.Model):
    """One of a family's own sets of rules. Games copy it, so editing it rewrites no history."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="house_rules")
    data = models.JSONField()
    # The secret of the read-only link; None while the rules are not published.
    published_as = models.CharField(max_length=32, unique=True, null=True, blank=True)
    updated_at = models.DateTimeField(default=timezone.now)
    imported_by = models.ForeignKey(
        "Import", models.SET_NULL, null=True, blank=True, related_name="house_rules"
    )

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return str(self.data["name"])

    def get_absolute_url(self) -> str:
        return reverse("reference:rules", kwargs={"family_id": self.family_id, "rules_id": self.pk})

    @property
    def profile(self) -> rules.Profile:
        return rules.Profile.load(self.data)

    @property
    def choice(self) -> str:
        """How forms and `Family.default_rules` name this set."""
        return f"house:{self.pk}"

    @property
    def version(self) -> str:
        """A digest of the rules, by which an editor tells that they have changed under it."""
        return digest(self.data)
