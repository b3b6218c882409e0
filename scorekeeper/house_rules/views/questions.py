"""Which rules do we play? One question a screen, with the answers so far in the address."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

import rules
from rules.questions import QUESTIONS, nearest, usual_words
from scorekeeper.access.decorators import Request, family_view
from scorekeeper.families.interview import next_step
from scorekeeper.house_rules.short_form import form_for
from scorekeeper.house_rules.views.keeping import start_a_set, way_back
from scorekeeper.house_rules.views.sharing import rules_file
from scorekeeper.models import Family
from scorekeeper.store.rule_names import FIRST_NAME
from scorekeeper.web.links import next_page


@require_safe
def ask(request: Request) -> HttpResponse:
    given = _answers(request)
    if step := next_step(given, way_back(request)):
        back = _before(request) if given else next_page(request) or reverse("reference:presets")
        return render(request, "house_rules/which.html", {"step": step, "back": back})
    return redirect(f"{reverse('house_rules:which_result')}?{request.GET.urlencode()}")


@family_view
@require_safe
def first_use(request: Request, family: Family) -> HttpResponse:
    """Asks a family, and goes on to a new game."""
    query = {"family": str(family.pk), "next": reverse("games:new", args=[family.pk])}
    return redirect(f"{reverse('house_rules:which')}?{urlencode(query | request.GET.dict())}")


def result(request: Request) -> HttpResponse:
    given = _answers(request)
    unsure = [name for q in QUESTIONS if given.get(q.key) == "" for name in q.main_values]
    form = form_for(request, _ours(given), unsure=unsure)
    return start_a_set(request, form, back=_before(request))


@require_safe
def download(request: Request) -> HttpResponse:
    return rules_file(_ours(_answers(request)))


def _answers(request: Request) -> dict[str, str]:
    """Returns the answers in the order given. One that isn't on offer is asked again."""
    offered = {question.key: ("", *question.answers) for question in QUESTIONS}
    return {key: said for key, said in request.GET.dict().items() if said in offered.get(key, ())}


def _before(request: Request) -> str:
    """Returns the address of the last question that was answered."""
    query = [*way_back(request).items(), *list(_answers(request).items())[:-1]]
    return f"{reverse('house_rules:which')}?{urlencode(query)}"


def _ours(given: dict[str, str]) -> rules.Profile:
    return usual_words(nearest(given), FIRST_NAME)
