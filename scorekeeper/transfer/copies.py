"""A file's games that the family has a copy of: how the two differ, and making them one.

rules/same_game.py decides. This module reads both copies for it, and stores what they come to.
"""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from django.db.models import Count

import rules
from rules.same_game import Copy, Ending, Outline, Slot, disputes, merged, outline
from rules.text.words import format_number
from scorekeeper.models import Entry, Family, Game, Seat, Side
from scorekeeper.store.changes import commit_change
from scorekeeper.store.entries import append_entry
from scorekeeper.store.loading import LoadedGame, load_games
from scorekeeper.transfer.batches import in_batches
from scorekeeper.transfer.changed_games import entries_not_undone
from scorekeeper.transfer.family_file import ExportedGame
from scorekeeper.transfer.reading import Reading

_DISPUTES_SHOWN = 6
# Whose scores are right, or that they are two games.
Answer = Literal["file", "family", "both"]
# A copy that is only "behind" needs no answer.
ANSWERS_TO: dict[str, tuple[Answer, ...]] = {
    "behind": (),
    "disputed": ("file", "family", "both"),
    "deleted": ("file",),
    # Its sides have changed, or it can't take rounds.
    "unfit": ("both",),
    # Another game has its date, players and scores.
    "alike": ("family", "both"),
}


class Sent(NamedTuple):
    """A game of a file. Only our own files have a `history`."""

    uid: uuid.UUID
    history: ExportedGame | None
    # Each round's points, by side.
    points: Sequence[Sequence[int | None]]


@dataclass(frozen=True)
class Difference:
    """How the family's copy of a game differs from a file's."""

    kind: Literal["behind", "disputed", "deleted", "unfit", "alike"]
    is_deleted: bool = False
    # What each copy says where they disagree, in words.
    family_has: list[str] = field(default_factory=list)
    file_has: list[str] = field(default_factory=list)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return ANSWERS_TO[self.kind]

    def is_settled_by(self, answer: str) -> bool:
        return not self.answers or answer in self.answers


@dataclass
class TwoCopies:
    """A stored game, and a file's copy of it."""

    loaded: LoadedGame
    sent: Sent
    profiles: Sequence[rules.Profile]

    def __post_init__(self) -> None:
        history = self.sent.history
        self.sides = _matching_sides(self.loaded, history) if history else self.loaded.sides
        self.ours = _stored_copy(self.loaded, self.sides)
        self.theirs = self._sent_copy(history) if history else self.ours

    @property
    def difference(self) -> Difference | None:
        """None if the file has nothing that the family's copy lacks."""
        game, history = self.loaded.game, self.sent.history
        is_deleted = bool(game.deleted_at)
        found = disputes(self.ours, self.theirs)
        differs = found or merged(self.ours, self.theirs) != self.ours
        is_other_form = history and history.totals_only != game.totals_only
        if not self.sides or (differs and (is_other_form or game.is_being_dealt)):
            return Difference("unfit", is_deleted)
        if found:
            said = (
                self._said(copy, found.slots, found.ending) for copy in (self.ours, self.theirs)
            )
            return Difference("disputed", is_deleted, *said)
        if is_deleted:
            return Difference("deleted", is_deleted)
        return Difference("behind") if differs else None

    def store_merged(self, *, theirs_is_right: bool) -> None:
        """Gives a locked game what the file adds, and brings it back if it was deleted."""
        loaded, game = self.loaded, self.loaded.game
        both = merged(self.ours, self.theirs, theirs_is_right=theirs_is_right)
        for (number, side), versions in sorted(both.scores.items()):
            for tally in versions[len(self.ours.scores.get((number, side), ())) :]:
                append_entry(loaded, number, self.sides[side], tally)
        if both.ending != self.ours.ending:
            game.declared, game.rounds_dealt, game.play_off_from, ended_with = both.ending
            for index, each in enumerate(self.sides):
                rounds = ended_with[index] if ended_with else None
                each.ended_with = None if rounds is None else list(rounds)
            Side.objects.bulk_update(self.sides, ["ended_with"])
        events = ["The game was brought back."] if game.deleted_at else []
        events += ["It was brought up to date from another copy."] if both != self.ours else []
        if events:
            game.deleted_at = None
            fields = ("declared", "rounds_dealt", "play_off_from", "deleted_at")
            commit_change(game, *fields, event=" ".join(events), loaded=loaded)

    def _sent_copy(self, history: ExportedGame) -> Copy:
        profile = self.loaded.game.profile
        scores: dict[Slot, list[rules.Tally | None]] = defaultdict(list)
        for entry in sorted(history.entries, key=lambda entry: entry.version):
            counted_under = profile if entry.rules is None else self.profiles[entry.rules]
            tally = entry.counted and rules.carry_over(entry.counted, counted_under, profile)
            # A tally with unknown rules may name books that the game's rules lack.
            if not tally or not any(tally.unscorable(profile)):
                scores[entry.round, entry.side].append(tally)
        return Copy(dict(scores), _sent_ending(history))

    def _said(self, copy: Copy, slots: Sequence[Slot], ending: bool) -> list[str]:
        lines = []
        for number, side in slots[:_DISPUTES_SHOWN]:
            tally = copy.holds((number, side))
            score = tally and rules.score(self.loaded.game.profile, tally, number)
            points = format_number(score.total) if score else "no score"
            lines.append(f"Round {number}, {self.loaded.name(self.sides[side])}: {points}")
        if len(slots) > _DISPUTES_SHOWN:
            lines.append(f"And {len(slots) - _DISPUTES_SHOWN} more")
        if ending:
            last = max((slot[0] for slot in copy.scores if copy.holds(slot)), default=0)
            how = {"ended": "Ended early", "abandoned": "Abandoned"}.get(copy.ending.declared)
            lines.append(f"{how or 'Not ended early'}, with scores up to round {last}")
        return lines


