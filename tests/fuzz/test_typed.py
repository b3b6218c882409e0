"""What people type: good text is read rightly, and anything else rightly or not at all."""

import datetime
import math
import re
import unicodedata

import pytest
from django import forms

from rules.play.deck import JOKER, SUITED
from rules.play.moves import IllegalMove, Lay, Move
from rules.playing_cards import read_melds, spell_melds
from rules.text.dates import read_date
from rules.text.sums import read_leftover, read_piles, read_sum
from scorekeeper.clubs.forms.names import RosterField
from scorekeeper.store.names import MAX_NAME_LENGTH, name_key
from scorekeeper.transfer.cells import read_figure
from tests.fuzz.damage import assert_clear, junk, mistyped, read_or_refused

TRIES = range(500)
CARD_WORDS = ("K", "10", "T", "joker", "jk", "red", "b", "3", "h", "s", " of ", "hearts", "ace")
MOVE_WORDS = ("meld ", "take ", "discard ", "choose ", "draw", " out", "@0", "Kh ", "joker ", "1")
DATE_WORDS = ("Feb", "sept", "May ", "29", "31st", " of ", "2024", "0000", "45322", "T10:30")
EXACT_DATES = ("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d %b %Y", "%B %d, %Y", "%a, %d-%b-%Y 19:30")
NAMES = ("Ann", "Bo", "Mary Ellen", "O'Neil", "Zoë", "李", "J.R.", "Sandy", "Anne-Marie", "Al 2")


def spoiled(dice, good, words=()):
    return mistyped(dice, good, words), junk(dice, words)


def figures_in(text):
    return re.findall("[0-9]+", unicodedata.normalize("NFKC", text))


def random_sum(dice):
    """Returns a sum as someone might type it, and what it comes to."""
    typed, total = "", 0
    for _ in range(dice.randint(1, 4)):
        factors = [dice.randrange(5000), dice.randrange(20)][: dice.randint(1, 2)]
        sign = dice.choice(("+", " + ", "-", " − ", "–") if typed else ("", "=", "-", "−"))
        written = (f"{n:,}".replace(",", dice.choice(("", ",", ".", "’"))) for n in factors)
        typed += sign + dice.choice(("x", "*", " × ")).join(written)
        total += math.prod(factors) * (1 if sign.strip() in "=+" else -1)
    return typed, total


@pytest.mark.parametrize("read", [read_sum, read_piles, read_leftover, read_figure])
def test_sums(dice, read):
    for _ in TRIES:
        good, total = random_sum(dice)
        assert read_sum(good) == total, good
        for typed in spoiled(dice, good):
            if (number := read_or_refused(read, typed)) is not None:
                assert abs(number) <= 999_999 and figures_in(typed), typed
                if re.fullmatch(r"[0-9,' ]*[0-9]", typed) and read is not read_figure:
                    assert number == int("".join(figures_in(typed))), typed


def test_cards(dice):
    for _ in TRIES:
        melds = tuple(tuple(dice.choices((*SUITED, JOKER), k=dice.randint(1, 8))) for _ in range(3))
        spell = dice.choice((str, lambda card: card.face, lambda card: card.name))
        good = dice.choice((", ", ";", "\n")).join(" ".join(map(spell, meld)) for meld in melds)
        assert read_melds(dice.choice((str.lower, str.upper))(good)) == melds, good
        for typed in spoiled(dice, good, CARD_WORDS):
            if read := read_or_refused(read_melds, typed):
                assert read_melds(spell_melds(read)) == read, typed


def random_move(dice):
    def lay():
        return Lay(
            tuple(dice.choices((*SUITED, JOKER), k=dice.randint(1, 4))), dice.choice((None, 0, 12))
        )

    return dice.choice(
        (
            Move(dice.choice(("meld", "take")), (lay(), lay()), out=dice.random() < 0.3),
            Move("discard", card=dice.choice((*SUITED, JOKER)), out=dice.random() < 0.3),
            Move("choose", stack=dice.randint(1, 2)),
            Move(dice.choice(("draw", "top", "ask", "yes", "no", "pass"))),
        )
    )


def test_moves(dice):
    for _ in TRIES:
        good = random_move(dice)
        assert Move.read(str(good)) == good
        for typed in spoiled(dice, str(good), MOVE_WORDS):
            if move := read_or_refused(Move.read, typed, IllegalMove):
                assert Move.read(str(move)) == move, typed


def test_dates(dice):
    for _ in TRIES:
        day = datetime.date(1950, 1, 1) + datetime.timedelta(dice.randrange(30_000))
        exact = day.strftime(dice.choice(EXACT_DATES))
        assert read_date(exact) == day, exact
        either_way = day.strftime(dice.choice(("%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y")))
        is_plain = day.day > 12 or day.day == day.month
        assert read_or_refused(read_date, either_way) == (day if is_plain else None), either_way
        for typed in spoiled(dice, dice.choice((exact, either_way)), DATE_WORDS):
            read = read_or_refused(read_date, typed)
            # One number alone is 20240131, or a spreadsheet's count of days.
            if read and not re.fullmatch(r"[0-9]+([.,][0-9]+)?", typed.strip()):
                numbers = {int(figure) for figure in figures_in(typed[:200])}
                assert read.day in numbers and numbers & {read.year, read.year % 100}, typed


def test_rosters(dice):
    field = RosterField(known=["Salt & Pepper", "Ann"])
    for _ in TRIES:
        names = dice.sample(NAMES, dice.randint(3, 6))
        numbered, end = dice.choice(("", "{}. ", "{})\t", "- ")), dice.choice(("\n", "\r\n\r\n"))
        lines = end.join(numbered.format(n) + name for n, name in enumerate(names, start=1))
        good = dice.choice((lines, ", ".join(names)))
        assert field.clean(good) == [[name] for name in names], good
        for typed in spoiled(dice, good, NAMES):
            try:
                read = [name for group in field.clean(typed) for name in group]
            except forms.ValidationError as refusal:
                assert_clear(refusal.messages[0])
                continue
            assert len(set(map(name_key, read))) == len(read), typed
            assert all(0 < len(name) <= MAX_NAME_LENGTH and name.encode() for name in read), typed
