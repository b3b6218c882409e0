import uuid
from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

import rules
from scorekeeper.access import Request, game_view
from scorekeeper.credentials import Role
from scorekeeper.games.board import entry_url
from scorekeeper.games.changes import Refused
from scorekeeper.games.pages import game_page, refusal_as_message
from scorekeeper.games.sheet import Sheet, load_sheet
from scorekeeper.models import Game, RulesCopy, Side
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.rounds import actions
from scorekeeper.rounds.fields import EntryFields, form_values
from scorekeeper.rounds.forms import DealForm, RestoreForm, SaveForm, TallyForm
from scorekeeper.rounds.working import work_out


@game_view(Role.GUEST)
def entry(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    if request.method == "POST":
        return _save(request, game, round_number, side_id)
    sheet = load_sheet(game)
    side = _side(sheet, round_number, side_id)
    tally = sheet.tally(round_number, side)
    values = form_values(tally, game.profile) if tally else {}
    loaded = {"version": sheet.version(round_number, side), "was_open": game.is_open}
    if _books_first(request):
        values |= {"partial": "on", "kind": "itemised"}
    return _entry_page(request, sheet, round_number, side, values, tally=tally, loaded=loaded)


def _save(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    profile = _rules_of_form(request.POST, game)
    form, sent = TallyForm(request.POST, profile), SaveForm(request.POST)
    trouble: dict[str, Any] = {"problems": form.problems}
    if not sent.is_valid():
        trouble["problems"] += ["The page was out of date. Check the scores, and save again."]
    elif form.is_valid():
        given = sent.cleaned_data
        try:
            saved, sheet = actions.save_tally(
                game=game,
                side_id=side_id,
                round_number=round_number,
                tally=form.tally,
                version=given["version"] if given["replace"] is None else given["replace"],
                save_id=given["save_id"],
                follows=given["follows"],
                counted_under=profile,
                was_open=given["was_open"],
                anyway=given["anyway"] or given["replace"] is not None,
                by_guest=not request.role.is_member,
            )
        except actions.Clash as clash:
            mine = rules.carry_over(form.tally, profile, game.profile)
            trouble = {"clash": clash.theirs, "mine": mine}
        except Refused as refusal:
            trouble = {"problems": [str(refusal)], "over": isinstance(refusal, actions.GameOver)}
        else:
            if _from_script(request):
                # Not the latest version: a retry must not pass off another phone's as its own.
                return JsonResponse({"saved": True, "version": saved.version})
            following = _next_side(request, sheet, round_number, side_id)
            if following is None:
                return redirect(game)
            return redirect(entry_url(game, round_number, following) + _query(request))
    return _not_saved(request, game, round_number, side_id, form, trouble)


def _not_saved(
    request: Request,
    game: Game,
    round_number: int,
    side_id: int,
    form: TallyForm,
    trouble: dict[str, Any],
) -> HttpResponse:
    sheet = load_sheet(game)
    side = _side(sheet, None, side_id)
    if theirs := trouble.get("clash"):
        tally = theirs.tally_under(game.profile)
        trouble["theirs"] = tally and work_out(sheet, round_number, side, tally)
        trouble["mine"] = work_out(sheet, round_number, side, trouble["mine"])
    status = 422 if form.errors else 409
    explanation = render_to_string("rounds/_not_saved.html", {"game": game, **trouble})
    if _from_script(request):
        reply = {"saved": False, "html": explanation, "invalid": list(form.errors)}
        return JsonResponse(reply, status=status)
    loaded = {"version": request.POST.get("version") or 0, "was_open": request.POST.get("was_open")}
    return _entry_page(
        request,
        sheet,
        round_number,
        side,
        request.POST.dict(),
        errors=form.errors,
        status=status,
        loaded=loaded,
        explanation=explanation,
    )


def _entry_page(
    request: Request,
    sheet: Sheet,
    round_number: int,
    side: Side,
    values: Mapping[str, Any],
    *,
    tally: rules.Tally | None = None,
    errors: Mapping[str, object] | None = None,
    **context: Any,
) -> HttpResponse:
    game = sheet.game
    following = _next_side(request, sheet, round_number, side.pk)
    slot = {
        "round": round_number,
        "side": side,
        "name": sheet.name(side),
        "then": following and sheet.name(following),
        "books_first": _books_first(request),
        "save_id": uuid.uuid4(),
    }
    return game_page(
        request,
        sheet,
        slot=slot,
        fields=EntryFields(game.profile, values, errors or {}, round_number, bool(game.rules_id)),
        working=tally and work_out(sheet, round_number, side, tally),
        **context,
    )


@game_view(Role.GUEST)
@require_safe
def running_total(request: Request, game: Game) -> HttpResponse:
    sheet = load_sheet(game)
    try:
        round_number = int(request.GET["round"])
        side = _side(
            sheet, max(min(round_number, sheet.last_round + 1), 0), int(request.GET["side"])
        )
    except (KeyError, ValueError):
        raise Http404 from None
    # Blanks are no fault while the user is still typing.
    profile = _rules_of_form(request.GET, game)
    form = TallyForm(request.GET.dict() | {"partial": "on"}, profile)
    working = None
    if form.is_valid():
        to_come = "partial" in request.GET or not request.GET.get("melded")
        tally = form.tally.model_copy(update={"partial": to_come})
        working = work_out(
            sheet, round_number, side, rules.carry_over(tally, profile, game.profile)
        )
    return render(request, "rounds/running_total.html", {"working": working, "form": form})


@game_view(Role.WATCHER)
@require_safe
def working(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    sheet = load_sheet(game)
    side = _side(sheet, round_number, side_id)
    tally = sheet.tally(round_number, side)
    version = sheet.version(round_number, side)
    context = {
        "game": game,
        "round": round_number,
        "side": side,
        "name": sheet.name(side),
        "working": tally and work_out(sheet, round_number, side, tally),
        "version": version,
        "previous": side.entries.filter(round=round_number, version=version - 1).first(),
    }
    return render(request, "rounds/working.html", context)


@game_view(Role.GUEST)
@require_POST
def restore(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    with refusal_as_message(request):
        actions.restore_entry(
            game=game,
            side_id=side_id,
            round_number=round_number,
            by_guest=not request.role.is_member,
            **_read_buttons(RestoreForm(request.POST)),
        )
    return redirect(game)


@game_view(Role.GUEST)
@require_POST
def went_out(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    with refusal_as_message(request):
        by_guest = not request.role.is_member
        actions.settle_going_out(
            game=game, round_number=round_number, side_id=side_id, by_guest=by_guest
        )
    return redirect(game)


@game_view(Role.GUEST)
@require_POST
def at_deal(request: Request, game: Game, round_number: int) -> HttpResponse:
    with refusal_as_message(request):
        given = _read_buttons(DealForm(request.POST))
        actions.record_at_deal(
            game=game,
            side_id=given["side"],
            round_number=round_number,
            bonus_key=given["bonus"],
            board_version=given["board_version"],
            by_guest=not request.role.is_member,
        )
    return redirect(game)


def _read_buttons(form: RestoreForm | DealForm) -> dict[str, Any]:
    if not form.is_valid():
        raise Refused("That page was out of date, so nothing changed. Try again.")
    return form.cleaned_data


def _side(sheet: Sheet, round_number: int | None, side_id: int) -> Side:
    reached = round_number is None or 1 <= round_number <= sheet.last_round + 1
    for side in sheet.sides:
        if side.pk == side_id and reached:
            return side
    raise Http404


def _next_side(request: Request, sheet: Sheet, round_number: int, side_id: int) -> Side | None:
    """Round the table from this side. Books are called once round, so that doesn't wrap."""
    place = [side.pk for side in sheet.sides].index(side_id)
    after = sheet.sides[place + 1 :] + ([] if _books_first(request) else sheet.sides[:place])
    waiting = sheet.waiting(round_number)
    return next((side for side in after if side in waiting), None)


def _rules_of_form(data: Mapping[str, Any], game: Game) -> rules.Profile:
    """A form that waited on a phone may be older than a change of the game's rules."""
    digest = data.get("rules")
    changed = digest and digest != game.rules_id and digest.isalnum()
    return profile_of(digest) if changed and RulesCopy.objects.filter(pk=digest) else game.profile


def _books_first(request: Request) -> bool:
    return "books" in request.GET


def _query(request: Request) -> str:
    return "?books" if _books_first(request) else ""


def _from_script(request: Request) -> bool:
    return request.headers.get("Accept") == "application/json"
