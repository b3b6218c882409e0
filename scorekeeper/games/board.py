"""What the board shows, worked out from a sheet."""

from dataclasses import dataclass, field
from functools import cached_property

from django.urls import reverse

import rules
from rules.checks import round_warnings, side_warnings
from rules.rules_of_scoring import Bonus
from rules.standings import highest
from rules.words import counted, figure, listed
from scorekeeper.charts import LineChart, line_chart
from scorekeeper.games.sheet import Sheet
from scorekeeper.models import Game, Side


@dataclass(frozen=True)
class SideCard:
    side: Side
    name: str
    total: int
    opening: int | str | None
    # "Leads by 610" or "Winner"; how far there is to go; and "Still counting" or the like.
    honour: str
    to_go: str
    progress: str
    entry_url: str


@dataclass(frozen=True)
class Cell:
    side: Side
    name: str
    tally: rules.Tally | None
    score: rules.Score | None
    odd: bool
    url: str


@dataclass(frozen=True)
class RoundRow:
    number: int
    opening: int | str | None
    cells: list[Cell]
    # The sides that each claim to have gone out, if there are several.
    claimants: list[Cell] = field(default_factory=list)


def entry_url(game: Game, round_number: int, side: Side) -> str:
    return reverse("rounds:entry", args=[game.pk, round_number, side.pk])


def totals_chart(sheet: Sheet) -> LineChart | None:
    rounds = [played for played in sheet.standings.rounds if played.complete]
    if not rounds or sheet.game.totals_only:
        return None
    series = [
        (name, [0, *(played.running_totals[side] for played in rounds)])
        for side, name in enumerate(sheet.names)
    ]
    labels = ["Start", *(str(played.number) for played in rounds)]
    return line_chart(series, labels, f"Totals after each round, up to round {rounds[-1].number}")


