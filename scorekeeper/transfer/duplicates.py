"""Knowing a game again, so that importing twice adds nothing twice."""

import datetime
import json
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import rules
from scorekeeper.models import Family, Seat, Side
from scorekeeper.store.names import name_key

_NAMESPACE = uuid.UUID("8f0c5d0e-6a53-4b0c-9a55-0d3f6f7b2c41")


class Outline(NamedTuple):
    """A game apart from how it was written down: the order of sides and partners plays no part."""

    date: datetime.date | None
    # Each side's players and total.
    sides: tuple[tuple[tuple[str, ...], int], ...]
    # Each side's rounds, or None if only the totals are known.
    rounds: tuple[tuple[int | None, ...], ...] | None


def derived_uid(content: object) -> uuid.UUID:
    return uuid.uuid5(_NAMESPACE, json.dumps(content, default=str))


def outline(engine_game: rules.Game, points: Sequence[Sequence[int | None]], only: bool) -> Outline:
    """Reduces a game to what identifies it.

    `points` has each round's scores, and `only` says that they are just the final totals.
    """
    sides = [
        ([name_key(name) for name in side.players], [scores[index] for scores in points])
        for index, side in enumerate(engine_game.sides)
    ]
    return _outline(
        engine_game.date, [(keys, sum(filter(None, own)), own) for keys, own in sides], only
    )


def uids_from(outlines: Sequence[Outline]) -> Iterator[uuid.UUID]:
    """Derives an id from each outline. Two games that are just the same go by their order."""
    seen: Counter[Outline] = Counter()
    for each in outlines:
        seen[each] += 1
        yield derived_uid([each, seen[each]])


def already_there(family: Family, games: Sequence[tuple[uuid.UUID, Outline]]) -> set[uuid.UUID]:
    """Finds the games that the family has: by uid, or else by date, players and scores.

    A date that only one of the two has is no difference: it may have been filled in since.
    A stored game answers for one game only.
    """
    wanted = {uid for uid, _ in games}
    stored = set(family.games.values_list("uid", flat=True))
    there = wanted & stored
    if there in (wanted, stored):
        return there
    # By the sides, and then by the date.
    unclaimed: dict[object, dict[object, list[Outline]]] = defaultdict(lambda: defaultdict(list))
    undated: set[uuid.UUID | None] = set()
    for uid, kept in _stored_outlines(family):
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


def _stored_outlines(family: Family) -> Iterator[tuple[uuid.UUID, Outline]]:
    players = defaultdict(list)
    for side, key in Seat.objects.filter(game__family=family).values_list("side", "player__key"):
        players[side].append(key)
    sides = defaultdict(list)
    rows = Side.objects.filter(game__family=family).values_list("game", "pk", "total", "figures")
    for game, side, total, figures in rows.iterator():
        sides[game].append((players[side], total, [each and each["points"] for each in figures]))
    games = family.games.not_deleted().values_list("pk", "uid", "played_on", "totals_only")
    for game, uid, date, totals_only in games:
        yield uid, _outline(date, sides[game], totals_only)


def _outline(
    date: datetime.date | None, sides: list[tuple[list[str], int, list[Any]]], totals_only: bool
) -> Outline:
    sides = sorted(sides, key=lambda side: sorted(side[0]))
    rounds = tuple(tuple(points) for *_, points in sides)
    return Outline(
        date,
        tuple((tuple(sorted(keys)), total) for keys, total, _ in sides),
        rounds if any(rounds) and not totals_only else None,
    )
