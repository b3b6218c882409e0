"""Keeping, sharing and applying a family's rules."""

from django.db import transaction
from django.utils import timezone

import rules
from rules.presets.own import as_our_own
from rules.questions import varied_name
from rules.text.words import quoted
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.games.actions import change_rules
from scorekeeper.house_rules import decisions
from scorekeeper.house_rules.effects import Effects
from scorekeeper.models import Family, Game, HouseRules
from scorekeeper.models.tokens import new_token
from scorekeeper.store.changes import Refused, commit_change, lock_family, lock_game
from scorekeeper.store.names import name_key
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.store.rule_copies import copy_of
from scorekeeper.store.rule_names import MAX_SETS, names_in_use, numbered


class NameTaken(Refused):
    """The family has rules of that name already, and couldn't tell the two apart."""


class ChangedMeanwhile(Refused):
    """Another phone has changed the rules or the game since this page was drawn."""


@transaction.atomic
def add_rules(
    *, family: Family, profile: rules.Profile, as_default: bool = False, rename: bool = False
) -> HouseRules:
    """Adds a set of rules to a family.

    The same rules sent twice make one set. With `rename`, a name in use gets a number.
    """
    sets = _locked_sets(family)
    taken = names_in_use(sets)
    for name in numbered(profile.name):
        data = profile.as_dict() | {"name": name}
        house = next((each for each in sets if each.data == data), None)
        if house or name_key(name) not in taken:
            break
        if not rename:
            raise _name_taken(name)
    if house is None:
        if len(sets) >= MAX_SETS:
            raise Refused(f"A family can keep {MAX_SETS} sets of rules. Delete one first.")
        house = family.house_rules.create(data=data)
    if as_default:
        choose_default(family=family, choice=house.choice)
    return house


@transaction.atomic
def edit_rules(*, house: HouseRules, profile: rules.Profile, version: str) -> None:
    """Saves changes to a set of rules.

    `version` is that of the rules which the editor was opened on.
    """
    sets = _locked_sets(house.family)
    if house not in sets:
        raise Refused("These rules have just been deleted on another phone.")
    house = sets.pop(sets.index(house))
    if house.profile == profile:
        return
    if version != house.version:
        raise ChangedMeanwhile
    if profile.name != str(house) and name_key(profile.name) in names_in_use(sets):
        raise _name_taken(profile.name)
    house.data, house.updated_at = profile.as_dict(), timezone.now()
    house.save(update_fields=["data", "updated_at"])


@transaction.atomic
def delete_rules(*, house: HouseRules) -> None:
    lock_family(house.family)
    Family.objects.filter(pk=house.family_id, default_rules=house.choice).update(default_rules="")
    house.delete()


@transaction.atomic
def choose_default(*, family: Family, choice: str) -> None:
    """Sets the rules that new games start with. Undoing an import then leaves them alone."""
    for house in _locked_sets(family):
        if house.choice == choice and house.imported_by_id:
            house.imported_by = None
            house.save(update_fields=["imported_by"])
    family.default_rules = choice
    family.save(update_fields=["default_rules"])


@transaction.atomic
def publish_rules(*, house: HouseRules) -> None:
    """Gives a set of rules a read-only link.

    A second tap keeps the link that the first one made.
    """
    HouseRules.objects.filter(pk=house.pk, published_as=None).update(published_as=new_token())


@transaction.atomic
def withdraw_rules(*, house: HouseRules) -> None:
    HouseRules.objects.filter(pk=house.pk).update(published_as=None)


@transaction.atomic
def change_rules_as_shown(*, game: Game, profile: rules.Profile, shown: str) -> None:
    """Changes a game's rules, if the effects are still those that the user agreed to.

    `shown` is the stamp of those effects.
    """
    effects = Effects(lock_game(game), profile)
    if effects.changes_the_rules and effects.stamp != shown:
        raise ChangedMeanwhile
    change_rules(game=game, profile=profile)


@transaction.atomic
def write_down(*, family: Family, source: RulesSource, text: str) -> HouseRules:
    """Adds a written rule to the family's set for these rules, making that set if there is none.

    A game that is still being played gets the rule too. Sent twice, it is added once.
    """
    sets = _locked_sets(family)
    family.refresh_from_db()
    game = lock_game(source.game) if source.game else None
    profile, usual = game.profile if game else source.profile, rule_choices(family)[0]
    house = decisions.set_for(profile, sets, source)
    if house is None and source.house:
        raise Refused("These rules have just been deleted on another phone.")
    if house is None:
        start = as_our_own(profile, varied_name(profile.name)) if _is_preset(profile) else profile
        house = add_rules(family=family, profile=start, rename=True)
    edit_rules(house=house, profile=decisions.with_rule(house.profile, text), version=house.version)
    house.refresh_from_db()
    if game and decisions.reaches(game):
        copy = copy_of(decisions.for_game(profile, house.profile, text))
        if copy.pk != game.rules_id:
            game.rules = copy
            commit_change(game, "rules", event=f"A rule was written down: {text}")
    # Otherwise new games would start with the rules last played, which lack the new one.
    was_usual = usual.profile == profile or usual.value == house.choice
    if was_usual and rule_choices(family)[0].value != house.choice:
        choose_default(family=family, choice=house.choice)
    return house


def _is_preset(profile: rules.Profile) -> bool:
    return name_key(profile.name) in names_in_use([])


def _locked_sets(family: Family) -> list[HouseRules]:
    """Returns the family's sets of rules, held against other writers until the transaction ends."""
    lock_family(family)
    return list(HouseRules.objects.filter(family=family))


def _name_taken(name: str) -> NameTaken:
    return NameTaken(f"There are already rules called {quoted(name)}. Give these another name.")
