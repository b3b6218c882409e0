"""Rules in a link's fragment, which any site or static build can read with no server.

static/js/own_rules/link.js reads and writes the same codes. The format is in docs/formats.md.
"""

import base64
import json
import zlib
from functools import cache
from importlib.resources import files

from rules.presets.own import as_our_own
from rules.profile import Profile

VERSION = 1


@cache
def dictionary() -> str:
    """Returns the text that codes are compressed against. Printed codes need it as it is."""
    return "".join(files(__name__).joinpath("dictionary.txt").read_text("utf-8").splitlines())


def fragment(profile: Profile, *, words: bool = True) -> str:
    """Packs rules, but for their own page. Without `words`, written rules and notes stay behind."""
    data = as_our_own(profile, profile.name).changed({"own_page": ""}).as_dict()
    if not words:
        data["written"] = []
        for kind in (*data["books"], *data["bonuses"]):
            kind["note"] = ""
    packer = zlib.compressobj(9, zdict=dictionary().encode())
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    packed = packer.compress(text.encode()) + packer.flush()
    return f"rules={VERSION}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
