"""Whether two games are the same, and what two copies of one game come to together.

Every such decision is made here, by uids and by what was scored. No clock makes two games one.
What can't be told is left for the caller to ask.

- Two copies with one uid: `disputes` and `merged`, whose twin is static/js/engine/same_game.js.
- Two games that two phones began at one table: `likeness`.
- A clash that may mean two games under one uid: `may_have_parted`.
- A file's games, which may have no uids of their own: `uids_from` and `already_there`.
"""

import datetime
import json
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from itertools import groupby
from typing import Literal, NamedTuple

from rules.tally import Tally

_NAMESPACE = uuid.UUID("8f0c5d0e-6a53-4b0c-9a55-0d3f6f7b2c41")

# A round's number and a side's index.
Slot = tuple[int, int]
# What a slot has held, oldest first. None is where it was cleared.
Versions = Sequence[Tally | None]


class Ending(NamedTuple):
    """How the table ended a game or played on. The defaults leave that to the rounds."""

    declared: str = ""
    rounds_dealt: int = 0
    play_off_from: int | None = None
    # For each side, the rounds that it had counted at an early end. Empty if there was none.
    ended_with: tuple[tuple[int, ...] | None, ...] = ()


class Copy(NamedTuple):
    scores: Mapping[Slot, Versions]
    ending: Ending = Ending()

    def holds(self, slot: Slot) -> Tally | None:
        versions = self.scores.get(slot)
        return versions[-1] if versions else None


class Disputes(NamedTuple):
    """Where two copies went different ways, so that somebody has to say which is right."""

    slots: list[Slot]
    ending: bool

    def __bool__(self) -> bool:
        return bool(self.slots or self.ending)


def disputes(ours: Copy, theirs: Copy) -> Disputes:
    slots = [slot for slot in sorted(theirs.scores) if _later(ours, theirs, slot) is None]
    return Disputes(slots, _later_ending(ours, theirs) is None)


def merged(ours: Copy, theirs: Copy, *, theirs_is_right: bool = False) -> Copy:
    """Adds to our copy what theirs adds. A disputed score that loses stays among the versions.

    Our versions are only added to, and merging the same copy again changes nothing.
    """
    right = theirs if theirs_is_right else ours
    later_ending = _later_ending(ours, theirs)
    # If our game was rightly over, what they scored after that doesn't count.
    stays_over = bool(ours.ending.declared) and later_ending is None and right is ours
    scores = dict(ours.scores)
    for slot, their_versions in theirs.scores.items():
        own = ours.scores.get(slot, ())
        has_all = all(tally in own for tally in their_versions if tally)
        if has_all and ours.holds(slot) == theirs.holds(slot):
            continue
        versions = [*own, *_not_among(their_versions, own)]
        is_too_late = stays_over and not ours.holds(slot)
        holds = None if is_too_late else (_later(ours, theirs, slot) or right).holds(slot)
        scores[slot] = versions if versions[-1] == holds else [*versions, holds]
    return Copy(scores, (later_ending or right).ending)


def _later(ours: Copy, theirs: Copy, slot: Slot) -> Copy | None:
    """Returns the copy that has all of the other's versions of a score, if either has."""
    own, other = ours.scores.get(slot, ()), theirs.scores.get(slot, ())
    if ours.holds(slot) == theirs.holds(slot) or not _not_among(other, own):
        return ours
    return None if _not_among(own, other) else theirs


def _not_among(versions: Versions, others: Versions) -> Versions:
    """Returns what is left of `versions` once those that `others` has, in order, are taken off."""
    left = [tally for tally, _ in groupby(versions)]
    for tally in others:
        if left and left[0] == tally:
            del left[0]
    return left


def _later_ending(ours: Copy, theirs: Copy) -> Copy | None:
    """Returns the copy whose ending holds, if the scores show which."""
    if ours.ending == theirs.ending:
        return ours
    news = [slot for slot in theirs.scores if _later(ours, theirs, slot) is not ours]
    if ours.ending.declared and any(not ours.holds(slot) for slot in news):
        return None
    we_played_on = any(ours.holds(slot) for slot in ours.scores if slot not in theirs.scores)
    if we_played_on or theirs.ending == Ending():
        return ours
    return theirs if news and not ours.ending.declared else None


