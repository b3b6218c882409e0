"""Games against the computer, and the record that they add up to."""

from django.db import transaction
from django.utils import timezone

import rules
from rules import play
from scorekeeper.models import DealtGame, Practice
from scorekeeper.play import steps
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.seating import YOU, names_for, sides_for
from scorekeeper.store.practice import lock_practice, lock_practice_of
from scorekeeper.store.rule_copies import copy_of, delete_unused_copies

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
        practice = lock_practice(key)
        if old := practice.game:
            if not old.is_over and old.pk != replaces:
                return
            old.delete()
        practice.game = DealtGame.objects.create(
            rules=copy_of(profile),
            seats=seats,
            position=steps.stored_position(deal),
            rules_page=rules_page,
        )
        practice.updated_at = timezone.now()
        practice.save()
        delete_unused_copies([old.rules_id] if old else [])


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
    _store(steps.own_move(loaded, seat, move))


def play_computers(*, loaded: LoadedDeal, all_turns: bool) -> None:
    """Makes the computer's next move, and any draw before it; or all up to a person's turn."""
    if step := steps.computer_moves(loaded, all_turns=all_turns):
        _store(step)


def deal_next_round(*, loaded: LoadedDeal) -> None:
    if step := steps.next_round(loaded):
        _store(step)


@transaction.atomic
def erase_idle_games() -> None:
    now = timezone.now()
    idle = DealtGame.objects.filter(table=None, updated_at__lt=now - Practice.GAME_LIFE)
    copies = set(idle.values_list("rules", flat=True))
    idle.delete()
    delete_unused_copies(copies)
    Practice.objects.filter(updated_at__lt=now - Practice.LIFE).delete()


@transaction.atomic
def _store(step: steps.Step) -> None:
    """Stores a step, if it is still the next one, and adds it to the player's record."""
    game, now = step.loaded.game, timezone.now()
    # The record first, as a new deal locks them, or PostgreSQL could deadlock the two.
    practice = lock_practice_of(game)
    if step.store() and practice:
        practice.seconds += min(_LONGEST_THOUGHT, max(0, (now - game.updated_at).total_seconds()))
        practice.updated_at = now
        if game.is_over:
            _count_game(practice, step.loaded.scoreboard(), step.deal.table.side_of(YOU))
        practice.save()


def _count_game(practice: Practice, scoreboard: rules.Scoreboard, side: int) -> None:
    total, best = scoreboard.totals[side], practice.best_total
    practice.played += 1
    practice.won += side in scoreboard.winners
    practice.best_total = total if best is None else max(best, total)
