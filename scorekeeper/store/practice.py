"""Locks on a browser's record against the computer. Take one before touching its game."""

from scorekeeper.models import DealtGame, Practice


def lock_practice(key: str) -> Practice:
    """Returns a browser's record, new if need be, held until the transaction ends."""
    return Practice.objects.select_for_update().get_or_create(key=key)[0]


def lock_practice_of(game: DealtGame) -> Practice | None:
    return Practice.objects.select_for_update().filter(game=game).first()
