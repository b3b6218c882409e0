"""What a pasted link or a typed code opens."""

import re
from dataclasses import dataclass

from scorekeeper.models import Family, Game
from scorekeeper.models.tokens import CODE_LENGTH
from scorekeeper.web.credentials import Role


@dataclass(frozen=True)
class Invitation:
    role: Role
    to: Family | Game


def find_invitation(typed: str) -> Invitation | None:
    """Finds what a link or a code opens.

    It takes a whole link or just its end, in any letter case, with any spaces or dashes.
    """
    secret = re.sub(r"[^0-9A-Za-z]", "", typed.rpartition("#")[2])
    games = Game.objects.not_deleted().filter(family__deleted_at=None).select_related("family")
    if len(secret) == CODE_LENGTH:
        game = games.filter(code=secret.upper()).first()
        return Invitation(Role.GUEST, game) if game and game.live_code else None
    if family := Family.objects.filter(invitation=secret.lower()).first():
        return Invitation(Role.MEMBER, family)
    game = games.filter(watch_token=secret.lower()).first()
    return Invitation(Role.WATCHER, game) if game else None
