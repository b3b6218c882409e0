"""Restoring: from This computer, and by the first visitor of an empty site."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scorekeeper.access import credentials, rate_limits
from scorekeeper.access.cookies import set_private_cookie, stamp_of
from scorekeeper.families.first_family import may_name_a_family
from scorekeeper.hosting import backups
from scorekeeper.hosting.backups import BackupError
from scorekeeper.hosting.damage import backups_folder
from scorekeeper.hosting.pauses import pauses
from scorekeeper.hosting.sqlite_files import is_database
from scorekeeper.models import Family
from scorekeeper.models.tokens import new_token
from scorekeeper.this_computer import backup_files, restoring
from scorekeeper.this_computer.forms import RestoreFileForm, key_of
from scorekeeper.this_computer.losses import losses
from scorekeeper.this_computer.secret_link import computer_view
from scorekeeper.this_computer.views.page import page_showing

# It holds the key of the restore that this browser began.
_COOKIE, _COOKIE_SECONDS = "handfoot_restore", 60 * 60
_BUSY = "The site is busy with a long job, such as an import. Try again when that is done."
_OPEN_TO_STRANGERS = (
    "Strangers may start families here, so a backup can only be restored from This computer."
)


@computer_view
def choose(request: HttpRequest) -> HttpResponse:
    form = RestoreFileForm(*_sent(request), largest=backup_files.largest_upload())
    if form.is_valid():
        try:
            file = backup_files.keep_upload(form.cleaned_data["file"])
        except BackupError as error:
            form.add_error("file", str(error))
        else:
            return redirect(reverse("this_computer:confirm", query={"file": file.name}))
    context = {
        "form": form,
        "files": backup_files.listed_files(),
        "folder_for_big_files": settings.PUBLIC_URL and backups_folder(),
        "is_sqlite": backups.is_sqlite(),
    }
    return render(request, "this_computer/choose.html", context)


@computer_view
def confirm(request: HttpRequest) -> HttpResponse:
    """Says what restoring a file will do, and does it once that has been agreed to."""
    key = key_of(request.POST.get("nonce", ""))
    if pauses.find(key):
        return _on_to("this_computer:done", key)
    try:
        if not (file := backup_files.find_file(request.GET.get("file", ""))):
            raise BackupError("That file is no longer here. Choose one again.")
        context: dict[str, Any] = {"file": file, "nonce": new_token()}
        if not is_database(file.path):
            return _confirm_export(request, file.path, key, context)
        families = restoring.read_backup(file.path)
        lost = losses(families)
        context |= {"families": families, "losses": lost, "seen": stamp_of(repr(lost))}
        if request.POST.get("seen") == context["seen"]:
            restoring.start_restore(file.path, key=key)
            return _on_to("this_computer:done", key)
    except BackupError as error:
        messages.error(request, f"Nothing was restored. {error}")
        return redirect("this_computer:choose")
    if request.method == "POST":
        messages.info(request, "Not restored yet: there have been changes since you looked.")
        return redirect(request.get_full_path())
    return render(request, "this_computer/confirm.html", context)


@computer_view
@require_safe
def done(request: HttpRequest) -> HttpResponse:
    def on_success(invitations: list[str]) -> HttpResponse:
        messages.success(request, "Restored. What was here before is kept with the backups.")
        return redirect("this_computer:page")

    return _outcome(request, on_success, "this_computer:choose")


@never_cache
def my_family(request: HttpRequest) -> HttpResponse:
    """Lets whoever may name an empty site's first family restore one instead."""
    form = RestoreFileForm(*_sent(request), asks_password=bool(settings.HOUSE_PASSWORD))
    # The form may be sent again, after a reply that was lost.
    if pauses.find(form.key):
        return _on_to("this_computer:my_family_done", form.key)
    if Family.objects.filter(invitation=form.key).exists():
        return _welcome_back(request, [form.key], form.key)
    if Family.objects.exists() or not may_name_a_family(request):
        if request.method == "GET" and request.COOKIES.get(_COOKIE):
            # Back, just after a restore.
            return redirect("families:start")
        raise Http404
    status = 200
    if form.is_bound and not rate_limits.NEW_FAMILIES.allow(request):
        form.add_error(None, "There have been too many tries from here. Wait an hour.")
        status = 429
    if form.is_valid():
        try:
            return _restore_my_family(request, form)
        except BackupError as error:
            backup_files.drop_uploads()
            form.add_error("file", str(error))
    return render(request, "this_computer/my_family.html", {"form": form}, status=status)


@never_cache
def my_family_done(request: HttpRequest) -> HttpResponse:
    def on_success(invitations: list[str]) -> HttpResponse:
        return _welcome_back(request, invitations, key)

    if not (key := request.COOKIES.get(_COOKIE, "")):
        raise Http404
    return _outcome(request, on_success, "this_computer:my_family")


def _sent(request: HttpRequest) -> tuple[Any, ...]:
    return (request.POST, request.FILES) if request.method == "POST" else ()


def _confirm_export(
    request: HttpRequest, file: Path, key: str, context: dict[str, Any]
) -> HttpResponse:
    restoring.check_export(file)
    if request.method != "POST":
        return render(request, "this_computer/confirm_export.html", context)
    family = restoring.restore_export(file, invitation=key)
    messages.success(request, f"{family.name} is restored. Its new invitation is below.")
    return redirect(page_showing(family))


def _restore_my_family(request: HttpRequest, form: RestoreFileForm) -> HttpResponse:
    file = backup_files.keep_upload(form.cleaned_data["file"])
    if not is_database(file):
        restoring.check_export(file)
        restoring.restore_export(file, invitation=form.key, only_if_empty=True)
        return _welcome_back(request, [form.key], form.key)
    # A stranger's database could hold ways into the families that are started after it.
    if settings.PUBLIC_URL and settings.MANY_FAMILIES and not settings.HOUSE_PASSWORD:
        raise BackupError(_OPEN_TO_STRANGERS)
    if all(family.is_deleted for family in restoring.read_backup(file)):
        raise BackupError("That backup has no family in it.")
    restoring.start_restore(file, key=form.key, only_if_empty=True)
    return _on_to("this_computer:my_family_done", form.key)


def _on_to(page: str, key: str) -> HttpResponse:
    response = redirect(page)
    set_private_cookie(response, _COOKIE, key, _COOKIE_SECONDS)
    return response


def _outcome(
    request: HttpRequest, on_success: Callable[[list[str]], HttpResponse], page_to_retry: str
) -> HttpResponse:
    """Waits for the restore that this browser began, and says how it went."""
    job = pauses.find(request.COOKIES.get(_COOKIE, ""))
    if job is None:
        failure = "The site was restarted, or another copy of it answered. Look at its games."
    elif not job.outcome.done():
        response = render(request, "this_computer/restoring.html")
        response["Refresh"] = "1"
        return response
    else:
        try:
            return on_success(job.outcome.result())
        except (BackupError, TimeoutError) as error:
            failure = f"Nothing was restored. {error if isinstance(error, BackupError) else _BUSY}"
    messages.error(request, failure)
    return redirect(page_to_retry)


def _welcome_back(request: HttpRequest, invitations: list[str], key: str) -> HttpResponse:
    """Joins the restored families, apart from any whose link has been reset since."""
    for family in Family.objects.filter(invitation__in=invitations).order_by("pk"):
        if credentials.has_room(request, family):
            credentials.admit_member(request, family)
    messages.success(request, "Restored. To bring the other phones in, tap Invite.")
    return _on_to("families:start", key)
