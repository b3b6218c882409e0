"""What people say at the table, where the reference says something else.

Commas separate phrases.
"""

# Where a rule says what is on the left, it is also found by what is on the right.
ALSO_CALLED = {
    r"\b2s\b|\b2 \(wild|\ba 2\b": "deuce, 2",
    r"wild card": "wildcard",
    r"\bopen(ing)?\b": "go down, going down",
    r"go(es|ing)? out|went out": "go out, going out, went out",
    r"\bbooks?\b": "canasta",
    r"\bclean\b": "red book, red pile, natural book, natural canasta, pure",
    r"\bdirty\b": "black book, black pile, mixed book, mixed canasta",
    r"straight": "run, sequence, samba",
    r"\bstock\b": "draw pile",
    r"\bdecks?\b": "pack",
    r"\bdiscard\b": "throw away, discarding",
    r"\bpartner": "team, teammate",
    r"\bworth\b": "value, points",
    r"\bcaught\b|\bleftover": "left over, penalty, minus, negative, stuck",
}

# Other ways to put a rule's question, by its key. They weigh as its heading does.
ALSO_ASKED = {
    "aim": "object of the game, goal, how to play",
    "sides": "how many players, people, teams, alone, singles, seats",
    "decks": "packs, shuffle, players",
    "deal": "deal, dealing, cards each, start with, hand size",
    "cut": "cutting the deck, perfect deal, perfect cut, exact, 22",
    "first_turn": "who starts, begins, who deals, dealer, direction, order",
    "draw": "cards to draw, pick up from the stock",
    "discard": "discard a wild card, discard a joker, throw away, end my turn",
    "meld_size": "set, smallest, fewest, pair, lay down",
    "wild_cards": "jokers, deuces, wilds, use, limit, maximum, allowed",
    "all_wild": "all wilds, only wilds, wild book, wild canasta, book of jokers, book of deuces",
    "book_kinds": "book of 7, cards in a book, cards in a canasta, clean or dirty, difference",
    "finished_book": "closed book, completed book, completed pile, full, add a joker, put, "
    "play on, extra, eighth card",
    "rank_again": "second set, second book, second meld, two books, another, new, same number, "
    "same rank, same kind, twice, duplicate",
    "red_threes": "red three good or bad, red three worth, penalty",
    "black_threes": "black three worth, lay down black threes, penalty",
    "opening_need": "go down, lay down, minimum meld, first meld, initial meld, "
    "points needed to start, get on the board, get on the table, requirement",
    "opening_counts": "count for opening, add up, combine, several melds",
    "take_pile": "pick up pile, pick up discard pile, pick up discards, pickup, picking up, "
    "take the discard, grab, buy",
    "pile_cards": "cards from the pile, cards to take, whole pile, get, deep",
    "pile_blocked": "freeze, frozen pile, blocked, stop card, on top",
    "pile_to_open": "pick up pile before opening, before going down",
    "pick_up_foot": "pickup, picking up, get into the foot, look at my foot, feet",
    "unplayed_foot": "never got to my foot, stuck with foot, caught with foot, still in hand, "
    "didn't reach, penalty",
    "how_to_go_out": "finish the round, end the round, round over",
    "quota": "books to finish, books to go out, canastas to go out, piles to go out, required",
    "last_discard": "throw a card, last card, final discard, without discarding, float",
    "partner": "permission, agree, says no",
    "going_out_points": "go out bonus, points for going out",
    "nobody_out": "run out of cards, ran out, deck runs out, no cards left, empty, no one, "
    "reshuffle",
    "round_score": "add up, keep score, scoring",
    "book_points": "book bonus, clean book worth, dirty book worth, red pile, black pile",
    "card_values": "card values, joker worth, deuce worth, ace, king, queen, jack, face card, "
    "picture card, 4, 5, 6, 7, 8, 9, 10",
    "cards_in_books": "count the cards, face value, too, twice",
    "leftovers": "partner's cards, subtract, left over",
    "game_end": "how many rounds, how many hands, how long, game over, winner, winning, play to",
    "ties": "tied, same score, equal, level, it's a draw",
}
