"""A family's standings, rules and games as one HTML file, which needs only a browser to read."""

from collections.abc import Iterator
from typing import IO, Any

from django.template.loader import render_to_string

import rules
from rules.reference import reference
from rules.text.words import format_number
from scorekeeper.models import Family
from scorekeeper.stats.family_stats import family_stats
from scorekeeper.store.loading import LoadedGame, load_games
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.transfer.batches import in_batches
from scorekeeper.transfer.game_text import outcome


def write_html(family: Family, file: IO[bytes]) -> None:
    """Writes the file in pieces, so that a long history is never in memory at once."""
    file.writelines(piece.encode() for piece in _pieces(family))


def _pieces(family: Family) -> Iterator[str]:
    # Games add the rules that they were played by, so those come last.
    profiles = [house.profile for house in family.house_rules.all()]
    yield render_to_string("archive/start.html", {"family": family, "stats": family_stats(family)})
    for batch in in_batches(family.games.not_deleted().newest_first()):
        games = [_game(loaded, profiles) for loaded in load_games(batch)]
        yield render_to_string("archive/games.html", {"games": games})
    sets = [(each.name, reference(each)) for each in profiles or [rule_choices(family)[0].profile]]
    yield render_to_string("archive/rules.html", {"sets": sets})


def _game(loaded: LoadedGame, profiles: list[rules.Profile]) -> dict[str, Any]:
    """Returns what the page shows of a game, and adds its rules to `profiles` if they are new."""
    game, scoreboard = loaded.game, loaded.scoreboard
    if game.rules_id and game.profile not in profiles:
        profiles.append(game.profile)
    rounds = [] if game.totals_only else [each for each in scoreboard.rounds if each.begun]
    sides = []
    for index, side in enumerate(loaded.sides):
        if not loaded.never_played(side):
            scores = (each.scores[index] for each in rounds)
            cells = [format_number(score.total) if score else "–" for score in scores]
            sides.append((loaded.names[index], cells, format_number(scoreboard.totals[index])))
    return {
        "game": game,
        "outcome": outcome(loaded),
        "rules_number": game.rules_id and profiles.index(game.profile) + 1,
        "rounds": [str(each.number) for each in rounds],
        "sides": sides,
    }
