"""The family and the game that a phone is in, for pages whose address names neither."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils import timezone

from scorekeeper.access import credentials
from scorekeeper.access.credentials import Role
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.models import Family, Game
from scorekeeper.navigation.preferences import last_id
from scorekeeper.store.rule_choices import last_game, rule_choices


@dataclass(frozen=True)
class Place:
    family: Family | None
    game: Game | None
    # The phone has opened this family's pages since those of the game, which is another family's.
    has_left_game: bool = False

    @property
    def rules(self) -> RulesSource | None:
        """The game's rules, or else those that the family's next game would use."""
        if self.game and not self.has_left_game:
            return RulesSource.of_game(self.game)
        if not self.family:
            return None
        choice = rule_choices(self.family)[0].value
        if choice == "last" and (game := last_game(self.family)):
            return RulesSource.of_game(game)
        house = next((h for h in self.family.house_rules.all() if h.choice == choice), None)
        return RulesSource.of_house(house) if house else RulesSource.of_preset(choice)


def place_of(request: HttpRequest) -> Place:
    """Finds the family that the phone last opened, and the game that it is playing or visiting."""
    families = credentials.joined_families(request)
    families.sort(key=lambda family: family.pk != last_id(request, "family"))
    game = _game_in_hand(request)
    if families:
        is_elsewhere = game is not None and game.family_id != families[0].pk
        came_home = families[0].pk == last_id(request, "family")
        return Place(families[0], game, has_left_game=is_elsewhere and came_home)
    return Place(None, game or next(iter(credentials.visited_games(request)), None))


def _game_in_hand(request: HttpRequest) -> Game | None:
    """Returns the game last opened, while it is under way and has changed within a day."""
    game = (
        Game.objects.under_way()
        .filter(pk=last_id(request, "game") or 0, family__deleted_at=None)
        .filter(updated_at__gt=timezone.now() - Game.CODE_LIFE)
        .select_related("family")
        .first()
    )
    return game if game and credentials.role_in(request, game) >= Role.WATCHER else None
