"""Questions as they are put at the table, and the rule that answers each."""

import pytest

import rules
from rules.reference import reference, search
from rules.reference.learning import ALSO_ASKED, learn_index
from rules.reference.synonyms import ALSO_CALLED
from rules.reference.terms import stems
from rules.reference.weights import UNSAID, shared_index
from tests.rules.reference.questions import QUESTIONS, REFERENCES, SETS, Question, count_right

SECTIONS = reference(rules.preset("partners"))
ASKED = {
    "red_threes": ["are red 3s good or bad", "red treys", "red3"],
    "black_threes": ["what's a black 3 worth", "can I lay down black threes"],
    "opening_need": ["minimum to get on the board", "points needed to start"],
    "opening_counts": ["do red threes count for opening"],
    "wild_cards": ["how many jokers in a meld", "how many deuces can I use", "jocker"],
    "all_wild": ["book of all wilds", "wild canasta"],
    "finished_book": ["can I put a card on a closed book", "add a joker to a completed pile"],
    "rank_again": ["second set of kings", "two books of the same number"],
    "take_pile": ["can I pick up the discards", "rules for taking the discard pile"],
    "pile_cards": ["how many cards do I get from the pile"],
    "pile_blocked": ["frozen pile"],
    "pick_up_foot": ["when can I look at my foot", "get into my foot"],
    "quota": ["how many books to finish", "what do we need to go out"],
    "last_discard": ["do I have to throw a card to go out"],
    "partner": ["do I need permission"],
    "cards_in_books": ["do you count the cards in the books"],
    "unplayed_foot": ["never got to my foot", "stuck with foot"],
    "decks": ["how many packs", "three players"],
    "deal": ["how many cards each"],
    "cut": ["cutting the deck", "perfect deal"],
    "nobody_out": ["run out of cards", "deck runs out", "reshuffle"],
    "ties": ["same score"],
    "card_values": ["how much is an ace", "what are eights worth", "joker value"],
    "first_turn": ["who deals", "who starts"],
    "game_end": ["how many rounds"],
    "word_dirty": ["what does dirty mean"],
    "draw": ["how many do I draw"],
    "discard": ["can I discard a wild card"],
    "going_out_points": ["go out bonus"],
}


def rules_of(name):
    return [rule for section in REFERENCES[name] for rule in section.rules]


@pytest.mark.parametrize(("key", "query"), [(k, q) for k, asked in ASKED.items() for q in asked])
def test_a_question_in_other_words_finds_its_answer_first(key, query):
    assert search(SECTIONS, query)[0].rule.key == key


@pytest.mark.parametrize("name", REFERENCES)
def test_every_heading_and_written_rule_finds_itself_first(name):
    for rule in rules_of(name):
        headings = [rule.heading] if rule.heading.endswith("?") else []
        for words in rule.sentences if "written" in rule.settings else headings:
            assert search(REFERENCES[name], words)[0].rule == rule


def test_the_other_ways_to_ask_are_of_rules_that_exist():
    assert ALSO_ASKED.keys() - {UNSAID} <= {
        rule.key for name in REFERENCES for rule in rules_of(name)
    }


def test_every_question_that_a_preset_answers_has_ways_to_ask():
    asked = {r.key for name in REFERENCES for r in rules_of(name) if r.heading.endswith("?")}
    assert asked <= ALSO_ASKED.keys()


def test_the_ways_to_ask_find_their_own_rules():
    keys = {rule.key for rule in rules_of("partners")} & ALSO_ASKED.keys()
    ways = [Question(way, (key,), ("partners",)) for key in keys for way in ALSO_ASKED[key]]
    assert count_right(ways) >= 0.97 * len(ways) > 0


@pytest.mark.slow
def test_the_kept_weights_are_what_the_examples_teach():
    assert shared_index() == learn_index(), "Run: python -m rules.reference.learning"


def test_no_name_stands_for_two_things():
    meanings = {}
    for usual, names in ALSO_CALLED.items():
        for name in (usual, *names.split(", ")):
            assert meanings.setdefault(stems(name), usual) == usual, name


@pytest.mark.parametrize("question", SETS["reported"], ids=lambda each: each.text)
def test_a_question_that_once_failed_finds_its_answer_first(question):
    assert question.misses() == {}


