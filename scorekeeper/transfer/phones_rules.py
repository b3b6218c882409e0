"""The rules that a phone made up for its games, which become house rules when those move in."""

from rules.presets import key_or_data
from rules.presets.released import as_corrected
from scorekeeper.models import Family, Import
from scorekeeper.store.rule_names import MAX_SETS, free_name
from scorekeeper.transfer.plan import Plan


def add_phones_rules(family: Family, file_import: Import, plan: Plan) -> None:
    """Adds the latest rules of each name, unless they are a preset or the family has them."""
    found = (game.found for game in plan.new_games)
    played = [(g.history.created_at, g.engine_game.profile) for g in found if g.history]
    latest = {profile.name: profile for _, profile in sorted(played, key=lambda pair: pair[0])}
    held = [house.data | {"name": ""} for house in family.house_rules.all()]
    for profile in latest.values():
        data = key_or_data(as_corrected(profile))
        if isinstance(data, dict) and data | {"name": ""} not in held and len(held) < MAX_SETS:
            held.append(data | {"name": ""})
            named = data | {"name": free_name(family, profile.name)}
            family.house_rules.create(data=named, imported_by=file_import)
