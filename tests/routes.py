"""Every route of the site, with an address that leads to something real."""

from dataclasses import dataclass
from types import SimpleNamespace

from django.urls import get_resolver, reverse
from django.utils import timezone

import rules
from scorekeeper.access.overrides import pack_overrides
from scorekeeper.clubs.standings.actions import share_standings
from scorekeeper.house_rules.actions import add_rules, publish_rules
from scorekeeper.models import Import
from tests.nights import set_up, start_next, type_totals
from tests.online import dealt_table
from tests.tables import enter, play, start

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorffsenior"
ITEMISED = {"books": {"clean": 2, "dirty": 3}, "melded": {"8-K": 48}, "leftover": 35}
A_SHEET = b"Date,Round,Ann & Bo,Cy & Di\n2024-11-28,1,3365,3100\n,2,1445,-145\n"


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    parameters: tuple[str, ...]

    @property
    def feature(self):
        return self.name.partition(":")[0]

    def url(self, ids):
        ids = ids | ids.get(self.name, {})
        return reverse(self.name, kwargs={name: ids[name] for name in self.parameters})


def _walk(patterns, prefix="", namespace="", parameters=()):
    for each in patterns:
        pattern, named = prefix + str(each.pattern), (*parameters, *each.pattern.converters)
        if hasattr(each, "url_patterns"):
            yield from _walk(each.url_patterns, pattern, each.namespace or namespace, named)
        else:
            yield Route(f"{namespace}:{each.name}".lstrip(":"), f"/{pattern}", named)


ROUTES = list(_walk(get_resolver().url_patterns))


def furnish(family):
    """Games, a club night, an online table, published rules and an import, with awkward names."""
    sides = (("Ann", LONG_NAME), ("<b>", "李"))
    night = set_up(family, [*sides, ("Cy", "Di"), ("Ed", "Flo"), "Gus"], format="pairs", minutes=45)
    start_next(night)
    type_totals(night, 1, [112_345, -1500])
    share_standings(season=night.season)
    night.season.refresh_from_db()
    play(start(family, sides), *[[ITEMISED, -1500]] * 4)
    game = play(start(family, sides, "club"), [ITEMISED, 112_345])
    enter(game, 1, 0, ITEMISED | {"went_out": True, "adjustment": -50, "note": LONG_NAME})
    house = add_rules(family=family, profile=rules.preset("club").changed({"name": LONG_NAME}))
    publish_rules(house=house)
    house.refresh_from_db()
    imported = Import.objects.create(family=family, file_name=LONG_NAME, finished_at=timezone.now())
    table = dealt_table(family, ["Ann", LONG_NAME, "<b>", "李"])
    ids = {
        "table_id": table.pk,
        "seat_id": table.seats.last().pk,
        "transfer:undo": {"import_id": imported.pk},
        "family_id": family.pk,
        "game_id": game.pk,
        "side_id": game.sides.first().pk,
        "round_number": 1,
        "night_id": night.pk,
        "game_number": 1,
        "share_token": night.season.share_token,
        "player_id": family.players.last().pk,
        "rules_id": house.pk,
        "token": house.published_as,
        "key": "partners",
        "topic": "going-out",
        "changes": pack_overrides(rules.preset("partners"), house.profile),
        "year": family.today().year,
        "import_id": Import.objects.create(family=family, file_name="a.csv", content=A_SHEET).pk,
    }
    return SimpleNamespace(family=family, game=game, night=night, table=table, ids=ids)
