"""Letter or A4."""

import re
from typing import Literal

from django.http import HttpRequest

Paper = Literal["letter", "a4"]
PAPERS: dict[Paper, str] = {"letter": "Letter", "a4": "A4"}
# 419 is Latin America as a whole.
_LETTER_REGIONS = re.compile("us|ca|mx|ph|pr|bz|cl|co|cr|do|gt|ni|pa|sv|ve|419")


def usual_paper(request: HttpRequest) -> Paper:
    """Guesses the paper from the country of the browser's first language.

    Plain English, or no language, means Letter.
    """
    languages = request.headers.get("Accept-Language", "").lower()
    first = match[0] if (match := re.match("[a-z]{2,3}", languages)) else "en"
    if region := re.search(rf"\b{first}(?:-[a-z]{{4}})?-([a-z]{{2}}|\d{{3}})\b", languages):
        return "letter" if _LETTER_REGIONS.fullmatch(region[1]) else "a4"
    return "letter" if first == "en" else "a4"


def chosen_paper(request: HttpRequest) -> Paper | None:
    """Returns the paper asked for, or the usual one; None if it names one that there isn't."""
    asked = request.POST.get("paper") or request.GET.get("paper") or usual_paper(request)
    return next((paper for paper in PAPERS if paper == asked.strip().lower()), None)


def paper_for(request: HttpRequest) -> Paper:
    """Returns the paper asked for if there is such a paper, and otherwise the usual one."""
    return chosen_paper(request) or usual_paper(request)
