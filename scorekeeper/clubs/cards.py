"""Numbered cards: who holds which, and the draw that is printed on them."""

from collections.abc import Collection
from random import Random

from rules import draws
from scorekeeper.models import Attendance, Night


def on_the_cards(night: Night) -> list[draws.Sitting]:
    """Returns the night's games as its cards have them. An unheld card gets a negative id."""
    if not (night.card_players and night.card_games):
        return []
    holders = dict(night.present.values_list("card", "player"))
    names = {card: holders.get(card, -card) for card in range(1, night.card_players + 1)}
    games = draws.numbered(night.card_players, night.card_games)[: night.game_count]
    return [game.renamed(names) for game in games]


def hand_out_cards(night: Night, players: Collection[int], given_up: Collection[int] = ()) -> None:
    """Gives a card, while they last, to each of those players of a locked night who has none.

    A card that was just `given_up` goes first, and one that an earlier leaver took away goes last.
    """
    last = night.card_players or 0
    night.attendances.filter(card__gt=last).update(card=None)
    left = dict(night.attendances.exclude(card=None).values_list("card", "left"))
    free = [card for card in range(1, last + 1) if left.get(card, True)]
    free.sort(key=lambda card: (card not in given_up, card in left))
    waiting = list(night.attendances.filter(player__in=players, card=None).order_by("player"))
    Random(night.seed).shuffle(waiting)
    for attendance, card in zip(waiting, free, strict=False):
        attendance.card = card
    night.attendances.filter(card__in=free[: len(waiting)]).update(card=None)
    Attendance.objects.bulk_update(waiting[: len(free)], ["card"])
