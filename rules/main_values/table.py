"""The values that decide the score and the deal, in the order that the short form has them.

The phone is sent this table, and static/js/own_rules/values.js reads it as `rows.py` does.
"""

from dataclasses import dataclass
from typing import Any

from rules.rules_of_play import MAX_ROUNDS
from rules.rules_of_scoring import Bonus, Book
from rules.stored_form import stored_form
from rules.text.sums import MAX_NUMBER
from rules.text.words import counted


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    settings: dict[str, object]


@dataclass(frozen=True)
class Value:
    # A setting. `*` stands for each item of a list, `4|5` for both, and `{key}` for each kind.
    name: str
    label: str
    group: str
    least: int = 0
    most: int = MAX_NUMBER
    # What an empty box means. Without this, it must be filled in.
    blank: str = ""
    # It comes off the score, so it is shown with a minus and may be typed with none.
    costs: bool = False
    # The setting that holds while this one has no value.
    otherwise: str = ""
    # It is left out of rules that don't use it.
    only_if_used: bool = False
    # It has a box for every round, even where the rules list fewer.
    every_round: bool = False
    choices: tuple[Choice, ...] = ()
    # It stands for one value for each of the "books" or "bonuses".
    each: str = ""
    # Kinds that the rules may lack, and gain when they are given points.
    offers: tuple[dict[str, Any], ...] = ()


_LENGTHS = (
    *(
        Choice(str(n), counted(n, "round"), {"end.rounds": n, "end.target": None})
        for n in range(1, MAX_ROUNDS + 1)
    ),
    Choice("total", "To a total", {"end.rounds": None}),
)
_PILES = (
    Choice("never", "Never", {"pile.take": "never"}),
    Choice("all", "All of it", {"pile.take": "all"}),
    *(Choice(str(n), f"Top {n}", {"pile.take": "top", "pile.cards": n}) for n in range(1, 31)),
)
_BOOKS = (
    Book(key="wild", name="wild book", points=1500, made_of="wild"),
    Book(key="sevens", name="book of sevens", points=1500, made_of="clean", rank="7"),
)
_BONUSES = (
    Bonus(key="red_three", name="red three laid", points=100, common=True),
    Bonus(key="red_three_caught", name="red three caught", points=-100, common=True),
    Bonus(key="exact_cut", name="exact cut", points=100, once_per="player", at_deal=True),
)
_GAME, _POINTS, _OUT, _CARDS, _DEAL = "The game", "Points", "To go out", "Cards", "The deal"

VALUES = (
    Value("end.rounds", "How long", _GAME, choices=_LENGTHS),
    Value("end.target", "Total to reach", _GAME, least=1),
    Value("opening.by_round", "Points to open", _GAME, only_if_used=True, every_round=True),
    Value("opening.by_total.*.need", "Points to open, by your total", _GAME, only_if_used=True),
    Value(
        "books.{key}.points",
        "{name}",
        _POINTS,
        each="books",
        offers=tuple(stored_form(book, "books") for book in _BOOKS),
    ),
    Value("going_out.points", "Going out", _POINTS),
    Value(
        "bonuses.{key}.points",
        "{name}",
        _POINTS,
        each="bonuses",
        offers=tuple(stored_form(bonus, "bonuses") for bonus in _BONUSES),
    ),
    Value(
        "cards.caught.black3",
        "Black three caught",
        _POINTS,
        costs=True,
        otherwise="cards.laid.black3",
    ),
    Value("going_out.quota.*.books.{key}", "{many} needed", _OUT, most=999, each="books"),
    Value("going_out.quota.*.any", "Books of any kind needed", _OUT, most=999, only_if_used=True),
    Value("cards.laid.joker", "Jokers", _CARDS),
    Value("cards.laid.2", "2s", _CARDS),
    Value("cards.laid.A", "Aces", _CARDS),
    Value("cards.laid.10|J|Q|K", "10 to king", _CARDS),
    Value("cards.laid.8|9", "8s and 9s", _CARDS),
    Value("cards.laid.4|5|6|7", "4 to 7", _CARDS),
    Value("deal.hand", "Cards in the hand", _DEAL, least=1, most=30),
    Value("deal.knee", "Cards in the knee", _DEAL, most=30, only_if_used=True),
    Value("deal.foot", "Cards in the foot", _DEAL, most=30),
    Value("pile.take", "Taking the pile", _DEAL, choices=_PILES),
)
