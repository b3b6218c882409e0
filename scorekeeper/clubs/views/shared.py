"""What the organiser's views have in common."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404

from scorekeeper.access.decorators import Request, View
from scorekeeper.clubs.drawing import ResultsAwaited, draw_ahead
from scorekeeper.models import Night, Sitting
from scorekeeper.store.changes import Refused

_MOST_DIGITS = 18


def draw_again(request: Request, night: Night) -> None:
    """Draws the games that a change has dropped, and says so, or else says why it can't."""
    before = list(night.sittings.values_list("pk", flat=True))
    try:
        draw_ahead(night=night)
    except ResultsAwaited:
        return
    except Refused as refusal:
        messages.error(request, f"The tables aren't drawn. {refusal}")
    if drawn := list(night.sittings.exclude(pk__in=before).values_list("number", flat=True)):
        first, last = drawn[0], drawn[-1]
        joint = "and" if last == first + 1 else "to"
        games = f"Game {last} is" if first == last else f"Games {first} {joint} {last} are"
        messages.success(request, f"{games} drawn.")


def mentions_undone_swaps(view: View) -> View:
    """Adds a warning for each game whose swapped seats the view undid by drawing it again."""

    @wraps(view)
    def mention(request: Request, night: Night, **kwargs: Any) -> HttpResponseBase:
        swapped = night.swapped_ahead if request.method == "POST" else []
        response = view(request, night, **kwargs)
        for sitting in swapped:
            if not night.sittings.filter(number=sitting.number, swapped=True).exists():
                undone = (
                    f"The seats that you swapped in game {sitting.number} went with its old draw."
                )
                messages.warning(request, undone)
        return response

    return mention


def sitting_or_404(night: Night, number: int) -> Sitting:
    return get_object_or_404(night.sittings, number=number)


def number_in(text: str | None) -> int:
    """Reads an id or a number that one of our own pages sent. Anything else is 0."""
    return int(text) if text and text.isdecimal() and len(text) <= _MOST_DIGITS else 0
