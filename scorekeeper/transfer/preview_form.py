"""The preview's form: a label for each column, and the questions that are still open."""

from typing import Any

from django import forms
from django.http import QueryDict

from rules.text.words import counted, format_number
from scorekeeper.models import Family
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.transfer.forms import QuestionsForm, as_query, title_of
from scorekeeper.transfer.labels import Label, ShownTable, in_words, uses_offered
from scorekeeper.transfer.plan import Plan
from scorekeeper.transfer.reading import ANSWERS, Outcome
from scorekeeper.transfer.remembered import UNKNOWN_RULES, family_choices

_MAX_LABELS = 300
_MAX_QUESTIONS = 40
_MAX_TITLES_OFFERED = 300
_ANSWER_LABELS = {
    "dates": "Dates",
    "undated": "A game with no date",
    "scores": "Scores",
    "rows": "Rows",
    "sides": "Sides",
    "names": "Unknown headings",
    "alone": "A lone name beside pairs",
    "extras": "Figures that may be points",
    "partners": "Partners",
    "repeats": "Rows that repeat",
    "totals": "Wrong totals",
    "same-day": "A game with the date and players of one that is here",
}
# The other questions are shown only once they have been asked.
_ALWAYS_OFFERED = ("dates", "scores", "rows", "sides")


class PreviewForm(QuestionsForm):
    def __init__(self, plan: Plan, family: Family, sent: QueryDict) -> None:
        super().__init__(family, sent)
        self.reading = reading = plan.reading
        known, people = self.known, plan.people
        self.matched = [known[key].name for key in people if key in known]
        former = plan.former_names.keys() - reading.choices.players.keys()
        self.matched += [
            f"{plan.renames[key]} (once {people[key]})" for key in people if key in former
        ]
        taken_for = {*known, *former, *plan.renames}
        self.new_names = [name for key, name in people.items() if key not in taken_for]
        self._add_rivals(plan)
        self._add_answers()
        self._add_parts()
        self._add_names(plan, people)
        if reading.ready:
            self._add_copies(plan.games, "The file's")
        self.groups.setdefault("questions", []).extend(self.groups.pop("copies", ()))
        self._menus: set[str] = set()
        self.tables = [self._with_menus(table) for table in reading.tables]
        if any(not game.history for game in reading.games):
            self._add_rules(family)
        # An answer must last, even when the page has no room or no reason to show it again.
        for name in sent:
            if name.startswith(("column-", "player-", "copy-")) and name not in self.fields:
                self._add("kept", name, "", [(str(sent[name]), "")], widget=forms.HiddenInput)

    @property
    def shown(self) -> str:
        """What the form sends if nobody touches it."""
        values = ((name, field.initial) for name, field in self.fields.items())
        return as_query((name, v if isinstance(v, list) else [v]) for name, v in values)

    def _ask(self, name: str, question: str, outcomes: dict[str, Outcome]) -> None:
        self._add("questions", name, question, list(outcomes.items()), widget=forms.RadioSelect)

    def _add_rivals(self, plan: Plan) -> None:
        rivals = [(game, game.rival) for game in plan.games if game.rival]
        for game, rival in rivals[:_MAX_QUESTIONS] if not self.reading.answer("same-day") else ():
            scores = (f"{side['name']} {format_number(side['total'])}" for side in game.sides)
            said = {"replace": ", ".join(scores), "add": "Both count.", "skip": rival.scores}
            if not rival.can_be_replaced:
                del said["replace"]
            outcomes = {key: Outcome(ANSWERS["same-day"][key], said[key]) for key in said}
            question = "is here already, with other scores. Replace it, or add another?"
            self._ask(f"copy-{game.uid}", f"{title_of(game)}, {question}", outcomes)
        if len(rivals) > 1 and "same-day" in self.reading.questions:
            question = f"Or do the same with any of these {len(rivals)} that you haven't answered:"
            self._ask("same-day", question, self.reading.outcomes_of("same-day"))

    def _add_answers(self) -> None:
        reading = self.reading
        for name, question in list(reading.questions.items())[:_MAX_QUESTIONS]:
            if name != "same-day":
                self._ask(name, question, reading.outcomes_of(name))
        for name, answers in ANSWERS.items():
            is_offered = reading.answer(name) or (reading.labels and name in _ALWAYS_OFFERED)
            if is_offered and name not in reading.questions:
                usual = answers.get(reading.recalled.answers.get(name, ""), "Work it out")
                self._add("answers", name, _ANSWER_LABELS[name], [("", usual), *answers.items()])

    def _add_parts(self) -> None:
        reading = self.reading
        if len(reading.sheets) > 1:
            sheets = [(name, name) for name in reading.sheets]
            self._add(
                "parts", "skip", "Sheets to leave out", sheets, ticked=self.sent.getlist("skip")
            )
        if reading.titles:
            names = sorted(reading.titles, key=lambda title: title not in reading.titles_taken)
            titles = [(t, f"{t} ({counted(reading.titles[t], 'play')})") for t in names]
            offered = titles[:_MAX_TITLES_OFFERED]
            self._add("parts", "title", "Which games to take", offered, ticked=reading.titles_taken)

    def _add_rules(self, family: Family) -> None:
        options = [(each.value, each.label) for each in rule_choices(family)]
        if not (self.reading.labels or self.reading.titles):
            if all(game.rules_known for game in self.reading.games) and not self.sent.get("rules"):
                return
            options.insert(0, ("", "As the file says, or else not sure"))
        elif family_choices(family, with_rules=True).usual_profile:
            options = [("", options[0][1]), *options[1:], (UNKNOWN_RULES, "Not sure")]
        else:
            options.insert(0, ("", "Not sure"))
        self._add("rules", "rules", "Played by which rules?", options)

    def _with_menus(self, table: ShownTable) -> dict[str, Any]:
        labels = [label for _, label in table.columns]
        columns = [(letter, self._menu(label, labels)) for letter, label in table.columns]
        rows = [
            (
                number,
                [c._asdict() | {"label": c.label and self._menu(c.label, labels)} for c in cells],
            )
            for number, cells in table.rows
        ]
        return vars(table) | {"columns": columns, "rows": rows}

    def _menu(self, label: Label, beside: list[Label]) -> dict[str, Any]:
        """Returns a label for the page. A guess is the blank choice, so only a change is sent."""
        name = f"column-{label.key}"
        words, look = in_words(label.use), "unused" if label.use == "ignore" else ""
        options = [(use, in_words(use)) for use in uses_offered(label, beside)]
        if name in self.reading.questions:
            words, look = "What is this?", "asked"
        if label.key in self.reading.choices.columns:
            options.append(("", "Work it out"))
        else:
            options = [("", words), *(each for each in options if each[1] != words)]
        field = None
        if name not in self._menus and len(self._menus) < _MAX_LABELS:
            self._menus.add(name)
            menu = forms.Select({"aria-label": f"What {label.heading} holds"})
            field = self._add("labels", name, label.heading, options, widget=menu)
        return {"heading": label.heading, "words": words, "look": look, "field": field}
