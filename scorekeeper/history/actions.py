from django.db import IntegrityError

from scorekeeper.games.records import GameRecord, store_games
from scorekeeper.models import Family, Game


def log_game(*, family: Family, record: GameRecord) -> Game:
    """The same `record.uid` logs one game, even when two requests bring it at once."""
    try:
        return store_games(family=family, records=[record])[0]
    except IntegrityError:
        if logged := family.games.filter(uid=record.uid).first():
            return logged
        raise
