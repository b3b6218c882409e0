"""What people say at the table, where the reference says something else.

Commas separate phrases. A word stands for its regular forms too: "take" for "takes" and "taking".
"""

import re
import tomllib
from importlib.resources import files

# Words that say nothing about which rule is wanted.
FILLER = (
    "a about allowed an and any anyone are as at be been but by can could did do does ever for "
    "from get got happens has have he her here him his how i if im in into is it its ive just "
    "legal let may me my now of ok okay on or our please really she should so some somebody "
    "someone something that the their them then there they thing this to up us was we were what "
    "when which will with would you your"
)

# Words that mean something else once they lose their ending, and figures.
SPELLINGS = {
    "2s": "deuce",
    "twos": "deuce",
    **{
        f"{figure}{s}": name
        for figure, name in enumerate(
            ("three", "four", "five", "six", "seven", "eight", "nine", "ten"), start=3
        )
        for s in ("", "s")
    },
    "2": "two",
    "trey": "three",
    "treys": "three",
    "going": "go",
    "goes": "go",
    "went": "go",
    "bonuses": "bonus",
    "sixes": "six",
}

# What is on the right is read as what is on the left, in a query and in the rules alike.
# The longest name wins. An underscore makes one term of words that mean little apart.
ALSO_CALLED = {
    # Cards
    "wild": "wild card, wildcard",
    "deuce": "a two",
    "natural": "natural card, real card, regular card, plain card",
    "red_three": "red three, three of hearts, three of diamonds, heart three, diamond three",
    "black_three": "black three, three of spades, three of clubs, spade three, club three",
    "face_card": "face card, picture card, court card",
    "rank": "denomination",
    # Melds and books
    "meld": "set, group, spread",
    "book": "canasta",
    "clean book": "clean, red book, red pile, red canasta, natural book, natural pile, "
    "natural canasta, pure, clean pile",
    "dirty book": "dirty, black book, black pile, black canasta, mixed, mixed pile, unnatural, "
    "dirty pile, impure",
    "wild_book": "wild book, wild canasta, wild pile, wild card book, wild meld, all wild, "
    "only wild, just wild, nothing but wild, book of wild, canasta of wild, meld of wild, "
    "book of jokers, book of deuces, canasta of jokers, canasta of deuces, all jokers, "
    "all deuces, only jokers, only deuces, joker book",
    "straight": "run, sequence, samba, in a row, consecutive, strait, in order, straight flush",
    "finished": "closed, completed, full, done, close out, squared up",
    "again": "another, second, twice, duplicate, already",
    # A turn
    "stock": "draw pile, draw stack, the deck, stock pile, stockpile",
    "pile": "discard pile, the discards, the pack, discard stack, throw away pile",
    "take": "pick up, pickup, pick, took, taken, grab, steal, scoop, turn over",
    "draw": "drew, drawn",
    "discard": "throw, throw away, throw out, threw, threw away, thrown, toss, get rid of",
    "lay": "laid, lay down, put down, play down",
    "open": "go down, get down, come down, be down, are down, were down, gone down, first meld, "
    "initial meld, minimum meld, opening meld, get on the board, get on the table, get started, "
    "lay down first, first lay down, first play, entry",
    "blocked": "freeze, froze, frozen, stop, lock",
    "foot": "feet",
    "deal": "dealt",
    "set_up": "set up, setup",
    "go_out": "go out, gone out, get out",
    "run_out": "run out, ran out, run out of, ran out of, used up, is gone, are gone, "
    "no more cards, no cards left, out of cards, exhausted, nothing left, none left",
    # Scores
    "worth": "how much, how many points, value, points, cost, get for, pay",
    "how_many": "how many, number of, how big, size",
    "penalty": "count against, against, minus, subtract, deduct, take off, come off, lose points, "
    "lose, penalize, hurt, charged",
    "caught": "stuck",
    "leftover": "left over, cards left, left in, still have, still hold",
    "limit": "max, maximum, at most, too many, most, cap",
    "minimum": "min, least, fewest, smallest",
    "need": "must, have to, has to, require, requirement, enough, necessary, got to, gotta, "
    "mandatory",
    "tie": "tied, tiebreaker, tiebreak, same score, same total, its a draw, even, dead heat",
    "win": "won, winner",
    # People
    "partner": "teammate",
    "side": "team, partnership, couple",
    "player": "people, person, of us",
    "everyone": "everybody, each player, each person",
    "nobody": "no one",
    "ask": "permission, check with, consult, tell",
    "start": "begin, lead, lead off",
    "look": "peek, see",
    "alone": "by themselves, by itself, on their own, of their own, singles, solo, individually, "
    "for himself, for herself, for themselves, for yourself, cutthroat",
}

# A query with a term on the right is also about the term on the left.
KINDS = {
    "wild": "joker, deuce",
    "book": "wild_book",
    "rank": "ace, king, queen, jack, face_card, four, five, six, seven, eight, nine, ten",
    "worth": "20, 50, 100, 200, 300, 500, 1000, 1500, 2000",
}

_WAYS = tomllib.loads(files(__package__).joinpath("ways_to_ask.toml").read_text("utf-8"))
# Example questions, by the key of the rule that answers them.
ALSO_ASKED = {key: re.sub(r"\s*[|\n]\s*", ", ", ways.strip()) for key, ways in _WAYS.items()}
