from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

import rules
from scorekeeper.access import credentials, rate_limits, table_access
from scorekeeper.access.cookies import MAX_OF_A_KIND, set_private_cookie, stamp_of
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, deleted_family_view, family_view, game_view
from scorekeeper.families import actions
from scorekeeper.families.first_family import (
    SETUP_COOKIE,
    is_setup_secret,
    may_name_a_family,
    may_start_a_family,
    needs_setting_up,
    setup_secret_of,
)
from scorekeeper.families.forms import FamilyForm, JoinForm, NewFamilyForm
from scorekeeper.families.game_in_brief import game_in_brief
from scorekeeper.families.interview import has_yet_to_choose, next_step
from scorekeeper.families.invitations import Invitation, find_invitation, secret_in
from scorekeeper.models import Family, Game, OnlineTable, TableVisit
from scorekeeper.store.changes import Refused
from scorekeeper.store.last_copy import has_uncopied_games
from scorekeeper.store.names import tidy_name
from scorekeeper.store.summaries import summarise
from scorekeeper.web.links import join_link, next_page, site_url
from scorekeeper.web.refusals import refusal_in_form

GAMES_UNDER_WAY_SHOWN = 30
PAST_GAMES_SHOWN = 5
NIGHTS_LOOKED_AT = 5
SECONDS_TO_SET_UP = 24 * 60 * 60
NO_ROOM = f"A phone can be in {MAX_OF_A_KIND} families at most. Leave one first."


def start(request: Request) -> HttpResponse:
    """Opens this phone's family, or else the front page. An empty site may ask for a name."""
    families = credentials.joined_families(request, even_deleted=True)
    tonight = [night for night in credentials.visited_nights(request) if night.live_code]
    elsewhere = table_access.visited_tables(request).exclude(family__in=families)
    if len(families) + len(tonight) == 1 and not (credentials.visited_games(request) or elsewhere):
        return redirect(families[0] if families else tonight[0])
    if not Family.objects.exists() and may_start_a_family():
        return new_family(request)
    return render(request, "families/front.html", _ways_in(request, JoinForm()))


def new_family(request: Request) -> HttpResponse:
    form = NewFamilyForm(request.POST or None)
    setup = setup_secret_of(request)
    family = _made_already(request, form)
    if family is None:
        if not may_name_a_family(request):
            if setup and not form.is_bound and credentials.joined_families(request):
                # The user went Back, just after naming a family.
                return redirect("families:start")
            return _join_page(request, JoinForm(), status=404)
        if form.is_bound and not rate_limits.NEW_FAMILIES.allow(request):
            form.add_error(None, "There have been too many tries from here. Wait an hour.")
            return _new_family_page(request, form, setup, status=429)
        if form.is_bound and not credentials.has_room(request):
            form.add_error(None, NO_ROOM)
        if not form.is_valid():
            return _new_family_page(request, form, setup)
        name, time_zone = form.cleaned_data["name"], form.cleaned_data["time_zone"]
        family = actions.create_family(name=name, time_zone=time_zone, invitation=form.invitation)
    credentials.admit_member(request, family)
    return redirect(next_page(request) or reverse("games:new", args=[family.pk]))


def join(request: Request) -> HttpResponse:
    form = JoinForm(request.POST or None)
    if setup := _setup_secret_in(form):
        # A redirect, so that going Back doesn't offer to send the form again.
        response = redirect(reverse("families:new", query=request.GET))
        set_private_cookie(response, SETUP_COOKIE, setup, SECONDS_TO_SET_UP)
        return response
    invited, status = _look_up(request, form)
    if invited:
        with refusal_in_form(form, "invitation"):
            return _admit(request, invited)
    return _join_page(request, form, status)


@require_POST
def preview(request: Request) -> HttpResponse:
    """Says what an invitation opens, for the page that offers to join."""
    form = JoinForm(request.POST)
    if _setup_secret_in(form):
        return render(request, "families/_preview.html", {"is_setup": True})
    invited, status = _look_up(request, form)
    context = {
        "form": form,
        "invited": invited,
        "is_seated": invited and invited.table and table_access.is_seated(request, invited.table),
        "summary": invited and invited.game and summarise([invited.game])[0],
    }
    return render(request, "families/_preview.html", context, status=status)


@family_view
@require_safe
def home(request: Request, family: Family) -> HttpResponse:
    # A club night's tables are shown by their night, and an online game by its table.
    playing = family.games.under_way().filter(sitting=None).not_being_dealt()
    under_way = list(playing.order_by("-updated_at")[:GAMES_UNDER_WAY_SHOWN])
    nights = list(family.nights.all()[:NIGHTS_LOOKED_AT])
    past = family.games.finished().newest_first()[:PAST_GAMES_SHOWN]
    context = {
        "family": family,
        "latest": game_in_brief(under_way[0]) if under_way else None,
        "also_under_way": summarise(under_way[1:]),
        "past": summarise(past),
        "tables": family.online_tables.saved(),
        "is_club": bool(nights),
        "has_uncopied_games": has_uncopied_games(family),
        "nights": [night for night in nights[::-1] if night.live_code and not night.ended_at],
        "step": next_step({}) if not (under_way or nights) and has_yet_to_choose(family) else None,
    }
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
    # A reset keeps only the newest credential. A fresh one can't have been copied or planted.
    credentials.admit_member(request, family)
    link = join_link(site_url(request), family.invitation)
    context = {"family": family, "link": link, "stamp": stamp_of(family.invitation)}
    return render(request, "families/invitation.html", context)


