from collections.abc import Mapping
from urllib.parse import urlencode

from django import forms
from django.http import HttpResponse
from django.shortcuts import render

from rules.referee import Meld, Ruling
from rules.text.words import capital, format_number
from scorekeeper.referee import forms as questions
from scorekeeper.referee.game_context import context_of
from scorekeeper.referee.trays import KEYS, THREES
from scorekeeper.web.access import Request
from scorekeeper.web.rule_sources import RulesSource

SECTIONS = {
    "melds": "Melds",
    "opening": "Opening",
    "pile": "The pile",
    "foot": "The foot",
    "going_out": "Going out",
}


def meld(request: Request, source: RulesSource) -> HttpResponse:
    to_open = request.GET.get("need", "").strip()
    return _ask(request, source, questions.OpeningQuestion if to_open else questions.MeldQuestion)


def opening(request: Request, source: RulesSource) -> HttpResponse:
    return _ask(request, source, questions.OpeningQuestion)


def adding(request: Request, source: RulesSource) -> HttpResponse:
    return _ask(request, source, questions.AddingQuestion)


def pile(request: Request, source: RulesSource) -> HttpResponse:
    return _ask(request, source, questions.PileQuestion)


def going_out(request: Request, source: RulesSource) -> HttpResponse:
    return _ask(request, source, questions.GoingOutQuestion)


def _ask(request: Request, source: RulesSource, kind: type[questions.Question]) -> HttpResponse:
    game_context = context_of(source.game) if source.game else None
    form = kind(
        {name: request.GET.get(name, "") for name in request.GET}, source.profile, game_context
    )
    ruling = form.ruling() if form.is_valid() else None
    sections = dict.fromkeys(reason.section for reason in ruling.reasons) if ruling else {}
    context = {
        "source": source,
        "form": form,
        "ruling": ruling,
        "sections": [(section, SECTIONS[section]) for section in sections],
        "address": _address(request.path, form.query),
        "questions": [(q.tab, _link(source, q, form), q is kind) for q in questions.QUESTIONS],
        "trays": [(t, _mark(ruling, t.index)) for t in form.trays.all] if form.trays else [],
        "keys": KEYS,
        "threes": THREES,
        "picker": next(iter(form.fields_of(forms.ChoiceField)), None),
        "ticks": form.fields_of(forms.BooleanField),
        "typed": form.fields_of(questions.CardsField),
    }
    return render(request, "referee/question.html", context)


def _address(path: str, query: Mapping[str, str]) -> str:
    return f"{path}?{urlencode(query, safe=',')}" if query else path


def _link(source: RulesSource, to: type[questions.Question], form: questions.Question) -> str:
    """Links to another question, taking along the side, and the melds if it asks about melds."""
    on_melds = isinstance(form, questions.MeldQuestion) and issubclass(to, questions.MeldQuestion)
    kept = {n: v for n, v in form.query.items() if n == "side" or (n == "cards" and on_melds)}
    return _address(source.url(to.route), kept)


def _mark(ruling: Ruling | None, index: int) -> tuple[bool, str] | None:
    """Says whether one of several new melds is legal by itself, and that in a word or two."""
    judged: Meld | None = ruling.melds[index] if ruling and ruling.melds else None
    if not judged or not judged.cards:
        return None
    if judged.fault_when_laid:
        return (False, "Not legal") if ruling and ruling.verdict is False else None
    return (
        True,
        f"{capital(judged.book.name) if judged.book else 'Legal'} · {format_number(judged.points)}",
    )
