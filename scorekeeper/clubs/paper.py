"""Final totals for tables that kept score on paper."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

import rules
from scorekeeper.models import Entry, Game, Night, Side, Sitting
from scorekeeper.store.changes import Refused, commit_change, lock_game
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame, load_game
from scorekeeper.store.nights import load_sittings, night_change


@dataclass(frozen=True)
class PaperTotals:
    table: int
    # The game's `updated_at` when the grid was drawn. A new timer or name doesn't move it.
    seen: str
    # In the order of the sides. None takes the table's totals back.
    totals: Sequence[int] | None


def save_totals(*, night: Night, sitting: Sitting, tables: Sequence[PaperTotals]) -> None:
    """Stores every table's totals, or none. They stand in for any rounds, which stay in the log."""
    with night_change(night) as night:
        if night.format == Night.Format.MOVE_UP:
            _note_what_was_drawn_from(night, sitting)
        games = {game.table_number: game for game in sitting.games.all()}
        for each in tables:
            game = games.get(each.table)
            if game is None or game.updated_at.isoformat() != each.seen:
                raise Refused(f"Table {each.table} has just changed. Check it, and save again.")
            loaded = load_game(lock_game(game))
            if each.totals is None:
                _take_back_totals(loaded)
            else:
                _write_totals(loaded, each.totals)


@transaction.atomic
def mark_on_paper(*, game: Game, on_paper: bool) -> None:
    game = lock_game(game)
    if game.on_paper != on_paper:
        game.on_paper = on_paper
        commit_change(game, "on_paper")


def _note_what_was_drawn_from(night: Night, sitting: Sitting) -> None:
    """Fills in `drawn_from` for a draw that release 1.1.0 stored, from the results so far."""
    following = night.sittings.filter(number=sitting.number + 1, drawn_from__isnull=True)
    following.update(drawn_from=load_sittings([sitting])[0].placings)


def _write_totals(loaded: LoadedGame, totals: Sequence[int]) -> None:
    game, sides = loaded.game, {side.pk: side for side in loaded.sides}
    if not game.totals_only:
        for (number, side_id), entry in list(loaded.entries.items()):
            append_entry(loaded, number, sides[side_id], None, save_id=_replaced_mark(entry))
    for side, total in zip(loaded.sides, totals, strict=True):
        if loaded.tally(1, side) != (tally := rules.Tally(total=total)):
            append_entry(loaded, 1, side, tally)
        side.ended_with = [1]
        # A side that dropped out keeps its total, and still can't win.
        side.last_round = None if side.last_round is None else 1
    Side.objects.bulk_update(loaded.sides, ["ended_with", "last_round"])
    game.totals_only, game.on_paper, game.declared = True, True, Game.Declared.ENDED
    game.rounds_dealt, game.play_off_from = 0, None
    fields = ("totals_only", "on_paper", "declared", "rounds_dealt", "play_off_from")
    commit_change(game, *fields, event="The totals were typed in from paper.", loaded=loaded)


def _take_back_totals(loaded: LoadedGame) -> None:
    """Opens the game again, with the rounds that the totals stood in for."""
    game, sides = loaded.game, {side.pk: side for side in loaded.sides}
    if not game.totals_only:
        return
    earlier: dict[tuple[int, int], rules.Tally | None] = dict.fromkeys(loaded.entries)
    for entry in sorted(loaded.history, key=lambda entry: entry.version):
        if loaded.saved_as(_replaced_mark(entry)):
            earlier[entry.round, entry.side_id] = entry.tally_under(game.profile)
    for (number, side_id), tally in earlier.items():
        if loaded.tally(number, sides[side_id]) != tally:
            append_entry(loaded, number, sides[side_id], tally)
    for side in loaded.sides:
        side.ended_with = None
        if side.last_round is not None:
            scored = (n for (n, side_id), tally in earlier.items() if tally and side_id == side.pk)
            side.last_round = max(scored, default=0)
    Side.objects.bulk_update(loaded.sides, ["ended_with", "last_round"])
    game.totals_only, game.on_paper, game.declared = False, False, ""
    fields = ("totals_only", "on_paper", "declared")
    commit_change(game, *fields, event="The totals from paper were taken back.")


def _replaced_mark(entry: Entry) -> uuid.UUID:
    """Returns the id of the version that clears an entry for paper totals, so it can come back."""
    return uuid.uuid5(entry.save_id, "replaced from paper")
