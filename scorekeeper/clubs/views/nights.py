"""The club's page, and setting a night up."""

from django.contrib import messages
from django.db.models import Count, Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from rules.text.words import counted, listed
from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, family_view, night_view
from scorekeeper.clubs import actions, phones
from scorekeeper.clubs.forms.names import RosterForm, WhoCameForm
from scorekeeper.clubs.forms.nights import NewNightForm, SettingsForm
from scorekeeper.clubs.forms.players import AttendanceForm, CardsForm
from scorekeeper.clubs.room import by_name, players_with_no_seat
from scorekeeper.clubs.views.shared import draw_again, mentions_undone_swaps, number_in
from scorekeeper.families.actions import learn_time_zone
from scorekeeper.models import Family, Night, Place, Player
from scorekeeper.store.names import alphabetical
from scorekeeper.web.refusals import refusal_as_message, refusal_in_form

_MOST_NAMED = 4


@family_view
@require_safe
def seasons(request: Request, family: Family) -> HttpResponse:
    nights = Night.objects.annotate(player_count=Count("attendances")).order_by("-played_on", "-pk")
    context = {
        "family": family,
        "seasons": family.seasons.prefetch_related(
            Prefetch("nights", nights.filter(deleted_at=None))
        ),
        "deleted": family.nights.exclude(deleted_at=None),
        "roster_size": family.players.filter(retired=False).count(),
    }
    return render(request, "clubs/seasons.html", context)


@family_view
def roster(request: Request, family: Family) -> HttpResponse:
    form = RosterForm(request.POST or None, family)
    if form.is_valid():
        added = actions.add_to_roster(family=family, names=form.names)
        messages.success(request, f"{counted(added, 'name')} added to the roster.")
        return redirect("clubs:seasons" if family.nights.exists() else "clubs:new_night", family.pk)
    return render(request, "clubs/roster.html", {"family": family, "form": form})


@family_view
def new_night(request: Request, family: Family) -> HttpResponse:
    nights = family.nights.filter(deleted_at=None).select_related("season")
    like = nights.filter(pk=number_in(request.GET.get("like"))).first() or nights.first()
    regulars = Player.objects.filter(attendances__night=like, retired=False) if like else ()
    who = WhoCameForm(request.POST or None, family, [player.pk for player in regulars])
    form = NewNightForm(request.POST or None, family, like)
    if who.is_valid() and form.is_valid():
        if family.nights.filter(uid=form.cleaned_data["uid"]).exists():
            messages.info(request, "This night was set up already. Options can change it.")
        learn_time_zone(family=family, time_zone=form.cleaned_data["time_zone"])
        with refusal_in_form(form):
            night = actions.create_night(
                family=family,
                plan=form.plan,
                came=who.ticked,
                walk_ins=who.cleaned_data["walk_ins"],
                uid=form.cleaned_data["uid"],
            )
            draw_again(request, night)
            return redirect("clubs:cards", night.pk) if night.card_players else redirect(night)
    to_come = nights.filter(ended_at=None, played_on__gte=family.today()).reverse()
    context = {"family": family, "form": form, "who": who, "like": like, "to_come": to_come}
    return render(request, "clubs/new_night.html", context)


@night_view(Role.MEMBER)
@mentions_undone_swaps
def settings(request: Request, night: Night) -> HttpResponse:
    form = SettingsForm(request.POST or None, night.family, night)
    if form.is_valid():
        with refusal_in_form(form):
            renaming = form.cleaned_data["rename_season"]
            actions.update_night(night=night, plan=form.plan, rename_season=renaming)
            draw_again(request, night)
            return redirect(night)
    return render(request, "clubs/settings.html", {"night": night, "form": form})


@night_view(Role.MEMBER)
@mentions_undone_swaps
def who_came(request: Request, night: Night) -> HttpResponse:
    here = _players_here(night)
    who = WhoCameForm(request.POST or None, night.family, [player.pk for player in here])
    if who.is_valid():
        changes = who.changes
        with refusal_in_form(who):
            actions.change_attendance(night=night, **changes)
            if "afresh" in request.POST:
                actions.shuffle(night=night, seed=number_in(request.POST["afresh"]))
            now_here = _players_here(night)
            if news := _comings_and_goings(here, now_here):
                messages.success(request, news + _cards_given(night, now_here - here))
            draw_again(request, night)
            _mention_empty_seats(request, night, changes["went"])
            if news:
                _mention_a_new_table(request, night)
            ahead = night.places.filter(sitting__started_at=None)
            if news and ahead.filter(change=Place.Change.MOVED).exists():
                return redirect("clubs:moves", night.pk)
            return redirect(night)
    return render(request, "clubs/who_came.html", {"night": night, "who": who})


