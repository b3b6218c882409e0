import pytest
from hypothesis import given
from hypothesis import strategies as st

import rules
from rules.reference import at_a_glance, reference, search

ANCHORS = {"setup", "turn", "melds", "opening", "pile", "foot", "going_out", "scoring", "end"}
PARTNERS = rules.preset("partners")
OURS = PARTNERS.changed(
    {
        "books": [
            *PARTNERS.as_dict()["books"],
            {"key": "sevens", "name": "book of sevens", "points": 1500, "made_of": "clean"}
            | {"rank": "7"},
        ],
        "bonuses": [{"key": "near", "name": "near cut", "points": 50, "at_deal": True}],
        "cards.laid": {"4-9": 5},
        "opening.by_round": [50, 90, "a clean book"],
        "going_out.points": [100, 200, 300, 400, 500],
        "end.rounds": 5,
        "written": [{"text": "no table talk"}, {"topic": "pile", "text": "Never peek."}],
    }
)


def rules_of(profile):
    profile = rules.preset(profile) if isinstance(profile, str) else profile
    return {rule.key: rule for section in reference(profile) for rule in section.rules}


@pytest.mark.parametrize("key", rules.preset_keys())
def test_every_preset_has_every_section_and_shows_each_assumption_once(key):
    sections = reference(rules.preset(key))
    assert {section.key for section in sections} >= ANCHORS | {"glossary", "example"}
    every_rule = [rule for section in sections for rule in section.rules]
    assert all(rule.lines for rule in every_rule)
    assert len({rule.key for rule in every_rule}) == len(every_rule)
    shown = [remark for rule in every_rule if rule.key != "source" for remark in rule.assumed]
    assert sorted(shown) == sorted(rules.preset(key).assumed.values())


@pytest.mark.parametrize(
    ("profile", "question", "answer"),
    [
        ("partners", "red_threes", "Each one laid scores 100. Each one that you are caught with"),
        ("smith", "red_threes", "They hurt"),
        ("smith", "red_threes", "costs 300"),
        ("canasta", "red_threes", "With 4 they come to 800 in all"),
        ("pennies", "red_threes", "with no book of sevens"),
        ("samba", "red_threes", "with fewer than 2 books"),
        ("canasta", "red_threes", "with no meld"),
        ("canasta", "wild_cards", "may outnumber the natural cards. A meld needs at least 2"),
        ("partners", "pile_blocked", "A wild card stops it too"),
        (PARTNERS.changed({"pile.blocked_by": []}), "pile_blocked", "such as a wild card"),
        ("straights", "pile_blocked", "No card blocks it"),
        ("pennies", "aim", "Finishing a book earns you more cards: your foot."),
        ("vegas", "finished_book", "A clean book takes more natural cards, but no wild card."),
        (OURS, "red_threes", "they score nothing"),
        ("vegas", "black_threes", "costs 300. They are never melded"),
        ("straights", "black_threes", "costs nothing. Exactly three"),
        ("smith-10000", "opening_need", "Below 1,251: 50 From 1,251: 90"),
        ("canasta", "opening_need", "Below 0: 15 From 0: 50"),
        (OURS, "opening_need", "Round 3: a clean book Round 4: a clean book Round 5: a clean"),
        ("canasta", "opening_counts", "Concealed hands need no opening"),
        ("partners", "wild_cards", "at most 3 wild cards"),
        ("pagat", "wild_cards", "at most 2 wild cards"),
        ("straights", "wild_cards", "at most 3 wild cards"),
        ("samba", "wild_cards", "at most 2 wild cards"),
        ("pagat", "all_wild", "Yes."),
        ("club", "all_wild", "No."),
        ("club", "finished_book", "takes more natural cards, but no wild card"),
        ("partners", "finished_book", "is closed"),
        ("canasta", "rank_again", "No."),
        ("smith", "take_pile", "Never."),
        ("canasta", "take_pile", "frozen"),
        ("club", "pile_cards", "top 5 cards"),
        ("club", "pile_blocked", "a black three or a red three"),
        ("partners", "pick_up_foot", "when your hand is empty"),
        ("hand-knee-foot", "pick_up_foot", "Pick up your knee"),
        ("hand-knee-foot", "unplayed_foot", "knee and foot"),
        ("pennies", "pick_up_foot", "by finishing a book"),
        ("canasta", "pick_up_foot", "There is no foot"),
        ("vegas", "quota", "Rounds 1 and 2: 3 clean books and 3 dirty books Round 3: 4 clean"),
        ("vegas", "draw", "Round 3: 4 cards From round 4: 5 cards"),
        ("samba", "quota", "2 books of any kind"),
        ("straights", "quota", "books of 2s and books of jokers count as clean books"),
        ("vegas", "last_discard", "you may not"),
        ("club", "partner", "Yes."),
        ("smith", "partner", "only if you play with partners"),
        ("club", "cards_in_books", "Yes."),
        (PARTNERS.changed({"cards.table_scores": False}), "cards_in_books", "No."),
        ("hand-knee-foot", "decks", "6 players: 7 decks"),
        ("hand-knee-foot", "deal", "39 cards: 15 in the hand, 13 in the knee and 11 in the foot"),
        ("club", "cut", "Exact cut scores 300"),
        ("partners", "cut", "No."),
        (OURS, "cut", "Near cut scores 50"),
        (OURS, "card_values", "10 to king: 10 4 to 9: 5"),
        ("vegas", "card_values", "Black three, caught: −300"),
        (OURS, "book_points", "Book of sevens: 1,500"),
        (OURS, "going_out_points", "Round 4: 400 From round 5: 500"),
        (OURS, "written_other", "No table talk."),
        (OURS, "written_pile", "Never peek."),
        ("partners", "nobody_out", "may end with nobody out"),
        ("partners", "ties", "share the win"),
        ("pennies", "game_end", "reaches 20,000"),
        ("club", "word_clean", "clean books are called red piles"),
        ("samba", "word_book", "straight books are called sambas"),
    ],
    ids=lambda value: value if isinstance(value, str) else "own",
)
def test_it_answers(profile, question, answer):
    assert answer in " ".join(rules_of(profile)[question].lines)


