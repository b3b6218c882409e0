"""Changes each setting in turn. They are read from the models, so a new one needs words to pass."""

import re
from itertools import combinations
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
from pydantic import BaseModel

import rules
from rules.cards import CARDS
from rules.compare import compare
from rules.reference import reference

# No rule of the game: the file's format, names for other settings to use, and the form's layout.
NOT_RULES = {"format", "books.key", "bonuses.key", "books.common", "bonuses.common"}
# These say whose rules they are, and how sure we are of them, but not how to play.
NOT_COMPARED = {"name", "credit", "assumed"}

# Every setting has a value here, and none is made idle by another.
BY_ROUND = rules.preset("partners").changed(
    {
        "books": [
            {"key": "clean", "name": "clean book", "points": 500, "made_of": "clean"},
            {"key": "dirty", "name": "dirty book", "points": 300, "made_of": "dirty"},
            {"key": "ours", "name": "grand book", "points": 900, "counts_as": "clean"},
        ],
        "bonuses": [
            {
                "key": "luck",
                "name": "lucky card",
                "points": 50,
                "steps": [{"count": 3, "points": 400}],
                "negative_unless": {"has": "book", "book": "clean"},
                "nothing_unless": {"has": "book", "book": "clean", "count": 3},
            }
        ],
        "cards.negative_unless": {"has": "book", "book": "clean"},
        "cards.nothing_unless": {"has": "book", "book": "clean", "count": 3},
        "written": [{"text": "Grandma deals."}],
    }
)
BY_TOTAL = BY_ROUND.changed(
    {
        "opening": {"by_total": [{"need": 50}, {"total": 1500, "need": 90}]},
        "end": {"target": 5000},
    }
)
# What a setting needs besides, where BY_ROUND leaves it idle.
NEEDS = {
    "books.least_jokers": {"books.ours.made_of": "wild"},
    "books.wild_mix": {"books.ours.made_of": "wild"},
    "melds.threes_laid": {"bonuses.luck.counts": "red_threes_laid"},
    "melds.threes_replaced": {"bonuses.luck.counts": "red_threes_laid"},
    "melds.wild_book_takes": {"melds.all_wild": True},
    "melds.wild_free_to_open": {"melds.naturals_before_wild": 5},
    "melds.wild_melds": {"melds.all_wild": True},
    "pile.barred_until": {"pile.barred_discards": ["7"]},
}
# Values that can't be told from a setting's type.
OTHER_VALUES = {
    "assumed": [{"deal.hand": "A guess."}],
    "books.counts_as": ["dirty", None],
    "books.least_jokers": [1, 4],
    "bonuses.negative_unless.book": ["dirty"],
    "bonuses.nothing_unless.book": ["dirty"],
    "cards.negative_unless.book": ["dirty"],
    "cards.nothing_unless.book": ["dirty"],
    "cards.laid": [{card: 35} for card in CARDS],
    "cards.caught": [{card: 35} for card in CARDS],
    "deal.hand": [12, [11, 13], [11, 13, 15]],
    "deal.knee": [5, [0, 5]],
    "deal.foot": [12, [11, 13]],
    "going_out.quota.books": [{"clean": 2, "dirty": 3}, {"clean": 2, "dirty": 2, "ours": 1}],
    "melds.book_size": [6],
    "melds.most_cards": [8, None],
    "melds.most_wild": [0, 2, None],
    "melds.naturals_before_wild": [3, 5],
    "opening.by_round": [[50, 90, 120, 155], [50, 90, 120, "a clean book"]],
    "opening.by_total.need": [95, "a clean book"],
    "opening.least_of_a_rank": [3, 4],
    "table.jokers_per_deck": [0, 1, 3, 4],
    "table.least_decks": [4],
}


def inside(annotation):
    yield annotation
    for argument in get_args(annotation):
        yield from inside(argument)


def settings(model=rules.Profile, prefix=""):
    for name, field in model.model_fields.items():
        parts = inside(field.annotation)
        if models := [p for p in parts if isinstance(p, type) and issubclass(p, BaseModel)]:
            yield from settings(models[0], f"{prefix}{name}.")
        else:
            yield prefix + name, field.annotation


SETTINGS = dict(settings())
# Only the stats read it.
del SETTINGS["earlier_going_out"]


def holder_of(data, setting):
    """In a list of books, bonuses and so on, it is the last that changes."""
    *steps, name = setting.split(".")
    for step in steps:
        data = data[step][-1] if isinstance(data[step], list) else data[step]
    return data, name


def other_values(setting, value):
    if setting in OTHER_VALUES:
        return OTHER_VALUES[setting]
    literals = [part for part in inside(SETTINGS[setting]) if get_origin(part) is Literal]
    if options := [option for literal in literals for option in get_args(literal)]:
        options = [[], *([option] for option in options)] if isinstance(value, list) else options
        return [option for option in options if option != value]
    match value:
        case bool():
            return [not value]
        case int() | float():
            return [value + 1]
        case str():
            return [value + "x"]
        case [*_, int(last)]:
            return [[last + 1], [*value, last + 1]]
    pytest.fail(f"Give {setting} some other values to try.")


def variations(setting):
    base = BY_TOTAL if setting.startswith(("opening.by_total", "end.target")) else BY_ROUND
    base = base.changed(NEEDS.get(setting, {}))
    data = base.model_dump(mode="json")
    holder, name = holder_of(data, setting)
    profiles = [base]
    for value in other_values(setting, holder[name]):
        holder[name] = value
        profiles.append(rules.Profile.load(data))
    assert len(profiles) > 1
    return profiles


def words_of(profile):
    return [
        (section.key, rule.lines, rule.assumed)
        for section in reference(profile)
        for rule in section.rules
        if section.key != "example"
    ]


@pytest.mark.parametrize("setting", sorted(SETTINGS.keys() - NOT_RULES))
def test_each_value_of_a_setting_has_words_of_its_own(setting):
    for one, other in combinations(map(words_of, variations(setting)), 2):
        assert one != other


@pytest.mark.parametrize("setting", sorted(SETTINGS.keys() - NOT_RULES - NOT_COMPARED))
def test_a_change_of_one_setting_shows_in_the_comparison(setting):
    base, *others = variations(setting)
    for other in others:
        assert 1 <= len(compare(base, other)) <= 5


def test_the_walk_reaches_the_deepest_settings():
    assert {"bonuses.steps.count", "opening.by_total.need", *NOT_RULES} <= SETTINGS.keys()


def documented_keys():
    """Whole keys from the docs' table: each row's Key column, under the table that it is In."""
    docs = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
    tables = []
    for row in re.findall(r"(?m)^\|(.*?)\|(.*?)\|", docs.partition("## The keys of a rules")[2]):
        within, keys = (re.findall(r"`\[*([\w.]+)\]*`", re.sub(r"\(.*?\)", "", c)) for c in row)
        if row[0].strip():
            tables = within
            yield from tables
        yield from (f"{table}.{key}" for table in tables for key in keys) if tables else keys


def test_the_docs_name_every_key_and_no_other():
    documented = set(documented_keys())
    tables = {setting.partition(".")[0] for setting in SETTINGS if "." in setting}
    assert documented - tables == SETTINGS.keys()
