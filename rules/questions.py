"""Which rules do we play? A few questions that lead to the nearest preset.

Each question can describe one part of a profile, and copy that part from another profile.
Its answers come from the presets, so a new preset adds its own.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.presets import preset, preset_keys
from rules.presets.own import as_our_own
from rules.profile import RED_THREE, RED_THREE_CAUGHT, Profile
from rules.rules_of_scoring import CONDITIONS, Bonus, Book
from rules.text.words import capital, counted, format_number, listed

Data = dict[str, Any]
_GUARDED_RANKS = (
    ("melds", "no_wild_ranks"),
    ("pile", "barred_discards"),
    ("going_out", "barred_last_discards"),
)


@dataclass(frozen=True)
class Answer:
    key: str
    words: str
    # The first preset that plays this way.
    example: Profile


@dataclass(frozen=True)
class Question:
    key: str
    words: str
    answer_of: Callable[[Profile], str]
    # Changes the data of one profile so that it answers as the other does.
    bring: Callable[[Data, Profile], None]
    # The rows of the short form where "something else" is put in.
    main_values: tuple[str, ...] = ()

    @cached_property
    def answers(self) -> dict[str, Answer]:
        answers: dict[str, Answer] = {}
        for profile in map(preset, preset_keys()):
            words = self.answer_of(profile)
            key = "-".join(re.findall(r"\w+", words.lower().replace(",", "")))
            answers.setdefault(key, Answer(key, words, profile))
        return answers


def nearest(given: Mapping[str, str]) -> Profile:
    """Finds the preset nearest to some answers, and applies them to it.

    `given` has an answer's key for each question that was answered. Raises KeyError.
    """
    start = preset(_nearest_keys(given)[0])
    unlike = _unlike(start, given)
    data = start.model_dump(mode="json")
    for question, answer in unlike:
        question.bring(data, answer.example)
    if unlike:
        data["name"] = varied_name(start.name)
    return Profile.load(data).without_assumptions_changed_from(start)


def next_question(given: Mapping[str, str]) -> Question | None:
    """Picks what to ask next in a short interview, or None once enough is known.

    After the main questions it asks only what tells the nearest presets apart. An empty answer
    means "something else".
    """
    left = {question.key: question for question in QUESTIONS if question.key not in given}
    main = (left[key] for key in MAIN_QUESTIONS if key in left)
    tied = [preset(key) for key in _nearest_keys(given)]
    telling = (q for q in left.values() if len(set(map(q.answer_of, tied))) > 1)
    return next(main, None) or next(telling, None)


def _answers(given: Mapping[str, str]) -> list[tuple[Question, Answer]]:
    return [(q, q.answers[given[q.key]]) for q in QUESTIONS if given.get(q.key)]


def _unlike(profile: Profile, given: Mapping[str, str]) -> list[tuple[Question, Answer]]:
    return [(q, answer) for q, answer in _answers(given) if q.answer_of(profile) != answer.words]


def _nearest_keys(given: Mapping[str, str]) -> list[str]:
    # A game with no foot is another game, however much else agrees.
    feet = {bool(answer.example.deal.foot) for q, answer in _answers(given) if q.answer_of is _deal}
    distances = {
        key: (bool(feet - {bool(preset(key).deal.foot)}), len(_unlike(preset(key), given)))
        for key in preset_keys()
    }
    return [key for key, distance in distances.items() if distance == min(distances.values())]


def usual_words(profile: Profile, name: str) -> Profile:
    """Drops the nearest preset's written rules and its names for books, which nobody chose."""
    data: Data = as_our_own(profile, name).as_dict() | {"written": []}
    for book in data["books"]:
        if not _is_special(Book.load(book)):
            book.update(name=f"{book['made_of']} book", plural="")
    return Profile.load(data)


def varied_name(name: str) -> str:
    """Names rules that started as those called `name`, and are no longer the same."""
    ending = ", varied"
    return name.removesuffix(ending)[: 60 - len(ending)].rstrip() + ending


def _copying(*settings: str) -> Callable[[Data, Profile], None]:
    def bring(data: Data, example: Profile) -> None:
        for setting in settings:
            part, name = setting.split(".")
            data[part][name] = example.setting(setting)

    return bring


def _sides(profile: Profile) -> str:
    return "With partners" if profile.table.side_size > 1 else "Everyone alone"


def _bring_sides(data: Data, example: Profile) -> None:
    _copying("table.side_size", "table.advice")(data, example)
    if example.table.side_size == 1:
        about_partners = ("ask_partner", "partner_in_foot", "leftovers_charged")
        _copying(*(f"going_out.{name}" for name in about_partners))(data, example)


def _deal(profile: Profile) -> str:
    deal = profile.deal.stacks(1)
    knee = f"knee {deal.knee}, " if deal.knee else ""
    changing = " at first" if profile.deal.by_round[1:] else ""
    return (
        f"Hand {deal.hand}, {knee}" + (f"foot {deal.foot}" if deal.foot else "no foot") + changing
    )


