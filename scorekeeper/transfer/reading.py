"""What reading a file gives, whatever its kind, and what the user can say about how to read it."""

import datetime
import uuid
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import rules
from rules.text.dates import WrittenDate
from rules.text.words import quoted
from scorekeeper.transfer.club_file import ExportedNight, ExportedSeason
from scorekeeper.transfer.family_file import ExportedGame, FamilyFile
from scorekeeper.transfer.labels import Label, ShownTable
from scorekeeper.transfer.limits import (
    MAX_GAMES,
    MAX_PROBLEMS,
    MAX_SCORES,
    Unreadable,
    check_count,
)

# What a file may leave open, with the possible answers. Each is a flag of the command too.
ANSWERS = {
    "dates": {
        "month-first": "Month first: 3/4 is March 4",
        "day-first": "Day first: 3/4 is 3 April",
    },
    "undated": {"above": "On the date above it", "unknown": "Its date is not known"},
    "scores": {"rounds": "Each round's own score", "running": "Running totals"},
    "rows": {"rounds": "Each row is a round", "games": "Each row is a whole game"},
    "sides": {
        "2": "Two sides to a game",
        "3": "Three sides to a game",
        "4": "Four sides to a game",
        "all": "One game, until a name comes up again",
    },
    "names": {
        "headings": "The headings over the figures are the players",
        "elsewhere": "Those headings are parts of a score",
    },
    "alone": {"player": "A player with no partner", "ignore": "No player: leave it out"},
    "extras": {"add": "Add them to the score", "ignore": "Leave them out"},
    "partners": {
        "together": "Partners stand side by side: the first column with the second",
        "across": "The sides take turns: the first column with the third",
    },
    "repeats": {"once": "Written twice: count it once", "each": "Played twice: count each"},
    "totals": {
        "ignore": "Go by the rounds, and ignore the written totals",
        "written": "Go by each round's written total, and ignore its parts",
    },
    "same-day": {"replace": "Replace it", "add": "Add another", "skip": "Leave this one out"},
}
# The answers that label columns, and so are remembered with the labels.
LABELLING = ("names", "alone", "extras", "partners")
# Canasta is no older than this.
_FIRST_YEAR = 1939


@dataclass(frozen=True)
class Choices:
    answers: Mapping[str, str] = field(default_factory=dict)
    # What a column holds, by its heading or its letter, in small letters.
    columns: Mapping[str, str] = field(default_factory=dict)
    skipped_sheets: Collection[str] = ()
    # Which of BG Stats' games to take. None is Hand and Foot and its relatives.
    titles: Collection[str] | None = None
    # Who a name in the file is, by its `name_key`. A blank says that it is a new player.
    players: Mapping[str, str] = field(default_factory=dict)
    # For games that the family has another copy of: an `Answer` by uid, or under "" for them all.
    copies: Mapping[str, str] = field(default_factory=dict)
    # For games that don't say which rules they were played by.
    profile: rules.Profile | None = None
    # The family's own rules, which such games take if no others are named.
    usual_profile: rules.Profile | None = None
    # The `name_key` of each name that the family has, or once had.
    known_names: frozenset[str] = frozenset()
    # What `Reading.labels_to_keep` gave for the family's earlier sheets, oldest first.
    earlier_labels: Sequence[Mapping[str, Any]] = ()


@dataclass(frozen=True, slots=True)
class FoundGame:
    engine_game: rules.Game
    # Its place in the file, for messages.
    where: str
    rules_known: bool = True
    totals_only: bool = False
    place: str = ""
    note: str = ""
    uid: uuid.UUID | None = None
    # What only our own exports have: the seating, earlier versions and the log.
    history: ExportedGame | None = None
    played_online: bool = False
    with_computer: bool = False


@dataclass(frozen=True)
class Outcome:
    """What one answer to a question would give."""

    label: str
    # How many games, and who won them; or why the answer does not fit the file.
    summary: str = ""
    # A few of them, first those that no other answer gives.
    games: Sequence[str] = ()


