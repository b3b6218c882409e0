"""Games that the site deals, and a visitor's practice against the computer."""

import datetime

from django.db import models
from django.utils import timezone

from rules import Profile
from rules.text.words import counted
from scorekeeper.models.rule_sets import RulesCopy, profile_of


class DealtGame(models.Model):
    """A game as it stands after its last move. Loading it replays nothing."""

    # A game whose rules haven't ended it by then goes to the highest total.
    MAX_ROUNDS = 50

    rules = models.ForeignKey(RulesCopy, models.PROTECT, related_name="dealt_games")
    # None for practice.
    table = models.OneToOneField("OnlineTable", models.CASCADE, null=True, related_name="dealt")
    # By seat: {"name": "North", "level": "steady"}, with no level for a person. An online table
    # goes by its own seats, which can change hands.
    seats = models.JSONField()
    # `Deal.as_dict()`, less its rules.
    position = models.JSONField()
    # The tallies of each round that is over, by side.
    rounds = models.JSONField(default=list)
    # The number of the last move.
    version = models.PositiveIntegerField(default=0)
    is_over = models.BooleanField(default=False)
    # The page of the rules that it was dealt by. Such an address may hold the rules themselves.
    rules_page = models.TextField()
    updated_at = models.DateTimeField(default=timezone.now, db_index=True)

    @property
    def profile(self) -> Profile:
        return profile_of(self.rules_id)


class DealtMove(models.Model):
    """One move, or the deal of a round. Append-only."""

    game = models.ForeignKey(DealtGame, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    round_number = models.PositiveIntegerField()
    # None for a deal.
    seat = models.PositiveSmallIntegerField(null=True)
    text = models.TextField()
    # What the table saw, in words.
    line = models.TextField()
    # The cards that it brought into the mover's hand, which only that seat may be shown.
    gained = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_a_number")]


class Practice(models.Model):
    """One browser's record against the computer, and its latest game. It belongs to no family."""

    GAME_LIFE = datetime.timedelta(days=60)
    LIFE = datetime.timedelta(days=400)

    # A digest of the browser's cookie.
    key = models.CharField(max_length=64, unique=True)
    game = models.OneToOneField(DealtGame, models.SET_NULL, null=True, related_name="practice")
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    best_total = models.BigIntegerField(null=True)
    seconds = models.FloatField(default=0)
    updated_at = models.DateTimeField(default=timezone.now, db_index=True)

    @property
    def time_played(self) -> str:
        hours, minutes = divmod(round(self.seconds / 60), 60)
        return f"{hours} h {minutes} min" if hours else counted(minutes, "minute")
