"""Who sits where at a table of one person and the computer."""

from rules.profile import Profile
from rules.text.words import listed

YOU = 0
# Clockwise from the person's left, for each number of players.
_NAMES = {
    2: "North",
    3: "West East",
    4: "West North East",
    5: "West Northwest Northeast East",
    6: "Southwest Northwest North Northeast Southeast",
    7: "Southwest West Northwest Northeast East Southeast",
    8: "Southwest West Northwest North Northeast East Southeast",
}


def names_for(players: int) -> list[str]:
    return ["You", *_NAMES[players].split()]


def sides_for(players: int, side_size: int) -> list[list[int]]:
    """Seats partners apart."""
    count = players // side_size
    return [list(range(side, players, count)) for side in range(count)]


def who_plays(players: int, side_size: int) -> str:
    """Names a table, as in "you and North against West and East"."""
    names, ours = ["you", *names_for(players)[1:]], sides_for(players, side_size)[0]
    others = (name for seat, name in enumerate(names) if seat not in ours)
    return f"{listed(names[seat] for seat in ours)} against {listed(others)}"


def tables() -> list[tuple[int, int]]:
    """Lists each number of players with each size of side that divides it."""
    return [(n, size) for n in _NAMES for size in range(1, n // 2 + 1) if n % size == 0]


def usual_table(profile: Profile) -> tuple[int, int]:
    """Picks the table nearest to the one that the rules advise."""
    advice = profile.table
    return min(
        tables(), key=lambda t: (abs(t[1] - advice.side_size), abs(t[0] - advice.usual_players))
    )
