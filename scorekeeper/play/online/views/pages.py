"""What a table's pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scorekeeper.access.decorators import Request, View
from scorekeeper.access.table_access import table_view
from scorekeeper.models import OnlineTable
from scorekeeper.play.online import turns
from scorekeeper.play.online.loading import LoadedTable, load_table
from scorekeeper.store.changes import Refused
from scorekeeper.web.refusals import refusal_as_message

_MAX_DIGITS = 9


def current(request: Request, table: OnlineTable) -> LoadedTable:
    """Loads the table for a page. Opening one counts as being there."""
    return for_phone(request, load_table(turns.keep_up(table=table, visit=request.visit), None))


def for_phone(request: Request, loaded: LoadedTable) -> LoadedTable:
    return loaded.seen_by(request.visit, is_member=request.role.is_member)


def page(
    request: Request, template: str, loaded: LoadedTable, status: int = 200, **context: Any
) -> HttpResponse:
    context |= {"loaded": loaded, "table": loaded.table, "is_public": bool(settings.PUBLIC_URL)}
    return render(request, f"play/online/{template}.html", context, status=status)


def to_players(table: OnlineTable) -> HttpResponse:
    return redirect("online:players", table.pk)


def button(then: str = "online:players") -> Callable[[Callable[..., None]], View]:
    """Makes a view of what a button does. It leads to `then`, or to the reason for a refusal."""

    def decorate(act: Callable[..., None]) -> View:
        @table_view()
        @require_POST
        @wraps(act)
        def view(request: Request, table: OnlineTable, **kwargs: Any) -> HttpResponseBase:
            with refusal_as_message(request):
                act(request, table, **kwargs)
                return redirect(then, table.pk)
            return to_players(table)

        return view

    return decorate


def number(request: Request, name: str) -> int:
    """Reads the number that a button sent, or raises Refused."""
    text = request.POST.get(name, "")
    if not (text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS):
        raise Refused("That didn’t arrive whole. Try again.")
    return int(text)
