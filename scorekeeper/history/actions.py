from django.db import IntegrityError, transaction

from scorekeeper.models import Family, Game
from scorekeeper.store.whole_games import WholeGame, store_games


@transaction.atomic
def log_game(*, family: Family, whole_game: WholeGame) -> Game:
    """Stores a game from paper. The same uid logs one game, even from two requests at once."""
    try:
        return store_games(family=family, whole_games=[whole_game])[0]
    except IntegrityError:
        if logged := family.games.filter(uid=whole_game.uid).first():
            return logged
        raise
