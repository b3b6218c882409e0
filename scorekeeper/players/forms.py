from django import forms
from django.http import QueryDict

from scorekeeper.models import Family, Player
from scorekeeper.stats.forms import OptionalChoiceField
from scorekeeper.store.roster import in_name_order
from scorekeeper.web.forms import EditForm, NameField, NamesField


class NewPlayerForm(forms.Form):
    def __init__(self, data: QueryDict | None, family: Family) -> None:
        super().__init__(data)
        self.fields["name"] = NamesField(
            label="Add a player",
            help_text="Or several, with commas between them.",
            known=family.players.values_list("name", flat=True),
            widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words"}),
        )


class PlayerForm(EditForm):
    name = NameField(help_text="A new name shows in all their games, old ones too.")
    retired = forms.BooleanField(
        required=False, help_text="Not offered for new games. Their history stays."
    )
    is_guest = forms.BooleanField(
        label="Plays only occasionally",
        required=False,
        help_text="Left out of the standings and the pairs.",
    )


class MergeForm(forms.Form):
    def __init__(self, data: QueryDict | None, player: Player) -> None:
        super().__init__(data)
        others = player.family.players.people().exclude(pk=player.pk)
        self.others = {other.pk: other for other in in_name_order(others)}
        self.fields["into"] = into = OptionalChoiceField(
            f"{player} is the same person as",
            "Choose a player",
            self.others,
            "That player is no longer in the family.",
        )
        into.required = True
        into.error_messages["required"] = "Choose the player to keep."

    @property
    def kept(self) -> Player:
        return self.others[self.cleaned_data["into"]]
