import re
import typing

import pytest
from django.http import QueryDict
from pydantic import BaseModel

import rules
from scorekeeper.house_rules.forms import RulesForm
from tests.rules.referee.asking import lay
from tests.scorekeeper.house_rules.editing import drawn, fields_of, send


def editor(key="partners", *taps):
    form = RulesForm(None, rules.preset(key))
    for tap in taps:
        form = send(form, {"row": tap})
        assert not form.is_valid() and not form.errors
    return form


def saved(form, changes=None):
    form = send(form, changes)
    assert form.is_valid(), form.errors
    return form.profile


@pytest.mark.parametrize("key", rules.preset_keys())
@pytest.mark.slow
def test_a_preset_goes_through_unchanged(key):
    assert saved(editor(key)) == rules.preset(key)


def settings_of(annotation, path=""):
    """Each leaf of a model, as a pattern for its fields' names, with any choices that it has."""
    origin, inside = typing.get_origin(annotation), typing.get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield from settings_of(field.annotation, rf"{path}\.{name}" if path else name)
    elif origin is typing.Literal:
        yield path, set(inside)
    elif origin is tuple:
        ticks = typing.get_origin(inside[0]) is typing.Literal
        yield from settings_of(inside[0], path if ticks else rf"{path}\.\d+")
    elif origin is dict:
        for key in typing.get_args(inside[0]) if "cards" in path else [r"\w+"]:
            yield from settings_of(inside[1], rf"{path}\.{key}")
    elif inside:
        yield from settings_of(inside[0], path)
    else:
        yield path, set()


def test_every_setting_and_every_choice_can_be_reached():
    form = editor("pennies", "add bonuses.1 own", "add written.0")
    page = drawn(form)
    settings = dict(settings_of(rules.Profile))
    del settings["format"], settings[r"assumed\.\w+"]
    settings = {name: each for name, each in settings.items() if "earlier_going_out" not in name}
    assert len(settings) > 100
    for pattern, choices in settings.items():
        names = [name for name in form.fields if re.fullmatch(pattern, name)]
        assert names and f'name="{names[0]}"' in page, pattern
        assert choices <= set(dict(getattr(form.fields[names[0]], "choices", ()))), pattern


@pytest.mark.parametrize(
    ("changes", "setting", "value"),
    [
        ({"books.0.points": " 1,500 "}, "books.clean.points", 1500),
        ({"bonuses.1.points": "500"}, "bonuses.red_three_caught.points", -500),
        ({"bonuses.1.points": "−500"}, "bonuses.red_three_caught.points", -500),
        ({"bonuses.0.sign": "costs"}, "bonuses.red_three.points", -100),
        ({"cards.laid.8": "5"}, "cards.laid.8", 5),
        ({"cards.caught.black3": "0"}, "cards.caught", {"black3": 0}),
        ({"cards.table_scores": None}, "cards.table_scores", False),
        ({"going_out.points.3": "400"}, "going_out.points", [100, 100, 100, 400]),
        ({"opening.by_round.3": "a book"}, "opening.by_round", [50, 90, 120, "a book"]),
        ({"table.decks_per_player": "1,5"}, "table.decks_per_player", 1.5),
        ({"table.decks_per_player": "0"}, "table.decks_per_player", 0),
        ({"melds.most_wild": ""}, "melds.most_wild", None),
        ({"pile.blocked_by": None}, "pile.blocked_by", []),
        ({"end.by": "target", "end.target": "8500", "end.rounds": "x"}, "end.target", 8500),
        (
            {"going_out.quota.0.books.clean": "", "going_out.quota.0.any": "3"},
            "going_out.quota",
            [{"books": {"dirty": 2}, "any": 3}],
        ),
        (
            {"bonuses.0.negative_unless.has": "books", "bonuses.0.negative_unless.count": "2"},
            "bonuses.red_three.negative_unless",
            {"has": "books", "count": 2, "book": None},
        ),
    ],
)
@pytest.mark.slow
def test_a_change_reaches_its_setting(changes, setting, value):
    assert saved(editor(), changes).setting(setting) == value


def test_a_changed_value_is_no_longer_an_assumption():
    assumed = saved(editor(), {"bonuses.1.points": "300"}).assumed
    assert "bonuses.red_three_caught.points" not in assumed
    assert "cards.laid.black3" in assumed


def test_red_threes_laid_for_100_is_one_tap():
    assert "Red threes laid for +100" in drawn(editor("smith"))
    profile = saved(editor("smith", "add bonuses.2 red_three"))
    assert rules.score(profile, rules.Tally(bonuses={"red_three": 3})).total == 300


@pytest.mark.parametrize(
    ("name", "sign", "key"),
    [
        ("Red threes laid for +100", "adds", "red_three"),
        ("red 3's", "adds", "red_three"),
        ("Red three", "costs", "red_three_caught"),
        ("Near cut", "adds", "near_cut"),
        ("7 at once", "adds", "own_7_at_once"),
        ("李", "adds", "own"),
    ],
)
@pytest.mark.slow
def test_a_familys_own_bonus_gets_a_key(name, sign, key):
    form = editor("smith", "remove bonuses.1", "add bonuses.1 own")
    typed = {"bonuses.1.name": name, "bonuses.1.sign": sign, "bonuses.1.points": 100}
    assert [bonus.key for bonus in saved(form, typed).bonuses] == ["exact_cut", key]


