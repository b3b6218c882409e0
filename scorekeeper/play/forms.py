"""The choices before a deal, and the cards chosen at the table."""

from collections import Counter
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict

from rules import play
from rules.play.choices import Ready, Selection
from rules.play.deck import read_card
from rules.profile import Profile
from scorekeeper.play.seating import tables, usual_table

USUAL_LEVEL = "steady"


class LevelForm(forms.Form):
    level = forms.ChoiceField(
        label="The computer plays as",
        choices=[(level, level.capitalize()) for level in play.LEVELS],
        required=False,
        initial=USUAL_LEVEL,
        widget=forms.RadioSelect,
    )

    def clean_level(self) -> str:
        return self.cleaned_data["level"] or USUAL_LEVEL


class DealForm(LevelForm):
    # The game under way that the page knew of.
    replaces = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, profile: Profile, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.profile = profile
        self.fields["table"] = forms.ChoiceField(
            label="Who plays",
            required=False,
            choices=[(_value(table), _label(*table)) for table in tables()],
            initial=_value(usual_table(profile)),
        )
        self.order_fields(["table"])

    def clean_table(self) -> tuple[int, int]:
        chosen = next((t for t in tables() if _value(t) == self.cleaned_data["table"]), None)
        table = chosen or usual_table(self.profile)
        if why := play.refusal(self.profile, table[0]):
            raise forms.ValidationError(why)
        return table


def _value(table: tuple[int, int]) -> str:
    return f"{table[0]}-{table[1]}"


def _label(players: int, side_size: int) -> str:
    sides = "each alone" if side_size == 1 else f"{players // side_size} sides of {side_size}"
    return f"{players} players, {sides}"


def read_selection(data: QueryDict, view: play.View) -> Selection:
    """Reads what is chosen and put ready. What the hand no longer holds is left out."""
    ready = () if view.melds else _read_ready(data.get("ready", ""), view)
    free = Counter(view.hand) - Counter(card for cards in ready for card in cards)
    cards = []
    for text in data.getlist("card"):
        with suppress(ValueError):
            if free[card := read_card(text)]:
                free[card] -= 1
                cards.append(card)
    places = {str(place): place for place in range(len(view.melds or ready))}
    return Selection(tuple(cards), places.get(data.get("onto", "")), ready)


def _read_ready(text: str, view: play.View) -> Ready:
    with suppress(play.IllegalMove):
        ready = tuple(lay.cards for lay in play.Move.read(f"meld {text}").lays if lay.cards)
        if Counter(card for cards in ready for card in cards) <= Counter(view.hand):
            return ready
    return ()
