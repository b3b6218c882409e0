"""Telling a family's own rules from the preset that they began as."""

from rules.presets import preset, preset_keys
from rules.profile import Profile


def as_our_own(start: Profile, name: str) -> Profile:
    """Renames a preset's rules, and leaves out its credit, advice and notes on sources."""
    return start.changed({"name": name, "credit": "", "table.advice": "", "assumed": {}})


def without_presets_words(profile: Profile) -> Profile:
    """Leaves out what a preset says of itself, from rules that go by another name.

    Rules that earlier releases stored, and a game's varied rules, still hold those words.
    """
    presets = [preset(key) for key in preset_keys()]
    if any(profile.name == each.name for each in presets):
        return profile
    changes: dict[str, object] = {}
    if any(
        profile.credit == each.credit or profile.credit.startswith(f"Based on {each.name}.")
        for each in presets
    ):
        changes |= {"credit": "", "assumed": {}}
    elif profile.assumed:
        remarks = {remark for each in presets for remark in each.assumed.values()}
        changes["assumed"] = {k: said for k, said in profile.assumed.items() if said not in remarks}
    if any(profile.table.advice == each.table.advice for each in presets):
        changes["table.advice"] = ""
    return profile.changed(changes) if changes else profile
