"""The pages for importing and exporting."""

import io
import json
import tempfile
from contextlib import nullcontext

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Max, Min
from django.http import FileResponse, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from rules.game_file import dump_game
from rules.text.words import counted
from scorekeeper.access import rate_limits
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, family_view, game_view
from scorekeeper.models import Family, Game, Import
from scorekeeper.store.changes import Refused
from scorekeeper.store.last_copy import copying
from scorekeeper.store.loading import load_game
from scorekeeper.store.summaries import summarise
from scorekeeper.transfer import actions
from scorekeeper.transfer.exports import FORMATS, export_name, write_export
from scorekeeper.transfer.forms import UploadForm, as_query, chosen
from scorekeeper.transfer.game_rows import GameRows
from scorekeeper.transfer.game_text import game_text
from scorekeeper.transfer.plan import Plan
from scorekeeper.transfer.preview_form import PreviewForm
from scorekeeper.transfer.previews import forget_plan, plan_for
from scorekeeper.transfer.undo_plan import UndoPlan
from scorekeeper.transfer.undoing import undo_import
from scorekeeper.workers.site_pool import SiteWorkerPool

_GAMES_A_PAGE = 20
page_or_post = require_http_methods(["GET", "HEAD", "POST"])
# Ending an idle worker gives back the memory that a big file took.
transfer_pool = SiteWorkerPool(max_jobs=2, timeout=15 * 60, max_idle=5 * 60)


@family_view
@page_or_post
def upload(request: Request, family: Family) -> HttpResponse:
    transfer_pool.start()
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        if rate_limits.UPLOADS.allow(request):
            sent = {name: form.cleaned_data[name] for name in ("file_name", "content")}
            file_import = actions.open_preview(family=family, **sent)
            return redirect("transfer:preview", family.pk, file_import.pk)
        form.add_error(None, "That is a lot of files in one hour. Please wait a little.")
    imports = (
        family.imports.defer("content", "labels", "changes")
        .annotate(count=Count("games"))
        .order_by("-pk")
    )
    context = {"family": family, "form": form, "imports": imports[:100]}
    return render(request, "transfer/upload.html", context)


@family_view
@page_or_post
def preview(request: Request, family: Family, import_id: int) -> HttpResponseBase:
    file_import = family.imports.filter(pk=import_id, finished_at=None).defer("content").first()
    if file_import is None:
        messages.info(request, "That preview is closed. What has been imported is listed here.")
        return redirect("transfer:import", family.pk)
    if "cancel" in request.POST:
        actions.close_preview(file_import=file_import)
        return redirect("transfer:import", family.pk)
    # The button carries the choices that were previewed. Naming the rules changes no score.
    seen = as_query(QueryDict(request.POST.get("import", "")).lists(), but="rules")
    agreed = "import" in request.POST and seen == as_query(request.POST.lists(), but="rules")
    if request.method == "POST" and not agreed:
        if "import" in request.POST:
            messages.info(request, "Not imported yet: first see what your change does.")
        return redirect(f"{request.path}?{as_query(request.POST.lists())}")
    return _show_or_import(request, family, file_import)


@transfer_pool.answers
def _show_or_import(request: Request, family: Family, file_import: Import) -> HttpResponse:
    sent = request.POST if request.method == "POST" else request.GET
    plan = plan_for(file_import, chosen(sent, family))
    if request.method == "POST" and plan.reading.ready:
        return _finish(request, file_import, plan)
    context = {
        "family": family,
        "file_import": file_import,
        "plan": plan,
        "reading": plan.reading,
        "form": PreviewForm(plan, family, sent),
        "page": Paginator(plan.games, _GAMES_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "transfer/preview.html", context)


def _finish(request: Request, file_import: Import, plan: Plan) -> HttpResponse:
    forget_plan()
    try:
        added = actions.finish_import(file_import=file_import, rows=GameRows(plan))
    except Refused as refusal:
        messages.info(request, str(refusal))
    else:
        nights = f" and {counted(len(plan.new_nights), 'club night')}" if plan.new_nights else ""
        messages.success(request, f"Imported {counted(added, 'game')}{nights}.{plan.about_copies}")
    return redirect("transfer:import", file_import.family_id)


@family_view
@page_or_post
def undo(request: Request, family: Family, import_id: int) -> HttpResponseBase:
    finished = family.imports.exclude(finished_at=None).filter(pk=import_id)
    if not (file_import := finished.first()):
        messages.info(request, "That import is no longer here to undo.")
        return redirect("transfer:import", family.pk)
    if request.method == "POST":
        return _undo(request, file_import)
    plan = UndoPlan(file_import)
    context = {
        "family": family,
        "file_import": file_import,
        "plan": plan,
        "erased": plan.games_to_erase.aggregate(
            count=Count("pk"), first=Min("played_on"), last=Max("played_on")
        ),
        "kept": plan.games_to_keep.count(),
        "summaries": summarise(plan.games_to_keep.newest_first()[:_GAMES_A_PAGE]),
    }
    return render(request, "transfer/undo.html", context)


@transfer_pool.answers
def _undo(request: Request, file_import: Import) -> HttpResponse:
    plan = UndoPlan(file_import)
    kept, put_back = plan.games_to_keep.count(), len(plan.games_to_put_back)
    erased = undo_import(file_import=file_import)
    staying = f" Kept {counted(kept, 'game')} changed since." if kept else ""
    staying += f" Put back {counted(put_back, 'game')}." if put_back else ""
    messages.success(
        request, f"The import is undone: {counted(erased, 'game')} taken out.{staying}"
    )
    return redirect("transfer:import", file_import.family_id)


@family_view
@require_safe
def export(request: Request, family: Family) -> HttpResponse:
    transfer_pool.start()
    return render(request, "transfer/export.html", {"family": family})


@family_view
@require_safe
@transfer_pool.answers
def download(request: Request, family: Family, kind: str) -> HttpResponseBase:
    # Written whole first: a failure half-way is then an error, and not a file cut short.
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    is_whole = kind == "json" and request.method == "GET"
    with copying(family) if is_whole else nullcontext():
        write_export(family, kind, file)
    file.seek(0)
    name = f"{export_name(family)}.{kind}"
    return FileResponse(file, as_attachment=True, filename=name, content_type=FORMATS[kind])


@game_view(Role.MEMBER)
@require_safe
def share_game(request: Request, game: Game) -> HttpResponse:
    text = game_text(load_game(game))
    context = {"game": game, "text": text, "lines": text.count("\n") + 2}
    return render(request, "transfer/game.html", context)


@game_view(Role.MEMBER)
@require_safe
def game_file(request: Request, game: Game) -> HttpResponseBase:
    text = json.dumps(dump_game(load_game(game).engine_game), ensure_ascii=False, indent=1)
    name = f"game-{game.played_on or game.pk}.json"
    return FileResponse(io.BytesIO(text.encode()), as_attachment=True, filename=name)
