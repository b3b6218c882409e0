"""The one tab bar. It reads no database: `navigation/` finds whatever the page doesn't know."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from scorekeeper.access.credentials import Role

# The tab that a page lights, by its route or else by its feature. Any other lights Score.
_TAB_OF = {
    "families:start": "Score",
    "families:home": "Score",
    "families:join": "Score",
    "families:new": "Score",
    "families": "More",
    "navigation:stats": "Stats",
    "navigation": "More",
    "out_of_reach:more": "More",
    "transfer:game": "Score",
    "transfer": "More",
    "reference": "Rules",
    "referee": "Rules",
    "house_rules": "Rules",
    "printing:night": "Score",
    "printing:card_set": "Score",
    "printing": "Rules",
    "play": "Play",
    "online": "Play",
    "stats": "Stats",
    "players:detail": "Stats",
    "players": "More",
}


@dataclass(frozen=True)
class Tab:
    label: str
    icon: str
    url: str
    current: bool


def tabs(request: HttpRequest | None) -> list[Tab]:
    """Lists the tabs. Some error pages have no request, and light none.

    A view may set `request.tabs`, as the pages for games on a phone do.
    """
    if own := getattr(request, "tabs", None):
        return list(own)
    score, rules, stats = (reverse(f"navigation:{name}") for name in ("score", "rules", "stats"))
    # A game's own addresses are the ones that open with no connection.
    if game := getattr(request, "game", None):
        rules = reverse("reference:rules", kwargs={"game_id": game.pk})
        if game.is_open or getattr(request, "role", None) is not Role.MEMBER:
            score = reverse("games:board", args=[game.pk])
    elif night := getattr(request, "night", None):
        score, rules = night.get_absolute_url(), reverse("clubs:rules", args=[night.pk])
    elif family := getattr(request, "family", None):
        stats = reverse("stats:standings", args=[family.pk])
    match = request.resolver_match if request else None
    lit = match and _TAB_OF.get(match.view_name, _TAB_OF.get(match.app_name, "Score"))
    offered = (
        ("Score", "score", score),
        ("Rules", "rules", rules),
        ("Play", "cards", reverse("play:home")),
        ("Stats", "stats", stats),
        ("More", "menu", reverse("navigation:more")),
    )
    return [Tab(label, icon, url, label == lit) for label, icon, url in offered]
