"""The bar under the cards: what it says, and its buttons."""

from typing import TypedDict

from rules import play
from rules.play.choices import Action, Choices
from rules.play.choices.labels import caution
from rules.playing_cards import spell_melds


class Button(TypedDict, total=False):
    """It sends the table's form with `name` and `value`, `posts` it elsewhere, or is a link."""

    label: str
    name: str
    value: str
    posts: str
    href: str
    # What to ask before its move is made.
    asks: str
    is_quiet: bool


class Bar(TypedDict, total=False):
    question: str
    note: str
    # Words for a screen reader alone, after the note.
    spoken: str
    others: list[Button]
    # The last row: words, the main button, or both.
    text: str
    main: Button


def bar_of(view: play.View, choices: Choices) -> Bar:
    others = [_button(view, action) for action in choices.others]
    if choices.main:
        return Bar(note=choices.note, others=others, main=_button(view, choices.main))
    return Bar(others=others, text=choices.note)


def deal_button(round_number: int, *, is_over: bool) -> Button:
    """Returns the button that follows a round's result."""
    if is_over:
        return Button(label="Play again", name="play_again", value="on")
    return Button(label=f"Deal round {round_number + 1}", name="next_round", value="on")


def _button(view: play.View, action: Action) -> Button:
    if action.move is None:
        return Button(label=action.label, name="put_ready", value=spell_melds(action.ready))
    asks = caution(view, action.move)
    return Button(label=action.label, name="move", value=str(action.move), asks=asks)
