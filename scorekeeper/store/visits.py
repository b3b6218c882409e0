"""Letting phones into a game or a club night, and on from a game to its rematches."""

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from scorekeeper.models import Game, Night, NightVisit, Visit
from scorekeeper.models.visits import VisitQuerySet
from scorekeeper.store.changes import Refused, share_family

# The site can't tell a new phone from one that has cleared its cookies, so each adds a row.
MAX_VISITS_OF_A_KIND = 200
MAX_NIGHT_VISITS = 1000


@transaction.atomic
def start_visit(game: Game, kind: Visit.Kind, *, key: str, phone: str, device: str) -> None:
    """Lets a phone into a game, or in again. Raises Refused if the game has no room for it."""
    visits = game.visits.filter(kind=kind)
    if not visits.filter(key=key).exists() and visits.count() >= MAX_VISITS_OF_A_KIND:
        # Ended visits make room, except those of release 1.0.0, whose key and phone are the same.
        visits.exclude(ended_at=None).exclude(key=F("phone")).delete()
        if visits.count() >= MAX_VISITS_OF_A_KIND:
            raise Refused("Too many phones have joined this game. Ask for a new invitation.")
    joining = {"phone": phone, "device": device, "joined_at": timezone.now(), "ended_at": None}
    game.visits.update_or_create(key=key, kind=kind, defaults=joining)


def start_night_visit(night: Night, *, key: str, device: str) -> NightVisit:
    """Lets a phone into a night, or in again. Raises Refused if the night has no room for it."""
    if night.visits.exclude(key=key).count() >= MAX_NIGHT_VISITS:
        raise Refused("Too many phones have joined this night. Ask an organiser for a new code.")
    return night.visits.get_or_create(key=key, defaults={"device": device})[0]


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
