"""From a reading to what an import would do. This is the slow part, and it takes no lock."""

import dataclasses
import re
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import rules
from rules.game_file import MAX_PARTNERS, MAX_SIDES
from rules.same_game import Outline, already_there, derived_uid, outline, uids_from
from rules.text.words import counted, quoted
from scorekeeper.models import Family
from scorekeeper.store.names import MAX_NAME_LENGTH, name_key, tidy_name
from scorekeeper.store.roster import former_names
from scorekeeper.store.whole_games import PreparedGame, prepare_game
from scorekeeper.transfer.club_file import ExportedNight, nights_there
from scorekeeper.transfer.copies import (
    Difference,
    Sent,
    TwoCopies,
    copies_that_may_differ,
    stored_outlines,
)
from scorekeeper.transfer.family_file import MAX_NOTE_LENGTH, MAX_PLACE_LENGTH
from scorekeeper.transfer.limits import MAX_NAMES, Unreadable, check_count
from scorekeeper.transfer.reading import ANSWERS, FoundGame, Reading
from scorekeeper.transfer.same_day import Rival, find_rivals


@dataclass(slots=True)
class PlannedGame:
    found: FoundGame
    # With the family's names for its players.
    prepared: PreparedGame
    uid: uuid.UUID = dataclasses.field(init=False)
    is_new: bool = True
    # How the family's copy differs, if it does, and what the user has said to that.
    difference: Difference | None = None
    answer: str = ""
    # A stored game that this may be a correction of. `answer` is then one of "same-day"'s.
    rival: Rival | None = None

    @property
    def replaces(self) -> Rival | None:
        return self.rival if self.answer == "replace" else None

    @property
    def is_undecided(self) -> bool:
        """True if the family's copy differs, and stays as it is until the user answers."""
        return bool(self.difference and not self.difference.is_settled_by(self.answer))

    @property
    def is_update(self) -> bool:
        """True if the family's copy is to be brought up to date, or brought back."""
        if self.difference is None or self.is_new or self.is_undecided:
            return False
        return self.difference.kind in ("behind", "disputed", "deleted")

    @property
    def engine_game(self) -> rules.Game:
        return self.prepared.engine_game

    @property
    def is_deleted(self) -> bool:
        return bool(self.found.history and self.found.history.deleted_at)

    @property
    def points(self) -> list[list[int | None]]:
        return self.prepared.points

    @property
    def totals(self) -> list[int]:
        return [cache["total"] for cache in self.prepared.caches]

    @property
    def sides(self) -> list[dict[str, Any]]:
        sides = zip(self.engine_game.sides, self.prepared.caches, strict=True)
        return [
            {"name": side.name, "rounds": [scores[index] for scores in self.points], **cache}
            for index, (side, cache) in enumerate(sides)
        ]

    def outline(self, named_as_in: rules.Game) -> Outline:
        sides = []
        for index, side in enumerate(named_as_in.sides):
            points = [scores[index] for scores in self.points]
            sides.append((list(map(name_key, side.players)), sum(filter(None, points)), points))
        return outline(named_as_in.date, sides, self.found.totals_only)

    def as_json(self) -> dict[str, Any]:
        return {
            "date": self.engine_game.date and self.engine_game.date.isoformat(),
            "sides": [{"players": list(side.players)} for side in self.engine_game.sides],
            "rounds": self.points,
            "totals": self.totals,
        }


@dataclass
class Plan:
    reading: Reading
    games: list[PlannedGame] = dataclasses.field(default_factory=list)
    # Each name as the file first spells it, by its key.
    names: dict[str, str] = dataclasses.field(default_factory=dict)
    # For a name that was changed or merged away, by its key: the player's name today.
    former_names: dict[str, str] = dataclasses.field(default_factory=dict)
    new_nights: list[ExportedNight] = dataclasses.field(default_factory=list)

    @cached_property
    def new_games(self) -> list[PlannedGame]:
        return [game for game in self.games if game.is_new]

    @property
    def updated_games(self) -> list[PlannedGame]:
        return [game for game in self.games if game.is_update]

    @property
    def undecided_games(self) -> list[PlannedGame]:
        return [game for game in self.games if game.is_undecided]

    @property
    def known_games(self) -> int:
        """How many the family has, with all their scores."""
        return sum(not (g.is_new or g.is_update or g.is_undecided or g.rival) for g in self.games)

    @property
    def about_copies(self) -> str:
        """Sentences, each after a space, on the games whose copies in the family differed."""
        updated, left = len(self.updated_games), len(self.undecided_games)
        said = f" Brought {counted(updated, 'game')} up to date." if updated else ""
        if replaced := sum(bool(game.replaces) for game in self.games):
            said += f" Replaced {counted(replaced, 'game')}."
        if left:
            said += f" Left out {counted(left, 'game')} that the family has changed or deleted."
        return said

    @cached_property
    def renames(self) -> dict[str, str]:
        """The family's name for each that the file has otherwise, by its key."""
        taken_for = {**self.former_names, **self.reading.choices.players}
        return {key: name for key, name in taken_for.items() if name}

    @property
    def people(self) -> dict[str, str]:
        """`names`, less those of a family export's computer players."""
        listed = self.reading.family.players if self.reading.family else ()
        computers = {name_key(player.name) for player in listed if player.computer}
        return {key: name for key, name in self.names.items() if key not in computers}

    @property
    def adds_something(self) -> bool:
        """True if the import would add anything. An export may bring just players or rules."""
        return bool(self.new_games or self.updated_games or self.reading.family)

    def player_for(self, name: str) -> str:
        key = name_key(name)
        return self.renames.get(key) or self.names.setdefault(key, tidy_name(name))


