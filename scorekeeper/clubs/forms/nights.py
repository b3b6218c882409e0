"""A night's settings, for a new night and for one under way."""

import datetime
import uuid
from typing import Any

from django import forms
from django.forms.models import model_to_dict
from django.http import QueryDict
from django.utils.formats import date_format

import rules
from rules.draws import MAX_GAMES, MAX_PLAYERS
from rules.rules_of_play import MAX_ROUNDS
from scorekeeper.clubs.actions import Plan
from scorekeeper.models import Family, Night
from scorekeeper.store.rule_choices import RuleChoice, rule_choices
from scorekeeper.web.forms import DatedForm, EditForm, NameField, TimeZoneHint

MAX_MINUTES = 600
FURTHEST_AHEAD = datetime.timedelta(days=366)
ONE_WEEK = datetime.timedelta(weeks=1)
USUAL_GAMES = 3
_SAME_RULES = "same"
# Those that the form, `Plan` and `Night` all have under one name.
_SHARED_FIELDS = ("name", "played_on", "minutes", "format", "climbs", "card_players", "card_games")
# Players at a table, and on a side.
_TABLES = {"4": (4, 2), "6": (6, 2), "6-threes": (6, 3)}


def with_rounds(profile: rules.Profile, rounds: int | None) -> rules.Profile:
    """Returns the rules, ending after that many rounds. None leaves their own end."""
    if rounds is None or rounds == profile.end.rounds:
        return profile
    return profile.changed({"end.rounds": rounds, "end.target": None})