def test_a_rename_keeps_the_key_and_a_new_kind_never_takes_it():
    typed = {"books.0.name": "red pile", "books.2.name": "clean book", "books.2.points": 1}
    typed["books.2.made_of"] = "clean"
    profile = saved(editor("partners", "add books.2 own"), typed)
    assert [book.key for book in profile.books] == ["clean", "dirty", "clean_book"]


def test_a_new_book_can_be_needed_before_it_is_saved():
    typed = {
        "books.2.name": "Book of queens",
        "books.2.points": 900,
        "books.2.made_of": "clean",
        "books.2.rank": "Q",
        "books.1.counts_as": "_1",
        "going_out.quota.0.books._1": 1,
        "bonuses.0.negative_unless.has": "book",
        "bonuses.0.negative_unless.book": "_1",
    }
    profile = saved(editor("partners", "add books.2 own"), typed)
    assert profile.quota(1).books == {"clean": 2, "dirty": 2, "book_of_queens": 1}
    assert profile.book("dirty").counts_as == "book_of_queens"
    assert profile.bonus("red_three").negative_unless.book == "book_of_queens"


def test_a_straight_book_allows_straights():
    assert saved(editor("partners", "add books.2 straight")).melds.straights


@pytest.mark.parametrize(
    ("tick", "key", "name"),
    [("melds.straights", "straight", "straight"), ("melds.all_wild", "wild", "wild book")],
)
@pytest.mark.slow
def test_allowing_a_kind_of_meld_leads_to_its_book(tick, key, name):
    form = send(editor(), {tick: "on"})
    assert "no points yet" in form.errors[tick][0]
    assert f"Add points for a {name}" in drawn(form)
    form = send(form, {"row": f"add books.2 {key}"})
    assert f"Add points for a {name}" not in drawn(form)
    assert saved(form).book(key).points == 1500


def test_rules_that_came_with_a_clash_can_still_be_changed():
    start = rules.preset("partners").changed({"melds.straights": True})
    assert saved(RulesForm(None, start), {"deal.hand": 13}).deal.hand == 13


def test_words_about_old_values_go_with_them():
    profile = saved(editor(), {"table.side_size": 1, "cards.caught.black3": 300})
    assert profile.table.advice == ""
    assert "cards.laid.black3" not in profile.assumed
    assert saved(editor(), {"table.side_size": 1, "table.advice": "Alone."}).table.advice


def test_rows_come_and_go_and_what_was_typed_stays():
    form = send(editor("smith"), {"row": "remove written.1", "name": "Ours", "deal.hand": "1x"})
    assert fields_of(drawn(form))["deal.hand"] == ["1x"]
    form = send(form, {"row": "add written.3", "deal.hand": "13"})
    form = send(form, {"row": "add written.4", "written.3.text": "No\r\nsnacks"})
    form = send(form, {"row": "add going_out.quota.1"})
    form = send(form, {"row": "add bonuses.0.steps.0", "going_out.quota.1.books.clean": "3"})
    profile = saved(form, {"bonuses.0.steps.0.count": "2", "bonuses.0.steps.0.points": "500"})
    before = [rule.text for rule in rules.preset("smith").written]
    assert [rule.text for rule in profile.written] == [before[0], *before[2:], "No\nsnacks"]
    assert (profile.name, profile.deal.hand, profile.bonuses[0].worth(2)) == ("Ours", 13, 500)
    assert [profile.quota(n).books["clean"] for n in (1, 2, 3)] == [1, 3, 3]


def test_bands_are_added_and_removed():
    form = editor("smith-10000", "remove opening.by_total.1", "add opening.by_total.3")
    opening = saved(form, {"opening.by_total.3.total": "9,000", "opening.by_total.3.need": 200})
    assert [opening.opening.need(1, n) for n in (2500, 2501, 3751, 9000)] == [50, 120, 150, 200]


