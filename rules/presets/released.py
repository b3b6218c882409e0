"""Recognises an earlier release's copy of a preset that may since have been corrected."""

from rules.fingerprints import digest
from rules.presets import preset
from rules.profile import Profile

# The presets of earlier releases, by digest.
_KEYS = {
    "c3008db7fa96afff2ad79822a5ea4127": "partners",
    "c96548eef54c4492f318c8bdb41a6766": "smith",
    "a3911abb2c8820da326451da08db2cf7": "smith-10000",
    "919945205bedac01e60d6d0fa50af362": "club",
    "dbef7761bc5133d807768de7b0b94f9a": "straights",
    "05271fa6f20b292e9a141de8e9961e78": "straights",
    "6ca40a94959ce06b21c3734f87cf4e66": "pagat",
    "14f95dcfa15da9f06d8fa23bf370036a": "bicycle",
    "a629aa39234b53586ade2ef5d9743254": "simpson",
    "15ae82eb4d2ecd1d8947cfa9fe47dbd0": "vegas",
    "933ee52082a53a8243b3219615def952": "hand-knee-foot",
    "fde73eec8d0d9391a9a43cafb7c3210c": "pennies",
    "646638ec3031b8aec05f9f846cb4ee61": "pennies",
    "7b7d6673a501ab71f37aa1e31a299135": "canasta",
    "a897c50de40f5b87da3b233d1ec54f44": "samba",
    "38f83caa34200f37a9001b8bee887e38": "modern",
}


def as_corrected(profile: Profile) -> Profile:
    """Returns today's preset for an earlier release's copy of it, and other rules as they are."""
    key = _KEYS.get(digest(profile.as_dict()))
    return preset(key) if key else profile
