"""What undoing an import would erase, and the later work that it would keep.

A player who is edited or merged into, or rules that are made the default, stop being the import's.
"""

import uuid
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from rules.fingerprints import digest
from scorekeeper.models import Attendance, Game, HouseRules, Import, Night, Player, Sitting
from scorekeeper.models.games import GameQuerySet
from scorekeeper.transfer.changed_games import games_to_put_back


@dataclass(frozen=True)
class UndoPlan:
    file_import: Import

    @property
    def games_to_erase(self) -> GameQuerySet:
        return self._games.exclude(self._stays)

    @property
    def games_to_keep(self) -> GameQuerySet:
        return self._games.filter(self._stays)

    @cached_property
    def games_to_put_back(self) -> set[uuid.UUID]:
        """The games that it replaced or updated, but for those that have been changed since."""
        return games_to_put_back(self.file_import, self.games_to_keep)

    @property
    def changed_again(self) -> int:
        return len(self.file_import.changes or ()) - len(self.games_to_put_back)

    @property
    def nights_to_erase(self) -> QuerySet[Night]:
        return self.file_import.nights.exclude(pk__in=self._kept_night_ids)

    @property
    def nights_to_keep(self) -> QuerySet[Night]:
        return Night.objects.filter(pk__in=self._kept_night_ids)

    @property
    def players_to_erase(self) -> QuerySet[Player]:
        return self.file_import.players.exclude(pk__in=self._kept_player_ids)

    @property
    def players_to_keep(self) -> QuerySet[Player]:
        return self.file_import.players.filter(pk__in=self._kept_player_ids)

    @property
    def rules_to_erase(self) -> list[HouseRules]:
        return [house for house, why in self._rules if not why]

    @property
    def rules_to_keep(self) -> list[tuple[HouseRules, str]]:
        """Each set that stays, and why."""
        return [(house, why) for house, why in self._rules if why]

    @property
    def _games(self) -> GameQuerySet:
        return Game.objects.filter(imported_by=self.file_import)

    @property
    def _changed(self) -> Q:
        # It takes both, as the time may be from another site's clock, and a rename raises versions.
        return Q(updated_at__gt=self.file_import.finished_at, version__gt=1, deleted_at=None)

    @cached_property
    def _stays(self) -> Q:
        return self._changed | Q(sitting__in=Sitting.objects.filter(night__in=self._kept_night_ids))

    @cached_property
    def _kept_night_ids(self) -> list[int]:
        """A night stays whole if it has been changed since, or any of its games has."""
        games = Game.objects.filter(self._changed, sitting__night__imported_by=self.file_import)
        changed = Q(version__gt=1) | Q(pk__in=games.values("sitting__night"))
        return list(self.file_import.nights.filter(changed).values_list("pk", flat=True))

    @cached_property
    def _kept_player_ids(self) -> set[int]:
        games = self._games_left
        sat_out = games.exclude(sitting_out=None).values("sitting_out")
        needed = Q(seats__game__in=games) | Q(pk__in=sat_out)
        nights = self.file_import.family.nights.exclude(pk__in=self.nights_to_erase)
        came = Attendance.objects.filter(night__in=nights)
        needed |= Q(pk__in=came.values("player"))
        return set(self.file_import.players.filter(needed).values_list("pk", flat=True).distinct())

    @property
    def _games_left(self) -> GameQuerySet:
        games = Game.objects.filter(family=self.file_import.family_id)
        return games.filter(~Q(imported_by=self.file_import) | self._stays)

    @cached_property
    def _rules(self) -> list[tuple[HouseRules, str]]:
        return [(house, self._why_keep(house)) for house in self.file_import.house_rules.all()]

    def _why_keep(self, house: HouseRules) -> str:
        if self.file_import.finished_at and house.updated_at > self.file_import.finished_at:
            return "edited since"
        if house.published_as:
            return "shared by a link"
        if self._games_left.filter(rules=digest(house.profile.as_dict())).exists():
            return "used by a game that stays"
        return ""
