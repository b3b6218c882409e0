"""What undoing an import would erase, and the later work that it would keep.

A player who is edited or merged into, or rules that are made the default, stop being the import's.
"""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from rules.fingerprints import digest
from scorekeeper.models import Game, HouseRules, Import, Player
from scorekeeper.models.games import GameQuerySet


@dataclass(frozen=True)
class UndoPlan:
    file_import: Import

    @property
    def games_to_erase(self) -> GameQuerySet:
        return self._games.exclude(self._changed)

    @property
    def games_to_keep(self) -> GameQuerySet:
        return self._games.filter(self._changed)

    @property
    def players_to_erase(self) -> QuerySet[Player]:
        return self.file_import.players.exclude(pk__in=self.players_to_keep)

    @property
    def players_to_keep(self) -> QuerySet[Player]:
        sat_out = self._games_left.exclude(sitting_out=None).values("sitting_out")
        needed = Q(seats__game__in=self._games_left) | Q(pk__in=sat_out)
        needed |= Q(attendances__isnull=False)
        return self.file_import.players.filter(needed).distinct()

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
        # The time alone may be an export's, from another clock. A rename raises only the version.
        return Q(updated_at__gt=self.file_import.finished_at, version__gt=1, deleted_at=None)

    @property
    def _games_left(self) -> GameQuerySet:
        games = Game.objects.filter(family=self.file_import.family_id)
        return games.filter(~Q(imported_by=self.file_import) | self._changed)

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
