"""How guests and watchers carry over from a game to its rematches."""

from django.db import transaction
from django.db.models import Q

from scorekeeper.models import Game, Visit
from scorekeeper.models.visits import VisitQuerySet
from scorekeeper.store.changes import share_family


@transaction.atomic
def carry_over(visits: VisitQuerySet, rematch: Game) -> None:
    """Lets those of `visits` that are in time into a rematch."""
    share_family(rematch.family)
    for visit in visits.current().in_time_for(rematch).select_for_update():
        same = {"phone": visit.phone, "device": visit.device, "joined_at": visit.joined_at}
        rematch.visits.update_or_create(
            key=visit.key, kind=visit.kind, defaults={"ended_at": None}, create_defaults=same
        )


def games_leading_to(game: Game) -> list[Game]:
    """Lists the earlier games whose visitors could follow "Play again" as far as this one."""
    earlier: list[Game] = []
    latest = game
    # No visit is in time for two rematches that were begun further apart than this.
    while game.created_at - latest.created_at <= 2 * Visit.REACH:
        before = Game.objects.filter(rematch=latest, pk__lt=latest.pk).first()
        if before is None:
            break
        earlier.append(latest := before)
    return earlier


def visits_reaching(game: Game, kind: Visit.Kind) -> VisitQuerySet:
    """Returns a game's visits, and those of earlier games that may yet carry over to it."""
    on_their_way = Visit.objects.filter(game__in=games_leading_to(game)).in_time_for(game)
    return Visit.objects.current().filter(Q(game=game) | Q(pk__in=on_their_way), kind=kind)