def plan_import(reading: Reading, family: Family | None) -> Plan:
    """Works out what importing a reading would do.

    Adds to the reading's problems any game that no table could have played.
    """
    plan = Plan(reading)
    listed = [player.name for player in reading.family.players] if reading.family else []
    seated = (
        name for game in reading.games for side in game.engine_game.sides for name in side.players
    )
    came = (name for night in reading.nights for name in night.names)
    sat_out = (game.history.sitting_out for game in reading.games if game.history)
    spellings = dict.fromkeys([*listed, *seated, *came, *filter(None, sat_out)])
    try:
        if not reading.is_own_export:
            check_count(len(spellings), MAX_NAMES, "names")
        for name in spellings:
            plan.names.setdefault(name_key(name), tidy_name(name))
        if family:
            _follow_former_names(plan, family)
        players = {name: plan.player_for(name) for name in spellings}
        for number, found in enumerate(reading.games, start=1):
            plan.games.append(_planned(found, players, reading))
            for fault in _faults(plan.games[-1].engine_game):
                reading.refuse(found.where, fault)
            for name in _with_only_zeros(plan.games[-1]):
                message = f"{name} scored 0. If they didn't play, leave their score blank instead."
                reading.remark(found.where, message)
            if number % 2000 == 0:
                reading.progress(f"Scored {number:,} games")
        _refuse_namesakes_at_nights(plan)
    except Unreadable as error:
        reading.problems.append(str(error))
    _identify(plan, family)
    there = nights_there(family, reading.nights) if family else set()
    plan.new_nights = [night for night in reading.nights if night.uid not in there]
    return plan


def _planned(found: FoundGame, players: dict[str, str], reading: Reading) -> PlannedGame:
    sides = [
        dataclasses.replace(side, players=tuple(players[name] for name in side.players))
        for side in found.engine_game.sides
    ]

    def storable(text: str, name: str, longest: int) -> str:
        text = re.sub(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]", "", text)
        if len(text) <= longest:
            return text
        reading.remark(found.where, f"The {name} is cut short, at {longest:,} characters.")
        return text[: longest - 1] + "…"

    if not found.history and (found.place or found.note):
        place = storable(found.place, "place", MAX_PLACE_LENGTH)
        note = storable(found.note, "note", MAX_NOTE_LENGTH)
        found = dataclasses.replace(found, place=place, note=note)
    return PlannedGame(found, prepare_game(dataclasses.replace(found.engine_game, sides=sides)))


def _faults(engine_game: rules.Game) -> Iterator[str]:
    if len(engine_game.sides) > MAX_SIDES:
        yield f"This game has {len(engine_game.sides)} sides, and the most is {MAX_SIDES}."
        return
    seen = set()
    for side in engine_game.sides:
        if len(side.players) > MAX_PARTNERS:
            yield f"A side has at most {counted(MAX_PARTNERS, 'player')}."
        for name in side.players:
            if not 0 < len(name) <= MAX_NAME_LENGTH:
                yield (
                    f"A name has 1 to {MAX_NAME_LENGTH} letters, "
                    f"and {quoted(name)} has {len(name)}."
                )
            elif name_key(name) in seen:
                yield f"{quoted(name)} is in this game twice. Add an initial to a namesake."
            seen.add(name_key(name))


def _with_only_zeros(game: PlannedGame) -> list[str]:
    """Lists the sides of a finished game that may have been written down as 0 for being away."""
    if game.found.history or game.engine_game.status != "ended" or all(game.totals):
        return []
    return [side["name"] for side in game.sides if set(side["rounds"]) - {None} == {0}]


def _refuse_namesakes_at_nights(plan: Plan) -> None:
    for number, night in enumerate(plan.reading.nights, start=1):
        written: dict[str, str] = {}
        for name in (each.player for each in night.came):
            if (other := written.setdefault(name_key(plan.player_for(name)), name)) != name:
                message = f"{quoted(other)} and {quoted(name)} both came, so can't be one player."
                plan.reading.refuse(f"nights[{number}]", message)