def _cards_given(night: Night, arrivals: set[Player]) -> str:
    holders = by_name(night.attendances.filter(player__in=arrivals).exclude(card=None))
    return "".join(f" {each.player} has card {each.card}." for each in holders)


def _players_here(night: Night) -> set[Player]:
    return set(Player.objects.filter(attendances__night=night, attendances__left=False))


def _comings_and_goings(before: set[Player], after: set[Player]) -> str:
    """Such as "Ann and Bo have come. Cy has left."."""
    sentences = []
    for players, verb in ((after - before, "come"), (before - after, "left")):
        if players:
            names = sorted((player.name for player in players), key=alphabetical)
            who = listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "player")
            sentences.append(f"{who} {'has' if len(names) == 1 else 'have'} {verb}.")
    return " ".join(sentences)


def _mention_empty_seats(request: Request, night: Night, went: set[int]) -> None:
    playing = night.games.under_way()
    if seated := Player.objects.filter(pk__in=went, seats__game__in=playing).distinct():
        names = listed(player.name for player in seated)
        messages.info(request, f"A game in play still has {names}. Swap seats if someone steps in.")


def _mention_a_new_table(request: Request, night: Night) -> None:
    sitting = night.latest_sitting
    if sitting and not night.ended_at and sitting.games.under_way().exists():
        waiting = players_with_no_seat(sitting).count()
        if waiting >= night.table_size:
            who = f"{waiting} players have no seat in game {sitting.number}"
            messages.info(request, f"{who}. Swap seats can give them a table.")


@night_view(Role.MEMBER)
@require_safe
def people(request: Request, night: Night) -> HttpResponse:
    came = by_name(night.attendances.select_related("partner", "apart_from", "visit"))
    return render(request, "clubs/people.html", {"night": night, "attendances": came})


@night_view(Role.MEMBER)
@mentions_undone_swaps
def person(request: Request, night: Night, player_id: int) -> HttpResponse:
    attendance = get_object_or_404(night.attendances, player=player_id)
    player = attendance.player
    if "free" in request.POST:
        with refusal_as_message(request):
            visit_id = number_in(request.POST["free"])
            phones.free_name(night=night, attendance=attendance, visit_id=visit_id)
            messages.success(request, f"Another phone can now take the name {player}.")
        return redirect("clubs:people", night.pk)
    form = AttendanceForm(request.POST or None, night, attendance)
    if form.is_valid():
        with refusal_as_message(request):
            apart_from_id = form.cleaned_data["apart_from"]
            actions.update_attendance(
                night=night,
                player=player,
                keeps_table=form.cleaned_data["keeps_table"],
                partner_id=form.partner_id,
                apart_from_id=apart_from_id,
            )
            draw_again(request, night)
            if not night.card_players:
                _mention_a_shared_table(request, night, [player.pk, apart_from_id or 0])
        return redirect("clubs:people", night.pk)
    context = {"night": night, "attendance": attendance, "form": form}
    return render(request, "clubs/person.html", context)


def _mention_a_shared_table(request: Request, night: Night, players: list[int]) -> None:
    places = night.places.filter(sitting__started_at=None, player__in=players)
    tables = places.exclude(table=None).values("sitting", "table").annotate(of_them=Count("pk"))
    if tables.filter(of_them=2).exists():
        messages.warning(request, "This draw has no way to keep them at different tables.")


@night_view(Role.MEMBER)
@mentions_undone_swaps
def cards(request: Request, night: Night) -> HttpResponse:
    form = CardsForm(request.POST or None, night)
    if night.card_players and form.is_valid():
        with refusal_in_form(form):
            actions.set_cards(night=night, cards=form.cards)
            draw_again(request, night)
            return redirect(night)
    return render(request, "clubs/cards.html", {"night": night, "form": form})


@night_view(Role.MEMBER)
def delete(request: Request, night: Night) -> HttpResponse:
    if request.method != "POST":
        return render(request, "clubs/delete.html", {"night": night})
    with refusal_as_message(request):
        actions.delete_night(night=night)
    return redirect(night)


@night_view(Role.MEMBER)
@require_POST
def bring_back(request: Request, night: Night) -> HttpResponse:
    with refusal_as_message(request):
        actions.bring_back_night(night=night)
    return redirect(night)
