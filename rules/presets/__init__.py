"""The bundled rule sets: one TOML file each, named for its key.

A file is a profile, plus `order` (the lowest is the default) and perhaps `based_on`, the key of a
preset whose values it starts from. `_common.toml` lies under them all. An assumption set to
`false` is one of the base's that this preset's source settles.
"""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from rules.profile import Profile
from rules.text.words import listed, quoted
from rules.validation import Problem, RulesError

_UNORDERED = 1000


@cache
def preset_keys() -> tuple[str, ...]:
    names = (file.name for file in files(__name__).iterdir())
    keys = [name.removesuffix(".toml") for name in names if name.endswith(".toml")]
    keys.remove("_common")
    return tuple(sorted(keys, key=lambda key: (_read(key).get("order", _UNORDERED), key)))


def default_preset_key() -> str:
    return preset_keys()[0]


@cache
def preset(key: str) -> Profile:
    if key not in preset_keys():
        message = f"There are no rules called {quoted(key)}. Try {listed(preset_keys(), 'or')}."
        raise RulesError(Problem((), message))
    return Profile.load(_resolved(key))


def key_or_data(profile: Profile) -> str | dict[str, Any]:
    """Returns rules as a file gives them: a preset's key if they are exactly that, else whole."""
    return next((key for key in preset_keys() if preset(key) == profile), None) or profile.as_dict()


def _read(key: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{key}.toml").read_text(encoding="utf-8"))


def _resolved(key: str) -> dict[str, Any]:
    own = _read(key)
    own.pop("order", None)
    base = _resolved(own.pop("based_on")) if "based_on" in own else _read("_common")
    # Tables merge; lists, the opening and the end are alternatives, and replace the base's.
    merged = {
        name: base[name] | value
        for name, value in own.items()
        if isinstance(base.get(name), dict) and name not in ("opening", "end")
    }
    data = base | own | merged
    return data | {"assumed": {name: remark for name, remark in data["assumed"].items() if remark}}
