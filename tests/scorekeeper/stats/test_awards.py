"""Every award is checked against the games themselves, with none of the code that gives it."""

import datetime
import re
from collections import Counter
from random import Random
from typing import NamedTuple

import pytest

from scorekeeper.stats.results import Person, Result, SideResult
from scorekeeper.stats.review import YearsGames
from scorekeeper.stats.rule_groups import RuleGroup
from scorekeeper.store.cache import RoundSummary

RULES = RuleGroup("Ours", "scoring", "game")


class Played(NamedTuple):
    day: datetime.date
    place: str
    sides: list[list[str]]
    # For each round, each side's points, whether it went out, its books and its clean books.
    rounds: list[list[tuple]]
    kept: str

    def total(self, side, rounds=None):
        return sum(scores[side][0] for scores in self.rounds[:rounds])

    def lead(self, side, rounds=None):
        others = (other for other in range(len(self.sides)) if other != side)
        return self.total(side, rounds) - max(self.total(other, rounds) for other in others)

    def took(self, side, index):
        points = [score[0] for score in self.rounds[index]]
        return points[side] == max(points) and points.count(max(points)) == 1


def a_year(luck, players, games, kept):
    names = [f"P{number}" for number in range(players)]
    for day in sorted(luck.choices(range(luck.choice((3, 365))), k=games)):
        size = luck.choice((1, 2)) if players > 3 else 1
        seated = luck.sample(names, size * min(luck.choice((2, 3)), players // size))
        sides = [seated[first : first + size] for first in range(0, len(seated), size)]
        step, rounds = luck.choice((5, 500)), []
        for _ in range(3):
            out = luck.randrange(len(sides))
            books = [luck.randrange(6) for _ in sides]
            points = [luck.randrange(-500, 3000, step) for _ in sides]
            rounds.append(
                [(points[s], s == out, books[s], books[s] // 2) for s in range(len(sides))]
            )
        date = datetime.date(2025, 1, 1) + datetime.timedelta(day)
        place = luck.choice(("", "Home", "home", "The lake", "Bo's", "Church"))
        yield Played(date, place, sides, rounds, luck.choice(kept))


def awards_in(games):
    def side_result(game, side):
        scores = [each[side] for each in game.rounds]
        rounds = {
            "itemised": [RoundSummary(*score, 0) for score in scores],
            "rounds": [RoundSummary(score[0], False, None, None, None) for score in scores],
            "totals": [],
        }[game.kept]
        people = tuple(Person(int(name[1:]), name, name == "P0") for name in game.sides[side])
        return SideResult(people, game.total(side), game.lead(side) >= 0, True, rounds)

    results = [
        Result(n, g.day, g.place, RULES, [side_result(g, side) for side in range(len(g.sides))])
        for n, g in enumerate(games)
    ]
    return YearsGames(results).awards


def seats_of(name, games):
    return [(game, s) for game in games for s, side in enumerate(game.sides) if name in side]


def counts_of(name, games):
    """What really happened, including what the sheets didn't keep."""
    own = seats_of(name, games)
    form = "".join("W" if game.lead(side) >= 0 else " " for game, side in own)
    scores = [each[side] for game, side in own for each in game.rounds]
    return {
        "Won # games": form.count("W"),
        "Played in every one of the # games": len(games) * (len(own) == len(games)),
        "Won # games in a row": max(map(len, form.split(" "))),
        "Played # games": len(own),
        "Went out in # rounds": sum(score[1] for score in scores),
        "Made # books": sum(score[2] for score in scores),
        "Made # clean books": sum(score[3] for score in scores),
        "Outscored the table in # rounds": sum(g.took(s, n) for g, s in own for n in range(3)),
        "Led after the first round in # games": sum(g.lead(s, 1) > 0 for g, s in own),
        "Played with # different partners": len({p for g, s in own for p in g.sides[s]}) - 1,
        "Played in # places": len({g.place.lower() for g, _ in own} - {""}),
        "Came to the table in # different months": len({g.day.month for g, _ in own}),
        "Shared a table with # other players": len({p for g, _ in own for s in g.sides for p in s})
        - 1,
    }


def moments_of(name, games):
    own, said = seats_of(name, games), set()
    for game, side in own:
        on, lead = f"on {game.day:%B}\xa0{game.day.day}", game.lead(side)
        said |= {
            f"Pulled up a chair {on}.",
            f"Scored {game.total(side):,} points in a game {on}.",
            f"Played {sum(g.day == game.day for g, _ in own)} games in one day, {on}.",
            f"Won by just {lead} points {on}.",
            f"Came within {-lead} points of a win {on}.",
        }
        for index in range(3):
            if game.took(side, index):
                said.add(f"Took a round with {game.rounds[index][side][0]:,} points {on}.")
        if lead > 0:
            behind = -min(game.lead(side, rounds) for rounds in (1, 2))
            said |= {f"Won a game {on}.", f"Came from {behind:,} points behind to win {on}."}
    wins = sum(game.lead(side) >= 0 for game, side in own)
    said.add(f"Won all {wins} games." if wins == len(own) else f"Won {wins} of {len(own)} games.")
    partners = Counter(p for game, side in own for p in game.sides[side] if p != name)
    return said | {f"Played {n} games as {partner}’s partner." for partner, n in partners.items()}


def check(award, games):
    name = award.player.name
    if award.reason in moments_of(name, games):
        return
    pattern = r"(\D+?)(at least )?(\d+)(\D+?)(, more than anyone else)?\."
    before, at_least, figure, after, leads = re.fullmatch(pattern, award.reason).groups()
    what = f"{before}#{after}"
    truth = counts_of(name, games)[what]
    assert truth >= int(figure) > 1 if at_least else truth == int(figure) > 1, award
    if leads:
        others = {p for game in games for side in game.sides for p in side} - {name}
        assert all(counts_of(other, games)[what] < truth for other in others), award


def test_everyone_gets_one_award_and_it_is_true():
    luck, titles = Random(1), set()
    for _ in range(150):
        kept = luck.choice((["itemised"], ["totals"], ["itemised", "rounds", "totals"]))
        games = list(a_year(luck, luck.choice((2, 4, 7, 30)), luck.choice((1, 3, 7, 25)), kept))
        awards = awards_in(games)
        everyone = {name for game in games for side in game.sides for name in side}
        assert sorted(award.player.name for award in awards) == sorted(everyone)
        for award in awards:
            check(award, games)
            assert not re.search(r"\b(0|most|best|lost)\b|−", f"{award.title} {award.reason}", re.I)
            titles.add(award.title)
    assert len(titles) == 23


@pytest.mark.parametrize(("players", "different"), [(8, 8), (30, 18)])
def test_awards_vary(players, different):
    awards = awards_in(list(a_year(Random(2), players, 60, ["itemised"])))
    times = Counter(award.title for award in awards)
    assert len(times) >= different
    assert max(times.values()) <= 3


def test_losing_every_game_is_not_mentioned_and_partners_who_are_level_do_not_lead():
    rounds = [[(3000, True, 4, 2), (-200, False, 0, 0)]] * 3
    days = [datetime.date(2025, 3, day) for day in range(1, 8)]
    games = [Played(day, "", [["P1", "P2"], ["P3", "P4"]], rounds, "totals") for day in days]
    assert {award.player.name: award.reason for award in awards_in(games)} == {
        "P1": "Won 7 games.",
        "P2": "Won 7 games in a row.",
        "P3": "Played in every one of the 7 games.",
        "P4": "Played 7 games.",
    }
