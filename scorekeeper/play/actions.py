"""Deals and moves. Each is worked out first, so the database is locked only to store it."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

import rules
from rules import play
from rules.play.deck import spell
from scorekeeper.models import DealtGame, DealtMove, Practice, RulesCopy
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.seating import YOU, names_for, sides_for

# A longer gap between moves is a break, and not time played.
_LONGEST_THOUGHT = 120


def start_practice(
    *,
    key: str,
    profile: rules.Profile,
    table: tuple[int, int],
    level: str,
    rules_page: str,
    replaces: int | None = None,
) -> None:
    """Deals a new game, or raises CannotDeal.

    A game under way gives way only if `replaces` names it, so a tap sent twice deals once.
    """
    names = names_for(table[0])
    deal = play.deal(profile, sides_for(*table))
    seats = [{"name": name, "level": level} for name in names]
    seats[YOU] = {"name": names[YOU]}
    with transaction.atomic():
        practice, _ = Practice.objects.select_for_update().get_or_create(key=key)
        if old := practice.game:
            if not old.is_over and old.pk != replaces:
                return
            old.delete()
        practice.game = DealtGame.objects.create(
            rules=RulesCopy.objects.for_profile(profile),
            seats=seats,
            position=_stored(deal),
            rules_page=rules_page,
        )
        practice.updated_at = timezone.now()
        practice.save()
        RulesCopy.objects.delete_unused([old.rules_id] if old else [])


def deal_again(*, practice: Practice, loaded: LoadedDeal) -> None:
    """Deals a new game by the same rules, to the same table."""
    table = loaded.deal.table
    start_practice(
        key=practice.key,
        profile=table.profile,
        table=(len(table.seats), len(table.sides[0])),
        level=loaded.level_of(table.left_of(YOU)) or "",
        rules_page=loaded.game.rules_page,
    )


def make_move(*, loaded: LoadedDeal, seat: int, move: str) -> None:
    """Makes a person's move, or raises IllegalMove."""
    if loaded.deal.turn not in (seat, None):
        raise play.IllegalMove("It isn’t your turn.")
    _store(loaded, loaded.deal, [_row(loaded, loaded.deal.push(move))])


def play_computers(*, loaded: LoadedDeal, all_turns: bool) -> None:
    """Makes the computer's next move, and any draw before it; or all up to a person's turn."""
    deal, rows = loaded.deal, []
    while (seat := deal.turn) is not None and (level := loaded.level_of(seat)):
        played = deal.push(play.suggest(deal.view(seat), level, seed=loaded.game.pk).move)
        rows.append(_row(loaded, played))
        if not all_turns and played.move.verb != "draw":
            break
    if rows:
        _store(loaded, deal, rows)


def deal_next_round(*, loaded: LoadedDeal) -> None:
    game, table = loaded.game, loaded.deal.table
    if table.turn is not None or game.is_over:
        return
    number = table.round_number + 1
    first = play.first_seat(game.profile, number, len(table.seats))
    deal = play.deal(game.profile, table.sides, number, loaded.scoreboard().totals, first)
    row = DealtMove(round_number=number, seat=None, text="deal", line=f"Round {number} was dealt.")
    _store(loaded, deal, [row])


def erase_idle_games() -> None:
    now = timezone.now()
    idle = DealtGame.objects.filter(updated_at__lt=now - Practice.GAME_LIFE)
    with transaction.atomic():
        copies = set(idle.values_list("rules", flat=True))
        idle.delete()
        RulesCopy.objects.delete_unused(copies)
    Practice.objects.filter(updated_at__lt=now - Practice.LIFE).delete()


def _stored(deal: play.Deal) -> dict[str, Any]:
    return {key: value for key, value in deal.as_dict().items() if key != "rules"}


def _row(loaded: LoadedDeal, played: play.Played) -> DealtMove:
    return DealtMove(
        round_number=played.before.table.round_number,
        seat=played.seat,
        text=str(played.move),
        line=play.narrate(played, loaded.names[played.seat]),
        gained=" ".join(spell(played.gained)),
    )


def _store(loaded: LoadedDeal, deal: play.Deal, rows: Sequence[DealtMove]) -> None:
    """Stores moves, unless another request has moved since the game was loaded."""
    game, now = loaded.game, timezone.now()
    for number, row in enumerate(rows, start=game.version + 1):
        row.game, row.number = game, number
    changes = {"position": _stored(deal), "version": rows[-1].number, "updated_at": now}
    scoreboard = None
    if deal.turn is None:
        game.rounds = [*game.rounds, [tally.as_dict() for tally in deal.tallies()]]
        scoreboard = loaded.scoreboard()
        changes |= {"rounds": game.rounds, "is_over": scoreboard.finished}
    with transaction.atomic():
        # The record first, as a new deal locks them, or PostgreSQL could deadlock the two.
        practice = Practice.objects.select_for_update().filter(game=game).first()
        if not DealtGame.objects.filter(pk=game.pk, version=game.version).update(**changes):
            return
        DealtMove.objects.bulk_create(rows)
        if practice:
            practice.seconds += min(
                _LONGEST_THOUGHT, max(0, (now - game.updated_at).total_seconds())
            )
            practice.updated_at = now
            if scoreboard and scoreboard.finished:
                _count_game(practice, scoreboard, deal.table.side_of(YOU))
            practice.save()


def _count_game(practice: Practice, scoreboard: rules.Scoreboard, side: int) -> None:
    total, best = scoreboard.totals[side], practice.best_total
    practice.played += 1
    practice.won += side in scoreboard.winners
    practice.best_total = total if best is None else max(best, total)
