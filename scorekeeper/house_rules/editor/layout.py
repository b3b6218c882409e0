"""The editor from top to bottom: what most families change, then the rest in closed sections."""

from django.core.validators import MinValueValidator

from rules.cards import CARDS, card_name
from rules.rules_of_play import MAX_ROUNDS
from rules.text.words import capital
from rules.validation import Path
from scorekeeper.house_rules.editor import kind_rows, play
from scorekeeper.house_rules.editor.draft import Draft, dotted
from scorekeeper.house_rules.editor.parts import (
    SAME,
    Group,
    Part,
    RowButton,
    Setting,
    at,
    by_round,
    line,
    number,
    one_of,
    opening,
    paragraph,
    pick,
    section,
    tick,
)

MAX_BANDS = 12
MAX_WRITTEN = 40
_FITS_A_SMALL_BOX = 5
_NEVER_COSTS = "On the table a card is worth 0 or more. Put what it costs under Left in hand."
_TOPICS = {
    "other": "Anything else",
    "setup": "Setting up",
    "turn": "A turn",
    "melds": "Melds and books",
    "pile": "The discard pile",
    "foot": "The foot",
    "going_out": "Going out",
    "scoring": "Scoring",
    "end": "The end of the game",
}


def layout(draft: Draft) -> Group:
    first: list[Part] = [
        Group("", [line(at("name"), "Name of these rules")], "card"),
        _end(),
        _opening(draft),
        kind_rows.books(draft),
        kind_rows.bonuses(draft),
        _going_out(draft),
    ]
    rest: list[Part] = [
        _card_values(draft),
        play.deal(),
        play.melds(draft),
        play.pile(),
        play.last_turn(),
        play.table(),
        _written(draft),
        section("Our own page", [paragraph(at("own_page"), "As we wrote it")], "card"),
        section("Where these rules come from", [paragraph(at("credit"), "Credit")], "card"),
    ]
    return Group("", [Group("", first, "first"), Group("Everything else", rest, "rest")], "halves")


def _end() -> Group:
    ends = {"rounds": "After a number of rounds", "target": "When a side reaches a total"}
    parts = [
        one_of(at("end.by"), "The game ends", ends),
        pick(at("end.rounds"), "Rounds", {str(n): str(n) for n in range(1, MAX_ROUNDS + 1)}),
        number(at("end.target"), "Total to reach"),
    ]
    return Group("", parts, "card either")


def _opening(draft: Draft) -> Group:
    follows = {"by_round": "The round", "by_total": "The side's total so far"}
    hint = "Points, or words such as “a clean book”."
    rounds = by_round(at("opening.by_round"), "", hint=hint, words=True)
    for box in rounds.parts:
        if isinstance(box, Setting) and len(draft.text(box.name)) > _FITS_A_SMALL_BOX:
            box.style = "in-words"
    parts: list[Part] = [
        one_of(at("opening.by"), "Points needed to open go by", follows),
        rounds,
        Group("", _bands(draft), hint=hint),
    ]
    return Group("", parts, "card either")


def _bands(draft: Draft) -> list[Part]:
    rows = draft.rows("opening", "by_total", most=MAX_BANDS)
    lowest = ("opening", "by_total", 0, "need")
    parts: list[Part] = [opening(lowest, "With the lowest totals, open with")]
    for row in rows[1:]:
        band: list[Part] = [
            number(at("total", row), "From a total of", signed=True),
            opening(at("need", row), "Open with"),
            RowButton("Remove this step", row),
        ]
        parts.append(Group("", band, "inset"))
    if len(rows) < MAX_BANDS:
        parts.append(RowButton("Add a step", ("opening", "by_total", len(rows)), {"need": ""}))
    return parts


def _going_out(draft: Draft) -> Group:
    rows = draft.rows("going_out", "quota", most=MAX_ROUNDS) or [("going_out", "quota", 0)]
    parts: list[Part] = [by_round(at("going_out.points"), "Points for going out")]
    for count, row in enumerate(rows, start=1):
        boxes, title = _quota(draft, row), "Books needed to go out"
        if len(rows) > 1:
            title += f" {'from' if count == len(rows) else 'in'} round {count}"
        if 1 < count == len(rows):
            boxes.append(RowButton(f"Remove round {count}'s books", row))
        parts.append(Group(title, boxes))
    last = draft.text("end.rounds") if draft.text("end.by") == "rounds" else ""
    if len(rows) < MAX_ROUNDS and str(len(rows)) != last:
        start = f"{dotted(rows[-1])}."
        same = {name[len(start) :]: v for name, v in draft.items() if name.startswith(start)}
        label = f"Need other books from round {len(rows) + 1}"
        parts.append(RowButton(label, ("going_out", "quota", len(rows)), same))
    return Group("", parts, "card")


def _quota(draft: Draft, row: Path) -> list[Part]:
    start = f"{dotted(row)}.books."
    asked = [n for n in draft if n.startswith(start) and draft.text(n) not in ("", "0")]
    names = kind_rows.book_names(draft, *(n[len(start) :] for n in asked[: kind_rows.MAX_KINDS]))
    return [
        *(number((*row, "books", key), name, blank="0") for key, name in names.items()),
        number(at("any", row), "Others, of any kind", blank="0"),
    ]


def _card_values(draft: Draft) -> Group:
    rows = []
    for card in CARDS:
        name = f"{capital(card_name(card))}s"
        # A black three that is never melded is only ever caught, so −100 and 100 say the same.
        only_costs = card == "black3" and draft.text("melds.black_threes") == "never"
        checks = [] if only_costs else [MinValueValidator(0, _NEVER_COSTS)]
        laid = number(("cards", "laid", card), f"{name} on the table", validators=checks)
        caught = number(("cards", "caught", card), f"{name} left in hand", blank=SAME)
        rows.append(Group(name, [laid, caught]))
    scores = tick(
        at("cards.table_scores"),
        "Cards on the table score, as well as the books",
        help_text="Either way, cards left in a hand or foot come off.",
    )
    values = Group("", rows, template="house_rules/editor/card_values.html")
    unless = section(
        "Cards on the table, with too few books", [*kind_rows.conditions(draft, ("cards",))]
    )
    return section("What each card is worth", [scores, values, unless], "card")


def _written(draft: Draft) -> Group:
    rows = draft.rows("written", most=MAX_WRITTEN)
    parts: list[Part] = []
    for count, row in enumerate(rows, start=1):
        rule: list[Part] = [
            paragraph(at("text", row), f"Rule {count}"),
            pick(at("topic", row), "It is about", _TOPICS),
            RowButton(f"Remove rule {count}", row),
        ]
        parts.append(Group("", rule, "inset"))
    if len(rows) < MAX_WRITTEN:
        parts.append(RowButton("Add a written rule", ("written", len(rows)), {"topic": "other"}))
    hint = "Anything else that your table does. It is shown with the rules, and scores nothing."
    return section("Rules in your own words", parts, "card", hint)
