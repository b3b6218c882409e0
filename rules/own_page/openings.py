"""Finds the points to open among the figures that no book, card or bonus has taken."""

from rules.own_page.patterns import RANGES, SIGNS
from rules.own_page.sentences import Sentence

# The most that an opening rises from one round to the next.
_STEEPEST = 75

Figures = list[tuple[Sentence, list[int]]]
Openings = list[tuple[list[int], Sentence, Sentence]]


def openings_in(page: Figures) -> Openings:
    """Returns each list of openings by round, with its first and last sentence."""
    page = [
        (sentence, [each for each in figures if each in RANGES["opening"]])
        if not SIGNS["by_score"].search(sentence.marked)
        else (sentence, [])
        for sentence, figures in page
    ]
    return _climbing(page) or _one_for_every_round(page)


def _climbing(page: Figures) -> Openings:
    """Finds three or more rising figures close together, just after a word about opening."""
    runs: list[tuple[list[int], list[int]]] = []
    for index, (sentence, figures) in enumerate(page):
        nearby = " ".join(each.marked for each, _ in page[max(0, index - 2) : index + 1])
        for figure in figures:
            if runs and index - runs[-1][1][-1] <= 2 and 0 < figure - runs[-1][0][-1] <= _STEEPEST:
                runs[-1][0].append(figure)
                runs[-1][1].append(index)
            elif len(figures) > 3 or SIGNS["opening"].search(f"{sentence.heading} {nearby}"):
                runs.append(([figure], [index]))
    return [(run, page[at[0]][0], page[at[-1]][0]) for run, at in runs if len(run) >= 3]


def _one_for_every_round(page: Figures) -> Openings:
    if any(figures and SIGNS["not_one_opening"].search(each.marked) for each, figures in page):
        return []
    return [
        (figures, each, each)
        for each, figures in page
        if len(figures) == 1 and SIGNS["one_opening"].search(each.marked)
    ]
