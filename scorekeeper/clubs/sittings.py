"""Starting a night's games, timing them, and ending the night."""

import datetime
from collections.abc import Iterable
from contextlib import suppress

from django.utils import timezone

from scorekeeper.clubs.drawing import outdated_draw
from scorekeeper.clubs.mending import mend_draw
from scorekeeper.clubs.tables import erase_games, make_games
from scorekeeper.games.actions import end_game
from scorekeeper.models import Entry, Game, Night, Sitting
from scorekeeper.store.changes import Refused
from scorekeeper.store.nights import drop_draw, night_change

# Less than a round takes, so that no phone is yet holding a score for a game that is erased.
TIME_TO_TAKE_BACK = datetime.timedelta(minutes=5)


def start_sitting(*, night: Night, sitting_id: int, end_open_tables: bool = False) -> None:
    """Starts the next game at every table, and its timer. A redraw gives the sitting a new id."""
    with night_change(night) as night:
        if night.sittings.filter(pk=sitting_id).exclude(started_at=None).exists():
            return
        sitting = night.next_sitting
        if sitting is None or sitting.pk != sitting_id or outdated_draw(night):
            raise Refused("The draw has changed since that page was opened. Look at it first.")
        _wind_up(night, end_open_tables)
        sitting.started_at = timezone.now()
        if night.minutes:
            sitting.ends_at = sitting.started_at + datetime.timedelta(minutes=night.minutes)
        sitting.save()
        make_games(night, sitting)


def may_take_back(sitting: Sitting) -> bool:
    started = sitting.started_at
    if started is None or timezone.now() - started > TIME_TO_TAKE_BACK:
        return False
    return not Entry.objects.filter(game__sitting=sitting).exists()


def take_back_start(*, night: Night, sitting_id: int) -> None:
    """Undoes the start of the latest game, and keeps its draw."""
    with night_change(night) as night:
        sitting = night.latest_sitting
        if sitting is None or sitting.pk != sitting_id:
            return
        if not may_take_back(sitting):
            raise Refused(f"{sitting} is under way, so its start can't be taken back.")
        erase_games(sitting)
        sitting.started_at = sitting.ends_at = sitting.paused_with = None
        sitting.save()
        if night.ended_at:
            drop_draw(night)
        elif night.present_ids != set(sitting.places.values_list("player", flat=True)):
            mend_draw(night, took_card_of={})
        night.games.redraw_boards()


def set_timer(*, night: Night, sitting_id: int, minutes: int | None, running: bool) -> None:
    """Pauses or runs the latest game's timer: from `minutes`, or else from where it is.

    0 minutes takes the timer away.
    """
    with night_change(night) as night:
        sitting = night.latest_sitting
        if sitting is None or sitting.pk != sitting_id or night.ended_at:
            raise Refused("That game is no longer being played.")
        left = sitting.time_left if minutes is None else datetime.timedelta(minutes=minutes)
        sitting.ends_at = sitting.paused_with = None
        if left is not None and minutes != 0:
            if running:
                sitting.ends_at = timezone.now() + left
            else:
                sitting.paused_with = left
        sitting.save()
        sitting.games.redraw_boards()


def end_night(*, night: Night, end_open_tables: bool = False) -> None:
    """Ends the night, and drops any games that were not started. Scores can still be corrected."""
    with night_change(night) as night:
        if not night.ended_at:
            night.ended_at = timezone.now()
            night.save(update_fields=["ended_at"])
            drop_draw(night)
            _wind_up(night, end_open_tables)


def reopen_night(*, night: Night) -> None:
    with night_change(night) as night:
        night.ended_at = None
        night.save(update_fields=["ended_at"])
        night.games.redraw_boards()


def end_tables(*, night: Night, sitting: Sitting) -> None:
    with night_change(night):
        _end_as_they_stand(sitting.games.under_way())


def _wind_up(night: Night, end_open_tables: bool) -> None:
    """Stops the timer of the game before, and tells the boards of the night."""
    night.sittings.update(ends_at=None, paused_with=None)
    if end_open_tables:
        _end_as_they_stand(night.games.under_way())
    night.games.redraw_boards()


def _end_as_they_stand(games: Iterable[Game]) -> None:
    """Ends games with their whole rounds. One with none, or with a dispute, stays open."""
    for game in games:
        with suppress(Refused):
            end_game(game=game)
