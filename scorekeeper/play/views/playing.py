"""The table of a game against the computer."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods

from rules import play
from rules.playing_cards import spell_melds
from scorekeeper.models import DealtGame, Practice
from scorekeeper.play import actions, table_page
from scorekeeper.play.buttons import Bar, Button, deal_button
from scorekeeper.play.loading import LoadedDeal
from scorekeeper.play.rules_link import page_as_dealt, rules_link
from scorekeeper.play.seating import YOU
from scorekeeper.play.steps import MOVED_ON
from scorekeeper.play.visitors import practice_of, with_visitor

_BUTTONS = {"move", "go_on", "next_round", "play_again"}
_SKIP = Button(label="Skip to my turn", name="go_on", value="all", is_quiet=True)


@require_http_methods(["GET", "POST"])
@with_visitor
def table(request: HttpRequest) -> HttpResponse:
    data, problem = table_page.sent(request), ""
    practice = practice_of(request)
    if practice and practice.game and request.method == "POST" and _BUTTONS & data.keys():
        try:
            _act(practice, practice.game, data)
        except play.IllegalMove as refusal:
            problem = str(refusal)
        if not problem and not table_page.wants_part(request):
            return redirect("play:table")
        practice = practice_of(request)
    if not practice or not practice.game:
        return redirect("play:home")
    return _draw(request, practice, LoadedDeal(practice.game), data, problem)


def _act(practice: Practice, game: DealtGame, data: QueryDict) -> None:
    """Does what a button asks, unless the table has moved on since its page was drawn."""
    loaded, stamp = LoadedDeal(game), str(data.get("stamp"))
    if stamp != loaded.stamp:
        if "move" in data and not loaded.was_made(YOU, stamp, str(data["move"])):
            raise play.IllegalMove(MOVED_ON)
        return
    if "move" in data:
        actions.make_move(loaded=loaded, seat=YOU, move=str(data["move"]))
    elif "go_on" in data:
        actions.play_computers(loaded=loaded, all_turns=data["go_on"] == "all")
    elif "next_round" in data:
        actions.deal_next_round(loaded=loaded)
    elif game.is_over:
        actions.deal_again(practice=practice, loaded=loaded)


def _draw(
    request: HttpRequest, practice: Practice, loaded: LoadedDeal, data: QueryDict, problem: str
) -> HttpResponse:
    screen = table_page.as_asked(replace(table_page.screen_of(loaded, YOU), problem=problem), data)
    shown, bar = table_page.of_the_game(screen, loaded), None
    if shown["result"]:
        bar = Bar(main=deal_button(screen.table.round_number, is_over=loaded.game.is_over))
    elif not screen.has_turn:
        bar = Bar(text=screen.status, main=_SKIP)
    shown["record"] = render_to_string("play/_record.html", {"practice": practice})
    # Only a whole page has the link, so a move costs no query for it.
    page = "" if table_page.wants_part(request) else page_as_dealt(loaded.game)
    link = rules_link(page, request.path, ready=spell_melds(screen.selection.ready))
    return table_page.render_table(request, screen, shown, bar, game=loaded.game, rules_link=link)