@pytest.mark.parametrize(
    ("key", "taps", "changes", "field", "message"),
    [
        ("partners", ["remove books.1"], {}, "going_out.quota.0.books.dirty", "book is gone"),
        ("pennies", ["remove books.2"], {}, "bonuses.0.negative_unless.book", "book is gone"),
        ("straights", ["remove books.0"], {}, "books.1.counts_as", "book is gone"),
        ("canasta", [], {"opening.by_total.3.total": 9}, "opening.by_total.3.total", "above 1,500"),
        ("partners", [], {"melds.most_cards": 5}, "melds.most_cards", "hold a whole book"),
        ("partners", [], {"melds.least_naturals": 4}, "melds.least_naturals", "meld of 3 can't"),
        ("partners", [], {"melds.most_wild": 0}, "going_out.quota.0.books.dirty", "no dirty book"),
        (
            "pennies",
            [],
            {"going_out.quota.0.books.sevens": 2, "melds.rank_again": "never"},
            "going_out.quota.0.books.sevens",
            "only 1 book of sevens",
        ),
        ("straights", [], {"deal.foot": 0}, "deal.choose_hand", "only one pile"),
        ("partners", [], {"table.side_size": 4}, "table.side_size", "no opponent"),
        ("canasta", [], {"deal.hand": 27}, "table.decks_per_player", "108 cards from 2 decks"),
        ("partners", [], {"books.0.rank": "joker"}, "books.0.rank", "make wild books"),
        ("partners", [], {"books.1.made_of": "wild"}, "melds.all_wild", "needs this"),
        ("partners", [], {"books.1.made_of": "straight"}, "melds.straights", "needs this"),
        ("partners", [], {"books.0.rank": "black3"}, "melds.black_threes", "can't be made"),
        ("partners", [], {"books.1.name": "Clean book"}, "books.1.name", "already a"),
        ("partners", [], {"end.by": "target"}, "end.target", "Fill this in"),
        ("partners", [], {"cards.laid.8": "-5"}, "cards.laid.8", "0 or more"),
        ("partners", [], {"deal.draw.0": 99, "deal.draw.2": 2}, "deal.draw.0", "the most is 30"),
        ("partners", [], {"name": "x" * 61}, "name", "at most 60"),
        (
            "partners",
            ["add books.2 own"],
            {
                "books.2.name": "Odd",
                "books.2.points": 5,
                "books.2.made_of": "clean",
                "going_out.quota.0.books._1": "-1",
            },
            "going_out.quota.0.books._1",
            "the least is 0",
        ),
    ],
)
@pytest.mark.slow
def test_a_contradiction_is_named_beside_its_field(key, taps, changes, field, message):
    form = send(editor(key, *taps), changes)
    assert not form.is_valid()
    assert message in form.errors[field][0]
    assert len(form.errors) == 1 or "gone" in message
    page = drawn(form)
    assert all(fields_of(page)[name] == [str(value)] for name, value in changes.items())
    folds = []
    for tag in re.findall(r"</?details[^>]*>", page[: page.index(f'id="{field}_error"')]):
        folds = folds[:-1] if tag.startswith("</") else [*folds, tag]
    assert all(" open" in fold for fold in folds)


def test_one_meld_must_be_able_to_open_alone():
    # Four aces and three jokers are 230.
    alone = {"opening.several_melds": None}
    assert saved(editor(), alone | {"opening.by_round.3": 230})
    form = send(editor(), alone | {"opening.by_round.3": 235})
    assert "230 at most" in form.errors["opening.several_melds"][0]


def test_rules_that_came_with_a_contradiction_can_still_be_saved():
    stored = rules.preset("partners").changed({"melds.least_naturals": 4})
    assert saved(RulesForm(None, stored), {"deal.hand": 13}).melds.least_naturals == 4


def test_two_wild_books_are_warned_of_until_they_are_marked():
    wild = [
        {"key": "pure", "name": "pure wild book", "points": 2000, "made_of": "wild"},
        {"key": "mixed", "name": "mixed wild book", "points": 1000, "made_of": "wild"},
    ]
    books = [*wild, *rules.preset("partners").setting("books")]
    form = RulesForm(
        None, rules.preset("partners").changed({"books": books, "melds.all_wild": True})
    )
    assert "told apart" in drawn(form)
    marked = saved(form, {"books.0.wild_mix": "one_kind", "books.1.wild_mix": "mixed"})
    assert "told apart" not in drawn(RulesForm(None, marked))
    assert lay(marked, "2 2 2 2 joker joker joker").melds[0].book.points == 1000
    # The marks are out of sight for another kind of book, so they go with the change.
    in_words = {"books.0.made_of": "other", "books.0.note": "Seven red cards."}
    assert saved(RulesForm(None, marked), in_words).books[0].wild_mix is None


def test_ranks_are_ticked():
    ticked = {"melds.no_wild_ranks": ["7", "A"], "pile.barred_discards": None}
    profile = saved(editor("pennies"), ticked)
    assert (profile.melds.no_wild_ranks, profile.pile.barred_discards) == (("7", "A"), ())


@pytest.mark.parametrize("bad", ["", "\0", "9" * 5000, "-1", "_1"])
@pytest.mark.slow
def test_nonsense_in_any_field_gets_a_message_or_is_taken(bad):
    start = rules.preset("pennies")
    good = fields_of(drawn(RulesForm(None, start)))
    for name in {re.sub(r"\d+", "0", name): name for name in good}.values():
        data = QueryDict(mutable=True)
        for each, values in (good | {name: [bad]}).items():
            data.setlist(each, values)
        form = RulesForm(data, start)
        assert form.profile.name if form.is_valid() else form.errors, name


@pytest.mark.parametrize("sent", ["x=1", "row=remove+books.9", "row=", "books.0.key=%00&row=x"])
def test_a_form_with_most_of_it_missing_is_drawn_again(sent):
    form = RulesForm(QueryDict(sent), rules.preset("partners"))
    assert not form.is_valid()
    assert "Name of these rules" in drawn(form)
