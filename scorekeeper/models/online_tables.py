"""Online tables: who sits where, on which phone. The cards are in the table's `DealtGame`."""

import datetime
import uuid
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules import Profile
from scorekeeper.models.families import Family, Player
from scorekeeper.models.games import Game
from scorekeeper.models.rule_sets import RulesCopy, profile_of
from scorekeeper.models.tokens import new_code


class OnlineTableQuerySet(models.QuerySet["OnlineTable"]):
    def still_open(self) -> Self:
        return self.filter(closed_at=None, family__deleted_at=None)

    def of_game(self, game: Game) -> Self:
        """Keeps the table that a game is being played at, or was."""
        return self.filter(models.Q(game=game) | models.Q(pk__in=game.past_tables.values("pk")))

    def saved(self) -> Self:
        """Keeps the tables whose game has yet to begin or to end, the last one used first.

        Each comes with its seats and its `round_number`, for a list.
        """
        tables = self.still_open().exclude(dealt__is_over=True).order_by("-updated_at")
        tables = tables.annotate(round_number=models.F("dealt__position__round"))
        return tables.select_related("family").prefetch_related("seats")


class OnlineTable(models.Model):
    # How long a table is kept with no game under way. A game under way is kept for good.
    IDLE_LIFE = datetime.timedelta(days=60)
    # With no move for this long, a phone that is connected may still have nobody at it.
    STALLED_AFTER = datetime.timedelta(minutes=5)
    MAX_LINK_LENGTH = 1000

    family = models.ForeignKey(Family, models.CASCADE, related_name="online_tables")
    # Keeps a second tap on the button from making another table.
    uid = models.UUIDField(default=uuid.uuid4, unique=True)
    code = models.CharField(max_length=8, unique=True, default=new_code)
    host = models.ForeignKey("TableVisit", models.SET_NULL, null=True, related_name="+")
    rules = models.ForeignKey(RulesCopy, models.PROTECT, related_name="online_tables")
    # Players to a side. None means what the rules advise.
    side_size = models.PositiveSmallIntegerField(null=True)
    # How well the computer plays.
    level = models.CharField(max_length=16)
    video_link = models.CharField(max_length=MAX_LINK_LENGTH, blank=True)
    # Where the scores go, from the deal on.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="online_table")
    # The games before that one, whose scores the table's phones can still read.
    past_games = models.ManyToManyField(Game, related_name="past_tables")
    is_paused = models.BooleanField(default=False)
    # When the computer is to make its next move.
    computer_due_at = models.DateTimeField(null=True)
    # Rises with every change, even to who is connected; phones wait on it.
    version = models.PositiveIntegerField(default=1)
    updated_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    objects = OnlineTableQuerySet.as_manager()

    def get_absolute_url(self) -> str:
        return reverse("online:table", args=[self.pk])

    @property
    def profile(self) -> Profile:
        return profile_of(self.rules_id)

    @property
    def last_used_on(self) -> datetime.date:
        return timezone.localdate(self.updated_at, self.family.zone)


class TableSeat(models.Model):
    table = models.ForeignKey(OnlineTable, models.CASCADE, related_name="seats")
    # Clockwise from 0, as the engine counts seats.
    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=60)
    # A newcomer becomes one of the family's players at the deal.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="table_seats")
    # The one phone that sees this seat's hand, and moves for it.
    phone = models.OneToOneField("TableVisit", models.SET_NULL, null=True, related_name="+")
    is_computer = models.BooleanField(default=False)
    # The computer plays it until its phone is back.
    stand_in = models.BooleanField(default=False)
    # The host who took its player from the table after the deal.
    removed_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return self.name

    @property
    def played_by(self) -> int | None:
        """The id of the phone that moves for it, 0 while it has none, or None for the computer."""
        return None if self.is_computer or self.stand_in else self.phone_id or 0

    @property
    def is_here(self) -> bool:
        return self.phone is not None and self.phone.is_here


class TableVisitQuerySet(models.QuerySet["TableVisit"]):
    def end_claims(self) -> int:
        """Makes watchers of these phones, whose private links then open nothing. Says how many."""
        return self.update(seat=None, token="", claimed_at=None)


class TableVisit(models.Model):
    """A phone's admission to one table. It watches, unless a seat names it as its phone."""

    AWAY_AFTER = datetime.timedelta(seconds=15)

    table = models.ForeignKey(OnlineTable, models.CASCADE, related_name="visits")
    # Names the cookie that opens it.
    key = models.CharField(max_length=20, unique=True)
    device = models.CharField(max_length=20, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    # What the other phones were last told, and when this one last said that it was there.
    is_connected = models.BooleanField(default=False)
    seen_at = models.DateTimeField(default=timezone.now)
    # The name that it waits to be let in under.
    asks_as = models.CharField(max_length=60, blank=True)

    # Its claim to a seat, which it keeps when the seat moves, so that it can take the seat back.
    # The seat's own phone has the latest claim. `token` is the secret of its private link.
    seat = models.ForeignKey(TableSeat, models.SET_NULL, null=True, related_name="claims")
    token = models.CharField(max_length=32, blank=True, db_index=True)
    claimed_at = models.DateTimeField(null=True)
    # The seat that it last had, which outlasts the claim and says whose phone it is.
    last_seat = models.ForeignKey(TableSeat, models.SET_NULL, null=True, related_name="+")

    objects = TableVisitQuerySet.as_manager()

    @property
    def is_here(self) -> bool:
        return self.is_connected and timezone.now() - self.seen_at < self.AWAY_AFTER

    @property
    def has_seat(self) -> bool:
        """True while it is its seat's own phone. Its private link works only so long."""
        return self.seat is not None and self.seat.phone_id == self.pk


class TableNotice(models.Model):
    """Something that everyone at a table is told, other than a move."""

    table = models.ForeignKey(OnlineTable, models.CASCADE, related_name="notices")
    text = models.TextField()
    # Set if it says who was given this seat's hand. Such a notice is shown all through the game.
    seat = models.ForeignKey(TableSeat, models.CASCADE, null=True, related_name="handovers")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text
