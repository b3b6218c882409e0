"""Fills in `Side.ended_with` from the log, and marks games whose cached winner may be wrong.

`store/upgrade.py` then scores those again.
"""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import F, Max, Q

GAMES_AT_A_TIME = 200


def note_scores_at_the_end(apps: Any, game_ids: list[int]) -> set[int]:
    """Fills in the sides of these ended games. Returns the games that have lost a score since."""
    Entry, Event, Side = (apps.get_model("scorekeeper", n) for n in ("Entry", "Event", "Side"))
    endings = Event.objects.filter(game__in=game_ids, text="The table ended the game.")
    ended_at = dict(endings.values_list("game").annotate(Max("created_at")))
    whole_then: dict[int, dict[int, bool]] = defaultdict(dict)
    whole_now: dict[int, dict[int, bool]] = defaultdict(dict)
    entries = Entry.objects.filter(game__in=game_ids).order_by("version")
    for game, side, number, version, counted, at in entries.values_list(
        "game", "side", "round", "version", "counted", "created_at"
    ):
        whole_now[side][number] = counted is not None and not counted.get("partial")
        # A game from paper or a file has no such event: it was ended with its first versions.
        if at <= ended_at[game] if game in ended_at else version == 1:
            whole_then[side][number] = whole_now[side][number]

    sides = list(Side.objects.filter(game__in=game_ids))
    for side in sides:
        side.ended_with = sorted(number for number, whole in whole_then[side.pk].items() if whole)
    Side.objects.bulk_update(sides, ["ended_with"])
    return {s.game_id for s in sides if not all(whole_now[s.pk][n] for n in s.ended_with)}


def correct_winners(apps: Any, schema_editor: Any) -> None:
    Game, Side = (apps.get_model("scorekeeper", name) for name in ("Game", "Side"))
    stale = {"state": "stale", "version": F("version") + 1}
    ended = list(Game.objects.filter(declared="ended").values_list("pk", flat=True))
    for start in range(0, len(ended), GAMES_AT_A_TIME):
        waiting = note_scores_at_the_end(apps, ended[start : start + GAMES_AT_A_TIME])
        Game.objects.filter(pk__in=waiting).update(**stale)
    came_or_went = Side.objects.filter(Q(first_round__gt=1) | Q(last_round__isnull=False))
    Game.objects.filter(pk__in=came_or_went.values("game")).update(**stale)


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0004_play_offs_and_scores_at_the_end")]

    operations = [migrations.RunPython(correct_winners, migrations.RunPython.noop)]
