"""A player's form over time."""

import datetime

from scorekeeper.stats.player_stats import PlayerStats
from scorekeeper.stats.results import Person, Result, SideResult
from scorekeeper.stats.rule_groups import RuleGroup
from scorekeeper.stats.summary import FamilyStats
from tests.scorekeeper.stats.histories import log

ANN, BO = Person(1, "Ann", False), Person(2, "Bo", False)


def anns(wins, first_day=datetime.date(2010, 1, 1)):
    """Ann's stats, after a game a day."""
    stats = FamilyStats()
    for number, won in enumerate(wins):
        sides = [SideResult((ANN,), won, won, True, []), SideResult((BO,), 0, not won, True, [])]
        day = first_day and first_day + datetime.timedelta(days=number)
        stats.add([Result(number, day, "", RuleGroup.of(None), sides)])
    return PlayerStats(stats, stats.careers[ANN.id])


def test_one_game_is_one_point():
    chart = anns([True], first_day=None).form_chart
    assert chart.description == "Share of recent games won: Game 1, 100%"
    [point] = chart.lines[0].points
    assert point == f"{chart.across[0].at},{chart.up[-1].at}"


def test_form_is_the_last_ten_games():
    ann = anns([True] * 10 + [False] * 8 + [True] * 4)
    assert ann.form_chart.description.endswith(
        "Jan 10, 100%; Jan 13, 70%; Jan 16, 40%; Jan 19, 20%; Jan 22, 40%"
    )
    assert (ann.form_now.sum, ann.form_now.of) == (4, 10)


def test_a_long_career_is_drawn_in_longer_stretches():
    ann = anns([number % (2 if number < 4000 else 10) == 0 for number in range(5000)])
    assert (ann.form_now.sum, ann.form_now.of) == (25, 250)
    assert "won: Sep 2010, 50%;" in ann.form_chart.description
    assert ann.form_chart.description.endswith("50%; Sep 2023, 10%")
    assert len(ann.form_chart.lines[0].points) <= 120


def test_form_is_drawn_once_there_is_a_win_and_a_line(family, member):
    def drawn():
        pages = {p.name: f"/families/{family.pk}/players/{p.pk}/" for p in family.players.all()}
        return [name for name in pages if "recent games won" in member.get(pages[name]).text]

    log(family, "Ann/Bo", (900, 100))
    assert drawn() == []
    log(family, "Ann/Bo", (900, 100))
    assert drawn() == ["Ann"]
