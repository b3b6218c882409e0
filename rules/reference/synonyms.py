"""What people say at the table, where the reference says something else.

Commas separate phrases. A word stands for its regular forms too: "take" for "takes" and "taking".
"""

# Words that say nothing about which rule is wanted.
FILLER = (
    "a about allowed an and any anyone are as at be been but by can could did do does ever for "
    "from get got happens has have he her here him his how i if im in into is it its ive just "
    "legal let may me mean my now of ok okay on or our please really she should so some somebody "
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

# Other ways to put a rule's question, by its key. They weigh as its heading does.
ALSO_ASKED = {
    "aim": "object of the game, point of the game, goal, how to play, basics, idea, "
    "new to the game, explain the game",
    "sides": "how many players, how many can play, teams, play in teams, alone, seats, "
    "where partners sit, players play, odd number of players, choose partners",
    "decks": "how many packs, how many decks for players, how many decks do we need, shuffle, "
    "players, jokers in the deck",
    "deal": "deal, how many cards each, how many cards does everyone get, hand size, "
    "how many cards to start with, how many cards in the hand, how many cards in the foot, "
    "how many cards in the knee, choose my hand, how many in each stack",
    "cut": "cutting the deck, cut worth, perfect deal, perfect cut, exact, 22, "
    "bonus for taking the right number of cards",
    "first_turn": "who starts, who starts the round, whose turn, who deals, dealer, direction, "
    "which way, order of play, clockwise, who plays first, go left or right",
    "draw": "draw, how many cards to draw, take from the stock, how many to take from the stock, "
    "how many cards to take each turn",
    "meld": "must I meld, play on the other side's melds, opponents' melds, "
    "add to my partner's meld, add to a meld, lay off",
    "discard": "discard, must I discard each turn, discard a wild card, discard a joker, "
    "end my turn, discard a 2, discard anything, what to discard",
    "meld_size": "how many cards in a meld, how many cards to start a meld, smallest meld, "
    "lay a pair, meld a pair, three of a kind, suits in a meld, two cards enough for a meld, "
    "meld two of a rank, meld a rank",
    "wild_cards": "wilds, joker, deuce, 2, which cards are wild, use wilds, limit on wilds, "
    "how many wilds, how many wilds in a book, how many wilds in a dirty book, "
    "wilds in a dirty book, more wilds than naturals, how many naturals, wilds with a rank, "
    "wilds in a meld, too many wilds in a book",
    "all_wild": "wild book, make a wild book, meld wilds alone, seven wilds as a book, "
    "meld wilds together, wilds without naturals",
    "straights": "straight, make a straight, lay a straight, straight in one suit, "
    "wild in a straight, hearts, spades, diamonds, clubs, jack queen king as a meld",
    "book_kinds": "book, book of 7, how many cards in a book, how many cards to finish a book, "
    "how many cards in a clean book, how many cards in a dirty book, clean book, dirty book, "
    "clean or dirty, difference, which card goes on top of a book, mark a finished book, "
    "meld becomes a book, what makes a book clean, what makes a book dirty",
    "finished_book": "finished book, finished pile, add to a book, add to a clean book, "
    "add to a dirty book, add a wild to a book, put a wild on a clean book, put a card on a book, "
    "put a wild on a finished book, play on a finished book, extra card, eighth card, "
    "more than 7 cards in a book, turn a clean book dirty, add a rank to a book, "
    "add to a finished book",
    "rank_again": "second meld, second book, start a second book, start a second pile, "
    "start a new meld, two books of a rank, two melds of a rank, same number, same rank, "
    "same card, same kind, start a rank again, another book of a rank, another meld of a rank",
    "red_threes": "red three, red three good or bad, red three worth, red three penalty, "
    "caught with a red three, meld red threes, draw a red three, threes",
    "black_threes": "black three, black three worth, black three penalty, lay black threes, "
    "caught with a black three, meld black threes, book of black threes, threes",
    "opening_need": "open, lay down, points to open, points needed to open, points to lay down, "
    "points needed to meld, points needed to start, minimum, minimum this round, "
    "needed to meld this round, needed to open this round, last round meld",
    "opening_counts": "count for opening, red threes count for opening, wilds count for opening, "
    "bonus counts toward, add up melds, combine melds, several melds, two melds to open, "
    "wilds in the opening points, use a wild to open, part of the opening",
    "take_pile": "pile, take the pile, take the discard, take the top discard, take the top card, "
    "draw from the pile, need to take the pile, pair to take the pile, buy the pile",
    "pile_cards": "how many cards from the pile, how many cards to take from the pile, "
    "take the whole pile, take all the pile, entire pile, deep, how far down the pile, "
    "how many cards come with the pile",
    "pile_blocked": "blocked, stop card, stop taking the pile, wild freezes the pile, "
    "black three on the pile, red three on the pile, wild on top of the pile, "
    "take the pile with a black three on top, take the pile with a wild on top",
    "pile_to_open": "take the pile before opening, use the pile to open, use the discard to open",
    "pick_up_foot": "pick up, foot, get into the foot, look at my foot, play my foot, "
    "start my foot, discard to get into the foot, hand is empty, out of cards in my hand, knee",
    "unplayed_foot": "never got to my foot, never took my foot, caught with my foot, "
    "didn't reach my foot, foot penalty, count my foot, someone goes out before my foot, "
    "they go out and I have my foot, foot worth, foot left over",
    "how_to_go_out": "go out, when may I go out, finish the round, end the round, round over",
    "quota": "how many books to finish, books to go out, how many books to go out, "
    "piles to go out, how many piles to go out, need to go out, how many books do we need, "
    "how many clean books do we need, how many dirty books do we need, clean book to go out, "
    "dirty book to go out, go out without a book, count as a clean book",
    "last_discard": "discard to go out, discard the last card, final discard, "
    "go out without discarding, go out by melding, float",
    "partner": "partner, ask, ask to go out, go out without asking, need to ask to go out, agree, "
    "partner says no, partner may I go out, partner in their foot, partner must be in the foot",
    "going_out_points": "go out bonus, points for going out",
    "nobody_out": "run out, stock runs out, stock is empty, reshuffle, reshuffle the pile, "
    "no cards left to draw",
    "round_score": "add up, add up a round, keep score, scoring, negative score, below zero, "
    "total the score, figure the score, work out the score, count the score",
    "book_points": "book bonus, clean book worth, dirty book worth, wild book worth, "
    "straight worth, book score",
    "card_values": "card values, wild worth, joker worth, deuce worth, rank worth, rank counts, "
    "rank score, ace king queen jack face card, 4 5 6 7 8 9 10, low cards worth, high cards worth",
    "cards_in_books": "count the cards, count the cards in books, cards on the table count, "
    "unfinished melds score, card points plus the book bonus, face value, count too",
    "leftovers": "leftover, partner's cards, partner's cards count against us, "
    "subtract leftover cards, partner goes out with my cards left, caught with cards, "
    "partner's hand is a penalty when I go out, penalty for cards in my hand",
    "bonuses": "bonus, bonus worth, penalty, extra points",
    "game_end": "how many rounds, how many hands in a game, how long, game over, win, "
    "points to win, score to play to, reach, target, how many deals in a game, end of the game",
    "ties": "tie, equal, level, who wins a tie",
    "source": "whose rules, source",
}
