from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorekeeper.access import credentials
from scorekeeper.navigation import preferences
from scorekeeper.navigation.place import place_of


@require_safe
def score(request: HttpRequest) -> HttpResponse:
    place = place_of(request)
    return redirect(place.game or place.family or "families:start")


@require_safe
def rules_in_use(request: HttpRequest) -> HttpResponse:
    source = place_of(request).rules
    return redirect(source.url("reference:rules") if source else "reference:presets")


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    place = place_of(request)
    if place.family:
        return redirect("stats:standings", place.family.pk)
    if nights := credentials.visited_nights(request):
        return redirect("clubs:night_standings", nights[0].pk)
    return render(request, "navigation/no_stats.html", {"game": place.game})


def more(request: HttpRequest) -> HttpResponse:
    """Shows whatever has no tab of its own, and sets the text size."""
    if (size := request.POST.get("text_size")) in preferences.TEXT_SIZES:
        response = redirect("navigation:more")
        preferences.remember(response, "text_size", size)
        return response
    context = {"place": place_of(request), "sizes": preferences.TEXT_SIZES}
    return render(request, "navigation/more.html", context)
