import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rules
from rules.cards import CARDS
from rules.fingerprints import game_fingerprint, scoring_fingerprint

PARTNERS = rules.preset("partners")
profiles = st.sampled_from(rules.preset_keys()).map(rules.preset)
card_counts = st.dictionaries(st.sampled_from(CARDS), st.integers(0, 20))


@st.composite
def tallies(draw):
    profile = draw(profiles)

    def counts(kinds):
        return {kind.key: draw(st.integers(0, 9)) for kind in kinds}

    return profile, rules.Tally(
        books=counts(profile.books),
        bonuses=counts(profile.bonuses),
        melded=draw(card_counts),
        leftover=draw(card_counts),
        went_out=draw(st.booleans()),
        adjustment=draw(st.integers(-500, 500)),
    )


def test_the_reference_round_line_by_line():
    tally = rules.Tally(books={"clean": 2, "dirty": 3}, melded=485, leftover=35, went_out=True)
    score = rules.score(PARTNERS, tally, round_number=2)
    assert [(line.label, line.points) for line in score.lines] == [
        ("2 clean books", 1000),
        ("3 dirty books", 900),
        ("Went out", 100),
        ("Cards on the table", 485),
        ("Left in hand and foot", -35),
    ]
    assert (score.base, score.count, score.total) == (2000, 450, 2450)


def test_an_adjustment_stands_beside_base_and_count():
    score = rules.score(PARTNERS, rules.Tally(base=-300, count=355, adjustment=-50, went_out=True))
    assert (score.base, score.count, score.adjustment, score.total) == (-300, 355, -50, 5)


def test_a_total_has_no_base_or_count():
    score = rules.score(PARTNERS, rules.Tally(total=1980, went_out=True))
    assert (score.base, score.count, score.total) == (None, None, 1980)


def test_a_bonus_that_turns_negative_says_why():
    (line,) = rules.score(rules.preset("pennies"), rules.Tally(bonuses={"red_three": 2})).lines
    assert (line.label, line.points) == ("2 red threes laid, with no book of sevens", -200)


def test_books_only_still_charges_leftovers():
    profile = PARTNERS.changed({"cards.table_scores": False})
    assert (
        rules.score(profile, rules.Tally(books={"clean": 1}, melded=90, leftover=40)).total == 460
    )


def test_going_out_by_round_keeps_its_last_value():
    profile = PARTNERS.changed({"going_out.points": [100, 200, 300]})
    totals = [rules.score(profile, rules.Tally(went_out=True), n).total for n in (1, 2, 3, 7)]
    assert totals == [100, 200, 300, 300]


def test_groups_of_cards_are_one_key():
    tally = rules.Tally(melded={"joker": 2, "A,2": 8, "8-K": 15, "4-7": 15})
    assert rules.score(PARTNERS, tally).total == 100 + 160 + 150 + 75


@pytest.mark.parametrize(
    ("tally", "named"), [({"books": {"sevens": 1}}, "sevens"), ({"melded": {"A,2": 1}}, "A,2")]
)
def test_what_the_rules_cannot_score_is_refused(tally, named):
    with pytest.raises(rules.RulesError, match=named):
        rules.score(rules.preset("smith"), rules.Tally.load(tally))


@pytest.mark.parametrize(
    "tally",
    [
        {"books": {"clean": -2}},
        {"leftover": -5},
        {"melded": 48.5},
        {"melded": True},
        {"melded": {"red3": 1}},
        {"melded": {"K-8": 1}},
        {"total": 5, "melded": 5},
        {"base": 5},
        {"points": 5},
    ],
)
def test_an_unreadable_tally_is_refused(tally):
    with pytest.raises(rules.RulesError):
        rules.Tally.load(tally)


@given(tallies(), st.integers(1, 12))
def test_lines_add_up_to_the_total(drawn, round_number):
    score = rules.score(*drawn, round_number)
    assert sum(line.points for line in score.lines) == score.total
    assert score.base + score.count + drawn[1].adjustment == score.total


