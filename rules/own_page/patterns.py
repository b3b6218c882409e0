"""Loads `patterns.toml`."""

import re
import tomllib
from importlib import resources

_DATA = tomllib.loads(resources.files(__package__).joinpath("patterns.toml").read_text("utf-8"))


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{([a-z_]+)\}", lambda part: _DATA["parts"][part[1]], pattern))


SPELLINGS: list[str] = _DATA["spellings"].split()
RANGES = {key: range(least, most + 1) for key, (least, most) in _DATA["ranges"].items()}
MARKS = [(mark, _compiled(each)) for mark, phrases in _DATA["marks"].items() for each in phrases]
COUNTS = [
    (_compiled(group.get("with", "")), [_compiled(each) for each in group["patterns"]])
    for group in _DATA["counts"]
]
SIGNS = {name: _compiled(pattern) for name, pattern in _DATA["signs"].items()}
