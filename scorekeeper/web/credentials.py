"""What a phone's session holds: the families and games that it has been let into.

Each is kept with a digest of the secret that let it in, so resetting a link signs the phone out.
"""

import hashlib
from enum import IntEnum

from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.utils import timezone

from scorekeeper.models import Family, Game

# All that `role_in` reads of a game.
FIELDS_FOR_A_ROLE = (
    "guest_key",
    "watch_token",
    "deleted_at",
    "family__invitation",
    "family__deleted_at",
)


class Role(IntEnum):
    OUTSIDER = 0
    WATCHER = 1
    GUEST = 2
    MEMBER = 3

    @property
    def may_score(self) -> bool:
        return self >= Role.GUEST

    @property
    def is_member(self) -> bool:
        return self is Role.MEMBER


def admit_member(session: SessionBase, family: Family) -> None:
    _admit(session, f"family:{family.pk}", family.invitation)


def admit_guest(session: SessionBase, game: Game) -> None:
    _admit(session, f"guest:{game.pk}", game.guest_key)


def admit_watcher(session: SessionBase, game: Game) -> None:
    _admit(session, f"watcher:{game.pk}", game.watch_token)


def leave(session: SessionBase, family: Family) -> None:
    session.pop(f"family:{family.pk}", None)
    for game in family.games.filter(pk__in=_ids(session, "guest") + _ids(session, "watcher")):
        session.pop(f"guest:{game.pk}", None)
        session.pop(f"watcher:{game.pk}", None)


def is_member(session: SessionBase, family: Family) -> bool:
    return bool(session.get(f"family:{family.pk}") == _stamp(family.invitation))


def role_in(session: SessionBase, game: Game) -> Role:
    if is_member(session, game.family):
        return Role.MEMBER
    if game.deleted_at or game.family.deleted_at:
        return Role.OUTSIDER
    if session.get(f"guest:{game.pk}") == _stamp(game.guest_key):
        return Role.GUEST
    if session.get(f"watcher:{game.pk}") == _stamp(game.watch_token):
        return Role.WATCHER
    return Role.OUTSIDER


def joined_families(session: SessionBase, *, even_deleted: bool = False) -> list[Family]:
    named = Family.objects.filter(pk__in=_ids(session, "family")).order_by("name")
    return [f for f in named if is_member(session, f) and (even_deleted or not f.deleted_at)]


def visited_games(session: SessionBase) -> list[Game]:
    """Lists the games that this phone is a guest or a watcher of."""
    named = Game.objects.filter(pk__in=_ids(session, "guest") + _ids(session, "watcher"))
    games = named.select_related("family").newest_first()
    return [game for game in games if role_in(session, game) in (Role.GUEST, Role.WATCHER)]


def renew(session: SessionBase) -> None:
    """Starts the session's year afresh, at most once a day."""
    if session.get("renewed") == _today():
        return
    session["renewed"] = _today()
    try:
        session.save()
    except UpdateError:
        # A full disk must not keep anyone from reading their scores.
        session.modified = False


def _admit(session: SessionBase, name: str, secret: str) -> None:
    session.cycle_key()
    session[name] = _stamp(secret)
    session["renewed"] = _today()


def _today() -> str:
    return timezone.now().date().isoformat()


def _ids(session: SessionBase, kind: str) -> list[int]:
    names = (name.partition(":") for name in session.keys())  # noqa: SIM118 (not a dict)
    return [int(pk) for prefix, _, pk in names if prefix == kind]


def _stamp(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:20]
