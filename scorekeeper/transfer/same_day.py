"""Stored games that a file's new ones may be corrections of."""

import uuid
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from rules.same_game import Outline
from rules.text.words import format_number, side_name
from scorekeeper.models import Family

Stored = tuple[uuid.UUID, Outline]


class Rival(NamedTuple):
    """A stored game with the date and players of a new one, and other scores."""

    uid: uuid.UUID
    scores: str
    # A club's or an online table's game is corrected where it was played.
    can_be_replaced: bool
    # For the game that replaces it, if that has none of its own.
    place: str
    note: str


def find_rivals(
    family: Family,
    new: Mapping[uuid.UUID, Outline],
    known: Mapping[uuid.UUID, Outline],
    stored: Iterable[Stored],
) -> dict[uuid.UUID, Rival]:
    """Finds the rival of each `new` game that has one. The file's `known` games are no rivals."""
    free = dict(_not_in_the_file(known, dict(stored)))
    pairs: dict[uuid.UUID, Stored] = {}
    # An undated game is a rival only if one side's score matches, and the sheet came in before.
    seen_before = bool(known) or len(new) == 1
    # The most alike are paired first.
    for marks in _LIKENESSES:
        waiting: dict[object, deque[uuid.UUID]] = defaultdict(deque)
        for uid, kept in free.items():
            for mark in marks(kept) if kept.date or (seen_before and marks is _scores) else ():
                waiting[kept.date, _players(kept), mark].append(uid)
        for uid, game in new.items() if waiting else ():
            for mark in marks(game):
                alike = waiting.get((game.date, _players(game), mark))
                while alike and uid not in pairs:
                    if kept_uid := (alike[0] in free and alike[0]):
                        pairs[uid] = (kept_uid, free.pop(kept_uid))
                    alike.popleft()
    return dict(_described(family, pairs)) if pairs else {}


def _not_in_the_file(
    known: Mapping[uuid.UUID, Outline], stored: Mapping[uuid.UUID, Outline]
) -> Iterator[Stored]:
    by_scores = Counter(game.sides for uid, game in known.items() if uid not in stored)
    for uid, kept in stored.items():
        if uid in known or not any(total for _, total in kept.sides):
            continue
        by_scores[kept.sides] -= 1
        if by_scores[kept.sides] < 0:
            yield uid, kept


def _players(game: Outline) -> frozenset[str]:
    return frozenset(key for keys, _ in game.sides for key in keys)


def _scores(game: Outline) -> Iterable[object]:
    return game.sides


_LIKENESSES: tuple[Callable[[Outline], Iterable[object]], ...] = (
    _scores,
    lambda game: [tuple(keys for keys, _ in game.sides)],
    lambda _: [None],
)


def _described(
    family: Family, pairs: Mapping[uuid.UUID, Stored]
) -> Iterator[tuple[uuid.UUID, Rival]]:
    names = dict(family.players.values_list("key", "name"))
    fixed = set(family.games.exclude(sitting=None).values_list("uid", flat=True))
    online = family.games.filter(played_online=True).exclude(state="finished")
    fixed.update(game.uid for game in online if game.is_being_dealt)
    details = {uid: rest for uid, *rest in family.games.values_list("uid", "place", "note")}
    for uid, (kept_uid, kept) in pairs.items():
        sides = (
            f"{side_name([names[key] for key in keys])} {format_number(total)}"
            for keys, total in kept.sides
        )
        yield (
            uid,
            Rival(
                kept_uid, ", ".join(sides), kept_uid not in fixed, *details.get(kept_uid, ("", ""))
            ),
        )
