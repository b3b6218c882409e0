"""Other rules for one game: pick or edit them, see what they do to the scores, then apply them."""

import json

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

import rules
from rules.compare import compare
from rules.questions import varied_name
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view
from scorekeeper.house_rules import actions
from scorekeeper.house_rules.editor.sanity_checks import warnings_about
from scorekeeper.house_rules.effects import Effects
from scorekeeper.house_rules.forms import ProposedRulesForm, RulesForm
from scorekeeper.house_rules.short_form import ShortForm, form_for
from scorekeeper.models import Game
from scorekeeper.store.changes import Refused
from scorekeeper.store.rule_choices import rule_choices


@game_view(Role.MEMBER)
@require_safe
def choose(request: Request, game: Game) -> HttpResponse:
    choices = [
        c for c in rule_choices(game.family) if not game.rules_id or c.profile != game.profile
    ]
    if wanted := next((c for c in choices if c.value == request.GET.get("to")), None):
        return _effects_page(request, game, wanted.profile)
    context = {"game": game, "choices": choices, "gone": "to" in request.GET}
    return render(request, "house_rules/change_game.html", context)


@game_view(Role.MEMBER)
def vary(request: Request, game: Game) -> HttpResponse:
    proposal = ProposedRulesForm(request.POST)
    if proposal.is_valid():
        form: ShortForm | RulesForm = ShortForm(None, proposal.cleaned_data["proposed"])
    else:
        form = form_for(request, game.profile)
    if form.is_valid():
        return _effects_page(request, game, _named_apart(form.profile, game))
    context = {
        "heading": "For this game only",
        "form": form,
        "previews": True,
        "save": "See what it would do",
        "back": reverse("house_rules:change_game", args=[game.pk]),
    }
    return render(request, "house_rules/edit.html", context)


@game_view(Role.MEMBER)
@require_POST
def apply(request: Request, game: Game) -> HttpResponse:
    form = ProposedRulesForm(request.POST)
    if not form.is_valid():
        messages.error(request, "That page was out of date, so nothing was changed.")
        return redirect("house_rules:change_game", game.pk)
    profile, shown = form.cleaned_data["proposed"], form.cleaned_data["shown"]
    try:
        actions.change_rules_as_shown(game=game, profile=profile, shown=shown)
    except actions.ChangedMeanwhile:
        game.refresh_from_db()
        return _effects_page(request, game, profile, moved_on=True)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, f"This game is now played by {profile.name}.")
    return redirect(game)


def _named_apart(profile: rules.Profile, game: Game) -> rules.Profile:
    """Renames a game's varied rules, so the history doesn't pass them off as the originals."""
    namesakes = [c.profile for c in rule_choices(game.family) if c.profile.name == profile.name]
    if namesakes and profile not in (*namesakes, game.profile):
        return profile.changed({"name": varied_name(profile.name)})
    return profile


def _effects_page(
    request: Request, game: Game, profile: rules.Profile, *, moved_on: bool = False
) -> HttpResponse:
    effects = Effects(game, profile)
    context = {
        "game": game,
        "effects": effects,
        "differences": compare(game.profile, profile),
        "warnings": warnings_about(profile),
        "form": ProposedRulesForm(
            initial={"proposed": json.dumps(profile.as_dict()), "shown": effects.stamp}
        ),
        "moved_on": moved_on,
    }
    return render(request, "house_rules/effects.html", context)
