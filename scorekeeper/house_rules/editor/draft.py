"""Rules while they are being edited: flat values, which need not yet make sense."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Self

from django.http import QueryDict

from rules import Profile
from rules.rules_of_play import Stacks
from rules.validation import Path

# The settings that are sets of ticks, and not lists of rows.
TICKS = (
    "melds.no_wild_ranks",
    "pile.blocked_by",
    "pile.barred_discards",
    "going_out.barred_last_discards",
)
_USUAL_ROUNDS = 4
COSTS, ADDS = "costs", "adds"


def dotted(path: Path) -> str:
    return ".".join(map(str, path))


class Draft(dict[str, Any]):
    """Each field's value, by name. The fields of one row share a prefix, such as `books.2.`."""

    @classmethod
    def of_profile(cls, profile: Profile) -> Self:
        data = profile.every_value()
        opening = data["opening"]
        opening["by"] = "by_round" if opening["by_round"] else "by_total"
        # Something to start from, for a family that switches to the other kind of opening.
        lowest = profile.opening.need(1, 0)
        opening["by_round"] = opening["by_round"] or [lowest]
        opening["by_total"] = opening["by_total"] or [{"need": lowest}, {"need": ""}]
        deal = data["deal"]
        deal["later"] = {
            name: deal[name] for name in Stacks._fields if isinstance(deal[name], list)
        }
        deal |= profile.deal.stacks(1)._asdict()
        data["end"]["by"] = "rounds" if profile.end.rounds else "target"
        data["end"].setdefault("rounds", _USUAL_ROUNDS)
        data["bonuses"] = [with_sign_apart(bonus) for bonus in data["bonuses"]]
        del data["assumed"]
        return cls(_flatten(data))

    @classmethod
    def as_posted(cls, data: QueryDict) -> Self:
        return cls(data.dict() | {name: data.getlist(name) for name in TICKS})

    def text(self, *path: str | int) -> str:
        return str(self.get(dotted(path), "")).strip()

    def rows(self, *path: str | int, most: int) -> list[Path]:
        start = f"{dotted(path)}."
        numbers = {name[len(start) :].partition(".")[0] for name in self if name.startswith(start)}
        count = next((n for n in range(most) if str(n) not in numbers), most)
        return [(*path, n) for n in range(count)]

    def put(self, row: Path, values: Mapping[str, object]) -> None:
        self.update(_flatten(dict(values), row))

    def remove(self, row: Path) -> None:
        """Removes a row. The rows after it move up."""
        rows, removed = dotted(row[:-1]), int(row[-1])
        in_a_row = re.compile(rf"{re.escape(rows)}\.([0-9]{{1,3}})\.(.+)")
        found = [(match, self.pop(name)) for name in [*self] if (match := in_a_row.match(name))]
        for match, value in found:
            if (number := int(match[1])) != removed:
                self[f"{rows}.{number - (number > removed)}.{match[2]}"] = value


def with_sign_apart(bonus: dict[str, Any]) -> dict[str, Any]:
    """Splits a bonus's points into an amount and a sign.

    A phone's number pad has no minus, and a forgotten one would turn a penalty into a bonus.
    """
    return bonus | {"points": abs(bonus["points"]), "sign": COSTS if bonus["points"] < 0 else ADDS}


def _flatten(value: object, path: Path = ()) -> Iterator[tuple[str, object]]:
    if dotted(path) in TICKS or not isinstance(value, dict | list):
        yield dotted(path), int(value) if isinstance(value, float) and value % 1 == 0 else value
        return
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _flatten(inner, (*path, step))
