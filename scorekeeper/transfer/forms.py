"""Sending a file, and saying how to read it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.forms import BoundField
from django.http import QueryDict
from django.utils.formats import date_format

from rules.text.words import listed
from scorekeeper.models import Family
from scorekeeper.store.names import name_key
from scorekeeper.store.roster import in_name_order
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.transfer.copies import Difference
from scorekeeper.transfer.labels import is_use
from scorekeeper.transfer.limits import ANY_SIZE, MAX_FILE_SIZE, MB, Unreadable, read_at_most
from scorekeeper.transfer.plan import Plan, PlannedGame
from scorekeeper.transfer.reading import ANSWERS, Choices, Outcome
from scorekeeper.transfer.remembered import UNKNOWN_RULES, family_choices

_MAX_NAMES_ASKED = 40
_MAX_COPIES_ASKED = 40
_NEW_PLAYER = "new"
_ABOUT_A_COPY = {
    "disputed": "The family's copy differs. Which is right?",
    "deleted": "The family deleted this game.",
    "unfit": "The family's copy has other sides or only totals, so can't take these scores.",
    "alike": "The family has a game with these players and scores. Is this the same game?",
}


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Choose a file",
        required=False,
        help_text=f"Excel (.xlsx), CSV, an export or BG Stats, up to {MAX_FILE_SIZE // MB} MB.",
        widget=forms.FileInput({"data-largest": MAX_FILE_SIZE, "data-other-way": ANY_SIZE}),
    )
    pasted = forms.CharField(
        label="Or paste cells, or type a game on each line",
        required=False,
        strip=False,
        help_text="Such as: Jan 4 2025 Ann & Bo 9450 Cy & Di 8120",
        widget=forms.Textarea({"rows": 3, "spellcheck": "false"}),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        file, pasted = self.cleaned_data["file"], self.cleaned_data["pasted"]
        if file and pasted.strip():
            self.add_error("pasted", "Send either a file or pasted cells, not both at once.")
        elif file:
            try:
                return {"file_name": file.name, "content": read_at_most(file)}
            except Unreadable as error:
                self.add_error("file", str(error))
        elif not pasted.strip():
            self.add_error("file", "Choose a file, or paste some cells.")
        return self.cleaned_data | {"file_name": "Pasted cells", "content": pasted.encode()}


def chosen(sent: QueryDict, family: Family) -> Choices:
    """Reads the user's choices from the preview's address, ignoring any that was never on offer."""
    names = {str(pk): name for pk, name in family.players.people().values_list("pk", "name")}
    names[_NEW_PLAYER] = ""
    profiles = {each.value: each.profile for each in rule_choices(family)}
    return replace(
        family_choices(family, with_rules=sent.get("rules") != UNKNOWN_RULES),
        answers={name: str(sent[name]) for name in ANSWERS if sent.get(name) in ANSWERS[name]},
        columns={key: use for key, use in _prefixed(sent, "column-") if is_use(use)},
        skipped_sheets=sent.getlist("skip"),
        titles=sent.getlist("title") or None,
        players={key: names[pk] for key, pk in _prefixed(sent, "player-") if pk in names},
        copies=dict(_prefixed(sent, "copy-")),
        profile=profiles.get(sent.get("rules", "")),
    )


def as_query(values: Iterable[tuple[str, list[str]]], but: str = "") -> str:
    """Writes choices as a query string: the same for the same choices, with nothing else in it."""
    prefixes = ("column-", "player-", "copy-", "skip", "title", "rules", *ANSWERS)
    pairs = ((key, value) for key, some in values for value in some if key.startswith(prefixes))
    return urlencode(sorted((key, value) for key, value in pairs if value and key != but))


def _prefixed(sent: QueryDict, prefix: str) -> list[tuple[str, str]]:
    return [(key.removeprefix(prefix), str(sent[key])) for key in sent if key.startswith(prefix)]


class QuestionsForm(forms.Form):
    """Questions about games that are coming in, in groups. `chosen` reads what it sends."""

    def __init__(self, family: Family, sent: QueryDict) -> None:
        super().__init__(auto_id=False)
        self.sent = sent
        self._numbers = count()
        self.groups: dict[str, list[BoundField]] = {}
        self.known = {player.key: player for player in in_name_order(family.players.people())}

    def _add_names(self, plan: Plan, keys: Iterable[str]) -> None:
        """Asks who each name is that the family lacks, unless it has no players yet."""
        players = [(str(player.pk), f"Is our {player.name}") for player in self.known.values()]
        strangers = [key for key in keys if key not in self.known] if self.known else []
        for key in strangers[:_MAX_NAMES_ASKED]:
            first = [("", "New player")]
            if today := plan.former_names.get(key):
                first = [("", f"Is now called {today}"), (_NEW_PLAYER, "New player")]
            self._add("names", f"player-{key}", plan.names[key], [*first, *players])

    def _add_copies(self, games: Iterable[PlannedGame], whose: str) -> None:
        """Asks about each game whose copy in the family differs. `whose` names the other copy."""
        asked = [(g, g.difference) for g in games if g.difference and g.difference.answers]
        for game, difference in asked[:_MAX_COPIES_ASKED]:
            question = f"{title_of(game)}. {_ABOUT_A_COPY[difference.kind]}"
            options = _answers_about(difference, whose)
            name = f"copy-{game.found.uid or game.uid}"
            self._add("copies", name, question, options, widget=forms.RadioSelect)

    def _add(
        self,
        group: str,
        name: str,
        label: str,
        options: Sequence[tuple[str, object]],
        ticked: list[str] | None = None,
        **more: Any,
    ) -> BoundField:
        offered = dict(options)
        more |= {"label": label, "choices": options, "required": False}
        if ticked is None:
            value = self.sent.get(name, "")
            field = forms.ChoiceField(initial=value if value in offered else "", **more)
        else:
            initial = [value for value in offered if value in ticked]
            field = forms.MultipleChoiceField(
                initial=initial, widget=forms.CheckboxSelectMultiple, **more
            )
        self.fields[name] = field
        # A name may hold a user's words, which can't go in an id.
        field.widget.attrs["id"] = f"choice-{next(self._numbers)}"
        # Not `self[name]`, since a question and a column's label may share a name.
        bound = BoundField(self, field, name)
        self.groups.setdefault(group, []).append(bound)
        return bound


def title_of(game: PlannedGame) -> str:
    names, day = [side.name for side in game.engine_game.sides], game.engine_game.date
    title = listed(names, "against" if len(names) == 2 else "and")
    return f"{title}, {date_format(day, 'M j, Y')}" if day else title


def _answers_about(difference: Difference, whose: str) -> list[tuple[str, Outcome]]:
    logged = "The other scores go in the game's log."
    if difference.is_deleted:
        logged = f"This brings back the game, which was deleted. {logged}"
    outcomes = {
        "file": Outcome(whose, "; ".join(difference.file_has), [logged]),
        "family": Outcome("The family's", "; ".join(difference.family_has), [logged]),
        "both": Outcome("They are two games", "Both are kept."),
    }
    if difference.kind == "deleted":
        outcomes["file"] = Outcome("Bring it back")
    elif difference.kind == "alike":
        outcomes["family"] = Outcome("It is the same game", "The family's stays as it is.")
    later = Outcome("Leave it for now", "The family's copy stays as it is.")
    return [*((answer, outcomes[answer]) for answer in difference.answers), ("", later)]


class MoveForm(QuestionsForm):
    """Asks what has to be known before a phone's games move. The first plan is for `family`."""

    def __init__(self, plans: Sequence[Plan], family: Family) -> None:
        super().__init__(family, QueryDict())
        # Any game that is asked about may turn out to be a new one.
        games = [game for game in plans[0].games if game.is_new or game.is_undecided]
        histories = [game.found.history for game in games if game.found.history]
        names = [seat.player for history in histories for seat in history.seats]
        names += filter(None, (history.sitting_out for history in histories))
        self._add_names(plans[0], dict.fromkeys(map(name_key, names)))
        self._add_copies((game for plan in plans for game in plan.games), "This phone's")
