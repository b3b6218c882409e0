"""The tables of one game: how many, of what size, and with which numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice

from rules.draws.seating import DrawError, Format, Seating

# The size of each side at a table.
Shape = tuple[int, ...]


@dataclass(frozen=True)
class Layout:
    """The seats of one game, counted from 0 through each side of each table in turn."""

    players: Sequence[int]
    shapes: Sequence[Shape]
    numbers: Sequence[int]
    # For each player who stays put, that table's index in `shapes`.
    keep: Mapping[int, int]

    @cached_property
    def sides(self) -> list[list[list[int]]]:
        """The seats of each side, table by table."""
        seats = count()
        return [[list(islice(seats, size)) for size in shape] for shape in self.shapes]

    @cached_property
    def tables(self) -> list[list[int]]:
        """The seats of each table."""
        return [[seat for side in table for seat in side] for table in self.sides]

    @cached_property
    def table_of(self) -> list[int]:
        """The index of each seat's table."""
        return [index for index, table in enumerate(self.tables) for _ in table]

    @property
    def seats(self) -> int:
        return len(self.table_of)


def table_size(seating: Seating) -> int:
    """Returns how many sit at a usual table. Here and below, a fixed pair counts as one."""
    return seating.table_size // 2 if seating.keeps_pairs else seating.table_size


def lay_out(players: Sequence[int], seating: Seating, keep: Mapping[int, int]) -> Layout:
    """Returns tables for the players, with the numbers that they `keep`, or raises DrawError."""
    sizes = table_sizes(len(players), seating)
    kept = Counter(keep.values())
    if len(kept) > len(sizes):
        raise DrawError(
            f"Players keep {len(kept)} different tables, but there are only enough players for "
            f"{len(sizes)}."
        )
    numbers = sorted(kept)
    free = (number for number in count(1) if number not in kept)
    # The odd table is last, and so goes to players who can take turns at it.
    numbers += islice(free, len(sizes) - len(numbers))
    staying: dict[int, int] = {}
    for index, (number, size) in enumerate(zip(numbers, sizes, strict=True)):
        if kept[number] > size:
            raise DrawError(f"More players keep table {number} than it has seats.")
        staying |= {player: index for player in sorted(keep) if keep[player] == number}
    return Layout(players, [shape_of(size, seating) for size in sizes], numbers, staying)


def table_sizes(players: int, seating: Seating) -> list[int]:
    usual = table_size(seating)
    smallest, largest = (2, 3) if seating.keeps_pairs else (3, 6)
    full, rest = divmod(players, usual)
    if seating.sit_out or not rest:
        return [usual] * full
    if rest >= smallest or (not full and rest == 2):
        return [usual] * full + [rest]
    if not full:
        return []
    last = usual + rest
    return [usual] * (full - 1) + ([last] if last <= largest else [last - last // 2, last // 2])


def shape_of(size: int, seating: Seating) -> Shape:
    if seating.keeps_pairs or seating.format == Format.SINGLES or size < 4:
        return (1,) * size
    if size == 6 and seating.side_size == 2:
        return (2, 2, 2)
    return (size - size // 2, size // 2)
