"""Which rules do we play? The answers travel in the address, until some rules are kept."""

from functools import wraps
from itertools import zip_longest

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

import rules
from rules.questions import QUESTIONS, Match, nearest
from rules.reference import NOT_IN_THE_SOURCE, reference
from scorekeeper.access import credentials
from scorekeeper.access.decorators import Request, View, family_view
from scorekeeper.access.overrides import pack_overrides
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.families.interview import next_step, pictures
from scorekeeper.house_rules import actions
from scorekeeper.house_rules.forms import QuestionsForm
from scorekeeper.house_rules.views.sets import based_on, start_a_set
from scorekeeper.house_rules.views.sharing import rules_file
from scorekeeper.models import Family
from scorekeeper.reference.overview import overview
from scorekeeper.web.refusals import refusal_as_message


@require_safe
def ask(request: Request) -> HttpResponse:
    return _questions_page(request, QuestionsForm(request.GET))


def answered(view: View) -> View:
    """Gives the view the nearest rules, or asks again about an answer that it doesn't know."""

    @wraps(view)
    def with_match(request: Request) -> HttpResponseBase:
        form = QuestionsForm(request.GET)
        if not form.is_valid():
            return _questions_page(request, form)
        return view(request, nearest(form.cleaned_data))

    return with_match


@require_safe
@answered
def result(request: Request, match: Match) -> HttpResponse:
    preset = rules.preset(match.preset_key)
    source = RulesSource.of_changed(match.preset_key, pack_overrides(preset, match.profile))
    context = {
        "match": match,
        "preset": preset,
        "source": source,
        "overview": overview(source),
        "sections": reference(match.profile),
        "not_in_the_source": NOT_IN_THE_SOURCE,
        "print_url": source.url("printing:menu"),
        "in_a_family": bool(credentials.joined_families(request)),
    }
    return render(request, "house_rules/which_result.html", context)


@answered
def keep(request: Request, match: Match) -> HttpResponse:
    query = request.GET.urlencode()
    return start_a_set(
        request,
        _as_ours(match),
        back=f"{reverse('house_rules:which_result')}?{query}",
        download=f"{reverse('house_rules:which_download')}?{query}",
    )


@require_safe
@answered
def download(request: Request, match: Match) -> HttpResponse:
    return rules_file(match.profile)


@family_view
def first_use(request: Request, family: Family) -> HttpResponse:
    """Asks a new family one question a screen, and makes the result its rules for new games."""
    form = QuestionsForm(request.GET)
    form.is_valid()
    # An answer that isn't on offer is left out, and so asked again.
    given = {key: form.cleaned_data[key] for key in request.GET if key in form.cleaned_data}
    before = urlencode(list(given.items())[:-1])
    context = {"family": family, "back": f"?{before}" if given else family.get_absolute_url()}
    if step := next_step(given):
        return render(request, "house_rules/first_use.html", context | {"step": step})
    match = nearest(given)
    if request.method == "POST":
        with refusal_as_message(request):
            _make_default(family, match)
            return redirect("games:new", family.pk)
    found = {
        "match": match,
        "preset": rules.preset(match.preset_key),
        "overview": overview(RulesSource(match.profile, {})),
    }
    return render(request, "house_rules/first_rules.html", context | found)


def _make_default(family: Family, match: Match) -> None:
    if match.changes:
        actions.add_rules(family=family, profile=_as_ours(match), as_default=True, rename=True)
    else:
        actions.choose_default(family=family, choice=match.preset_key)


def _as_ours(match: Match) -> rules.Profile:
    return based_on(match.profile.changed({"name": rules.preset(match.preset_key).name}))


def _questions_page(request: Request, form: QuestionsForm) -> HttpResponse:
    # The last choice, "Not sure", has no picture.
    questions = [(form[q.key], list(zip_longest(form[q.key], pictures(q)))) for q in QUESTIONS]
    return render(request, "house_rules/which.html", {"form": form, "questions": questions})
