"""Random rules and random games under them, each drawn from a `random.Random`."""

from dataclasses import replace

import rules
from rules.cards import CARDS, groups_of

NAMES = ["clean book", "book of sevens", "run in hand of hearts", "aces", "éclair", "<b>bonus"]
# Every object in a script has a "constructor".
KEYS = ["clean", "dirty", "wild", "constructor", "red_three"]


def some(random, items, least=0):
    return random.sample(items, random.randint(least, len(items)))


def points(random):
    return random.choice([0, 5, 100, 100, 300, 500, 1500, 37, -100, -500])


def kind(random, key):
    plural = random.choice(["", "", "lucky ones"])
    return {"key": key, "name": random.choice(NAMES), "plural": plural, "points": points(random)}


def conditions(random, books, *has):
    def condition():
        needed = {"count": random.randint(1, 3), "book": random.choice(books)}
        return random.choice([None, {"has": random.choice(has), **needed}])

    return {"negative_unless": condition(), "nothing_unless": condition()}


def bonus(random, key, books):
    steps = sorted(some(random, [1, 2, 4]))
    return kind(random, key) | {
        "steps": [{"count": count, "points": points(random)} for count in steps],
        **conditions(random, books, "meld", "books", "book"),
        "replaces_score": random.random() < 0.1,
        "at_deal": key in ("wild", "constructor"),
        "once_per": random.choice([None, "side", "player"]),
    }


def random_profile(random):
    books = some(random, KEYS, least=1)
    needs = some(random, [0, 50, 90, 120, "a clean book"], least=1)
    starts = [None, *sorted(random.sample([-100, 0, 100, 200, 500, 3000], len(needs) - 1))]
    bands = [{"total": total, "need": need} for total, need in zip(starts, needs, strict=True)]
    end = random.choice([{"rounds": random.randint(1, 4)}, {"target": random.choice([200, 3000])}])

    def values():
        return {card: random.choice([0, 5, 10, 50]) for card in some(random, CARDS)}

    return rules.Profile.load(
        {
            "name": "Random",
            "cards": {"laid": values(), "caught": values(), "table_scores": random.random() < 0.7}
            | conditions(random, books, "books", "book"),
            "books": [kind(random, key) for key in books],
            "bonuses": [bonus(random, key, books) for key in some(random, KEYS)],
            "opening": random.choice([{"by_round": needs}, {"by_total": bands}])
            | {"over": random.random() < 0.3},
            "going_out": {
                "points": [points(random) for _ in range(random.randint(1, 3))],
                "quota": [{}],
                "leftovers_charged": random.random() < 0.5,
            },
            "end": end | {"ties": random.choice(["share", "play_on"])},
        }
    )


def random_cards(random, values):
    if random.random() < 0.6:
        return random.choice([0, 0, 35, 485, 1205])
    keys = [*CARDS, *(group.key for group in groups_of(values)), "8-K@10", "a, 2@0", "4–7@15"]
    return {key: random.randint(0, 12) for key in random.sample(keys, 3)}


def random_tally(random, profile, close=False):
    """In a `close` game, scores are so alike that sides often tie."""
    rest = {"went_out": random.random() < 0.15, "partial": random.random() < 0.06}
    if close:
        return rules.Tally(total=random.choice([100, 100, 100, 0]), **rest)
    rest |= {"adjustment": random.choice([0, 0, 0, -50, 1000]), "note": random.choice(["", "Hm"])}
    cuts = {each.key: 1 for each in profile.bonuses if each.at_deal}
    match random.randrange(6):
        case 0:
            return rules.Tally(total=points(random), bonuses=cuts, **rest)
        case 1:
            halves = some(random, ["base", "count"], least=1 if rest["partial"] else 2)
            return rules.Tally(**{half: points(random) for half in halves}, bonuses=cuts, **rest)
    return rules.Tally(
        books={book.key: random.choice([0, 1, 1, 2, 7]) for book in some(random, profile.books)},
        bonuses={each.key: random.randint(0, 6) for each in some(random, profile.bonuses)},
        melded=random_cards(random, profile.cards.laid),
        leftover=random_cards(random, profile.cards.costs),
        **rest,
    )


def random_side(random, name, length):
    first = random.choice([1, 1, 1, random.randint(1, length + 2)])
    last = random.choice([None, None, None, random.randint(first - 1, length + 1)])
    counted = tuple(sorted(some(random, range(1, length + 1))))
    return rules.Side((name,), first, last, random.choice([None, counted]))


def random_game(random, profile):
    length, close = random.randint(0, 6), random.random() < 0.5
    sides = [random_side(random, name, length) for name in "ABCD"[: random.randint(2, 4)]]

    def entry(side, number):
        entered = random.random() < (0.93 if side.plays(number) else 0.1)
        return random_tally(random, profile, close) if entered else None

    rounds = [[entry(side, number) for side in sides] for number in range(1, length + 1)]
    if random.random() < 0.1:
        rounds.append([None] * len(sides))
    status = random.choice([None, None, None, None, "playing", "ended", "ended", "abandoned"])
    game = rules.Game(profile, sides, rounds, status)
    if len(rules.score_game(game).winners) > 1 and random.random() < 0.8:
        return with_play_off(random, game)
    if length and random.random() < 0.2:
        return replace(game, play_off_from=random.randint(2, length + 1))
    return game


def with_play_off(random, game):
    def entry():
        tally = random_tally(random, game.profile, close=True)
        return tally.model_copy(update={"went_out": random.random() < 0.4})

    more = [[entry() for _ in game.sides] for _ in range(random.randint(1, 3))]
    first = max(len(game.rounds) + 1, 2)
    return replace(game, rounds=[*game.rounds, *more], play_off_from=first)
