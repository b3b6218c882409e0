import datetime
import uuid
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules import Profile
from scorekeeper.models.families import Family, Player
from scorekeeper.models.rule_sets import RulesCopy, profile_of
from scorekeeper.models.tokens import new_token

_BEING_DEALT = models.Q(online_table__closed_at=None, online_table__dealt__is_over=False)
_IN_ORDER = ("played_on", "created_at", "id")


class GameQuerySet(models.QuerySet["Game"]):
    def not_deleted(self) -> Self:
        return self.filter(deleted_at=None)

    def deleted(self) -> Self:
        return self.exclude(deleted_at=None)

    def finished(self) -> Self:
        return self.not_deleted().filter(state=Game.State.FINISHED)

    def under_way(self) -> Self:
        return self.not_deleted().filter(state=Game.State.PLAYING)

    def not_being_dealt(self) -> Self:
        """Leaves out the games that an online table is still playing."""
        return self.exclude(pk__in=Game.objects.filter(_BEING_DEALT).values("pk"))

    def newest_first(self) -> Self:
        return self.order_by(models.F("played_on").desc(nulls_last=True), "-created_at", "-pk")

    def oldest_first(self) -> Self:
        """By day, and then by when each began, which may be long before it reached the site."""
        return self.order_by(models.F("played_on").asc(nulls_first=True), "created_at", "pk")

    def redraw_boards(self) -> None:
        """Makes the games' boards reload, for a change outside the game, such as a new name."""
        self.update(version=models.F("version") + 1)


class Game(models.Model):
    CODE_LIFE = datetime.timedelta(days=1)

    class Declared(models.TextChoices):
        ENDED = "ended"
        ABANDONED = "abandoned"

    class State(models.TextChoices):
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    family = models.ForeignKey(Family, models.CASCADE, related_name="games", db_index=False)
    # The same in every export. It keeps a second tap or a second import from making another game.
    uid = models.UUIDField(default=uuid.uuid4)
    # None for an imported game whose rules nobody knows.
    rules = models.ForeignKey(RulesCopy, models.PROTECT, null=True, related_name="games")
    played_on = models.DateField(null=True, blank=True)
    place = models.CharField(max_length=100, blank=True)
    note = models.TextField(blank=True)
    # Blank unless the table ended or abandoned it: otherwise the rounds decide.
    declared = models.CharField(max_length=9, choices=Declared, blank=True)
    # The game has at least this many rounds: one more than was scored, to break a tie.
    rounds_dealt = models.PositiveSmallIntegerField(default=0)
    # The first of the rounds that were dealt to settle a tie.
    play_off_from = models.PositiveSmallIntegerField(null=True, blank=True)
    # Its one round holds the final totals, and is no real round.
    totals_only = models.BooleanField(default=False)
    # Whose turn is first in round 1.
    first_seat = models.PositiveSmallIntegerField(default=0)
    # Where the table sits out in turn: the player who comes in at Play again.
    sitting_out = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="games_sat_out"
    )
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    imported_by = models.ForeignKey(
        "Import", models.SET_NULL, null=True, blank=True, related_name="games"
    )

    # Dealt by the site, to people who were apart.
    played_online = models.BooleanField(default=False)
    # The computer played a seat, which keeps the game out of ratings and records.
    with_computer = models.BooleanField(default=False)

    # At a club night: which of its games this is, at which table, and whether it is kept on paper.
    sitting = models.ForeignKey(
        "Sitting", models.SET_NULL, null=True, blank=True, related_name="games", db_index=False
    )
    table_number = models.PositiveSmallIntegerField(null=True, blank=True)
    on_paper = models.BooleanField(default=False)

    # The code admits a guest, and lapses; guests stay in until guest_key changes.
    code = models.CharField(max_length=8, unique=True, null=True, blank=True)
    guest_key = models.CharField(max_length=32, default=new_token)
    watch_token = models.CharField(max_length=32, unique=True, default=new_token)

    # Rises with every change; boards poll it.
    version = models.PositiveIntegerField(default=1)
    # A cache: see store/cache.py.
    state = models.CharField(max_length=9, choices=State, default=State.PLAYING)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["family", "uid"], name="one_game_a_uid"),
            models.UniqueConstraint(
                fields=["sitting", "table_number"],
                condition=models.Q(sitting__isnull=False),
                name="one_game_a_table",
            ),
        ]
        indexes = [
            models.Index(fields=["family", *_IN_ORDER], name="games_by_date"),
            models.Index(fields=["family", "state", *_IN_ORDER], name="games_by_state"),
            models.Index(fields=["family", "rules", *_IN_ORDER], name="games_by_rules"),
            models.Index(
                fields=["family", *_IN_ORDER],
                condition=models.Q(played_online=True),
                name="online_games",
            ),
        ]

    def get_absolute_url(self) -> str:
        return reverse("games:board", args=[self.pk])

    def entry_url(self, round_number: int, side: "Side") -> str:
        return reverse("rounds:entry", args=[self.pk, round_number, side.pk])

    @property
    def profile(self) -> Profile:
        return profile_of(self.rules_id)

    @property
    def is_open(self) -> bool:
        return self.state == self.State.PLAYING and self.deleted_at is None

    @property
    def is_being_dealt(self) -> bool:
        """True while an online table is playing it."""
        return self.played_online and Game.objects.filter(_BEING_DEALT, pk=self.pk).exists()

    @property
    def live_code(self) -> str | None:
        return self.code if timezone.now() - self.updated_at < self.CODE_LIFE else None


class Side(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="sides", db_index=False)
    # Outlives a restore and an export, as `Game.uid` does.
    uid = models.UUIDField(default=uuid.uuid4)
    position = models.PositiveSmallIntegerField()
    first_round = models.PositiveSmallIntegerField(default=1)
    # Set once it has dropped out: one less than `first_round`, if it left before it scored.
    last_round = models.PositiveSmallIntegerField(null=True, blank=True)
    # The numbers of the rounds that it had counted when the game was ended.
    ended_with = models.JSONField(null=True, blank=True)

    # Caches: see store/cache.py.
    total = models.BigIntegerField(default=0)
    won = models.BooleanField(default=False)
    contends = models.BooleanField(default=True)
    figures = models.JSONField(default=list)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "position"], name="one_side_a_place"),
            models.UniqueConstraint(fields=["game", "uid"], name="one_side_a_uid"),
        ]


class Seat(models.Model):
    """A player's place at the table, clockwise, and their side."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    side = models.ForeignKey(Side, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats")
    position = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player")]
