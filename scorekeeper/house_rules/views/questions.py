"""Which rules do we play? The answers travel in the address, so nothing is stored."""

from functools import wraps

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

import rules
from rules.questions import Match, nearest
from rules.reference import NOT_IN_THE_SOURCE, reference
from scorekeeper.house_rules.forms import QuestionsForm
from scorekeeper.house_rules.overrides import pack_overrides
from scorekeeper.house_rules.views.sets import based_on, start_a_set
from scorekeeper.house_rules.views.sharing import rules_file
from scorekeeper.web import credentials
from scorekeeper.web.access import Request, View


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
    print_url = reverse("printing:menu", kwargs={"key": match.preset_key})
    if changes := pack_overrides(preset, match.profile):
        print_url += f"?{urlencode({'changes': changes})}"
    context = {
        "match": match,
        "preset": preset,
        "sections": reference(match.profile),
        "not_in_the_source": NOT_IN_THE_SOURCE,
        "print_url": print_url,
        "in_a_family": bool(credentials.joined_families(request)),
    }
    return render(request, "house_rules/which_result.html", context)


@answered
def keep(request: Request, match: Match) -> HttpResponse:
    query = request.GET.urlencode()
    return start_a_set(
        request,
        based_on(match.profile.changed({"name": rules.preset(match.preset_key).name})),
        back=f"{reverse('house_rules:which_result')}?{query}",
        download=f"{reverse('house_rules:which_download')}?{query}",
    )


@require_safe
@answered
def download(request: Request, match: Match) -> HttpResponse:
    return rules_file(match.profile)


def _questions_page(request: Request, form: QuestionsForm) -> HttpResponse:
    return render(request, "house_rules/which.html", {"form": form})
