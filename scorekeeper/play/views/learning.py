"""The lessons. A lesson's page holds the moves made so far, so nothing is stored."""

from collections.abc import Sequence
from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from rules import play
from rules.play.lessons import Lesson, lessons
from rules.playing_cards import spell_melds
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.play import table_page
from scorekeeper.play.buttons import Bar, Button
from scorekeeper.play.face_up import FaceUp, Told
from scorekeeper.play.results import round_result
from scorekeeper.play.rules_link import rules_link
from scorekeeper.play.screen import Screen
from scorekeeper.play.seating import YOU, names_for


@require_GET
def contents(request: HttpRequest, source: RulesSource) -> HttpResponse:
    found = [(each, _url(source, each)) for each in lessons(source.profile)]
    context = {"source": source, "lessons": found, "refusal": play.refusal(source.profile, 2)}
    return render(request, "play/lessons.html", context)


@require_http_methods(["GET", "POST"])
def lesson(request: HttpRequest, source: RulesSource, topic: str) -> HttpResponse:
    every = lessons(source.profile)
    number = next((n for n, each in enumerate(every, start=1) if each.key == topic), None)
    if number is None:
        raise Http404
    taught, data, problem = every[number - 1], table_page.sent(request), ""
    moves = _moves_made(taught, data)
    if "move" in data:
        try:
            taught.after([*moves, str(data["move"])])
        except play.IllegalMove as refusal:
            problem = str(refusal)
        else:
            moves.append(str(data["move"]))
    deal, played = taught.replay(moves)
    names = names_for(len(deal.table.seats))
    told = [Told(p.seat, str(p.move), play.narrate(p, names[p.seat])) for p in played]
    new_cards = played[-1].gained if played else ()
    face_up = FaceUp(deal.table, names, told)
    screen = Screen(deal.view(YOU), face_up, new_cards=new_cards, problem=problem)
    screen = table_page.with_selection(screen, data)
    step = taught.steps[len(moves)] if len(moves) < len(taught.steps) else None
    if step and "hint" in data:
        screen = table_page.with_hint(screen, step.hint(deal.view(YOU)))
    shown = {
        "heading": taught.title,
        "stamp": ";".join(moves),
        "deal": taught.key,
        "moves": len(played),
        "result": round_result(screen, deal.tallies()) if deal.turn is None else None,
        "lesson": step.text if step else f"Well done. {taught.summary}",
    }
    bar = None if step else Bar(main=_onward(source, every[number:]))
    place = f"{number} of {len(every)}"
    # The way back is named from the rules' own page, whose address can be too long to give twice.
    page, ready = source.url("reference:rules"), spell_melds(screen.selection.ready)
    link = rules_link(page, f"/learn/{taught.key}/", ready=ready, stamp=";".join(moves))
    return table_page.render_table(
        request, screen, shown, bar, source=source, place=place, rules_link=link
    )


def _onward(source: RulesSource, to_come: Sequence[Lesson]) -> Button:
    if to_come:
        return Button(label="Next lesson", href=_url(source, to_come[0]))
    return Button(label="Play a round", href=source.url("play:deal"))


def _moves_made(taught: Lesson, data: QueryDict) -> list[str]:
    """Reads the moves so far. If the rules have changed under them, the lesson starts again."""
    moves = [move for move in data.get("stamp", "").split(";") if move]
    with suppress(play.IllegalMove):
        taught.after(moves)
        return moves
    return []


def _url(source: RulesSource, taught: Lesson) -> str:
    return reverse("play:lesson", kwargs={**source.url_kwargs, "topic": taught.key})
