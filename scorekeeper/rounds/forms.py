"""Reading one side's round from the entry form."""

import json
import uuid
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, get_args

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

import rules
from rules.scoring import replacing_bonuses
from rules.tally import TallyKind, card_points
from rules.text.sums import read_leftover
from rules.text.words import capital
from rules.validation import MAX_TEXT_LENGTH
from scorekeeper.games.entry_fields import LABELS, box_labels, counted_kinds, is_at_deal, is_way_out
from scorekeeper.models import Game
from scorekeeper.store.rule_copies import stored_profile
from scorekeeper.web.forms import SumField

_MAX_OF_A_KIND = 999


class CountField(SumField):
    default_validators = [
        MinValueValidator(0, "A count can't be below 0."),
        MaxValueValidator(_MAX_OF_A_KIND, f"A count can't be above {_MAX_OF_A_KIND}."),
    ]


class TableField(SumField):
    default_validators = [MinValueValidator(0, "These can't come to less than 0.")]


class LeftoverField(SumField):
    """Points left in hand, which come off once whether they are typed as 120 or as −120."""

    read = staticmethod(read_leftover)


class SharedFieldsForm(forms.Form):
    """A form that never changes a field, and so needs no copies of them, which are slow to make."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.base_fields = {}  # type: ignore[misc]
        super().__init__(data)
        self.fields = dict(self.declared_fields)


@lru_cache(maxsize=512)
def _box(field: Callable[..., SumField], label: str) -> SumField:
    return field(label=label, required=False)


class TallyForm(SharedFieldsForm):
    """Reads one side's round into `tally`. Only the fields of the chosen kind of entry are read."""

    tally: rules.Tally

    kind = forms.ChoiceField(choices=[(kind, kind) for kind in get_args(TallyKind)], required=False)
    went_out = forms.BooleanField(required=False)
    adjustment = SumField(label=LABELS["adjustment"], required=False)
    note = forms.CharField(label=LABELS["note"], max_length=MAX_TEXT_LENGTH, required=False)
    partial = forms.BooleanField(required=False)

    def __init__(self, data: Mapping[str, Any], profile: rules.Profile) -> None:
        super().__init__(data)
        self.profile, self.labels = profile, box_labels(profile)
        is_typed = data.get("kind") in ("total", "base_and_count")
        for name, kind in counted_kinds(profile):
            if is_at_deal(kind) or not is_typed:
                self._add(name, CountField, capital(kind.many))
                self._add(f"{name}.more", CountField, capital(kind.many))
        match data.get("kind"):
            case "total":
                self._add("total", SumField)
            case "base_and_count":
                self._add("base", SumField)
                self._add("count", SumField)
            case _:
                self._add("melded", TableField)
                self._add("leftover", LeftoverField)

    @property
    def problems(self) -> list[str]:
        """Each error, with the name of its field."""
        return [
            f"{self[name].label}: {error}" if name in self.fields else str(error)
            for name, errors in self.errors.items()
            for error in errors
        ]

    @property
    def cards_blank(self) -> bool:
        """True if the score needs its cards and none were typed, not even a 0."""
        blank = all(self.cleaned_data.get(name, 0) is None for name in ("melded", "leftover"))
        return blank and not replacing_bonuses(self.profile, self.tally)

    def tally_under(self, profile: rules.Profile) -> rules.Tally:
        return rules.carry_over(self.tally, self.profile, profile)

    def go_out_with_special_hand(self, saved: rules.Tally | None) -> None:
        """Marks the side as out if it has a special hand that the saved score hasn't."""
        new = self.tally.bonuses.keys() - (saved.bonuses if saved else ())
        if any(is_way_out(bonus) for bonus in self.profile.bonuses if bonus.key in new):
            self.tally = self.tally.model_copy(update={"went_out": True})

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        given = self.cleaned_data
        counted = self._counts() | (self._cards() if "melded" in self.fields else self._typed())
        rest = {name: given[name] for name in ("went_out", "adjustment", "note", "partial")}
        counted |= {name: value for name, value in rest.items() if value}
        if not counted and not self.errors:
            self.add_error(None, "Nothing is entered yet. If the side scored nothing, type a 0.")
        try:
            self.tally = rules.Tally.load(counted)
        except rules.RulesError as error:
            if not self.errors:
                self.add_error(None, str(error))
        return given

    def _add(self, name: str, field: Callable[..., SumField], label: str = "") -> None:
        self.fields[name] = _box(field, label or self.labels[name])

    def _typed(self) -> dict[str, Any]:
        names = [name for name in ("base", "count", "total") if name in self.fields]
        typed = {name: self.cleaned_data[name] for name in names}
        for name in names:
            if typed[name] is None and not self.cleaned_data["partial"]:
                self.add_error(name, "This is blank. If it came to nothing, type a 0.")
        return {name: points for name, points in typed.items() if points is not None}

    def _counts(self) -> dict[str, Any]:
        given = self.cleaned_data
        counted: dict[str, Any] = {}
        for name, kind in counted_kinds(self.profile):
            more = given.get(f"{name}.more")
            if count := given.get(name) if more is None else more:
                counted.setdefault(name.partition(".")[0], {})[kind.key] = count
        return counted

    def _cards(self) -> dict[str, Any]:
        return {
            name: self._cards_behind(name, points) or points
            for name in ("melded", "leftover")
            if (points := self.cleaned_data[name]) is not None
        }

    def _cards_behind(self, name: str, points: int) -> int | dict[str, int] | None:
        """Returns what the counter counted, as long as the number in the box is still its sum."""
        if not (sent := self.data.get(f"{name}.cards")):
            return None
        try:
            rows = json.loads(sent)
            tally = rules.Tally.load({name: {key: count for key, count, *_ in rows}})
        except (ValueError, TypeError, RecursionError):
            return None
        if any(tally.unscorable(self.profile)):
            return None
        for field, cards, values in tally.card_fields(self.profile):
            if field == name and card_points(cards, values) == points:
                return cards
        return None


