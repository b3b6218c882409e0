"""Finding the game that another phone began, when two phones each pressed Play again."""

import datetime
from collections.abc import Sequence
from urllib.parse import parse_qsl

import rules
from rules.game import is_whole
from rules.same_game import Slot, likeness
from rules.text.words import format_number
from scorekeeper.games.actions import ONE_EVENING
from scorekeeper.models import Game, Side
from scorekeeper.on_phone.sent import BegunGame, WaitingScore
from scorekeeper.rounds.forms import TallyForm
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import LoadedGame, load_games
from scorekeeper.store.names import name_key

_MAX_GAMES_COMPARED = 50
Points = dict[Slot, int | None]


class MayBeTheSame(Refused):
    """Only the table knows whether the phone's game is this one."""

    def __init__(self, game: Game, question: str) -> None:
        super().__init__(question)
        self.game = game


def same_rematch(
    begun: BegunGame,
    *,
    before: Game,
    seating: Sequence[tuple[str, int]],
    profile: rules.Profile,
    begun_at: datetime.datetime,
) -> tuple[Game, list[Side]] | None:
    """Returns the family's game that is the phone's too, with its sides in the phone's order.

    Raises MayBeTheSame if the scores don't show, and the phone has not said.
    """
    since = before.family.games.not_deleted().filter(pk__gt=before.pk, sitting=None)
    since = since.filter(played_online=False, imported_by=None, totals_only=False)
    theirs = {(score.round, score.side): _sent_points(score, profile) for score in begun.scores}
    question = None
    for loaded in load_games(list(since.order_by("pk")[:_MAX_GAMES_COMPARED])):
        game, sides = loaded.game, _sides_of(loaded, seating)
        if not sides or begun.is_same_as.get(game.uid) is False:
            continue
        ours = _stored_points(loaded, sides)
        one_evening = abs(game.created_at - begun_at) < ONE_EVENING
        verdict = likeness(ours, theirs, one_evening=one_evening)
        if begun.is_same_as.get(game.uid) or (verdict == "same" and (ours or game.is_open)):
            return game, sides
        if verdict == "unsure" and not question:
            question = MayBeTheSame(game, _question(list(map(loaded.name, sides)), ours, theirs))
    if question:
        raise question
    return None


def _sides_of(loaded: LoadedGame, seating: Sequence[tuple[str, int]]) -> list[Side]:
    """Returns the game's side for each side of `seating`, or none unless it has them all."""
    stored = {frozenset(map(name_key, loaded.players(side))): side for side in loaded.sides}
    seated = [
        frozenset(name_key(name) for name, side in seating if side == number)
        for number in sorted({side for _, side in seating})
    ]
    return [stored[players] for players in seated] if set(seated) <= set(stored) else []


def _points(tally: rules.Tally, profile: rules.Profile, round_number: int) -> int | None:
    return rules.score(profile, tally, round_number).total if is_whole(tally) else None


def _sent_points(score: WaitingScore, profile: rules.Profile) -> int | None:
    form = TallyForm(dict(parse_qsl(score.form)), profile)
    return _points(form.tally, profile, score.round) if form.is_valid() else None


def _stored_points(loaded: LoadedGame, sides: Sequence[Side]) -> Points:
    return {
        (number, index): _points(tally, loaded.game.profile, number)
        for number in range(1, loaded.last_round + 1)
        for index, side in enumerate(sides)
        if (tally := loaded.tally(number, side))
    }


def _question(names: Sequence[str], ours: Points, theirs: Points) -> str:
    def so_far(points: Points) -> str:
        if not points:
            return "no scores"
        totals = (
            sum(each or 0 for (_, side), each in points.items() if side == index)
            for index in range(len(names))
        )
        scores = (f"{name} {format_number(n)}" for name, n in zip(names, totals, strict=True))
        return f"{', '.join(scores)}, up to round {max(points)[0]}"

    return (
        f"Another phone began a game with these players too. That one has {so_far(ours)}. "
        f"This phone's has {so_far(theirs)}."
    )
