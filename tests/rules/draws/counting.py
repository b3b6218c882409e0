"""Counts what is in a draw, apart from the code that makes one."""

from collections import Counter
from itertools import combinations


def meetings(night):
    tables = (sorted(p for side in t.sides for p in side) for game in night for t in game.tables)
    return Counter(pair for table in tables for pair in combinations(table, 2))


def partnerships(night):
    sides = (sorted(side) for game in night for table in game.tables for side in table.sides)
    return Counter(pair for side in sides for pair in combinations(side, 2))


def repeats(pairs):
    return sum(times - 1 for times in pairs.values())


def everyone_in(game):
    return sorted([*game.out, *(p for table in game.tables for side in table.sides for p in side)])


def sitting_out_spread(night, players):
    times = [sum(player in game.out for game in night) for player in players]
    return max(times) - min(times)


def shapes(game):
    return sorted(tuple(sorted(map(len, table.sides))) for table in game.tables)


def table_of(game, player):
    return next((t.number for t in game.tables if any(player in side for side in t.sides)), None)
