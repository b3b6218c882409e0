import json
import shlex
from argparse import ArgumentTypeError
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import CommandError, CommandParser

import rules
from rules.text.words import counted, format_number, listed, quoted
from scorekeeper.management.database_command import DatabaseCommand, check_family_name, find_family
from scorekeeper.models import Family
from scorekeeper.store.changes import Refused
from scorekeeper.store.names import name_key, tidy_name
from scorekeeper.transfer import limits
from scorekeeper.transfer.actions import import_at_once
from scorekeeper.transfer.copies import Answer
from scorekeeper.transfer.files import content_of, read_file
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.labels import USES, is_use
from scorekeeper.transfer.plan import Plan, PlannedGame, plan_import
from scorekeeper.transfer.reading import ANSWERS, LABELLING, Choices, Reading
from scorekeeper.transfer.remembered import UNKNOWN_RULES, family_choices

_MAX_SHOWN = 10
_USES = f"{', '.join(USES)}; or name-1, score-1, name-2 and so on, for one side's"
_COPIES = (
    "where the family has changed or deleted its copy of a game: whose scores are right, "
    "or that both are to be kept"
)


class Command(DatabaseCommand):
    help = "Reads a spreadsheet, an export, a game file or BG Stats' JSON into a family."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE")
        add("--family", required=True, metavar="NAME", help="its name or id; made if new")
        add(
            "--rules",
            metavar="KEY",
            help="a preset, house rules or `unknown`, for games that name none",
        )
        add("--dry-run", action="store_true", help="show what would be added, and add nothing")
        add("--json", action="store_true", help="print the games as read")
        for name, answers in ANSWERS.items():
            add(f"--{name}", dest=name, choices=answers, help="; ".join(answers.values()))
        add("--copies", choices=get_args(Answer), help=_COPIES)
        many: dict[str, Any] = {"action": "append", "default": []}
        add("--column", type=_pair, metavar="HEADING=USE", help=_USES, **many)
        add(
            "--player", type=_pair, metavar="WRITTEN=NAME", help="who a name in the file is", **many
        )
        add("--skip-sheet", metavar="NAME", help="a sheet to leave out", **many)
        add("--title", metavar="NAME", help="a game to take from BG Stats", **many)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        family, name = find_family(options["family"]), tidy_name(options["family"])
        if not family:
            check_family_name(name)
        reading = read_file(_content(file), _choices(family, options), self._tell)
        plan = plan_import(reading, family)
        if not reading.ready:
            raise CommandError(" ".join(f"{file}: {_why_not(reading)}".split()))
        for news in (*_not_in_the_file(plan), *reading.left_out):
            self._tell(news)
        for remark in reading.remarks[:_MAX_SHOWN]:
            self._tell(remark)
        if len(reading.remarks) > _MAX_SHOWN:
            self._tell(f"And {counted(len(reading.remarks) - _MAX_SHOWN, 'more remark')}.")
        if reading.recalled.columns or reading.recalled.answers:
            self._tell("Columns are labelled as in an earlier sheet. --dry-run shows how.")
        new_players = _new_players(plan, family)
        added = len(plan.new_games)
        if not options["dry_run"]:
            rows = GameRows(plan)
            try:
                added = import_at_once(family=family or name, file_name=file.name, rows=rows)
            except Refused as refusal:
                raise CommandError(f"{file}: {refusal}") from None
        for game in plan.undecided_games[:_MAX_SHOWN]:
            self._tell(_why_left_out(game))
        if options["json"]:
            self.stdout.write(json.dumps({"games": [game.as_json() for game in plan.games]}))
            return
        if options["dry_run"]:
            self._preview(plan)
        if new_players:
            tell = self.stdout.write if options["dry_run"] else self._tell
            tell(f"New players: {listed(new_players)}")
        did = "Would add" if options["dry_run"] else "Added"
        there = f" {format_number(plan.known_games)} there already." if plan.known_games else ""
        copies = plan.about_copies
        if options["dry_run"]:
            copies = copies.replace("Brought", "Would bring").replace("Left", "Would leave")
            copies = copies.replace("Replaced", "Would replace")
        nights = f" and {counted(len(plan.new_nights), 'club night')}" if plan.new_nights else ""
        games = counted(added, "game")
        self.stdout.write(f"{did} {games}{nights} to {family or name}.{there}{copies}")

    def _tell(self, news: str) -> None:
        self.stderr.write(news, style_func=str)

    def _preview(self, plan: Plan) -> None:
        for game in plan.games:
            sides = zip(game.engine_game.sides, game.totals, strict=True)
            scores = ", ".join(f"{side.name} {format_number(total)}" for side, total in sides)
            there = "" if game.is_new else " (there already)"
            if game.is_update or game.is_undecided:
                there = " (to bring up to date)" if game.is_update else " (left out)"
            elif game.rival and game.answer != "add":
                there = " (to replace one)" if game.replaces else " (left out)"
            self.stdout.write(f"{game.engine_game.date or 'No date'!s:10}  {scores}{there}")
        for label in plan.reading.labels.values():
            self.stdout.write(
                f"{'Row' if label.is_of_a_row else 'Column'} {label.heading}: {label.use}"
            )


