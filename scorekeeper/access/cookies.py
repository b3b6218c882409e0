"""Credentials as signed cookies: one for each admission, under a name of its own.

No two admissions share a name, and a reply changes only cookies that its own request made or
carried. So a late, repeated or lost reply can't erase another admission.
"""

import datetime
import hashlib
import time
from contextlib import suppress
from dataclasses import astuple, dataclass, field, replace

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac

# Cookies ignore the port, so the prefix tells ours from other sites' on a home machine.
PREFIX = "handfoot_in_"
KEY_LENGTH = 20
# Of families, and of invitations to games. Together they fit in a proxy's 8 kB header line.
MAX_OF_A_KIND = 20
# A proxy allows a reply's headers 4 kB.
MAX_RENEWALS = 8
_DAY = 24 * 60 * 60


def stamp_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:20]


def key_from(*parts: str) -> str:
    """Returns a key that only this site can work out from `parts`."""
    return salted_hmac(PREFIX, "/".join(parts), algorithm="sha256").hexdigest()[:KEY_LENGTH]


def set_private_cookie(
    response: HttpResponseBase, name: str, value: str, max_age: int | datetime.timedelta
) -> None:
    """Sets a cookie that no script reads, and that travels only by https where the site has it."""
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, max_age, secure=secure, httponly=True, samesite="Lax")


def _today() -> int:
    return int(time.time()) // _DAY


@dataclass(frozen=True)
class Credential:
    """One admission. A member's names its family; a visitor's has only the key of its visits.

    Its cookie holds the fields after `key`, in this order.
    """

    key: str
    family_id: int = 0
    # A digest of the family's link, so that a reset, or another family under that id, refuses it.
    stamp: str = ""
    issued_ms: int = 0
    renewed_on: int = field(default_factory=_today)

    @property
    def cookie_name(self) -> str:
        return PREFIX + self.key


class CredentialJar:
    """The credentials that a request carried, and the changes to send back with its reply."""

    def __init__(self, request: HttpRequest) -> None:
        self._held: dict[str, Credential] = {}
        # By cookie name. None deletes it.
        self._changes: dict[str, Credential | None] = {}
        for name, value in request.COOKIES.items():
            if name.startswith(PREFIX) and (credential := _read(name, value)):
                self._held[credential.key] = credential

    @property
    def memberships(self) -> list[Credential]:
        """The newest first."""
        of_families = (each for each in self._held.values() if each.family_id)
        return sorted(of_families, key=lambda each: -each.issued_ms)

    @property
    def visit_keys(self) -> list[str]:
        """The most lately used first."""
        of_games = [each for each in self._held.values() if not each.family_id]
        of_games.sort(key=lambda each: (-each.renewed_on, -each.issued_ms))
        return [each.key for each in of_games]

    def add(self, credential: Credential) -> None:
        self._held[credential.key] = self._changes[credential.cookie_name] = credential

    def issue(self, key: str, family_id: int = 0, stamp: str = "") -> None:
        """Adds a credential as the newest, even if the clock has stood still or been set back."""
        latest = max((each.issued_ms for each in self._held.values()), default=0)
        self.add(Credential(key, family_id, stamp, max(int(time.time() * 1000), latest + 1)))

    def drop(self, *keys: str) -> None:
        for key in keys:
            self.delete_cookie(self._held.pop(key).cookie_name)

    def delete_cookie(self, name: str) -> None:
        self._changes[name] = None

    def renew(self, *keys: str) -> None:
        """Starts these credentials' year afresh, at most once a day."""
        due = [self._held[key] for key in keys if self._held[key].renewed_on != _today()]
        for credential in due[:MAX_RENEWALS]:
            self.add(replace(credential, renewed_on=_today()))

    def write(self, response: HttpResponseBase) -> None:
        for name, credential in self._changes.items():
            if credential is None:
                response.delete_cookie(name, samesite="Lax")
                continue
            _key, *parts = astuple(credential)
            signed = Signer(salt=name).sign(".".join(map(str, parts)))
            set_private_cookie(response, name, signed, settings.SESSION_COOKIE_AGE)


def _read(name: str, value: str) -> Credential | None:
    with suppress(BadSignature):
        family_id, stamp, issued_ms, renewed_on = Signer(salt=name).unsign(value).split(".")
        if _today() - int(renewed_on) <= settings.SESSION_COOKIE_AGE // _DAY:
            key = name.removeprefix(PREFIX)
            return Credential(key, int(family_id), stamp, int(issued_ms), int(renewed_on))
    return None
