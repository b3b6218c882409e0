"""Whether two players can be one person."""

from django.utils.formats import date_format

from rules.text.words import counted
from scorekeeper.models import Game, Night, Player
from scorekeeper.store.changes import Refused


def check_mergeable(player: Player, into: Player) -> None:
    """Raises Refused if two players ever sat in one game, even a deleted one, or club night."""
    nights = Night.objects.filter(attendances__player=player).filter(attendances__player=into)
    if night := nights.first():
        when = date_format(night.played_on, "F j, Y")
        raise Refused(f"{player} and {into} can't be one person: both came to the night of {when}.")
    shared = Game.objects.filter(seats__player=player).filter(seats__player=into)
    if (game := shared.newest_first().first()) is None:
        return
    which = "a deleted game" if game.deleted_at else "the same game"
    when = f" on {date_format(game.played_on, 'F j, Y')}" if game.played_on else ""
    more = f", and in {counted(n, 'other')}" if (n := shared.count() - 1) else ""
    raise Refused(f"{player} and {into} can't be one person: both sat in {which}{when}{more}.")