def _new_players(plan: Plan, family: Family | None) -> list[str]:
    known = set(family.players.values_list("key", flat=True)) if family else set()
    players = dict.fromkeys(map(plan.player_for, list(plan.names.values())))
    return [name for name in players if name_key(name) not in known]


def _why_left_out(game: PlannedGame) -> str:
    assert game.difference
    how = "has deleted this game" if game.difference.is_deleted else "has another copy of this game"
    flags = listed((f"--copies {answer}" for answer in game.difference.answers), "or")
    return f"{game.found.where}: The family {how}. Settle it with {flags}."


def _pair(text: str) -> tuple[str, str]:
    left, _, right = map(tidy_name, text.rpartition("="))
    if not left or not right:
        raise ArgumentTypeError(f"{quoted(text)} needs something on each side of an =")
    return name_key(left), right


def _content(file: Path) -> bytes:
    try:
        return content_of(file)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}.") from None
    except limits.Unreadable as error:
        raise CommandError(f"{file}: {error}") from None


def _choices(family: Family | None, options: dict[str, Any]) -> Choices:
    columns = {heading: use.lower() for heading, use in options["column"]}
    for use in (use for use in columns.values() if not is_use(use)):
        raise CommandError(f"--column: {quoted(use)} is not one of {_USES}.")
    is_unknown = options["rules"] == UNKNOWN_RULES
    return replace(
        family_choices(family, with_rules=not is_unknown),
        answers={name: options[name] for name in ANSWERS if options[name]},
        columns=columns,
        skipped_sheets=options["skip_sheet"],
        titles=options["title"] or None,
        players=dict(options["player"]),
        copies={"": options["copies"] or ""},
        profile=_profile(family, options["rules"]) if options["rules"] and not is_unknown else None,
    )


def _profile(family: Family | None, key: str) -> rules.Profile:
    for house in family.house_rules.all() if family else ():
        if name_key(str(house)) == name_key(key):
            return house.profile
    try:
        return rules.preset(key.strip().lower())
    except rules.RulesError as error:
        raise CommandError(f"--rules: {error}") from None


def _not_in_the_file(plan: Plan) -> Iterator[str]:
    """Lists the flags that had no effect, since what they name is not there."""
    reading, choices = plan.reading, plan.reading.choices
    missing = {
        "--column": choices.columns.keys() - reading.columns_found,
        "--player": choices.players.keys() - plan.names.keys(),
        "--skip-sheet": {*map(name_key, choices.skipped_sheets)} - {*map(name_key, reading.sheets)},
    }
    for flag, names in missing.items():
        for name in sorted(names):
            yield f"{flag}: The file has no {quoted(name)}."


def _why_not(reading: Reading) -> str:
    reasons = reading.problems[:3]
    if len(reading.problems) > 3:
        reasons.append(f"And {counted(len(reading.problems) - 3, 'more problem')}.")
    if reading.problems and reading.titles and not reading.titles_taken:
        reasons.append("Pick with --title NAME.")
    for name, question in list(reading.questions.items())[:_MAX_SHOWN]:
        outcomes = reading.outcomes_of(name)
        flags = listed((_flag(name, answer, reading) for answer in outcomes), "or")
        reasons.append(f"{question} Settle it with {flags}.")
        for answer, outcome in outcomes.items():
            games = f" [{'; '.join(outcome.games)}]" if outcome.games else ""
            if outcome.summary:
                reasons.append(f"With --{name} {answer}: {outcome.summary}{games}")
    if reading.labels and (reading.problems or {*LABELLING, "totals"} & reading.questions.keys()):
        reasons += reading.left_out[:3]
        reasons.append("If a column is not what it was taken for, use --column HEADING=USE.")
    if reading.problems and len(reading.sheets) > 1:
        reasons.append("To leave a sheet out, use --skip-sheet NAME.")
    return " ".join(reasons)


def _flag(question: str, answer: str, reading: Reading) -> str:
    if question in ANSWERS:
        return f"--{question} {answer}"
    key = question.removeprefix("column-")
    heading = reading.labels[key].heading
    return f"--column {shlex.quote(f'{heading if name_key(heading) == key else key}={answer}')}"