@pytest.mark.parametrize(
    ("key", "question", "remark"),
    [
        ("partners", "black_threes", "worth 5"),
        ("partners", "red_threes", "costs 100"),
        ("smith", "unplayed_foot", "never played"),
        ("club", "opening_need", "rises"),
        ("straights", "book_points", "1,500"),
        ("straights", "quota", "counts as a clean book"),
        ("simpson", "take_pile", "top 7"),
    ],
)
def test_an_assumption_stands_beside_its_rule(key, question, remark):
    assert remark in " ".join(rules_of(key)[question].assumed)


@pytest.mark.parametrize(
    ("profile", "question", "untrue"),
    [
        # Two natural cards at least, and two wild ones at most.
        ("samba", "wild_cards", "outnumber"),
        (PARTNERS.changed({"melds.most_wild": 0}), "wild_cards", "more natural cards than wild"),
        (rules.preset("smith").changed({"deal.hand": 13, "deal.foot": 13}), "cut", "22"),
        ("pennies", "aim", "then your foot"),
        ("club", "finished_book", "A clean book"),
    ],
    ids=lambda value: value if isinstance(value, str) else "own",
)
def test_it_says_nothing_that_another_setting_makes_untrue(profile, question, untrue):
    rule = rules_of(profile)[question]
    assert untrue not in " ".join([*rule.lines, *rule.assumed])


def test_an_assumption_about_nothing_known_is_still_shown():
    profile = rules.Profile.load(PARTNERS.as_dict() | {"assumed": {"snacks": "Pretzels."}})
    assert rules_of(profile)["source"].assumed == ("Pretzels.",)


def test_the_worked_example_adds_up():
    worked = rules_of("partners")
    # Clean kings and 9s; five aces and five 6s, each with two 2s; three queens.
    assert "375 (9 cards at 20, 17 cards at 10 and 5 cards at 5)" in worked["example_out"].text
    assert worked["example_out"].lines[-3:] == (
        "Left in hand and foot: −25",
        "Count: 350",
        "Round score: 2,150",
    )
    # A dirty book, less a red three; 120 on the table, and 130 in hand.
    assert worked["example_caught"].lines[-1] == "Round score: 190"


