"""Games against the computer, set out for a test."""

from scorekeeper.models import DealtGame
from scorekeeper.play.loading import LoadedDeal


def current():
    return LoadedDeal(DealtGame.objects.get())


def arrange(deal, **more):
    """Puts a position on the one table that has been dealt."""
    position = {key: value for key, value in deal.as_dict().items() if key != "rules"}
    DealtGame.objects.update(position=position, **more)
