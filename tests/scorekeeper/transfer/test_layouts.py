from pathlib import Path

import pytest

from scorekeeper.transfer.reading import ANSWERS
from tests.scorekeeper.transfer.files import read

GAMES = {
    "NOVEMBER": ("2024-11-28", "Ann & Bo 1200 -145 2050 | Cy & Di 900 1445 635"),
    "DECEMBER": ("2024-12-25", "Ann & Di 735 2650 1100 | Bo & Cy 1680 455 2005"),
}
CASES = (Path(__file__).parent / "layouts.txt").read_text(encoding="utf-8").split("\n## ")[1:]


def described(game):
    sides = (
        " ".join([side.name, *("_" if row[at] is None else str(row[at]) for row in game.points)])
        for at, side in enumerate(game.engine_game.sides)
    )
    return " | ".join([str(game.engine_game.date or "-"), *sides])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.partition("\n")[0])
def test_layout(case):
    cells, *lines = case.partition("\n")[2].strip("\n").split("\n> ")
    said = {"asks": [], "refuses": [], "remarks": [], "given": [], "knows": []}
    games = []
    for line in lines:
        word, _, rest = line.partition(" ")
        if word in GAMES:
            games.append(f"{'-' if rest else GAMES[word][0]} | {GAMES[word][1]}")
        else:
            said[word].append(rest) if word in said else games.append(line)
    given = dict(each.split("=") for each in said["given"])
    answers = {name: given.pop(name) for name in ANSWERS if name in given}
    known = frozenset(" ".join(said["knows"]).lower().split())

    plan = read(cells, answers=answers, columns=given, known_names=known)

    reading = plan.reading
    if said["refuses"]:
        assert said["refuses"][0] in " ".join(reading.problems)
        return
    assert (reading.problems, list(reading.questions)) == ([], said["asks"]), reading.questions
    told = " ".join(reading.remarks + reading.left_out)
    assert all(remark in told for remark in said["remarks"]), told
    if not said["asks"]:
        assert [described(game) for game in plan.games] == games