class NightForm(EditForm):
    """`like` is the night that the form starts from: the one being changed, or the one before."""

    games = forms.IntegerField(
        min_value=1,
        max_value=MAX_GAMES,
        error_messages={"max_value": f"A night has {MAX_GAMES} games at most."},
    )
    rounds = forms.IntegerField(
        label="Rounds in each",
        required=False,
        min_value=1,
        max_value=MAX_ROUNDS,
        widget=forms.NumberInput({"placeholder": "As the rules say"}),
    )
    climbs = forms.BooleanField(
        label="Openings climb from game to game",
        required=False,
        help_text="Each game carries on with the rules' next round, and stays at their last.",
    )
    minutes = forms.IntegerField(
        label="Minutes for each",
        required=False,
        min_value=1,
        max_value=MAX_MINUTES,
        widget=forms.NumberInput({"placeholder": "No limit"}),
    )
    warning = forms.IntegerField(label="Minutes of warning", min_value=0, max_value=MAX_MINUTES)
    format = forms.ChoiceField(label="Draw", choices=Night.Format.choices, widget=forms.RadioSelect)
    tables = forms.ChoiceField(
        choices=[("4", "Of four"), ("6", "Of six"), ("6-threes", "Of six, three on a side")],
        widget=forms.RadioSelect,
    )
    odd = forms.ChoiceField(
        label="If the number doesn't fit",
        choices=[("out", "Sit out in turn"), ("in", "A table of three, five or six")],
        widget=forms.RadioSelect,
    )
    card_players = forms.IntegerField(
        label="Players on the cards",
        required=False,
        min_value=4,
        max_value=MAX_PLAYERS,
        widget=forms.NumberInput({"placeholder": "No cards"}),
    )
    card_games = forms.IntegerField(
        label="Games on the cards", required=False, min_value=1, max_value=MAX_GAMES
    )
    name = NameField(label="Name of the night")
    played_on = forms.DateField(label="Date", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    season = NameField(
        help_text="Its nights share one set of standings. A new name starts a new season.",
        widget=forms.TextInput({"list": "seasons", "autocomplete": "off"}),
    )

    def __init__(
        self, data: QueryDict | None, family: Family, like: Night | None, **initial: object
    ) -> None:
        self.choices = _rule_choices(family, like)
        first = next(iter(self.choices.values()))
        initial = _starting_values(family, like, first.profile) | initial
        super().__init__(data, initial=initial)
        self.today = family.today()
        self.seasons = family.seasons.filter(nights__deleted_at=None).distinct()
        self.initial["rules"] = first.value
        self.fields["rules"] = forms.ChoiceField(
            choices=[(value, choice.profile.name) for value, choice in self.choices.items()],
            error_messages={"invalid_choice": "Those rules are gone. Choose again."},
        )
        self.guard(["rules"])

    def clean_played_on(self) -> datetime.date:
        day: datetime.date = self.cleaned_data["played_on"]
        if not DatedForm.FIRST_CANASTA <= day <= self.today + FURTHEST_AHEAD:
            raise forms.ValidationError(f"{date_format(day)} is too far off. Check the year.")
        return day

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("tables") == "6-threes" and data.get("format") == Night.Format.PAIRS:
            self.add_error("tables", "Fixed pairs play two on a side. Choose other tables.")
        if choice := self.choices.get(data.get("rules", "")):
            try:
                data["profile"] = with_rounds(choice.profile, data.get("rounds"))
            except rules.RulesError as error:
                self.add_error("rounds", str(error))
        if data.get("climbs") and "profile" in data:
            self._check_climbing(data["profile"], data.get("rounds"))
        if data.get("card_players"):
            self._check_cards(data)
        else:
            data["card_games"] = None
        return data

    def _check_climbing(self, profile: rules.Profile, rounds: int | None) -> None:
        if profile.opening.by_total:
            why = "These rules open by a side's total, which starts again at each table."
            self.add_error("climbs", f"{why} Choose rules that open by round.")
        elif rounds is None and "rounds" not in self.errors:
            self.add_error("rounds", "For openings to climb, say how many rounds each game has.")

    def _check_cards(self, data: dict[str, Any]) -> None:
        if (data.get("format"), data.get("tables"), data.get("odd")) != ("rotating", "4", "out"):
            kind = "rotating partners at tables of four, with any left over sitting out"
            self.add_error("card_players", f"Numbered cards are for {kind}.")
        if "card_games" in data and (data["card_games"] or 0) < data.get("games", 1):
            self.add_error("card_games", "Copy this from a card. The night can't have more games.")

    @property
    def plan(self) -> Plan:
        data = self.cleaned_data
        table_size, side_size = _TABLES[data["tables"]]
        return Plan(
            **{name: data[name] for name in _SHARED_FIELDS},
            season=data["season"],
            profile=data["profile"],
            game_count=data["games"],
            warning_minutes=data["warning"],
            table_size=table_size,
            side_size=side_size,
            sit_out=data["odd"] == "out",
        )


class SettingsForm(NightForm):
    rename_season = forms.BooleanField(
        label="Rename the season instead, for all its nights", required=False
    )


class NewNightForm(NightForm):
    uid = forms.UUIDField(
        widget=forms.HiddenInput,
        initial=uuid.uuid4,
        error_messages=dict.fromkeys(("required", "invalid"), "That page was out of date."),
    )
    time_zone = TimeZoneHint()

    def __init__(self, data: QueryDict | None, family: Family, like: Night | None) -> None:
        today = family.today()
        day = like.played_on + ONE_WEEK if like and like.played_on >= today else today
        name = like.name if like and like.name != _usual_name(like.played_on) else _usual_name(day)
        super().__init__(
            data, family, like, played_on=day, name=name, card_players=None, card_games=None
        )

    def guard(self, names: object) -> None:
        """Guards nothing: no other phone can have changed a night that isn't there yet."""


class TimerForm(forms.Form):
    sitting = forms.IntegerField(widget=forms.HiddenInput)
    minutes = forms.IntegerField(
        label="Minutes left", required=False, min_value=0, max_value=MAX_MINUTES
    )


def _rule_choices(family: Family, like: Night | None) -> dict[str, RuleChoice]:
    """Lists the rules on offer, starting with those of `like`."""
    choices = rule_choices(family)
    if like:
        # "As played last time" would only repeat the last night's rules.
        choices = [choice for choice in choices if choice.value != "last"]
        same = (c for c in choices if c.profile.name == like.profile.name and _gives(c, like))
        first = next(same, RuleChoice(_SAME_RULES, like.profile))
        choices.insert(0, first)
    return {choice.value: choice for choice in choices}


def _gives(choice: RuleChoice, night: Night) -> bool:
    try:
        return with_rounds(choice.profile, night.profile.end.rounds) == night.profile
    except rules.RulesError:
        return False


def _starting_values(family: Family, like: Night | None, base: rules.Profile) -> dict[str, object]:
    night = like or Night(game_count=USUAL_GAMES)
    sizes = (night.table_size, night.side_size)
    return {
        **model_to_dict(night, _SHARED_FIELDS),
        "season": like.season.name if like else f"{family.today().year} season",
        "games": night.game_count,
        "rounds": like.profile.end.rounds
        if like and (like.climbs or like.profile.end != base.end)
        else None,
        "warning": night.warning_minutes,
        "tables": next((value for value, each in _TABLES.items() if each == sizes), "4"),
        "odd": "out" if night.sit_out else "in",
    }


def _usual_name(day: datetime.date) -> str:
    return f"{day:%A} night"
