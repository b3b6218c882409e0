"""Lets a phone into families and games, and says which ones it is in.

A member's credential holds a digest of the family's link. A guest's or a watcher's names rows of
`Visit`, which a member can end, a club player's a row of `NightVisit`, and an online player's a row
of `TableVisit`. `cookies.py` says how a phone keeps them.
"""

from enum import IntEnum

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponseBase

from scorekeeper.access.cookies import MAX_OF_A_KIND, CredentialJar, key_from, stamp_of
from scorekeeper.access.old_sessions import convert_session
from scorekeeper.models import Family, Game, Night, NightVisit, OnlineTable, Seat, TableVisit, Visit
from scorekeeper.models.tokens import new_token
from scorekeeper.models.visits import VisitQuerySet
from scorekeeper.store.nights import has_final_result
from scorekeeper.store.visits import carry_over, start_night_visit, start_visit
from scorekeeper.web.middleware import Handler

_JAR = "_credential_jar"
# What a browser says of itself, and what the table would call it. The first match holds.
_DEVICES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Macintosh": "Mac or iPad",
    "Windows": "Windows computer",
    "CrOS": "Chromebook",
}


class Role(IntEnum):
    """What a phone may do in a game or at a club night. The numbers only give the order."""

    OUTSIDER = 0
    WATCHER = 1
    # Came by a night's code: a guest of the tables where its name sits, and a watcher of the rest.
    PLAYER = 2
    # At a club's table that was theirs, or whose result is final: a watcher whose waiting scores
    # still reach the log.
    UNSEATED = 3
    GUEST = 4
    MEMBER = 5

    @property
    def may_score(self) -> bool:
        return self >= Role.GUEST

    @property
    def is_unseated(self) -> bool:
        return self is Role.UNSEATED

    @property
    def is_at_the_table(self) -> bool:
        return self in (Role.UNSEATED, Role.GUEST)

    @property
    def is_member(self) -> bool:
        return self is Role.MEMBER


def middleware(get_response: Handler) -> Handler:
    """Sends back the credentials that a view changed."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if jar := getattr(request, _JAR, None):
            jar.write(response)
        return response

    return respond


def has_room(request: HttpRequest, family: Family | None = None) -> bool:
    """True if this phone can hold one more family, or holds `family` already."""
    families = joined_families(request, even_deleted=True)
    return family in families or len(families) < MAX_OF_A_KIND


def admit_member(request: HttpRequest, family: Family) -> None:
    """Gives the phone a new credential, and drops all but the newest that it had for each family.

    The older one for this family stays too, since a reset sent with it may still be under way.
    """
    jar = _jar(request)
    keep = {member_key(request, each) for each in joined_families(request, even_deleted=True)}
    jar.drop(*(each.key for each in jar.memberships if each.key not in keep))
    jar.issue(key_from(new_token()), family.pk, stamp_of(family.invitation))


def admit_visitor(request: HttpRequest, game: Game, kind: Visit.Kind) -> None:
    """Lets the phone into a game, and forgets its least used invitations if it has too many."""
    if is_member(request, game.family):
        return
    browser = browser_of(request)
    key = key_from(browser, str(game.code if kind == Visit.Kind.GUEST else game.watch_token))
    start_visit(game, kind, key=key, phone=key_from(browser), device=device_of(request))
    add_visit_key(request, key)


def admit_player(request: HttpRequest, night: Night) -> NightVisit:
    """Lets the phone into a club night, where it can then take a name. An organiser's may too."""
    if visit := night_visit(request, night):
        return visit
    key = key_from(browser_of(request), night.code or night.family.invitation, str(night.uid))
    visit = start_night_visit(night, key=key, device=device_of(request))
    add_visit_key(request, key)
    return visit


def night_visit(request: HttpRequest, night: Night) -> NightVisit | None:
    """Returns this phone's admission to a night, with the name that it holds."""
    visits = _night_visits(request).filter(night=night)
    return visits.select_related("attendance__player").order_by("pk").first()


def may_follow(request: HttpRequest, game: Game) -> bool:
    """True if the game has a rematch that this phone is in, or may carry over to."""
    rematch = game.rematch
    if rematch is None or rematch.deleted_at:
        return False
    in_time = _visits(request).filter(game=game).in_time_for(rematch)
    return role_in(request, rematch) > Role.OUTSIDER or in_time.exists()


def may_see_night(request: HttpRequest, game: Game) -> bool:
    """True if this phone is in the game's club night. A guest of just that table is not."""
    return game.sitting is not None and role_at(request, game.sitting.night) > Role.OUTSIDER


def table_of(request: HttpRequest, game: Game) -> OnlineTable | None:
    """Returns the online table that a game's scores come from, if this phone may go there."""
    tables = OnlineTable.objects.of_game(game)
    if not is_member(request, game.family):
        tables = tables.filter(visits__key__in=visit_keys(request))
    return tables.first()


def follow(request: HttpRequest, game: Game) -> Game | None:
    """Takes the phone on to a game's rematch, if it may go. No cookie changes."""
    if game.rematch is None or not may_follow(request, game):
        return None
    carry_over(_visits(request).filter(game=game), game.rematch)
    return game.rematch


def leave_family(request: HttpRequest, family: Family) -> None:
    jar = _jar(request)
    jar.drop(*(each.key for each in jar.memberships if each.family_id == family.pk))
    _end(request, _visits(request).filter(game__family=family))
    _end_at_nights(request, _night_visits(request).filter(night__family=family))
    at_tables = table_visits(request).filter(table__family=family)
    jar.drop(*at_tables.values_list("key", flat=True))


def leave_game(request: HttpRequest, game: Game) -> None:
    _end(request, _visits(request).filter(game=game))


