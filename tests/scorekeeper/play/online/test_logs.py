"""A table's hands are in no log, even when something goes wrong."""

import re
from traceback import format_exception

import pytest
from django.db import DataError, transaction

from rules import play
from scorekeeper.hosting.logs import RedactingFormatter
from scorekeeper.models import DealtGame
from scorekeeper.play import steps
from tests.online import dealt_table, next_move, phone_at, url


def quoting_the_position(step):
    """As a database does with a value that it can't store."""
    raise DataError(f"Can't store {step.deal.as_dict()}")


def quoting_it_in_a_cause(step):
    try:
        quoting_the_position(step)
    except DataError as error:
        raise RuntimeError("The move failed.") from error


def refusing_the_computer(view, *_, **__):
    raise play.IllegalMove(f"No move with {view.as_dict()['hand']}")


@pytest.mark.parametrize(
    ("owner", "name", "fault", "kind"),
    [
        (steps.Step, "store", quoting_the_position, "DataError"),
        (steps.Step, "store", quoting_it_in_a_cause, "RuntimeError"),
        (play, "suggest", refusing_the_computer, "IllegalMove"),
    ],
)
def test_an_error_is_logged_with_its_place_and_no_card(
    family, caplog, monkeypatch, owner, name, fault, kind
):
    table = dealt_table(family)
    phone, (_, form) = phone_at(table, 0), next_move(table)
    phone.raise_request_exception = False
    monkeypatch.setattr(owner, name, fault)
    with transaction.atomic():
        reply = phone.post(url("play", table), {"hint": "on"} if owner is play else form)
    assert reply.status_code == 500

    (record,) = caplog.records
    position = DealtGame.objects.get().position
    hidden = {*position["hands"][0], position["secret"]}
    assert hidden & set(re.findall(r"\w+", "".join(format_exception(*record.exc_info))))
    logged = RedactingFormatter().format(record)
    assert f"in {fault.__name__}" in logged and f"{kind}: " in logged
    assert not hidden & set(re.findall(r"\w+", logged + reply.text))
