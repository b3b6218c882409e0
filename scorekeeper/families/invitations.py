"""The ways in: what a pasted link or a typed code opens."""

import re
from dataclasses import dataclass

from scorekeeper.models import Family, Game, Night, OnlineTable, TableVisit, Visit
from scorekeeper.models.tokens import CODE_LENGTH, CODE_LETTERS

_TOKEN = "[0-9a-f]{32}"
_HALF_A_CODE = f"[{CODE_LETTERS}]{{{CODE_LENGTH // 2}}}"
_CODE = f"{_HALF_A_CODE}[ -]?{_HALF_A_CODE}"
_IN_A_LINK = re.compile(rf"join/?(?:#|%23)({_TOKEN}|{_CODE})", re.IGNORECASE)
# Only in capitals, since a code's letters also spell words.
_AMONG_WORDS = re.compile(rf"\b({_TOKEN}|{_CODE})\b")


@dataclass(frozen=True)
class Invitation:
    family: Family
    # These are all None for an invitation into the family itself.
    game: Game | None = None
    kind: Visit.Kind | None = None
    # For the players of one club night.
    night: Night | None = None
    # For an online table and, from a private link, the claim to one of its seats.
    table: OnlineTable | None = None
    claim: TableVisit | None = None


def find_invitation(typed: str) -> Invitation | None:
    """Finds what a link or a code opens."""
    secret = secret_in(typed)
    games = Game.objects.not_deleted().filter(family__deleted_at=None).select_related("family")
    if len(secret) == CODE_LENGTH:
        night = Night.objects.filter(code=secret.upper(), family__deleted_at=None).first()
        if night and night.live_code:
            return Invitation(night.family, night=night)
        if table := OnlineTable.objects.still_open().filter(code=secret.upper()).first():
            return Invitation(table.family, table=table)
        game = games.filter(code=secret.upper()).first()
        return Invitation(game.family, game, Visit.Kind.GUEST) if game and game.live_code else None
    if family := Family.objects.filter(invitation=secret.lower()).first():
        return Invitation(family)
    claims = TableVisit.objects.filter(table__in=OnlineTable.objects.still_open())
    if claim := claims.filter(token=secret.lower(), seat__isnull=False).first():
        return Invitation(claim.table.family, table=claim.table, claim=claim)
    game = games.filter(watch_token=secret.lower()).first()
    return Invitation(game.family, game, Visit.Kind.WATCHER) if game else None


def secret_in(typed: str) -> str:
    """Picks the secret out of a link, its end, or a message that has one.

    It picks only one, since each try counts as one guess.
    """
    found = _IN_A_LINK.search(typed) or _AMONG_WORDS.search(typed)
    return re.sub(r"[^0-9A-Za-z]", "", found[1] if found else typed.rpartition("#")[2])
