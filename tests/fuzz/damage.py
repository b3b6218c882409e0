"""Junk, damage done to good input, and what a clear refusal looks like."""

import copy
import re

ODD_TEXT = (
    *"0123456789+-−–*x×=.,;:'’\"“”()[]{}/\\&@#%_ \t\n\r",
    *("\0", "\x1f", "\x85", "\u00a0", "\u200b", "\u2028", "\u202e", "\ufeff", "\u0301", "\ud800"),
    *("²", "½", "٣", "４", "é", "ß", "İ", "ſ", "ﬁ", "李", "🂡", "♥", "<b>", "{0}", "%s", " and "),
    *("00", "1e9", "nan", "9" * 25, "9" * 5000),
)
ODD_VALUES = (
    *(None, True, False, [], {}, [[]], [None], [0], {"": 0}, 2.5, 1e308, float("nan")),
    *(-1, 0, 1, 2, 3, 7, 13, 99, 500, 501, 999, 999_999, -999_999, 2**31, 2**63, 10**30),
    *("", " ", "x", "1", "\0", "\ud800", "ß" * 60, "x" * 501, "{0}", "<b>"),
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00"),
)
_PYTHONS_WORDS = re.compile(r"invalid literal|Exceeds the limit|codec|NoneType|object at 0x")


def junk(dice, words=()):
    """Returns a few odd characters and words, run together."""
    return "".join(dice.choice(dice.choice((ODD_TEXT, words or ODD_TEXT))) for _ in _few(dice, 8))


def mistyped(dice, text, words=()):
    """Returns text with a few characters lost, added, doubled or moved."""
    for _ in _few(dice, 3):
        at, other = dice.randint(0, len(text)), dice.randint(0, len(text))
        added = dice.choice(dice.choice((ODD_TEXT, words or ODD_TEXT)))
        added = dice.choice(("", added, added, text[at : at + 2], text[other : other + 6]))
        text = text[:at] + added + text[at + dice.randint(0, 2) :]
    return text


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def altered(dice, data, values=()):
    """Returns a copy of plain data with a few values lost, repeated, nudged or replaced.

    Many replacements come from under the same key elsewhere, and so get past the first checks.
    """
    data = copy.deepcopy(data)
    for _ in _few(dice, 3):
        places = {}
        for name, holder, key in _places(data):
            places.setdefault(name, []).append((holder, key))
        if not places:
            break
        alike = dice.choice(list(places.values()))
        (holder, key), (other, other_key) = dice.choice(alike), dice.choice(alike)
        match dice.randrange(6), holder[key]:
            case 0, _:
                del holder[key]
            case 1, _:
                holder[key] = copy.deepcopy(other[other_key])
            case 2 | 3, bool(truth):
                holder[key] = not truth
            case 2 | 3, int(number):
                holder[key] = dice.choice((0, 1, number - 1, number + 1, -number, number * 10))
            case 2 | 3, list(items):
                holder[key] = dice.choice((items[:1], items[1:], items[::-1], items + items[-1:]))
            case 2, str(text):
                holder[key] = mistyped(dice, text)
            case _:
                holder[key] = copy.deepcopy(dice.choice(dice.choice((values, ())) or ODD_VALUES))
    return data


def assert_clear(message):
    """A refusal is a sentence of ours, short enough to read, which a page can hold."""
    message = str(message)
    assert message.endswith((".", "?")) and len(message.encode()) < 2000, message
    assert not _PYTHONS_WORDS.search(message), message


def read_or_refused(read, given, refusal=ValueError):
    """Returns what was read, or None for a clear refusal. Any other error is raised."""
    try:
        return read(given)
    except refusal as error:
        assert_clear(error)
        return None


def _few(dice, most):
    return range(min(dice.randint(1, most), dice.randint(1, most)))


def _places(data, name=""):
    """Yields each value's place, under a name that is the same for every item of a list."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        inner = f"{name}.{key if isinstance(data, dict) else ''}"
        yield inner, data, key
        if isinstance(value, dict | list):
            yield from _places(value, inner)
