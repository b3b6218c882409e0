"""Games as people write them in a notebook, a line each."""

import datetime
import random

import pytest

from tests.scorekeeper.transfer.files import games_in, read, refusal

SIDES = [["Ida", "Jon"], ["Kit", "Lou"]]
GAME = {"date": "2025-01-04", "sides": SIDES, "totals": [9450, 8120]}
NAMES = ("Ida", "Jon", "Aunt May", "Zoë", "O'Neil", "Mary-Jo", "李", "Nan", "Max", "June", "Sunny")


@pytest.mark.parametrize(
    "text",
    [
        "Jan 4 2025 Ida & Jon 9450 Kit & Lou 8120",
        "Sat, January 4th, 2025: Ida and Jon 9,450, Kit and Lou 8,120.",
        "4 Jan 2025 - Ida/Jon - 9450 - Kit/Lou - 8120",
        "2025-01-04\tIda+Jon: 9450; Kit+Lou: 8120",
        "2025-01-04,Ida & Jon,9450,Kit & Lou,8120",
        "1. Jan 4 '25 Ida & Jon (9450) vs. Kit & Lou (8120)",
        "Jan 4 2025 Ida & Jon beat Kit & Lou 9450 to 8120",
        "Jan 4 2025 Ida & Jon vs Kit & Lou, 9450-8120",
        "Jan 4 2025 9450 Ida & Jon, 8120 Kit & Lou",
        "Ida & Jon 9450 pts Kit & Lou 8120 pts (Jan 4, 2025)",
        "Hand and Foot 2025\n\nJan 4 Ida & Jon won 9450 Kit & Lou 8120",
        "At the lake\r\nJan 4, 2025\r\nIda & Jon   9450\r\nKit & Lou   8120\r\n",
        "Jan 4 2025\nRound 1 Ida & Jon 5000 Kit & Lou 8000\nRound 2 Ida & Jon 4450 Kit & Lou 120",
    ],
)
def test_a_game_as_it_is_written(text):
    assert games_in(text) == [GAME]


def test_losers_who_are_named_first_keep_the_lower_score():
    assert games_in("Ida lost to Kit 9450-8120")[0]["totals"] == [8120, 9450]


def test_a_loss_a_note_and_the_nights_second_game():
    plan = read("Jan 4 2025 Ida 9450 Kit -120 then pie\nIda 3000 Kit 4000 Lou 5000\nWhat a night")
    assert [game.totals for game in plan.games] == [[9450, -120], [3000, 4000, 5000]]
    assert {game.engine_game.date for game in plan.games} == {datetime.date(2025, 1, 4)}
    assert plan.games[0].found.note == "then pie"
    assert plan.reading.left_out == ["Row 3: “What a night” is not used."]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Jan 5 2025 Ida 9450 300 Kit 8120", "Row 2: “Jan 5 2025 Ida 9450 300 Kit 8120” needs one"),
        ("Jan 5 2025 Ida 9450 Kit 8120 table 3", "a number that is no score"),
        ("Jan 5 2025 Ida 9450 Kit", "Row 2: Only Ida has a score"),
        ("Feb 30 2025 Ida 9450 Kit 8120", "“Feb 30 2025” is not a day"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(line, words):
    assert words in refusal(f"Jan 4 2025 Ida 9450 Kit 8120\n{line}")


def test_a_date_that_reads_both_ways_is_asked_about():
    assert list(read("1/4/25 Ida 9450 Kit 8120").reading.questions) == ["dates"]


def notebook(chance):
    """Returns some games, and their lines in one family's habits."""
    pick = chance.choice
    spelling = pick(("%b %d %Y", "%B %d, %Y", "%Y-%m-%d", "%d %b %Y", "%a %d-%b-%y"))
    joint, after_date = pick((" & ", " and ", "/", "+")), pick((" ", ": ", " - ", "\n", "\t"))
    before, between = pick((" ", ": ", " - ", "  ", " = ")), pick((" ", ", ", " vs ", "; ", "\n"))
    figure, partners = pick(("{}", "{:,}")), pick((1, 2))
    games, lines = [], []
    for day in sorted(chance.sample(range(3000), pick((1, 2, 5)))):
        date = datetime.date(2015, 1, 1) + datetime.timedelta(day)
        people = chance.sample(NAMES, pick((2, 3)) * partners)
        sides = [people[at : at + partners] for at in range(0, len(people), partners)]
        totals = [chance.randrange(-900, 14000, 5) for _ in sides]
        games.append({"date": date.isoformat(), "sides": sides, "totals": totals})
        written = (
            joint.join(s) + before + figure.format(t) for s, t in zip(sides, totals, strict=True)
        )
        lines.append(date.strftime(spelling) + after_date + between.join(written))
    return games, pick(("\n", "\n\n", "\r\n")).join(lines)


@pytest.mark.slow
def test_random_notebooks_come_back_as_played():
    understood = 0
    for seed in range(400):
        games, text = notebook(random.Random(seed))
        if read(text).reading.ready:
            understood += 1
            assert games_in(text) == games, text
    assert understood >= 380


@pytest.mark.slow
def test_damaged_notebooks_never_crash_and_invent_no_score():
    for seed in range(600):
        chance = random.Random(seed)
        letters = list(notebook(chance)[1])
        for _ in range(chance.randrange(1, 6)):
            at = chance.randrange(len(letters))
            letters[at] = chance.choice(
                ["", *'-−,.:/&()?"\n\t 07²٣', " lost to ", " vs ", "Total "]
            )
        plan = read(text := "".join(letters))
        assert plan.games or not plan.reading.ready, text
        digits = text.replace(",", "").replace(".", "")
        for game in plan.games if plan.reading.ready and text.isascii() else ():
            assert all(str(abs(p)) in digits for row in game.points for p in row if p), text
