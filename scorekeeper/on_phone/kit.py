"""What a member's phone keeps, so that it can play with the site out of reach."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.conf import settings
from django.urls import reverse

import rules
from rules.fingerprints import digest
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.games.phone_record import game_record
from scorekeeper.models import Family, Game
from scorekeeper.store.loading import load_games
from scorekeeper.store.rule_choices import RuleChoice, rule_choices

# A phone keeps this many games under way, and as many finished ones.
GAMES_KEPT = 5
# In the address of a game's page, for a game whose rules nobody knows.
UNKNOWN_RULES = "unknown"


@dataclass
class Kit:
    family: Family

    @cached_property
    def games(self) -> list[Game]:
        # A club night's tables are too many, and each has a phone that keeps its own.
        games = self.family.games.filter(sitting=None).select_related("rematch", "sitting_out")
        under_way = games.under_way().not_being_dealt().order_by("-updated_at")[:GAMES_KEPT]
        return [*under_way, *games.finished().newest_first()[:GAMES_KEPT]]

    @cached_property
    def choices(self) -> list[RuleChoice]:
        """The rules that New game offers, starting with the usual ones."""
        return rule_choices(self.family)

    @cached_property
    def players(self) -> dict[str, str]:
        """The uid of each player, by name."""
        return {player.name: str(player.uid) for player in self.family.players.all()}

    @cached_property
    def sources(self) -> dict[str, RulesSource]:
        """Where each set of rules that the phone may play by can be read, by its digest."""
        houses = {house.choice: house for house in self.family.house_rules.all()}
        found = {game.rules_id: RulesSource.of_game(game) for game in self.games if game.rules_id}
        for choice in reversed(self.choices):
            if choice.value in houses:
                found[choice.digest] = RulesSource.of_house(houses[choice.value])
            elif choice.value in rules.preset_keys():
                found[choice.digest] = RulesSource.of_preset(choice.value)
            elif game := self._game_by(choice.digest):
                found[choice.digest] = RulesSource.of_game(game)
        return found

    @property
    def usual_source(self) -> RulesSource:
        return self.sources[self.choices[0].digest]

    def source_of(self, rules_digest: str) -> RulesSource | None:
        """Returns None for rules that have been edited or deleted, and that no game here has."""
        if source := self.sources.get(rules_digest):
            return source
        game = self._game_by(rules_digest)
        return RulesSource.of_game(game) if game else None

    def as_dict(self, text_size: str) -> dict[str, Any]:
        """Returns the `Kit` of static/js/out_of_reach/keep.js."""
        family = self.family
        home, new_game, more = (self._url(name) for name in ("home", "new_game", "more"))
        look = [settings.STATIC_URL, text_size]
        retired = list(family.players.filter(retired=True).values_list("name", flat=True))
        offered = [(choice.value, choice.digest) for choice in self.choices]
        shown = digest({"shown": [*look, family.name, self.players, retired, offered]})
        stamps = dict.fromkeys([home, new_game, more], shown)
        references = {}
        for key in sorted({*self.sources, *self._played}):
            source = self.source_of(key)
            read_at = source and source.url("reference:rules")
            stamps[self._url("game", key)] = stamp = digest({"shown": [*look, key, read_at]})
            if read_at:
                references[read_at] = stamp
        for name in ("home", "file"):
            stamps[reverse(f"no_family:{name}")] = digest({"shown": look})
        # The phone fetches them in order, and can score without these.
        stamps |= references
        stand_ins = {
            reverse("families:start"): home,
            reverse("navigation:score"): home,
            family.get_absolute_url(): home,
            reverse("games:new", args=[family.pk]): new_game,
            reverse("navigation:rules"): self.usual_source.url("reference:rules"),
            reverse("navigation:more"): more,
        }
        return {"games": self._copies(), "stamps": stamps, "stand_ins": stand_ins}

    @property
    def _played(self) -> list[str]:
        return [game.rules_id or UNKNOWN_RULES for game in self.games]

    def _copies(self) -> list[dict[str, Any]]:
        return [
            {
                "game": game_record(loaded),
                "version": loaded.game.version,
                "at": round(loaded.game.updated_at.timestamp() * 1000),
                "url": loaded.game.get_absolute_url(),
                "rematch": loaded.game.rematch and loaded.game.rematch.uid,
            }
            for loaded in load_games(self.games)
        ]

    def _game_by(self, rules_digest: str) -> Game | None:
        return self.family.games.filter(rules=rules_digest).newest_first().first()

    def _url(self, name: str, *args: str) -> str:
        return reverse(f"out_of_reach:{name}", args=[self.family.pk, *args])
