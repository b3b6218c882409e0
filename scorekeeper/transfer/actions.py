"""Bringing a file in, and taking it out again."""

import datetime
import uuid
from collections.abc import Callable, Sequence
from functools import partial

from django.db import transaction
from django.utils import timezone

from scorekeeper.families.actions import create_family
from scorekeeper.models import Family, Game, HouseRules, Import, Night, Player
from scorekeeper.models.games import GameQuerySet
from scorekeeper.store.changes import Refused, family_change, lock_family
from scorekeeper.store.computer_names import is_computer_name
from scorekeeper.store.loading import load_games
from scorekeeper.store.names import name_key, tidy_name
from scorekeeper.store.roster import players_named
from scorekeeper.store.rule_copies import copy_of, delete_unused_copies
from scorekeeper.transfer.batches import in_batches, pause_for_writers, split
from scorekeeper.transfer.changed_games import noting_change, put_back, replace_games
from scorekeeper.transfer.club_import import night_steps
from scorekeeper.transfer.family_file import FamilyFile
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.phones_rules import add_phones_rules
from scorekeeper.transfer.plan import Plan, PlannedGame, compare_copies
from scorekeeper.transfer.undo_plan import UndoPlan

PREVIEW_LIFE = datetime.timedelta(days=1)
MAX_OPEN_PREVIEWS = 3


@transaction.atomic
def open_preview(*, family: Family, file_name: str, content: bytes) -> Import:
    waiting = family.imports.filter(finished_at=None).order_by("-pk")
    older = list(waiting.values_list("pk", flat=True)[MAX_OPEN_PREVIEWS - 1 :])
    waiting.filter(pk__in=older).only("pk").delete()
    return family.imports.create(file_name=_short(file_name), content=content)


@transaction.atomic
def close_preview(*, file_import: Import) -> None:
    Import.objects.filter(pk=file_import.pk, finished_at=None).only("pk").delete()


@transaction.atomic
def delete_abandoned_previews() -> None:
    old = Import.objects.filter(finished_at=None, created_at__lt=timezone.now() - PREVIEW_LIFE)
    old.only("pk").delete()


@transaction.atomic
def import_at_once(*, family: Family | str, file_name: str, rows: GameRows) -> int:
    """Imports a file with no preview. A name in place of a family makes a new one."""
    if isinstance(family, str):
        family = create_family(name=family)
    return finish_import(file_import=family.imports.create(file_name=_short(file_name)), rows=rows)


@transaction.atomic
def finish_import(*, file_import: Import, rows: GameRows) -> int:
    """Stores an import's games, and returns how many. One that adds nothing at all isn't listed.

    Copies that the family has are brought up to date, and the plan then says what became of each.
    Past the first batch, nights and copies follow the commit, a batch to a transaction, so that
    tables can save in between. If that is cut short, importing the file again finishes it.
    """
    family = lock_family(file_import.family)
    waiting = family.imports.filter(pk=file_import.pk, finished_at=None)
    if not waiting.update(content=None, finished_at=timezone.now()):
        raise Refused("That file has been dealt with already.")
    with family_change(family):
        plan = rows.plan
        if file := plan.reading.family:
            _add_players(family, file_import, plan, file)
            _adopt_settings(family, file, _add_house_rules(family, file_import, file))
        else:
            add_phones_rules(family, file_import, plan)
        names = (
            n for game in plan.new_games for side in game.engine_game.sides for n in side.players
        )
        players = players_named(family, names, imported_by=file_import)
        for profile in rows.profiles.values():
            copy_of(profile)
        added = rows.insert(family, file_import, players)
        if not file:
            _mark_computers(file_import)
        _link_rematches(file_import, plan)
        _note_who_sat_out(file_import, plan)
        nights, copies = night_steps(file_import, plan), _copy_steps(file_import, plan)
        for step in nights[:1] + copies[:1]:
            step()
        replace_games(file_import, {g.replaces.uid: g.uid for g in plan.games if g.replaces})
    file_import.labels = plan.reading.labels_to_keep
    file_import.save(update_fields=["labels", "changes"])
    others = (file_import.players, file_import.house_rules, file_import.nights)
    if later := nights[1:] + copies[1:]:
        transaction.on_commit(partial(_take_steps, file_import, later))
    elif not (added or file_import.changes or any(rows.exists() for rows in others)):
        family.imports.filter(pk=file_import.pk).delete()
    return added


def _take_steps(file_import: Import, steps: Sequence[Callable[[], None]]) -> None:
    for step in steps:
        pause_for_writers()
        with family_change(file_import.family):
            if not _read_changes(file_import):
                raise Refused("That import was undone before it had finished.")
            step()
            file_import.save(update_fields=["changes"])


def _read_changes(file_import: Import) -> bool:
    """Reads `changes` afresh, as an import and its undo may overlap. False if it is undone."""
    stored = Import.objects.filter(pk=file_import.pk).only("changes").first()
    file_import.changes = stored.changes if stored else None
    return stored is not None


def _copy_steps(file_import: Import, plan: Plan) -> list[Callable[[], None]]:
    added = set(file_import.games.values_list("uid", flat=True))
    games = [game for game in plan.games if game.is_update or game.is_new]
    games = [game for game in games if game.uid not in added]
    return [partial(_update_copies, file_import, plan, some) for some in split(games)]


def _update_copies(file_import: Import, plan: Plan, games: Sequence[PlannedGame]) -> None:
    """Brings copies up to date. They are compared again, as a phone may have scored meanwhile."""
    for game in games:
        # An answer of "both" has been carried out, or came before this difference.
        game.is_new, game.answer = False, "" if game.answer == "both" else game.answer
    for game, copies in compare_copies(plan, file_import.family, games):
        if game.is_update:
            with noting_change(file_import, copies.loaded):
                copies.store_merged(theirs_is_right=game.answer == "file")


