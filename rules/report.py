"""A scored game as JSON or as a plain table."""

from typing import Any

from rules.checks import game_warnings
from rules.game import Game
from rules.scoreboard import score_game
from rules.text.words import format_number, listed


def as_json(game: Game) -> dict[str, Any]:
    scoreboard = score_game(game)
    return {
        "rounds": [[s and s.total for s in round_.scores] for round_ in scoreboard.rounds],
        "totals": list(scoreboard.totals),
        "next_opening": scoreboard.next_opening and list(scoreboard.next_opening),
        "finished": scoreboard.finished,
        "winners": list(scoreboard.winners),
        "warnings": game_warnings(game, scoreboard),
    }


def as_table(game: Game) -> str:
    scoreboard = score_game(game)
    rows = [[game.profile.name, *(side.name for side in game.sides)]]
    for round_ in scoreboard.rounds:
        scores = (format_number(scored.total) if scored else "–" for scored in round_.scores)
        rows.append([f"Round {round_.number}", *scores])
    rows.append(["Total", *map(format_number, scoreboard.totals)])
    if scoreboard.next_opening and game.status != "abandoned":
        rows.append(["Needs to open", *map(str, scoreboard.next_opening)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "   ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for label, *cells in rows
    ]
    if scoreboard.winners:
        lines.append(f"Won by {listed(game.sides[side].name for side in scoreboard.winners)}.")
    lines += (f"Warning: {warning}" for warning in game_warnings(game, scoreboard))
    return "\n".join(lines)
