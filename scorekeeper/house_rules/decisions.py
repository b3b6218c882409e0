"""What a table has decided, as a written rule: which rules it goes in, and what they become."""

from collections.abc import Sequence

from rules import Profile
from rules.questions import varied_name
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.house_rules.editor.layout import MAX_WRITTEN
from scorekeeper.models import Game, HouseRules
from scorekeeper.store.changes import Refused

_NO_WORDS: dict[str, object] = {"name": "-", "credit": "", "table.advice": "", "own_page": ""}


def set_for(profile: Profile, sets: Sequence[HouseRules], source: RulesSource) -> HouseRules | None:
    """Finds the family's set for some rules.

    A game's set goes by name, as it may have been edited since. Any other must play alike.
    """
    if source.house:
        return next((each for each in sets if each == source.house), None)
    named = [each for each in sets if source.game and profile.name == str(each)]
    alike = [each for each in sets if _play_alike(profile, each.profile)]
    varied = [each for each in sets if source.game and profile.name == varied_name(str(each))]
    return next(iter([*named, *alike, *varied]), None)


def reaches(game: Game) -> bool:
    """True if a decision changes a game's own rules.

    A game that is over keeps the rules it was played by, and a club's table those of its night.
    """
    return bool(game.is_open and game.rules_id and not (game.sitting_id or game.is_being_dealt))


def with_rule(profile: Profile, text: str) -> Profile:
    """Adds a written rule, unless it is there. Raises Refused if there is no room."""
    if any(rule.text == text for rule in profile.written):
        return profile
    if len(profile.written) >= MAX_WRITTEN:
        raise Refused(f"{profile.name} has {MAX_WRITTEN} written rules. Remove one first.")
    return profile.changed({"written": [*profile.setting("written"), {"text": text}]})


def for_game(played: Profile, house: Profile, text: str) -> Profile:
    """Returns a game's rules with the decision: the family's set, if that changes only words."""
    loses_nothing = _play_alike(played, house) and set(played.written) <= set(house.written)
    return house if loses_nothing else with_rule(played, text)


def _play_alike(one: Profile, other: Profile) -> bool:
    blank = _NO_WORDS | {"written": [], "assumed": {}}
    return one.changed(blank) == other.changed(blank)