def erase_games(*, family: Family, games: GameQuerySet) -> int:
    with family_change(family):
        return games.only("pk").delete()[1].get(Game._meta.label, 0)


def put_back_games(*, file_import: Import, uids: set[uuid.UUID]) -> None:
    """Puts back those of these games that are still as the import left them."""
    with family_change(file_import.family):
        _read_changes(file_import)
        uids = uids & UndoPlan(file_import).games_to_put_back
        for some in in_batches(file_import.family.games.all(), uids):
            for loaded in load_games(some):
                put_back(loaded, (file_import.changes or {}).pop(str(loaded.game.uid)))
        Import.objects.filter(pk=file_import.pk).update(changes=file_import.changes)


def _erase_nights(plan: UndoPlan) -> None:
    """Erases nights, and seasons left with none. A table's game that stays becomes ordinary."""
    nights = Night.objects.filter(pk__in=list(plan.nights_to_erase.values_list("pk", flat=True)))
    games = Game.objects.filter(sitting__night__in=nights)
    games.redraw_boards()
    games.update(sitting=None, table_number=None)
    nights.delete()
    plan.file_import.family.seasons.filter(nights=None).delete()


@transaction.atomic
def finish_undoing(*, file_import: Import, copies: set[str]) -> int:
    """Erases what is left of an import, and those of the `copies` of rules that nothing uses."""
    family, plan = lock_family(file_import.family), UndoPlan(file_import)
    with family_change(family):
        _read_changes(file_import)
        put_back_games(file_import=file_import, uids=plan.games_to_put_back)
        erased = erase_games(family=family, games=plan.games_to_erase)
        _erase_nights(plan)
        plan.players_to_erase.delete()
        for house in plan.rules_to_erase:
            if family.default_rules == house.choice:
                family.default_rules = ""
                family.save(update_fields=["default_rules"])
            house.delete()
        delete_unused_copies(copies)
        family.imports.filter(pk=file_import.pk).delete()
    return erased


def _short(file_name: str) -> str:
    return tidy_name(file_name)[-200:]


def _add_players(family: Family, file_import: Import, plan: Plan, file: FamilyFile) -> None:
    """Adds a family export's players. Those whom the family has already stay as they are."""
    # A player who has been renamed since the export keeps the uid.
    taken = set(family.players.values_list("uid", flat=True))
    players = [
        Player(
            family=family,
            uid=player.uid if player.uid and player.uid not in taken else uuid.uuid4(),
            name=(name := plan.player_for(player.name)),
            key=name_key(name),
            retired=player.retired or player.computer,
            is_guest=player.guest or player.computer,
            is_computer=player.computer,
            imported_by=file_import,
        )
        for player in file.players
    ]
    Player.objects.bulk_create(players, ignore_conflicts=True)


def _add_house_rules(family: Family, file_import: Import, file: FamilyFile) -> list[HouseRules]:
    """Returns the family's rules for each set in an export, adding any whose name it lacks."""
    unclaimed = list(family.house_rules.all())
    houses = []
    for exported in file.house_rules:
        house = next((own for own in unclaimed if str(own) == exported.rules.name), None)
        if house:
            unclaimed.remove(house)
        houses.append(
            house
            or family.house_rules.create(
                data=exported.rules.as_dict(),
                updated_at=exported.updated_at,
                imported_by=file_import,
            )
        )
    return houses


def _adopt_settings(family: Family, file: FamilyFile, houses: list[HouseRules]) -> None:
    """Gives a family with no games yet the settings in the file. Any other keeps its own."""
    if family.games.exists():
        return
    default = file.default_rules
    family.default_rules = (
        houses[default].choice if isinstance(default, int) else default or family.default_rules
    )
    family.time_zone = file.time_zone or family.time_zone
    family.created_at = file.created_at
    family.save(update_fields=["default_rules", "time_zone", "created_at"])


def _mark_computers(file_import: Import) -> None:
    """Marks the new players who hold the computer's seats, which a CSV export only names."""
    seated = file_import.players.filter(seats__game__with_computer=True).distinct()
    computers = [player.pk for player in seated if is_computer_name(player.name)]
    Player.objects.filter(pk__in=computers).update(is_computer=True, retired=True, is_guest=True)


def _note_who_sat_out(file_import: Import, plan: Plan) -> None:
    names = {
        game.uid: plan.player_for(history.sitting_out)
        for game in plan.new_games
        if (history := game.found.history) and history.sitting_out
    }
    if names:
        players = players_named(file_import.family, names.values(), imported_by=file_import)
        games = [
            Game(pk=pk, sitting_out=players[name_key(names[uid])])
            for uid, pk in file_import.games.values_list("uid", "pk")
            if uid in names
        ]
        Game.objects.bulk_update(games, ["sitting_out"], batch_size=200)


def _link_rematches(file_import: Import, plan: Plan) -> None:
    """Links games to their rematches: only later games of the same import, so none can loop."""
    wanted = {g.uid: g.found.history.rematch for g in plan.new_games if g.found.history}
    if any(wanted.values()):
        ids = dict(file_import.games.values_list("uid", "pk"))
        linked = [
            Game(pk=ids[uid], rematch_id=ids[rematch])
            for uid, rematch in wanted.items()
            if uid in ids and rematch in ids and ids[rematch] > ids[uid]
        ]
        Game.objects.bulk_update(linked, ["rematch"], batch_size=200)