@given(
    size=st.integers(3, 30),
    quota=st.integers(0, 999),
    value=st.integers(0, 999_999),
    base=st.sampled_from(rules.preset_keys()),
)
def test_any_sizes_and_values_can_be_put_into_words(size, quota, value, base):
    profile = rules.preset(base).changed(
        {
            "melds.most_cards": None,
            "melds.book_size": size,
            "going_out.quota": [{"any": quota % 14}, {"books": {"clean": quota}}][quota % 2 :],
            "cards.laid": {"4-A": value},
        }
    )
    assert f"{value:,}" in " ".join(rules_of(profile)["card_values"].lines)
    assert f"{size} cards make a book" in " ".join(at_a_glance(profile).melds)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("red 3", "red_threes"),
        ("RED THREES", "red_threes"),
        ("red 3's", "red_threes"),
        ("red th", "red_threes"),
        ("black 3s", "black_threes"),
        ("pick up", "pick_up_foot"),
        ("Can I pick up the pile?", "take_pile"),
        ("deuce", "wild_cards"),
        ("how many decks", "decks"),
        ("tie", "ties"),
        ("add to a book", "finished_book"),
        ("what is a queen worth", "card_values"),
        ("what happens if the stock runs out", "nobody_out"),
        ("table talk", "written_other"),
        ("book of 7s", "book_kinds"),
        ("1500", "book_points"),
    ],
)
def test_search_puts_the_answer_first(query, first):
    assert search(reference(OURS), query)[0].rule.key == first


@pytest.mark.parametrize("key", rules.preset_keys())
def test_search_knows_the_tables_words_in_every_preset(key):
    def found(query):
        return {hit.rule.key for hit in search(reference(rules.preset(key)), query)}

    assert "red_threes" in found("red 3")
    assert "black_threes" not in found("red 3")
    assert found("pick up") >= {"pick_up_foot", "take_pile"}
    assert found("deuce") == found("twos") >= {"wild_cards", "card_values"}
    assert found("bonus") == found("bonuses")


@pytest.mark.parametrize("query", ["", "the", "zebra", "(.*[", "is the zebra asleep"])
def test_search_finds_nothing_rather_than_anything(query):
    assert search(reference(PARTNERS), query) == []


def test_at_a_glance():
    glance = at_a_glance(PARTNERS)
    assert glance.table == "5 decks for 4 · 11 in the hand, 11 in the foot · 4 rounds"
    assert [row.value for row in glance.openings] == ["50", "90", "120", "150"]
    assert [row.value for row in glance.cards] == ["50", "20", "20", "10", "5", "−5"]
    assert [row.value for row in glance.books_and_bonuses] == ["500", "300", "100", "−100", "100"]
    assert "once your side has opened, take the top 7" in glance.turn[0].rest
    assert "Your side has 2 clean books and 2 dirty books." in glance.going_out


def test_a_glance_follows_the_table_and_its_own_rules():
    glance = at_a_glance(OURS, players=6)
    assert glance.table.startswith("7 decks for 6")
    assert str(glance.books_and_bonuses[-1]) == "Going out, by round: 100, 200, 300, 400, 500"
    assert glance.written == ("No table talk.", "Never peek.")
    assert len(at_a_glance(PARTNERS.changed({"end.rounds": 3})).openings) == 3


def test_the_glossary_takes_no_special_book_for_the_name_of_all_wild_books():
    assert rules_of("modern")["word_book"].lines == (
        "A meld of 7 cards. Also called a pile or a canasta.",
    )


def test_the_glance_gives_the_fewest_naturals_where_the_share_of_wild_cards_does_not():
    assert (
        "At least 3 natural cards."
        in at_a_glance(PARTNERS.changed({"melds.least_naturals": 3})).melds
    )
    assert not any("natural cards." in line for line in at_a_glance(PARTNERS).melds)
