"""A game as text to paste in a chat, where letters differ in width and columns don't line up."""

from django.utils.formats import date_format

from rules.text.words import format_number, listed
from scorekeeper.store.loading import LoadedGame


def game_text(loaded: LoadedGame) -> str:
    game, scoreboard, names = loaded.game, loaded.scoreboard, loaded.names
    about = [date_format(game.played_on) if game.played_on else "", game.place]
    lines = [" · ".join(filter(None, ["Hand & Foot", *about])), outcome(loaded), ""]
    played = [index for index, side in enumerate(loaded.sides) if not loaded.never_played(side)]
    for side in sorted(played, key=lambda side: -scoreboard.totals[side]):
        lines.append(f"{names[side]}: {format_number(scoreboard.totals[side])}")
        scores = [round_.scores[side] for round_ in scoreboard.rounds if round_.begun]
        if len(scores) > 1:
            lines.append(f"({' | '.join(format_number(s.total) if s else '–' for s in scores)})")
    return "\n".join(lines)


def outcome(loaded: LoadedGame) -> str:
    winners = [loaded.names[side] for side in loaded.scoreboard.winners]
    if len(winners) > 1:
        return f"A tie between {listed(winners)}!"
    if winners:
        return f"{winners[0]} won!"
    abandoned = loaded.engine_game.status == "abandoned"
    return "Abandoned, with no winner." if abandoned else "Still being played."