def test_slips_and_families_own_words_find_their_answers_first():
    assert count_right(SETS["tuning"]) >= 0.9 * len(SETS["tuning"]) > 0


def test_most_questions_in_other_words_than_a_familys_find_their_answers_first():
    assert count_right(SETS["families"]) >= 0.7 * len(SETS["families"]) > 0


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("can I pick up the pile on my first turn", "written_pile"),
        ("can I pick up the pile", "take_pile"),
        ("where can I put my wine", "written_other"),
        ("what does grandma do", "written_scoring"),
    ],
)
def test_a_written_rule_is_found_by_the_rule_it_bends_and_by_everyday_words(query, first):
    written = [
        {"topic": "pile", "text": "Nobody takes the pile on their first turn."},
        {"topic": "other", "text": "No drinks on the table."},
        {"topic": "scoring", "text": "Grandma keeps score."},
    ]
    ours = reference(rules.preset("partners").changed({"written": written}))
    found = [hit.rule.key for hit in search(ours, query)]
    assert found[0] == first
    assert ("written_pile" in found) == ("pile" in query)
    assert search(ours, "how many decks") == search(SECTIONS, "how many decks")


def test_nine_in_ten_held_out_questions_find_their_answers_first():
    assert count_right(SETS["held_out"]) >= 0.9 * len(SETS["held_out"]) > 0


@pytest.mark.parametrize(("kind", "share"), [("mistake", 0.7), (UNSAID, 0.8)])
def test_most_held_out_slips_find_their_remedy_and_most_other_matters_nothing(kind, share):
    asked = [each for each in SETS["slips_held_out"] if each.answers[0].startswith(kind)]
    assert count_right(asked) >= share * len(asked) > 0


def test_each_question_is_labelled_with_a_rule_that_exists():
    for question in QUESTIONS:
        for name in question.under:
            assert set(question.answers) - {UNSAID} <= {rule.key for rule in rules_of(name)}


@pytest.mark.parametrize(
    ("name", "query", "answer"),
    [
        ("club", "how do I go out", "Ask your partner first."),
        ("club", "how do I go out", "Your partner must have played from their foot."),
        ("club", "how much is a red book", "Red pile: 500"),
        ("club", "how many wilds in a black pile", "A meld may hold at most 2 wild cards."),
        ("smith", "how many wilds in a book", "So a book of 7 may hold at most 3 wild cards."),
        ("family", "how much is a skunk", "Skunk: 300"),
    ],
)
def test_the_first_rule_found_says_what_was_asked(name, query, answer):
    assert answer in search(REFERENCES[name], query)[0].rule.lines


def test_going_out_leaves_out_a_partner_who_has_no_say():
    assert "partner" not in search(REFERENCES["straights"], "how do I go out")[0].rule.text


@pytest.mark.parametrize("name", ["pile", "Canasta", "the", "★"])
def test_a_books_own_name_takes_no_word_from_other_rules(name):
    clean, *others = rules.preset("partners").as_dict()["books"]
    ours = rules.preset("partners").changed({"books": [clean | {"name": name}, *others]})
    assert search(reference(ours), "can I pick up the pile")[0].rule.key == "take_pile"


def test_an_everyday_word_is_not_taken_for_a_slip():
    assert search(SECTIONS, "wind") == [] != search(SECTIONS, "wiin")


@pytest.mark.parametrize(
    ("typed", "meant"), [("parnter", "partner"), ("discrad", "discard"), ("deu", "deuce")]
)
def test_a_slip_or_half_a_word_finds_what_the_word_does(typed, meant):
    assert search(SECTIONS, typed) == search(SECTIONS, meant) != []


@pytest.mark.parametrize(
    "title", ["The Millers' Hand and Foot, as played at the lake", "Hand and foot rules, 1987:"]
)
def test_the_title_of_a_familys_page_answers_no_question(title):
    page = f"{title}\nThe loser buys the ice cream, and the winner keeps the trophy.\n"
    sections = reference(rules.preset("partners").changed({"own_page": page}))
    assert search(sections, "how do you play hand and foot")[0].rule.key == "aim"
    assert search(sections, "ice cream")[0].rule.text.startswith("The loser")
    assert title in [rule.text for section in sections for rule in section.rules]
