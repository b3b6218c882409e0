"""A made-up family with a few years of games, to look around in and to measure against."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from django.db import transaction

import rules
from rules.profile import RED_THREE, RED_THREE_CAUGHT
from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import start_game
from scorekeeper.models import Family
from scorekeeper.rounds.actions import save_tally
from scorekeeper.store.loading import load_game
from scorekeeper.store.seating import into_sides, usual_split
from scorekeeper.store.whole_games import WholeGame, store_games

# How many books more than usual each player tends to make in a round.
KNACK = {
    "Ann": 0.5,
    "Bo": 0.1,
    "Cy": -0.2,
    "Di": 0.3,
    "Grandma Rose": 0.7,
    "Walt": 0.0,
    "Marisol": 0.2,
    "Teddy": -0.5,
}
PLACES = ("Rose's kitchen", "The lake house", "Ann and Bo's", "", "")
_AT_A_TIME = 1000


@transaction.atomic
def create_demo(*, games: int, seed: int) -> Family:
    """Makes a family with `games` finished games, all before today, and one under way."""
    family = create_family(name="Demo")
    luck = Random(seed)
    whole_games = _history(luck, games, family.today())
    while batch := list(islice(whole_games, _AT_A_TIME)):
        store_games(family=family, whole_games=batch)
    _start_tonights_game(luck, family)
    return family


def _history(luck: Random, games: int, today: datetime.date) -> Iterator[WholeGame]:
    usual, other = (rules.preset(key) for key in rules.preset_keys()[:2])
    days = min(max(3 * 365, 2 * games), 20 * 365)
    for days_ago in sorted(luck.choices(range(1, days), k=games), reverse=True):
        profile = other if luck.random() < 0.2 else usual
        names = luck.sample(list(KNACK), 6 if luck.random() < 0.15 else 4)
        date = today - datetime.timedelta(days=days_ago)
        game = rules.Game(profile, _sides(names, profile), date=date)
        yield WholeGame(_played_out(luck, game), place=luck.choice(PLACES))


def _start_tonights_game(luck: Random, family: Family) -> None:
    profile = rules.preset(rules.default_preset_key())
    names = list(KNACK)[:4]
    sides = _sides(names, profile)
    seating = [(name, seat % len(sides)) for seat, name in enumerate(names)]
    game = start_game(family=family, profile=profile, seating=seating)
    stored = load_game(game).sides
    for number in (1, 2):
        for side, tally in zip(stored, made_up_round(luck, profile, sides, number), strict=True):
            save_tally(game=game, side_id=side.pk, round_number=number, tally=tally, version=0)


def _sides(names: Sequence[str], profile: rules.Profile) -> list[rules.Side]:
    split = usual_split(len(names), profile)
    return [rules.Side(tuple(side)) for side in into_sides(names, split.sides)]


def _played_out(luck: Random, game: rules.Game) -> rules.Game:
    rounds: list[list[rules.Tally]] = []
    least = game.profile.end.rounds or 1
    while len(rounds) < least or not rules.score_game(replace(game, rounds=rounds)).finished:
        rounds.append(made_up_round(luck, game.profile, game.sides, len(rounds) + 1))
    return replace(game, rounds=rounds)


def made_up_round(
    luck: Random,
    profile: rules.Profile,
    sides: Sequence[rules.Side],
    number: int,
    knack: Mapping[str, float] = KNACK,
) -> list[rules.Tally]:
    """Makes up a round, in which the side that the cards favoured most goes out."""
    runs = [luck.gauss(sum(knack[name] for name in side.players) / 2, 1) for side in sides]
    return [
        _tally(luck, profile, number, run, went_out=run == max(runs), alone=len(side.players) == 1)
        for side, run in zip(sides, runs, strict=True)
    ]


def _tally(
    luck: Random, profile: rules.Profile, number: int, run: float, *, went_out: bool, alone: bool
) -> rules.Tally:
    quota = profile.quota(number)
    kinds = [book.key for book in profile.books if book.common] or [profile.books[0].key]
    needed = sum(quota.books.values()) + quota.any
    count = max(needed if went_out else 0, round(needed + run))
    books = Counter(quota.books if went_out else ())
    books.update(luck.choices(kinds, k=count - books.total()))

    values = list(profile.cards.laid.values())
    on_the_table = count * profile.melds.book_size + luck.randint(4, 16)
    if went_out:
        in_hand = 0 if alone else luck.randint(1, 6)
    else:
        in_hand = luck.randint(3, 22 if count < needed else 12)
    red_threes = {
        RED_THREE: luck.choice((0, 1, 1, 2, 2, 3)),
        RED_THREE_CAUGHT: int(not went_out and luck.random() < 0.2),
    }
    return rules.Tally(
        books=dict(books),
        bonuses={key: n for key, n in red_threes.items() if n and profile.bonus(key)},
        melded=sum(luck.choices(values, k=on_the_table)),
        leftover=sum(luck.choices(values, k=in_hand)),
        went_out=went_out,
    )
