from typing import Any

from django.http import HttpResponse


def soon(*args: Any, **kwargs: Any) -> HttpResponse:
    return HttpResponse(status=501)
