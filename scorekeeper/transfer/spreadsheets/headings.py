"""The words that families write over a column, or at the start of a row."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# Words of ours that may be somebody's name or initial.
ALSO_NAMES = ("max", "min", "win", "won", "page", "day", "house", "best", "low", *"lnvwy")

# A whole heading. column_roles.py settles the uses that are not in labels.USES, such as `opening`.
_WHOLE = {
    "date": "date|dates|day|when|played|played on|date time|datetime|timestamp|night|fecha|datum",
    "game": "game|games|match|session|partida|spiel|partie",
    "round": "round|rounds|rnd|rd|hand|hands|deal|ronda|mano|runde|manche",
    "name": "name|names|player|players|team|teams|side|sides|who|partner|partners|partnership"
    "|pair|couple|person|teammate|with|jugador|equipo|spieler|joueur",
    "place": "place|where|location|venue|host|hosts|hosted by|at|house|city",
    "note": "note|notes|comment|comments|remark|remarks|memo|occasion|event|description",
    "winner": "winner|winners|won by|who won|winning team|winning side|champion|champ",
    "loser": "loser|losers|losing team|losing side|runner up",
    "opponent": "opponent|opponents|opp|against|versus",
    "went-out": "out|who went out|out by",
    "count": "table|hand count",
    "opening": "meld|melds|open|to open|min|need|needs|needed|required|lay down|laydown",
    "penalty": "in hand|hand and foot left|foot|left",
    "ignore": "id|time|start|end|year|month|week|weekday|season|seat|rules|variant|status|weather"
    "|zip|phone|room|stakes|target|goal|play to|playing to|gap|start time|end time"
    "|temp|temperature|decks|scorer|scorekeeper|first player|starter|won|win|lost|lose|w|l|w l"
    "|yes|no|y|n|vs|v|lead|leader|by|age|page|rows|records|check|game type"
    "|game name|title",
}
# Words that may stand beside a side's name or a round, as in "Ann's running total". First wins.
_PART = {
    "summary": "wins|losses|ties|average|avg|mean|median|games (?:played|won|lost)|total games"
    "|win (?:rate|pct|percent)|highest|lowest|high score|low score"
    "|(?:best|worst) (?:score|game|hand|round)|^max(?: score)?$|^best$|^worst$|^(?:high|low|top)$",
    "ignore": "dealer|dealt|diff|difference|margin|spread|rank|ranking|position|standing|duration"
    "|minutes|behind|ahead|won by|lead by|(?<=. )(?:place|won|lead)$",
    "opening": "opening|minimum|min meld|initial meld|first meld|meld (?:needed|required)"
    "|requirement|threshold|(?:points )?to (?:meld|open)$",
    "went-out": "went out|gone out|(?<=. )out$(?<!going out)",
    "running": "running(?: totals?| scores?| sum)?|run tot|cumulative(?: totals?| scores?)?"
    "|cum(?: total)?|(?:total |score )?(?:so far|to date)|sub ?totals?|balance",
    "score": "(?:round|hand) (?:scores?|totals?|points)|this (?:round|hand)|per (?:round|hand)",
    "books": "(?:clean|dirty|natural|mixed|wild|red|black)(?= books?| canastas?| piles?|$)"
    "(?: books?| canastas?| piles?)?(?<!^red)(?<!. black)|red (?:threes?|3 ?s?)",
    "penalty": "penalty|penalties|minus|deductions?|left ?overs?|(?:cards |left )+in hand"
    "|cards left|negatives?|subtract|black (?:threes?|3 ?s?)",
    "base": "(?:base|basic|books?|canastas?|piles)(?: points| score| count| total| bonus)?",
    "bonus": "going out(?: bonus)?|bonus(?:es)?(?: points)?|adjustments?|perfect (?:cut|deal)",
    "count": "(?:cards?|points?|meld) (?:count|points|values?|total)|counts?|cards|melded",
    "total": "(?:grand |game |final )?(?:totals?|tot|sum)(?: scores?| points)?"
    "|finals?(?: scores?)?|game score|overall|combined|gesamt|summe",
    "score ": "scores?|points?|pts?|net|results?|puntos|punkte",
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_SPELLED = {w: n for words in (_NUMBERS, _ORDINALS, _ROMAN) for n, w in enumerate(words, start=1)}
_NUMBER = rf"\d{{1,3}}(?:st|nd|rd|th)?|{'|'.join(_SPELLED)}"
_ROUND = re.compile(
    rf"\b(?:after )?(?:(?:round|rnd|rd|hand|deal) ?(?:no )?({_NUMBER})|[rh] ?(\d{{1,3}})"
    rf"|({_NUMBER}) (?:round|rnd|hand|deal))\b(?: of \d+)?"
    r"(?: (?:meld |min )?\d{2,3}\b(?: meld| to open| pts| points)?)?"
)
_USE_OF = {phrase: use for use, phrases in _WHOLE.items() for phrase in phrases.split("|")}
_PATTERNS = [(use.strip(), re.compile(rf"\b(?:{words})\b")) for use, words in _PART.items()]
_NAMED = re.compile(
    r"(?:(?:team|side|pair|player|partner|name|[tp](?= ?\d)) ?(?:\d\d?|[a-f]|one|two)\b ?){1,2}"
    r"(?:names?|players?)?"
)


class Heading(NamedTuple):
    # Blank if no word in it is known.
    use: str = ""
    round: int | None = None
    # What is left, as it was written: a side's name, or the 2 of "Score 2".
    label: str = ""


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading:
    if not text or len(text) > 200:
        return Heading(label=text)
    heading = _read_words(text)
    if heading.use or heading.round:
        return heading
    # Words may be run together: AnnTotal, Team1Score, or roundno. McDonald is still a name.
    spaced = _read_words(re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Z])", " ", text))
    cuts = range(3, len(text) - 1) if text.isalpha() and 5 < len(text) < 16 else ()
    halved = (_read_words(f"{text[:at]} {text[at:]}") for at in cuts)
    known = (each for each in halved if each.use and not each.label)
    return spaced if spaced.use or spaced.round else next(known, heading)


def _read_words(text: str) -> Heading:
    words = plain(text)
    bare = re.sub(r" (no|num|number|nr|id|names?|played)$|^(game|play) (?=date|notes?)", "", words)
    unbracketed = plain(re.sub(r"\(.*\)", "", text))
    if use := _USE_OF.get(words) or _USE_OF.get(bare) or _USE_OF.get(unbracketed):
        return Heading(use)
    if game := re.fullmatch(rf"(?:game|match|g(?= ?\d)) ?(?:no )?(\d+|{_NUMBER})( .*)?", words):
        return Heading("game", label=game[1])
    if _NAMED.fullmatch(words):
        return Heading("name", label=text)
    number = None
    if found := _ROUND.search(words):
        number = round_number(next(filter(None, found.groups())))
        text = _without(text, found[0])
    for use, pattern in _PATTERNS:
        if found := pattern.search(plain(text)):
            return Heading(use, number, _without(text, found[0]))
    return Heading("", number, text)


@lru_cache(maxsize=4096)
def round_number(text: str) -> int | None:
    """Reads a round's number from 2, 2.0, 2nd, Second, II, #2, 2 (90) or Round 2."""
    words = plain(re.sub(r"(?<=\d)[.,]0+$|(?<=.)\(.*\)$", "", text[:60]))
    if found := re.fullmatch(r"(\d{1,3})(st|nd|rd|th)?( of \d+)?", words, re.ASCII):
        return None if text.startswith(("-", "−")) else int(found[1])
    return _SPELLED.get(words) or (read_heading(text).round if _ROUND.search(words) else None)


def plain(text: str) -> str:
    """Reduces text to small letters and digits, with single spaces."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower()))


def _without(text: str, words: str) -> str:
    pattern = r"[\W_]*".join(map(re.escape, words.split()))
    rest = unicodedata.normalize("NFKC", text)
    rest = re.sub(rf"(?i)(?:['’]s)?[\W_]*(?<![^\W_]){pattern}(?![^\W_])[)\]]?", " ", rest, count=1)
    rest = re.sub(r"(?i)^(for|of) ", "", rest.strip(" -–:_.,#"))
    return rest[1:].removesuffix(")") if rest.startswith("(") else rest
