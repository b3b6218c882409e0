"""Keeps an online table to its game's scores, however those are corrected."""

from collections.abc import Iterator
from dataclasses import replace

from django.db.models import F
from django.utils import timezone

import rules
from rules.text.words import format_number
from scorekeeper.models import DealtGame, OnlineTable
from scorekeeper.store.loading import LoadedGame
from scorekeeper.store.table_notices import tell

_PLAYED_OUT = "That ends the game, once this round is played out or the host closes the table."


def follow_scores(loaded: LoadedGame) -> None:
    """Gives a locked game's table the game's scores for the rounds that it has played.

    Its totals, its openings and its end follow. A round in hand is always played out.
    """
    game = loaded.game
    dealt = DealtGame.objects.select_related("table").filter(table__game=game).first()
    if dealt is None or dealt.table is None or not _is_still_its_game(loaded, dealt):
        return
    rounds = [
        [_as_played(loaded.tally(number, side)) for side in loaded.sides]
        for number in range(1, len(dealt.rounds) + 1)
    ]
    played = replace(loaded.engine_game, rounds=rounds, status=None, play_off_from=None)
    scoreboard, position = rules.score_game(played), dealt.position
    has_ended = scoreboard.current_round is None or len(rounds) >= DealtGame.MAX_ROUNDS
    is_in_hand = position["turn"] is not None
    may_go_on = not (game.declared or game.deleted_at or dealt.table.closed_at)
    is_over = has_ended and not is_in_hand if may_go_on else dealt.is_over
    news = list(_changed_scores(loaded, dealt, scoreboard))
    if has_ended and is_in_hand and may_go_on and game.rounds_dealt < position["round"]:
        game.rounds_dealt = position["round"]
        game.save(update_fields=["rounds_dealt"])
        news.append(_PLAYED_OUT)
    stored = [[tally.as_dict() for tally in tallies] for tallies in rounds]
    if (stored, is_over) == (dealt.rounds, dealt.is_over):
        return
    earlier = scoreboard.rounds[: position["round"] - 1]
    totals = list(earlier[-1].running_totals) if earlier else position["totals"]
    news += _changed_openings(loaded, dealt, totals) if is_in_hand else ()
    dealt.rounds, dealt.is_over, dealt.position = stored, is_over, position | {"totals": totals}
    dealt.updated_at = timezone.now()
    dealt.save(update_fields=["rounds", "is_over", "position", "updated_at"])
    OnlineTable.objects.filter(pk=dealt.table.pk).update(version=F("version") + 1)
    for text in news:
        tell(dealt.table, text)


def _is_still_its_game(loaded: LoadedGame, dealt: DealtGame) -> bool:
    """False for a game that has been given other rules or sides since its table finished."""
    is_seated_alike = len(loaded.sides) == len(dealt.position["sides"])
    return is_seated_alike and loaded.game.rules_id == dealt.rules_id


def _as_played(tally: rules.Tally | None) -> rules.Tally:
    """Counts a cleared score as 0 and a half-entered one as whole, as the board's totals do."""
    return tally.model_copy(update={"partial": False}) if tally else rules.Tally(total=0)


def _changed_scores(
    loaded: LoadedGame, dealt: DealtGame, scoreboard: rules.Scoreboard
) -> Iterator[str]:
    for round_, entries in zip(scoreboard.rounds, dealt.rounds, strict=True):
        for name, score, entry in zip(loaded.names, round_.scores, entries, strict=True):
            was = rules.score(dealt.profile, rules.Tally.load(entry), round_.number).total
            if score and score.total != was:
                change = f"from {format_number(was)} to {format_number(score.total)}"
                yield f"Round {round_.number}, {name}: the score was changed by hand, {change}."


def _changed_openings(loaded: LoadedGame, dealt: DealtGame, totals: list[int]) -> Iterator[str]:
    opening, position = dealt.profile.opening, dealt.position
    for side, name in enumerate(loaded.names):
        need = opening.need(position["round"], totals[side])
        was = opening.need(position["round"], position["totals"][side])
        if need != was and not position["melds"][side]:
            yield f"The opening for {name} is now {opening.worded(need)}."
