"""Lines as people write them in a notebook, turned into a table."""

import re
from dataclasses import dataclass, field
from itertools import islice

from rules.text.dates import MONTH
from rules.text.words import quoted
from scorekeeper.transfer.cells import read_names
from scorekeeper.transfer.limits import MAX_ROWS, check_count
from scorekeeper.transfer.reading import Reading
from scorekeeper.transfer.spreadsheets.grid import Grid, tidy, where
from scorekeeper.transfer.spreadsheets.headings import read_heading
from scorekeeper.transfer.spreadsheets.unscored_games import players_of

_SAMPLE = 50
_LONGEST_LINE = 1000
_MONTH = rf"(?:{MONTH})\b\.?"
_DAY = r"(?:[0-2]?\d|3[01])(?:st|nd|rd|th)?\b"
_YEAR = r"(?:19|20)\d\d\b"
_SEASON = r"(?:spring|summer|fall|autumn|winter|easter|thanksgiving|christmas|xmas|new year'?s?)"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[.,]* )?"
_WHOLE_DATE = (
    rf"\d{{1,4}}(?P<mark>[-/.])(?:\d\d?|{_MONTH})(?P=mark)\d{{1,4}}\b"
    rf"|(?:{_MONTH} ?{_DAY}|{_DAY} ?(?:of )?{_MONTH}),? (?:{_YEAR}|['’]?\d\d\b(?![,.]\d))"
)
_DAY_ALONE = rf"{_MONTH} ?{_DAY}(?![,.]\d)|{_DAY} ?(?:of )?{_MONTH}|\d\d?[-/]\d\d?\b"
_FIRST_DATE = re.compile(
    rf"(?i){_WEEKDAY}(?:(?P<whole>{_WHOLE_DATE}|(?:{_MONTH}|{_SEASON}),? {_YEAR}|\?)"
    rf"|(?P<day>{_DAY_ALONE}))"
)
_LAST_DATE = re.compile(rf"(?i)[ (]+(?:on )?{_WEEKDAY}(?P<whole>{_WHOLE_DATE})[).]*$")
_BULLET = re.compile(r"[-*•] |\d{1,3}[.)] ")
_CAPTION = re.compile(r"(?i)(?P<game>game #?\d+)\b|(?P<round>(?:round|hand) \d+|total|final)\b")
# A minus stands apart from the name, and touches its figure. Any other dash only parts them.
_MINUS = r"(?:(?<![^ :=(,])[-−])?"
_FIGURE = r"(?:(?<!,)\d{1,3}(?:[,.]\d{3})+|\d+)(?: ?(?:pts|points))?\b"
_SCORE = re.compile(f"({_MINUS}{_FIGURE})")
_MARKS = " ,;:=|/().-–—"
_AGAINST = r"vs\.?|v\.?|versus|against|beat|beats|defeated|def\.?|over|lost to"
_JOINING = re.compile(rf"(?i)^(?:{_AGAINST}|to|and) | (?:won|wins?|lost|got|had|scored)(?: with)?$")
_BOTH_SIDES = re.compile(rf"(?i)(.+?) ({_AGAINST}) (.+)")


@dataclass
class _Line:
    number: int
    date: str = ""
    game: str = ""
    round: str = ""
    # Each side's names and its score, as written.
    sides: list[tuple[str, str]] = field(default_factory=list)
    note: str = ""


def is_notebook(text: str) -> bool:
    """True if a text has no row of headings, and most of its figures stand beside names."""
    sides = lines = 0
    for found in islice(re.finditer(r"\S.*", text), _SAMPLE):
        try:
            line = _read_line(0, found[0])
        except ValueError:
            line = _Line(0)
        cells = [tidy(cell) for cell in re.split(r"[,;\t|]|  +", found[0][:_LONGEST_LINE])]
        headings = sum(bool(read_heading(cell).use) for cell in cells if not cell.isdigit())
        is_scored = re.search(r"\d{3}", found[0]) and (line.sides or not line.date)
        if (
            len(cells) > 1
            and not (is_scored or line.date or sides)
            and (headings or len(cells) > 2)
        ):
            return False
        sides += min(len(line.sides), 2) if is_scored else 0
        lines += bool(is_scored and not line.sides and not line.note)
    return sides > max(lines, 1)


