"""A club's seasons and nights. Season → night → sitting → one ordinary `Game` for each table."""

import datetime
import secrets
import uuid

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rules import Profile
from rules.draws import MAX_PLAYERS
from scorekeeper.models.families import Family, Player
from scorekeeper.models.games import Game, GameQuerySet
from scorekeeper.models.rule_sets import RulesCopy, profile_of
from scorekeeper.models.tokens import new_code


def new_seed() -> int:
    return secrets.randbits(31)


class Season(models.Model):
    """A run of nights with one set of standings. Its nights are ranked in the same way."""

    class RankBy(models.TextChoices):
        POINTS = "points", "Total points"
        WINS = "wins", "Wins"
        AVERAGE = "average", "Average"

    family = models.ForeignKey(Family, models.CASCADE, related_name="seasons", db_index=False)
    # Outlives a restore and an export, as `Game.uid` does.
    uid = models.UUIDField(default=uuid.uuid4)
    name = models.CharField(max_length=60)
    rank_by = models.CharField(max_length=10, choices=RankBy, default=RankBy.POINTS)
    by_pair = models.BooleanField(default=False)
    # None counts every night.
    best_nights = models.PositiveSmallIntegerField(null=True, blank=True)
    least_nights = models.PositiveSmallIntegerField(default=0)
    # From first place down, such as "$20, $10".
    prizes = models.CharField(max_length=200, blank=True)
    best_game_prize = models.CharField(max_length=50, blank=True)
    # The secret of the read-only link; blank while there is none.
    share_token = models.CharField(max_length=64, blank=True, db_index=True)
    imported_by = models.ForeignKey(
        "Import", models.SET_NULL, null=True, blank=True, related_name="seasons"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at", "-pk"]
        constraints = [models.UniqueConstraint(fields=["family", "uid"], name="one_season_a_uid")]

    def __str__(self) -> str:
        return self.name


class Night(models.Model):
    """One meeting of a club: who came, how they are seated, and the games that they play."""

    # The values of `rules.draws.Format`.
    class Format(models.TextChoices):
        ROTATING = "rotating", "Rotating partners"
        PAIRS = "pairs", "Fixed pairs"
        MOVE_UP = "move_up", "Winners move up"
        SINGLES = "singles", "Singles"

    # The draws in which two players can be a fixed pair.
    WITH_PAIRS = (Format.PAIRS, Format.MOVE_UP)
    # Leavers stay on the list, so it has room for a full night and a substitute for each.
    MOST_ON_THE_LIST = 2 * MAX_PLAYERS

    family = models.ForeignKey(Family, models.CASCADE, related_name="nights", db_index=False)
    season = models.ForeignKey(Season, models.RESTRICT, related_name="nights")
    # The same in every export. It keeps a second tap on Draw from making another night.
    uid = models.UUIDField(default=uuid.uuid4)
    name = models.CharField(max_length=60)
    played_on = models.DateField()
    # With the night's number of rounds in them.
    rules = models.ForeignKey(RulesCopy, models.PROTECT, related_name="nights")
    # Each game carries on through the rules' rounds from where the one before it stopped.
    climbs = models.BooleanField(default=False)
    game_count = models.PositiveSmallIntegerField()
    # Each game's time limit, if there is one, and how long before its end the boards warn.
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)
    warning_minutes = models.PositiveSmallIntegerField(default=10)

    format = models.CharField(max_length=10, choices=Format, default=Format.ROTATING)
    table_size = models.PositiveSmallIntegerField(default=4)
    side_size = models.PositiveSmallIntegerField(default=2)
    # For an odd number. Otherwise nobody sits out, and there is a table of three, five or six.
    sit_out = models.BooleanField(default=True)
    seed = models.PositiveIntegerField(default=new_seed)
    # The set of numbered cards that the draw follows, if any: see `rules.draws.numbered`.
    card_players = models.PositiveSmallIntegerField(null=True, blank=True)
    card_games = models.PositiveSmallIntegerField(null=True, blank=True)

    # The night's own prizes, written as the season's are.
    prizes = models.CharField(max_length=200, blank=True)
    best_game_prize = models.CharField(max_length=50, blank=True)

    # Admits the players' phones. None for a night that came from a file.
    code = models.CharField(max_length=8, unique=True, null=True, blank=True, default=new_code)
    # Rises with every change to the night that is not a score.
    version = models.PositiveIntegerField(default=1)
    imported_by = models.ForeignKey(
        "Import", models.SET_NULL, null=True, blank=True, related_name="nights"
    )
    created_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-played_on", "-pk"]
        constraints = [models.UniqueConstraint(fields=["family", "uid"], name="one_night_a_uid")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:night", args=[self.pk])

    @property
    def profile(self) -> Profile:
        return profile_of(self.rules_id)

    @property
    def games(self) -> GameQuerySet:
        return Game.objects.filter(sitting__night=self)

    @property
    def places(self) -> models.QuerySet["Place"]:
        return Place.objects.filter(sitting__night=self)

    @property
    def present(self) -> models.QuerySet["Attendance"]:
        """The attendances of those who have not left."""
        return self.attendances.filter(left=False)

    @property
    def present_ids(self) -> set[int]:
        return set(self.present.values_list("player", flat=True))

    @property
    def next_sitting(self) -> "Sitting | None":
        """The first game that is drawn and has not started."""
        return self.sittings.filter(started_at=None).first()

    @property
    def latest_sitting(self) -> "Sitting | None":
        """The game that was started last."""
        return self.sittings.exclude(started_at=None).last()

    @property
    def swapped_ahead(self) -> list["Sitting"]:
        """The games still to start whose seats were changed by hand."""
        return list(self.sittings.filter(started_at=None, swapped=True))

    @property
    def live_code(self) -> str | None:
        """The code, until the day after the night is over."""
        set_up_on = timezone.localdate(self.created_at, self.family.zone)
        days_since = (self.family.today() - max(self.played_on, set_up_on)).days
        return self.code if days_since <= 1 and not self.deleted_at else None

    @property
    def is_over(self) -> bool:
        """True once it has been ended, or its code has lapsed."""
        return bool(self.ended_at or not self.live_code)


class Attendance(models.Model):
    """A player who came to a night."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances", db_index=False)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="attendances")
    # Went home early: their games count, and they are drawn no more.
    left = models.BooleanField(default=False)
    # The number of the table that they stay at all night.
    keeps_table = models.PositiveSmallIntegerField(null=True, blank=True)
    # In a fixed pair, each names the other.
    partner = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="partnered"
    )
    # Someone whom the draw keeps from their table. Only one of the two need name the other.
    apart_from = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="kept_apart"
    )
    # The numbered card that they hold. Once they have left, it may go to someone else.
    card = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "player"], name="one_attendance_a_night")
        ]


class Sitting(models.Model):
    """One of a night's games, played at every table at once. Screens say "Game 2 of 3".

    It is drawn as `places`. Its `games` are made when it starts.
    """

    night = models.ForeignKey(Night, models.CASCADE, related_name="sittings", db_index=False)
    number = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(null=True, blank=True)
    # The timer: when it runs out, or what is left while it is paused. Never both.
    ends_at = models.DateTimeField(null=True, blank=True)
    paused_with = models.DurationField(null=True, blank=True)
    # An organiser has changed its seats, which drawing again would undo.
    swapped = models.BooleanField(default=False)
    # When winners move up: how the sides had placed at each table of the game before.
    drawn_from = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_sitting_a_number")
        ]

    def __str__(self) -> str:
        return f"Game {self.number}"

    @property
    def time_left(self) -> datetime.timedelta | None:
        if self.ends_at is None:
            return self.paused_with
        return max(self.ends_at - timezone.now(), datetime.timedelta())


class Place(models.Model):
    """Where a player is in one sitting. The database allows one each, so nobody has two tables.

    Once the sitting has started, its games' seats say the same: `clubs/tables.py` writes both.
    """

    class Change(models.TextChoices):
        SWAPPED = "swapped", "Swapped by hand"
        MOVED = "moved", "Moved when someone came or left"

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="places", db_index=False)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="places")
    # From 1, or None for a player who sits out. Whoever was not there has no place at all.
    table = models.PositiveSmallIntegerField(null=True, blank=True)
    # As `Side.position` and `Seat.position`.
    side = models.PositiveSmallIntegerField(default=0)
    position = models.PositiveSmallIntegerField(default=0)
    # Was not in the draw. If they lose this seat, that doesn't count as sitting out.
    came_late = models.BooleanField(default=False)
    # Blank unless the seat has changed since the draw.
    change = models.CharField(max_length=10, choices=Change, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["sitting", "player"], name="one_place_a_player")
        ]


class ErasedTable(models.Model):
    """A game whose start was taken back, which phones may still have open.

    Its address leads to the night. If the same table starts again, it gets its ids back.
    """

    game_id = models.BigIntegerField(primary_key=True)
    night = models.ForeignKey(Night, models.CASCADE, related_name="erased_tables")
    # None once that game has been drawn again.
    sitting = models.ForeignKey(
        Sitting, models.SET_NULL, null=True, blank=True, related_name="erased_tables"
    )
    # The columns by which phones know the game, and each of its sides in order.
    game_columns = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    side_columns = models.JSONField(default=list, encoder=DjangoJSONEncoder)


class NightVisit(models.Model):
    """A phone's admission to one night, and the name that it holds there."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="visits", db_index=False)
    # Names the cookie that opens it, as `Visit.key` does.
    key = models.CharField(max_length=20, db_index=True)
    attendance = models.OneToOneField(
        Attendance, models.SET_NULL, null=True, blank=True, related_name="visit"
    )
    # Tables that it scored before a swap, or before its name was freed. It may have unsent scores.
    former_games = models.ManyToManyField(Game, blank=True, related_name="+")
    # Such as "iPhone".
    device = models.CharField(max_length=20, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["night", "key"], name="one_night_visit_a_key")
        ]