def rules_of_form(data: Mapping[str, Any], game: Game) -> rules.Profile:
    """Returns the rules that a form was filled in under, which may since have changed."""
    digest = data.get("rules") or ""
    changed = digest and digest != game.rules_id and digest.isascii() and digest.isalnum()
    return (stored_profile(digest) if changed else None) or game.profile


class SaveForm(SharedFieldsForm):
    """What the form knew when it was opened, so that a save is neither doubled nor stale."""

    version = forms.IntegerField(min_value=0)
    save_id = forms.UUIDField()
    # This phone's earlier saves of the entry, which may have arrived though no reply did.
    follows = forms.CharField(required=False, max_length=5000)
    was_open = forms.BooleanField(required=False)
    # The user's answers: a version to replace or add to, and whether a game that is over takes it.
    replace = forms.IntegerField(min_value=0, required=False)
    add_to = forms.IntegerField(min_value=0, required=False)
    anyway = forms.BooleanField(required=False)
    # "Keep theirs" or "Discard it": this score goes in the log, and no further.
    set_aside = forms.BooleanField(required=False)
    # "Save it anyway", of a score that can't be true.
    insist = forms.BooleanField(required=False)
    # The user's score as the question showed it. An answer doesn't hold for any other.
    shown = forms.IntegerField(required=False)

    def clean_follows(self) -> list[uuid.UUID]:
        return [self.fields["save_id"].clean(each) for each in self.cleaned_data["follows"].split()]

    def has_answered(self, points: int) -> bool:
        """True if the user has stood by a tally that scores `points`, in answer to any question."""
        given = self.cleaned_data
        pressed = any(given[name] for name in ("insist", "anyway", "set_aside"))
        chose = given["replace"] is not None or given["add_to"] is not None
        return (pressed or chose) and given["shown"] in (None, points)

    def arguments(self, points: int) -> dict[str, Any]:
        """Returns the arguments of `save_tally`, for a tally that scores `points`."""
        given = self.cleaned_data
        known = {name: given[name] for name in ("version", "follows", "was_open", "anyway")}
        for answer in ("replace", "add_to"):
            if given[answer] is not None and given["shown"] in (None, points):
                known |= {"version": given[answer], "anyway": True, "combine": answer == "add_to"}
        return known


class SlotForm(forms.Form):
    round = forms.IntegerField(min_value=1)
    side = forms.IntegerField()


class RestoreForm(forms.Form):
    version = forms.IntegerField(min_value=0)
    # An earlier version, or 0 for no entry at all.
    to = forms.IntegerField(min_value=0, max_value=2**31 - 1)