@given(tallies())
def test_counting_cards_equals_typing_their_sum(drawn):
    profile, counted = drawn
    laid, caught = profile.cards.laid, profile.cards.laid | profile.cards.caught
    sums = {
        "melded": sum(laid[card] * n for card, n in counted.melded.items()),
        "leftover": sum(caught[card] * n for card, n in counted.leftover.items()),
    }
    assert rules.score(profile, counted) == rules.score(profile, counted.model_copy(update=sums))


@given(profiles, st.integers(-900, 9000), st.sampled_from(CARDS), st.integers(0, 500))
def test_a_profile_survives_being_saved_and_loaded(preset, points, card, value):
    profile = preset.changed({"books.clean.points": points, f"cards.caught.{card}": value})
    assert rules.Profile.load(json.loads(json.dumps(profile.as_dict()))) == profile


def test_tallies_combine_only_where_they_do_not_disagree():
    books = rules.Tally(books={"clean": 2}, bonuses={"red_three": 1}, partial=True)
    cards = rules.Tally(books={"clean": 2, "dirty": 1}, melded=400)
    assert rules.score(PARTNERS, books.combined_with(cards)).total == 1000 + 300 + 100 + 400
    assert not books.combined_with(cards).partial
    for other in ({"books": {"clean": 1}}, {"melded": 5}, {"total": 5}):
        assert cards.combined_with(rules.Tally.load(other)) is None


def test_a_split_group_keeps_its_points_with_a_warning():
    cheaper = PARTNERS.changed({"cards.laid.8": 5, "cards.laid.9": 5, "cards.laid.joker": 100})
    carried = rules.carry_over(rules.Tally(melded={"8-K": 19, "joker": 1}), PARTNERS, cheaper)
    assert rules.score(cheaper, carried).total == 190 + 100
    assert rules.tally_warnings(cheaper, carried) == [
        "8 to king were counted together before the rules changed, so they stay at 10 each."
    ]


def test_a_kind_that_new_rules_lack_moves_to_the_note():
    tally = rules.Tally(books={"clean": 1}, bonuses={"red_three": 2}, note="Late.")
    carried = rules.carry_over(tally, PARTNERS, rules.preset("smith"))
    assert rules.score(rules.preset("smith"), carried).total == 500
    assert carried.note == "Late. Not scored under these rules: 2 red threes laid."


def test_fingerprints_follow_only_what_changes_a_score():
    renamed = PARTNERS.changed({"name": "Ours", "books.clean.name": "red", "pile.cards": 5})
    longer = PARTNERS.changed({"end.rounds": 5})
    dearer = PARTNERS.changed({"cards.caught.black3": 100})
    assert game_fingerprint(renamed) == game_fingerprint(PARTNERS) != game_fingerprint(longer)
    assert scoring_fingerprint(longer) == scoring_fingerprint(PARTNERS)
    assert scoring_fingerprint(dearer) != scoring_fingerprint(PARTNERS)


@pytest.mark.parametrize(
    ("change", "path"),
    [
        (
            {"going_out.quota": [{"books": {"fives": 1}}]},
            ("going_out", "quota", 0, "books", "fives"),
        ),
        ({"end.target": 5000}, ("end", "rounds")),
        ({"melds.most_cards": 5}, ("melds", "most_cards")),
        (
            {
                "opening.by_round": [],
                "opening.by_total": [{"need": 1}, {"total": 9, "need": 2}, {"total": 5, "need": 3}],
            },
            ("opening", "by_total", 2, "total"),
        ),
    ],
)
def test_a_contradiction_says_where_it_is(change, path):
    with pytest.raises(rules.RulesError) as refusal:
        PARTNERS.changed(change)
    assert [problem.path for problem in refusal.value.problems] == [path]


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("near cut", "2 near cuts"),
        ("whole book at once", "2 whole books at once"),
        ("black three in hand", "2 black threes in hand"),
        ("meld of sevens with a joker", "2 melds of sevens with a joker"),
    ],
)
def test_a_familys_own_name_is_made_plural_at_its_noun(name, label):
    profile = PARTNERS.changed({"bonuses": [{"key": "own", "name": name, "points": 50}]})
    assert rules.score(profile, rules.Tally(bonuses={"own": 2})).lines[0].label == label
