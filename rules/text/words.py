"""Numbers and lists as the table would say them."""

import re
from collections.abc import Iterable
from functools import lru_cache

# What follows the noun in a name: a phrase, as in "book of sevens", or a participle, as in
# "black three caught".
_AFTER_THE_NOUN = re.compile(
    r"(?:(?:^| )(?:not|never|caught|laid|left|held|made|taken|drawn|thrown|lost|stuck|went|going"
    r"|(?!hundred)[a-z]{3,}ed))*"
    r"(?: (?:of|at|in|with|without|on|for|from|to|by|out|over|down|up)(?: .*)?"
    r"| ?[(,:].*| [-–].*)?$",
    re.IGNORECASE | re.ASCII,
)
# The first ending that fits a noun, and what takes its place.
_PLURAL_ENDINGS = (
    (r"\b(f)oot$", r"\1eet"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(ss|us|sh|ch|[xz])$", r"\1es"),
    (r"([a-rt-z0-9])$", r"\1s"),
)


def format_number(number: int) -> str:
    """Writes 1,050 or −745, with a minus sign that is wide enough to see."""
    return f"{number:,}".replace("-", "−")


def signed(number: int) -> str:
    return f"+{format_number(number)}" if number > 0 else format_number(number)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{format_number(count)} {one if count == 1 else many or one + 's'}"


@lru_cache(maxsize=512)
def plural_of(name: str) -> str:
    """Names several, as in "books of sevens" and "black threes caught"."""
    noun = _AFTER_THE_NOUN.sub("", name, count=1)
    for ending, plural in _PLURAL_ENDINGS:
        several, fits = re.subn(ending, plural, noun, flags=re.IGNORECASE | re.ASCII)
        if fits:
            return several + name[len(noun) :]
    return name


def listed(parts: Iterable[str], last: str = "and") -> str:
    *most, final = [*parts] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def capital(text: str) -> str:
    """Capitalises the first letter and, unlike str.capitalize, leaves the rest alone."""
    return text[:1].upper() + text[1:]


def with_article(name: str) -> str:
    vowel_sound = name.lower().startswith(("a", "e", "i", "o", "u", "8"))
    return f"{'an' if vowel_sound else 'a'} {name}"


def side_name(players: Iterable[str]) -> str:
    return listed(players, "&")


def quoted(text: object, most: int = 40) -> str:
    """Quotes what somebody typed, on one line and short enough for a message."""
    return f"“{shortened(text, most)}”"


def shortened(text: object, most: int) -> str:
    """Puts any text on one line, of `most` characters at most."""
    line = " ".join(str(text).split()).encode(errors="replace").decode()
    return line if len(line) <= most else line[: most - 1] + "…"
