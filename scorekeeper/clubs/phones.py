"""A night's code, and the names that its players' phones hold."""

from django.db import transaction
from django.db.models import F

from scorekeeper.models import Attendance, Night, NightVisit
from scorekeeper.models.tokens import new_code
from scorekeeper.store.changes import Refused, lock_family
from scorekeeper.store.nights import night_change


@transaction.atomic
def take_name(*, night: Night, visit: NightVisit, player_id: int) -> None:
    """Gives a name to the first phone that asks. A phone holds one name, and can't change it."""
    # `night_change` would expire the stats for every phone that takes a name.
    lock_family(night.family)
    held = night.attendances.filter(visit=visit).first()
    if held and held.player_id == player_id:
        return
    if held:
        raise Refused(f"This phone is {held.player}'s. An organiser can change that.")
    if night.is_over:
        raise Refused("The night is over, so no more names can be taken.")
    wanted = night.attendances.filter(player=player_id).first()
    if wanted is None:
        raise Refused("That name is no longer on tonight's list. Ask an organiser.")
    if night.visits.filter(attendance=wanted).exists():
        raise Refused(f"Another phone has taken {wanted.player}. An organiser can move the name.")
    night.visits.filter(pk=visit.pk).update(attendance=wanted)
    Night.objects.filter(pk=night.pk).update(version=F("version") + 1)


def free_name(*, night: Night, attendance: Attendance, visit_id: int) -> None:
    """Takes a name from the phone that holds it, so that another can. That phone still reads."""
    with night_change(night):
        if visit := night.visits.filter(pk=visit_id, attendance=attendance).first():
            games = night.games.filter(seats__player=attendance.player_id)
            visit.former_games.add(*games)
            visit.attendance = None
            visit.save(update_fields=["attendance"])
            games.redraw_boards()


def reset_code(*, night: Night, replacing: str) -> None:
    """Replaces the night's code, if it is still `replacing`, and signs every player's phone out."""
    with night_change(night) as night:
        if (night.code or "") == replacing:
            night.code = new_code()
            night.save(update_fields=["code"])
            night.visits.all().delete()
