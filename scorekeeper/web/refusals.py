"""Showing the user why an action was refused. The rest of the `with` block is skipped."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.http import HttpRequest

from scorekeeper.store.changes import Refused


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """Turns a refusal into a message on the next page."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))


@contextmanager
def refusal_in_form(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """Turns a refusal into an error of one field, or of the whole form."""
    try:
        yield
    except Refused as refusal:
        form.add_error(field, str(refusal))
