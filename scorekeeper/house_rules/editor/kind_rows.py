"""The editor's lists of books and bonuses."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from django import forms

from rules.cards import BOOK_RANKS, CARDS, card_name
from rules.own_words import cards_caught_in
from rules.rules_of_scoring import CONDITIONS, ROLE_OF_KEY, Book, Kind
from rules.text.words import capital, listed, plural_of, signed
from rules.validation import Path
from scorekeeper.house_rules.editor.draft import ADDS, COSTS, Draft, with_sign_apart
from scorekeeper.house_rules.editor.kinds import NEW, Kinds, known_kinds
from scorekeeper.house_rules.editor.parts import (
    Group,
    Part,
    RowButton,
    Setting,
    at,
    line,
    number,
    paragraph,
    pick,
    section,
    tick,
)

MAX_KINDS = 16
MAX_STEPS = 30
KEY = re.compile(r"[a-z_][a-z0-9_]{0,39}")
# What a book is made of, and the tick that lets such a meld be laid.
ALLOWED_BY = {"wild": "melds.all_wild", "straight": "melds.straights"}


def books(draft: Draft) -> Group:
    return Group("Points for a book", _kinds(draft, "books", "book", _book_details), "card")


def bonuses(draft: Draft) -> Group:
    parts = _kinds(draft, "bonuses", "bonus or penalty", _bonus_details)
    return Group("Red threes, bonuses and penalties", parts, "card")


def book_names(draft: Draft, *also: str) -> dict[str, str]:
    """Returns the books' names by key.

    Those in `also` that were removed stay, to show the problem.
    """
    rows = draft.rows("books", most=MAX_KINDS)
    names = {draft.text(*row, "key"): _title(draft, row, "book") for row in rows}
    for key in also:
        known = known_kinds("books").get(key)
        name = known.name if known else "your own book"
        names.setdefault(key, f"{capital(name)} (removed)")
    return {key: name for key, name in names.items() if KEY.fullmatch(key)}


def with_its_book(draft: Draft, made_of: str, label: str) -> Group:
    """Builds the tick that allows a kind of meld and, while it has no book, a button to add one."""
    parts: list[Part] = [tick(at(ALLOWED_BY[made_of]), label)]
    rows, book = draft.rows("books", most=MAX_KINDS), known_kinds("books")[made_of]
    has_one = any(draft.text(*row, "made_of") == made_of for row in rows)
    if not has_one and book.key not in book_names(draft) and len(rows) < MAX_KINDS:
        button = _add_known(book, ("books", len(rows)))
        parts.append(replace(button, label=f"Add points for a {book.name}"))
    return Group("", parts, "with-its-book")


def _title(draft: Draft, row: Path, noun: str) -> str:
    return capital(draft.text(*row, "name")[:60]) or f"New {noun}"


def _kinds(
    draft: Draft, kinds: Kinds, noun: str, details: Callable[[Draft, Path], list[Part]]
) -> list[Part]:
    """Builds a list of books or bonuses: points first, and the rest in a closed section.

    A new kind has no name yet, so its section is open.
    """
    rows = draft.rows(kinds, most=MAX_KINDS)
    shown: list[Part] = []
    folded: list[Part] = []
    for row in rows:
        title = _title(draft, row, noun)
        several = line(at("plural", row), "And several, if that is unusual", required=False)
        several.field.widget.attrs["placeholder"] = plural_of(draft.text(*row, "name")[:60])
        names = [line(at("name", row), "What you call one"), *_as_card_value(draft, row), several]
        cards = _cards_of_book(row) if kinds == "books" else []
        key = forms.RegexField(f"^{KEY.pattern}$", widget=forms.HiddenInput)
        rest = [
            Setting(at("key", row), key),
            *details(draft, row),
            tick(at("common", row), "Show it on the first screen when scoring"),
            paragraph(at("note", row), "How it is earned, in your own words"),
        ]
        remove = [RowButton(f"Remove “{title}”", row)] if kinds != "books" or rows[1:] else []
        if draft.text(*row, "key").startswith(NEW):
            more = section("More about it", rest)
            parts = [*names, _points(row, "Points"), *cards, more, *remove]
            shown.append(Group(title, parts, "inset"))
        else:
            shown.append(_points(row, title))
            folded.append(section(title, [*names, *cards, *rest, *remove], "inset"))
    if len(rows) < MAX_KINDS:
        shown.append(section(f"Add a {noun}", [*_add_buttons(draft, kinds, rows)], "buttons"))
    if folded:
        shown.append(section("Rename, change or remove one", folded))
    return shown


def _points(row: Path, label: str) -> Part:
    points = number(at("points", row), label)
    if row[0] == "books":
        return points
    sign = pick(at("sign", row), f"{label}: adds or costs", {ADDS: "Adds", COSTS: "Costs"})
    return Group("", [points, sign], template="house_rules/editor/signed.html")


def _add_buttons(draft: Draft, kinds: Kinds, rows: list[Path]) -> Iterator[RowButton]:
    keys, row = [draft.text(*row, "key") for row in rows], (kinds, len(rows))
    for kind in known_kinds(kinds).values():
        if kind.key not in keys:
            yield _add_known(kind, row)
    # A removed row's key may linger in a quota, and must not pass to another kind.
    used = {name.rpartition(".")[2] for name in draft} | set(map(str, draft.values()))
    key = next(key for n in range(1, len(used) + 2) if (key := f"{NEW}{n}") not in used)
    own = {"key": key, "common": True, "sign": ADDS}
    yield RowButton("One of our own", row, own, "own")


def _add_known(kind: Kind, row: Path) -> RowButton:
    """Builds the button that adds a preset's kind, less any terms that its label doesn't show."""
    terms = {"counts_as", "steps", *CONDITIONS}
    values = kind.model_dump(mode="json", exclude_none=True, exclude=terms)
    if isinstance(kind, Book):
        ticks = {ALLOWED_BY[kind.made_of]: True} if kind.made_of in ALLOWED_BY else {}
        return RowButton(capital(kind.name), row, values, kind.key, ticks)
    label = f"{capital(kind.many if kind.plural else kind.name)} for {signed(kind.points)}"
    return RowButton(label, row, with_sign_apart(values), kind.key)


def _as_card_value(draft: Draft, row: Path) -> list[Part]:
    """Builds the button that turns a penalty for holding a card into that card's cost."""
    named, points = cards_caught_in(draft.text(*row, "name")), draft.text(*row, "points")
    cards = [card for card in CARDS if card in named]
    is_penalty = draft.text(*row, "sign") == COSTS or points.startswith(("-", "−"))
    if row[0] != "bonuses" or not (cards and points and is_penalty) or "red3" in named:
        return []
    cost = points.lstrip("-−")[:12]
    label = f"Just make {listed(f'{card_name(card)}s' for card in cards)} cost {cost} each"
    costs = {f"cards.caught.{card}": cost for card in cards}
    return [RowButton(label, row, which="for its cards", also_sets=costs)]