class Board:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.game = sheet.game
        self.profile = sheet.game.profile
        self.standings = sheet.standings
        self.names = sheet.names
        self.round = self.standings.current_round if self.game.is_open else None
        self.tallies = [sheet.tally(self.round or 0, side) for side in sheet.sides]

    @property
    def heading(self) -> str:
        if self.game.deleted_at:
            return "Deleted game"
        if self.game.state == Game.State.ABANDONED:
            return "Abandoned game"
        if self.standings.finished:
            return "Final scores"
        end = self.profile.end
        if self.round is None:
            return "Who went out?"
        if end.rounds and self.round <= end.rounds:
            return f"Round {self.round} of {end.rounds}"
        return f"Round {self.round}" + (f", to {figure(end.target)}" if end.target else "")

    @property
    def starter(self) -> str:
        return self.sheet.starter(self.round) if self.round else ""

    @property
    def quota(self) -> str:
        return self.profile.describe_quota(self.profile.quota(self.round or 1))

    @property
    def decks(self) -> str:
        return counted(self.profile.table.decks(len(self.sheet.seats)), "deck")

    @property
    def deal_bonuses(self) -> list[Bonus]:
        return [bonus for bonus in self.profile.bonuses if bonus.at_deal]

    @cached_property
    def round_to_score(self) -> int | None:
        """A score that is missing from an earlier round comes before the round in hand."""
        gaps = (played.number for played in self.standings.rounds if played.waiting)
        return self.round and min(next(gaps, self.round), self.round)

    @cached_property
    def next_entry_url(self) -> str:
        waiting = self.sheet.waiting(self.round_to_score) if self.round_to_score else []
        return entry_url(self.game, self.round_to_score or 0, waiting[0]) if waiting else ""

    @property
    def tied(self) -> bool:
        return len(self.standings.winners) > 1

    @cached_property
    def result(self) -> str:
        winners = [self.sheet.played.sides[side] for side in self.standings.winners]
        if len(winners) > 1:
            return f"A tie: {listed(side.name for side in winners)} share the win"
        return "".join(f"{s.name} {'wins' if len(s.players) == 1 else 'win'}" for s in winners)

    @cached_property
    def margin(self) -> int:
        """From the best total to the next best; 0 if they are level."""
        totals = sorted(self.standings.totals[side] for side in self.standings.contenders)
        return totals[-1] - totals[-2] if len(totals) > 1 else 0

    @property
    def announcement(self) -> str:
        totals = zip(self.names, self.standings.totals, strict=True)
        said = "; ".join(f"{name} {figure(total)}" for name, total in totals)
        return f"{self.result or self.heading}. {said}."

    @cached_property
    def cards(self) -> list[SideCard]:
        openings = self.standings.next_opening
        return [
            SideCard(
                side,
                self.names[index],
                self.standings.totals[index],
                openings[index] if openings and self._in_play(index) else None,
                self._honour(index),
                self._to_go(index) if self._in_play(index) and not self._counting else "",
                self._progress(index),
                entry_url(self.game, self.round, side)
                if self.round and self._in_play(index)
                else "",
            )
            for index, side in enumerate(self.sheet.sides)
        ]

    @cached_property
    def rounds(self) -> list[RoundRow]:
        rounds = self.standings.rounds
        last_begun = max((played.number for played in rounds if played.begun), default=0)
        return [self._row(played) for played in rounds[:last_begun]]

    @property
    def warnings(self) -> list[str]:
        """Disputes have buttons of their own, and odd tallies a mark in their round."""
        found = []
        for played in self.standings.rounds[: len(self.rounds)]:
            if played.waiting and played.number < (self.round or 0):
                missing = listed(self.names[side] for side in played.waiting)
                found.append(f"Round {played.number} is still missing {missing}.")
            if not played.disputed:
                found += round_warnings(self.sheet.played, played)
        return found

    @property
    def chart(self) -> LineChart | None:
        return totals_chart(self.sheet)

    @cached_property
    def _counting(self) -> bool:
        """Some sides have called this round's score, so the totals don't compare yet."""
        return any(tally and (tally.books or not tally.partial) for tally in self.tallies)

    def _in_play(self, index: int) -> bool:
        return self.round is not None and self.sheet.played.sides[index].plays(self.round)

    def _honour(self, index: int) -> str:
        if self.standings.finished:
            return "Winner" if index in self.standings.winners else ""
        leaders = highest(self.standings.totals, self.standings.contenders)
        if self._counting or index not in leaders or not any(self.standings.totals):
            return ""
        return f"Leads by {figure(self.margin)}" if self.margin else "Tied for the lead"

    def _to_go(self, index: int) -> str:
        totals, end = self.standings.totals, self.profile.end
        best = max((totals[side] for side in self.standings.contenders), default=0)
        if end.target is None:
            last = (self.round or 0) >= (end.rounds or 0)
            return f"{figure(best - totals[index])} behind" if last and totals[index] < best else ""
        scores = (s.total for played in self.standings.rounds for s in played.scores if s)
        near = end.target - best <= max(end.target // 3, *scores, 0)
        short = end.target - totals[index]
        return f"{figure(short)} to go" if near and short > 0 else ""

    def _progress(self, index: int) -> str:
        side, tally = self.sheet.sides[index], self.tallies[index]
        if side.last_round is not None and index not in self.standings.contenders:
            return f"Left after round {side.last_round}"
        if not self._in_play(index):
            return ""
        if tally and not tally.partial:
            return "Counted"
        if tally and tally.books:
            return "Books in, cards to count"
        return "Still counting" if self._counting else ""

    def _row(self, played: rules.Round) -> RoundRow:
        cells = []
        for index, side in enumerate(self.sheet.sides):
            tally = played.tallies[index]
            if tally or self.sheet.played.sides[index].plays(played.number):
                odd = tally and side_warnings(self.sheet.played, tally, played.number, index)
                url = reverse("rounds:working", args=[self.game.pk, played.number, side.pk])
                cells.append(
                    Cell(side, self.names[index], tally, played.scores[index], bool(odd), url)
                )
        same_opening = len(set(played.openings)) == 1 and self.game.rules_id
        claimants = [cell for cell in cells if cell.tally and cell.tally.went_out]
        return RoundRow(
            played.number,
            played.openings[0] if same_opening else None,
            cells,
            claimants if played.disputed else [],
        )
