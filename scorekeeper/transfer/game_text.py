"""A game as text to paste in a chat, where letters differ in width and columns don't line up."""

from django.utils.formats import date_format

from rules.words import figure, listed
from scorekeeper.games.sheet import Sheet


def game_text(sheet: Sheet) -> str:
    game, standings, names = sheet.game, sheet.standings, sheet.names
    about = [date_format(game.played_on) if game.played_on else "", game.place]
    lines = [" · ".join(filter(None, ["Hand & Foot", *about])), _outcome(sheet), ""]
    for side in sorted(range(len(names)), key=lambda side: -standings.totals[side]):
        lines.append(f"{names[side]}: {figure(standings.totals[side])}")
        scores = [played.scores[side] for played in standings.rounds if played.begun]
        if len(scores) > 1:
            lines.append(f"({' | '.join(figure(s.total) if s else '–' for s in scores)})")
    return "\n".join(lines)


def _outcome(sheet: Sheet) -> str:
    winners = [sheet.names[side] for side in sheet.standings.winners]
    if len(winners) > 1:
        return f"A tie between {listed(winners)}!"
    if winners:
        return f"{winners[0]} won!"
    return "Abandoned, with no winner." if sheet.game.declared else "Still being played."
