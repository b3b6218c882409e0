"""Histories small enough to work out with a pencil."""

import datetime

import rules
from scorekeeper.games.actions import delete_game
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.stats.scope import Scope
from scorekeeper.store.whole_games import WholeGame, store_games
from tests.tables import play, start

LONG_NAMES = [f"{first} Wolfeschlegelsteinhausenbergerdorff-Montgomery" for first in "ABCDEFGHIJKL"]


def lasting(rounds, preset="partners"):
    """The same rules with fewer rounds, so that a short game is a whole one."""
    return rules.preset(preset).changed({"end.rounds": rounds})


def log(family, sides, *rounds, on="2025-01-01", by="partners", status="ended", **record):
    """`sides` is as in "Ann Bo/Cy Di"; each round has a total or an entry for each side."""
    if isinstance(sides, str):
        sides = [rules.Side(tuple(side.split())) for side in sides.split("/")]
    engine_game = rules.Game(
        rules.preset(by) if isinstance(by, str) else by,
        sides,
        [[_tally(entry) for entry in entries] for entries in rounds],
        status,
        on and datetime.date.fromisoformat(on),
    )
    return store_games(family=family, whole_games=[WholeGame(engine_game, **record)])[0]


def _tally(entry):
    if entry is None:
        return None
    return rules.Tally.load({"total": entry} if isinstance(entry, int) else entry)


def stats_of(family, **scope):
    family.refresh_from_db()
    return family_stats(family, Scope(**scope))


def career_of(stats, name):
    return next(career for career in stats.careers.values() if career.player.name == name)


def records_of(stats):
    return {
        (group.rules, record.kind.label): (record.mark.value, record.mark.holder)
        for group in stats.all_records
        for record in group.records
    }


def five_games(family):
    """Also three games that must count for nothing. Gus is a guest."""
    classic = lasting(2)
    games = [
        # 2,100 and −200 make 1,900; 500 and 2,700 make 3,200.
        log(
            family,
            "Ann Bo/Cy Di",
            (
                {"books": {"clean": 2, "dirty": 2}, "melded": 400, "went_out": True},
                {
                    "books": {"clean": 1},
                    "melded": 200,
                    "leftover": 100,
                    "bonuses": {"red_three_caught": 1},
                },
            ),
            (
                {"books": {"dirty": 1}, "melded": 100, "leftover": 600},
                {"books": {"clean": 3, "dirty": 2}, "melded": 500, "went_out": True},
            ),
            on="2024-03-01",
            by=classic,
            place="The lake",
        ),
        # 3,000 to 2,950.
        log(
            family,
            "Ann Cy/Bo Di",
            (1000, 1500),
            (2000, {"total": 1450, "went_out": True}),
            on="2024-12-31",
            by=classic,
        ),
        log(family, "Ann Bo/Cy Di", (5000, 5000), on="2025-01-01", by=classic, totals_only=True),
        log(family, "Ann/Bo/Cy", (9000, 100, 4000), on="2025-02-01", by=lasting(1, "smith")),
        log(
            family,
            "Ann Gus/Cy Di",
            (20000, 100),
            on="2025-02-01",
            totals_only=True,
            rules_known=False,
        ),
    ]
    log(family, "Bo/Di", (77000, -7000), on="2025-04-01", by=classic, status="abandoned")
    delete_game(game=log(family, "Bo/Di", (88000, -8000), on="2025-05-01"))
    play(start(family), (-9000, 99000))
    family.players.filter(name="Gus").update(is_guest=True)
    family.expire_stats()
    return games


def a_crowded_year(family):
    """Twelve players with the longest of names, and big figures."""
    for turn in range(6):
        names = LONG_NAMES[turn // 2 :] + LONG_NAMES[: turn // 2]
        sides = [rules.Side(tuple(names[first::4])) for first in range(4)]
        itemised = {"books": {"clean": 12}, "melded": 2000, "went_out": True}
        rounds = (-101_500, 5, 10, itemised), (312_345 + turn, 5, 10, -1500)
        log(family, sides, *rounds, on=f"2025-0{turn + 1}-09", by=lasting(2), place="W" * 100)