def copies_that_may_differ(
    family: Family, games: Sequence[Sent], reading: Reading
) -> Iterator[TwoCopies]:
    """Pairs a file's games with the family's of the same uid.

    A family's export may be huge, so its games that plainly agree are passed over.
    """
    deleted = set(family.games.deleted().values_list("uid", flat=True))
    # Without a history, a game's uid comes from its scores, so a stored copy has them.
    sent = {game.uid: game for game in games if game.history or game.uid in deleted}
    for stored in in_batches(family.games.all(), sent):
        live = [game for game in stored if not game.deleted_at]
        agreeing = set(_plainly_agreeing(live, sent)) if reading.family else set()
        for loaded in load_games([game for game in stored if game not in agreeing]):
            yield TwoCopies(loaded, sent[loaded.game.uid], reading.profiles)


def _plainly_agreeing(stored: Sequence[Game], sent: dict[uuid.UUID, Sent]) -> Iterator[Game]:
    """Goes by the cached points, since loading every game of a large export again is slow."""
    entries = Entry.objects.filter(game__in=stored).values_list("game")
    versions = dict(entries.annotate(Count("pk")))
    points = defaultdict(list)
    for pk, figures in Side.objects.filter(game__in=stored).values_list("game", "figures"):
        points[pk].append(_scored(each and each["points"] for each in figures))
    for game in stored:
        _, history, rounds = sent[game.uid]
        assert history
        theirs = [_scored(row[side] for row in rounds) for side in range(len(history.sides))]
        ending = (game.declared, game.rounds_dealt, game.play_off_from)
        if (points[game.pk], versions.get(game.pk, 0), ending) == (
            theirs,
            len(history.entries),
            _sent_ending(history)[:3],
        ):
            yield game


def _scored(points: Iterable[int | None]) -> dict[int, int]:
    return {index: each for index, each in enumerate(points) if each is not None}


def _matching_sides(loaded: LoadedGame, history: ExportedGame) -> list[Side]:
    """Returns the game's side for each of the file's, or none unless it has them all."""
    by_uid = {side.uid: side for side in loaded.sides}
    sides = [by_uid[side.uid] for side in history.sides if side.uid in by_uid]
    # Sides had no uids in release 1.0.0, so each site has given them its own.
    sides = sides or loaded.sides
    return sides if len(sides) == len(history.sides) else []


def _stored_copy(loaded: LoadedGame, sides: Sequence[Side]) -> Copy:
    game = loaded.game
    places = {side.pk: index for index, side in enumerate(sides)}
    scores: dict[Slot, list[rules.Tally | None]] = defaultdict(list)
    for entry in entries_not_undone(loaded):
        if entry.side_id in places:
            scores[entry.round, places[entry.side_id]].append(entry.tally_under(game.profile))
    ended_with = _ended_with([side.ended_with for side in sides])
    return Copy(
        dict(scores), Ending(game.declared, game.rounds_dealt, game.play_off_from, ended_with)
    )


def _sent_ending(history: ExportedGame) -> Ending:
    ended_with = _ended_with([history.ended_with(side) for side in range(len(history.sides))])
    return Ending(history.declared or "", history.rounds_dealt, history.play_off_from, ended_with)


def _ended_with(sides: Sequence[Sequence[int] | None]) -> tuple[tuple[int, ...] | None, ...]:
    if all(rounds is None for rounds in sides):
        return ()
    return tuple(None if rounds is None else tuple(rounds) for rounds in sides)


def stored_outlines(family: Family) -> Iterator[tuple[uuid.UUID, Outline]]:
    players = defaultdict(list)
    for side, key in Seat.objects.filter(game__family=family).values_list("side", "player__key"):
        players[side].append(key)
    sides = defaultdict(list)
    rows = Side.objects.filter(game__family=family).values_list("game", "pk", "total", "figures")
    for game, side, total, figures in rows.iterator():
        sides[game].append((players[side], total, [each and each["points"] for each in figures]))
    games = family.games.not_deleted().values_list("pk", "uid", "played_on", "totals_only")
    for game, uid, date, totals_only in games:
        yield uid, outline(date, sides[game], totals_only)
