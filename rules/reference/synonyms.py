"""What people say at the table, where the reference says something else.

Commas separate phrases. A word stands for its regular forms too: "take" for "takes" and "taking".
After a change, run: python -m rules.reference.learning
"""

# Words that say nothing about which rule is wanted.
FILLER = (
    "a about actually ago along am an and anyone anyway are argue argument as at aunt be because "
    "been being brother but by confused could cousin curious dad daughter dear did disagree do "
    "does doing er ever father fine friend from granddaughter grandma grandpa "
    "grandson granny guess had happens has have having he hello her here hes hey hi him his hmm "
    "honestly husband i id idk if ill im insists is it its ive just kindly know law like maybe me "
    "might mom mother mum my nana neighbor neighbour now of oh ok okay our ours please pls "
    "question quick really recall remember remind said she shes sister so some somebody someone "
    "something son sorry sure thank that thats the them then there theres these they theyre thing "
    "think this those though thought to today tonight totally u uh um uncle ur us very wait want "
    "was we well were weve wife wonder would yeah yes you your youre"
)

# Everyday words that look like slips for the game's, and are not: "wind" isn't "win".
NOT_SLIPS = (
    "beat blank boot bought brook cheat cleat deed drawl duck fact fool heard hell pail pain pill "
    "plan sand seem sent shore sick snack sort star state steak store sweet threat tide tile "
    "tried wide wind world"
)

# Words that tell of a play already made, as a question about a slip does.
PAST = (
    "dealt didnt discarded drew forgot found gave grabbed had laid looked melded missed mixed "
    "noticed opened peeked picked played realised realized saw skipped thought threw told took "
    "turned was wasnt went were"
)

# Words that hint at a rule, but are never what a question is about.
WEAK = (
    "any can card each even for get how in into more need not of on one only or out over say "
    "still than through up what when where which who with"
)

# Words that mean something else once they lose their ending, short forms, and figures.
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
    "1": "one",
    "2": "two",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
    "4th": "fourth",
    "8th": "eighth",
    **dict.fromkeys(("trey", "treys", "tray", "trays", "tree", "trees"), "three"),
    **dict.fromkeys(("going", "goes", "went", "goin"), "go"),
    **dict.fromkeys(("got", "gotten"), "get"),
    **dict.fromkeys(("used", "using", "uses"), "use"),
    **dict.fromkeys(("added", "adding"), "add"),
    **dict.fromkeys(("melt", "melts", "mailed", "mold"), "meld"),
    **dict.fromkeys(("whats", "wat", "wut"), "what"),
    **dict.fromkeys(("pts", "pt"), "point"),
    **dict.fromkeys(("rd", "rnd"), "round"),
    "bonuses": "bonus",
    "sixes": "six",
    "whos": "who",
    "hw": "how",
    "blk": "black",
    "ppl": "people",
    **dict.fromkeys(("forgot", "forgotten"), "forget"),
    "made": "make",
    "held": "hold",
    "kept": "keep",
    "laid": "lay",
    "ran": "run",
    "took": "take",
    "taken": "take",
    "threw": "throw",
    "thrown": "throw",
    "drew": "draw",
    "drawn": "draw",
    "dealt": "deal",
    "feet": "foot",
    "j": "jack",
    "q": "queen",
    "k": "king",
    "mine": "my",
    "mix": "combine",
    "reds": "clean",
    "blacks": "dirty",
    "discards": "discardpile",
    "stacked": "finished",
    "wine": "alcohol",
}

