"""A family's stats for the command line."""

from collections.abc import Iterator
from typing import Any

from rules.text.words import counted, format_number
from scorekeeper.stats.careers import Career
from scorekeeper.stats.summary import FamilyStats, RecordGroup


def as_json(stats: FamilyStats) -> dict[str, Any]:
    return {
        "games": stats.games,
        "players": [
            {
                "name": career.player.name,
                "games": career.games,
                "wins": career.wins.sum,
                "win_rate": career.wins.mean,
                "rating": career.rating,
                "ranked": career.rated_games >= stats.games_to_rank,
                "streak": career.streak,
                "longest_streak": career.longest_streak,
            }
            for career in stats.standings
        ],
        "pairs": [
            {
                "players": [pair.one.name, pair.other.name],
                "together": {"games": pair.together.of, "wins": pair.together.sum},
                "against": {"ahead": pair.ahead, "behind": pair.behind, "level": pair.level},
            }
            for pair in stats.all_pairs
        ],
        "records": [
            {
                "record": record.kind.label,
                "rules": group.rules,
                "value": record.mark.value,
                "holder": record.mark.holder,
                "date": record.mark.date and record.mark.date.isoformat(),
            }
            for group in stats.all_records
            for record in group.records
        ],
    }


def as_text(stats: FamilyStats) -> Iterator[str]:
    if not stats.games:
        yield "No game has been finished yet."
        return
    yield f"{counted(stats.games, 'finished game')}\n"
    if stats.computer_games:
        games = counted(stats.computer_games, "game")
        yield f"Ratings and records leave out {games} with the computer.\n"
    yield from _table(stats.ranked)
    if stats.unranked:
        yield f"\nToo few games to rank (it takes {stats.games_to_rank})"
        yield from _table(stats.unranked)
    for group in stats.all_records:
        yield from _records(group)


def _table(careers: list[Career]) -> Iterator[str]:
    rows = [("Player", "Games", "Wins", "Win rate", "Rating")]
    rows += [
        (
            c.player.name,
            format_number(c.games),
            format_number(c.wins.sum),
            f"{c.wins.percent}%",
            format_number(c.rating),
        )
        for c in careers
    ]
    width = max(len(name) for name, *_ in rows)
    for name, *figures in rows:
        yield name.ljust(width) + "".join(cell.rjust(10) for cell in figures)


def _records(group: RecordGroup) -> Iterator[str]:
    yield f"\nRecords: {group.rules} ({counted(group.games, 'game')})"
    for record in group.records:
        holder = f", {record.mark.holder}" if record.kind.is_an_honour else ""
        day = f", {record.mark.date}" if record.mark.date else ""
        yield f"  {record.kind.label}: {record.words}{holder}{day}"
