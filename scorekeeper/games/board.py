"""What the board shows, worked out from a loaded game."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from django.urls import reverse
from django.utils.formats import date_format

import rules
from rules.checks import play_off_warnings, round_warnings, side_warnings
from rules.rules_of_scoring import Bonus
from rules.scoreboard import highest
from rules.text.words import counted, format_number, listed
from scorekeeper.games.left_out import late_rounds, left_out, still_to_count
from scorekeeper.models import Game, Side
from scorekeeper.pictures.charts import LineChart, line_chart
from scorekeeper.store.loading import LoadedGame


@dataclass(frozen=True)
class SideCard:
    side: Side
    name: str
    total: int
    opening: int | str | None
    # "Leads by 610"; how far there is to go; and "Still counting" or the like.
    rank_label: str
    to_go: str
    progress: str
    entry_url: str
    # Where the side finished. It has none until the game is over, or if it left.
    place: int | None = None


@dataclass(frozen=True)
class Cell:
    side: Side
    name: str
    tally: rules.Tally | None
    score: rules.Score | None
    odd: bool
    url: str
    round_number: int

    @property
    def went_out_url(self) -> str:
        return reverse("rounds:went_out", args=[self.side.game_id, self.round_number, self.side.pk])

    @property
    def figure(self) -> str:
        return format_number(self.score.total) if self.score else ""

    @property
    def mark(self) -> str:
        """A word or two beside the figure, or in place of one."""
        if self.tally is None:
            return "Not yet"
        return "out" if self.tally.went_out else "so far" if self.tally.partial else ""


@dataclass(frozen=True)
class RoundRow:
    number: int
    opening: int | str | None
    cells: list[Cell]
    # The sides that each claim to have gone out, if there are several.
    claimants: list[Cell] = field(default_factory=list)


@dataclass(frozen=True)
class LateRound:
    """A round that the game was ended without, and the next side that could complete it."""

    number: int
    so_far: str
    missing: str
    entry_url: str


def entry_url(game: Game, round_number: int, side: Side) -> str:
    return reverse("rounds:entry", args=[game.pk, round_number, side.pk])


def totals_chart(loaded: LoadedGame) -> LineChart | None:
    rounds = [round_ for round_ in loaded.scoreboard.rounds if round_.complete]
    if not rounds or loaded.game.totals_only:
        return None
    played = [index for index, side in enumerate(loaded.sides) if not loaded.never_played(side)]
    series = [
        (loaded.names[side], [0, *(round_.running_totals[side] for round_ in rounds)])
        for side in played
    ]
    labels = ["Start", *(str(round_.number) for round_ in rounds)]
    chart = line_chart(series, labels, f"Totals after each round, up to round {rounds[-1].number}")
    lines = [
        replace(line, colour=loaded.sides[side].position)
        for line, side in zip(chart.lines, played, strict=True)
    ]
    return replace(chart, lines=lines)


class Board:
    def __init__(self, loaded: LoadedGame) -> None:
        self.loaded = loaded
        self.game = loaded.game
        self.profile = loaded.game.profile
        self.scoreboard = loaded.scoreboard
        self.names = loaded.names
        self.round = self.scoreboard.current_round if self.game.is_open else None
        self.tallies = [loaded.tally(self.round or 0, side) for side in loaded.sides]

    @cached_property
    def heading(self) -> str:
        if self.game.deleted_at:
            return "Deleted game"
        if self.game.state == Game.State.ABANDONED:
            return "Abandoned game"
        if self.scoreboard.finished:
            return "Final scores"
        end = self.profile.end
        if self.round is None:
            return "Who went out?"
        if self.loaded.awaits_cleared_score:
            return "Score missing"
        if self.loaded.play_off(self.round):
            return f"Round {self.round}"
        if end.rounds and self.round <= end.rounds:
            return f"Round {self.round} of {end.rounds}"
        return f"Round {self.round}" + (f", to {format_number(end.target)}" if end.target else "")

    @property
    def dealing(self) -> bool:
        """True while there are cards to play, and not just a score to put back."""
        return self.round is not None and not self.loaded.awaits_cleared_score

    @cached_property
    def opening(self) -> int | str | None:
        """What every side needs to open, if that is the same for all of them."""
        needs = {card.opening for card in self.cards} - {None}
        return needs.pop() if len(needs) == 1 else None

    @property
    def opens_in_words(self) -> bool:
        """True for an opening such as "a clean book", which needs smaller type than a figure."""
        return any(isinstance(card.opening, str) for card in self.cards)

    @cached_property
    def starter(self) -> str:
        return self.loaded.starter(self.round) if self.round and self.dealing else ""

    @property
    def quota(self) -> str:
        return self.profile.describe_quota(self.profile.quota(self.round or 1))

    @property
    def decks(self) -> str:
        players = sum(not self.loaded.never_played(seat.side) for seat in self.loaded.seats)
        return counted(self.profile.table.decks(players), "deck")

    @property
    def going_out(self) -> str:
        """What a side needs to go out, and at the first deal how many decks to use."""
        return f"Out with {self.quota}" + ("" if self.rounds else f". Use {self.decks}.")

    @property
    def deal_bonuses(self) -> list[Bonus]:
        return [bonus for bonus in self.profile.bonuses if bonus.at_deal]

    @property
    def deal_url(self) -> str:
        return reverse("rounds:at_deal", args=[self.game.pk, self.round])

    @cached_property
    def round_to_score(self) -> int | None:
        """The round to enter next: one with a missing score comes before the round in hand."""
        gaps = (
            round_.number for round_ in self.scoreboard.rounds if self.loaded.waiting(round_.number)
        )
        return self.round and min(next(gaps, self.round), self.round)

    @cached_property
    def next_entry_url(self) -> str:
        waiting = self.loaded.waiting(self.round_to_score) if self.round_to_score else []
        return entry_url(self.game, self.round_to_score or 0, waiting[0]) if waiting else ""

    @property
    def tied(self) -> bool:
        return len(self.scoreboard.winners) > 1

    @cached_property
    def result(self) -> str:
        winners = [self.loaded.engine_game.sides[side] for side in self.scoreboard.winners]
        if len(winners) > 1:
            return f"A tie: {listed(side.name for side in winners)} share the win"
        return "".join(f"{s.name} {'wins' if len(s.players) == 1 else 'win'}" for s in winners)

    @cached_property
    def margin(self) -> int:
        """The gap from the best total to the next best; 0 if they are level."""
        totals = sorted(self.scoreboard.totals[side] for side in self.scoreboard.contenders)
        return totals[-1] - totals[-2] if len(totals) > 1 else 0

    @property
    def won_by(self) -> str:
        return f"by {format_number(self.margin)}" if self.result and self.margin else ""

    @cached_property
    def occasion(self) -> str:
        """When and where the game was played."""
        day = date_format(self.game.played_on) if self.game.played_on else ""
        return " · ".join(filter(None, [day, self.game.place]))

    @cached_property
    def message(self) -> str:
        """The result as a text to send."""
        lines = [
            f"{card.place}. {card.name}: {format_number(card.total)}"
            if card.place
            else f"{card.name}: {format_number(card.total)} ({card.progress.lower()})"
            for card in self.cards
        ]
        headline = f"{self.result} {self.won_by}".strip()
        footer = " · ".join(filter(None, ["Hand & Foot", self.occasion]))
        return "\n".join([f"{headline}!", *lines, footer])

    @property
    def announcement(self) -> str:
        said = "; ".join(f"{card.name} {format_number(card.total)}" for card in self.cards)
        return f"{self.result or self.heading}. {said}."

    @cached_property
    def cards(self) -> list[SideCard]:
        """A card for each side: in seat order, and then ranked once the game is won."""
        openings = self.scoreboard.next_opening if self.dealing else None
        cards = [
            SideCard(
                side,
                self.names[index],
                self.scoreboard.totals[index],
                openings[index] if openings and self._in_play(index) else None,
                self._rank_label(index),
                self._to_go(index)
                if self._in_play(index) and self.dealing and not self._counting
                else "",
                self._progress(index),
                entry_url(self.game, self.round, side)
                if self.round and self._in_play(index)
                else "",
                self._places.get(index),
            )
            for index, side in enumerate(self.loaded.sides)
            if not self.loaded.never_played(side)
        ]
        return sorted(cards, key=lambda card: card.place or len(cards) + 1)

    @cached_property
    def rounds(self) -> list[RoundRow]:
        rounds = self.scoreboard.rounds
        last_begun = max((round_.number for round_ in rounds if round_.begun), default=0)
        return [self._row(round_) for round_ in rounds[:last_begun]]

    @property
    def warnings(self) -> list[str]:
        """What is odd about the rounds. Disputes and odd tallies have marks of their own."""
        found = []
        if tied := self.loaded.play_off(self.round or 0):
            between = listed(self.names[side] for side in tied)
            found.append(f"This round settles the tie between {between}.")
        for round_ in self.scoreboard.rounds[: len(self.rounds)]:
            overdue = round_.number < (self.round or 0) or not self.dealing
            if self.round and overdue and (waiting := self.loaded.waiting(round_.number)):
                missing = listed(map(self.loaded.name, waiting))
                found.append(f"Round {round_.number} is still missing {missing}.")
            if not round_.disputed:
                found += round_warnings(self.loaded.engine_game, round_)
        return [*found, *play_off_warnings(self.loaded.engine_game, self.scoreboard)]

    @property
    def late_rounds(self) -> list[LateRound]:
        if not self.result or self.game.deleted_at:
            return []
        return [self._late_round(number) for number in late_rounds(self.loaded)]

    @property
    def chart(self) -> LineChart | None:
        return totals_chart(self.loaded)

    @cached_property
    def _counting(self) -> bool:
        """True once some sides have called this round's score, so that totals don't compare yet."""
        return any(tally and (tally.books or not tally.partial) for tally in self.tallies)

    @cached_property
    def _places(self) -> dict[int, int]:
        """Each side's place by its index. Level sides share one, and a play-off's come first."""
        if not self.result or self.game.deleted_at:
            return {}
        merits = {
            index: (index in self.scoreboard.contenders, total)
            for index, total in enumerate(self.scoreboard.totals)
            if not self._has_left(index)
        }
        return {
            index: 1 + sum(other > merit for other in merits.values())
            for index, merit in merits.items()
        }

    def _has_left(self, index: int) -> bool:
        left = self.loaded.sides[index].last_round is not None
        return left and index not in self.scoreboard.contenders

    def _in_play(self, index: int) -> bool:
        return self.round is not None and self.loaded.plays(self.round, self.loaded.sides[index])

    def _rank_label(self, index: int) -> str:
        if self.game.deleted_at or self.game.state == Game.State.ABANDONED:
            return ""
        leaders = highest(self.scoreboard.totals, self.scoreboard.contenders)
        if (
            self.scoreboard.finished
            or self._counting
            or self.loaded.awaits_cleared_score
            or index not in leaders
            or not any(self.scoreboard.totals)
        ):
            return ""
        return f"Leads by {format_number(self.margin)}" if self.margin else "Tied for the lead"

    def _to_go(self, index: int) -> str:
        totals, end = self.scoreboard.totals, self.profile.end
        best = max((totals[side] for side in self.scoreboard.contenders), default=0)
        if end.target is None:
            last = (self.round or 0) >= (end.rounds or 0)
            return (
                f"{format_number(best - totals[index])} behind"
                if last and totals[index] < best
                else ""
            )
        scores = (s.total for round_ in self.scoreboard.rounds for s in round_.scores if s)
        near = end.target - best <= max(end.target // 3, *scores, 0)
        short = end.target - totals[index]
        return f"{format_number(short)} to go" if near and short > 0 else ""

    def _progress(self, index: int) -> str:
        side, tally = self.loaded.sides[index], self.tallies[index]
        if side.last_round is not None and self._has_left(index):
            if side.last_round < side.first_round:
                return f"Left in round {side.first_round}"
            return f"Left after round {side.last_round}"
        if not self._in_play(index):
            return "Sits this round out" if self.loaded.play_off(self.round or 0) else ""
        if not self.dealing:
            return "To be entered" if side in self.loaded.waiting(self.round or 0) else ""
        if tally and not tally.partial:
            return "Counted"
        if tally and tally.books:
            return "Books in, cards to count"
        return "Still counting" if self._counting else ""

    def _late_round(self, number: int) -> LateRound:
        loaded = self.loaded
        so_far = listed(
            f"{loaded.name(side)} {format_number(rules.score(self.profile, tally, number).total)}"
            for side in loaded.sides
            if (tally := left_out(loaded, number, side))
        )
        for side in still_to_count(loaded, number):
            return LateRound(number, so_far, loaded.name(side), entry_url(self.game, number, side))
        return LateRound(number, so_far, "", "")

    def _row(self, round_: rules.Round) -> RoundRow:
        cells = []
        for index, side in enumerate(self.loaded.sides):
            tally = round_.tallies[index]
            if tally or self.loaded.plays(round_.number, side):
                url = reverse("rounds:working", args=[self.game.pk, round_.number, side.pk])
                name, score = self.names[index], round_.scores[index]
                odd = tally and side_warnings(
                    self.loaded.engine_game, tally, round_.number, index, scored=score
                )
                cells.append(Cell(side, name, tally, score, bool(odd), url, round_.number))
        same_opening = len(set(round_.openings)) == 1 and self.game.rules_id
        claimants = [cell for cell in cells if cell.tally and cell.tally.went_out]
        return RoundRow(
            round_.number,
            round_.openings[0] if same_opening else None,
            cells,
            claimants if round_.disputed else [],
        )