# What is on the right is read as what is on the left, in a query and in the rules alike.
# The longest name wins. An underscore makes one term of words that mean little apart.
ALSO_CALLED = {
    # Cards
    "wild": "wild card, wildcard, wild ones",
    "deuce": "a two, duce, duece",
    "natural": "natural card, real card, regular card, plain card, normal card, ordinary card, "
    "real ones, regular ones, non wild",
    "red_three": "red three, three of hearts, three of diamonds, heart three, diamond three, "
    "read three, red free, threes that are red",
    "black_three": "black three, three of spades, three of clubs, spade three, club three, "
    "black free, threes that are black",
    "face_card": "face card, picture card, court card, paint, royals",
    "rank": "denomination",
    "deck": "pack, pack of cards, deck of cards, boxes of cards",
    # Melds and books
    "meld": "set, group, spread",
    "book": "canasta, kanasta",
    "clean book": "clean, red book, red pile, red canasta, natural book, natural pile, "
    "natural canasta, pure, clean pile, pure pile, red stack, clean stack, clean one, red one",
    "dirty book": "dirty, black book, black pile, black canasta, mixed, mixed pile, unnatural, "
    "dirty pile, impure, black stack, dirty stack, dirty one, black one",
    "wild_book": "wild book, wild canasta, wild pile, wild card book, wild meld, all wild, "
    "only wild, just wild, nothing but wild, book of wild, canasta of wild, meld of wild, "
    "book of jokers, book of deuces, canasta of jokers, canasta of deuces, all jokers, "
    "all deuces, only jokers, only deuces, joker book, wild card canasta, wild card meld, "
    "wilds only, set of wilds, pile of wilds, just jokers, just deuces, nothing but jokers, "
    "nothing but deuces, meld of jokers, meld of deuces, deuce book, joker canasta, seven wilds, "
    "seven jokers, seven deuces, entirely of wilds, entirely wild",
    "straight": "run, sequence, samba, in a row, consecutive, strait, in order, straight flush, "
    "sequential, escalera, flush, ladder",
    "three_of_a_kind": "three of a kind, trips, triple, triplet, trio, three of the same",
    "pair": "two of a kind, two matching, two of the same, two of them, two of that, two of those",
    "finished": "square it up, closed, completed, full, done, close out, squared up, capped, "
    "sealed, booked up",
    "again": "another, twice, duplicate, afresh, over again, fresh, repeat, restart, separate",
    "add": "unload, slide, tack, tuck, extend, add on, lay off, grow, build on, slip, attach",
    # A turn
    "stock": "draw pile, draw stack, the deck, stock pile, stockpile, draw deck, talon, "
    "face down pile, pick pile, boneyard, bone pile, main deck, middle, center, centre",
    "pile": "discard pile, discardpile, top of the discard, from the discard, the pack, "
    "discard stack, throw away pile, throwaway pile, face up pile, junk pile, trash pile, "
    "waste pile, prize pile, the pot, heap",
    "take": "nick, pick up, pickup, pick, grab, steal, scoop, buy, claim, snag, snatch, nab, "
    "swipe, lift, collect, pull, flip",
    "discard": "give up, throw, throw away, throw out, toss, get rid of, chuck, dump, ditch, "
    "pitch, throwaway, throw off, sluff, slough",
    "lay": "put it down, put them down, put cards down, lay cards down, lay it down, "
    "lay them down, lay down, put down, play down, laydown, set down, lay out, put out",
    "open": "min meld, go down, gone down, get down, come down, be down, are down, were down, "
    "first meld, is down, initial meld, minimum meld, opening meld, on the board, "
    "get on the table, get started, lay down first, first lay down, first play, entry, opener, "
    "down yet, first laydown, meld in, initial, starting meld, not down, arent down, isnt down, "
    "im down, already down, break in, buy in, qualify",
    "blocked": "freeze, froze, frozen, stop, lock, stopper, blocker, prevent, plug, safe discard",
    "foot": "other hand, second stack",
    "deal": "dish out, hand out, pass out, give out",
    "hand_and_foot": "hand and foot, hand foot, hand n foot",
    "round ordinal": "round one, round two, round three, round four, first round, last round, "
    "final round",
    "set_up": "set up, setup",
    "go_out": "go out, gone out, get out, is out, are out, play out, rummy out",
    "run_out": "run out, run out of, use up, is gone, are gone, all gone, run dry, run low, "
    "no more cards, no cards left, out of cards, are out of, exhausted, nothing left, none left, "
    "depleted, empty, no more, no cards",
    "right_away": "right away, straight away, immediately, at once, right then, same turn",
    "clockwise": "counterclockwise, anticlockwise, direction, which way",
    # Scores
    "worth": "how much, how many points, value, points, cost, get for, pay, earn",
    "how_many": "how many, number of, how big, size, amount of, how large",
    "penalty": "count against, against, minus, subtract, deduct, take off, come off, lose points, "
    "lose, penalize, penalise, hurt, charged, negative, deduction, docked, dinged, points off, "
    "take away, punish, damage",
    "caught": "stuck",
    "leftover": "left over, cards left, cards left over, left in, still have, still hold, "
    "still has, still had, remaining, still in, left holding, unplayed, unmelded, unused, "
    "untouched, deadwood",
    "limit": "as many, max, maximum, at most, too many, most, no more than",
    "minimum": "min, least, fewest, smallest, lowest, at least, threshold, shortest",
    "need": "have i got to, have we got to, ive got to, weve got to, must, have to, has to, "
    "require, requirement, enough, necessary, gotta, mandatory, supposed to, meant to, obliged, "
    "forced, compulsory, obligated, hafta",
    "can": "can i still, can we still, may, allowed, able, legal, permitted, let, possible, "
    "alright, all right",
    "not": "cant, cannot, dont, doesnt, didnt, isnt, arent, wasnt, hasnt, havent, hadnt, wont, "
    "couldnt, never, no, aint, none, werent",
    "tie": "tied, tiebreaker, tiebreak, same score, same total, its a draw, dead heat, dead even, "
    "its even, on the same number, with the same number, are even, is even, end up even, "
    "come out even, in a draw, tying, same points, same number of points, identical, equal, "
    "playoff, play off, sudden death, level, same final score, neck and neck",
    "win": "won, winner, victory",
    "add_up": "tot it up, add it up, add it all up, add up, tally, calculate, figure out, "
    "work out, total up, tot up, count up, sum, compute, math",
    "500": "five hundred",
    "300": "three hundred",
    "100": "one hundred, a hundred",
    "suit": "mixed suits, mix suits, same suit, different suits",
    "aim": "the point of, point of, object, objective, goal, purpose, idea, gist, overview",
    "toward": "towards, as part of",
    "combine": "together, multiple, several, more than one",
    "too": "also, as well, plus, in addition, on top of the bonus, besides",
    "unfinished": "incomplete, partial, not finished, didnt finish, never finished, not complete, "
    "arent complete, isnt finished, uncompleted, arent books",
    "whole": "entire, all of, everything, every card, all my cards, all the cards, all your cards",
    "exact": "bang on, on the dot, on the button, exactly, perfect, precisely, spot on, dead on, "
    "on the nose, right number, right amount, perfectly, correct number",
    "mean": "meaning, define, definition",
    # People
    "partner": "teammate, team mate, pard, pardner",
    "opponent": "other team, other side, opposing team, opposition, other couple",
    "side": "team, partnership, couple",
    "player": "people, person, of us, folks",
    "everyone": "everybody, each player, each person, per player, per person, apiece, every player",
    "nobody": "no one, noone, neither",
    "ask": "clear it with, permission, check with, the okay, the ok, an okay, okay from, warn, "
    " consult, approval, consent, approve, blessing, go ahead",
    "mistake": "by mistake, accident, by accident, accidentally, oops, error, goof, messed up",
    "out_of_turn": "out of turn, out of order, wrong turn",
    "last": "final",
    "early": "too soon, ahead of time",
    "talk": "chat, speak, conversation, chatter, hint, signal",
    "phone": "cell phone, cellphone, mobile, telephone",
    "time": "minute, timer, clock, how much time, time limit",
    "move": "rearrange, shift, transfer",
    "take_back": "pick it back up, card back, change my mind, take back, take it back, "
    "take a card back, take that back, take them back, undo",
    "loser": "losing side, losing team, whoever loses, who loses, last place",
    "start": "begin, lead, lead off, kick off",
    "look": "peek, see, peak, glance",
    "alone": "by themselves, by itself, on their own, of their own, singles, solo, individually, "
    "for himself, for herself, for themselves, for yourself, cutthroat, cut throat, on my own, "
    "on your own, individual",
}

# A query with a term on the right is also about the term on the left.
# Three of one kind, as in "4 5 6", are a term of their own too.
KINDS = {
    "wild": "joker, deuce",
    "book": "wild_book",
    "rank": "ace, king, queen, jack, face_card, four, five, six, seven, eight, nine, ten",
    "suit": "heart, spade, diamond, club",
    "figure": "15, 20, 100, 200, 300, 500, 1000, 1500, 2000, 2500, 3000, hundred",
    "threshold": "50, 90, 120, 150, fifty, ninety",
    "target": "5000, 8500, 10000, 15000, 20000, 10k, thousand",
    "stack": "11, 13, eleven, thirteen",
    "ordinal": "second, third, fourth",
}
