"""A stored game, read in two queries and scored by the engine."""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import rules
from rules.game import Status, is_whole
from scorekeeper.models import Entry, Game, Seat, Side


@dataclass
class LoadedGame:
    """A game with its seats and entries. An action changes it in place, through `add`.

    Lists with a place for each side, here and in the engine, share one order.
    """

    game: Game
    # In seating order, each with its side and player.
    seats: Sequence[Seat]
    # The version that holds, by round number and side id.
    entries: dict[tuple[int, int], Entry]
    # Every version of every entry.
    history: Sequence[Entry]

    def add(self, entry: Entry) -> None:
        """Takes in an entry that has just been written."""
        self.entries[entry.round, entry.side_id] = entry
        self.history = [*self.history, entry]
        self.rescore()

    def rescore(self) -> None:
        """Drops the cached scores, after a change to the game or its entries."""
        for name in ("engine_game", "scoreboard"):
            vars(self).pop(name, None)

    @cached_property
    def sides(self) -> list[Side]:
        by_id = {seat.side_id: seat.side for seat in self.seats}
        return sorted(by_id.values(), key=lambda side: side.position)

    @property
    def last_round(self) -> int:
        """The last round that was dealt, has anything entered, or had when the game was ended."""
        entered = (
            number for (number, _), entry in self.entries.items() if entry.counted is not None
        )
        ended_with = (number for side in self.sides for number in side.ended_with or ())
        return max(self.game.rounds_dealt, *entered, *ended_with, 0)

    @cached_property
    def engine_game(self) -> rules.Game:
        game = self.game
        numbers = range(1, self.last_round + 1)
        return rules.Game(
            game.profile,
            [
                rules.Side(
                    self.players(side),
                    side.first_round,
                    side.last_round,
                    None if side.ended_with is None else tuple(side.ended_with),
                )
                for side in self.sides
            ],
            [[self.tally(number, side) for side in self.sides] for number in numbers],
            cast(Status, game.declared) or None,
            game.played_on,
            game.play_off_from,
        )

    @cached_property
    def scoreboard(self) -> rules.Scoreboard:
        return rules.score_game(self.engine_game)

    @property
    def names(self) -> list[str]:
        return [side.name for side in self.engine_game.sides]

    def name(self, side: Side) -> str:
        return self.engine_game.sides[self.sides.index(side)].name

    def side(self, side_id: int) -> Side | None:
        return next((side for side in self.sides if side.pk == side_id), None)

    def entry_at(self, round_number: int, side: Side, version: int) -> Entry | None:
        wanted = (round_number, side.pk, version)
        return next((e for e in self.history if (e.round, e.side_id, e.version) == wanted), None)

    def saved_as(self, save_id: uuid.UUID | None) -> Entry | None:
        return next((entry for entry in self.history if entry.save_id == save_id), None)

    def players(self, side: Side) -> tuple[str, ...]:
        return tuple(seat.player.name for seat in self.seats if seat.side_id == side.pk)

    def tally(self, round_number: int, side: Side) -> rules.Tally | None:
        entry = self.entries.get((round_number, side.pk))
        return entry.tally if entry else None

    def version(self, round_number: int, side: Side) -> int:
        entry = self.entries.get((round_number, side.pk))
        return entry.version if entry else 0

    def plays(self, round_number: int, side: Side) -> bool:
        index = self.sides.index(side)
        if tied := self.play_off(round_number):
            return index in tied
        return self.engine_game.sides[index].plays(round_number)

    def play_off(self, round_number: int) -> tuple[int, ...]:
        """Returns the indexes of the tied sides, if this round is a play-off."""
        rounds = self.scoreboard.rounds
        return rounds[round_number - 1].play_off if 0 < round_number <= len(rounds) else ()

    @property
    def awaits_cleared_score(self) -> bool:
        """True for a game that was ended, and has since lost a score that its result rests on."""
        current = self.scoreboard.current_round
        ended = self.game.declared == Game.Declared.ENDED
        return ended and current is not None and not self.play_off(current)

    def waiting(self, round_number: int) -> list[Side]:
        """Lists the sides that have still to finish counting a round.

        A game that was ended does without the scores that were missing then.
        """
        sides = [
            side
            for side in self.sides
            if self.plays(round_number, side) and not is_whole(self.tally(round_number, side))
        ]
        if self.game.declared == Game.Declared.ENDED and not self.play_off(round_number):
            return [side for side in sides if round_number in (side.ended_with or ())]
        return sides

    def never_played(self, side: Side) -> bool:
        """True for a side that dropped out with nothing scored."""
        left_at_once = side.last_round is not None and side.last_round < side.first_round
        return left_at_once and not any(
            entry.tally for (_, side_id), entry in self.entries.items() if side_id == side.pk
        )

    def starter(self, round_number: int) -> str:
        """Names who has the first turn.

        It moves one seat a round, past sides that aren't playing.
        """
        place = self.game.first_seat
        for number in range(1, round_number + 1):
            if number > 1 and self.game.profile.deal.first_turn_moves:
                place += 1
            for _ in self.seats:
                if self.plays(number, self.seats[place % len(self.seats)].side):
                    break
                place += 1
        return self.seats[place % len(self.seats)].player.name


def load_game(game: Game) -> LoadedGame:
    return load_games([game])[0]


def load_games(games: Sequence[Game]) -> list[LoadedGame]:
    """Loads games in two queries, however many. For thousands, pass a few hundred at a time."""
    ids = [game.pk for game in games]
    # Entries first: a side that joins in between then has no entry, which is harmless.
    entries: dict[int, list[Entry]] = defaultdict(list)
    for entry in Entry.objects.filter(game_id__in=ids):
        entries[entry.game_id].append(entry)
    seats: dict[int, list[Seat]] = defaultdict(list)
    for seat in Seat.objects.filter(game_id__in=ids).select_related("side", "player"):
        seats[seat.game_id].append(seat)
    return [
        LoadedGame(game, seats[game.pk], latest_entries(entries[game.pk]), entries[game.pk])
        for game in games
    ]


def latest_entries(entries: Iterable[Entry]) -> dict[tuple[int, int], Entry]:
    in_order = sorted(entries, key=lambda entry: entry.version)
    return {(entry.round, entry.side_id): entry for entry in in_order}
