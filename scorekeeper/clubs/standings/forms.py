from typing import Any

from django import forms

from scorekeeper.models import Night, Season
from scorekeeper.web.forms import EditForm

MAX_NIGHTS = 366


def _prizes(label: str) -> forms.CharField:
    help_text = "From first place down, with commas between: $20, $10, a pie."
    return forms.CharField(label=label, max_length=200, required=False, help_text=help_text)


def _best_game_prize(label: str) -> forms.CharField:
    return forms.CharField(label=label, max_length=50, required=False)


class StandingsForm(EditForm):
    """How a season and its nights are ranked, and the prizes of the season and of one night."""

    rank_by = forms.ChoiceField(label="Rank by", choices=Season.RankBy, widget=forms.RadioSelect)
    who = forms.ChoiceField(
        label="Who is ranked",
        choices={"player": "Each player", "pair": "Fixed pairs"},
        widget=forms.RadioSelect,
        help_text="A night of fixed pairs is ranked by pair either way.",
    )
    best_nights = forms.IntegerField(
        label="Best nights to count",
        min_value=1,
        max_value=MAX_NIGHTS,
        required=False,
        help_text="With 8 in a season of 10, anyone can miss two. Leave it empty to count all.",
    )
    least_nights = forms.IntegerField(
        label="Nights needed for a place",
        min_value=0,
        max_value=MAX_NIGHTS,
        required=False,
        help_text="So that one lucky night can't win the season.",
    )
    prizes = _prizes("The season's prizes")
    best_game_prize = _best_game_prize("For the season's best game")
    night_prizes = _prizes("This night's prizes")
    night_best_game_prize = _best_game_prize("For this night's best game")

    def __init__(self, *args: Any, night: Night) -> None:
        season = night.season
        stored = {
            "rank_by": season.rank_by,
            "who": "pair" if season.by_pair else "player",
            "best_nights": season.best_nights,
            "least_nights": season.least_nights or None,
            "prizes": season.prizes,
            "best_game_prize": season.best_game_prize,
            "night_prizes": night.prizes,
            "night_best_game_prize": night.best_game_prize,
        }
        super().__init__(*args, initial=stored)

    def settings(self) -> dict[str, Any]:
        """Returns the keywords of `actions.update_standings`."""
        values = dict(self.cleaned_data)
        by_pair = values.pop("who") == "pair"
        return values | {"by_pair": by_pair, "least_nights": values["least_nights"] or 0}
