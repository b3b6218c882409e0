"""A scored game as JSON or as a plain table."""

from typing import Any

from rules.checks import game_warnings
from rules.game import Game
from rules.standings import score_game
from rules.words import figure, listed


def as_json(game: Game) -> dict[str, Any]:
    standings = score_game(game)
    return {
        "rounds": [[s and s.total for s in played.scores] for played in standings.rounds],
        "totals": list(standings.totals),
        "next_opening": standings.next_opening and list(standings.next_opening),
        "finished": standings.finished,
        "winners": list(standings.winners),
        "warnings": game_warnings(game, standings),
    }


def as_table(game: Game) -> str:
    standings = score_game(game)
    rows = [[game.profile.name, *(side.name for side in game.sides)]]
    for played in standings.rounds:
        scores = (figure(scored.total) if scored else "–" for scored in played.scores)
        rows.append([f"Round {played.number}", *scores])
    rows.append(["Total", *map(figure, standings.totals)])
    if standings.next_opening and game.status != "abandoned":
        rows.append(["Needs to open", *map(str, standings.next_opening)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "   ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for label, *cells in rows
    ]
    if standings.winners:
        lines.append(f"Won by {listed(game.sides[side].name for side in standings.winners)}.")
    lines += (f"Warning: {warning}" for warning in game_warnings(game, standings))
    return "\n".join(lines)
