from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.families import actions
from scorekeeper.families.forms import FamilyForm, JoinForm, NewFamilyForm
from scorekeeper.families.invitations import find_invitation
from scorekeeper.models import Family, Game
from scorekeeper.store.names import tidy_name
from scorekeeper.store.summaries import summarise
from scorekeeper.web import credentials, rate_limits
from scorekeeper.web.access import Request, deleted_family_view, family_view, game_view
from scorekeeper.web.credentials import Role
from scorekeeper.web.links import join_link, site_url

GAMES_UNDER_WAY_SHOWN = 30
PAST_GAMES_SHOWN = 5


def start(request: Request) -> HttpResponse:
    """Asks for a family's name on an empty install, opens this phone's family, or offers Join."""
    families = credentials.joined_families(request.session, even_deleted=True)
    games = credentials.visited_games(request.session)
    if len(families) == 1 and not games:
        return redirect(families[0])
    if not Family.objects.exists():
        return new_family(request)
    return _join_page(request, JoinForm())


def new_family(request: Request) -> HttpResponse:
    # A second tap on the button finds the family that the first one made.
    for family in credentials.joined_families(request.session):
        if family.name == tidy_name(request.POST.get("name", "")):
            return redirect("games:new", family.pk)
    if not _may_make_a_family():
        return _join_page(request, JoinForm(), status=404)
    form = NewFamilyForm(request.POST or None)
    if form.is_bound and not rate_limits.NEW_FAMILIES.allow(request):
        form.add_error(None, "There have been too many tries from here. Wait an hour.")
        return render(request, "families/new.html", {"form": form}, status=429)
    if not form.is_valid():
        return render(request, "families/new.html", {"form": form})
    name, time_zone = form.cleaned_data["name"], form.cleaned_data["time_zone"]
    family = actions.create_family(name=name, time_zone=time_zone)
    credentials.admit_member(request.session, family)
    return redirect("games:new", family.pk)


def join(request: Request) -> HttpResponse:
    form = JoinForm(request.POST or None)
    if not form.is_valid():
        return _join_page(request, form)
    if not rate_limits.GUESSES.allow(request):
        form.add_error("invitation", "There have been too many tries from here. Wait ten minutes.")
        return _join_page(request, form, status=429)
    invitation = find_invitation(form.cleaned_data["invitation"])
    if invitation is None:
        form.add_error("invitation", "That opens nothing here. Check it, or ask for a new one.")
        return _join_page(request, form)
    rate_limits.GUESSES.refund(request)
    if isinstance(invitation.to, Family):
        credentials.admit_member(request.session, invitation.to)
    elif invitation.role is Role.GUEST:
        credentials.admit_guest(request.session, invitation.to)
    else:
        credentials.admit_watcher(request.session, invitation.to)
    return redirect(invitation.to)


@family_view
@require_safe
def home(request: Request, family: Family) -> HttpResponse:
    under_way = family.games.under_way().order_by("-updated_at")[:GAMES_UNDER_WAY_SHOWN]
    past = family.games.finished().newest_first()[:PAST_GAMES_SHOWN]
    context = {"family": family, "under_way": summarise(under_way), "past": summarise(past)}
    return render(request, "families/home.html", context)


@family_view
def family_settings(request: Request, family: Family) -> HttpResponse:
    initial = {"name": family.name, "time_zone": family.time_zone}
    form = FamilyForm(request.POST or None, initial=initial)
    if form.is_valid():
        actions.update_family(family=family, **form.cleaned_data)
        messages.success(request, "Saved.")
        return redirect("families:settings", family.pk)
    return render(request, "families/settings.html", {"family": family, "form": form})


@family_view
@require_safe
@never_cache
def invitation(request: Request, family: Family) -> HttpResponse:
    link = join_link(site_url(request), family.invitation)
    return render(request, "families/invitation.html", {"family": family, "link": link})


@family_view
@require_POST
def reset_invitation(request: Request, family: Family) -> HttpResponse:
    actions.reset_invitation(family=family)
    credentials.admit_member(request.session, family)
    messages.success(request, "This is the new link. Every other phone has to join again.")
    return redirect("families:invitation", family.pk)


@deleted_family_view
def leave(request: Request, family: Family) -> HttpResponse:
    return _leave(request, family)


@game_view(Role.WATCHER)
def leave_game(request: Request, game: Game) -> HttpResponse:
    return _leave(request, game.family)


@family_view
def delete(request: Request, family: Family) -> HttpResponse:
    if request.method == "POST":
        actions.delete_family(family=family)
        return redirect("families:deleted", family.pk)
    return render(request, "families/delete.html", {"family": family})


@deleted_family_view
def deleted(request: Request, family: Family) -> HttpResponse:
    if request.method == "POST":
        actions.bring_back_family(family=family)
    if not family.deleted_at:
        return redirect(family)
    return render(request, "families/deleted.html", {"family": family})


def _leave(request: Request, family: Family) -> HttpResponse:
    if request.method != "POST":
        return render(request, "families/leave.html", {"family": family})
    credentials.leave(request.session, family)
    response = render(request, "families/left.html", {"family": family})
    response["Clear-Site-Data"] = '"cache"'
    return response


def _join_page(request: Request, form: JoinForm, status: int = 200) -> HttpResponse:
    context = {
        "form": form,
        "families": credentials.joined_families(request.session, even_deleted=True),
        "games": summarise(credentials.visited_games(request.session)),
        "may_make_a_family": _may_make_a_family(),
    }
    return render(request, "families/join.html", context, status=status)


def _may_make_a_family() -> bool:
    return bool(settings.MANY_FAMILIES) or not Family.objects.exists()
