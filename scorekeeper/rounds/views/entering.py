"""The entry form. A script gets its replies as JSON; without one they are whole pages."""

import re
import uuid
from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

import rules
from rules.same_game import may_have_parted
from rules.scoring import replacing_bonuses
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view
from scorekeeper.games.entry_fields import EntryFields, form_values
from scorekeeper.games.pages import game_page
from scorekeeper.models import Entry, Game
from scorekeeper.rounds import actions
from scorekeeper.rounds.addressing import following_uids
from scorekeeper.rounds.combining import combined
from scorekeeper.rounds.forms import SaveForm, SlotForm, TallyForm, rules_of_form
from scorekeeper.rounds.slots import Slot, slot_or_404
from scorekeeper.store.changes import Refused
from scorekeeper.store.loading import LoadedGame, load_game


@following_uids
@game_view(Role.UNSEATED)
def entry(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    if request.method == "POST":
        take = _clear if request.POST.get("clear") else _save
        return take(request, game, round_number, side_id)
    if request.role.is_unseated:
        return redirect(game)
    slot = slot_or_404(load_game(game), round_number, side_id, "books" in request.GET)
    values = form_values(slot.entered, game.profile) if slot.entered else {}
    values |= {"version": str(slot.version), "was_open": "on" * game.is_open}
    if slot.books_first:
        values["partial"] = "on"
    warnings = slot.warnings_about(slot.entered) if slot.entered else []
    return _form_page(request, slot, values, warnings=warnings)


@game_view(Role.GUEST)
@require_safe
def running_total(request: Request, game: Game) -> HttpResponse:
    """Gives an open form its warnings, and its tally under the rules that the game has now."""
    where = SlotForm(request.GET)
    if not where.is_valid():
        raise Http404
    slot = slot_or_404(load_game(game), where.cleaned_data["round"], where.cleaned_data["side"])
    # Blanks are no fault while the user is still typing.
    form = TallyForm(request.GET.dict() | {"partial": "on"}, rules_of_form(request.GET, game))
    if not form.is_valid():
        return JsonResponse({"warnings": form.problems})
    tally = form.tally_under(game.profile)
    is_whole = request.GET.get("melded") or replacing_bonuses(game.profile, tally)
    tally = tally.model_copy(update={"partial": "partial" in request.GET or not is_whole})
    return JsonResponse({"warnings": slot.warnings_about(tally), "tally": tally.as_dict()})


def _save(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    form, sent = TallyForm(request.POST, rules_of_form(request.POST, game)), SaveForm(request.POST)
    place = (round_number, side_id, "books" in request.GET)
    try:
        if not form.is_valid():
            raise Refused(" ".join(form.problems))
        if not sent.is_valid():
            raise Refused("The page was out of date. Check the scores, and save again.")
        # A script does these before it sends, so that it can with no connection too.
        if not _from_script(request):
            slot = slot_or_404(load_game(game), *place)
            form.go_out_with_special_hand(slot.entered)
            if question := _question_about(slot, form, sent):
                typed = request.POST.dict()
                return _form_page(request, slot, typed, status=422, explanation=question)
        saved, loaded = _store(request, game, round_number, side_id, form, sent)
    except Refused as refusal:
        return _not_saved(request, slot_or_404(load_game(game), *place), form, refusal)
    if _from_script(request):
        # This save's version, since after a retry the latest may be another phone's.
        return JsonResponse({"saved": True, "version": saved.version})
    following = slot_or_404(loaded, *place).following
    return redirect(following.url if following else game.get_absolute_url())


def _question_about(slot: Slot, form: TallyForm, sent: SaveForm) -> str:
    """Returns the question to ask, if the form has a doubt that the saved score hasn't."""
    profile, saved = slot.loaded.game.profile, slot.entered
    tally = form.tally_under(profile)
    points = rules.score(profile, tally, slot.round).total
    if sent.has_answered(points):
        return ""
    has_none = tally.went_out and not profile.cards.table_scores
    to_come = tally.partial or (saved is not None and saved.partial)
    cards_blank = form.cards_blank and not has_none and not to_come
    if form.cards_blank:
        tally = tally.model_copy(update={"partial": True})
    known = slot.doubts_about(saved)
    doubts = ["The cards are not counted."] * cards_blank
    doubts += [doubt for doubt in slot.doubts_about(tally) if doubt not in known]
    context = {"doubts": doubts, "cards_blank": cards_blank, "points": points}
    return render_to_string("rounds/_doubts.html", context) if doubts else ""


def _clear(request: Request, game: Game, round_number: int, side_id: int) -> HttpResponse:
    """Takes a clearing from a phone's outbox. In reach, a score is cleared by `restore`."""
    sent = SaveForm(request.POST)
    if not sent.is_valid():
        return HttpResponseBadRequest()
    if _is_only_for_the_log(request, game, sent):
        return JsonResponse({"saved": True, "version": sent.cleaned_data["version"]})
    try:
        version = actions.clear_tally(
            game=game,
            side_id=side_id,
            round_number=round_number,
            by_guest=not request.role.is_member,
            **{name: sent.cleaned_data[name] for name in ("version", "save_id", "follows")},
        )
    except Refused as refusal:
        return JsonResponse({"saved": False, "asks": False, "why": str(refusal)}, status=409)
    return JsonResponse({"saved": True, "version": version})


def _is_only_for_the_log(request: Request, game: Game, sent: SaveForm) -> bool:
    # A club's organiser typed this table's totals while the score waited. No round may undo them.
    on_paper_since = game.sitting_id and game.totals_only and sent.cleaned_data["was_open"]
    return bool(sent.cleaned_data["set_aside"] or on_paper_since or request.role.is_unseated)


def _store(
    request: Request, game: Game, round_number: int, side_id: int, form: TallyForm, sent: SaveForm
) -> tuple[Entry, LoadedGame]:
    tally = form.tally_under(game.profile)
    common = {
        "game": game,
        "side_id": side_id,
        "round_number": round_number,
        "save_id": sent.cleaned_data["save_id"],
        "by_guest": not request.role.is_member,
    }
    if _is_only_for_the_log(request, game, sent):
        return actions.set_tally_aside(tally=tally, **common)
    return actions.save_tally(
        tally=form.tally,
        counted_under=form.profile,
        cards_blank=form.cards_blank,
        **common,
        **sent.arguments(rules.score(game.profile, tally, round_number).total),
    )


def _not_saved(request: Request, slot: Slot, form: TallyForm, refusal: Refused) -> HttpResponse:
    game = slot.loaded.game
    context = {"slot": slot, "refusal": refusal, "over": isinstance(refusal, actions.GameOver)}
    if isinstance(refusal, actions.SaveConflict):
        theirs, mine = refusal.theirs.tally_under(game.profile), form.tally_under(game.profile)
        both = theirs and combined(game.profile, mine, theirs)
        context |= {
            "conflict": refusal.theirs,
            "theirs": slot.breakdown_of(theirs),
            "mine": slot.breakdown_of(mine),
            "both": slot.breakdown_of(None if both in (theirs, mine) else both),
        }
    explanation = render_to_string("rounds/_not_saved.html", context)
    status = 422 if form.errors else 409
    if _from_script(request):
        # The phone retries other refusals without asking: a deleted game may be brought back.
        asks = bool(form.errors) or isinstance(refusal, actions.SaveConflict | actions.GameOver)
        reply = {"saved": False, "html": explanation, "invalid": list(form.errors), "asks": asks}
        # Two parts of one score, such as a cut and the rest, are no sign of a second game.
        if isinstance(refusal, actions.SaveConflict) and both is None:
            reply |= _same_game_question(request, slot)
        return JsonResponse(reply, status=status)
    typed = request.POST.dict()
    return _form_page(request, slot, typed, form.errors, status=status, explanation=explanation)


def _same_game_question(request: Request, slot: Slot) -> dict[str, object]:
    """Asks whether a new score that clashes is of this game at all, if that is in doubt."""
    game, sent = slot.loaded.game, request.POST
    # A guest can't begin another game, and a club's or an online table has only one.
    if not request.role.is_member or game.sitting_id or game.played_online:
        return {}
    listed = re.findall(r"(\d{1,3})/(\d{1,18})", sent.get("new_slots", ""))
    unsent = [(int(number), int(side)) for number, side in listed]
    is_new = sent.get("version") in ("0", "")
    if not (is_new and may_have_parted(slot.round, unsent, slot.loaded.last_round)):
        return {}
    why = (
        f"Another phone has a different score for {slot.name}, round {slot.round}. "
        "If that phone was scoring another game, tap Two games."
    )
    return {"may_be": game.uid, "why": why}


def _form_page(
    request: Request,
    slot: Slot,
    values: Mapping[str, Any],
    errors: Mapping[str, object] | None = None,
    **context: Any,
) -> HttpResponse:
    game = slot.loaded.game
    fields = EntryFields(game.profile, values, errors or {}, slot.round, bool(game.rules_id))
    return game_page(
        request, slot.loaded, slot=slot, fields=fields, save_id=uuid.uuid4(), **context
    )


def _from_script(request: Request) -> bool:
    return request.META.get("HTTP_ACCEPT") == "application/json"
