"""A visitor's changes to a preset, carried in a link so that nothing need be stored."""

from django.core import signing

import rules

# Proxies commonly refuse a request line of 8 KB.
LONGEST = 6000
_SALT = "changes to a preset"


class BadChanges(ValueError):
    pass


class TooManyChanges(ValueError):
    pass


def changes_from(preset: rules.Profile, changed: rules.Profile) -> str:
    """The parts that differ, or "" if none does. Signed, so that only ours are ever unpacked."""
    before = preset.as_dict()
    parts = {name: part for name, part in changed.as_dict().items() if part != before[name]}
    if not parts:
        return ""
    changes = signing.Signer(salt=_SALT).sign_object(parts, compress=True)
    if len(changes) > LONGEST:
        raise TooManyChanges(
            "That is more writing than a link can hold. Shorten the written rules and notes, "
            "or keep these as a family's house rules."
        )
    return changes


def apply_changes(preset: rules.Profile, changes: str) -> rules.Profile:
    try:
        parts = signing.Signer(salt=_SALT).unsign_object(changes)
        return rules.Profile.load(preset.as_dict() | parts)
    except (signing.BadSignature, rules.RulesError) as error:
        raise BadChanges from error
