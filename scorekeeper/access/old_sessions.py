"""Turns the session of a phone that joined under release 1.0.0 into credentials.

A session held `family:ID`, `guest:ID` and `watcher:ID`, each with a digest of its secret.
"""

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from scorekeeper.access.cookies import Credential, CredentialJar, key_from, stamp_of
from scorekeeper.models import Game, Visit


def convert_session(request: HttpRequest, jar: CredentialJar) -> None:
    """Swaps the session's cookie for new ones, in one reply.

    The session's row stays until it expires, for a copy of the cookie or a lost reply.
    """
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    if not session_key:
        return
    stamps = {name: stamp for name, stamp in SessionStore(session_key).items() if ":" in name}
    if not stamps:
        return
    for family_id in _ids(stamps, "family"):
        name = f"family:{family_id}"
        jar.add(Credential(key_from(session_key, name), family_id, stamps[name]))
    key = key_from(session_key)
    for kind, secret in ((Visit.Kind.GUEST, "guest_key"), (Visit.Kind.WATCHER, "watch_token")):
        for game in Game.objects.filter(pk__in=_ids(stamps, kind)):
            if stamps[f"{kind}:{game.pk}"] == stamp_of(getattr(game, secret)):
                # When it joined wasn't kept.
                first_seen = {"phone": key, "joined_at": game.created_at}
                game.visits.get_or_create(key=key, kind=kind, defaults=first_seen)
                jar.issue(key)
    jar.delete_cookie(settings.SESSION_COOKIE_NAME)


def _ids(stamps: dict[str, str], kind: str) -> list[int]:
    return [int(name.partition(":")[2]) for name in stamps if name.startswith(f"{kind}:")]