def notebook_grid(text: str, reading: Reading) -> Grid:
    """Makes a row for each game. A line that can't be read is one of the reading's problems."""
    check_count(text.count("\n"), MAX_ROWS, "rows")
    games: list[_Line] = []
    date = year = game = ""
    # Whether the game above has a side to a line, and may go on.
    is_open = False
    for number, written in enumerate(text.split("\n"), start=1):
        try:
            line = _read_line(number, written, year)
        except ValueError as error:
            reading.refuse(where("", number), f"{quoted(tidy(written), 60)} {error}")
            continue
        if not line.sides:
            date, game, is_open = line.date or date, line.game or game, False
            year = "".join(re.findall(_YEAR, line.date + " " + line.note)[:1]) or year
            if line.note:
                reading.left_out.append(f"{where('', number)}: {quoted(line.note)} is not used.")
        elif is_open and _joins(line, games[-1]):
            games[-1].sides += line.sides
            games[-1].note = f"{games[-1].note} {line.note}".strip()
        else:
            line.date, line.game = line.date or date, line.game or game
            games.append(line)
            date, game, is_open = "", "", len(line.sides) == 1
    return _as_grid(games)


def _joins(line: _Line, game: _Line) -> bool:
    if len(line.sides) > 1 or line.date or line.game or line.round:
        return False
    players = players_of(read_names(line.sides[0][0]))
    return not any(players & players_of(read_names(names)) for names, _ in game.sides[-50:])


def _as_grid(games: list[_Line]) -> Grid:
    grid, sides = Grid(title="Final scores"), max((len(g.sides) for g in games), default=2)
    about = [name for name in ("date", "game", "round") if any(getattr(g, name) for g in games)]
    of_sides = (f"{word} {n}" for n in range(1, sides + 1) for word in ("Side", "Score"))
    notes = ["Notes"] * any(game.note for game in games)
    grid.add(0, [*map(str.title, about), *of_sides, *notes])
    for game in games:
        cells = [cell for side in game.sides for cell in side] + [""] * 2 * (
            sides - len(game.sides)
        )
        grid.add(game.number, [*(getattr(game, name) for name in about), *cells, game.note])
    return grid


def _read_line(number: int, written: str, year: str = "") -> _Line:
    """Reads a line, or raises ValueError with the rest of a sentence about it."""
    if len(written) > _LONGEST_LINE:
        raise ValueError("is too long for one game.")
    line, text = _Line(number), tidy(written)
    if (bullet := _BULLET.match(text)) and not _FIRST_DATE.match(text):
        text = text[bullet.end() :]
    for _ in range(3):
        if caption := _CAPTION.match(text):
            line.game, line.round = caption["game"] or line.game, caption["round"] or line.round
            text = text[caption.end() :].lstrip(_MARKS)
        elif not line.date and (date := _FIRST_DATE.match(text)):
            gap = "".join(re.findall("[-/]", date[0])[:1]) or " "
            line.date = date["whole"] or f"{date['day']}{gap}{year}".rstrip("-/ ")
            text = text[date.end() :].lstrip(_MARKS)
    if not line.date and (date := _LAST_DATE.search(text)):
        line.date, text = date["whole"], text[: date.start()]
    parts = _SCORE.split(text)
    words, scores = [_bare(part) for part in parts[::2]], parts[1::2]
    if not scores or (len(scores) == 1 and re.fullmatch(_YEAR, scores[0]) and _is_title(words[0])):
        line.note = text
    else:
        line.sides, line.note = _sides(words, scores)
    return line


def _is_title(words: str) -> bool:
    return not words or bool(re.search(r"(?i)hand|foot|canasta|scores|games|season|year", words))


def _bare(words: str) -> str:
    return _JOINING.sub("", words.strip(_MARKS)).strip(_MARKS)


def _sides(words: list[str], scores: list[str]) -> tuple[list[tuple[str, str]], str]:
    """Pairs names with scores. `words` are what stands before each score, and after the last."""
    both = _BOTH_SIDES.fullmatch(words[0])
    if both and len(scores) == 2 and words[1] in ("", "to"):
        # Ida & Jon beat Kit & Lou 9450 to 8120. The higher score comes first, even for the losers.
        if both[2].lower() == "lost to":
            scores = sorted(scores, key=lambda score: int(re.sub(r"[^-\d]", "", score)))
        return list(zip((both[1], both[3]), scores, strict=True)), words[2]
    names, note = (words[:-1], words[-1]) if words[0] else (words[1:], "")
    if not all(re.search(r"[^\W\d]", name) and not _BOTH_SIDES.fullmatch(name) for name in names):
        raise ValueError("needs one score after each side's names, as in “Ann & Bo 9450”.")
    if len(names) > 2 and any(len(score) < 3 and score[-1] not in "05" for score in scores):
        raise ValueError("has a number that is no score. Take it out, or write it in words.")
    return list(zip(names, scores, strict=True)), note