def _identify(plan: Plan, family: Family | None) -> None:
    # Uids come from the names as written, so a file is recognised however its names were matched.
    written = [game.outline(game.found.engine_game) for game in plan.games]
    for game, derived in zip(plan.games, uids_from(written), strict=True):
        game.uid = game.found.uid or derived
    if not family:
        return
    seated = [game.outline(game.engine_game) for game in plan.games] if plan.renames else written
    stored = set(family.games.values_list("uid", flat=True))
    outlines = cache(lambda: dict(stored_outlines(family)))
    _find_edited(plan, stored, outlines)
    by_uid = dict(zip((game.uid for game in plan.games), seated, strict=True))
    there = already_there(list(by_uid.items()), stored, lambda: outlines().items())
    for game in plan.games:
        game.is_new = game.uid not in there
        game.answer = plan.reading.choices.copies.get(str(game.uid), "")
        game.answer = game.answer or plan.reading.choices.copies.get("", "")
        # A phone deletes a game once it has moved, so ask before taking it for one that is here.
        if game.found.history and not (plan.reading.family or game.is_new or game.uid in stored):
            game.difference = Difference("alike")
    compare_copies(plan, family, [game for game in plan.games if game.uid in stored])
    for game in plan.games:
        if game.difference and "both" in game.difference.answers:
            _keep_apart(game, stored)
    new = {g.uid: by_uid[g.uid] for g in plan.games if g.is_new and not g.found.history}
    if new and stored and plan.reading.ready:
        known = {uid: each for uid, each in by_uid.items() if uid not in new}
        _ask_about_rivals(plan, find_rivals(family, new, known, outlines().items()))


def _find_edited(
    plan: Plan, stored: set[uuid.UUID], outlines: Callable[[], Mapping[uuid.UUID, Outline]]
) -> None:
    """Gives a new uid to a game that has a stored game's uid, as in our CSV, but other totals."""
    for game in plan.games:
        if (
            game.found.uid in stored
            and not game.found.history
            and game.prepared.state == "finished"
        ):
            own_uid, kept = derived_uid([game.uid, game.points]), outlines().get(game.uid)
            differs = kept and sorted(total for _, total in kept.sides) != sorted(game.totals)
            game.uid = own_uid if differs or own_uid in stored else game.uid


def _ask_about_rivals(plan: Plan, rivals: Mapping[uuid.UUID, Rival]) -> None:
    reading = plan.reading
    for game in (game for game in plan.games if game.uid in rivals):
        game.rival = rival = rivals[game.uid]
        here = f"A game of this date and these players is here, with other scores: {rival.scores}."
        if game.answer not in ANSWERS["same-day"]:
            question = f"{here} Replace it, or add another?"
            game.answer = reading.ask("same-day", game.found.where, question)
        if game.replaces and not rival.can_be_replaced:
            message = f"{here} It is a club night's or an online table's, so correct it there."
            reading.problems.append(f"{game.found.where}: {message}")
        game.is_new = game.answer != "skip"


def _keep_apart(game: PlannedGame, stored: set[uuid.UUID]) -> None:
    """Gives a game a uid of its own, if the user says now or has said before that it is another."""
    own_uid = derived_uid([game.uid, game.points])
    if own_uid in stored:
        game.uid, game.difference = own_uid, None
    elif game.answer == "both":
        game.uid, game.is_new = own_uid, True


def compare_copies(
    plan: Plan, family: Family, games: Sequence[PlannedGame]
) -> list[tuple[PlannedGame, TwoCopies]]:
    """Notes how each of these differs from the family's copy, and returns those that do."""
    by_uid = {game.uid: game for game in games if not game.is_deleted}
    sent = [Sent(game.uid, game.found.history, game.points) for game in by_uid.values()]
    differing = []
    for game in games:
        game.difference = None
    for copies in copies_that_may_differ(family, sent, plan.reading):
        game = by_uid[copies.sent.uid]
        game.difference = copies.difference
        if game.difference:
            differing.append((game, copies))
    return differing


def _follow_former_names(plan: Plan, family: Family) -> None:
    """Takes a name that a player once had for that player, unless the file shows two people."""
    former = {key: name for key, name in former_names(family).items() if key in plan.names}
    if not former:
        return
    tables = [
        [name for side in game.engine_game.sides for name in side.players]
        for game in plan.reading.games
    ]
    for names in (*tables, *(night.names for night in plan.reading.nights)):
        taken_for = {key: name_key(former.get(key, key)) for key in map(name_key, names)}
        counts = Counter(taken_for.values())
        for key in taken_for:
            if counts[taken_for[key]] > 1:
                former.pop(key, None)
    plan.former_names = former
