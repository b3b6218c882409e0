"""Rules files: one profile as TOML. The keys are in docs/rules.md."""

import re
import tomllib
from typing import Any

import tomli_w

from rules.cards import BOOK_RANKS
from rules.decoding import decode
from rules.profile import Profile
from rules.text.words import quoted
from rules.validation import Path, Problem, RulesError

MAX_FILE_SIZE = 512 * 1024

_HEADING = "# House rules for Hand & Foot Scorekeeper. To use them, upload this under Rules.\n\n"
# What people write is kept letter for letter. Any other string is a key or a choice.
_OWN_WORDS = {
    *("name", "plural", "credit", "advice", "note", "text"),
    *("need", "by_round", "assumed", "own_page"),
}
_CARD_TABLES = {("cards", "laid"), ("cards", "caught")}
_RANK_BY_LOWER_CASE = {rank.lower(): rank for rank in BOOK_RANKS}
# tomllib's work grows with the square of a dotted key's length.
_MAX_DOTS = 20

_STRING_OR_COMMENT = r"""
    "{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z) | '{3}[\s\S]*?(?:'{3,5}|\Z)
    | "(?:\\.|[^"\\\n])*"? | '[^'\n]*'? | \#.*
"""
# What word processors and other languages' habits put outside strings.
_SLIP = re.compile(
    rf"""{_STRING_OR_COMMENT}
    | [“„](?P<curly>[^“„”"\n]*)[”“"] | (?P<space>[^\S\n]|[\u200b\ufeff]) | (?P<minus>[−–])
    | \b(?P<truth>(?i:true|false))\b""",
    re.VERBOSE,
)


def write_rules(profile: Profile) -> str:
    return _HEADING + tomli_w.dumps(profile.as_dict())


def read_rules(content: bytes) -> Profile:
    """Reads a rules file's bytes, or raises RulesError, naming the line or the key."""
    if len(content) > MAX_FILE_SIZE:
        raise _refusal(f"A rules file is at most {MAX_FILE_SIZE // 1024} KB, and this is larger.")
    try:
        data = _tidied(_parsed(_SLIP.sub(_mended, decode(content))))
    except RecursionError:
        raise _refusal("Its lists are nested too deeply.") from None
    if not data:
        raise _refusal("There are no rules in this file.")
    return Profile.load(data)


def _refusal(message: str, path: Path = ()) -> RulesError:
    return RulesError(Problem(path, message))


def _mended(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "curly":
            return f'"{found["curly"]}"'
        case "space":
            return " "
        case "minus":
            return "-"
        case "truth":
            return found[0].lower()
    return found[0]


def _parsed(text: str) -> dict[str, Any]:
    bare = re.sub(_STRING_OR_COMMENT, lambda s: "\n" * s[0].count("\n"), text, flags=re.VERBOSE)
    for number, line in enumerate(bare.split("\n"), start=1):
        if line.count(".") > _MAX_DOTS or re.search(r"\w{100}", line):
            raise _refusal(f"Line {number} holds a key or a number that is far too long.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        lines = text.rstrip().split("\n")
        at = re.match(r"line (\d+)", place)
        number = min(int(at[1]), len(lines)) if at else len(lines)
        if re.search(r"=\s*-?\d+,\d{3}\s*$", lines[number - 1]):
            reason = "Write the number without its comma"
        message = f"Line {number}, {quoted(lines[number - 1])}, can't be read. {reason}."
        raise _refusal(message) from None


def _tidied(value: Any, path: Path = ()) -> Any:
    """Respells keys and choices, given in any letter case and spacing, as the profile has them."""
    if isinstance(value, list):
        return [_tidied(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, dict) and path != ("assumed",):
        tidy: dict[str, Any] = {}
        for typed, inner in value.items():
            key = typed.strip().lower() if path in _CARD_TABLES else _as_a_key(typed)
            if key in tidy:
                raise _refusal("This is there twice.", (*path, key))
            tidy[key] = _tidied(inner, (*path, key))
        return tidy
    if path == ("format",) and str(value).strip().isdecimal():
        return int(str(value).strip()[:9])
    if path[-1] == "rank":
        return _RANK_BY_LOWER_CASE.get("".join(str(value).lower().split()), value)
    if isinstance(value, str) and not _OWN_WORDS.intersection(path):
        return _as_a_key(value) if value.strip()[:1].isalpha() else value
    return value


def _as_a_key(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())
