"""Random games, written down in random ways, come back as played or not at all."""

import csv
import datetime
import io
import random
from itertools import accumulate

import pytest

from tests.scorekeeper.transfer.files import read

NAMES = (
    "Ann",
    "Bo",
    "Cy",
    "Di",
    "Grandma",
    "Uncle Joe",
    "Nan",
    "Max",
    "May",
    "Zoë",
    "J.R.",
    "Sandy",
)
DATES = ("%Y-%m-%d", "%m/%d/%Y", "%d/%m/%y", "%d %b %Y", "%B %d, %Y", "%d.%m.%Y")


class Notebook:
    """Some games, and one family's habits in writing them down."""

    def __init__(self, chance):
        self.chance, pick = chance, chance.choice
        self.partners, self.joint = pick((1, 2)), pick((" & ", " and ", "+", "/"))
        self.dated, self.spelling = chance.random() < 0.8, pick(DATES)
        self.totals, self.total_word = (
            chance.random() < 0.6,
            pick(("Total", "FINAL", "Sum", "Totals:")),
        )
        self.round_word, self.label = (
            pick(("Round", "Hand", "Rnd", "")),
            pick(("{}", "Round {}", "R{}")),
        )
        self.name_word, self.gaps = pick(("Team", "Player", "Name", "Side")), pick((0, 1))
        self.commas, self.restate = pick((0, 1)), pick((0, 1))
        self.extra = pick(
            (None, ("Notes", "pie"), ("Table", "2"), ("Weather", "rain"), ("Xq", "a1"))
        )
        size, rounds, same = pick((2, 3)) * self.partners, pick((3, 4, 4, 5)), pick((0, 1))
        people = chance.sample(NAMES, size + 1)
        day, self.games = datetime.date(2019, 3, 14), []
        for _ in range(pick((1, 2, 3, 6))):
            seated = people[:size] if same else chance.sample(people, size)
            sides = [seated[at : at + self.partners] for at in range(0, size, self.partners)]
            scores = [[chance.randrange(-800, 3500, 5) for _ in range(rounds)] for _ in sides]
            self.games.append((day if self.dated else None, sides, scores))
            day += datetime.timedelta(pick((0, 1, 9, 40)))

    def figure(self, number):
        return f"{number:,}" if self.commas else number

    def date(self, day, first=True):
        return [day.strftime(self.spelling) if first or self.restate else ""] if self.dated else []

    def row(self, cells, heading=False):
        return [*cells, *([self.extra[0 if heading else 1]] if self.extra else [])]

    def heading(self, cells):
        return self.row([*["Date"] * self.dated, *cells], heading=True)

    def stacked(self, running=False):
        for day, sides, scores in self.games:
            yield self.heading([self.round_word, *map(self.joint.join, sides)])
            shown = [list(accumulate(own)) if running else own for own in scores]
            for at, figures in enumerate(zip(*shown, strict=True)):
                cells = [*self.date(day, not at), self.label.format(at + 1)]
                yield self.row([*cells, *map(self.figure, figures)])
            if self.totals:
                yield [*[""] * self.dated, self.total_word, *(self.figure(sum(s)) for s in scores)]
            yield from [[]] * self.gaps

    def running(self):
        yield from [] if self.totals else [["Running totals"], []]
        yield from self.stacked(running=True)

    def by_side(self):
        rounds = [self.label.format(at + 1) for at in range(len(self.games[0][2][0]))]
        yield self.heading([self.name_word, *rounds, *[self.total_word] * self.totals])
        for day, sides, scores in self.games:
            for at, (side, own) in enumerate(zip(sides, scores, strict=True)):
                figures = map(self.figure, [*own, *[sum(own)] * self.totals])
                yield self.row([*self.date(day, not at), self.joint.join(side), *figures])
            yield from [[]] * self.gaps

    def by_entry(self):
        yield self.heading([self.round_word or "Round", self.name_word, "Points"])
        for day, sides, scores in self.games:
            for number, figures in enumerate(zip(*scores, strict=True), start=1):
                for at, (side, points) in enumerate(zip(sides, figures, strict=True)):
                    cells = [*self.date(day, number + at == 1), self.label.format(number)]
                    yield self.row([*cells, self.joint.join(side), self.figure(points)])
            yield from [[]] * self.gaps

    def by_game(self):
        everyone = list(dict.fromkeys(tuple(sorted(s)) for game in self.games for s in game[1]))
        yield self.heading(map(self.joint.join, everyone))
        for day, sides, scores in self.games:
            totals = {
                tuple(sorted(s)): self.figure(sum(o)) for s, o in zip(sides, scores, strict=True)
            }
            yield self.row([*self.date(day), *(totals.get(side, "") for side in everyone)])


def outline(day, sides, totals):
    return day, sorted((sorted(side), total) for side, total in zip(sides, totals, strict=True))


@pytest.mark.parametrize(
    ("layout", "least_read"),
    [("stacked", 0.9), ("running", 0.9), ("by_side", 0.9), ("by_entry", 0.85), ("by_game", 0.7)],
)
@pytest.mark.slow
def test_games_come_back_as_played_or_not_at_all(layout, least_read):
    tries, understood = 150, 0
    for seed in range(tries):
        notebook = Notebook(chance := random.Random(f"{layout} {seed}"))
        text = io.StringIO()
        csv.writer(text, delimiter=chance.choice(",;\t")).writerows(getattr(notebook, layout)())
        plan = read(text.getvalue())
        if plan.reading.ready:
            understood += 1
            assert [
                outline(
                    game.engine_game.date,
                    [side.players for side in game.engine_game.sides],
                    game.totals,
                )
                for game in plan.games
            ] == [outline(day, sides, map(sum, own)) for day, sides, own in notebook.games], (
                text.getvalue()
            )
    assert understood >= least_read * tries


@pytest.mark.slow
def test_unmarked_running_totals_are_doubted_and_plain_scores_seldom_asked_about():
    def sheet(sides):
        rounds = enumerate(zip(*sides, strict=True), start=1)
        return "Round,Ann,Bo\n" + "".join(f"{n},{ann},{bo}\n" for n, (ann, bo) in rounds)

    chance, tries = random.Random(7), 500
    games = [
        [[chance.randrange(-800, 3500, 5) for _ in range(4)] for _ in range(2)]
        for _ in range(tries)
    ]
    running = [read(sheet(map(accumulate, game))).reading for game in games]
    plain = [read(sheet(game)).reading for game in games]

    assert not any(each.ready for each in running)
    assert not read(sheet([[2900, 300, 1500, 2400], [1500, 1900, 2600, 3000]])).reading.ready
    assert sum(not each.ready for each in plain) <= 0.2 * tries


def test_running_totals_are_doubted_however_far_the_losers_fall():
    chance = random.Random(8)
    for _ in range(200):
        played = [
            [chance.randrange(1000, 3500, 5), chance.randrange(-2500, 2000, 5)] for _ in "1234"
        ]
        for scores in played:
            chance.shuffle(scores)
        totals = zip(*map(accumulate, zip(*played, strict=True)), strict=True)
        rows = "".join(f"{n},{ann},{bo}\n" for n, (ann, bo) in enumerate(totals, start=1))
        assert "scores" in read(f"Round,Ann,Bo\n{rows}").reading.questions, rows