def likeness(
    ours: Mapping[Slot, int | None], theirs: Mapping[Slot, int | None], *, one_evening: bool
) -> Literal["same", "different", "unsure"]:
    """Says whether two games that were begun at one table, each with its own uid, are one.

    Each has its points by slot, and None for a score that is not fully counted.
    """
    both = [slot for slot in ours if None not in (ours[slot], theirs.get(slot))]
    differing = sum(ours[slot] != theirs[slot] for slot in both)
    agreeing = sum(ours[slot] == theirs[slot] != 0 for slot in both)
    # One score may agree by chance, and one may differ by a slip.
    if agreeing >= 2 and not differing:
        return "same"
    if not one_evening or (differing >= 2 and not agreeing):
        return "different"
    return "unsure" if ours or theirs else "same"


def may_have_parted(clash_in: int, unsent: Collection[Slot], played_to: int) -> bool:
    """Says whether a phone whose score clashes in a round may have been scoring another game.

    It may if it scored more than one side, and either it or the stored game has played on.
    """
    last_round = max([played_to, *(number for number, _ in unsent)])
    return len({side for _, side in unsent}) > 1 and last_round > clash_in


class Outline(NamedTuple):
    """A game apart from how it was written down: the order of sides and partners plays no part."""

    date: datetime.date | None
    # Each side's players and total.
    sides: tuple[tuple[tuple[str, ...], int], ...]
    # Each side's rounds, or None if only the totals are known.
    rounds: tuple[tuple[int | None, ...], ...] | None


def outline(
    date: datetime.date | None,
    sides: Iterable[tuple[Sequence[str], int, Sequence[int | None]]],
    totals_only: bool,
) -> Outline:
    """Reduces a game to what identifies it. A side is its players' keys, total and rounds."""
    in_order = sorted(sides, key=lambda side: sorted(side[0]))
    rounds = tuple(tuple(points) for _, _, points in in_order)
    return Outline(
        date,
        tuple((tuple(sorted(keys)), total) for keys, total, _ in in_order),
        rounds if any(rounds) and not totals_only else None,
    )


def derived_uid(content: object) -> uuid.UUID:
    return uuid.uuid5(_NAMESPACE, json.dumps(content, default=str))


def uids_from(outlines: Sequence[Outline]) -> Iterator[uuid.UUID]:
    """Derives an id from each outline. Two games that are just the same go by their order."""
    seen: Counter[Outline] = Counter()
    for each in outlines:
        seen[each] += 1
        yield derived_uid([each, seen[each]])


def already_there(
    games: Sequence[tuple[uuid.UUID, Outline]],
    stored: Set[uuid.UUID],
    stored_outlines: Callable[[], Iterable[tuple[uuid.UUID, Outline]]],
) -> set[uuid.UUID]:
    """Finds the games that are stored already: by uid, or else by date, players and scores.

    A date that only one of the two has is no difference: it may have been filled in since.
    A stored game answers for one game only. Outlines are slow to read, so are read only if needed.
    """
    wanted = {uid for uid, _ in games}
    there = wanted & set(stored)
    if there in (wanted, stored):
        return there
    # By the sides, and then by the date.
    unclaimed: dict[object, dict[object, list[Outline]]] = defaultdict(lambda: defaultdict(list))
    undated: set[uuid.UUID | None] = set()
    for uid, kept in stored_outlines():
        if uid not in there and any(total for _, total in kept.sides):
            unclaimed[kept.sides][kept.date].append(kept)
            undated |= set() if kept.date else {uid}
    for uid, found in games:
        if uid not in there and _claim(found, unclaimed.get(found.sides, {}), [found.date]):
            there.add(uid)
    for uid, found in (game for game in games if game[0] not in there):
        if by_date := unclaimed.get(found.sides):
            known = _claim(found, by_date, [None] if found.date else list(by_date))
        else:
            # Its players may have been renamed since it came in with no date.
            former = derived_uid([found._replace(date=None), 1]) if undated else None
            known = former in undated
            undated.discard(former)
        if known:
            there.add(uid)
    return there


def _claim(found: Outline, by_date: dict[object, list[Outline]], dates: Sequence[object]) -> bool:
    """Takes out a stored game of one of the dates that has the same rounds, if there is one."""
    for alike in (by_date.get(date, []) for date in dates):
        for index, kept in enumerate(alike):
            if kept.rounds == found.rounds or None in (kept.rounds, found.rounds):
                del alike[index]
                return True
    return False
