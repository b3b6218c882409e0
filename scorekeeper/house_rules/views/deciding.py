"""Writing down what the table decided, from a search or in a game."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rules import Profile, RulesError
from rules.reference import reference, search
from rules.rules_of_play import WrittenRule
from rules.text.words import capital
from scorekeeper.access import credentials
from scorekeeper.access.decorators import Request
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.house_rules import actions, decisions
from scorekeeper.models import Family
from scorekeeper.store.changes import Refused
from scorekeeper.web.links import next_page, next_query

_MAX_ABOUT = 200


class DecisionForm(forms.Form):
    about = forms.CharField(label="What came up", required=False, max_length=_MAX_ABOUT)
    text = forms.CharField(
        label="What we decided", widget=forms.Textarea({"rows": 3, "autofocus": True})
    )

    def __init__(self, data: QueryDict | None, families: Sequence[Family], about: str) -> None:
        super().__init__(data, initial={"about": about})
        self.families = {family.pk: family for family in families}
        if families[1:]:
            choices = [(family.pk, family.name) for family in families]
            self.fields["family"] = forms.TypedChoiceField(label="For", choices=choices, coerce=int)

    @property
    def chosen_family(self) -> Family:
        return self.families[self.cleaned_data.get("family") or next(iter(self.families))]

    def clean(self) -> dict[str, Any]:
        """Makes one sentence of both boxes, so that the same question finds it next time."""
        if not self.errors:
            about, text = (" ".join(self.cleaned_data[box].split()) for box in ("about", "text"))
            colon = ":" if about and about[-1] not in ".?!:" else ""
            try:
                rule = WrittenRule.load({"text": capital(f"{about}{colon} {text}".strip())})
            except RulesError as error:
                raise forms.ValidationError({"text": error.problems[0].message}) from None
            self.cleaned_data["rule"] = rule.text
        return self.cleaned_data


@require_http_methods(["GET", "HEAD", "POST"])
def write_down(request: Request, source: RulesSource) -> HttpResponse:
    game = source.game
    if game and not request.role.is_member:
        raise Http404
    families = [source.family] if source.family else credentials.joined_families(request)
    if not families:
        return redirect(source.url("house_rules:copy"))
    about = _about(source.profile, request.GET.get("q", ""))
    form = DecisionForm(request.POST or None, families, about)
    in_game = game if game and decisions.reaches(game) else None
    table_page = next_page(request)
    back = source.url("reference:rules") + next_query(table_page)
    if form.is_valid():
        text = form.cleaned_data["rule"]
        try:
            house = actions.write_down(family=form.chosen_family, source=source, text=text)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            where = f"this game's rules, and in {house}" if in_game else house
            messages.success(request, f"Written down in {where}.")
            if table_page:
                return redirect(back)
            return redirect(game if game and game.is_open else f"{house.get_absolute_url()}#other")
    context = {"form": form, "source": source, "in_game": in_game}
    if table_page or not game:
        context["rules_page"] = back
    return render(request, "house_rules/write_down.html", context)


def _about(profile: Profile, query: str) -> str:
    """Returns the query, or a slip's heading, so that the decision replaces its suggestion."""
    query = query.strip()[:_MAX_ABOUT]
    found = search(reference(profile), query)
    return found[0].rule.heading if found and found[0].rule.is_suggestion else query
