"""This computer's main page, the way into it, and what its buttons do."""

import io
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.contrib import messages
from django.db import DatabaseError
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.archive import second_folder
from scorekeeper.families.actions import create_family
from scorekeeper.hosting import backups, damage
from scorekeeper.models import Family
from scorekeeper.store.last_copy import last_copied
from scorekeeper.this_computer import secret_link
from scorekeeper.this_computer.backup_files import listed_files
from scorekeeper.this_computer.forms import AddFamilyForm, FolderForm, likely_folders
from scorekeeper.this_computer.secret_link import computer_view
from scorekeeper.web.links import join_link, site_url
from scorekeeper.web.reaching import address_news


@never_cache
def open_link(request: HttpRequest) -> HttpResponse:
    """Trades the link's secret, which a script moves into the form, for a cookie."""
    link = request.POST.get("link", "")
    if secret_link.is_good_link(link):
        response = redirect("this_computer:page")
        secret_link.admit(response)
        return response
    if link and secret_link.is_admitted(request.COOKIES):
        return redirect("this_computer:page")
    context = {"is_refused": bool(link), "how_to_open": secret_link.HOW_TO_OPEN}
    return render(request, "this_computer/open.html", context)


@computer_view
@require_POST
def close(request: HttpRequest) -> HttpResponse:
    response = redirect("families:start")
    secret_link.shut_out(response)
    return response


@computer_view
@require_safe
def show(request: HttpRequest) -> HttpResponse:
    return _page(request)


@computer_view
@require_POST
def add_family(request: HttpRequest) -> HttpResponse:
    form = AddFamilyForm(request.POST)
    if not form.is_valid():
        return _page(request, family_form=form)
    name, time_zone = form.cleaned_data["name"], form.cleaned_data["time_zone"]
    family = create_family(name=name, time_zone=time_zone, invitation=form.invitation)
    messages.success(request, f"{family.name} is added. Its invitation is below.")
    return redirect(page_showing(family))


@computer_view
@require_POST
def choose_folder(request: HttpRequest) -> HttpResponse:
    form, is_stopping = FolderForm(request.POST), "stop" in request.POST
    if not (is_stopping or form.is_valid()):
        return _page(request, folder_form=form)
    try:
        second_folder.choose_folder(None if is_stopping else form.cleaned_data["folder"])
    except OSError as error:
        messages.error(request, f"That choice couldn't be kept: {error.strerror}.")
    else:
        _copy_now(request)
    return redirect("this_computer:page")


@computer_view
@require_POST
def back_up(request: HttpRequest) -> HttpResponse:
    if backups.is_sqlite():
        try:
            backups.add_backup("by-hand")
        except backups.BackupError as error:
            messages.error(request, str(error))
            return redirect("this_computer:page")
        messages.success(request, "Backed up.")
    _copy_now(request)
    return redirect("this_computer:page")


@computer_view
@require_safe
def download_backup(request: HttpRequest) -> HttpResponseBase:
    """Sends a new backup, since the last one may lack tonight's games."""
    name = f"hand-and-foot-{timezone.localdate(timezone=settings.HOST_ZONE)}.sqlite3"
    try:
        backups.require_sqlite()
        with TemporaryDirectory() as folder:
            backups.back_up(file := Path(folder, name))
            return FileResponse(io.BytesIO(file.read_bytes()), as_attachment=True, filename=name)
    except backups.BackupError as error:
        messages.error(request, str(error))
        return redirect("this_computer:page")


def page_showing(family: Family) -> str:
    return f"{reverse('this_computer:page')}?family={family.pk}"


def _copy_now(request: HttpRequest) -> None:
    # The page itself says why a copy failed.
    with suppress(second_folder.CopyFailed):
        second_folder.copy_changed_families()
        if second_folder.chosen_folder():
            messages.success(request, "The second folder has every family's games.")


def _page(request: HttpRequest, **forms: object) -> HttpResponse:
    families, site, folder = [], site_url(request), second_folder.chosen_folder()
    is_damaged = backups.is_sqlite() and bool(damage.known_report())
    try:
        families = list(Family.objects.order_by("pk"))
    except DatabaseError:
        # That is when this page is needed most.
        if not backups.is_sqlite():
            raise
        is_damaged = True
    context = {
        "families": [
            (each, join_link(site, each.invitation), last_copied(each)) for each in families
        ],
        "shown": request.GET.get("family", ""),
        "site": site,
        "news": address_news(),
        "is_damaged": is_damaged,
        "is_sqlite": backups.is_sqlite(),
        "latest": next((each for each in listed_files() if each.path.suffix == ".sqlite3"), None),
        "data_folder": settings.DATA_DIR,
        "folder": folder,
        "trouble": second_folder.trouble(),
        "likely_folders": [each for each in likely_folders() if each != str(folder)],
        "family_form": AddFamilyForm(),
        "folder_form": FolderForm(),
        **forms,
    }
    return render(request, "this_computer/page.html", context)
