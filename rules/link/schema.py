"""A JSON Schema of a profile as it is stored, by which a phone checks the rules in a link."""

from functools import cache
from typing import Any

from rules.cards import CARDS
from rules.profile import Profile
from rules.rules_of_play import MAX_ROUNDS
from rules.stored_form import always_stored
from rules.text.sums import MAX_NUMBER

Schema = dict[str, Any]
_RENAMED = {"ge": "minimum", "le": "maximum"}
_ONLY_FOR_READERS = ("title", "description", "default")
_TEXT = r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\p{Cs}]*$"


def _number(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _one_or_by_round(size: Schema) -> Schema:
    return {
        "anyOf": [size, {"type": "array", "items": size, "minItems": 1, "maxItems": MAX_ROUNDS}]
    }


_WORDS = {"type": "string", "maxLength": 60, "pattern": _TEXT, "allOf": [{"pattern": r"\p{L}"}]}
_NEED = {"anyOf": [_number(0, MAX_NUMBER), _WORDS]}
# What the engine's own validators check, which pydantic can't describe.
_ALSO: dict[str, Schema] = {
    "opening.by_round": {"items": _NEED},
    "opening.by_total.need": _NEED,
    "cards.laid": {"required": CARDS},
    "cards.caught": {"additionalProperties": _number(0, MAX_NUMBER)},
    "deal.hand": _one_or_by_round(_number(1, 30)),
    "deal.knee": _one_or_by_round(_number(0, 30)),
    "deal.foot": _one_or_by_round(_number(0, 30)),
}


@cache
def stored_schema() -> Schema:
    whole = Profile.model_json_schema()
    return _as_stored(whole, "", whole.pop("$defs"))


def _as_stored(node: Schema, table: str, models: dict[str, Schema]) -> Schema:
    if "$ref" in node:
        node = models[node["$ref"].rpartition("/")[2]]
    schema = {_RENAMED.get(k, k): v for k, v in node.items() if k not in _ONLY_FOR_READERS}
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(node.get(key), dict):
            inner = table if "$ref" in node[key] else "*"
            schema[key] = _as_stored(node[key], inner, models)
    if "anyOf" in node:
        given = (each for each in node["anyOf"] if each != {"type": "null"})
        schema["anyOf"] = [_as_stored(each, table, models) for each in given]
    if patterns := schema.pop("patternProperties", None):
        [(pattern, values)] = patterns.items()
        schema["propertyNames"] = {"pattern": pattern}
        schema["additionalProperties"] = _as_stored(values, "*", models)
    if fields := node.get("properties"):
        schema["properties"] = {
            name: _as_stored(field, f"{table}.{name}".lstrip("."), models)
            for name, field in fields.items()
        }
        stored = {n for n in always_stored(table) if fields[n].get("default", "") is not None}
        schema["required"] = sorted({*node.get("required", ()), *stored})
    if "maxLength" in node:
        schema["pattern"] = _TEXT
    if node.get("minLength"):
        schema["allOf"] = [{"pattern": r"\P{White_Space}"}]
    return schema | _ALSO.get(table, {})
