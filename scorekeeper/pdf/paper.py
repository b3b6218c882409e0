"""Letter or A4."""

import re
from typing import Literal

from django.http import HttpRequest

Paper = Literal["letter", "a4"]
PAPERS: dict[Paper, str] = {"letter": "Letter", "a4": "A4"}
# 419 is Latin America as a whole.
_LETTER_REGIONS = re.compile("us|ca|mx|ph|pr|bz|cl|co|cr|do|gt|ni|pa|sv|ve|419")
_REGION = re.compile(r"-([a-z]{2}|\d{3})\b")
_LANGUAGE = re.compile(r"\s*([a-z]{1,8}(?:-[a-z\d]{1,8})*|\*)\s*(?:;\s*q=([01](?:\.\d{0,3})?)\s*)?")
_MAX_LANGUAGES = 50


def usual_paper(request: HttpRequest) -> Paper:
    """Guesses the paper from the country of the browser's first language.

    Plain English, or none, means Letter.
    """
    tags = _languages(request.headers.get("Accept-Language", ""))
    language = tags[0].partition("-")[0] if tags else "*"
    for tag in tags:
        if tag.startswith(f"{language}-") and (region := _REGION.search(tag)):
            return "letter" if _LETTER_REGIONS.fullmatch(region[1]) else "a4"
    return "letter" if language in ("en", "*") else "a4"


def chosen_paper(request: HttpRequest) -> Paper | None:
    """Returns the paper asked for, or the usual one; None if it names one that there isn't."""
    asked = request.POST.get("paper") or request.GET.get("paper") or usual_paper(request)
    return next((paper for paper in PAPERS if paper == asked.strip().lower()), None)


def paper_for(request: HttpRequest) -> Paper:
    """Returns the paper asked for if there is such a paper, and otherwise the usual one."""
    return chosen_paper(request) or usual_paper(request)


def _languages(header: str) -> list[str]:
    """Returns the tags of an Accept-Language header in lower case, the most wanted first."""
    found = filter(None, map(_LANGUAGE.fullmatch, header.lower().split(",")[:_MAX_LANGUAGES]))
    return [match[1] for match in sorted(found, key=lambda match: -float(match[2] or 1))]
