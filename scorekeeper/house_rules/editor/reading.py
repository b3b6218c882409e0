"""From the editor's cleaned values to a profile's data. Rows keep their places, so a problem's
path is still the name of its field."""

from collections.abc import Mapping
from typing import Any

from rules.rules_of_scoring import CONDITIONS, Bonus
from rules.validation import Path
from scorekeeper.house_rules.editor.draft import COSTS
from scorekeeper.house_rules.editor.kinds import NEW, Kinds, key_for, known_kinds

Data = dict[str, Any]
# Of each pair, the setting's `by` says which one holds.
ALTERNATIVES = {"end": ("rounds", "target"), "opening": ("by_round", "by_total")}


def profile_data(values: Mapping[Path, object]) -> Data:
    data = _nested(values)
    for name, pair in ALTERNATIVES.items():
        chosen = data[name].pop("by")
        data[name] = {k: v for k, v in data[name].items() if k == chosen or k not in pair}
    for part, name in (("opening", "by_round"), ("going_out", "points"), ("deal", "draw")):
        if name in data[part]:
            data[part][name] = _without_blanks(data[part][name])
    for stack, later in data["deal"].pop("later").items():
        data["deal"][stack] = _without_blanks([data["deal"][stack], *later.values()])
    data["cards"]["caught"] = {c: n for c, n in data["cards"]["caught"].items() if n is not None}
    for book in data.get("books", []):
        # The editor hides these two unless the book is wild.
        is_wild = book["made_of"] == "wild"
        book.update(
            {name: book[name] if is_wild else None for name in ("wild_mix", "least_jokers")}
        )
    data["cards"]["laid"]["black3"] = abs(data["cards"]["laid"]["black3"])
    for bonus in data.setdefault("bonuses", []):
        if bonus.pop("sign") == COSTS:
            bonus["points"] = -abs(bonus["points"])
    for holder in (data["cards"], *data["bonuses"]):
        for name in CONDITIONS:
            holder[name] = _condition(holder[name])
    for quota in data["going_out"]["quota"]:
        quota["books"] = {key: n for key, n in quota.get("books", {}).items() if n}
        quota["any"] = quota["any"] or 0
    return data


def give_keys(data: Data) -> dict[str, str]:
    """Gives each new kind a real key. Returns the books' stand-in keys, by their real ones."""
    _new_keys(data, "bonuses")
    real = _new_keys(data, "books")
    for book in data.get("books", []):
        book["counts_as"] = real.get(book["counts_as"], book["counts_as"])
    for holder in (data["cards"], *data["bonuses"]):
        for condition in filter(None, map(holder.get, CONDITIONS)):
            if condition.get("book") in real:
                condition["book"] = real[condition["book"]]
    for quota in data["going_out"]["quota"]:
        quota["books"] = {real.get(key, key): n for key, n in quota["books"].items()}
    return {key: stand_in for stand_in, key in real.items()}


def _condition(boxes: Data) -> Data | None:
    """Reads a condition's boxes, leaving out those that are blank or out of sight."""
    if boxes["has"] != "book":
        del boxes["book"]
    return {k: v for k, v in boxes.items() if v is not None} if boxes["has"] else None


def _new_keys(data: Data, kinds: Kinds) -> dict[str, str]:
    real = {}
    for kind in data.get(kinds, []):
        if (stand_in := kind["key"]).startswith(NEW):
            taken = [other["key"] for other in data[kinds]]
            kind["key"] = real[stand_in] = key_for(kinds, kind["name"], kind["points"], taken)
            known = known_kinds(kinds).get(kind["key"])
            if isinstance(known, Bonus) and known.name == kind["name"].lower():
                kind["counts"] = kind["counts"] or known.counts
    return real


def _without_blanks(rounds: list[object]) -> list[object]:
    """Fills each blank round with the value of the one before."""
    filled: list[object] = []
    for index, value in enumerate(rounds):
        if value not in (None, ""):
            filled += [*filled[-1:] * (index - len(filled)), value]
    return filled


def _nested(values: Mapping[Path, object]) -> Data:
    tree: dict[Any, Any] = {}
    for path, value in values.items():
        holder = tree
        for step in path[:-1]:
            holder = holder.setdefault(step, {})
        holder[path[-1]] = value
    return dict(_with_lists(tree))


def _with_lists(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    if 0 in tree:
        return [_with_lists(tree[index]) for index in sorted(tree)]
    return {name: _with_lists(inner) for name, inner in tree.items()}
