"""Reads and changes a profile's main values, as the text in a form's boxes.

static/js/own_rules/values.js is its twin. Both work on a profile as it is stored.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from rules.main_values.table import VALUES, Value
from rules.rules_of_play import MAX_ROUNDS
from rules.rules_of_scoring import ROLE_OF_KEY
from rules.text.sums import read_piles
from rules.text.words import capital, format_number, plural_of

Data = dict[str, Any]
_ALLOWED_BY = {"wild": "all_wild", "straight": "straights"}


@dataclass(frozen=True)
class Box:
    label: str
    text: str


@dataclass(frozen=True)
class Row:
    value: Value
    boxes: list[Box]


@dataclass(frozen=True)
class _Place:
    """Where one number is kept: in a dict or a list, at a key or an index."""

    holder: Any
    step: Any
    label: str

    @property
    def held(self) -> Any:
        return (
            self.holder.get(self.step) if isinstance(self.holder, dict) else self.holder[self.step]
        )


def rows_of(data: Data) -> list[Row]:
    return [Row(value, _boxes(data, value)) for value in _values_of(data)]


def with_typed(data: Data, typed: Mapping[str, Sequence[str]]) -> tuple[Data, dict[str, str]]:
    """Returns the rules with what was typed in each row, and a message for each row that is wrong.

    A row that is as it was shown changes nothing.
    """
    changed, messages = deepcopy(data), {}
    for row in rows_of(data):
        name, shown = row.value.name, [box.text for box in row.boxes]
        texts = [text.strip() for text in typed.get(name, ())]
        if name == "end.target" and changed["end"].get("rounds"):
            continue
        if len(texts) != len(shown) or (texts == shown and (texts[0] or row.value.blank)):
            continue
        try:
            _write(changed, row, texts)
        except ValueError as error:
            messages[name] = str(error)
    _follow_kinds(changed, data)
    return changed, messages


def _values_of(data: Data) -> Iterator[Value]:
    for value in VALUES:
        for one in _for_each_kind(data, value) if value.each else [value]:
            if not one.only_if_used or any(place.held for place in _places(data, one.name)):
                yield one


def _for_each_kind(data: Data, value: Value) -> Iterator[Value]:
    kinds = data[value.each]
    lacking = [offer for offer in value.offers if not any(_is_like(k, offer) for k in kinds)]
    for kind in (*kinds, *lacking):
        is_plain = kind.get("made_of") in ("clean", "dirty") and "rank" not in kind
        many = kind["plural"] or plural_of(kind["name"])
        one = replace(
            value,
            name=value.name.format(key=kind["key"]),
            label=capital(value.label.format(name=kind["name"], many=many)),
            offers=(kind,) if kind in lacking else (),
        )
        if value.offers:
            yield replace(one, blank="" if is_plain else "none", costs=kind["points"] < 0)
        else:
            yield replace(one, blank="0", only_if_used=not is_plain)


def _is_like(kind: Data, offer: Data) -> bool:
    """True if a kind is the one on offer, under that key or a family's own."""
    if kind["key"] == offer["key"]:
        return True
    for trait in ("rank", "made_of"):
        if trait in offer:
            return bool(kind.get(trait) == offer[trait])
    return "counts" in kind and kind["counts"] == ROLE_OF_KEY.get(offer["key"])


def _places(holder: Any, name: str, label: str = "") -> list[_Place]:
    first, _, rest = name.partition(".")
    if first == "*":
        return [p for n, each in enumerate(holder) for p in _places(each, rest, _label(n, each))]
    if isinstance(holder, list):
        return [p for kind in holder if kind["key"] == first for p in _places(kind, rest)]
    if rest:
        return _places(holder[first], rest, label)
    if isinstance(items := holder.get(first), list):
        return [_Place(items, n, _label(n, None)) for n in range(len(items))]
    return [_Place(holder, step, label or step) for step in first.split("|")]


def _label(index: int, item: Data | None) -> str:
    if not item or "need" not in item:
        return f"Round {index + 1}"
    return f"From {format_number(item['total'])}" if index else "Lowest"


def _boxes(data: Data, value: Value) -> list[Box]:
    if value.choices:
        chosen = next(
            choice
            for choice in value.choices
            if all(_places(data, name)[0].held == held for name, held in choice.settings.items())
        )
        return [Box("", chosen.value)]
    places = _places(data, value.name)
    if value.otherwise and places[0].held is None:
        places = _places(data, value.otherwise)
    boxes = [Box(place.label, _text(place.held, value)) for place in places]
    if value.every_round:
        return boxes + [Box(_label(n, None), "") for n in range(len(boxes), MAX_ROUNDS)]
    if len(boxes) < 2 or ("|" in value.name and len({box.text for box in boxes}) == 1):
        return [Box("", boxes[0].text if boxes else "")]
    return boxes


def _text(held: int | str | None, value: Value) -> str:
    if isinstance(held, int):
        return format_number(-abs(held) if value.costs else held)
    return held or ""


def _write(data: Data, row: Row, texts: list[str]) -> None:
    value = row.value
    if value.choices:
        chosen = next((choice for choice in value.choices if choice.value == texts[0]), None)
        if chosen is None:
            raise ValueError("Choose one.")
        for name, setting in chosen.settings.items():
            _put(_places(data, name)[0], setting)
    elif value.every_round:
        _write_rounds(_places(data, value.name)[0].holder, value, texts)
    elif value.blank == "none":
        _write_kind(data, value, _number(texts[0], value))
    else:
        for index, place in enumerate(_places(data, value.name)):
            box = min(index, len(texts) - 1)
            if not texts[box] or texts[box] != row.boxes[box].text:
                number = _number(texts[box], value)
                _put(place, number or None if value.blank else number)


def _write_rounds(rounds: list[Any], value: Value, texts: list[str]) -> None:
    """Fills in a list by round. A blank is as the round before, and words stay as they were."""
    filled: list[Any] = []
    last = max((n for n, text in enumerate(texts) if text), default=0)
    for text in texts[: last + 1]:
        if text in rounds:
            filled.append(text)
        else:
            filled.append(filled[-1] if filled and not text else _number(text, value))
    rounds[:] = filled


def _write_kind(data: Data, value: Value, number: int) -> None:
    kinds, key = data[value.each], value.name.split(".")[1]
    kinds += deepcopy(value.offers)
    kind = next(kind for kind in kinds if kind["key"] == key)
    kind["points"] = -number if value.costs else number
    if not number:
        kinds.remove(kind)


def _put(place: _Place, setting: object) -> None:
    if setting is None:
        place.holder.pop(place.step, None)
    else:
        place.holder[place.step] = setting


def _number(text: str, value: Value) -> int:
    if not text and not value.blank:
        raise ValueError("Fill this in.")
    number = read_piles(text or "0")
    number = abs(number) if value.costs else number
    if not value.least <= number <= value.most:
        raise ValueError(f"Type a number from {value.least} to {format_number(value.most)}.")
    return number


def _follow_kinds(data: Data, before: Data) -> None:
    """Brings the rules of play into line with the books and bonuses that came or went."""
    for made_of, setting in _ALLOWED_BY.items():
        had, has = (any(b["made_of"] == made_of for b in d["books"]) for d in (before, data))
        if had != has:
            data["melds"][setting] = has
    keys = {book["key"] for book in data["books"]}
    for quota in data["going_out"]["quota"]:
        quota["books"] = {key: count for key, count in quota["books"].items() if key in keys}
    had, has = (any(b["key"] == "red_three" for b in d["bonuses"]) for d in (before, data))
    if has and not had:
        data["melds"]["red_threes"] = False
