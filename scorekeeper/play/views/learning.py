"""The lessons. A lesson's page holds the moves made so far, so nothing is stored."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from rules import play
from rules.play.lessons import Lesson, lessons
from scorekeeper.access.rule_sources import RulesSource
from scorekeeper.play import table_page
from scorekeeper.play.results import round_result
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
    screen = Screen(
        deal.view(YOU),
        names,
        new_cards=played[-1].gained if played else (),
        lines=[play.narrate(each, names[each.seat]) for each in played],
        latest=(played[-1].seat, played[-1].move) if played else None,
        problem=problem,
    )
    screen = table_page.with_selection(screen, data)
    step = taught.steps[len(moves)] if len(moves) < len(taught.steps) else None
    if step and "hint" in data:
        screen = table_page.with_hint(screen, step.hint(deal.view(YOU)))
    return table_page.render_table(
        request,
        screen,
        lesson=taught,
        step=step,
        stamp=";".join(moves),
        heading=taught.title,
        place=f"{number} of {len(every)}",
        result=round_result(screen, deal.tallies()) if deal.turn is None else None,
        source=source,
        following=_url(source, every[number]) if number < len(every) else None,
    )


def _moves_made(taught: Lesson, data: QueryDict) -> list[str]:
    """Reads the moves so far. If the rules have changed under them, the lesson starts again."""
    moves = [move for move in data.get("stamp", "").split(";") if move]
    with suppress(play.IllegalMove):
        taught.after(moves)
        return moves
    return []


def _url(source: RulesSource, taught: Lesson) -> str:
    return reverse("play:lesson", kwargs={**source.url_kwargs, "topic": taught.key})