@dataclass
class Reading:
    """The games, problems and questions found in a file.

    Filled in by a reader. Nothing is stored while it has a problem or an open question.
    """

    choices: Choices = field(default_factory=Choices)
    progress: Callable[[str], None] = lambda _: None
    games: list[FoundGame] = field(default_factory=list)
    scores: int = 0
    figures: int = 0
    # Our own exports have no limit on games or scores.
    is_own_export: bool = False
    problems: list[str] = field(default_factory=list)
    # By their keys in ANSWERS; or for one column's label, by "column-" and its key.
    questions: dict[str, str] = field(default_factory=dict)
    # Worth knowing, but no reason to stop: a blank score, or an unlikely year.
    remarks: list[str] = field(default_factory=list)
    labels: dict[str, Label] = field(default_factory=dict)
    tables: list[ShownTable] = field(default_factory=list)
    # Each table's `headings`, and what was said of earlier sheets that had them.
    headings: Collection[str] = ()
    recalled: Choices = field(default_factory=Choices)
    sheets: list[str] = field(default_factory=list)
    # BG Stats' games: how many plays each has, and which were taken.
    titles: dict[str, int] = field(default_factory=dict)
    titles_taken: list[str] = field(default_factory=list)
    family: FamilyFile | None = None
    seasons: list[ExportedSeason] = field(default_factory=list)
    nights: list[ExportedNight] = field(default_factory=list)
    # The rules that the nights and the games' histories refer to, by index.
    profiles: Sequence[rules.Profile] = ()
    # Every column and figure of a spreadsheet that no game took or checked.
    left_out: list[str] = field(default_factory=list)
    # By the question's key, then the answer's.
    outcomes: dict[str, dict[str, Outcome]] = field(default_factory=dict)
    # The keys of `choices.columns` that the file has a column or a row for.
    columns_found: set[str] = field(default_factory=set)

    @property
    def ready(self) -> bool:
        return not self.problems and not self.questions

    @property
    def profile(self) -> rules.Profile:
        """The rules to score by. If none are known any will do, since a sheet has only points."""
        named = self.choices.profile or self.choices.usual_profile
        return named or rules.preset(rules.default_preset_key())

    @property
    def rules_known(self) -> bool:
        return bool(self.choices.profile or self.choices.usual_profile)

    @cached_property
    def known_names(self) -> frozenset[str]:
        return self.choices.known_names.union(self.choices.players)

    @property
    def labels_to_keep(self) -> dict[str, Any] | None:
        """What the user has said of this sheet's columns, if anything."""
        columns = {key: label.use for key, label in self.labels.items() if label.is_chosen}
        answers = {name: self.answer(name) for name in LABELLING if self.answer(name)}
        kept = {"headings": sorted(self.headings), "columns": columns, "answers": answers}
        return kept if columns or answers else None

    def recall(self, headings: Collection[str]) -> None:
        """Takes up the labels of earlier sheets with these headings, unless an answer differs."""
        self.headings = headings
        columns: dict[str, str] = {}
        answers: dict[str, str] = {}
        for kept in self.choices.earlier_labels:
            if any(each in headings for each in kept["headings"]):
                columns |= kept["columns"]
                answers |= kept["answers"]
        told = {(name, each) for name, each in self.choices.answers.items() if name in LABELLING}
        self.recalled = Choices(answers, columns if told <= answers.items() else {})

    def add(self, game: FoundGame) -> None:
        self.games.append(game)
        if not self.is_own_export:
            self.scores += len(game.engine_game.rounds) * len(game.engine_game.sides)
            check_count(len(self.games), MAX_GAMES, "games")
            check_count(self.scores, MAX_SCORES, "scores")
        if len(self.games) % 2000 == 0:
            self.progress(f"Read {len(self.games):,} games")

    def refuse(self, where: str, message: str) -> None:
        self.problems.append(f"{where}: {message}" if where else message)
        if len(self.problems) >= MAX_PROBLEMS:
            raise Unreadable(f"Reading stopped after {MAX_PROBLEMS} problems.")

    def remark(self, where: str, message: str) -> None:
        self.remarks.append(f"{where}: {message}" if where else message)

    def answer(self, name: str) -> str:
        return self.choices.answers.get(name) or self.recalled.answers.get(name, "")

    def ask(self, name: str, where: str, question: str) -> str:
        """Returns the user's answer, or else leaves the question open and returns a blank."""
        if not self.answer(name):
            self.questions.setdefault(name, f"{where}: {question}")
        return self.answer(name)

    def ask_about(self, key: str, where: str, question: str, uses: Mapping[str, str]) -> None:
        """Asks for a column's label, offering some `uses` in words."""
        self.questions.setdefault(f"column-{key}", f"{where}: {question}")
        self.outcomes[f"column-{key}"] = {use: Outcome(words) for use, words in uses.items()}

    def chosen_use(self, *keys: str) -> str:
        """Returns what the user has said that a column holds, under any of its keys."""
        chosen = [key for key in keys if key in self.choices.columns]
        self.columns_found.update(chosen)
        return self.choices.columns[chosen[0]] if chosen else self.recalled.columns.get(keys[0], "")

    def adds(self, where: str, heading: str) -> bool:
        """Asks whether figures that may be points count. Until it is answered, they do."""
        question = f"Do the figures for {quoted(heading)}, and any like them, add to the score?"
        return self.ask("extras", where, question) != "ignore"

    def outcomes_of(self, name: str) -> dict[str, Outcome]:
        """Returns a question's answers, with what each would give if that was worked out."""
        return self.outcomes.get(name) or {k: Outcome(said) for k, said in ANSWERS[name].items()}


class Calendar:
    """Reads 3/4/24 the way round that the file's other dates show, or else asks."""

    def __init__(self, reading: Reading, written: Collection[WrittenDate | None]) -> None:
        self.reading = reading
        self.order = reading.answer("dates")
        shown = {
            "day-first" if date.day_first else "month-first"
            for date in written
            if date and date.read() and None in date
        }
        if not self.order and len(shown) == 1:
            self.order = shown.pop()

    def day(self, date: WrittenDate, text: str, where: str) -> datetime.date | None:
        if date.ambiguous and not self.order:
            either, other = (f"{day:%B} {day.day}" for day in date if day)
            self.reading.ask("dates", where, f"Is {quoted(text)} {other} or {either}?")
        day = date.read(day_first=self.order == "day-first")
        if day is None:
            self.reading.refuse(where, f"{quoted(text)} is not a day in the calendar.")
        elif not _FIRST_YEAR <= day.year <= datetime.date.today().year:
            self.reading.remark(where, f"{quoted(text)} is in the year {day.year}. Is that right?")
        return day
