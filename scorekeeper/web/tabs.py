"""The tabs at the foot of a page: a game's, a family's, or those that anyone has."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from scorekeeper.web.credentials import Role

_RULES = ("reference", "referee", "house_rules")
# A label, its route, and the other routes or features that light it.
_OF_A_GAME = (
    ("Game", "games:board", ("rounds",)),
    ("Rules", "reference:rules", _RULES),
    ("Invite", "live:invite", ()),
    ("Print", "printing:menu", ("printing",)),
    ("More", "games:menu", ("games", "live", "transfer", "families")),
)
_OF_A_FAMILY = (
    ("Games", "families:home", ("games", "history")),
    ("Stats", "stats:standings", ("stats",)),
    ("Players", "players:list", ("players",)),
    ("Rules", "house_rules:list", (*_RULES, "printing")),
    ("More", "families:settings", ("families", "transfer")),
)
_OF_ANYONE = (
    ("Keep score", "families:start", ("families",)),
    ("Rules and printing", "reference:presets", (*_RULES, "printing")),
)


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    current: bool


def tabs(request: HttpRequest) -> list[Tab]:
    offered: tuple[tuple[str, str, tuple[str, ...]], ...]
    if game := getattr(request, "game", None):
        member = getattr(request, "role", None) is Role.MEMBER
        offered = tuple(tab for tab in _OF_A_GAME if member or tab[1] != "live:invite")
        kwargs = {"game_id": game.pk}
    elif family := getattr(request, "family", None):
        offered, kwargs = _OF_A_FAMILY, {"family_id": family.pk}
    else:
        offered, kwargs = _OF_ANYONE, {}
    match = request.resolver_match
    here, feature = (match.view_name, match.app_name) if match else ("", "")
    exact = any(route == here for _, route, _ in offered)
    return [
        Tab(label, reverse(route, kwargs=kwargs), route == here if exact else feature in features)
        for label, route, features in offered
    ]