def _red_threes(profile: Profile) -> str:
    return "They are laid down for points" if profile.bonus(RED_THREE) else "They only ever cost"


def _bring_red_threes(data: Data, example: Profile) -> None:
    # Black threes are laid only where red ones are.
    laid = ("red_threes_laid", "black_threes_laid")
    kept = [bonus for bonus in data["bonuses"] if Bonus.load(bonus).role not in laid]
    wanted = {RED_THREE, RED_THREE_CAUGHT} - {bonus["key"] for bonus in kept}
    data["bonuses"] = [b.model_dump(mode="json") for b in example.bonuses if b.key in wanted] + kept
    data["melds"]["red_threes"] &= not example.bonus(RED_THREE)


def _pile(profile: Profile) -> str:
    top = f"Yes, the top {counted(profile.pile.cards, 'card')}"
    return {"never": "No, never", "top": top, "all": "Yes, all of it"}[profile.pile.take]


def _is_special(book: Book) -> bool:
    return book.rank is not None or book.made_of not in ("clean", "dirty")


def _special_books(profile: Profile) -> str:
    words = {"wild": "wild books", "straight": "straights"}
    names = (words.get(book.made_of, book.many) for book in profile.books if _is_special(book))
    return capital(listed(dict.fromkeys(names))) or "No, only clean and dirty"


def _bring_special_books(data: Data, example: Profile) -> None:
    plain = [book for book in data["books"] if not _is_special(Book.load(book))]
    special = [book.model_dump(mode="json") for book in example.books if _is_special(book)]
    data["books"] = plain + special
    keys = {None, *(book["key"] for book in data["books"])}
    for quota in data["going_out"]["quota"]:
        gone = sum(quota["books"].pop(key) for key in [*quota["books"]] if key not in keys)
        quota["any"] += gone if quota["any"] else 0
    for holder in (data["cards"], *data["bonuses"]):
        for name in CONDITIONS:
            if (holder[name] or {}).get("book") not in keys:
                holder[name] = None
    about_them = ("all_wild", "wild_melds", "wild_book_takes", "straights")
    _copying(*(f"melds.{name}" for name in about_them))(data, example)
    # The rules that guard a rank go with its book.
    ranks = {book["rank"] for book in special}
    for part, name in _GUARDED_RANKS:
        data[part][name] = [rank for rank in data[part][name] if rank in ranks]


def _quota(profile: Profile) -> str:
    quota = profile.quota(1)
    plain = [(quota.books.get(b.key), b.made_of) for b in profile.books if not _is_special(b)]
    words = listed(f"{count} {made_of}" for count, made_of in plain if count)
    rising = " at first, and more in later rounds" * (len(profile.going_out.quota) > 1)
    return (words or f"Any {counted(quota.total, 'book')}") + rising


def _bring_quota(data: Data, example: Profile) -> None:
    special = {book["key"] for book in data["books"] if _is_special(Book.load(book))}
    kept = {k: n for k, n in data["going_out"]["quota"][0]["books"].items() if k in special}
    plain = [book.key for book in example.books if not _is_special(book)]
    data["going_out"]["quota"] = [
        {"books": needed | kept, "any": quota.any}
        if (needed := {key: count for key, count in quota.books.items() if key in plain})
        # Any books will do, so no special one is needed.
        else {"books": {}, "any": quota.total}
        for quota in example.going_out.quota
    ]


def _end(profile: Profile) -> str:
    if profile.end.rounds:
        return f"After {counted(profile.end.rounds, 'round')}"
    return f"At {format_number(profile.end.target or 0)} points"


_DEAL = ("deal.hand", "deal.knee", "deal.foot")
_THREES = (f"bonuses.{RED_THREE}.points", f"bonuses.{RED_THREE_CAUGHT}.points")
_NEEDED = ("going_out.quota.*.books.clean", "going_out.quota.*.books.dirty")
_END = ("end.rounds", "end.target")
QUESTIONS = (
    Question("sides", "How do you play?", _sides, _bring_sides),
    Question("deal", "How many cards are dealt?", _deal, _copying(*_DEAL), _DEAL),
    Question("threes", "What do red threes do?", _red_threes, _bring_red_threes, _THREES),
    Question(
        "pile",
        "May you take the discard pile?",
        _pile,
        _copying("pile.take", "pile.cards"),
        ("pile.take",),
    ),
    Question(
        "books",
        "Do you have special books?",
        _special_books,
        _bring_special_books,
        ("books.wild.points",),
    ),
    Question("out", "How many clean and dirty books to go out?", _quota, _bring_quota, _NEEDED),
    Question("end", "When does the game end?", _end, _copying(*_END), _END),
)
# Those that a short interview always asks: they do most to a score.
MAIN_QUESTIONS = ("sides", "threes", "out", "end")