def _cards_of_book(row: Path) -> list[Part]:
    made_of = {
        "": "Choose one",
        "clean": "Natural cards only",
        "dirty": "Natural and wild cards",
        "wild": "Wild cards only",
        "straight": "A run of one suit",
        "other": "Something else",
    }
    ranks: dict[str, str] = {rank: f"{capital(card_name(rank))}s" for rank in BOOK_RANKS}
    ranks["3"] += " of either colour"
    mixes = {"": "Any of them", "one_kind": "All 2s or all jokers", "mixed": "2s and jokers mixed"}
    sort = pick(at("made_of", row), "It is made of", made_of)
    sort.field.required = True
    cards = [
        sort,
        pick(at("wild_mix", row), "Which wild cards", mixes),
        number(at("least_jokers", row), "Fewest jokers in it", blank="any"),
    ]
    return [
        Group("", cards, "made-of"),
        pick(at("rank", row), "Its rank", {"": "Any rank", **ranks}),
    ]


def _book_details(draft: Draft, row: Path) -> list[Part]:
    others = book_names(draft, draft.text(*row, "counts_as"))
    if draft.text(*row, "counts_as") != draft.text(*row, "key"):
        others.pop(draft.text(*row, "key"), None)
    tops = {"": "Any card", "red": "A red card", "black": "A black card"}
    return [
        pick(at("counts_as", row), "For going out it counts as", {"": "Only itself", **others}),
        pick(at("top_card", row), "On top goes", tops),
    ]


def _bonus_details(draft: Draft, row: Path) -> list[Part]:
    how_often = {"": "Any number of times", "side": "Once a side", "player": "Once a player"}
    return [
        _steps(draft, row),
        *conditions(draft, row),
        tick(at("replaces_score", row), "It replaces the side's whole score for the round"),
        pick(at("once_per", row), "In a round it can be had", how_often),
        tick(at("at_deal", row), "It is known at the deal, as a cut is"),
        tick(at("needs_going_out", row), "Only the side that goes out can have it"),
        tick(at("waives_opening", row), "With it, no opening is needed"),
        *_role(draft, row),
    ]


def _role(draft: Draft, row: Path) -> list[Part]:
    """Asks what a bonus counts, unless it is one of the familiar kinds."""
    roles = {
        "": "Something else",
        "red_threes_laid": "Red threes that are laid",
        "red_threes_caught": "Red threes that are caught",
        "black_threes_laid": "Black threes that are laid",
        "concealed": "Going out concealed",
    }
    known = draft.text(*row, "key") in ROLE_OF_KEY and not draft.text(*row, "counts")
    return [] if known else [pick(at("counts", row), "It counts", roles)]


def conditions(draft: Draft, row: Path) -> Iterator[Group]:
    """Builds both conditions of the bonus at `row`, or of the cards on the table."""
    has = {
        "": "Never",
        "meld": "With nothing melded",
        "books": "With too few books",
        "book": "With too few of one kind",
    }
    if row == ("cards",):
        del has["meld"]
    effects = {"negative_unless": "against you instead", "nothing_unless": "for nothing"}
    for name, effect in effects.items():
        kinds = book_names(draft, draft.text(*row, name, "book"))
        boxes = [
            pick((*row, name, "has"), f"When they count {effect}", has),
            number((*row, name, "count"), "Books needed", blank="1"),
            pick((*row, name, "book"), "Of which kind", {"": "Choose one", **kinds}),
        ]
        yield Group("", boxes, "condition")


def _steps(draft: Draft, row: Path) -> Group:
    steps = draft.rows(*row, "steps", most=MAX_STEPS)
    parts: list[Part] = [
        Group(
            "",
            [
                number(at("count", step), "With this many"),
                number(at("points", step), "They make, in all", signed=True),
                RowButton("Remove this total", step),
            ],
            "inset",
        )
        for step in steps
    ]
    if len(steps) < MAX_STEPS:
        parts.append(RowButton("Add a special total", (*row, "steps", len(steps)), {"count": ""}))
    hint = "Such as double for having them all. For a penalty, write a minus."
    return Group("Special totals", parts, hint=hint)
