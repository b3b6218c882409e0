"""A visitor's changes to a preset, carried in a link so that nothing need be stored."""

from django.core import signing

import rules

# Proxies commonly refuse a request line of 8 KB.
MAX_LENGTH = 6000
_SALT = "changes to a preset"


class BadOverrides(ValueError):
    pass


class TooManyOverrides(ValueError):
    pass


def pack_overrides(preset: rules.Profile, changed: rules.Profile) -> str:
    """Packs the parts that differ from a preset into text for a link, or "" if none does.

    It is signed, so that only ours are ever unpacked.
    """
    before = preset.every_value()
    parts = {name: part for name, part in changed.every_value().items() if part != before[name]}
    if not parts:
        return ""
    overrides = signing.Signer(salt=_SALT).sign_object(parts, compress=True)
    if len(overrides) > MAX_LENGTH:
        raise TooManyOverrides(
            "That is more writing than a link can hold. Shorten the written rules and notes, "
            "or keep these as a family's house rules."
        )
    return overrides


def apply_overrides(preset: rules.Profile, overrides: str) -> rules.Profile:
    try:
        parts = signing.Signer(salt=_SALT).unsign_object(overrides)
        return rules.Profile.load(preset.as_dict() | parts)
    except (signing.BadSignature, rules.RulesError) as error:
        raise BadOverrides from error
