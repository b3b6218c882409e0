"""What is settled for each player of a night: their wishes, and their numbered card."""

from typing import Any

from django import forms
from django.http import QueryDict

from rules.draws import MAX_PLAYERS
from scorekeeper.clubs.room import by_name
from scorekeeper.models import Attendance, Night, Player
from scorekeeper.stats.forms import OptionalChoiceField
from scorekeeper.web.forms import EditForm

_MOST_TABLES = MAX_PLAYERS // 2


class AttendanceForm(EditForm):
    keeps_table = forms.IntegerField(
        label="Stays at table",
        required=False,
        min_value=1,
        max_value=_MOST_TABLES,
        help_text="For someone who can't move. It is remembered for their next night.",
    )

    def __init__(self, data: QueryDict | None, night: Night, attendance: Attendance) -> None:
        super().__init__(data, initial={"keeps_table": attendance.keeps_table})
        self.attendance = attendance
        self.others = by_name(night.attendances.exclude(pk=attendance.pk))
        if night.format in Night.WITH_PAIRS:
            self._add_player("partner", "Fixed partner", "Whoever is drawn", attendance.partner)
        self._add_player("apart_from", "Kept apart from", "Nobody", attendance.apart_from)
        self.fields["apart_from"].help_text = "Only organisers see this. It is remembered too."

    def _add_player(self, name: str, label: str, nobody: str, chosen: Player | None) -> None:
        names = {each.player_id: each.player.name for each in self.others}
        if chosen:
            names.setdefault(chosen.pk, f"{chosen} (not here)")
        self.initial[name] = chosen and chosen.pk
        gone = "That player is no longer on the list."
        self.fields[name] = OptionalChoiceField(label, nobody, names, gone)
        self.guard([name])

    @property
    def partner_id(self) -> int | None:
        partner: int | None = self.cleaned_data.get("partner", self.attendance.partner_id)
        return partner


class CardsForm(EditForm):
    """A box for the number of each player's card."""

    def __init__(self, data: QueryDict | None, night: Night) -> None:
        super().__init__(data)
        here = by_name(night.present)
        self.players = {f"card-{each.player_id}": each.player for each in here}
        self.initial.update({f"card-{each.player_id}": each.card for each in here})
        for name, player in self.players.items():
            self.fields[name] = forms.IntegerField(
                label=player.name, required=False, min_value=1, max_value=night.card_players
            )
        self.guard(self.players)

    def clean(self) -> dict[str, Any]:
        holders: dict[int, Player] = {}
        for name, player in self.players.items():
            card = self.cleaned_data.get(name)
            if card and holders.setdefault(card, player) != player:
                self.add_error(name, f"{holders[card]} has card {card} too.")
        return self.cleaned_data

    @property
    def cards(self) -> dict[int, int | None]:
        return {player.pk: self.cleaned_data[name] for name, player in self.players.items()}
