"""Games against the computer, set out for a test."""

import json

from scorekeeper.models import DealtGame
from scorekeeper.play.loading import LoadedDeal
from tests.drawn import json_in


def current():
    return LoadedDeal(DealtGame.objects.get())


def arrange(deal, **more):
    """Puts a position on the one table that has been dealt."""
    position = {key: value for key, value in deal.as_dict().items() if key != "rules"}
    DealtGame.objects.update(position=position, **more)


def shown_in(reply):
    """Returns the screen that a table's page holds, or that its script was sent."""
    return json_in(reply, "screen") or json.loads(reply)


def new_cards(reply):
    return [held["card"] for held in shown_in(reply)["own"]["hand"] if held["is_new"]]
