"""What the site remembers for phones that have been out of reach."""

from django.db import models

from scorekeeper.models.families import Player
from scorekeeper.models.games import Game


class Receipt(models.Model):
    """A declaration that has arrived from a phone, so that sending it again does nothing."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="receipts", db_index=False)
    uid = models.UUIDField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "uid"], name="one_receipt_a_uid")]


class MergedPlayer(models.Model):
    """The uid of a player who was merged into another. A phone may still seat them by it."""

    into = models.ForeignKey(Player, models.CASCADE, related_name="merged")
    uid = models.UUIDField()


class FormerName(models.Model):
    """A name that a player had before a rename or a merge. A file or a phone may still use it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    # As `Player.key` was.
    key = models.CharField(max_length=180)
