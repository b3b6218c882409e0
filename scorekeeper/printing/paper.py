"""Letter or A4."""

import re
from typing import Literal

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

Paper = Literal["letter", "a4"]
PAPERS: dict[Paper, str] = {"letter": "Letter", "a4": "A4"}
# 419 is Latin America as a whole.
_LETTER_REGIONS = re.compile("us|ca|mx|ph|pr|bz|cl|co|cr|do|gt|ni|pa|sv|ve|419")
_REGION = re.compile(r"-([a-z]{2}|\d{3})\b")


def usual_paper(request: HttpRequest) -> Paper:
    """By the country of the browser's first language. Plain English, or none, means Letter."""
    tags = [tag for tag, _ in parse_accept_lang_header(request.headers.get("Accept-Language", ""))]
    language = tags[0].partition("-")[0] if tags else "*"
    for tag in tags:
        if tag.startswith(f"{language}-") and (region := _REGION.search(tag)):
            return "letter" if _LETTER_REGIONS.fullmatch(region[1]) else "a4"
    return "letter" if language in ("en", "*") else "a4"


def chosen_paper(request: HttpRequest) -> Paper | None:
    """None if the request names a paper that there isn't."""
    asked = request.POST.get("paper") or request.GET.get("paper") or usual_paper(request)
    return next((paper for paper in PAPERS if paper == asked.strip().lower()), None)
