from collections.abc import Mapping
from urllib.parse import urlencode

from django import forms
from django.http import HttpResponse
from django.shortcuts import render

from rules.referee import Cards, Meld, Ruling, spell_melds
from rules.text.words import capital, format_number
from scorekeeper.access.decorators import Request
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.referee import forms as questions
from scorekeeper.referee.game_context import context_of
from scorekeeper.referee.trays import KEYS, SUITS, THREES
from scorekeeper.web.links import next_page

# The most cards in one fan, so that it fits a phone at full size.
FAN_SIZE = 10
SECTIONS = {
    "melds": "Melds",
    "opening": "Opening",
    "pile": "The pile",
    "foot": "The foot",
    "going_out": "Going out",
}


def ask(kind: type[questions.Question], request: Request, source: RulesSource) -> HttpResponse:
    if kind is questions.MeldQuestion and request.GET.get("need", "").strip():
        kind = questions.OpeningQuestion
    game_context = context_of(source.game) if source.game else None
    # The dealt table that the rules were opened from, which every link takes along.
    table_page = next_page(request)
    form = kind(request.GET.dict() | {"next": table_page}, source.profile, game_context)
    ruling = form.ruling() if form.is_valid() else None
    sections = dict.fromkeys(reason.section for reason in ruling.reasons) if ruling else {}
    # A whole hand is drawn as its best melds instead.
    trays = form.trays.all if form.trays and kind is not questions.HandQuestion else []
    context = {
        "source": source,
        "form": form,
        "ruling": ruling,
        "sections": [(section, SECTIONS[section]) for section in sections],
        "address": _address(request.path, form.query),
        "table_page": table_page,
        "rules_page": _address(source.url("reference:rules"), {"next": table_page}),
        "questions": [
            (q.tab, _link(source, q, form, ruling), q.tab == kind.tab)
            for q in questions.QUESTIONS
            if q is kind or q.arises_under(source.profile)
        ],
        "trays": [(t, _mark(ruling, t.index)) for t in trays],
        "kept": _fans(ruling.kept) if ruling else [],
        "other_way": _other_way(source, form, ruling),
        "any_suit": not source.profile.melds.straights,
        "suits": SUITS,
        "keys": KEYS,
        "threes": THREES,
        "picker": next(iter(form.fields_of(forms.ChoiceField)), None),
        "ticks": form.fields_of(forms.BooleanField),
        "typed": form.fields_of(questions.CardsField),
    }
    return render(request, kind.template, context)


def _address(path: str, query: Mapping[str, str]) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(given, safe=',')}" if given else path


def _link(
    source: RulesSource,
    to: type[questions.Question],
    form: questions.Question,
    ruling: Ruling | None,
) -> str:
    """Links to another question, taking along the side. Cards stay within their own tab."""
    names, query = {"side", "next"}, form.query
    if to.tab == form.tab and isinstance(form, questions.MeldQuestion | questions.HandQuestion):
        names |= {"cards", "need"}
    if isinstance(form, questions.HandQuestion) and to is not questions.HandQuestion:
        query["cards"] = spell_melds(meld.cards for meld in ruling.melds) if ruling else ""
    kept = {name: value for name, value in query.items() if name in names}
    return _address(source.url(to.route), kept)


def _other_way(
    source: RulesSource, form: questions.Question, ruling: Ruling | None
) -> tuple[str, str] | None:
    """Links the two ways to ask about opening: with a whole hand, and with melds."""
    if isinstance(form, questions.HandQuestion):
        return "Choose the melds myself", _link(source, questions.OpeningQuestion, form, ruling)
    if isinstance(form, questions.OpeningQuestion):
        return "Find the best melds for me", _link(source, questions.HandQuestion, form, ruling)
    return None


def _fans(cards: Cards) -> list[Cards]:
    return [cards[start : start + FAN_SIZE] for start in range(0, len(cards), FAN_SIZE)]


def _mark(ruling: Ruling | None, index: int) -> tuple[bool, str] | None:
    """Says whether one of several new melds is legal by itself, and that in a word or two."""
    judged: Meld | None = ruling.melds[index] if ruling and ruling.melds else None
    if not judged or not judged.cards:
        return None
    if judged.fault_when_laid:
        return (False, "Not legal") if ruling and ruling.verdict is False else None
    points = format_number(judged.points)
    if ruling and ruling.conditional:
        return True, points
    return True, f"{capital(judged.book.name) if judged.book else 'Legal'} · {points}"