def leave_night(request: HttpRequest, night: Night) -> None:
    _end_at_nights(request, _night_visits(request).filter(night=night))


def member_key(request: HttpRequest, family: Family) -> str | None:
    """Returns the key of the newest credential that opens a family."""
    stamp = stamp_of(family.invitation)
    for each in _jar(request).memberships:
        if each.family_id == family.pk and (each.stamp == stamp or each.key == family.reset_by):
            return each.key
    return None


def is_member(request: HttpRequest, family: Family) -> bool:
    return member_key(request, family) is not None


def role_in(request: HttpRequest, game: Game, *, renewing: bool = False) -> Role:
    if is_member(request, game.family):
        if renewing:
            renew_memberships(request)
        return Role.MEMBER
    if game.deleted_at or game.family.deleted_at:
        return Role.OUTSIDER
    visits = _visits(request).filter(game=game).values_list("key", "kind")
    if renewing:
        _jar(request).renew(*(key for key, _ in visits))
    role = max((Role[kind.upper()] for _, kind in visits), default=Role.OUTSIDER)
    if game.played_online and table_of(request, game):
        role = max(role, Role.WATCHER)
    if game.sitting_id:
        role = max(role, _role_by_night(request, game.pk, game.sitting_id))
    return Role.UNSEATED if role.may_score and has_final_result(game) else role


def role_at(request: HttpRequest, night: Night, *, renewing: bool = False) -> Role:
    if is_member(request, night.family):
        if renewing:
            renew_memberships(request)
        return Role.MEMBER
    return Role.PLAYER if night_visit(request, night) else Role.OUTSIDER


def renew_memberships(request: HttpRequest) -> None:
    jar = _jar(request)
    jar.renew(*(each.key for each in jar.memberships))


def joined_families(request: HttpRequest, *, even_deleted: bool = False) -> list[Family]:
    ids = [each.family_id for each in _jar(request).memberships]
    named = Family.objects.filter(pk__in=ids).order_by("name")
    return [f for f in named if is_member(request, f) and (even_deleted or not f.deleted_at)]


def visited_games(request: HttpRequest) -> list[Game]:
    """Lists the games that this phone is a guest or a watcher of."""
    named = Game.objects.not_deleted().filter(pk__in=_visits(request).values("game"))
    games = named.filter(family__deleted_at=None).select_related("family").newest_first()
    return [game for game in games if not is_member(request, game.family)]


def visited_nights(request: HttpRequest) -> list[Night]:
    """Lists the club nights that this phone is a player of, the latest first."""
    named = Night.objects.filter(pk__in=_night_visits(request).values("night"))
    nights = named.filter(family__deleted_at=None).select_related("family")
    return [night for night in nights if not is_member(request, night.family)]


def browser_of(request: HttpRequest) -> str:
    """Returns what tells this browser from others, for making the key of a visit."""
    # A phone has this cookie before it joins, so a second tap gets the same key as the first.
    # A key also needs the invitation's secret, so planting this cookie opens nothing.
    return request.META.get("CSRF_COOKIE") or new_token()


def device_of(request: HttpRequest) -> str:
    agent = request.headers.get("User-Agent", "")
    return next((name for word, name in _DEVICES.items() if word in agent), "")


def add_visit_key(request: HttpRequest, key: str) -> None:
    jar = _jar(request)
    jar.issue(key)
    jar.drop(*jar.visit_keys[MAX_OF_A_KIND:])


def visit_keys(request: HttpRequest) -> list[str]:
    return _jar(request).visit_keys


def renew_visit(request: HttpRequest, key: str) -> None:
    _jar(request).renew(key)


def table_visits(request: HttpRequest) -> QuerySet[TableVisit]:
    """Returns this phone's admissions to online tables."""
    return TableVisit.objects.filter(key__in=visit_keys(request))


def _role_by_night(request: HttpRequest, game_id: int, sitting_id: int) -> Role:
    """Returns what a night's player may do at one of its tables. It holds after the night ends."""
    seated = Seat.objects.filter(game=game_id, player=OuterRef("attendance__player"))
    former = NightVisit.objects.filter(pk=OuterRef("pk"), former_games=game_id)
    visits = _night_visits(request).filter(night__sittings=sitting_id)
    roles = (
        Role.GUEST if sits else Role.UNSEATED if sat else Role.WATCHER
        for sits, sat in visits.values_list(Exists(seated), Exists(former))
    )
    return max(roles, default=Role.OUTSIDER)


def _jar(request: HttpRequest) -> CredentialJar:
    jar: CredentialJar | None = getattr(request, _JAR, None)
    if jar is None:
        jar = CredentialJar(request)
        convert_session(request, jar)
        setattr(request, _JAR, jar)
    return jar


def _visits(request: HttpRequest) -> VisitQuerySet:
    return Visit.objects.current().filter(key__in=visit_keys(request))


def _end(request: HttpRequest, visits: VisitQuerySet) -> None:
    """Ends some of this phone's visits, and drops the credentials that are left with none."""
    keys = set(visits.values_list("key", flat=True))
    visits.end()
    _jar(request).drop(*keys - set(_visits(request).values_list("key", flat=True)))


def _night_visits(request: HttpRequest) -> QuerySet[NightVisit]:
    return NightVisit.objects.filter(key__in=visit_keys(request))


def _end_at_nights(request: HttpRequest, visits: QuerySet[NightVisit]) -> None:
    """Drops the credentials. A name stays taken, so that leaving is no way to take another."""
    keys = set(visits.values_list("key", flat=True))
    visits.filter(attendance=None).delete()
    _jar(request).drop(*keys)