@family_view
@require_POST
def reset_invitation(request: Request, family: Family) -> HttpResponse:
    # A form that is sent twice names the old link, and resets nothing.
    if request.POST.get("replacing") in (None, stamp_of(family.invitation)):
        by, visits = credentials.member_key(request, family) or "", credentials.visit_keys(request)
        actions.reset_invitation(family=family, by=by, visits=visits)
    messages.success(request, "This is the new link. Every other phone has to join again.")
    return redirect("families:invitation", family.pk)


@deleted_family_view
def leave(request: Request, family: Family) -> HttpResponse:
    if request.method != "POST":
        return render(request, "families/leave.html", {"family": family})
    credentials.leave_family(request, family)
    return _left(request, family)


@game_view(Role.WATCHER)
def leave_game(request: Request, game: Game) -> HttpResponse:
    if request.role.is_member:
        return redirect("families:leave", game.family_id)
    if game.sitting and credentials.night_visit(request, game.sitting.night):
        return redirect("clubs:leave", game.sitting.night_id)
    if table := credentials.table_of(request, game):
        return redirect("online:players", table.pk)
    if request.method != "POST":
        return render(request, "families/leave_game.html", {"game": game})
    credentials.leave_game(request, game)
    return _left(request, game.family, game)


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
    return render(request, "families/deleted.html", {"family": family, **_ways_to_start()})


def _admit(request: Request, invited: Invitation) -> HttpResponse:
    """Lets the phone in and leads it to what the invitation opens, or raises Refused."""
    if invited.table:
        return _admit_to_table(request, invited.table, invited.claim)
    if invited.night:
        credentials.admit_player(request, invited.night)
        return redirect("clubs:name", invited.night.pk)
    if invited.game and invited.kind:
        credentials.admit_visitor(request, invited.game, invited.kind)
        return redirect(invited.game)
    if not credentials.has_room(request, invited.family):
        raise Refused(NO_ROOM)
    credentials.admit_member(request, invited.family)
    return redirect(next_page(request) or invited.family)


def _admit_to_table(request: Request, table: OnlineTable, claim: TableVisit | None) -> HttpResponse:
    if claim:
        table_access.admit_to_seat(request, claim)
        return redirect(table)
    table_access.admit_to_table(request, table)
    if request.POST.get("name") or request.POST.get("tapped"):
        # The browser sends the name on, so one tap both joins and sits down.
        return redirect("online:sit", table.pk, preserve_request=True)
    return redirect(table)


def _look_up(request: Request, form: JoinForm) -> tuple[Invitation | None, int]:
    """Returns what the form's invitation opens, and the reply's status. A miss is a guess."""
    if not form.is_valid():
        return None, 200
    if not rate_limits.GUESSES.allow(request):
        form.add_error("invitation", "There have been too many tries from here. Wait ten minutes.")
        return None, 429
    invited = find_invitation(form.cleaned_data["invitation"])
    if invited is None:
        form.add_error("invitation", "That opens nothing here. Check it, or ask for a new one.")
    else:
        rate_limits.GUESSES.refund(request)
    return invited, 200


def _setup_secret_in(form: JoinForm) -> str:
    """Returns the set-up link's secret, if that is what the form holds."""
    secret = secret_in(form.cleaned_data["invitation"]).lower() if form.is_valid() else ""
    return secret if is_setup_secret(secret) else ""


def _made_already(request: Request, form: NewFamilyForm) -> Family | None:
    """Finds the family that an earlier tap on the button made, even if its reply was lost."""
    if not form.is_bound:
        return None
    name = tidy_name(form.data.get("name", ""))
    joined = (family for family in credentials.joined_families(request) if family.name == name)
    return next(joined, None) or Family.objects.filter(invitation=form.invitation).first()


def _left(request: Request, family: Family, game: Game | None = None) -> HttpResponse:
    response = render(request, "families/left.html", {"family": family, "game": game})
    response["Clear-Site-Data"] = '"cache"'
    return response


def _new_family_page(
    request: Request, form: NewFamilyForm, setup: str, status: int = 200
) -> HttpResponse:
    context = {
        "form": form,
        "setup": setup,
        "next": next_page(request),
        "usual_rules": rules.default_preset_key(),
        "is_empty": not Family.objects.exists(),
    }
    return render(request, "families/new.html", context, status=status)


def _join_page(request: Request, form: JoinForm, status: int = 200) -> HttpResponse:
    return render(request, "families/join.html", _ways_in(request, form), status=status)


def _ways_in(request: Request, form: JoinForm) -> dict[str, object]:
    return {
        "form": form,
        "next": next_page(request),
        "usual_rules": rules.default_preset_key(),
        "families": credentials.joined_families(request, even_deleted=True),
        "games": summarise(credentials.visited_games(request)),
        "nights": credentials.visited_nights(request),
        "tables": table_access.visited_tables(request),
        **_ways_to_start(),
    }


def _ways_to_start() -> dict[str, bool]:
    return {"may_start_a_family": may_start_a_family(), "needs_setting_up": needs_setting_up()}
